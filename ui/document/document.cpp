#include "ui/document/document.h"

#include "core/formats/translation.h"

#include <QScopedValueRollback>
#include <QUndoStack>

namespace hitscope {

// Each command holds the state that is not current, so undo and redo are the same exchange.

template <class Value>
class Document::PartCommand : public QUndoCommand {
public:
    PartCommand(Document& document, const QString& description, std::size_t key,
                std::function<Value&(Scene&)> part, Value value)
        : QUndoCommand(description), m_document(document), m_gesture(document.m_gesture), m_key(key),
          m_part(std::move(part)), m_value(std::move(value)) {}

    int id() const override { return 1; }
    void undo() override { redo(); }

    void redo() override {
        std::swap(m_part(m_document.m_scene), m_value);
        m_document.publishEdit();
    }

    bool mergeWith(const QUndoCommand* later) override {
        const auto* next = dynamic_cast<const PartCommand*>(later);
        if (!next || next->m_gesture != m_gesture || next->m_key != m_key) {
            return false;
        }
        setObsolete(m_part(m_document.m_scene) == m_value);
        return true;
    }

private:
    Document& m_document;
    quint64 m_gesture;
    std::size_t m_key;
    std::function<Value&(Scene&)> m_part;
    Value m_value;
};

class Document::SceneCommand : public QUndoCommand {
public:
    SceneCommand(Document& document, const QString& description, Scene scene)
        : QUndoCommand(description), m_document(document), m_scene(std::move(scene)) {}

    void undo() override { redo(); }

    void redo() override {
        m_scene.disclosure = m_document.m_scene.disclosure;
        if (m_document.isReadOnly()) {
            // The replay may be at another frame by now, so the current colliders and pair are kept.
            m_scene.boxes = std::move(m_document.m_scene.boxes);
            m_scene.pair = m_document.m_scene.pair;
            m_scene.art = m_document.m_scene.art;
        }
        std::swap(m_document.m_scene, m_scene);
        m_document.publishEdit();
    }

private:
    Document& m_document;
    Scene m_scene;
};

Document::Document(Scene scene) : m_undoStack(new QUndoStack(this)) {
    reset(std::move(scene));
}

bool Document::isModified() const {
    return m_purpose == Purpose::Work && !m_undoStack->isClean();
}

void Document::publish() {
    m_report = examine(m_scene);
    Q_EMIT changed();
}

void Document::publishEdit() {
    // Slots of edited() may redraw at once, so the report must match the new scene before it is emitted.
    m_report = examine(m_scene);
    Q_EMIT edited();
    Q_EMIT changed();
    if (!m_inGesture) {
        Q_EMIT interrupted();
    }
}

void Document::reset(Scene scene, Purpose purpose) {
    const bool repurposed = std::exchange(m_purpose, purpose) != purpose;
    const Camera camera = std::exchange(scene.camera, {});
    m_undoStack->clear();
    m_scene = std::move(scene);
    m_report = examine(m_scene);
    if (repurposed) {
        Q_EMIT purposeChanged();
    }
    Q_EMIT edited();
    Q_EMIT changed();
    Q_EMIT opened(camera);
}

std::vector<Collider> Document::showFrame(Scene frame) {
    m_scene.boxes.swap(frame.boxes);
    m_scene.pair = frame.pair;
    m_scene.art = frame.art;
    publish();
    return std::move(frame.boxes);
}

void Document::choosePair(const PerRole<std::size_t>& pair) {
    endGesture();
    if (isReadOnly()) {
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
    Q_EMIT editRefused();
}

void Document::reveal() {
    m_scene.disclosure = Disclosure::Shown;
    publish();
}

void Document::edit(const QString& description, Scene scene) {
    endGesture();
    scene.camera = {};
    scene.disclosure = m_scene.disclosure;
    if (isReadOnly() && scene.boxes != m_scene.boxes) {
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

void Document::editGeometry(const QString& description, Role role, Geometry geometry, const QObject* source) {
    Collider collider = m_scene[role];
    collider.setGeometry(std::move(geometry));
    editCollider(description, role, std::move(collider), source);
}

void Document::editFiltering(const QString& description, Role role, const Filtering& filtering,
                             const QObject* source) {
    Collider collider = m_scene[role];
    collider.filtering = filtering;
    editCollider(description, role, std::move(collider), source);
}

void Document::rename(Role role, const QString& name, const QObject* source) {
    Collider collider = m_scene[role];
    collider.name = name.toStdString();
    if (collider.filtering.physics) {
        // Pictures and sentences call such a collider by its owner's name.
        PhysicsObject owner = *collider.filtering.physics;
        owner.name = collider.name;
        owner.hasOneShape = true;
        collider.filtering.physics = Shared(std::move(owner));
    }
    editCollider(Text::tr("rename"), role, std::move(collider), source);
}

template <class Value>
void Document::editPart(const QString& description, std::size_t key, std::function<Value&(Scene&)> part,
                        Value value, const QObject* source) {
    if (!source || source != m_gestureSource) {
        endGesture();
    }
    m_gestureSource = source;
    if (value != part(m_scene) && isReadOnly()) {
        refuseEdit();
    } else if (value != part(m_scene)) {
        const QScopedValueRollback inGesture(m_inGesture, source != nullptr);
        m_undoStack->push(new PartCommand<Value>(*this, description, key, std::move(part), std::move(value)));
    }
}

void Document::editCollider(const QString& description, Role role, Collider collider, const QObject* source) {
    const std::size_t index = m_scene.pair[role];
    editPart<Collider>(
        description, index, [index](Scene& scene) -> Collider& { return scene.boxes[index]; },
        std::move(collider), source);
}

void Document::editNotes(const QString& description, std::vector<Note> notes, const QObject* source) {
    editPart<std::vector<Note>>(description, 0, &Scene::notes, std::move(notes), source);
}

void Document::endGesture() {
    ++m_gesture;
}

} // namespace hitscope

#include "moc_document.cpp"
