#include "ui/picture/time_charts.h"

#include "ui/text/names.h"
#include "ui/text/picture_labels.h"
#include "ui/text/remarks.h"

#include <algorithm>
#include <ranges>

namespace hitscope {
namespace {

using Fill = LaneChart::Fill;

/// The chart time, from 0 to 1, at which a frame begins.
double timeOf(std::size_t frame, Interval<std::size_t> shown) {
    return static_cast<double>(frame - shown.lo) / static_cast<double>(shown.length() + 1);
}

double middleOf(std::size_t frame, Interval<std::size_t> shown) {
    return (timeOf(frame, shown) + timeOf(frame + 1, shown)) / 2;
}

/// Identifies a term's lane. With no term, it identifies the AND lane.
using LaneId = std::optional<TermId>;

std::optional<bool> truthOf(const Track& track, std::size_t stretch, LaneId lane) {
    const Outcome outcome = track.stretches[stretch].state.outcome.value_or(Outcome::Invalid);
    if (outcome == Outcome::Invalid) {
        return std::nullopt;
    }
    return lane ? track.holds(*lane, stretch) : outcome == Outcome::Hit;
}

std::vector<LaneId> lanesOf(const Track& track) {
    std::vector<LaneId> lanes;
    for (const TermId id : track.terms.list()) {
        // Like their cards, these two lanes appear only if their term is false in some frame.
        const bool usuallyHolds = id == TermId::Bodies || id == TermId::Monitoring;
        const auto failsIn = [&](std::size_t stretch) { return truthOf(track, stretch, id) == false; };
        if (!usuallyHolds ||
            std::ranges::any_of(std::views::iota(std::size_t{0}, track.stretches.size()), failsIn)) {
            lanes.emplace_back(id);
        }
    }
    lanes.emplace_back();
    return lanes;
}

/// Gathers a lane's spans. Those of one fill must come in the order of their starts.
class SpanList {
public:
    /// Spans closer than any screen could show become one, so a long recording draws as fast as a short one.
    void add(Fill fill, Interval<double> time) {
        std::vector<LaneChart::Span>& spans = m_byFill[fill];
        if (spans.empty() || time.lo > spans.back().time.hi + 1.0 / 2000) {
            spans.push_back({time, fill});
        } else if (time.length() > 0) {
            spans.back().time.hi = std::max(spans.back().time.hi, time.hi);
        }
    }

    /// The spans, with those of later fills after, and so over, those of earlier ones.
    std::vector<LaneChart::Span> all() const {
        std::vector<LaneChart::Span> spans;
        for (const auto& some : m_byFill.values) {
            spans.insert(spans.end(), some.begin(), some.end());
        }
        return spans;
    }

private:
    EnumArray<Fill, std::vector<LaneChart::Span>, 7> m_byFill;
};

std::vector<LaneChart::Span> spansOf(const Track& track, LaneId lane, Interval<std::size_t> shown) {
    SpanList spans;
    for (std::size_t stretch = 0; stretch < track.stretches.size(); ++stretch) {
        const auto& [frames, state] = track.stretches[stretch];
        const Interval<std::size_t> part = intersection(frames, shown);
        if (part.reversed() || !state.outcome) {
            continue;
        }
        const std::optional<bool> truth = truthOf(track, stretch, lane);
        spans.add(!truth   ? Fill::Invalid
                  : *truth ? Fill::True
                           : Fill::False,
                  {timeOf(part.lo, shown), timeOf(part.hi + 1, shown)});
        for (std::size_t frame = part.lo; !lane && state.tunnel && frame <= part.hi; ++frame) {
            spans.add(Fill::Tunnel, {timeOf(frame, shown), timeOf(frame, shown)});
        }
    }
    return spans.all();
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
    for (const LaneId lane : lanesOf(track)) {
        const QString name = lane                 ? nameOf(*lane)
                             : track.axes.empty() ? nameOf(Outcome::Hit)
                                                  : labels::conjunction();
        chart.lanes.push_back({name, std::nullopt, spansOf(track, lane, shown)});
    }
    if (track.filtered) {
        chart.lanes.back().note = labels::notScanned();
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
    for (const LaneId id : lanesOf(track)) {
        (lane++)->truth =
            frame < track.frameCount() ? truthOf(track, track.stretchAt(frame), id) : std::nullopt;
    }
}

void addGameLanes(LaneChart& chart, const Recording& recording, const GameLog& log,
                  const std::vector<Disagreement>& disagreements, const PairId& pair,
                  Interval<std::size_t> shown) {
    const auto isShown = [&](std::size_t frame) { return shown.lo <= frame && frame <= shown.hi; };
    SpanList said;
    const auto reports = log.reports.find(pair);
    for (const GameLog::Report& report :
         reports == log.reports.end() ? std::span<const GameLog::Report>() : reports->second) {
        if (isShown(report.frame)) {
            said.add(Fill::True, {timeOf(report.frame, shown), timeOf(report.frame + 1, shown)});
        }
    }
    SpanList disputed;
    for (const Disagreement& each : disagreements) {
        const auto& [rows, frames] = each.encounter;
        if (const Interval<std::size_t> part = intersection({frames.lo, frames.hi}, shown);
            !part.reversed()) {
            disputed.add(pairIdOf(recording, rows) == pair ? Fill::Disagreement : Fill::OthersDisagreement,
                         {middleOf(part.lo, shown), middleOf(part.hi, shown)});
        }
    }
    SpanList noted;
    for (const std::uint32_t row : log.notes) {
        if (const std::size_t frame = recording.positionOf(recording.rows[row].frame); isShown(frame)) {
            noted.add(Fill::Note, {middleOf(frame, shown), middleOf(frame, shown)});
        }
    }
    const auto addLane = [&](const QString& name, const SpanList& spans) {
        chart.lanes.push_back({name, std::nullopt, spans.all()});
        ++chart.gameLanes;
    };
    if (hasGameVerdicts(recording)) {
        addLane(labels::gameLane(), said);
        addLane(labels::disagreementLane(), disputed);
    }
    if (!log.notes.empty()) {
        addLane(labels::noteLane(), noted);
    }
}

std::optional<LaneChart> sweepChart(const PairReport& report) {
    if (!report.passage || report.passage->periods().empty()) {
        return std::nullopt;
    }
    LaneChart chart{{},
                    {{0, labels::frameBefore()}, {0.5, QStringLiteral("t = 0.5")}, {1, labels::thisFrame()}}};
    for (const auto& [id, period] : report.passage->periods()) {
        chart.lanes.push_back(sweepLane(nameOf(id), period));
    }
    chart.lanes.push_back(sweepLane(labels::conjunction(), report.passage->sweep.meeting));
    return chart;
}

} // namespace hitscope
