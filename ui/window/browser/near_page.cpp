#include "core/scene/near_misses.h"
#include "ui/picture/remarks.h"
#include "ui/picture/wording.h"
#include "ui/window/browser/page.h"
#include "ui/window/panel.h"

#include <QBoxLayout>
#include <QComboBox>

namespace hitscope {
namespace {

class NearPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(NearPage)

public:
    explicit NearPage(Session& session)
        : Page(session), m_subject(new QComboBox),
          m_table(
              new ListTable("near", {tr("Box"), tr("Apart on")}, {0, 0}, [this](std::size_t row, int column) {
                  return row < m_rows.size() ? ListModel::Cell{m_rows[row].texts[column]} : ListModel::Cell();
              })) {
        m_subject->setObjectName("near.of");
        m_subject->setAccessibleName(tr("Whose nearest misses"));
        m_subject->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_subject->addItems({{}, {}});
        connect(m_subject, &QComboBox::activated, this,
                [this](int index) { document().select(static_cast<Role>(index)); });
        m_table->setAccessibleName(tr("Nearest misses"));
        m_table->setTextElideMode(Qt::ElideRight);
        m_table->chosen = [this](std::size_t row) { document().choose(other(subject()), m_rows[row].index); };
        connect(&document(), &Document::viewChanged, this, [this] {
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
                                   tr("Nearest to %1").arg(boxLabel(document().findings(), role)));
        }
        m_subject->setCurrentIndex(static_cast<int>(subject()));
        m_rows.clear();
        for (const auto& [index, verdict] : nearestMisses(scene, scene.pair[subject()], listed)) {
            const Marks marks = scene.boxes[index].marks | scene[subject()].marks;
            m_rows.push_back(
                {index,
                 {withMarks(labelOf(scene, index), scene.boxes[index].marks),
                  (marks.approximate ? QStringLiteral("≈ ") : QString()) + separation(verdict)}});
        }
        m_table->rows().update(m_rows.size());
    }

private:
    struct Entry {
        std::size_t index = 0;
        QStringList texts;
    };

    Role subject() const { return document().selection().value_or(Role::A); }

    static QString separation(const Verdict& verdict) {
        if (verdict.sphere) {
            return tr("distance² %1").arg(shown(verdict.sphere->distanceSquared));
        }
        // The axes come first, since the end of a long cell is cut.
        const AxisSet apart = verdict.separating();
        QStringList axes;
        QStringList gaps;
        for (const Axis axis : apart.list()) {
            const AxisVerdict& result = *verdict.axes[axis];
            axes << nameOf(axis);
            gaps << (apart.size() > 1 && result.contact == Contact::Gap ? shown(-result.overlap)
                                                                        : axisSummary(verdict, axis));
        }
        return axes.join(u' ') + (apart.size() > 1 ? ": " : " ") + gaps.join(QStringLiteral(", "));
    }

    QComboBox* m_subject;
    ListTable* m_table;
    std::vector<Entry> m_rows;
};

} // namespace

Page* nearPage(Session& session) {
    return new NearPage(session);
}

} // namespace hitscope
