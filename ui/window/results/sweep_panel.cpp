#include "ui/window/results/sweep_panel.h"

#include "core/formats/translation.h"
#include "ui/picture/time_charts.h"

#include <QPainter>

namespace hitscope {
namespace {

constexpr QMarginsF margins{12, 8, 8, 5};

} // namespace

SweepPanel::SweepPanel(Workspace& workspace) : Panel(workspace) {
    setObjectName("sweep");
    setAccessibleName(Text::tr("Each axis on the way from the frame before"));
    hide();
}

void SweepPanel::refresh() {
    m_chart = sweepChart(document().report());
    setAccessibleDescription(m_chart ? m_chart->text() : QString());
    if (m_chart ? !viewState().holdsLayout() : !viewState().isDragging()) {
        if (m_chart) {
            setFixedHeight(
                qRound((lanesHeight(*m_chart) + margins.top() + margins.bottom()) * drawingScale(*this)));
        }
        setVisible(m_chart.has_value());
    }
    update();
}

void SweepPanel::paint(QPainter& painter, const Theme& theme) {
    Panel::paint(painter, theme);
    if (m_chart) {
        const double scale = drawingScale(*this);
        painter.scale(scale, scale);
        paintLanes(painter, QRectF({}, QSizeF(size()) / scale).marginsRemoved(margins), *m_chart, theme);
    }
}

} // namespace hitscope
