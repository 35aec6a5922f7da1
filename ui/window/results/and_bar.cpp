#include "ui/window/results/and_bar.h"

#include "core/formats/translation.h"
#include "ui/text/game_sentences.h"

#include <QHelpEvent>
#include <QPainter>

namespace hitscope {

AndBar::AndBar(Workspace& workspace) : Panel(workspace) {
    setObjectName("bar");
    setAccessibleName(Text::tr("Verdict"));
    refresh();
}

AndBar::AndBar(Session& session) : AndBar(static_cast<Workspace&>(session)) {
    m_session = &session;
    connect(&session.scan, &ScanController::changed, this, [this] {
        if (m_session->replay.isOpen()) {
            refresh();
        }
    });
}

BarText AndBar::content(Digits digits) const {
    BarText bar = barText(document().report(), digits);
    if (const Disagreement* disagreement =
            m_session ? m_session->scan.disagreementAt(m_session->replay.pair(), m_session->replay.frame())
                      : nullptr) {
        const ScanController& scan = m_session->scan;
        bar.followUp = QStringLiteral("▲ ") +
                       disagreementSentence(scan.recording(), scan.setup(), *disagreement, digits);
        bar.followUpWarns = true;
    }
    return bar;
}

void AndBar::refresh() {
    const double scale = drawingScale(*this);
    if (BarText next = content(Digits::Rounded); next != m_content) {
        const bool sameFormula = next.parts == m_content.parts && next.answer == m_content.answer &&
                                 next.result == m_content.result;
        m_content = std::move(next);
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
    const BarText full = content(Digits::All);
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
