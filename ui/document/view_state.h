#pragma once

#include "ui/document/document.h"

namespace hitscope {

/// The camera, selection, highlight and drag state of a document. None of it is an edit or affects a verdict.
class ViewState final : public QObject {
    Q_OBJECT

public:
    ViewState(Document& document, const Camera& camera);

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    /// The document's scene with this camera, as it is saved and exported.
    Scene sceneInView() const;

    /// Frames the scene afresh, from the angles that show it best.
    void resetCamera();
    /// Frames the scene afresh, but keeps any angles, pan and zoom that the user has set.
    void reframe() { Q_EMIT reframed(); }

    bool showsImages() const { return m_showsImages; }
    void showImages(bool shown);

    /// The box on which the camera stays centred from frame to frame. With none, the camera holds still.
    std::optional<Role> followed() const { return m_followed; }
    void follow(std::optional<Role> role);
    /// Whether A and B show where they were in the frames before.
    bool showsTrails() const { return m_showsTrails; }
    void showTrails(bool shown);

    std::optional<Role> selection() const { return m_selection; }
    void select(std::optional<Role> role);

    std::optional<TermId> highlight() const { return m_highlight; }
    /// Which CardRow::clause of the highlighted term is pointed at.
    std::optional<std::size_t> highlightedClause() const { return m_highlightedClause; }
    void setHighlight(std::optional<TermId> term, std::optional<std::size_t> clause = std::nullopt);

    /// The pair as a slip that is pointed at would leave it, or null. Any change of the document drops it.
    const std::shared_ptr<const PairReport>& ghost() const { return m_ghost; }
    void setGhost(std::shared_ptr<const PairReport> ghost);

    /// Any edit from elsewhere ends a drag, which would otherwise overwrite that edit.
    bool isDragging() const { return m_dragging; }
    void setDragging(bool dragging);
    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// During a drag, and while frames play, panels keep their size so that nothing slides under the pointer.
    bool holdsLayout() const { return m_dragging || m_playing; }

    /// How far an arrow key or a wheel step moves a number: 1 under a whole-number rule.
    Decimal step() const;
    const Decimal& fineStep() const { return m_fineStep; }
    void setFineStep(const Decimal& step) { m_fineStep = step; }

Q_SIGNALS:
    /// The camera, the selection or the highlight has changed.
    void changed();
    /// The view must fit its transform to the scene again, as when the colliders are new.
    void reframed();
    /// A drag or playback has begun or ended.
    void holdChanged();
    /// The user wants the opponent's origin at this place.
    void opponentDragged(const hitscope::Vector& place);

private:
    Document& m_document;
    Camera m_camera;
    std::optional<Role> m_selection;
    std::optional<TermId> m_highlight;
    std::optional<std::size_t> m_highlightedClause;
    std::shared_ptr<const PairReport> m_ghost;
    bool m_dragging = false;
    bool m_playing = false;
    bool m_showsImages = true;
    bool m_showsTrails = false;
    std::optional<Role> m_followed;
    Decimal m_fineStep{1, -1};
};

} // namespace hitscope
