#include "ui/window/replay/lanes_view.h"

#include "core/formats/translation.h"
#include "ui/picture/time_charts.h"
#include "ui/text/game_sentences.h"
#include "ui/text/picture_labels.h"
#include "ui/window/widgets/panel.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>

#include <ranges>

namespace hitscope {
namespace {

constexpr double leastPlotHeight = 64;
constexpr double markReach = 6;

} // namespace

LanesView::LanesView(Session& session) : m_session(session) {
    setObjectName("lanes");
    setAccessibleName(Text::tr("Each axis over time"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&session.replay, &Replay::trackChanged, this, &LanesView::rebuild);
    connect(&session.replay, &Replay::recordingChanged, this, &LanesView::rebuild);
    connect(&session.scan, &ScanController::changed, this, [this] {
        if (m_session.replay.isOpen() && !m_session.scan.isBusy()) {
            rebuild();
        }
    });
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
    if (const ScanController& scan = m_session.scan; m_session.replay.isOpen()) {
        addGameLanes(m_chart, scan.recording(), scan.gameLog(), scan.disagreements(),
                     pairIdOf(m_session.replay.pair()), shown());
    }
    m_plot = plotOf(m_session.replay.series(), shown(), themeOf(*this));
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
    setMinimumHeight(
        qRound((leastChartHeight() + 2 + (plots() ? leastPlotHeight : 0)) * drawingScale(*this)));
    setCurrentValues(m_plot, m_session.replay.series(), m_session.replay.frame());
    setAccessibleDescription(QStringList{m_chart.text(), m_plot.text()}.join(u'\n').trimmed());
    update();
}

LaneChart LanesView::visibleChart() const {
    LaneChart chart = m_chart;
    if (m_onlyAnd) {
        chart.lanes.erase(chart.lanes.begin(),
                          chart.lanes.end() - static_cast<std::ptrdiff_t>(1 + chart.gameLanes));
    }
    return chart;
}

double LanesView::leastChartHeight() const {
    // More than five lanes share the height of five, down to a least height, so that the view keeps its room.
    const LaneChart chart = visibleChart();
    return lanesHeight(chart, std::clamp(5 * usualLaneHeight / static_cast<double>(chart.lanes.size()), 13.0,
                                         usualLaneHeight));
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
    QRectF rect = QRectF({}, QSizeF(size()) / drawingScale(*this)).adjusted(2, 2, 0, 0);
    if (plots()) {
        rect.setHeight(leastChartHeight());
    }
    return rect;
}

bool LanesView::isOnMark(QPointF position, const QString& lane, std::size_t frame) const {
    const std::vector<LaneChart::Lane> lanes = visibleChart().lanes;
    const QRectF area = laneArea(chartRect(), m_chart, themeOf(*this));
    const double share = (position.y() / drawingScale(*this) - area.top()) / area.height();
    return share >= 0 && share < 1 &&
           lanes[static_cast<std::size_t>(share * static_cast<double>(lanes.size()))].name == lane &&
           frame >= shown().lo && frame <= shown().hi &&
           std::abs(placeOf(frame).x() - position.x()) <= markReach * drawingScale(*this);
}

const Disagreement* LanesView::disagreementAt(QPointF position) const {
    const std::vector<Disagreement>& all = m_session.scan.disagreements();
    const auto nearest = std::ranges::min_element(
        all, {}, [frame = static_cast<double>(frameAt(position))](const Disagreement& each) {
            return std::abs(each.encounter.frames.lo - frame);
        });
    return nearest != all.end() &&
                   isOnMark(position, labels::disagreementLane(), nearest->encounter.frames.lo)
               ? &*nearest
               : nullptr;
}

std::optional<std::size_t> LanesView::noteFrameAt(QPointF position) const {
    const Recording& recording = m_session.scan.recording();
    const std::vector<std::uint32_t>& notes = m_session.scan.gameLog().notes;
    const auto frameOf = [&](std::uint32_t row) { return recording.positionOf(recording.rows[row].frame); };
    const auto nearest =
        std::ranges::min_element(notes, {}, [&, frame = frameAt(position)](std::uint32_t row) {
            return std::max(frameOf(row), frame) - std::min(frameOf(row), frame);
        });
    return nearest != notes.end() && isOnMark(position, labels::noteLane(), frameOf(*nearest))
               ? std::optional(frameOf(*nearest))
               : std::nullopt;
}

QString LanesView::toolTipAt(QPointF position) const {
    const ScanController& scan = m_session.scan;
    if (const Disagreement* disagreement = disagreementAt(position)) {
        return pairText(scan.recording(), disagreement->encounter) + u'\n' +
               disagreementSentence(scan.recording(), scan.setup(), *disagreement, Digits::Rounded);
    }
    QStringList notes;
    if (const std::optional<std::size_t> frame = noteFrameAt(position)) {
        for (const std::uint32_t row :
             notesIn(scan.recording(), scan.gameLog(), *frame) | std::views::take(10)) {
            notes << noteText(scan.recording(), row);
        }
    }
    return notes.empty() ? Text::tr("Click or drag to pick a frame. The wheel zooms") : notes.join(u'\n');
}

bool LanesView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        rebuild();
    }
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    showPlainToolTip(help->globalPos(), toolTipAt(help->pos()), *this);
    return true;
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
    if (plots()) {
        const QRectF rect(chartRect().bottomLeft(), QPointF(width(), height()) / drawingScale(*this));
        const QRectF lanes = laneArea(chartRect(), m_chart, themeOf(*this));
        paintPlot(painter, rect, {lanes.left(), rect.top(), lanes.width(), rect.height()}, m_plot,
                  m_chart.cursor, themeOf(*this));
    }
}

void LanesView::mousePressEvent(QMouseEvent* event) {
    m_session.playback.setPlaying(false);
    if (const Disagreement* disagreement = disagreementAt(event->position())) {
        return m_session.navigator.toEvent({ScanEvent::Kind::Disagreement, disagreement->encounter});
    }
    m_session.replay.seek(noteFrameAt(event->position()).value_or(frameAt(event->position())));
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
