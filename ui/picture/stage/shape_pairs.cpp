#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/separation.h"
#include "ui/picture/stage/balls.h"
#include "ui/picture/stage/outlines.h"
#include "ui/picture/stage/shared_region.h"
#include "ui/text/picture_labels.h"

#include <algorithm>

namespace hitscope {
namespace {

const PlacedShape& placedShape(const StageBuilder& builder, Role role) {
    return *builder.stage.placement.shapes[role];
}

/// Where one of the evidence's two points is drawn. It goes with its shape, which may be drawn out of place.
Vector evidencePoint(const StageBuilder& builder, const ShapesEvidence& evidence, Role role) {
    Vector local = evidence.points[role];
    for (const Axis axis : allAxes) {
        local[axis] -=
            (builder.verdict.shapes[role]->origin[axis] - builder.verdict.shapes[Role::A]->origin[axis])
                .toDouble();
    }
    return placedShape(builder, role).proxy.center + local * (1 / builder.transform.unit);
}

/// Whether a shape fills its bounding box, which is then not worth drawing.
bool isItsOwnBounds(const PlacedShape& shape) {
    return shape.primitive == Primitive::Point ||
           (shape.proxy.radius == 0 && !shape.proxy.vertices &&
            std::ranges::all_of(shape.proxy.halfEdges, [](const Vector& edge) {
                return std::ranges::count(edge.values, 0.0) >= 2;
            }));
}

/// Marks a contact that has no area to fill: a point, a line or a sliver.
void addThinContact(StageBuilder& builder, const ShapesEvidence& evidence, std::vector<QPolygonF> outlines) {
    const QColor color = builder.contactColor();
    const bool touches = evidence.contact == Contact::Touch;
    if (outlines.empty()) {
        outlines.push_back({{builder.projection().toScreen(evidencePoint(builder, evidence, Role::A))}});
    }
    for (const QPolygonF& outline : outlines) {
        const QRectF extent = outline.boundingRect();
        if (extent.width() + extent.height() < 6) {
            builder.dot(builder.cornersAt({{extent.center()}}).front(), color, 11);
        } else {
            builder.stage.shapes.emplace_back(Stroke{builder.cornersAt(outline), color, 3.6});
        }
    }
    // Where a point or a line lies deep inside the other shape, the contact is thin but the overlap is not.
    const bool shallow =
        evidence.decidingAxis().overlap / builder.transform.unit * builder.projection().pixelsPerUnit() < 3;
    if (touches || shallow) {
        builder.textLabel(touches ? labels::touching(builder.verdict) : labels::thinOverlap(), color,
                          hullOfPieces(outlines), {0, 1});
    }
}

/// The part of a line through `middle` that is drawn. It stays in the room, and stops short of any piece of a
/// concave shape that it would run into.
Interval<double> freeStretch(const StageBuilder& builder, const Vector& middle, const Vector& along) {
    Interval<double> stretch =
        rayInterval({middle, along}, builder.transform.room).value_or(Interval<double>());
    const ShapeProxy<double> start{middle};
    const double clearance = 5 / builder.projection().pixelsPerUnit();
    for (const Role role : bothRoles) {
        const ShapeProxy<double>& proxy = placedShape(builder, role).proxy;
        for (std::size_t piece = 0; proxy.pieceCount() > 1 && piece < proxy.pieceCount(); ++piece) {
            const auto inside =
                periodOfContact({proxy, start, {{piece, 0}}, builder.transform.drawn}, along, 1e-12);
            if (inside && inside->lo > 0) {
                stretch.hi = std::min(stretch.hi, std::max(0.0, inside->lo - clearance));
            } else if (inside) {
                stretch.lo = std::max(stretch.lo, std::min(0.0, inside->hi + clearance));
            }
        }
    }
    return stretch;
}

/// Draws the line or the plane that lies between the deciding pieces.
void addSeparator(StageBuilder& builder, const ShapesEvidence& evidence) {
    const Vector& normal = evidence.decidingAxis().direction;
    const ShapeProxy<double>& a = placedShape(builder, Role::A).proxy;
    const ConvexPair<double> pair(a, placedShape(builder, Role::B).proxy, evidence.pieces,
                                  builder.transform.drawn);
    const Interval<double> gap{pair.shadow(Role::A, normal).hi + a.radius,
                               pair.shadow(Role::B, normal).lo - (pair.radius - a.radius)};
    // A gap that is not drawn to scale may have moved B across the line.
    if (gap.length() < -1e-9) {
        return;
    }
    Vector middle =
        (evidencePoint(builder, evidence, Role::A) + evidencePoint(builder, evidence, Role::B)) * 0.5;
    middle = middle + normal * (gap.center() - dot(middle - a.center, normal));
    const QColor color = builder.theme.tone[Tone::False];
    if (builder.transform.isFlat()) {
        const Vector along = cross(normal, flatNormal(builder.transform.drawn));
        const Interval<double> stretch = freeStretch(builder, middle, along);
        return builder.line(middle + along * stretch.lo, middle + along * stretch.hi, color, 1.3, 6);
    }
    const double reach = 0.2 * longestSide(builder.transform.room);
    const auto [u, v] = planeAcross(normal);
    const std::vector corners{middle + (u + v) * reach, middle + (u - v) * reach, middle - (u + v) * reach,
                              middle - (u - v) * reach, middle + (u + v) * reach};
    builder.face(corners, withAlpha(color, 0.08));
    builder.stage.shapes.emplace_back(Stroke{corners, color, 1.2, 5});
}

void drawShapePair(StageBuilder& builder) {
    const Verdict& verdict = builder.verdict;
    const auto* evidence = verdict.evidence<ShapesEvidence>(TermId::Shapes);
    std::vector<Role> placed;
    std::ranges::copy_if(bothRoles, std::back_inserter(placed),
                         [&](Role role) { return builder.stage.placement.shapes[role].has_value(); });
    PerRole<std::optional<OutlinedShape>> outlined;
    for (const Role role : placed) {
        const QColor color = builder.theme.box[role];
        outlined[role].emplace(builder, placedShape(builder, role));
        if (!isItsOwnBounds(placedShape(builder, role)) &&
            longestSide(builder.box(role)) * builder.projection().pixelsPerUnit() > 8) {
            builder.drawPart(PicturePart::BoundingBoxes, [&] {
                builder.outlineBox(builder.box(role),
                                   withAlpha(color, builder.transform.isFlat() ? 0.6 : 0.35), 1, 4);
            });
        }
        if (!builder.isInvalid(role)) {
            fillShape(builder, *outlined[role], withAlpha(color, 0.2));
        }
        builder.stage.outlines[role] = outlined[role]->outlines;
    }
    const bool meet = evidence && evidence->contact != Contact::Gap;
    const auto shared =
        meet ? sharedOutlines(builder, evidence->decidingAxis().direction) : std::vector<QPolygonF>();
    const bool hasArea =
        meet && evidence->contact == Contact::Overlap &&
        std::ranges::any_of(shared, [](const QPolygonF& each) { return breadthOf(each) > 2; });
    if (meet) {
        builder.contact = shared.empty()
                              ? builder.projection().toScreen(evidencePoint(builder, *evidence, Role::A))
                              : middleOf(std::ranges::max(shared, {}, breadthOf));
    }
    builder.drawPart(PicturePart::Overlap, [&] {
        if (meet && verdict.overlaps()) {
            fillOutlines(builder, shared, builder.overlapFill());
        }
        if (hasArea && !builder.transform.isFlat()) {
            builder.stage.shapes.emplace_back(
                Stroke{builder.cornersAt(shared.front()), builder.contactColor(), 2.4});
        }
    });
    if (evidence && evidence->contact == Contact::Gap) {
        builder.drawPart(PicturePart::Gap, [&] { addSeparator(builder, *evidence); });
    }
    for (const Role role : placed) {
        outlineShape(builder, *outlined[role],
                     {builder.theme.box[role], 2, builder.isInvalid(role) ? 6.0 : 0.0});
    }
    if (meet && !hasArea) {
        builder.drawPart(PicturePart::Overlap, [&] { addThinContact(builder, *evidence, shared); });
    } else if (evidence && !meet) {
        builder.gapDimension(evidencePoint(builder, *evidence, Role::A),
                             evidencePoint(builder, *evidence, Role::B), Decimal::paper(verdict.distance()));
    }
}

bool areBothConvex(const Verdict& verdict) {
    return verdict.shapes[Role::A]->proxy.pieceCount() * verdict.shapes[Role::B]->proxy.pieceCount() == 1;
}

/// The shift of B along the line of the gap, which keeps every direction in the picture true. Returns nothing
/// if the rails would then no longer show what x, y and z say, or if a shape is concave.
std::optional<PerAxis<Decimal>> straightShift(const Verdict& verdict, const ShapesEvidence& evidence,
                                              double distance) {
    // Further out, a double cannot place B to within a pixel.
    const bool isPrecise = -distance < 1e9 * (verdict.distance() + distance);
    PerAxis<Decimal> shift;
    for (const Axis axis : verdict.tested.list()) {
        shift[axis] = Decimal::paper(evidence.decidingAxis().direction[axis] * distance);
        const Interval<Decimal> a = verdict.endsOn(axis, Role::A).sorted();
        const Interval<Decimal> b = verdict.endsOn(axis, Role::B).sorted();
        if (intersection(a, b).length().sign() !=
            intersection(a, {b.lo + shift[axis], b.hi + shift[axis]}).length().sign()) {
            return std::nullopt;
        }
    }
    return isPrecise && areBothConvex(verdict) ? std::optional(shift) : std::nullopt;
}

/// Draws pairs in which either is no plain box. Their bounding boxes are placed as plain boxes are.
class PairOfShapesDrawing final : public ShapeDrawing {
public:
    Interval<Decimal> extentOn(const Verdict& verdict, Role role, Axis axis) const override {
        return boxDrawing().extentOn(verdict, role, axis);
    }

    double thickness(const Verdict& verdict, Role role, double unit) const override {
        return boxDrawing().thickness(verdict, role, unit);
    }

    PerAxis<Decimal> shiftOfB(const Verdict& verdict,
                              const std::function<double(double)>& drawnGap) const override {
        const auto* evidence = verdict.evidence<ShapesEvidence>(TermId::Shapes);
        const double gap = evidence ? verdict.distance() : 0;
        // A gap that could pass for a touch is widened. Far shapes are brought closer as their boxes are.
        const double widening = drawnGap(gap) - gap;
        if (const auto straight =
                gap > 0 && widening < 0 ? straightShift(verdict, *evidence, widening) : std::nullopt) {
            return *straight;
        }
        if (gap == 0 || widening <= 0) {
            return boxDrawing().shiftOfB(verdict,
                                         [&](double each) { return std::min(each, drawnGap(each)); });
        }
        PerAxis<Decimal> shift;
        for (const Axis axis : verdict.tested.list()) {
            const Decimal step = Decimal::paper(evidence->decidingAxis().direction[axis] * widening);
            const Interval<Decimal> a = extentOn(verdict, Role::A, axis);
            const Interval<Decimal> b = extentOn(verdict, Role::B, axis);
            // The rails must go on showing what x, y and z say, so B stays put on an axis where it would
            // leave A.
            if (intersection(a, b).reversed() || (b.lo + step < a.hi && a.lo < b.hi + step)) {
                shift[axis] = step;
            }
        }
        // Moving B out of one wall of a notch would move it into another.
        return areBothConvex(verdict) ? shift : PerAxis<Decimal>();
    }

    Interval<double> spanOf(const Interval<double>& a, const Interval<double>& b) const override {
        return boxDrawing().spanOf(a, b);
    }

    QPolygonF outline(const Projection& projection, const Placement& placement, Role role) const override {
        return hullOfPieces(pieceOutlines(projection, placement.drawn, *placement.shapes[role]));
    }

    double clearance(const Projection& projection, const Placement& placement) const override {
        PerRole<ShapeProxy<double>> seen;
        for (const Role role : bothRoles) {
            std::vector<Vector> corners;
            ConvexPiece ring;
            for (const QPointF point : outline(projection, placement, role)) {
                ring.push_back(static_cast<std::uint32_t>(corners.size()));
                corners.push_back({{point.x(), point.y(), 0}});
            }
            seen[role] = {.vertices = Shared(std::move(corners)),
                          .pieces = Shared(std::vector<ConvexPiece>{ring})};
        }
        return separationOf({seen[Role::A], seen[Role::B], {}, AxisSet::xy()}).gap;
    }

    std::optional<Interval<double>> pick(const Ray& ray, const Bounds& bounds, double slack) const override {
        return boxDrawing().pick(ray, bounds, slack);
    }

    void drawPair(StageBuilder& builder) const override { drawShapePair(builder); }

    void drawEarlierPlace(StageBuilder& builder, const Placement& earlier, Role role) const override {
        outlineShape(builder, {builder, *earlier.shapes[role]},
                     {builder.theme.box[role], 1.4, 4, ShapeLines::Bare});
    }

    void drawShadow(StageBuilder& builder, Role role, Axis normal, double level,
                    const QColor& color) const override {
        AxisSet floor = AxisSet::xyz();
        floor.erase(normal);
        PlacedShape shadow = placedShape(builder, role);
        shadow.proxy = projected(shadow.proxy, floor);
        shadow.proxy.center[normal] = level;
        fillOutlines(builder, pieceOutlines(builder.projection(), floor, shadow), color);
    }

    QString notToScaleNote(AxisSet /*axes*/) const override { return labels::gapNotToScale({}); }
};

} // namespace

const ShapeDrawing& pairOfShapesDrawing() {
    static const PairOfShapesDrawing drawing;
    return drawing;
}

} // namespace hitscope
