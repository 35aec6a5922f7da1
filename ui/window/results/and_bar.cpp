#include "ui/window/results/and_bar.h"

#include <QPainter>

namespace hitscope {

AndBar::AndBar(Document& document) : Panel(document) {
    setObjectName("bar");
    setAccessibleName(tr("Verdict"));
    refresh();
}

void AndBar::refresh() {
    const double scale = drawingScale(*this);
    if (BarContent content = barContent(document().findings()); content != m_content) {
        const bool sameFormula = content.terms == m_content.terms && content.result == m_content.result;
        m_content = std::move(content);
        setAccessibleDescription(m_content.text());
        QRect stale = inside();
        if (sameFormula) {
            const QRectF sentences =
                sentencesRect({QPointF(), QSizeF(size()) / scale}, m_content, themeOf(*this));
            stale &= QTransform::fromScale(scale, scale).mapRect(sentences).toAlignedRect();
        }
        update(stale);
    }
    // Tall enough for any ordinary verdict, so that the window does not shift as the sentences change.
    constexpr double usualHeight = 86;
    if (!document().holdsStill()) {
        setFixedHeight(static_cast<int>(
            std::ceil(scale * std::max(usualHeight, barHeight(m_content, width() / scale, themeOf(*this))))));
    }
}

void AndBar::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void AndBar::paint(QPainter& painter, const Theme& theme) {
    const double scale = drawingScale(*this);

    painter.scale(scale, scale);
    paintBar(painter, {QPointF(), QSizeF(size()) / scale}, m_content, theme);
}

} // namespace hitscope
