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
    /// Where the label's middle belongs. Such labels are placed before the others, and move only if they
    /// must.
    std::optional<QPointF> place{};
    /// Whether the label is left out rather than moved from its place.
    bool isOptional = false;
    /// Whether the label gives the length of a line. It stays beside that line, even on a box, and avoids
    /// only other lines.
    bool measures = false;
};

QSizeF sizeOf(const Label& label, const Theme& theme);

/// Places the labels in turn, inside the picture and clear of each other, and clear of `obstacles` where
/// that is possible. A note goes as far from its target as it must to be clear of them, and of `lines` too. A
/// label for which no place is left is dropped. The `fixed` labels have their places already.
std::vector<Label> placeLabels(const std::vector<LabelRequest>& labelRequests,
                               const std::vector<QPolygonF>& obstacles, QSizeF picture, const Theme& theme,
                               std::vector<Label> fixed = {}, std::vector<QLineF> lines = {});

} // namespace hitscope
