#pragma once

#include "ui/picture/stage/builder.h"

namespace hitscope {

// These functions draw one shape of any kind, from its proxy in stage coordinates.

/// The outline in the picture of each convex piece. One may be only two points, or one.
std::vector<QPolygonF> pieceOutlines(const Projection& projection, AxisSet drawn, const PlacedShape& shape);

/// Fills convex outlines as one area.
void fillOutlines(StageBuilder& builder, const std::vector<QPolygonF>& outlines, const QColor& color);

/// A shape with its pieceOutlines, which are costly enough to be found only once.
struct OutlinedShape {
    OutlinedShape(const StageBuilder& builder, const PlacedShape& placed)
        : shape(placed), outlines(pieceOutlines(builder.projection(), builder.transform.drawn, placed)) {}

    const PlacedShape& shape;
    std::vector<QPolygonF> outlines;
};

/// Fills a shape. The faces of a solid box get unequal shades, as those of a plain box do.
void fillShape(StageBuilder& builder, const OutlinedShape& outlined, const QColor& color);

enum class ShapeLines {
    WithForm, ///< adds the thin lines that show a solid's form: hidden edges, rings and the core
    Bare,
};

struct ShapePen {
    QColor color;
    double width = 2;
    double dash = 0;
    ShapeLines lines = ShapeLines::WithForm;
};

/// A shape too small to see becomes a dot.
void outlineShape(StageBuilder& builder, const OutlinedShape& outlined, const ShapePen& pen);

} // namespace hitscope
