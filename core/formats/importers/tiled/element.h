#pragma once

#include "core/formats/importers/import.h"

namespace hitscope::importers::tiled {

/// Part of a Tiled file, in the shape that its XML has. JSON is brought to the same shape.
/// The accessors throw a Problem that names the line.
struct Element {
    QString tag;
    Origin origin;
    std::vector<std::pair<QString, QString>> attributes{};
    std::vector<Element> children{};
    /// The tiles of a `data` or `chunk` element: base64, or gids separated by commas.
    QByteArray cells{};

    bool has(QStringView name) const;
    /// The attribute's text, or empty text if it is absent.
    QString text(QStringView name) const;
    /// The attribute as a number, or 0 if it is absent.
    double number(QStringView name) const;
    /// The attribute as a whole number, which must be within `range`. An absent attribute counts as 0.
    std::int64_t whole(QStringView name, Interval<std::int64_t> range) const;
    /// Shorthands for whole(): a count is from 0 to 10^9, an integer within ±10^9, and a gid 32 bits.
    int count(QStringView name) const;
    int integer(QStringView name) const;
    std::uint32_t gid(QStringView name) const;
    /// The first child with this tag, or null.
    const Element* child(QStringView childTag) const;

    [[noreturn]] void refuse(QStringView name, const QString& expected) const;
};

/// Whether a layer or an object is shown in the editor.
inline bool isVisible(const Element& element) {
    return element.text(u"visible") != u"0" && element.text(u"visible") != u"false";
}

/// The root of an XML or JSON text.
Element parse(const QByteArray& text, const QString& path, Import& import);
Element parseXml(const QByteArray& text, const QString& path, Import& import);
Element parseJson(const QByteArray& text, const QString& path, Import& import);

} // namespace hitscope::importers::tiled
