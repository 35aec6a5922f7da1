#include "ui/window/help/manual_page.h"

#include "core/formats/files.h"
#include "ui/lessons/markdown.h"
#include "ui/window/widgets/appearance.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace hitscope {

namespace {

constexpr int pageMargin = 16;

QString fragmentOf(const QTextBlock& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.text().toLower().remove(punctuation).replace(u' ', u'-');
}

/// A figure clips its view with an svg element of the same coordinates. Qt's reader takes that for the whole
/// picture, so it becomes a plain group.
QString withoutInnerSvgs(QString svg) {
    static const QRegularExpression inner(R"(<svg x=[^>]*>(.*?)</svg>)",
                                          QRegularExpression::DotMatchesEverythingOption);
    return svg.replace(inner, QStringLiteral(R"(<g>\1</g>)"));
}

} // namespace

ManualPage::ManualPage() {
    setObjectName("manual.page");
    setOpenLinks(false);
    QFont reading;
    reading.setPixelSize(QFontInfo(reading).pixelSize() + 2);
    setFont(reading);
    document()->setDocumentMargin(pageMargin);
    // A scroll bar that came and went would change the width to which the page is set.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

QString ManualPage::sourceOf(const QUrl& place) {
    const Result<QByteArray> bytes = readFile(u':' + place.path());
    return bytes ? QString(toPlainUtf8(*bytes)) : bytes.problem().text();
}

void ManualPage::present(const QUrl& place) {
    m_place = place.adjusted(QUrl::RemoveFragment);
    typeset();
    scrollTo(0);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && fragmentOf(block) == place.fragment()) {
            setTextCursor(QTextCursor(block));
            return scrollTo(document()->documentLayout()->blockBoundingRect(block).top() - pageMargin);
        }
    }
}

int ManualPage::textWidth() const {
    return viewport()->width() - 2 * pageMargin;
}

void ManualPage::typeset() {
    m_typesetWidth = textWidth();
    const QString source = sourceOf(m_place);
    // Clearing drops the pictures, which were scaled for the old width.
    document()->clear();
    setMarkdownText(*document(), m_place.path().endsWith(u".md") ? source : "````\n" + source + "\n````",
                    m_typesetWidth, themeOf(*this));
    // GitHub drops the backslash of a bar in a table's code, and Qt keeps it.
    for (QTextCursor bar = document()->find("\\|"); !bar.isNull(); bar = document()->find("\\|", bar)) {
        bar.insertText("|");
    }
    // New text leaves the cursor at its end, and Qt scrolls to the cursor when the page is first shown.
    moveCursor(QTextCursor::Start);
}

void ManualPage::typesetInPlace() {
    const double share = verticalScrollBar()->value() / std::max(document()->size().height(), 1.0);
    typeset();
    scrollTo(share * document()->size().height());
}

void ManualPage::scrollTo(double top) {
    // Asking for the size finishes the layout, which otherwise goes on in the background.
    verticalScrollBar()->setMaximum(std::max(qRound(document()->size().height()) - viewport()->height(), 0));
    verticalScrollBar()->setValue(qRound(top));
}

QVariant ManualPage::loadResource(int /*type*/, const QUrl& name) {
    const QUrl place = m_place.resolved(name);
    QBuffer bytes;
    const Result<QByteArray> file = readFile(u':' + place.path());
    bytes.setData(place.path().endsWith(u".svg") ? withoutInnerSvgs(sourceOf(place)).toUtf8()
                  : file                         ? *file
                                                 : QByteArray());
    QImageReader reader(&bytes);
    const double scale = std::min(1.0, static_cast<double>(textWidth()) / reader.size().width());
    const QSize pixels = reader.size() * (scale * devicePixelRatio());
    // An SVG is drawn at the size wanted. The readers of other formats would scale coarsely.
    if (reader.format() == "svg") {
        reader.setScaledSize(pixels);
    }
    QImage image = reader.read().scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatio());
    return image;
}

void ManualPage::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        typesetInPlace();
    }
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (m_typesetWidth != textWidth()) {
        typesetInPlace();
    }
}

} // namespace hitscope
