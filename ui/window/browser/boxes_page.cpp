#include "core/formats/translation.h"
#include "ui/document/box_list_edits.h"
#include "ui/text/game_sentences.h"
#include "ui/text/names.h"
#include "ui/text/remarks.h"
#include "ui/window/browser/page.h"
#include "ui/window/widgets/panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace hitscope {
namespace {

class BoxesPage final : public Page {
public:
    explicit BoxesPage(Session& session)
        : Page(session), m_search(new QLineEdit),
          m_table(new ListTable("boxes", {{}, Text::tr("Name"), Text::tr("Group")}, {1, 0, 10},
                                [this](std::size_t row, int column) { return cellAt(row, column); })) {
        m_search->setObjectName("boxes.search");
        m_search->setPlaceholderText(Text::tr("Search"));
        m_search->setAccessibleName(Text::tr("Search names and groups"));
        m_search->setClearButtonEnabled(true);
        leaveUndoToTheWindow(*m_search);
        setFocusProxy(m_search);
        connect(m_search, &QLineEdit::returnPressed, this, [this] {
            m_table->setCurrentIndex(m_table->rows().index(0, 1));
            m_table->setFocus();
            if (!m_shown.empty()) {
                m_table->chosen(0);
            }
        });
        connect(m_search, &QLineEdit::textChanged, this, [this] { refresh(); });
        m_table->setAccessibleName(Text::tr("Boxes"));
        m_table->setToolTip(Text::tr("A click makes a box B; with Ctrl, A"));
        m_table->chosen = [this](std::size_t row) {
            if (QApplication::keyboardModifiers().testFlag(Qt::ControlModifier)) {
                document().choose(Role::A, m_shown[row]);
            } else if (m_shown[row] != document().scene().pair[Role::A]) {
                document().choose(Role::B, m_shown[row]);
            }
        };
        m_table->rows().editText = [this](std::size_t row, int column) {
            const Collider& box = document().scene().boxes[m_shown[row]];
            return QString::fromStdString(column == 1 ? box.name : box.group);
        };
        auto* remove = new QShortcut(QKeySequence::Delete, m_table, onCurrent(deleteBox));
        remove->setContext(Qt::WidgetShortcut);

        auto* top = new QHBoxLayout;
        top->addWidget(m_search, 1);
        addToolButton(*top, "boxes.a", nameOf(Role::A), Text::tr("Make this box A"),
                      onCurrent([](Document& edited, std::size_t index) { edited.choose(Role::A, index); }));
        addToolButton(*top, "boxes.b", nameOf(Role::B), Text::tr("Make this box B"),
                      onCurrent([](Document& edited, std::size_t index) { edited.choose(Role::B, index); }));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(top);
        column->addWidget(m_table, 1);
        column->addWidget(makeEditButtons());
    }

    void refresh() override {
        const std::vector<Collider>& boxes = document().scene().boxes;
        const QString wanted = m_search->text().trimmed();
        const auto matches = [&](const std::string& text) {
            return QString::fromStdString(text).contains(wanted, Qt::CaseInsensitive);
        };
        m_shown.clear();
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            if (!boxes[index].absent &&
                (wanted.isEmpty() || matches(boxes[index].name) || matches(boxes[index].group))) {
                m_shown.push_back(index);
            }
        }
        m_editButtons->setVisible(!document().isReadOnly());
        m_table->rows().write = nullptr;
        if (!document().isReadOnly()) {
            m_table->rows().write = [this](std::size_t row, int column, const QString& text) {
                setBoxText(document(), m_shown[row], column == 1 ? BoxText::Name : BoxText::Group, text);
            };
        }
        m_table->rows().update(m_shown.size());
    }

private:
    ListModel::Cell cellAt(std::size_t row, int column) const {
        const Scene& scene = document().scene();
        if (row >= m_shown.size() || m_shown[row] >= scene.boxes.size()) {
            return {};
        }
        const Collider& box = scene.boxes[m_shown[row]];
        for (const Role role : bothRoles) {
            if (column == 0 && scene.pair[role] == m_shown[row]) {
                return {nameOf(role), themeOf(*this).ink(role)};
            }
        }
        const Marks marks =
            box.marks | Marks{.disabled = box.filtering.physics && box.filtering.enabled == false};
        const QColor color = marks.disabled ? themeOf(*this).muted : QColor();
        if (column == 1) {
            return {withMarks(labelOf(scene, m_shown[row]), marks), color,
                    withMarks(oneLine(QString::fromStdString(box.name)), marks) +
                        (box.logged ? ": " + loggedText(*box.logged) : QString())};
        }
        return {column == 0 ? QString() : oneLine(QString::fromStdString(box.group)), color};
    }

    /// Returns a callback that acts on the selected row's box, or on B if no row is selected.
    std::function<void()> onCurrent(void (*act)(Document&, std::size_t)) {
        return [this, act] {
            const QModelIndex current = m_table->currentIndex();
            act(document(), m_table->selectionModel()->hasSelection()
                                ? m_shown[static_cast<std::size_t>(current.row())]
                                : document().scene().pair[Role::B]);
        };
    }

    void showB() {
        const auto row = std::ranges::find(m_shown, document().scene().pair[Role::B]) - m_shown.begin();
        m_table->setCurrentIndex(m_table->rows().index(static_cast<int>(row), 1));
    }

    QWidget* makeEditButtons() {
        m_editButtons = new QWidget;
        auto* row = new QHBoxLayout(m_editButtons);
        row->setContentsMargins({});
        row->setSpacing(2);
        addToolButton(*row, "boxes.add", Text::tr("Add"), Text::tr("Add a box beside B"), [this] {
            addBox(document());
            showB();
        });
        addToolButton(*row, "boxes.duplicate", Text::tr("Duplicate"), {}, [this] {
            onCurrent(duplicateBox)();
            showB();
        });
        addToolButton(*row, "boxes.rename", Text::tr("Rename"),
                      Text::tr("A double click edits a name or a group too"), [this] {
                          if (!m_table->selectionModel()->hasSelection()) {
                              showB();
                          }
                          if (m_table->currentIndex().isValid()) {
                              m_table->edit(m_table->currentIndex().siblingAtColumn(1));
                          }
                      });
        addToolButton(*row, "boxes.delete", Text::tr("Delete"), {}, onCurrent(deleteBox));
        return m_editButtons;
    }

    QLineEdit* m_search;
    ListTable* m_table;
    QWidget* m_editButtons = nullptr;
    /// The indices of the boxes that match the search.
    std::vector<std::size_t> m_shown;
};

} // namespace

Page* boxesPage(Session& session) {
    return new BoxesPage(session);
}

QString labelOf(const Scene& scene, std::size_t index) {
    const Collider& box = scene.boxes[index];
    const QString name = oneLine(QString::fromStdString(shortName(box.name, box.body, box.filtering)));
    return name.isEmpty() ? QStringLiteral("box %1").arg(index) : name;
}

} // namespace hitscope
