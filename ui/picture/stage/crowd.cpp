#include "ui/picture/stage/outlines.h"

#include <algorithm>

namespace hitscope {
namespace {

// Two limits keep drawing quick: the number of boxes, and their total area in multiples of the picture's.
constexpr std::size_t mostBoxes = 150'000;
constexpr double mostLayers = 4;
/// A shape with an outline of its own costs far more than a box, so its corners have a limit too.
constexpr std::size_t mostShapeCorners = 150'000;
/// A crowd that covers the picture more times than this is drawn fainter, or it would hide the pair.
constexpr double clearLayers = 3;

constexpr double leastPixels = 1.5;
constexpr double speckArea = 9;
/// A longer box is clipped far outside the picture, so that its corners keep their precision as floats.
constexpr double mostPixels = 100'000;

struct Candidate {
    FaintBox box;
    double distance = 0;
    double area = 0;
    /// Null for a box, and for a shape so small that it looks like one.
    const Geometry* shape = nullptr;
};

double gapBetween(const Bounds& a, const Bounds& b) {
    double gap = 0;
    for (const Axis axis : allAxes) {
        gap = std::max(gap, -intersection(a[axis], b[axis]).length());
    }
    return gap;
}

/// Grows a box that is too small to see, and clips one that is too large to draw.
Bounds drawable(Bounds bounds, const StageBuilder& builder) {
    const double pixel = 1 / builder.projection().pixelsPerUnit();
    for (const Axis axis : allAxes) {
        Interval<double>& side = bounds[axis];
        if (!builder.transform.drawn.contains(axis)) {
            continue;
        }
        // An axis that is drawn but not tested has no real extent, so crowd members get a nominal one.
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

/// Draws a crowd member's shape, and returns how many corners that took.
std::size_t addFaintShape(StageBuilder& builder, const FaintBox& box, const PlacedShape& shape) {
    OutlinedShape outlined(builder, shape);
    fillOutlines(builder, outlined.outlines,
                 withAlpha(builder.stage.crowdColor, FaintBox::faceAlpha * box.strength));
    outlineShape(builder, outlined,
                 {withAlpha(builder.stage.crowdColor, FaintBox::edgeAlpha * box.strength), 0.8,
                  Stroke::unbroken, false});
    std::size_t corners = 0;
    for (const QPolygonF& outline : outlined.outlines) {
        corners += static_cast<std::size_t>(outline.size());
    }
    builder.stage.crowdShapes.push_back({box, std::move(outlined.outlines)});
    return corners;
}

} // namespace

std::size_t addCrowd(StageBuilder& builder) {
    if (builder.stage.backdrop && builder.stage.backdrop->crowd) {
        return 0;
    }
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
        // In 3D, a distant box can line up with the pair and look near, so boxes fade with distance.
        const double distance = gapBetween(bounds, builder.transform.room) / roomSize;
        const QRectF seen = *outline & picture;
        candidates.push_back(
            {{each.index, bounds, builder.transform.isFlat() ? 1 : std::max(0.25, 1 - distance)},
             distance,
             seen.width() * seen.height()});
        area += candidates.back().area;
        if (each.shape && builder.verdict.tested.size() > 1 &&
            std::max(outline->width(), outline->height()) > 4) {
            candidates.back().shape = each.shape.get();
        }
    }

    const double layer = picture.width() * picture.height();
    const double thinning = clearLayers / std::clamp(area / layer, clearLayers, mostLayers);
    // A tiny box takes the same time to draw whatever its area, so each box gets a small allowance.
    double budget = mostLayers * layer + speckArea * static_cast<double>(candidates.size());
    if (area > budget || candidates.size() > mostBoxes ||
        std::ranges::any_of(candidates, &Candidate::shape)) {
        std::ranges::stable_sort(candidates, {}, &Candidate::distance);
    }
    std::vector<FaintBox>& crowd = builder.stage.crowd;
    crowd.reserve(candidates.size());
    std::size_t corners = 0;
    for (Candidate& each : candidates) {
        budget -= each.area;
        if (budget < 0 || crowd.size() == mostBoxes) {
            break;
        }
        each.box.strength *= thinning;
        if (!each.shape) {
            crowd.push_back(each.box);
        } else if (corners < mostShapeCorners) {
            corners += addFaintShape(builder, each.box, onStage(*each.shape));
        }
    }
    return unfit + candidates.size() - crowd.size() - builder.stage.crowdShapes.size();
}

} // namespace hitscope
