#pragma once

#include "ui/picture/stage/stage.h"

namespace hitscope {

/// A label that wants to stand beside something.
struct LabelRequest {
    /// Its `rect` is yet to be found.
    Label label;
    /// The outline of what it names; one point will do.
    QPolygonF target;
    /// The unit vector toward the side that it prefers.
    QPointF side{0, -1};
    double distance = 6;
    /// The target is a box. Its name must not be taken for another box's, and may stand inside it.
    bool namesBox = false;
};

/// Places the labels in turn, inside the picture and clear of each other, and clear of `obstacles` where
/// that is possible. A label for which no place is left is dropped.
std::vector<Label> placeLabels(const std::vector<LabelRequest>& labelRequests,
                               const std::vector<QPolygonF>& obstacles, QSizeF picture, const Theme& theme);

} // namespace hitscope
