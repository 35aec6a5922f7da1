#include "ui/picture/stage/stage.h"

#include <algorithm>

namespace hitscope {
namespace {

QRectF extentOf(const std::variant<Face, Stroke>& shape, const Projection& projection) {
    const auto* stroke = std::get_if<Stroke>(&shape);
    QPolygonF points = projection.polygonOf(stroke ? stroke->points : std::get<Face>(shape).corners);
    if (!stroke) {
        for (const std::vector<Vector>& part : std::get<Face>(shape).moreParts) {
            points += projection.polygonOf(part);
        }
    }
    // A line's square cap reaches furthest at its corner, and antialiasing adds a pixel.
    return points.boundingRect().marginsAdded(QMarginsF() + (stroke ? 0.75 * stroke->width : 0) + 2);
}

QRectF extentOf(const Label& label, const Projection& /*projection*/) {
    const QLineF leader = label.leader.value_or(QLineF(label.rect.center(), label.rect.center()));
    constexpr QMarginsF smoothing{4, 4, 4, 4};
    return (label.rect + smoothing) | (QRectF(leader.p1(), leader.p2()).normalized() + smoothing);
}

/// Returns the area of the items that changed. An item is unchanged if both lists have it, in the same order
/// and at the same place in the picture.
template <class Item>
QRectF changeOf(const std::vector<Item> Stage::* list, const Stage& before, const Stage& after) {
    const bool comparable = before.projection == after.projection;
    QRectF change;
    const auto addOld = [&](const Item& item) { change |= extentOf(item, before.projection); };
    auto next = (before.*list).begin();
    const auto end = (before.*list).end();
    for (const Item& item : after.*list) {
        if (const auto same = comparable ? std::find(next, end, item) : end; same == end) {
            change |= extentOf(item, after.projection);
        } else {
            std::for_each(next, same, addOld);
            next = same + 1;
        }
    }
    std::for_each(next, end, addOld);
    return change;
}

} // namespace

Stage::Stage() = default;
Stage::Stage(const Stage& other) = default;
Stage::Stage(Stage&& other) noexcept = default;
Stage& Stage::operator=(const Stage& other) = default;
Stage& Stage::operator=(Stage&& other) noexcept = default;
Stage::~Stage() = default;

QRectF Stage::shapesChangedSince(const Stage& before) const {
    const QRectF picture({}, projection.size());
    if (crowdExtent.isNull() && before.crowdExtent.isNull()) {
        return changeOf(&Stage::shapes, before, *this) & picture;
    }
    // A crowd is drawn again whole, and comparing its many outlines would take longer than drawing them.
    QRectF change;
    for (const Stage* stage : {this, &before}) {
        change |= stage->crowdExtent;
        for (const auto& shape : stage->shapes) {
            change |= extentOf(shape, stage->projection);
        }
    }
    return change & picture;
}

QRectF Stage::labelsChangedSince(const Stage& before) const {
    return changeOf(&Stage::labels, before, *this);
}

} // namespace hitscope
