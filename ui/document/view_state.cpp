#include "ui/document/view_state.h"

namespace hitscope {

ViewState::ViewState(Document& document, const Camera& camera) : m_document(document), m_camera(camera) {
    connect(&document, &Document::interrupted, this, [this] { setDragging(false); });
    connect(&document, &Document::changed, this, [this] { m_ghost.reset(); });
    connect(&document, &Document::opened, this, [this](const Camera& stored) {
        m_selection.reset();
        m_followed.reset();
        setDragging(false);
        setCamera(stored);
        reframe();
    });
}

void ViewState::setCamera(const Camera& camera) {
    m_camera = camera;
    Q_EMIT changed();
}

Scene ViewState::sceneInView() const {
    Scene scene = m_document.scene();
    scene.camera = m_camera;
    return scene;
}

void ViewState::resetCamera() {
    setCamera({.lens = m_camera.lens, .fit = m_camera.fit});
    reframe();
}

void ViewState::showImages(bool shown) {
    if (std::exchange(m_showsImages, shown) != shown) {
        Q_EMIT changed();
    }
}

void ViewState::follow(std::optional<Role> role) {
    m_followed = role;
    // A pan would put the followed box off centre.
    setCamera({m_camera.angles, m_camera.lens, m_camera.zoom, role ? Vector() : m_camera.pan, m_camera.fit});
}

void ViewState::showTrails(bool shown) {
    m_showsTrails = shown;
    Q_EMIT changed();
}

void ViewState::select(std::optional<Role> role) {
    if (std::exchange(m_selection, role) != role) {
        Q_EMIT changed();
    }
}

void ViewState::setHighlight(std::optional<TermId> term, std::optional<std::size_t> clause) {
    if (m_highlight != term || m_highlightedClause != clause) {
        m_highlight = term;
        m_highlightedClause = clause;
        Q_EMIT changed();
    }
}

void ViewState::setGhost(std::shared_ptr<const PairReport> ghost) {
    if (m_ghost != ghost) {
        m_ghost = std::move(ghost);
        Q_EMIT changed();
    }
}

void ViewState::setDragging(bool dragging) {
    m_document.endGesture();
    if (std::exchange(m_dragging, dragging) != dragging) {
        Q_EMIT holdChanged();
    }
}

void ViewState::setPlaying(bool playing) {
    if (std::exchange(m_playing, playing) != playing) {
        Q_EMIT holdChanged();
    }
}

Decimal ViewState::step() const {
    return m_document.scene().setup.rule->isWholeNumber() ? Decimal(1) : m_fineStep;
}

} // namespace hitscope

#include "moc_view_state.cpp"
