#pragma once

#include "core/formats/format_version.h"
#include "core/formats/shape_fields.h"

#include <QStringList>

#include <algorithm>
#include <span>

namespace hitscope::recording {

/// Which field holds what.
struct Columns {
    using Position = std::optional<std::size_t>;

    QStringList names;
    Form form = Form::CornerSize;
    PerAxis<PerSlot<Position>> numbers;
    Position frame;
    Position name;
    Position group;
    Position teleport;
    Position radius;
    Position hits;
    Position note;
    /// The columns that have no meaning here, and are kept with each row.
    std::vector<std::size_t> others;
    Shared<std::vector<std::string>> otherNames;

    // The members below are set only in format version 2.
    Position shape;
    /// One column for each of turningKeys.
    std::array<Position, turningKeys.size()> turns;
    /// The columns qx, qy, qz and qw.
    std::array<Position, 4> quaternion;
    Position layer;
    Position mask;
    Position disabled;
    Position body;
    Position approximate;
    /// The name of the rotation's column says that it is in radians.
    bool inRadians = false;
    /// The place's columns are like x or cx, and so may be a circle's centre. There may be no extent's
    /// columns.
    bool placeIsCenter = false;
    /// Some column may make a row more than a plain box.
    bool hasShapes = false;

    /// The columns that seem to describe a shape or a filter, and that this version does not read.
    QStringList unread;

    /// Finds the columns by their names. Throws if two columns give the same thing.
    static Columns of(const QStringList& names, FormatVersion version);
    /// Takes the columns with these names out of `others`.
    void markUsed(const QStringList& used);
    bool holdsBox() const { return numbers[Axis::X][Slot::Place].has_value(); }
};

/// A row's fields, trimmed and unquoted.
using Fields = std::span<const std::string_view>;

inline std::string_view fieldAt(Fields fields, Columns::Position position) {
    return position && *position < fields.size() ? fields[*position] : std::string_view();
}

inline bool areEmpty(Fields fields, std::span<const Columns::Position> positions) {
    return std::ranges::all_of(positions,
                               [&](Columns::Position each) { return fieldAt(fields, each).empty(); });
}

} // namespace hitscope::recording
