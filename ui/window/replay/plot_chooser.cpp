#include "ui/window/replay/plot_chooser.h"

#include "core/formats/translation.h"
#include "ui/document/session.h"
#include "ui/text/names.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace hitscope {
namespace {

QString quantityTitle(const Quantity& quantity) {
    if (const Field* field = std::get_if<Field>(&quantity)) {
        return (field->slot == Slot::Place ? Text::tr("Plot min %1") : Text::tr("Plot size on %1"))
            .arg(nameOf(field->axis));
    }
    if (const std::string* column = std::get_if<std::string>(&quantity)) {
        return Text::tr("Plot %1").arg(oneLine(QString::fromStdString(*column)).left(60));
    }
    return std::holds_alternative<AxisGaps>(quantity) ? Text::tr("Plot gaps") : Text::tr("No plot");
}

class PlotChooser final : public QComboBox {
public:
    explicit PlotChooser(Session& session) : m_session(session) {
        setObjectName("plot");
        setAccessibleName(Text::tr("Plot"));
        setToolTip(Text::tr("Plot a number of A and B under the lanes, or their gap on each axis"));
        // A click leaves the focus where it was, so that Space still plays.
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(7);
        connect(this, &QComboBox::activated, this, [this](int index) {
            m_session.replay.plot(Quantity(m_offered[static_cast<std::size_t>(index)]));
        });
        connect(&session.scan, &ScanController::changed, this, &PlotChooser::refresh);
        connect(&session.replay, &Replay::trackChanged, this, &PlotChooser::refresh);
        refresh();
    }

    QSize minimumSizeHint() const override { return {sizeHint().width() / 2, sizeHint().height()}; }

private:
    void refresh() {
        std::vector<Quantity> offered{std::monostate(), AxisGaps()};
        const std::set<std::string>& columns = m_session.scan.gameLog().numberColumns;
        offered.insert(offered.end(), columns.begin(), columns.end());
        for (const Slot slot : bothSlots) {
            for (const Axis axis :
                 (m_session.replay.recording().hasSolidBoxes() ? AxisSet::xyz() : AxisSet::xy()).list()) {
                offered.emplace_back(Field{axis, slot});
            }
        }
        // What is plotted stays on offer, also while a scan has not yet listed the columns.
        const Quantity& chosen = m_session.replay.series().quantity;
        if (std::ranges::count(offered, chosen) == 0) {
            offered.push_back(chosen);
        }
        if (std::exchange(m_offered, offered) != offered) {
            clear();
            for (const Quantity& quantity : offered) {
                addItem(quantityTitle(quantity));
            }
            view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        }
        setCurrentIndex(static_cast<int>(std::ranges::find(offered, chosen) - offered.begin()));
    }

    Session& m_session;
    std::vector<Quantity> m_offered;
};

} // namespace

QWidget* plotChooser(Session& session) {
    return new PlotChooser(session);
}

} // namespace hitscope
