#include "ui/window/view/picking.h"

#include "ui/picture/stage/shape_drawing.h"

#include <algorithm>

namespace hitscope {

namespace {

constexpr double reachPixels = 7;

/// Whether the pointer is on a shape, given the outlines of its convex pieces. Thin shapes get some margin.
bool isOnOutlines(const std::vector<QPolygonF>& outlines, QPointF position) {
    constexpr double nearPixels = 4;
    return std::ranges::any_of(
        outlines, [&](const QPolygonF& outline) { return distanceOutside(outline, position) <= nearPixels; });
}

} // namespace

bool isOnOpponent(const Stage& stage, QPointF position) {
    return std::ranges::any_of(stage.opponentGrips, [&](const QPolygonF& grip) {
        return grip.size() == 1 ? QLineF(grip.front(), position).length() <= 2 * reachPixels
                                : isOnOutlines({grip}, position);
    });
}

std::optional<std::size_t> groupAt(const Stage& stage, QPointF position) {
    const auto label =
        std::ranges::find_if(stage.labels, [&](const Label& each) { return each.rect.contains(position); });
    return label == stage.labels.end() ? std::nullopt : label->group;
}

std::optional<Handle> handleAt(const Stage& stage, QPointF position) {
    const auto distance = [&](const Handle& handle) { return distanceTo(handle.onScreen, position); };
    const auto nearest = std::ranges::min_element(stage.handles, {}, distance);
    return nearest != stage.handles.end() && distance(*nearest) <= reachPixels ? std::optional(*nearest)
                                                                               : std::nullopt;
}

std::optional<Role> boxAt(const Stage& stage, Shape shape, QPointF position) {
    const Ray ray = stage.projection.rayThrough(position);
    const PerRole<std::optional<Bounds>>& boxes = stage.placement.boxes;
    PerRole<std::optional<Interval<double>>> intervals;
    for (const Role role : bothRoles) {
        const bool isShape = stage.placement.shapes[role].has_value();
        if (boxes[role] && (!isShape || isOnOutlines(stage.outlines[role], position))) {
            intervals[role] = drawingOf(shape).pick(ray, *boxes[role],
                                                    (isShape ? 5 : 3) / stage.projection.pixelsPerUnit());
        }
    }
    const auto& [a, b] = intervals.values;
    if (!a || !b) {
        return a ? std::optional(Role::A) : b ? std::optional(Role::B) : std::nullopt;
    }
    if (hull(*a, *b) == *a && hull(*a, *b) == *b) {
        return longestSide(*boxes[Role::A]) < longestSide(*boxes[Role::B]) ? Role::A : Role::B;
    }
    if (hull(*a, *b) == *a || hull(*a, *b) == *b) {
        return a->length() < b->length() ? Role::A : Role::B;
    }
    return a->lo < b->lo ? Role::A : Role::B;
}

double coordinateUnder(const Projection& projection, const Vector& anchor, Axis axis, QPointF position) {
    const Ray ray = projection.rayThrough(position);
    const Vector offset = ray.origin - anchor;
    const double cosine = ray.direction[axis];
    return anchor[axis] +
           (offset[axis] - cosine * dot(offset, ray.direction)) / std::max(1 - cosine * cosine, 1e-3);
}

std::optional<std::size_t> crowdMemberAt(const Stage& stage, Shape shape, QPointF position) {
    const Ray ray = stage.projection.rayThrough(position);
    const FaintBox* best = nullptr;
    // Boxes are ranked by where the ray exits them, which favours an inner box. In a flat scene those all
    // tie, so the smaller box wins.
    std::pair<double, double> bestRank;
    const auto consider = [&](const FaintBox& box) {
        const auto inside = drawingOf(shape).pick(ray, box.bounds, 2 / stage.projection.pixelsPerUnit());
        if (const std::pair rank(inside ? inside->hi : 0, length(sizeOf(box.bounds)));
            inside && (!best || rank < bestRank)) {
            best = &box;
            bestRank = rank;
        }
    };
    std::ranges::for_each(stage.crowd, consider);
    std::ranges::for_each(stage.specks, consider);
    for (const FaintShape& each : stage.crowdShapes) {
        if (isOnOutlines(each.outlines, position)) {
            consider(each);
        }
    }
    std::vector<FaintBox> ofLevel;
    for (const CrowdMember* member :
         stage.backdrop ? stage.backdrop->membersAt(position) : std::vector<const CrowdMember*>()) {
        ofLevel.push_back({member->index, stage.backdrop->onStage(member->bounds)});
    }
    std::ranges::for_each(ofLevel, consider);
    const std::optional<Role> role = boxAt(stage, shape, position);
    const bool flat = best && std::ranges::count(sizeOf(best->bounds).values, 0) > 0;
    return best && (!role || (flat && bestRank.second < length(sizeOf(*stage.placement.boxes[*role]))))
               ? std::optional(best->index)
               : std::nullopt;
}

} // namespace hitscope
