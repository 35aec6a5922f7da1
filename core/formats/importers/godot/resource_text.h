#pragma once

#include "core/formats/importers/import.h"
#include "core/rules/decimal.h"

namespace hitscope::importers::godot {

/// `key = value`, with the value as it is spelled. The accessors throw a Problem that names the line.
struct Entry {
    QByteArrayView key;
    QByteArrayView value;
    Origin origin;

    /// The value without its quotes and escapes, if it has any.
    QString text() const;
    bool isTrue() const;
    /// The word before the bracket in `Vector2(1, 2)`. Empty for a plain value.
    QByteArrayView constructor() const;
    /// The id in `SubResource("x")` or `ExtResource( 1 )`.
    QString resourceId() const;
    /// The value's `count` numbers: a plain number, or the numbers in a constructor's brackets.
    std::vector<Decimal> numbers(std::size_t count) const;
};

/// `[tag attributes]` and the properties under it.
struct Section {
    QByteArrayView tag;
    Origin origin;
    std::vector<Entry> attributes{};
    std::vector<Entry> properties{};

    const Entry* attribute(QByteArrayView key) const;
    /// The text of the attribute `key`, or empty text if the section has no such attribute.
    QString text(QByteArrayView key) const;
};

/// The sections of a .tscn or .tres file. They point into `text`. The first is gd_scene or gd_resource.
std::vector<Section> parseSections(const QByteArray& text, const QString& path, Import& import);

} // namespace hitscope::importers::godot
