#pragma once

#include "ui/document/session.h"
#include "ui/picture/stage/stage.h"
#include "ui/view3d/backend.h"
#include "ui/view3d/stage_canvas.h"
#include "ui/window/widgets/panel.h"

namespace hitscope {

/// The 3D view. It draws with Qt3D, or with QPainter where that fails, and only when something changed.
class StageView final : public Panel {
    Q_OBJECT

public:
    StageView(Session& session, Backend wanted);

    /// The stage being shown. Its pixels are the widget's, divided by drawingScale.
    const Stage& stage();
    const StageTransform& transform() const { return m_transform; }
    /// The document's camera, with the angles in use even when they were chosen automatically.
    Camera camera() const;
    /// False once the QPainter fallback has taken over.
    bool drawsWithQt3D() const { return m_canvas.has_value(); }
    /// It is set if Qt3D was wanted and could not be used.
    const Failure& whyNotQt3D() const { return m_whyNotQt3D; }

    void lookFrom(const Angles& angles);
    /// Undoes pan and zoom, and frames the pair, or all the boxes, tightly.
    void fit(Fit what);
    /// During a drag, makes the camera fit the transform's room as it has grown so far.
    void fitRoom();
    /// Says which kind of handle the drag that is about to begin holds.
    void hold(Handle::Kind kind) { m_held = kind; }
    /// Whether to show HIT or MISS in a corner, for when the verdict bar is hidden.
    void showOutcome(bool shown);
    void setSketch(const Sketch& sketch);

protected:
    void refresh() override;
    void paint(QPainter& painter, const Theme& theme) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    StageTransform freshTransform(Fit what) const;
    /// The transform for a new frame of a game's log.
    StageTransform steadyTransform() const;
    void reframe();
    void renewWorld();
    void invalidate();
    void updateWhatChanged();
    StageCanvas::Picture picture();
    void fallBack(const Problem& problem);
    QString fallbackNotice() const;

    Session& m_session;
    std::optional<StageCanvas> m_canvas;
    BackdropCache m_backdrop;
    /// These are made when first needed, and dropped with each new report.
    std::shared_ptr<const LevelCrowd> m_levelCrowd;
    std::shared_ptr<const World> m_world;
    /// Whether trails and images were shown when the world was made.
    std::pair<bool, bool> m_worldSwitches;
    bool m_showsOutcome = false;
    Sketch m_sketch;
    /// The replay's pair for which the transform was made.
    PerRole<BoxId> m_framedPair;
    Failure m_whyNotQt3D;
    StageTransform m_transform;
    /// What the camera fitted when the current drag began.
    std::optional<Bounds> m_heldRoom;
    /// A drag that began outside the view, on a card, slides its collider.
    Handle::Kind m_held = Handle::Kind::Slide;
    Angles m_openingAngles;
    std::shared_ptr<const Stage> m_stage;
    /// The stage that was last painted.
    std::shared_ptr<const Stage> m_painted;
};

} // namespace hitscope
