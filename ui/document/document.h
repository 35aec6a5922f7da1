#pragma once

#include "core/scene/pair_report.h"

#include <QObject>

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

    /// It has no camera, which belongs to the ViewState.
    const Scene& scene() const { return m_scene; }
    const Box& box(Role role) const { return m_scene[role].box; }
    const PairReport& report() const { return m_report; }
    QUndoStack& undoStack() const { return *m_undoStack; }
    Purpose purpose() const { return m_purpose; }
    bool isReadOnly() const { return m_purpose == Purpose::Inspection; }
    bool isModified() const;
    bool isAnswerHidden() const { return m_scene.disclosure == Disclosure::Hidden; }

    /// Starts over with another scene and no history.
    void reset(Scene scene, Purpose purpose = Purpose::Work);
    /// Shows the answer of a scene that hid it. No edit can do that.
    void reveal();

    /// Takes the colliders and the pair of another frame, for a document that is read-only.
    void showFrame(Scene frame);

    /// Makes two colliders A and B, which is no edit. A read-only document only asks, through pairWanted.
    void choosePair(const PerRole<std::size_t>& pair);
    /// The same for one of them. If that collider has the other role already, the two swap.
    void choose(Role role, std::size_t index);

    /// One undo step.
    void edit(const QString& description, Scene scene);
    void editSetup(const QString& description, const Setup& setup);
    /// Edits from one `source` are one undo step, until endGesture() or any other edit.
    void editBox(const QString& description, Role role, const Box& box, const QObject* source = nullptr);
    void rename(Role role, const QString& name, const QObject* source);
    void endGesture();

    /// For panels that were made after the last change.
    void republish() { Q_EMIT changed(); }

Q_SIGNALS:
    void changed();
    /// Comes before changed(), unless only the pair or the frame is new.
    void edited();
    /// An edit came from outside any gesture, such as a paste or an undo.
    void interrupted();
    /// It has started over, with a scene that came with this camera.
    void opened(const hitscope::Camera& camera);
    void purposeChanged();
    void pairWanted(const hitscope::PerRole<std::size_t>& pair);
    /// Someone tried to change the colliders of a read-only document.
    void editRefused();

private:
    class ColliderCommand;
    class SceneCommand;

    void editCollider(const QString& description, Role role, Collider collider, const QObject* source);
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
