#pragma once

#include "core/scene/pair_report.h"

#include <QObject>

#include <functional>

class QUndoStack;

namespace hitscope {

/// The open scene, its verdict and its undo history. Only undo commands change the scene. Panels watch the
/// signals here and never call one another.
class Document final : public QObject {
    Q_OBJECT

public:
    enum class Purpose {
        Work,       ///< the user's own scene, and the only kind that can count as modified
        Scratch,    ///< a scene to play with, such as a lesson's
        Inspection, ///< a frame of someone else's file: the rule can be changed, but not the colliders
    };

    explicit Document(Scene scene);

    /// The scene's camera is left at its default, because the ViewState owns the camera.
    const Scene& scene() const { return m_scene; }
    Geometry geometry(Role role) const { return m_scene[role].geometry(); }
    const PairReport& report() const { return m_report; }
    QUndoStack& undoStack() const { return *m_undoStack; }
    Purpose purpose() const { return m_purpose; }
    bool isReadOnly() const { return m_purpose == Purpose::Inspection; }
    bool isModified() const;
    bool isAnswerHidden() const { return m_scene.disclosure == Disclosure::Hidden; }

    /// Starts over with another scene and no history.
    void reset(Scene scene, Purpose purpose = Purpose::Work);
    /// Shows a hidden answer. Edits and undo never change whether the answer is hidden.
    void reveal();

    /// Takes the colliders and the pair of another frame, for a document that is read-only. Returns the
    /// colliders that it had.
    std::vector<Collider> showFrame(Scene frame);

    /// Makes two colliders A and B, without an undo step. A read-only document only emits pairWanted.
    void choosePair(const PerRole<std::size_t>& pair);
    /// Like choosePair, for one role. If that collider already has the other role, A and B swap.
    void choose(Role role, std::size_t index);

    /// Replaces the scene as one undo step.
    void edit(const QString& description, Scene scene);
    void editSetup(const QString& description, const Setup& setup);
    /// Edits from one `source` are one undo step, until endGesture() or any other edit.
    void editGeometry(const QString& description, Role role, Geometry geometry,
                      const QObject* source = nullptr);
    void editFiltering(const QString& description, Role role, const Filtering& filtering,
                       const QObject* source = nullptr);
    void rename(Role role, const QString& name, const QObject* source);
    void editNotes(const QString& description, std::vector<Note> notes, const QObject* source = nullptr);
    void endGesture();

    /// Emits changed() again, for panels that were made after the last change.
    void republish() { Q_EMIT changed(); }

Q_SIGNALS:
    void changed();
    /// Emitted before changed() for an edit or a reset, but not for a new pair, a new frame or reveal().
    void edited();
    /// An edit came from outside any gesture, such as a paste or an undo.
    void interrupted();
    /// The document was reset. `camera` is the one that came with the new scene.
    void opened(const hitscope::Camera& camera);
    void purposeChanged();
    void pairWanted(const hitscope::PerRole<std::size_t>& pair);
    /// Someone tried to change the colliders of a read-only document.
    void editRefused();

private:
    template <class Value>
    class PartCommand;
    class SceneCommand;

    void editCollider(const QString& description, Role role, Collider collider, const QObject* source);
    /// Replaces one part of the scene, which `key` tells from the others. A read-only document refuses.
    template <class Value>
    void editPart(const QString& description, std::size_t key, std::function<Value&(Scene&)> part,
                  Value value, const QObject* source);
    void publish();
    void publishEdit();
    void refuseEdit();

    Scene m_scene;
    PairReport m_report;
    Purpose m_purpose = Purpose::Work;
    QUndoStack* m_undoStack;
    const QObject* m_gestureSource = nullptr;
    quint64 m_gesture = 0;
    bool m_inGesture = false;
};

} // namespace hitscope
