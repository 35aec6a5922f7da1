#include "ui/window/results/and_bar.h"

#include "core/formats/translation.h"

#include <QHelpEvent>
#include <QPainter>

namespace hitscope {

AndBar::AndBar(Workspace& workspace) : Panel(workspace) {
    setObjectName("bar");
    setAccessibleName(Text::tr("Verdict"));
    refresh();
}

void AndBar::refresh() {
    const double scale = drawingScale(*this);
    if (BarText content = barText(document().report(), Digits::Rounded); content != m_content) {
        const bool sameFormula = content.parts == m_content.parts && content.answer == m_content.answer &&
                                 content.result == m_content.result;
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
    // This height fits any ordinary verdict, so that the layout does not shift as the sentences change.
    constexpr double usualHeight = 86;
    if (!viewState().holdsLayout()) {
        setFixedHeight(static_cast<int>(
            std::ceil(scale * std::max(usualHeight, barHeight(m_content, width() / scale, themeOf(*this))))));
    }
}

bool AndBar::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return Panel::event(event);
    }
    const BarText full = barText(document().report(), Digits::All);
    showPlainToolTip(static_cast<QHelpEvent*>(event)->globalPos(),
                     full == m_content ? QString() : full.text(), *this);
    return true;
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
