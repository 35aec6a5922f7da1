#pragma once

#include "ui/document/session.h"
#include "ui/picture/lanes.h"

#include <QWidget>

namespace hitscope {

/// The pair's lanes over the recording. A click or a drag picks the frame, and the wheel zooms.
class LanesView final : public QWidget {
    Q_OBJECT

public:
    explicit LanesView(Session& session);

    /// The middle of a frame, in the widget's pixels.
    QPointF placeOf(std::size_t frame) const;

protected:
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
    QRectF chartRect() const;
    double shareAt(QPointF position) const;
    std::size_t frameAt(QPointF position) const;

    Session& m_session;
    LaneChart m_chart;
    bool m_onlyAnd = false;
    /// The frames that are shown when zoomed in. If this is unset, every frame is shown.
    std::optional<Interval<std::size_t>> m_zoomed;
};

} // namespace hitscope
