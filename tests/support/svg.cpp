#include "tests/support/svg.h"

#include "tests/support/cases.h"

#include <QPolygonF>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace hitscope::testing {

QRectF SvgElement::box() const {
    const auto number = [this](const char* key) { return attributes[key].toDouble(); };
    if (name == u"text") {
        const double size = number("font-size");
        return {number("x"), number("y") - 0.75 * size, std::max(number("textLength"), 0.5 * size),
                0.9 * size};
    }
    static const QRegularExpression pair(R"((-?[\d.]+) (-?[\d.]+))");
    QPolygonF points;
    for (const QRegularExpressionMatch& match : pair.globalMatch(attributes["d"])) {
        points << QPointF(match.captured(1).toDouble(), match.captured(2).toDouble());
    }
    return points.boundingRect();
}

QList<SvgElement> elementsIn(const QByteArray& svg) {
    QList<SvgElement> elements;
    QXmlStreamReader xml(svg);
    for (bool isLeaf = false; !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            elements.append({xml.name().toString(), {}, {}});
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                elements.back().attributes[attribute.name().toString()] = attribute.value().toString();
            }
        } else if (xml.isCharacters() && isLeaf) {
            elements.back().text += xml.text();
        }
        isLeaf = xml.isStartElement() || (isLeaf && xml.isCharacters());
    }
    if (xml.hasError()) {
        qFatal("not valid XML: %s", qPrintable(xml.errorString()));
    }
    return elements;
}

QList<SvgElement> elementsOf(const QString& path, const QStringList& classes) {
    QList<SvgElement> elements = elementsIn(contentOf(path));
    elements.removeIf([&](const SvgElement& element) {
        return !std::ranges::all_of(classes, [&](const QString& each) { return element.isOfClass(each); });
    });
    return elements;
}

QStringList textsOf(const QString& path, const char* name) {
    QStringList texts;
    for (const SvgElement& element : elementsIn(contentOf(path))) {
        if (element.name == QLatin1String(name)) {
            texts << element.text;
        }
    }
    return texts;
}

} // namespace hitscope::testing
