#include "ui/window/learning/exhibit_panel.h"

#include "core/formats/translation.h"

#include <QPainter>
#include <QSlider>
#include <QVBoxLayout>

namespace hitscope {

namespace {

constexpr int notchesPerUnit = 10;

} // namespace

ExhibitPanel::ExhibitPanel(Workspace& workspace) : Panel(workspace), m_slider(new QSlider(Qt::Horizontal)) {
    setObjectName("exhibit");
    setAccessibleName(Text::tr("Chart"));
    setMinimumHeight(200);
    m_slider->setObjectName("exhibit.slider");
    m_slider->setAccessibleName(Text::tr("Value to plot"));
    m_slider->setRange(qRound(sliderRange.lo * notchesPerUnit), qRound(sliderRange.hi * notchesPerUnit));
    connect(m_slider, &QSlider::valueChanged, this, &ExhibitPanel::refresh);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(31, 0, 15, 10);
    column->addStretch();
    column->addWidget(m_slider);
    hide();
}

void ExhibitPanel::setExhibit(std::optional<Exhibit> exhibit) {
    m_exhibit = exhibit;
    m_slider->setVisible(exhibit && hasSlider(*exhibit));
    m_slider->setValue(qRound(sliderStart * notchesPerUnit));
    refresh();
}

double ExhibitPanel::sliderValue() const {
    return static_cast<double>(m_slider->value()) / notchesPerUnit;
}

void ExhibitPanel::refresh() {
    setVisible(m_exhibit && !document().isAnswerHidden());
    if (m_exhibit) {
        setAccessibleDescription(exhibitCaption(*m_exhibit, document().scene(), sliderValue()));
        update();
    }
}

void ExhibitPanel::paint(QPainter& painter, const Theme& theme) {
    Panel::paint(painter, theme);
    const double scale = drawingScale(*this);
    const QSizeF room(width(), m_slider->isVisible() ? m_slider->y() : height());
    painter.scale(scale, scale);
    paintExhibit(painter, QRectF({}, room / scale).adjusted(12, 8, -12, -8), *m_exhibit, document().scene(),
                 sliderValue(), theme);
}

} // namespace hitscope
