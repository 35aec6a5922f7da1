#include "ui/window/learning/lesson_text.h"

#include "ui/lessons/markdown.h"
#include "ui/window/widgets/appearance.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QScrollBar>
#include <QTextBlock>

namespace hitscope {

LessonText::LessonText() {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(0);
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl& url) {
        if (url.scheme() == u"https" || url.scheme() == u"http") {
            QDesktopServices::openUrl(url);
        }
    });
}

void LessonText::present(const QString& text, const QString& answer, int fontPixels) {
    if (text == m_text && answer == m_answer && fontPixels == font().pixelSize() &&
        m_typesetInk == themeOf(*this).text) {
        return;
    }
    m_text = text;
    m_answer = answer;
    QFont reading;
    reading.setPixelSize(fontPixels);
    setFont(reading);
    typeset();
}

void LessonText::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    // The scroll bar resizes the viewport while the text is being set, but never the whole widget.
    if (std::exchange(m_typesetSize, size()) != size() && !m_text.isEmpty()) {
        typeset();
    }
}

void LessonText::typeset() {
    m_typesetInk = themeOf(*this).text;
    m_typesetSize = size();
    // Room is left for the scroll bar, so that its coming and going changes no sizes.
    setMarkdownText(*document(), m_answer.isEmpty() ? m_text : m_text + "\n\n---\n\n" + m_answer,
                    width() - verticalScrollBar()->sizeHint().width(), themeOf(*this));
    QTextBlock line = document()->lastBlock();
    while (line.isValid() &&
           !line.blockFormat().hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth)) {
        line = line.previous();
    }
    const int top =
        m_answer.isEmpty() ? 0 : qRound(document()->documentLayout()->blockBoundingRect(line).top());
    verticalScrollBar()->setMaximum(std::max(qRound(document()->size().height()) - viewport()->height(), 0));
    verticalScrollBar()->setValue(top);
}

} // namespace hitscope
