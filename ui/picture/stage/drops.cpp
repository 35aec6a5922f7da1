#include "core/rules/shapes/convex.h"
#include "ui/picture/stage/rails.h"

// The lines that carry a box's ends, or its centre, to a rail.

namespace hitscope {
namespace {

/// The shape's furthest point in a direction.
Vector furthestPoint(const ShapeProxy<double>& proxy, const Vector& direction) {
    std::vector<Vector> points;
    points.reserve(proxy.pieceCount());
    for (std::size_t piece = 0; piece < proxy.pieceCount(); ++piece) {
        points.push_back(proxy.center + ConvexCore<double>::of(proxy, piece).support(direction) +
                         direction * proxy.radius);
    }
    return points.empty()
               ? proxy.center
               : std::ranges::max(points, {}, [&](const Vector& point) { return dot(point, direction); });
}

/// The point of the box from which its landmark is carried to the rail.
Vector startOfDrop(const StageBuilder& builder, const Rail& rail, const Landmark& landmark) {
    const Bounds& box = builder.box(landmark.box);
    if (landmark.place == Landmark::Place::Center) {
        return centerOf(box);
    }
    const double place = builder.placeOf(rail.axis, landmark);
    if (const auto& shape = builder.stage.placement.shapes[landmark.box];
        shape && !builder.style.shows(PicturePart::BoundingBoxes)) {
        const Vector outward = unitVector(rail.axis) * (place > box[rail.axis].center() ? 1 : -1);
        return furthestPoint(shape->proxy, outward);
    }
    Vector corner;
    for (const Axis axis : allAxes) {
        corner[axis] = axis == rail.axis ? place : std::clamp(rail.base[axis], box[axis].lo, box[axis].hi);
    }
    return corner;
}

} // namespace

std::vector<Landmark> landmarksOnRails(const StageBuilder& builder) {
    std::vector<Landmark> landmarks;
    for (const Role role : bothRoles) {
        if (builder.stage.placement.boxes[role] && measuresFromCenters(builder)) {
            landmarks.push_back({role, Landmark::Place::Center});
        } else if (builder.stage.placement.boxes[role]) {
            landmarks.insert(landmarks.end(), {{role, Landmark::Place::Start}, {role, Landmark::Place::End}});
        }
    }
    return landmarks;
}

void addDrop(StageBuilder& builder, const Rail& rail, const Landmark& landmark, const Stroke& look) {
    const double place = builder.placeOf(rail.axis, landmark);
    Stroke drop = look;
    drop.points = {startOfDrop(builder, rail, landmark)};
    // In 3D the line falls to the floor and then follows the grid, which shows where the box is in depth.
    if (!builder.transform.isFlat() && rail.axis != Axis::Y) {
        drop.points.push_back(withCoordinate(drop.points.front(), Axis::Y, rail.base[Axis::Y]));
    }
    drop.points.push_back(rail.at(place, 0));
    const bool reachesLabel = builder.notation.showsSymbols() && builder.style.shows(PicturePart::Ticks);
    if (reachesLabel || builder.style.shows(PicturePart::Rails)) {
        drop.points.push_back(
            rail.at(place, reachesLabel ? Rail::breadth + 2 : Rail::laneOffset[landmark.box]));
    }
    const Projection& projection = builder.projection();
    const auto repeats = std::ranges::unique(drop.points, [&](const Vector& one, const Vector& next) {
        return (projection.toScreen(one) - projection.toScreen(next)).manhattanLength() < 0.5;
    });
    drop.points.erase(repeats.begin(), repeats.end());
    if (drop.points.size() > 1) {
        builder.stage.shapes.emplace_back(std::move(drop));
    }
}

void addDrops(StageBuilder& builder, const Rail& rail) {
    const double strength = builder.notation.showsSymbols() ? 0.9 : builder.transform.isFlat() ? 0.7 : 0.5;
    for (const Landmark& landmark : landmarksOnRails(builder)) {
        const bool repeatsStart =
            landmark.place == Landmark::Place::End && builder.box(landmark.box)[rail.axis].length() == 0;
        if (!repeatsStart) {
            addDrop(builder, rail, landmark,
                    {{}, withAlpha(builder.theme.box[landmark.box], strength), 1.1, 2.5});
        }
    }
}

} // namespace hitscope
