#include "ui/figure/html_writer.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"
#include "ui/figure/svg_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hitscope {
namespace {

/// A list of distinct texts.
struct TextTable {
    QJsonArray texts;
    QHash<QString, qsizetype> indices;

    qsizetype indexOf(const QString& text) {
        if (!indices.contains(text)) {
            indices[text] = texts.size();
            texts.append(text);
        }
        return indices[text];
    }
};

/// The frames of an animation as the player reads them. Each distinct element is stored once. Its head says
/// where it is, and its tail, which elements share, how it looks.
class FrameTable {
public:
    void add(const QByteArray& elements, const QString& caption) {
        QJsonArray runs;
        qsizetype start = 0;
        qsizetype length = 0;
        for (const QString& element : QString::fromUtf8(elements).split(u'\n', Qt::SkipEmptyParts)) {
            const qsizetype index = indexOf(element);
            if (length > 0 && index != start + length) {
                runs << start << std::exchange(length, 0);
            }
            start = length++ == 0 ? index : start;
        }
        m_frames.append(runs << start << length);
        m_captionOf.append(m_captions.indexOf(caption.toHtmlEscaped()));
    }

    QJsonObject json() const {
        return {{"heads", m_heads},   {"tails", m_tails.texts},       {"tailOf", m_tailOf},
                {"frames", m_frames}, {"captions", m_captions.texts}, {"captionOf", m_captionOf}};
    }

private:
    qsizetype indexOf(const QString& element) {
        if (!m_indices.contains(element)) {
            const qsizetype cut = std::max<qsizetype>(element.indexOf(u" class="), 0);
            m_indices[element] = m_heads.size();
            m_heads.append(element.left(cut));
            m_tailOf.append(m_tails.indexOf(element.mid(cut)));
        }
        return m_indices[element];
    }

    QHash<QString, qsizetype> m_indices;
    QJsonArray m_heads;
    QJsonArray m_tailOf;
    TextTable m_tails;
    QJsonArray m_frames;
    TextTable m_captions;
    QJsonArray m_captionOf;
};

QByteArray htmlText(const QString& text) {
    return text.toHtmlEscaped().toUtf8();
}

QByteArray colorRule(const FigureOptions& options) {
    const Theme theme = figureTheme(options);
    return QStringLiteral(":root{color-scheme:%1;--window:%2;--text:%3;--accent:%4}\n")
        .arg(theme.scheme == Scheme::Dark ? "dark" : "light",
             options.transparent ? QStringLiteral("transparent") : backgroundOf(options).name(),
             theme.text.name(), theme.ink(Role::A).name())
        .toUtf8();
}

QByteArray styleSheet(const FigureOptions& options) {
    QByteArray css =
        ":root{--width:" + QByteArray::number(options.pixelSize().width()) + "px}\n" + colorRule(options);
    if (options.theme == FigureScheme::Auto) {
        FigureOptions dark = options;
        dark.theme = FigureScheme::Dark;
        css += "@media (prefers-color-scheme:dark){" + colorRule(dark) + "}\n";
    }
    return css + readFile(":/figure/page/page.css").orThrow();
}

QByteArray player(const FrameTable& table, std::size_t count, const FigureOptions& options) {
    QJsonObject data = table.json();
    data["interval"] = 1000 / options.framesPerSecond;
    data["rest"] = options.isCycle() ? 0 : 1000;
    data["play"] = Text::tr("Play");
    data["pause"] = Text::tr("Pause");
    // All the users' text in it is escaped as markup, so only the end tags of its elements could disturb the
    // script.
    const QByteArray json = QJsonDocument(data).toJson(QJsonDocument::Compact).replace("</", "<\\/");
    return R"(<div id="controls" hidden><button id="play" type="button">)" + htmlText(Text::tr("Play")) +
           R"(</button><input id="slider" type="range" min="0" value="0" max=")" +
           QByteArray::number(count - 1) + R"(" aria-label=")" + htmlText(Text::tr("Frame")) +
           "\"><span id=\"count\"></span></div>\n" +
           "<figcaption id=\"caption\"></figcaption>\n<script id=\"frames\" type=\"application/json\">" +
           json + "</script>\n<script>\n" + readFile(":/figure/page/player.js").orThrow() + "</script>\n";
}

} // namespace

QByteArray encodeHtml(const FrameWork& work, const Painting& painting, const FigureOptions& options,
                      const Captions& captions, const std::function<QString(std::size_t)>& describe) {
    const SvgWriter svg(options);
    FrameTable table;
    QByteArray first;
    work.run([&](std::size_t frame) { return std::pair(svg.elements(painting, frame), describe(frame)); },
             [&](std::size_t frame, const std::pair<QByteArray, QString>& made) {
                 first = frame == 0 ? made.first : first;
                 table.add(made.first, made.second);
             });
    return "<!DOCTYPE html>\n<html lang=\"" + QByteArray(idOf(options.language)) + R"(">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>)" + htmlText(captions.title) +
           "</title>\n<style>\n" + styleSheet(options) + "</style>\n</head>\n<body>\n<figure>\n" +
           svg.opening(captions) + "<g id=\"frame\">\n" + first + "</g>\n</svg>\n" +
           (work.count > 1 ? player(table, work.count, options) : QByteArray()) +
           "</figure>\n</body>\n</html>\n";
}

} // namespace hitscope
