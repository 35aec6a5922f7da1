#pragma once

#include "ui/picture/stage/labels.h"
#include "ui/picture/stage/shape_drawing.h"

namespace hitscope {

/// A stage in the making, with the tools that its parts share. Only buildStage and its parts use it.
struct StageBuilder {
    const PairReport& report;
    const Verdict& verdict;
    const StageTransform& transform;
    const Theme& theme;
    Stage stage;
    std::vector<LabelRequest> labelRequests{};
    /// What labels should keep off.
    std::vector<QPolygonF> obstacles{};

    const Projection& projection() const { return stage.projection; }
    const ShapeDrawing& drawing() const { return drawingOf(verdict.shape()); }
    /// Only for a box that is placed.
    const Bounds& box(Role role) const { return *stage.placement.boxes[role]; }
    /// Where to draw an axis's overlap or gap, or the stretch between two spheres' centres.
    Interval<double> spanOn(Axis axis) const {
        return drawing().spanOf(box(Role::A)[axis], box(Role::B)[axis]);
    }

    /// The outline in the picture of a box, or of the sphere in it.
    QPolygonF outlineOf(const Bounds& bounds) const { return drawing().outline(projection(), bounds); }

    void face(std::vector<Vector> corners, const QColor& color) {
        stage.shapes.emplace_back(Face{std::move(corners), color});
    }
    void line(const Vector& from, const Vector& to, const QColor& color, double width, double dash = 0) {
        stage.shapes.emplace_back(Stroke{{from, to}, color, width, dash});
    }
    void dot(const Vector& at, const QColor& color, double width) { line(at, at, color, width); }
    void arrowHead(const Vector& tip, QPointF direction, double pixels, const QColor& color);
    /// The faces that the viewer sees. A box with no thickness has one, or none.
    void fillBox(const Bounds& bounds, const QColor& color);
    /// Hidden edges are thin and dashed. A box too small to see becomes a dot.
    void outlineBox(const Bounds& bounds, const QColor& color, double width, double dash = 0);
    /// A line with end ticks and its length in words.
    void dimension(const Vector& from, const Vector& to, const QString& text);
    /// The points of the stage that are drawn at an outline's corners, with the first again at the end.
    std::vector<Vector> cornersAt(const QPolygonF& outline) const;
    void textLabel(const QString& text, const QColor& color, const QPolygonF& target, QPointF side);
    void keepClear(QPointF from, QPointF to, double width);
};

QPointF unitOr(QPointF vector, QPointF fallback);
inline QPointF perpendicular(QPointF vector) {
    return {-vector.y(), vector.x()};
}

// The parts of a stage, in the order in which they are drawn.
/// Returns how many boxes in the picture had to be left out.
std::size_t addCrowd(StageBuilder& builder);
void addFloor(StageBuilder& builder);
void addHighlight(StageBuilder& builder, TermId id);
void addPaths(StageBuilder& builder);

void addRails(StageBuilder& builder);
void addDepthAxis(StageBuilder& builder);
void addHandles(StageBuilder& builder, Role role);

} // namespace hitscope
