#include "core/formats/translation.h"
#include "core/scene/near_misses.h"
#include "ui/text/remarks.h"
#include "ui/text/sentences.h"
#include "ui/text/term_wording.h"
#include "ui/window/browser/page.h"
#include "ui/window/widgets/panel.h"

#include <QBoxLayout>
#include <QComboBox>

namespace hitscope {
namespace {

class NearPage final : public Page {
public:
    explicit NearPage(Session& session)
        : Page(session), m_subject(new QComboBox),
          m_table(new ListTable(
              "near", {Text::tr("Box"), Text::tr("Apart on")}, {0, 0}, [this](std::size_t row, int column) {
                  return row < m_rows.size() ? m_rows[row].cells[column] : ListModel::Cell();
              })) {
        m_subject->setObjectName("near.of");
        m_subject->setAccessibleName(Text::tr("Box whose nearest misses are listed"));
        m_subject->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_subject->addItems({{}, {}});
        connect(m_subject, &QComboBox::activated, this,
                [this](int index) { viewState().select(static_cast<Role>(index)); });
        m_table->setAccessibleName(Text::tr("Nearest misses"));
        m_table->setTextElideMode(Qt::ElideRight);
        m_table->chosen = [this](std::size_t row) { document().choose(other(subject()), m_rows[row].index); };
        connect(&viewState(), &ViewState::changed, this, [this] {
            if (isVisible() && static_cast<int>(subject()) != m_subject->currentIndex()) {
                refresh();
            }
        });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_subject);
        column->addWidget(m_table, 1);
    }

    void refresh() override {
        constexpr std::size_t listed = 20;
        const Scene& scene = document().scene();
        for (const Role role : bothRoles) {
            m_subject->setItemText(static_cast<int>(role),
                                   Text::tr("Nearest to %1").arg(boxLabel(document().report(), role)));
        }
        m_subject->setCurrentIndex(static_cast<int>(subject()));
        m_rows.clear();
        for (const auto& [index, verdict] : nearestMisses(scene, scene.pair[subject()], listed)) {
            const Marks marks = scene.boxes[index].marks | scene[subject()].marks;
            const QString mark = marks.approximate ? QStringLiteral("≈ ") : QString();
            m_rows.push_back(
                {index,
                 {ListModel::Cell{withMarks(labelOf(scene, index), scene.boxes[index].marks)},
                  ListModel::Cell{.text = mark + explainingWording(verdict, Digits::Rounded)->separation(),
                                  .tooltip = mark + explainingWording(verdict, Digits::All)->separation()}}});
        }
        m_table->rows().update(m_rows.size());
    }

private:
    struct Entry {
        std::size_t index = 0;
        QList<ListModel::Cell> cells;
    };

    Role subject() const { return viewState().selection().value_or(Role::A); }

    QComboBox* m_subject;
    ListTable* m_table;
    std::vector<Entry> m_rows;
};

} // namespace

Page* nearPage(Session& session) {
    return new NearPage(session);
}

} // namespace hitscope
