#include "ui/figure/svg_writer.h"

#include "core/formats/translation.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace hitscope {
namespace {

SvgPalette paletteOf(const Theme& theme) {
    return {{"a", theme.box[Role::A]},
            {"b", theme.box[Role::B]},
            {"a-ink", theme.ink(Role::A)},
            {"b-ink", theme.ink(Role::B)},
            {"text", theme.text},
            {"true", theme.tone[Tone::True]},
            {"false", theme.tone[Tone::False]},
            {"warning", theme.tone[Tone::Warning]},
            {"muted", theme.muted},
            {"neutral", theme.tone[Tone::Neutral]},
            {"grid", theme.grid},
            {"border", theme.border},
            {"panel", theme.panel},
            {"window", theme.window}};
}

/// The rules that give each named colour its dark value, for elements inside `scope`.
QString darkRules(FigureOptions options, const QString& scope) {
    options.theme = FigureScheme::Dark;
    Theme dark = figureTheme(options);
    // The writer chose the colours against a light page, so one that would vanish on a dark one is lightened.
    dark.box = dark.boxInk;
    QString rules;
    for (const auto& [name, color] : paletteOf(dark)) {
        rules +=
            QStringLiteral("%1 .fill-%2{fill:%3}%1 .stroke-%2{stroke:%3}\n").arg(scope, name, color.name());
    }
    return "\n@media (prefers-color-scheme:dark){\n" + rules + "}\n";
}

QString fontFamilies(QString own) {
    static const QRegularExpression special(R"(['\\])");
    return (own.isEmpty() ? QString() : u'\'' + own.replace(special, R"(\\0)") + "', ") +
           "'DejaVu Sans', Verdana, 'Noto Sans CJK JP', sans-serif";
}

template <class Write>
QByteArray xmlText(Write write) {
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(0);
    write(xml);
    if (xml.hasError()) {
        throw Problem{Text::tr("some text has a character that SVG cannot store")};
    }
    return text.trimmed() + '\n';
}

} // namespace

SvgWriter::SvgWriter(const FigureOptions& options)
    : m_options(options), m_palette(paletteOf(figureTheme(options))) {}

QByteArray SvgWriter::opening(const Captions& captions) const {
    // A style sheet reaches the whole of a page that holds the SVG, so each set of colours has its own class.
    const bool isAuto = m_options.theme == FigureScheme::Auto;
    const QString scope = !isAuto ? QString()
                                  : "auto-" + QCryptographicHash::hash(darkRules(m_options, {}).toUtf8(),
                                                                       QCryptographicHash::Sha256)
                                                  .toHex()
                                                  .left(6);
    const QSize size = m_options.designSize();
    return xmlText([&](QXmlStreamWriter& xml) {
        xml.writeStartElement("svg");
        xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
        xml.writeAttribute("class", ("hitscope " + scope).trimmed());
        xml.writeAttribute("width", QString::number(m_options.pixelSize().width()));
        xml.writeAttribute("height", QString::number(m_options.pixelSize().height()));
        xml.writeAttribute("viewBox", QStringLiteral("0 0 %1 %2").arg(size.width()).arg(size.height()));
        xml.writeAttribute("role", "img");
        xml.writeAttribute("font-family", fontFamilies(m_options.font));
        xml.writeAttribute("stroke-linejoin", "round");
        xml.writeTextElement("title", captions.title);
        xml.writeTextElement("desc", captions.alt);
        writeEmbedded(xml, captions.embedded);
        if (isAuto) {
            xml.writeTextElement("style", darkRules(m_options, u'.' + scope));
        }
    });
}

QByteArray SvgWriter::elements(const Painting& painting, std::size_t frame) const {
    return xmlText([&](QXmlStreamWriter& xml) {
        SvgDevice device(xml, m_options.designSize(), m_palette);
        paintOn(device, 1, painting, frame, m_options);
    });
}

QByteArray encodeSvg(const Painting& painting, const FigureOptions& options, const Captions& captions) {
    const SvgWriter writer(options);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + writer.opening(captions) +
           writer.elements(painting, 0) + "</svg>\n";
}

} // namespace hitscope
