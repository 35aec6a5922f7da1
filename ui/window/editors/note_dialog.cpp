#include "ui/window/editors/note_dialog.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"
#include "ui/picture/stage/stage.h"
#include "ui/text/names.h"
#include "ui/window/widgets/panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace hitscope {
namespace {

/// A new note points at the selected box, or else at the overlap or the gap. If there is neither, it points
/// at A.
Note newNote(const Workspace& workspace) {
    const Verdict& verdict = workspace.document.report().verdict;
    Note note{{}, verdict.overlaps() ? NoteTarget::Overlap : NoteTarget::Gap};
    if (workspace.view.selection() || !hasTarget(verdict, note)) {
        note.target = workspace.view.selection() == Role::B ? NoteTarget::B : NoteTarget::A;
    }
    return note;
}

std::optional<Vector> pointIn(const QString& text) {
    const QStringList parts = text.split(u',');
    Vector point;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const std::optional<double> number = readNumber(parts[index].trimmed().toStdString());
        if (index > 2 || !number || std::isnan(*number) || std::abs(*number) > maxMagnitude) {
            return std::nullopt;
        }
        point[static_cast<Axis>(index)] = *number;
    }
    return parts.size() > 1 ? std::optional(point) : std::nullopt;
}

class NoteDialog final : public QDialog {
public:
    NoteDialog(Workspace& workspace, std::optional<std::size_t> index, QWidget* parent)
        : QDialog(parent), m_document(workspace.document),
          m_before(index ? std::optional(m_document.scene().notes[*index]) : std::nullopt),
          m_note(m_before.value_or(newNote(workspace))) {
        setObjectName("note");
        setWindowTitle(index ? Text::tr("Edit note") : Text::tr("Add a note"));
        m_text->setObjectName("note.text");
        m_text->setPlainText(QString::fromStdString(m_note.text));
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(5 * fontMetrics().lineSpacing());
        m_text->selectAll();
        m_target->setObjectName("note.at");
        m_target->addItems({nameOf(Role::A), nameOf(Role::B), Text::tr("The overlap"), Text::tr("The gap"),
                            Text::tr("A point")});
        m_target->setCurrentIndex(static_cast<int>(m_note.target));
        m_point->setObjectName("note.point");
        const bool isFlat =
            !m_document.report().verdict.tested.contains(Axis::Z) && m_note.point[Axis::Z] == 0;
        m_point->setText(joinNumbers(std::span(m_note.point.values).first(isFlat ? 2 : 3), ", "));
        m_automatic->setObjectName("note.automatic");
        m_automatic->setChecked(!m_note.offset);
        m_automatic->setEnabled(m_note.offset.has_value());
        m_status->setMinimumHeight(2 * fontMetrics().lineSpacing());
        if (index) {
            QPushButton* remove =
                m_buttons->addButton(Text::tr("&Delete"), QDialogButtonBox::DestructiveRole);
            remove->setObjectName("note.delete");
            connect(remove, &QPushButton::clicked, this, [this] { store(std::nullopt); });
        }
        m_buttons->button(QDialogButtonBox::Ok)->setDefault(true);
        connect(m_buttons, &QDialogButtonBox::accepted, this, [this] { store(m_note); });
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_text, &QPlainTextEdit::textChanged, this, &NoteDialog::readFields);
        connect(m_target, &QComboBox::currentIndexChanged, this, &NoteDialog::readFields);
        connect(m_point, &QLineEdit::textChanged, this, &NoteDialog::readFields);
        connect(m_automatic, &QCheckBox::toggled, this, &NoteDialog::readFields);

        auto* form = new QFormLayout(this);
        form->addRow(Text::tr("&Text"), m_text);
        form->addRow(Text::tr("Points &at"), m_target);
        form->addRow(Text::tr("&Point"), m_point);
        form->addRow(m_automatic);
        form->addRow(m_status);
        form->addRow(m_buttons);
        readFields();
    }

private:
    void readFields() {
        const std::optional<Vector> point = pointIn(m_point->text());
        m_note.text = m_text->toPlainText().toStdString();
        m_note.target = static_cast<NoteTarget>(m_target->currentIndex());
        const bool isAtPoint = m_note.target == NoteTarget::Point;
        m_note.point = isAtPoint ? point.value_or(Vector()) : Vector();
        m_note.offset = m_before && !m_automatic->isChecked() ? m_before->offset : std::nullopt;
        m_point->setEnabled(isAtPoint);
        m_buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!m_text->toPlainText().trimmed().isEmpty() && (!isAtPoint || point));
        m_status->setText(isAtPoint && !point ? Text::tr("A point is two or three numbers, such as 3, 4.")
                          : hasTarget(m_document.report().verdict, m_note)
                              ? QString()
                              : Text::tr("The pair has no such place now. The note shows whenever it has."));
    }

    /// The file may have been reloaded meanwhile, so the note is looked for again.
    void store(const std::optional<Note>& note) {
        std::vector<Note> notes = m_document.scene().notes;
        auto place = std::ranges::find(notes, m_before);
        place = place == notes.end() ? place : notes.erase(place);
        if (note && notes.size() < Note::mostInScene) {
            notes.insert(place, *note);
        }
        m_document.editNotes(!note      ? Text::tr("delete a note")
                             : m_before ? Text::tr("edit a note")
                                        : Text::tr("add a note"),
                             notes);
        accept();
    }

    Document& m_document;
    std::optional<Note> m_before;
    Note m_note;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QComboBox* m_target = new QComboBox;
    QLineEdit* m_point = new QLineEdit;
    QCheckBox* m_automatic = new QCheckBox(Text::tr("&Find a clear place for it"));
    QLabel* m_status = plainLabel();
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void openNoteDialog(Workspace& workspace, std::optional<std::size_t> index, QWidget* parent) {
    const Document& document = workspace.document;
    const QString obstacle = document.isReadOnly()
                                 ? Text::tr("Notes belong to a scene. Save this frame as one, and open that.")
                             : document.isAnswerHidden() ? Text::tr("The result is hidden until you answer.")
                             : !index && document.scene().notes.size() >= Note::mostInScene
                                 ? Text::tr("a scene holds at most %1 notes").arg(Note::mostInScene)
                                 : QString();
    if (!obstacle.isEmpty()) {
        return workspace.messages.announce({obstacle, Message::Kind::Error});
    }
    auto* dialog = new NoteDialog(workspace, index, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void addNoteActions(QMenu& menu, Workspace& workspace) {
    QWidget* parent = menu.parentWidget();
    menu.addAction(Text::tr("Add a &note…"), QKeySequence(Text::tr("Ctrl+Shift+T")), &workspace.document,
                   [&workspace, parent] { openNoteDialog(workspace, std::nullopt, parent); });
    QMenu* list = menu.addMenu(Text::tr("Edit a no&te"));
    list->setObjectName("edit.notes");
    list->menuAction()->setVisible(false);
    QObject::connect(&menu, &QMenu::aboutToShow, list, [list, &workspace, parent] {
        list->clear();
        const std::vector<Note>& notes = workspace.document.report().notes;
        for (std::size_t index = 0; index < notes.size(); ++index) {
            list->addAction(literalLabel(oneLine(QString::fromStdString(notes[index].text)).left(60)),
                            &workspace.document, [&workspace, index, parent] {
                                if (index < workspace.document.scene().notes.size()) {
                                    openNoteDialog(workspace, index, parent);
                                }
                            });
        }
        list->menuAction()->setVisible(!notes.empty());
    });
}

} // namespace hitscope
