#pragma once

#include "core/scene/findings.h"

#include <QObject>

class QUndoStack;

namespace hitscope {

/// Something to tell the user about what just happened.
struct Message {
    enum class Kind { Information, Error };
    QString text;
    Kind kind = Kind::Information;
};

enum class Disclosure { Shown, Concealed };

/// The open scene and its verdict. Only undo commands change the scene; panels watch the signals here and
/// never call one another.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene scene, QObject* parent = nullptr);

    const Scene& scene() const { return m_scene; }
    const Box& box(Role role) const { return m_scene[role].box; }
    const Findings& findings() const { return m_findings; }
    QUndoStack& undoStack() const { return *m_undoStack; }
    bool isModified() const;

    /// Starts over with another scene and no history.
    void reset(Scene scene);
    /// The same, for a scene that is not the user's work, such as a lesson's. It never counts as modified.
    void resetAsScratch(Scene scene, Disclosure disclosure);
    bool isScratch() const { return m_purpose == Purpose::Scratch; }
    /// While it is, findings() tell nothing of the answer.
    bool isConcealed() const { return m_disclosure == Disclosure::Concealed; }
    void reveal();
    /// Starts over with a frame of a file that is not Hitscope's to write. Its boxes refuse edits; the
    /// rule and the like can still change. It never counts as modified.
    void resetAsReplay(Scene scene);
    bool isReplay() const { return m_purpose == Purpose::Replay; }
    /// In a replay: takes the boxes and the pair of another frame.
    void showFrame(Scene frame);

    /// Makes two boxes A and B, which is no edit. A replay is only asked, through pairWanted.
    void choosePair(const PerRole<std::size_t>& pair);
    /// The same for one of them. If the box is the other already, they swap.
    void choose(Role role, std::size_t index);

    /// One undo step. The camera is left as it is.
    void edit(const QString& description, Scene scene);
    void editSetup(const QString& description, const Setup& setup);
    /// Edits from one `source` are one undo step, until endGesture() or any other edit.
    void editBox(const QString& description, Role role, const Box& box, const QObject* source = nullptr);
    void rename(Role role, const QString& name, const QObject* source);
    void endGesture();

    // What follows is how the scene is looked at. None of it is an edit.

    void setCamera(const Camera& camera);
    /// Frames the scene afresh, from the angles that show it best.
    void resetView();
    /// The same, but a camera that the user has set stays.
    void reframe() { Q_EMIT reframed(); }
    std::optional<Role> selection() const { return m_selection; }
    void select(std::optional<Role> role);
    std::optional<Axis> highlight() const { return m_highlight; }
    void setHighlight(std::optional<Axis> axis);
    /// During a drag, panels hold their size and scale so that nothing slides under the pointer.
    /// Any edit from elsewhere ends it.
    bool isDragging() const { return m_dragging; }
    void setDragging(bool dragging);
    /// While frames play, panels hold their size too.
    bool holdsStill() const { return m_dragging || m_playing; }
    void setPlaying(bool playing);
    /// How far an arrow key or a wheel step moves a number: 1 under a whole-number rule.
    Decimal step() const { return m_scene.setup.rule->isWholeNumber() ? Decimal(1) : m_fineStep; }
    void setFineStep(const Decimal& step) { m_fineStep = step; }

    /// For panels that were made after the last change.
    void republish() { Q_EMIT changed(); }

    void announce(const Message& message) { Q_EMIT announced(message); }

Q_SIGNALS:
    void changed();
    /// Before changed(), unless only the pair or the frame is new.
    void edited();
    void pairWanted(const hitscope::PerRole<std::size_t>& pair);
    /// The camera, the selection or the highlight.
    void viewChanged();
    /// The boxes are new, so the last framing means nothing.
    void reframed();
    void draggingChanged();
    /// It has become a scratch scene, a replay or the user's work.
    void purposeChanged();
    void announced(const hitscope::Message& message);

private:
    enum class Purpose { Work, Scratch, Replay };
    class BoxCommand;
    class SceneCommand;

    void editEntry(const QString& description, Role role, SceneBox entry, const QObject* source);
    void publish();
    void publishEdit();
    void startOver(Scene scene, Purpose purpose, Disclosure disclosure);
    void refuseEdit();

    Scene m_scene;
    Findings m_findings;
    QUndoStack* m_undoStack;
    const QObject* m_gestureSource = nullptr;
    quint64 m_gesture = 0;
    bool m_inGesture = false;
    std::optional<Role> m_selection;
    std::optional<Axis> m_highlight;
    bool m_dragging = false;
    bool m_playing = false;
    Purpose m_purpose = Purpose::Work;
    Disclosure m_disclosure = Disclosure::Shown;
    Decimal m_fineStep{1, -1};
};

} // namespace hitscope
