#pragma once

#include "ui/window/view/stage_view.h"

class QMouseEvent;

namespace hitscope {

/// Lets the notes in a StageView be dragged, and opened with a double click. It must be made after the view's
/// ViewInput, so that it sees each event first.
class NoteInput final : public QObject {
    Q_OBJECT

public:
    /// The view becomes this object's parent, and owns it.
    NoteInput(StageView& view, Workspace& workspace);

Q_SIGNALS:
    void noteOpened(std::size_t index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Grip {
        std::size_t note = 0;
        std::vector<Note> before;
        QPointF pressed;
        /// From what the note points at to its middle, when it was pressed.
        QPointF offset;
        bool hasMoved = false;
    };

    const Label* noteAt(QPointF position);
    bool handleMouse(const QMouseEvent& event);
    void drag(QPointF position);

    StageView& m_view;
    Workspace& m_workspace;
    std::optional<Grip> m_grip;
};

} // namespace hitscope
