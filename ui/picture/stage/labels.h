#pragma once

#include "ui/picture/stage/stage.h"

namespace hitscope {

/// A request to place a label beside a target.
struct LabelRequest {
    /// placeLabels fills in the label's `rect`.
    Label label;
    /// The outline of what the label names. A single point is enough.
    QPolygonF target;
    /// The unit vector from the target toward the label's preferred side.
    QPointF side{0, -1};
    double distance = 6;
    /// Whether the target is a box. The label may then go inside it, and must not seem to name another box.
    bool namesBox = false;
};

/// Places the labels in turn, inside the picture and clear of each other, and clear of `obstacles` where
/// that is possible. A label for which no place is left is dropped. The `fixed` labels have their places
/// already.
std::vector<Label> placeLabels(const std::vector<LabelRequest>& labelRequests,
                               const std::vector<QPolygonF>& obstacles, QSizeF picture, const Theme& theme,
                               std::vector<Label> fixed = {});

} // namespace hitscope
