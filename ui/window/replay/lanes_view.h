#pragma once

#include "ui/document/session.h"
#include "ui/picture/lanes.h"
#include "ui/picture/plot.h"

#include <QWidget>

namespace hitscope {

/// The pair's lanes over the recording, and any plot. A click or a drag picks the frame, and the wheel zooms.
class LanesView final : public QWidget {
    Q_OBJECT

public:
    explicit LanesView(Session& session);

    /// The middle of a frame, in the widget's pixels.
    QPointF placeOf(std::size_t frame) const;

    QSize sizeHint() const override { return minimumSize(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { present(); }
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    void followFrame();
    void present();
    LaneChart visibleChart() const;
    /// Keeps `frame` at `share` of the width, as far as the ends allow.
    void zoom(double factor, std::size_t frame, double share);
    Interval<std::size_t> shown() const;
    bool plots() const { return !std::holds_alternative<std::monostate>(m_session.replay.series().quantity); }
    double leastChartHeight() const;
    QRectF chartRect() const;
    /// The disagreement or the note whose mark is at a point of the widget, if there is one.
    const Disagreement* disagreementAt(QPointF position) const;
    std::optional<std::size_t> noteFrameAt(QPointF position) const;
    bool isOnMark(QPointF position, const QString& lane, std::size_t frame) const;
    QString toolTipAt(QPointF position) const;
    double shareAt(QPointF position) const;
    std::size_t frameAt(QPointF position) const;

    Session& m_session;
    LaneChart m_chart;
    Plot m_plot;
    bool m_onlyAnd = false;
    /// The frames that are shown when zoomed in. If this is unset, every frame is shown.
    std::optional<Interval<std::size_t>> m_zoomed;
};

} // namespace hitscope
