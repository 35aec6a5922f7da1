#include "ui/figure/shots.h"

#include "ui/picture/stage/opening_view.h"
#include "ui/picture/time_charts.h"
#include "ui/picture/wording.h"

#include <algorithm>

namespace hitscope {
namespace {

Shot shotOf(const Reel& reel, std::size_t index, const FigureOptions& options) {
    Shot shot{options.findingsOf(reel.scenes[index]), {}, {}, reel.captionOf(index), std::nullopt};
    shot.bar = barContent(shot.findings);
    shot.bar.move = (shot.bar.move + u' ' + setupSentence(shot.findings.verdict)).trimmed();
    for (const Axis axis : allAxes) {
        shot.cards[axis] = cardContent(shot.findings.verdict, axis);
    }
    if (options.layout == Layout::Timeline) {
        shot.lanes = trackChart(reel.track, reel.footage->recording->frames(), reel.shown);
        setCursor(*shot.lanes, reel.track, reel.shown, reel.footage->frame + index);
    } else if (options.layout != Layout::View && (!reel.footage || reel.scenes.size() == 1)) {
        // In a recording's animation it would be there for one frame only.
        shot.lanes = sweepChart(shot.findings);
    }
    return shot;
}

void shareRange(std::vector<Shot>& shots, Axis axis) {
    std::optional<Interval<Decimal>> range;
    for (const Shot& shot : shots) {
        if (const auto& line = shot.cards[axis].line) {
            range = hull(range.value_or(line->range), line->range);
        }
    }
    for (Shot& shot : shots) {
        if (shot.cards[axis].line) {
            shot.cards[axis].line->range = *range;
        }
    }
}

} // namespace

Shots::Shots(const Reel& reel, const FigureOptions& options) : camera(options.camera) {
    for (std::size_t index = 0; index < reel.scenes.size(); ++index) {
        all.push_back(shotOf(reel, index, options));
    }
    const auto hasPair = [](const Shot& shot) { return !shot.findings.verdict.lacksBox(); };
    const auto whole = std::ranges::find_if(all, hasPair);
    const Findings& first = (whole == all.end() ? all.front() : *whole).findings;
    tested = first.verdict.tested;
    frame = frameFor(first, camera.fit);
    // With its gap shortened B would seem to stand still. That is better only than boxes too small to see.
    constexpr double longestTrueGap = 40;
    const auto isNear = [&](const Shot& shot) {
        return std::ranges::all_of(shot.findings.verdict.axes.values, [&](const auto& axis) {
            return !axis || -axis->overlap.toDouble() < longestTrueGap * frame.unit;
        });
    };
    frame.trueDistances =
        frame.trueDistances || (all.size() > 1 && (reel.footage || std::ranges::all_of(all, isNear)));
    for (const Shot& shot : all) {
        if (shot.findings.verdict.ends[Role::A] || shot.findings.verdict.ends[Role::B]) {
            frame = grownFrame(frame, shot.findings);
        }
    }
    for (const Axis axis : allAxes) {
        shareRange(all, axis);
    }
    camera.angles = camera.angles.value_or(openingAngles(first.verdict, frame));
}

} // namespace hitscope
