#pragma once

#include "core/formats/format_version.h"
#include "core/formats/shape_fields.h"

#include <QStringList>

#include <algorithm>
#include <limits>
#include <span>

namespace hitscope::recording {

/// The columns that give a row's box.
struct BoxColumns {
    using Position = std::optional<std::size_t>;

    Form form = Form::CornerSize;
    /// A position past the last column is a number of one of the `vectors`; see componentPosition.
    PerAxis<PerSlot<Position>> numbers{};
    /// Columns with two or three numbers in one field, such as (1, 2).
    PerSlot<Position> vectors{};
    /// A column with the whole box in one field, in place of the others.
    Position whole{};
    /// Bare numbers in `whole` are a corner and a size.
    bool wholeIsRect = false;
    /// The ends on y are called top and bottom. Either may be the lower, since y may run either way.
    bool hasTopAndBottom = false;
    /// The ends are called like x1 and x2, as those of a line may be.
    bool hasNumberedEnds = false;
    /// The place's columns are like x or cx, and so may be a circle's centre. There may be no extent's
    /// columns.
    bool placeIsCenter = false;
    /// The names are not the plain ones, so a line of prose might have them by chance.
    bool isLoose = false;

    bool holdsBox() const { return numbers[Axis::X][Slot::Place] || whole; }
    bool hasVectors() const { return vectors[Slot::Place] || vectors[Slot::Extent]; }
};

/// Where one number of a vector is put, after the row's own fields.
constexpr std::size_t componentPosition(std::size_t columnCount, Field field) {
    return columnCount + 3 * static_cast<std::size_t>(field.slot) + static_cast<std::size_t>(field.axis);
}

/// Which names may make a box.
struct BoxSearch {
    /// The names from this one on are those of nested values, and so are never plain.
    qsizetype firstNested = std::numeric_limits<qsizetype>::max();
    /// Names such as rect.x, left and half_extents count if the plain ones, such as x and min_x, make no box.
    bool takesLoose = true;
    bool takesVectors = true;
};

/// Finds the box's columns, or with `takesCenter` those of a centre alone. Throws if they give a thing twice.
BoxColumns findBoxColumns(const QStringList& names, const BoxSearch& search, bool takesCenter);

/// Returns a column's name without a unit in brackets, and with _ for -.
QString withoutUnit(const QString& name);

/// A column's name as words in lower case, without “global” and “world”.
QStringList lowerWordsOf(const QString& name);

/// Finds the column for the first of the `wanted` keys that is present. Throws if two columns have it.
BoxColumns::Position findColumn(const QStringList& names, const QStringList& keys, const QStringList& wanted);

[[noreturn]] void refuseBoth(const QStringList& names, std::size_t one, std::size_t another);

/// Each row that logs anything has room for all other columns, so their number is limited.
inline constexpr std::size_t mostOthers = 256;

/// Which field holds what.
struct Columns : BoxColumns {
    QStringList names;
    Position frame;
    /// It is looked for only if there is no `frame`.
    Position time;
    /// The time's column is like step, so whole numbers in it are frame numbers.
    bool timeCounts = false;
    Position name;
    /// The name's column is like entity, which may also hold a kind of box.
    bool nameIsLoose = false;
    /// An id beside the name.
    Position id;
    Position group;
    Position teleport;
    Position radius;
    Position hits;
    Position note;
    /// The columns that have no meaning here, and are kept with each row.
    std::vector<std::size_t> others;
    Shared<std::vector<std::string>> otherNames;
    /// There were more than mostOthers of them, and the rest are not kept.
    bool hasTooMany = false;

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
    /// A column that may list a polygon's vertices. It stays among the `others`.
    Position outline;
    /// The name of the rotation's column says that it is in radians.
    bool inRadians = false;
    /// Some column may make a row more than a plain box.
    bool hasShapes = false;

    /// The columns that seem to describe a shape or a filter, and that this version does not read.
    QStringList unread;
    /// Warnings about other columns that may change what the box means.
    QStringList doubts;
    /// Another column that tells the time, beside the one that gives the frames.
    Position rivalClock;

    /// Finds the columns by their names. Throws if two columns give the same thing.
    static Columns of(const QStringList& names, FormatVersion version, const BoxSearch& search = {});
    /// The column of the frame, or else that of the time.
    Position when() const { return frame ? frame : time; }
    /// Takes the columns with these names out of `others`.
    void markUsed(const QStringList& used);
    /// The name of a column or of a vector's number, for a message.
    QString nameAt(std::size_t position) const;
};

/// The names of the column `frame`, the preferred one first.
QStringList frameNames();

/// The words before the names of the box's numbers, such as “rect” in rect.x.
QStringList ownerOfBox(const Columns& columns);

/// Finds the columns of format version 2. For version 1, it lists them as `unread`. The box must be found
/// first. `keys` has each column's name in lower case, without its unit.
void findShapeColumns(Columns& columns, const QStringList& keys, FormatVersion version);

/// Adds to `unread` and `doubts` those of the `others` that seem to tell of a turn, a shape or a filter.
void noteUnreadShapeColumns(Columns& columns);

/// Finds, among the `others`, a second box or the place of the box's owner. Columns that hold no box are
/// taken to stand beside the keys of a scene file's collider, which may be given by its vertices or ends.
QStringList doubtsAboutBox(const Columns& columns);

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
