#include "ui/window/view/note_input.h"

#include "core/formats/translation.h"
#include "ui/window/view/picking.h"

#include <QMouseEvent>

namespace hitscope {

NoteInput::NoteInput(StageView& view, Workspace& workspace)
    : QObject(&view), m_view(view), m_workspace(workspace) {
    view.installEventFilter(this);
}

const Label* NoteInput::noteAt(QPointF position) {
    if (m_workspace.document.report().notes.empty()) {
        return nullptr;
    }
    const std::vector<Label>& labels = m_view.stage().labels;
    const auto found = std::ranges::find_if(
        labels, [&](const Label& label) { return label.note && label.rect.contains(position); });
    return found == labels.end() ? nullptr : &*found;
}

bool NoteInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return handleMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
        if (m_grip && m_workspace.view.isDragging() &&
            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            m_workspace.document.editNotes({}, m_grip->before, this);
            m_workspace.view.setDragging(false);
        }
        return m_grip.has_value();
    default:
        return false;
    }
}

bool NoteInput::handleMouse(const QMouseEvent& event) {
    const QPointF position = event.position() / drawingScale(m_view);
    if (m_grip) {
        if (event.buttons() == Qt::NoButton) {
            m_grip.reset();
            m_workspace.view.setDragging(false);
        } else if (event.type() == QEvent::MouseMove && m_workspace.view.isDragging()) {
            drag(position);
        }
        return true;
    }
    const bool hovers = event.type() == QEvent::MouseMove && event.buttons() == Qt::NoButton;
    const bool presses = event.type() != QEvent::MouseButtonRelease && event.button() == Qt::LeftButton &&
                         event.buttons() == Qt::LeftButton;
    const Label* label = hovers || presses ? noteAt(position) : nullptr;
    if (!label) {
        return false;
    }
    if (hovers) {
        m_view.setCursor(Qt::OpenHandCursor);
    } else if (event.type() == QEvent::MouseButtonDblClick) {
        Q_EMIT noteOpened(*label->note);
    } else {
        m_grip = {*label->note, m_workspace.document.scene().notes, position,
                  label->rect.center() - label->leader->p2()};
        m_workspace.view.setDragging(true);
    }
    return true;
}

void NoteInput::drag(QPointF position) {
    m_grip->hasMoved = m_grip->hasMoved || (position - m_grip->pressed).manhattanLength() > clickSlack;
    if (m_grip->hasMoved) {
        const auto held = [](double pixels) {
            return std::clamp(std::round(pixels), -Note::maxOffset, Note::maxOffset) + 0.0;
        };
        const QPointF offset = m_grip->offset + position - m_grip->pressed;
        std::vector<Note> notes = m_grip->before;
        notes[m_grip->note].offset = {held(offset.x()), held(offset.y())};
        m_workspace.document.editNotes(Text::tr("drag a note"), notes, this);
    }
}

} // namespace hitscope

#include "moc_note_input.cpp"
