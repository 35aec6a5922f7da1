#include "core/formats/translation.h"
#include "ui/text/file_sentences.h"
#include "ui/text/game_sentences.h"
#include "ui/text/remarks.h"
#include "ui/text/sentences.h"
#include "ui/window/browser/page.h"
#include "ui/window/widgets/panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace hitscope {
namespace {

class HitsPage final : public Page {
public:
    explicit HitsPage(Session& session)
        : Page(session),
          m_table(new ListTable("hits", {Text::tr("Pair"), Text::tr("Frames")}, {0, 10},
                                [this](std::size_t row, int column) { return cellAt(row, column); })),
          m_status(plainLabel()) {
        m_table->setAccessibleName(Text::tr("Hits and tunnels"));
        m_table->chosen = [this](std::size_t row) {
            this->session().playback.setPlaying(false);
            this->session().navigator.toEvent(eventAt(row));
        };
        connect(&session.navigator, &Navigator::jumped, this, [this](std::optional<ScanEvent::Kind> kind) {
            if (this->session().replay.isOpen()) {
                // While another tab is shown, the number of rows may be out of date.
                m_table->rows().update(count());
                m_table->markRow(rowOnShow(kind));
            }
        });
        m_status->setObjectName("hits.status");
        m_filter = new QWidget;
        auto* filter = new QHBoxLayout(m_filter);
        filter->setContentsMargins({});
        for (const Role role : bothRoles) {
            m_groups[role] = new QComboBox;
            m_groups[role]->setObjectName(QStringLiteral("hits.%1").arg(idOf(role)));
            m_groups[role]->setAccessibleName(Text::tr("Group of %1").arg(nameOf(role)));
            m_groups[role]->setFocusPolicy(Qt::TabFocus);
            m_groups[role]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(m_groups[role], &QComboBox::activated, this, [this, role] { applyFilter(role); });
            filter->addWidget(m_groups[role], 1);
        }
        filter->insertWidget(1, new QLabel(QStringLiteral("×")));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_filter);
        column->addWidget(m_table, 1);
        column->addWidget(m_status);
    }

    void refresh() override {
        const ScanController& scan = session().scan;
        std::vector<std::string> groups = scan.groups();
        std::ranges::sort(groups);
        if (std::exchange(m_known, groups) != groups) {
            for (QComboBox* combo : m_groups.values) {
                combo->clear();
                combo->addItem(Text::tr("any group"));
                for (const std::string& group : m_known) {
                    combo->addItem(oneLine(QString::fromStdString(group)));
                }
            }
        }
        for (const Role role : bothRoles) {
            m_groups[role]->setCurrentIndex(
                scan.between() ? static_cast<int>(std::ranges::find(m_known, (*scan.between())[role]) -
                                                  m_known.begin()) +
                                     1
                               : 0);
        }
        m_filter->setVisible(!m_known.empty());
        const std::vector<std::int64_t>& frames = scan.recording().frames();
        m_table->setColumnHidden(1, frames.size() < 2);
        if (!frames.empty()) {
            m_table->fitColumn(1, 2 + 2 * static_cast<int>(std::max(QString::number(frames.front()).size(),
                                                                    QString::number(frames.back()).size())));
        }
        m_table->rows().setHeading(0,
                                   result().tunnels.empty() ? Text::tr("Pair") : Text::tr("Pair (◆ tunnel)"));
        m_table->rows().update(count());
        m_status->setText(status());
        m_status->setVisible(!m_status->text().isEmpty());
    }

private:
    const ScanResult& result() const { return session().scan.result(); }
    /// Disagreements and tunnels are nearly always bugs, so they come first.
    static constexpr std::array listOrder{ScanEvent::Kind::Disagreement, ScanEvent::Kind::Tunnel,
                                          ScanEvent::Kind::Hit, ScanEvent::Kind::Ignored};

    std::size_t count() const {
        std::size_t sum = 0;
        for (const ScanEvent::Kind kind : listOrder) {
            sum += session().scan.found(kind).size();
        }
        return sum;
    }

    /// `row` must be below count().
    ScanEvent eventAt(std::size_t row) const {
        const auto* kind = listOrder.begin();
        for (; row >= session().scan.found(*kind).size(); ++kind) {
            row -= session().scan.found(*kind).size();
        }
        return {*kind, session().scan.found(*kind)[row]};
    }

    /// The row of the replay's pair in the current frame, or count() if it has none. With `wanted`, that is
    /// the event of this kind whose jump leads here. Without it, it is the first event that covers the frame.
    std::size_t rowOnShow(std::optional<ScanEvent::Kind> wanted) const {
        const ScanController& scan = session().scan;
        const std::size_t frame = session().replay.frame();
        const PairId pair = pairIdOf(session().replay.pair());
        std::size_t row = 0;
        for (const ScanEvent::Kind kind : listOrder) {
            for (const Encounter& each : scan.found(kind)) {
                const bool isHere = wanted ? kind == *wanted && ScanEvent{kind, each}.frame() == frame
                                           : each.frames.lo <= frame && frame <= each.frames.hi;
                if (isHere && pairIdOf(scan.recording(), each.rows) == pair) {
                    return row;
                }
                ++row;
            }
        }
        return row;
    }

    ListModel::Cell cellAt(std::size_t row, int column) const {
        if (row >= count()) {
            return {};
        }
        const Recording& recording = session().scan.recording();
        const auto [kind, encounter] = eventAt(row);
        const bool tunnel = kind == ScanEvent::Kind::Tunnel;
        const bool ignored = kind == ScanEvent::Kind::Ignored;
        const bool disputed = kind == ScanEvent::Kind::Disagreement;
        const QColor color = tunnel || disputed ? themeOf(*this).tone[Tone::Warning]
                             : ignored          ? themeOf(*this).muted
                                                : QColor();
        const auto [a, b] = encounter.rows.values;
        if (column == 0) {
            const Marks marks = recording.rows[a].marks | recording.rows[b].marks;
            const QString pair = pairText(recording, encounter);
            const QString paths =
                oneLine(QString::fromStdString(recording.labelOf(a) + " × " + recording.labelOf(b)));
            if (disputed) {
                const Disagreement& disagreement = session().scan.disagreements()[row];
                return {QStringLiteral("▲ %1: %2").arg(nameOf(disagreement.kind), pair), color,
                        paths + ". " +
                            disagreementSentence(recording, session().scan.setup(), disagreement,
                                                 Digits::Rounded)};
            }
            if (ignored) {
                const TermId reason = reasonIgnored(recording, session().scan.setup().filters, encounter);
                return {withMarks(Text::tr("%1 (no event: %2)").arg(pair, nameOf(reason)), marks), color,
                        Text::tr("%1 (no event: %2)")
                            .arg(paths, causeIgnored(recording, session().scan.setup(), encounter))};
            }
            return {withMarks(tunnel ? QStringLiteral("◆ ") + pair : pair, marks), color,
                    withMarks(paths, marks)};
        }
        const QString first = QString::number(recording.frames()[encounter.frames.lo]);
        const QString last = QString::number(recording.frames()[encounter.frames.hi]);
        return {first == last ? first : first + (tunnel ? u'→' : u'–') + last, color};
    }

    QString status() const {
        if (result().conflict) {
            Verdict refusal;
            refusal.setup = document().scene().setup;
            refusal.conflict = result().conflict;
            return whySentence(refusal, Digits::All);
        }
        if (result().tooManyHits) {
            return Text::tr("The scan stopped at the limit of %1 million hits.")
                .arg(ScanOptions().maxHits / 1'000'000);
        }
        if (session().scan.wasCancelled()) {
            return Text::tr("The scan was cancelled.");
        }
        if (count() > ListModel::maxRows) {
            return Text::tr("Only the first %L1 are listed.").arg(ListModel::maxRows);
        }
        return count() > 0                                       ? QString()
               : session().scan.isBusy() && result().frames == 0 ? Text::tr("Scanning…")
                                                                 : Text::tr("Nothing hits.");
    }

    /// A filter takes two groups, so choosing one fills in the other.
    void applyFilter(Role changed) {
        const int chosen = m_groups[changed]->currentIndex();
        if (chosen == 0) {
            return session().scan.setBetween(std::nullopt);
        }
        const int partner = m_groups[other(changed)]->currentIndex();
        PerRole<std::string> groups;
        groups[changed] = m_known[static_cast<std::size_t>(chosen - 1)];
        groups[other(changed)] =
            m_known[static_cast<std::size_t>(partner > 0 ? partner - 1 : chosen) % m_known.size()];
        session().scan.setBetween(groups);
    }

    QWidget* m_filter;
    PerRole<QComboBox*> m_groups;
    std::vector<std::string> m_known;
    ListTable* m_table;
    QLabel* m_status;
};

} // namespace

Page* hitsPage(Session& session) {
    return new HitsPage(session);
}

} // namespace hitscope
