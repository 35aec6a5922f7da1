#include "ui/picture/time_charts.h"

#include "ui/picture/remarks.h"
#include "ui/picture/terms.h"

#include <QCoreApplication>

#include <algorithm>

namespace hitscope {
namespace {

struct Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)
};

using Fill = LaneChart::Fill;

/// Where a frame begins.
double timeOf(std::size_t frame, Interval<std::size_t> shown) {
    return static_cast<double>(frame - shown.lo) / static_cast<double>(shown.length() + 1);
}

double middleOf(std::size_t frame, Interval<std::size_t> shown) {
    return (timeOf(frame, shown) + timeOf(frame + 1, shown)) / 2;
}

/// With no axis, the AND.
std::optional<bool> truthOf(const PairState& state, std::optional<Axis> axis) {
    if (state.outcome.value_or(Outcome::Invalid) == Outcome::Invalid) {
        return std::nullopt;
    }
    return axis ? state.trueAxes.contains(*axis) : state.outcome == Outcome::Hit;
}

std::vector<std::optional<Axis>> lanesOf(const Track& track) {
    std::vector<std::optional<Axis>> lanes;
    std::ranges::copy(track.axes.list(), std::back_inserter(lanes));
    lanes.emplace_back();
    return lanes;
}

std::vector<LaneChart::Span> spansOf(const Track& track, std::optional<Axis> axis,
                                     Interval<std::size_t> shown) {
    EnumArray<Fill, std::vector<LaneChart::Span>, 4> byFill;
    // Spans closer than any screen could show become one, so a long recording draws as fast as a short one.
    const auto add = [&](Fill fill, Interval<double> time) {
        std::vector<LaneChart::Span>& spans = byFill[fill];
        if (spans.empty() || time.lo > spans.back().time.hi + 1.0 / 2000) {
            spans.push_back({time, fill});
        } else if (fill != Fill::Tunnel) {
            spans.back().time.hi = time.hi;
        }
    };
    for (const auto& [frames, state] : track.stretches) {
        const Interval<std::size_t> part = intersection(frames, shown);
        if (part.reversed() || !state.outcome) {
            continue;
        }
        const std::optional<bool> truth = truthOf(state, axis);
        add(!truth   ? Fill::Invalid
            : *truth ? Fill::True
                     : Fill::False,
            {timeOf(part.lo, shown), timeOf(part.hi + 1, shown)});
        for (std::size_t frame = part.lo; !axis && state.tunnel && frame <= part.hi; ++frame) {
            add(Fill::Tunnel, {timeOf(frame, shown), timeOf(frame, shown)});
        }
    }
    std::vector<LaneChart::Span> all;
    for (const auto& spans : byFill.values) {
        all.insert(all.end(), spans.begin(), spans.end());
    }
    return all;
}

std::vector<LaneChart::Tick> ticksOf(const std::vector<std::int64_t>& numbers, Interval<std::size_t> shown) {
    std::vector<LaneChart::Tick> ticks;
    const auto add = [&](std::size_t frame) {
        ticks.push_back({middleOf(frame, shown), QString::number(numbers[frame])});
    };
    std::size_t step = 1;
    for (int round = 0; step * 8 < shown.length(); ++round) {
        step = round % 3 == 1 ? step * 5 / 2 : step * 2;
    }
    add(shown.lo);
    for (std::size_t frame = (shown.lo / step + 1) * step; frame < shown.hi; frame += step) {
        add(frame);
    }
    if (shown.length() > 0) {
        add(shown.hi);
    }
    return ticks;
}

LaneChart::Lane sweepLane(const QString& name, const std::optional<Interval<Instant>>& period) {
    LaneChart::Lane lane{name, std::nullopt, {{{0, 1}, Fill::False}}, periodText(period)};
    if (period) {
        lane.spans.push_back({{period->lo.toDouble(), period->hi.toDouble()}, Fill::True});
    }
    return lane;
}

} // namespace

LaneChart trackChart(const Track& track, const std::vector<std::int64_t>& numbers,
                     Interval<std::size_t> shown) {
    LaneChart chart;
    for (const std::optional<Axis> axis : lanesOf(track)) {
        chart.lanes.push_back({axis                 ? nameOf(*axis)
                               : track.axes.empty() ? nameOf(Outcome::Hit)
                                                    : Charts::tr("AND"),
                               std::nullopt, spansOf(track, axis, shown)});
    }
    if (shown.hi < numbers.size()) {
        chart.ticks = ticksOf(numbers, shown);
    }
    return chart;
}

void setCursor(LaneChart& chart, const Track& track, Interval<std::size_t> shown, std::size_t frame) {
    chart.cursor =
        frame >= shown.lo && frame <= shown.hi ? std::optional(middleOf(frame, shown)) : std::nullopt;
    auto lane = chart.lanes.begin();
    for (const std::optional<Axis> axis : lanesOf(track)) {
        (lane++)->truth = frame < track.frameCount() ? truthOf(track.at(frame), axis) : std::nullopt;
    }
}

std::optional<LaneChart> sweepChart(const Findings& findings) {
    if (!findings.passage || findings.verdict.sphere || findings.verdict.concealed) {
        return std::nullopt;
    }
    LaneChart chart{
        {},
        {{0, Charts::tr("frame before")}, {0.5, QStringLiteral("t = 0.5")}, {1, Charts::tr("this frame")}}};
    for (const Axis axis : findings.verdict.tested.list()) {
        chart.lanes.push_back(sweepLane(nameOf(axis), findings.passage->sweep.axes[axis]));
    }
    chart.lanes.push_back(sweepLane(Charts::tr("AND"), findings.passage->sweep.meeting));
    return chart;
}

} // namespace hitscope
