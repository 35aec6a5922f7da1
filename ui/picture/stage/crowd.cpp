#include "ui/picture/stage/builder.h"

#include <algorithm>

namespace hitscope {
namespace {

// What keeps a frame quick to draw: so many boxes, and so many times the picture's area.
constexpr std::size_t mostBoxes = 150'000;
constexpr double mostLayers = 4;
/// More layers than this are drawn fainter, or they would hide the pair.
constexpr double clearLayers = 3;

constexpr double leastPixels = 1.5;
constexpr double speckArea = 9;
/// Anything longer is cut far outside the picture, so that its corners stay exact as floats.
constexpr double mostPixels = 100'000;

struct Candidate {
    FaintBox box;
    double distance = 0;
    double area = 0;
};

double gapBetween(const Bounds& a, const Bounds& b) {
    double gap = 0;
    for (const Axis axis : allAxes) {
        gap = std::max(gap, -intersection(a[axis], b[axis]).length());
    }
    return gap;
}

/// Large enough to see, and small enough to draw.
Bounds drawable(Bounds bounds, const StageBuilder& builder) {
    const double pixel = 1 / builder.projection().pixelsPerUnit();
    for (const Axis axis : allAxes) {
        Interval<double>& side = bounds[axis];
        if (!builder.transform.drawn.contains(axis)) {
            continue;
        }
        // The companion of a single tested axis means nothing, so the crowd gets some body there too.
        const double least = builder.verdict.tested.contains(axis) ? leastPixels * pixel
                             : builder.stage.discPlane             ? longestSide(bounds)
                                                                   : 0.16;
        side = side.length() < least ? endsOf(Form::CenterSize, side.center(), least) : side;
        const Interval<double>& room = builder.transform.room[axis];
        if (side.length() > mostPixels * pixel && !builder.stage.discPlane) {
            side = intersection(side, {room.lo - mostPixels * pixel, room.hi + mostPixels * pixel});
        }
    }
    return bounds;
}

} // namespace

std::size_t addCrowd(StageBuilder& builder) {
    builder.stage.discPlane = drawingOf(builder.verdict.setup.shape).discPlane(builder);
    const CrowdPlacer onStage(builder.transform, builder.verdict.tested);
    const QRectF picture({}, builder.projection().size());
    const double roomSize = longestSide(builder.transform.room);
    std::vector<Candidate> candidates;
    std::size_t unfit = 0;
    double area = 0;
    for (const CrowdMember& each : builder.report.crowd) {
        const Bounds bounds = drawable(onStage(each.bounds), builder);
        if (std::ranges::any_of(bounds.values, &Interval<double>::reversed)) {
            continue;
        }
        const std::optional<QRectF> outline = builder.projection().roughOutlineOf(bounds);
        unfit += outline ? 0U : 1U;
        if (!outline || !outline->intersects(picture)) {
            continue;
        }
        // In depth, far boxes cross the line of sight, and would look as if they were near.
        const double distance = gapBetween(bounds, builder.transform.room) / roomSize;
        const QRectF seen = *outline & picture;
        candidates.push_back(
            {{each.index, bounds, builder.transform.isFlat() ? 1 : std::max(0.25, 1 - distance)},
             distance,
             seen.width() * seen.height()});
        area += candidates.back().area;
    }

    const double layer = picture.width() * picture.height();
    const double thinning = clearLayers / std::clamp(area / layer, clearLayers, mostLayers);
    // A speck costs the same whatever its area.
    double budget = mostLayers * layer + speckArea * static_cast<double>(candidates.size());
    if (area > budget || candidates.size() > mostBoxes) {
        std::ranges::stable_sort(candidates, {}, &Candidate::distance);
    }
    std::vector<FaintBox>& crowd = builder.stage.crowd;
    crowd.reserve(candidates.size());
    for (const Candidate& each : candidates) {
        budget -= each.area;
        if (budget < 0 || crowd.size() == mostBoxes) {
            break;
        }
        crowd.emplace_back(each.box).strength *= thinning;
    }
    builder.stage.crowdColor = builder.theme.muted;
    return unfit + candidates.size() - crowd.size();
}

} // namespace hitscope
