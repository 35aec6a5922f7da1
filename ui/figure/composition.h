#pragma once

#include "ui/figure/arrangement.h"
#include "ui/figure/content.h"
#include "ui/figure/painting.h"
#include "ui/picture/stage/stage.h"
#include "ui/view3d/stage_renderer.h"

namespace hitscope {

/// The views, cards and bar of one panel, in any layout but `window`. It must be given an arrangement before
/// it paints. Its functions may throw a Problem.
class Composition {
public:
    Composition(const FigureFrames& frames, FigureOptions options, Company company);

    FigureContent& content() { return m_content; }
    /// The functions in the result refer to this object and to `keepGoing`.
    LayoutNeeds needs(const KeepGoing& keepGoing) const;
    void setArrangement(Arrangement arrangement) { m_arrangement = std::move(arrangement); }
    double textScale() const { return m_arrangement.scale; }

    /// The most pixels for each of the scene's units at which every view of every frame fits. It is infinite
    /// for a layout with no view.
    double fittingScale() const;
    /// Draws every view at this many pixels for each of the scene's units.
    void setScale(double scale) { m_scale = scale; }

    void paint(QPainter& painter, std::size_t frame) const;

private:
    bool hasBar() const;
    bool hasLegendRow() const;
    double lanesRoom() const;
    std::vector<double> cardHeights(double width) const;
    QRectF stageRect(std::size_t view) const;
    StageOptions stageOptions(std::size_t view, const FrameContent& content) const;
    void paintLegendRow(QPainter& painter, const PairReport& report) const;
    void paintView(QPainter& painter, std::size_t view, const FrameContent& content) const;
    void paintFoot(QPainter& painter, const FrameContent& content) const;

    FigureOptions m_options;
    Theme m_theme;
    FigureContent m_content;
    std::size_t m_cardCount = 0;
    /// The axes that the projections look along.
    std::vector<Axis> m_sightLines;
    Arrangement m_arrangement;
    std::optional<double> m_scale;
    std::unique_ptr<StageRenderer> m_renderer;
};

} // namespace hitscope
