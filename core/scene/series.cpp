#include "core/scene/series.h"

#include "core/geometry/box_bounds.h"
#include "core/rules/paper.h"
#include "core/scene/scan.h"

#include <cmath>

namespace hitscope {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

double quantityOf(const Row& row, const Quantity& quantity) {
    if (const Field* field = std::get_if<Field>(&quantity)) {
        const Interval<double> ends = boundsOf(row.box())[field->axis];
        return field->slot == Slot::Place ? ends.lo : ends.length();
    }
    const std::string* text = row.logged() ? row.logged()->valueOf(std::get<std::string>(quantity)) : nullptr;
    const double value = text ? readNumber(*text).value_or(noValue) : noValue;
    return isInRange(value) ? value : noValue;
}

} // namespace

void extendSeries(Series& series, const Recording& recording, const Setup& setup, const PerRole<BoxId>& pair,
                  const KeepGoing& keepGoing) {
    if (std::holds_alternative<std::monostate>(series.quantity)) {
        return;
    }
    const bool isGaps = std::holds_alternative<AxisGaps>(series.quantity);
    series.lines.resize(isGaps ? allAxes.size() : bothRoles.size());
    const std::size_t count = recording.frames().size();
    const std::size_t first = std::max<std::size_t>(series.lines.front().size(), 1) - 1;
    for (std::vector<double>& line : series.lines) {
        line.resize(count, noValue);
    }
    const std::vector<Axis> tested = probeSetup(recording, setup).tested.list();
    for (std::size_t frame = first;
         frame < count && keepGoing(static_cast<double>(frame) / static_cast<double>(count)); ++frame) {
        PerRole<const Row*> rows;
        for (const Role role : bothRoles) {
            const std::optional<std::uint32_t> row = recording.rowOf(pair[role], frame);
            rows[role] = row ? &recording.rows[*row] : nullptr;
            if (row && !isGaps) {
                series.lines[static_cast<std::size_t>(role)][frame] =
                    quantityOf(*rows[role], series.quantity);
            }
        }
        if (!isGaps || !rows[Role::A] || !rows[Role::B]) {
            continue;
        }
        for (const Axis axis : tested) {
            const double gap =
                -intersection(boundsOf(rows[Role::A]->box())[axis], boundsOf(rows[Role::B]->box())[axis])
                     .length();
            series.lines[static_cast<std::size_t>(axis)][frame] = isInRange(gap) ? gap + 0.0 : noValue;
        }
    }
}

} // namespace hitscope
