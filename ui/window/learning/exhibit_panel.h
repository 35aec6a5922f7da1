#pragma once

#include "ui/lessons/exhibits.h"
#include "ui/window/widgets/panel.h"

class QSlider;

namespace hitscope {

/// A lesson's chart or plot, live. It is hidden while there is none, or the verdict is concealed.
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
