#pragma once

#include "ui/lessons/exhibits.h"
#include "ui/window/widgets/panel.h"

class QSlider;

namespace hitscope {

/// Shows a lesson's chart or plot as the scene changes. It is hidden without one, or if the answer is hidden.
class ExhibitPanel final : public Panel {
public:
    explicit ExhibitPanel(Workspace& workspace);

    void setExhibit(std::optional<Exhibit> exhibit);

protected:
    void refresh() override;
    void paint(QPainter& painter, const Theme& theme) override;

private:
    double sliderValue() const;

    std::optional<Exhibit> m_exhibit;
    QSlider* m_slider;
};

} // namespace hitscope
