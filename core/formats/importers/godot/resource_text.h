#pragma once

#include "core/formats/importers/import.h"
#include "core/rules/decimal.h"

namespace hitscope::importers::godot {

/// `key = value`, with the value as it is spelled. The accessors throw a Problem that names the line.
struct Entry {
    QByteArrayView key;
    QByteArrayView value;
    Origin origin;

    /// Without its quotes and escapes, if it has any.
    QString text() const;
    bool isTrue() const;
    /// The word before the bracket in `Vector2(1, 2)`. Empty for a plain value.
    QByteArrayView constructor() const;
    /// The id in `SubResource("x")` or `ExtResource( 1 )`.
    QString resourceId() const;
    /// A plain number, or those in the brackets.
    std::vector<Decimal> numbers(std::size_t count) const;
};

/// `[tag attributes]` and the properties under it.
struct Section {
    QByteArrayView tag;
    Origin origin;
    std::vector<Entry> attributes{};
    std::vector<Entry> properties{};

    const Entry* attribute(QByteArrayView key) const;
    /// Empty if it has none.
    QString text(QByteArrayView key) const;
};

/// The sections of a .tscn or .tres file. They point into `text`. The first is gd_scene or gd_resource.
std::vector<Section> parseSections(const QByteArray& text, const QString& path, Import& import);

} // namespace hitscope::importers::godot
