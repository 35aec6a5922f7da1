#pragma once

#include "core/formats/importers/import.h"
#include "core/rules/decimal.h"

namespace hitscope::importers::godot {

/// `key = value`, with the value as it is spelled. The accessors throw a Problem that names the line.
struct Entry {
    QByteArrayView key;
    QByteArrayView value;
    Origin origin;

    /// The value without its quotes and escapes, if it has any. A NodePath gives its path.
    QString text() const;
    bool isTrue() const;
    /// The word before the bracket in `Vector2(1, 2)`. Empty for a plain value.
    QByteArrayView constructor() const;
    /// The id in `SubResource("x")` or `ExtResource( 1 )`.
    QString resourceId() const;
    /// The value's `count` numbers: a plain number, or the numbers in a constructor's brackets.
    std::vector<Decimal> numbers(std::size_t count) const;
    /// The same for any count of numbers, which must be a multiple of `group`.
    std::vector<double> numberList(std::size_t group = 1) const;
    double number() const { return numbers(1)[0].toDouble(); }
    /// The points of a packed array of vectors with this many coordinates.
    std::vector<Triple> points(std::size_t coordinates) const;
    bool isNull() const { return value == "null"; }

    /// The items of an array, under this entry's key.
    std::vector<Entry> items() const;
    /// The members of a dictionary. Their keys have no quotes, but keep their escapes.
    std::vector<Entry> members() const;
    /// The text of a member's key.
    QString keyText() const;
    [[noreturn]] void refuse(const QString& expected) const;
};

/// The last of the entries that has this key, or null.
const Entry* findEntry(const std::vector<Entry>& entries, QByteArrayView key);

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
