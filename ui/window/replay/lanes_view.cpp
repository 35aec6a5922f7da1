#include "ui/window/replay/lanes_view.h"

#include "core/formats/translation.h"
#include "ui/picture/time_charts.h"
#include "ui/window/widgets/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace hitscope {

LanesView::LanesView(Session& session) : m_session(session) {
    setObjectName("lanes");
    setAccessibleName(Text::tr("Each axis over time"));
    setToolTip(Text::tr("Click or drag to pick a frame. The wheel zooms"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&session.replay, &Replay::trackChanged, this, &LanesView::rebuild);
    connect(&session.replay, &Replay::recordingChanged, this, &LanesView::rebuild);
    connect(&session.replay, &Replay::moved, this, &LanesView::followFrame);
    connect(&session.playback, &Playback::changed, this, &LanesView::present);
    rebuild();
}

Interval<std::size_t> LanesView::shown() const {
    return m_zoomed.value_or(
        Interval<std::size_t>{0, std::max<std::size_t>(m_session.replay.frameCount(), 1) - 1});
}

void LanesView::rebuild() {
    if (m_zoomed && m_zoomed->hi >= m_session.replay.frameCount()) {
        m_zoomed.reset();
    }
    m_chart = trackChart(m_session.replay.track(), m_session.replay.recording().frames(), shown());
    present();
}

void LanesView::followFrame() {
    const std::size_t frame = m_session.replay.frame();
    if (m_zoomed && (frame < m_zoomed->lo || frame > m_zoomed->hi)) {
        return zoom(1, frame, frame < m_zoomed->lo ? 0.9 : 0.1);
    }
    present();
}

void LanesView::present() {
    hitscope::setCursor(m_chart, m_session.replay.track(), shown(), m_session.replay.frame());
    // A short window has no room for two charts, so only the AND lane stays while the sweep chart is shown.
    m_onlyAnd = m_session.document.report().passage && !m_session.view.holdsLayout() &&
                window()->height() < 740 * drawingScale(*this);
    setFixedHeight(qRound((lanesHeight(visibleChart()) + 2) * drawingScale(*this)));
    setAccessibleDescription(m_chart.text());
    update();
}

LaneChart LanesView::visibleChart() const {
    return m_onlyAnd ? LaneChart{{m_chart.lanes.back()}, m_chart.ticks, m_chart.cursor} : m_chart;
}

void LanesView::zoom(double factor, std::size_t frame, double share) {
    const auto all = static_cast<double>(m_session.replay.frameCount());
    const double count = std::max(8.0, std::round(static_cast<double>(shown().length() + 1) / factor));
    m_zoomed.reset();
    if (count < all) {
        const double first =
            std::clamp(std::ceil(static_cast<double>(frame) - share * (count - 1)), 0.0, all - count);
        m_zoomed = {static_cast<std::size_t>(first), static_cast<std::size_t>(first + count - 1)};
    }
    rebuild();
}

QRectF LanesView::chartRect() const {
    return QRectF({}, QSizeF(size()) / drawingScale(*this)).adjusted(2, 2, 0, 0);
}

double LanesView::shareAt(QPointF position) const {
    const QRectF area = laneArea(chartRect(), m_chart, themeOf(*this));
    return std::clamp((position.x() / drawingScale(*this) - area.left()) / area.width(), 0.0, 1.0);
}

std::size_t LanesView::frameAt(QPointF position) const {
    return std::min(
        shown().lo + static_cast<std::size_t>(shareAt(position) * static_cast<double>(shown().length() + 1)),
        shown().hi);
}

QPointF LanesView::placeOf(std::size_t frame) const {
    const QRectF area = laneArea(chartRect(), m_chart, themeOf(*this));
    const double share =
        (static_cast<double>(frame - shown().lo) + 0.5) / static_cast<double>(shown().length() + 1);
    return QPointF(area.left() + share * area.width(), area.center().y()) * drawingScale(*this);
}

void LanesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(drawingScale(*this), drawingScale(*this));
    paintLanes(painter, chartRect(), visibleChart(), themeOf(*this));
}

void LanesView::mousePressEvent(QMouseEvent* event) {
    m_session.playback.setPlaying(false);
    mouseMoveEvent(event);
}

void LanesView::mouseMoveEvent(QMouseEvent* event) {
    m_session.replay.seek(frameAt(event->position()));
}

void LanesView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.5, event->angleDelta().y() / 120.0), frameAt(event->position()),
         shareAt(event->position()));
}

void LanesView::keyPressEvent(QKeyEvent* event) {
    const auto all = static_cast<std::ptrdiff_t>(m_session.replay.frameCount());
    const std::ptrdiff_t steps = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event->key()) {
    case Qt::Key_Left:
        return m_session.playback.step(-steps);
    case Qt::Key_Right:
        return m_session.playback.step(steps);
    case Qt::Key_Home:
        return m_session.playback.step(-all);
    case Qt::Key_End:
        return m_session.playback.step(all);
    case Qt::Key_Space:
        return m_session.playback.setPlaying(!m_session.playback.isPlaying());
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        return zoom(event->key() == Qt::Key_Minus ? 0.5 : 2, m_session.replay.frame(), 0.5);
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace hitscope

#include "moc_lanes_view.cpp"
