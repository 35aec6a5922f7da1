#include "core/geometry/box_bounds.h"
#include "ui/picture/stage/haze.h"
#include "ui/picture/stage/outlines.h"

#include <algorithm>

namespace hitscope {
namespace {

// Two limits keep drawing quick: the number of boxes, and their total area in multiples of the picture's.
constexpr std::size_t mostBoxes = 150'000;
constexpr double mostLayers = 4;
/// The window draws every frame, and a solid box has three faces, so it stops sooner in 3D.
constexpr double mostSolidLayersInWindow = 2;
/// A shape with an outline of its own costs far more than a box, so its corners have a limit too.
constexpr std::size_t mostShapeCorners = 150'000;
/// A crowd that covers the picture more times than this is drawn fainter, or it would hide the pair.
constexpr double clearLayers = 3;

constexpr double leastPixels = 1.5;
constexpr double speckArea = 9;
/// In a huge crowd, a box whose outline is no longer than this becomes part of the haze.
constexpr double speckLength = 10;
/// A longer box is clipped far outside the picture, so that its corners keep their precision as floats.
constexpr double mostPixels = 100'000;

struct Candidate {
    FaintBox box;
    double distance = 0;
    /// The part of the picture that the box may cover.
    QRectF seen;
    /// Null for a box, and for a shape so small that it looks like one.
    const Geometry* shape = nullptr;
};

/// Grows a box that is too small to see, and clips one that is too large to draw. `pixel` is a pixel's length
/// on the stage.
Bounds drawable(Bounds bounds, const StageBuilder& builder, double pixel) {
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
    fillOutlines(builder, outlined.outlines, withAlpha(box.color, FaintBox::faceAlpha * box.strength));
    outlineShape(
        builder, outlined,
        {withAlpha(box.color, FaintBox::edgeAlpha * box.strength), 0.8, Stroke::unbroken, ShapeLines::Bare});
    std::size_t corners = 0;
    for (const QPolygonF& outline : outlined.outlines) {
        corners += static_cast<std::size_t>(outline.size());
    }
    builder.stage.crowdShapes.push_back({box, std::move(outlined.outlines)});
    return corners;
}

struct CrowdInPicture {
    std::vector<Candidate> candidates;
    /// The candidates' total area in the picture.
    double area = 0;
    /// How many members reach the viewer, and so cannot be drawn.
    std::size_t unfit = 0;
};

/// Lists the members that are to be drawn one by one, and gives the stage its haze.
CrowdInPicture crowdInPicture(StageBuilder& builder, const World* world) {
    Stage& stage = builder.stage;
    const QRectF picture({}, builder.projection().size());
    const double roomSize = longestSide(builder.transform.room);
    const double pixel = 1 / builder.projection().pixelsPerUnit();
    const QRgb ungrouped = stage.crowdColor.rgb();
    std::optional<Haze> haze;
    if (world && builder.report.crowd.size() > hugeCrowd) {
        haze.emplace(picture.size().toSize());
        stage.specks.reserve(builder.report.crowd.size());
    }
    CrowdInPicture found;
    for (const CrowdMember& each : builder.report.crowd) {
        const std::optional<CrowdLook> look = crowdLookOf(world, each.index, ungrouped);
        const Bounds bounds = drawable(builder.onStage(each.bounds), builder, pixel);
        if (!look || std::ranges::any_of(bounds.values, &Interval<double>::reversed)) {
            continue;
        }
        const std::optional<QRectF> outline = builder.projection().roughOutlineOf(bounds);
        found.unfit += outline ? 0U : 1U;
        if (outline && haze && std::max(outline->width(), outline->height()) <= speckLength) {
            haze->add(*outline, look->color);
            stage.specks.push_back({each.index, bounds, look->strength, look->color});
            continue;
        }
        if (!outline || !outline->intersects(picture)) {
            continue;
        }
        // In 3D, a distant box can line up with the pair and look near, so boxes fade with distance.
        const double distance = gapBetween(bounds, builder.transform.room) / roomSize;
        const double nearness = builder.transform.isFlat() ? 1 : std::max(0.25, 1 - distance);
        const QRectF seen = *outline & picture;
        found.candidates.push_back(
            {{each.index, bounds, nearness * look->strength, look->color}, distance, seen});
        found.area += seen.width() * seen.height();
        if (each.shape && builder.verdict.tested.size() > 1 &&
            std::max(outline->width(), outline->height()) > 4) {
            found.candidates.back().shape = each.shape.get();
        }
    }
    if (!stage.specks.empty()) {
        stage.haze = haze->image();
    }
    return found;
}

} // namespace

std::size_t addCrowd(StageBuilder& builder, const World* world) {
    if (builder.stage.backdrop && builder.stage.backdrop->crowd) {
        return 0;
    }
    builder.stage.discPlane = drawingOf(builder.verdict.setup.shape).discPlane(builder);
    const QSizeF picture = builder.projection().size();
    auto [candidates, area, unfit] = crowdInPicture(builder, world);

    const double layer = picture.width() * picture.height();
    const double thinning = clearLayers / std::clamp(area / layer, clearLayers, mostLayers);
    // A tiny box takes the same time to draw whatever its area, so each box gets a small allowance.
    const double layers = world && !builder.transform.isFlat() ? mostSolidLayersInWindow : mostLayers;
    double budget = layers * layer + speckArea * static_cast<double>(candidates.size());
    if (area > budget || candidates.size() > mostBoxes ||
        std::ranges::any_of(candidates, &Candidate::shape)) {
        std::ranges::stable_sort(candidates, {}, &Candidate::distance);
    }
    std::vector<FaintBox>& crowd = builder.stage.crowd;
    crowd.reserve(candidates.size());
    std::size_t corners = 0;
    for (Candidate& each : candidates) {
        budget -= each.seen.width() * each.seen.height();
        if (budget < 0 || crowd.size() == mostBoxes) {
            break;
        }
        each.box.strength *= thinning;
        builder.stage.crowdExtent |= each.seen + QMarginsF(3, 3, 3, 3);
        if (!each.shape) {
            crowd.push_back(each.box);
        } else if (corners < mostShapeCorners) {
            corners += addFaintShape(builder, each.box, builder.onStage(*each.shape));
        }
    }
    return unfit + candidates.size() - crowd.size() - builder.stage.crowdShapes.size();
}

} // namespace hitscope
