#include "ui/document/document.h"

#include <QScopedValueRollback>
#include <QUndoStack>

namespace hitscope {

// Each command holds the state that is not current, so undo and redo are the same exchange.

class Document::BoxCommand : public QUndoCommand {
public:
    BoxCommand(Document& document, const QString& description, std::size_t index, SceneBox box)
        : QUndoCommand(description), m_document(document), m_gesture(document.m_gesture), m_index(index),
          m_box(std::move(box)) {}

    int id() const override { return 1; }
    void undo() override { redo(); }

    void redo() override {
        std::swap(m_document.m_scene.boxes[m_index], m_box);
        m_document.publishEdit();
    }

    bool mergeWith(const QUndoCommand* later) override {
        const auto& next = *static_cast<const BoxCommand*>(later);
        if (next.m_gesture != m_gesture || next.m_index != m_index) {
            return false;
        }
        setObsolete(m_document.m_scene.boxes[m_index] == m_box);
        return true;
    }

private:
    Document& m_document;
    quint64 m_gesture;
    std::size_t m_index;
    SceneBox m_box;
};

class Document::SceneCommand : public QUndoCommand {
public:
    SceneCommand(Document& document, const QString& description, Scene scene)
        : QUndoCommand(description), m_document(document), m_scene(std::move(scene)) {}

    void undo() override { redo(); }

    void redo() override {
        m_scene.camera = m_document.m_scene.camera;
        if (m_document.isReplay()) {
            // The frame may have moved on since.
            m_scene.boxes = std::move(m_document.m_scene.boxes);
            m_scene.pair = m_document.m_scene.pair;
        }
        std::swap(m_document.m_scene, m_scene);
        m_document.publishEdit();
    }

private:
    Document& m_document;
    Scene m_scene;
};

Document::Document(Scene scene, QObject* parent)
    : QObject(parent), m_scene(std::move(scene)), m_findings(examine(m_scene)),
      m_undoStack(new QUndoStack(this)) {}

bool Document::isModified() const {
    return m_purpose == Purpose::Work && !m_undoStack->isClean();
}

void Document::publish() {
    m_findings = isConcealed() ? concealed(examine(m_scene)) : examine(m_scene);
    Q_EMIT changed();
}

void Document::publishEdit() {
    Q_EMIT edited();
    publish();
    // A drag works from the box as it found it, and would overwrite a paste or an undo.
    if (!m_inGesture) {
        setDragging(false);
    }
}

void Document::reset(Scene scene) {
    startOver(std::move(scene), Purpose::Work, Disclosure::Shown);
}

void Document::resetAsScratch(Scene scene, Disclosure disclosure) {
    startOver(std::move(scene), Purpose::Scratch, disclosure);
}

void Document::resetAsReplay(Scene scene) {
    startOver(std::move(scene), Purpose::Replay, Disclosure::Shown);
}

void Document::showFrame(Scene frame) {
    m_scene.boxes = std::move(frame.boxes);
    m_scene.pair = frame.pair;
    publish();
}

void Document::choosePair(const PerRole<std::size_t>& pair) {
    endGesture();
    if (isReplay()) {
        Q_EMIT pairWanted(pair);
    } else if (std::exchange(m_scene.pair, pair) != pair) {
        publish();
    }
}

void Document::choose(Role role, std::size_t index) {
    PerRole<std::size_t> pair = m_scene.pair;
    if (pair[other(role)] == index) {
        pair[other(role)] = pair[role];
    }
    pair[role] = index;
    choosePair(pair);
}

void Document::refuseEdit() {
    // The widget that made the edit goes back to the true value.
    republish();
    announce({tr(
        "These boxes belong to their file, which Hitscope never changes. “Edit a copy” takes A and B out.")});
}

void Document::reveal() {
    m_disclosure = Disclosure::Shown;
    publish();
}

void Document::startOver(Scene scene, Purpose purpose, Disclosure disclosure) {
    const bool repurposed = std::exchange(m_purpose, purpose) != purpose;
    m_disclosure = disclosure;
    m_undoStack->clear();
    m_selection.reset();
    m_scene = std::move(scene);
    const Camera camera = m_scene.camera;
    m_findings = isConcealed() ? concealed(examine(m_scene)) : examine(m_scene);
    if (repurposed) {
        Q_EMIT purposeChanged();
    }
    Q_EMIT edited();
    Q_EMIT changed();
    setDragging(false);
    setCamera(camera);
    Q_EMIT reframed();
}

void Document::edit(const QString& description, Scene scene) {
    endGesture();
    scene.camera = m_scene.camera;
    if (isReplay() && scene.boxes != m_scene.boxes) {
        refuseEdit();
    } else if (scene != m_scene) {
        m_undoStack->push(new SceneCommand(*this, description, std::move(scene)));
    }
}

void Document::editSetup(const QString& description, const Setup& setup) {
    Scene scene = m_scene;
    scene.setup = setup;
    edit(description, std::move(scene));
}

void Document::editBox(const QString& description, Role role, const Box& box, const QObject* source) {
    SceneBox entry = m_scene[role];
    entry.box = box;
    editEntry(description, role, std::move(entry), source);
}

void Document::rename(Role role, const QString& name, const QObject* source) {
    SceneBox entry = m_scene[role];
    entry.name = name.toStdString();
    editEntry(tr("rename"), role, std::move(entry), source);
}

void Document::editEntry(const QString& description, Role role, SceneBox entry, const QObject* source) {
    if (!source || source != m_gestureSource) {
        endGesture();
    }
    m_gestureSource = source;
    if (entry != m_scene[role] && isReplay()) {
        refuseEdit();
    } else if (entry != m_scene[role]) {
        const QScopedValueRollback inGesture(m_inGesture, source != nullptr);
        m_undoStack->push(new BoxCommand(*this, description, m_scene.pair[role], std::move(entry)));
    }
}

void Document::endGesture() {
    ++m_gesture;
}

void Document::setCamera(const Camera& camera) {
    m_scene.camera = camera;
    Q_EMIT viewChanged();
}

void Document::resetView() {
    setCamera({.lens = m_scene.camera.lens, .fit = m_scene.camera.fit});
    Q_EMIT reframed();
}

void Document::select(std::optional<Role> role) {
    if (std::exchange(m_selection, role) != role) {
        Q_EMIT viewChanged();
    }
}

void Document::setHighlight(std::optional<Axis> axis) {
    if (std::exchange(m_highlight, axis) != axis) {
        Q_EMIT viewChanged();
    }
}

void Document::setDragging(bool dragging) {
    endGesture();
    if (std::exchange(m_dragging, dragging) != dragging) {
        Q_EMIT draggingChanged();
    }
}

void Document::setPlaying(bool playing) {
    if (std::exchange(m_playing, playing) != playing) {
        Q_EMIT draggingChanged();
    }
}

} // namespace hitscope
