#include "core/rules/shapes/convex.h"
#include "ui/picture/stage/rails.h"
#include "ui/text/names.h"
#include "ui/text/numbers.h"

// The picture of the tests that start from centres: half-sizes and their distance for boxes, and for spheres
// the radii and the right triangle.

namespace hitscope {
namespace {

constexpr int measurePixels = 13;

/// On a single axis, a round collider is drawn as a box is.
bool isDrawnRound(const StageBuilder& builder, Role role) {
    return builder.notation.isRound(role) && &builder.drawing() != &boxDrawing();
}

/// Draws a line that measures something, and labels it if it is long enough to see.
void addMeasure(StageBuilder& builder, const Stroke& line, const QString& text, QPointF toward) {
    const QPointF start = builder.projection().toScreen(line.points.front());
    const QPointF end = builder.projection().toScreen(line.points.back());
    if (QLineF(start, end).length() < 4) {
        return;
    }
    builder.stage.shapes.emplace_back(line);
    builder.keepClear(start, end, 3);
    const QPointF across = perpendicular(unitOr(end - start, {1, 0}));
    if (!text.isEmpty()) {
        builder.labelRequests.push_back({Label::ofText(text, line.color, measurePixels, QFont::Bold),
                                         QPolygonF{{(start + end) / 2}},
                                         QPointF::dotProduct(across, toward) < 0 ? -across : across, 4});
        builder.labelRequests.back().measures = true;
        builder.labelRequests.back().label.hasPatch = false;
    }
}

/// "dx = 4", or in a notation of symbols the name alone.
QString namedLength(const StageBuilder& builder, const QString& name, const Decimal& length) {
    return builder.notation.either(
        name + u' ' + NumberFormat(digitsFor(builder.verdict, Digits::Rounded)).equalTo(length), name);
}

/// The radius points away from the other shape, where there is room for its label.
void addRadius(StageBuilder& builder, Role role) {
    const Projection& projection = builder.projection();
    const Vector center = centerOf(builder.box(role));
    const double radius = longestSide(builder.box(role)) / 2;
    const QPointF away =
        unitOr(projection.toScreen(center) - projection.toScreen(centerOf(builder.box(other(role)))),
               {role == Role::A ? -1.0 : 1.0, 0});
    Vector outward = projection.shifted(center, away) - center;
    for (const Axis axis : allAxes) {
        outward[axis] = builder.transform.drawn.contains(axis) ? outward[axis] : 0;
    }
    const Quotient exact = builder.verdict.radii
                               ? (*builder.verdict.radii)[role]
                               : Quotient{Decimal::paper(builder.verdict.shapes[role]->proxy.radius)};
    const QString value = namedLength(builder, u'r' + nameOf(role), exact.value);
    if (length(outward) > 0) {
        addMeasure(builder,
                   {{center, center + outward * (radius / length(outward))}, builder.theme.ink(role), 1.6},
                   builder.notation.either(exact.exact ? value : QString(value).replace(u'=', u'≈'),
                                           builder.notation.radius(role)),
                   {0, -1});
    }
}

/// Goes from A's centre to B's along one axis after another, and then straight back.
void addTriangle(StageBuilder& builder, const SphereVerdict& spheres) {
    const Projection& projection = builder.projection();
    const Vector start = centerOf(builder.box(Role::A));
    const Vector end = centerOf(builder.box(Role::B));
    const QPointF middle = projection.toScreen((start + end) * 0.5);
    const QColor color = builder.theme.text;
    const auto [dx, dy, dz] = spheres.delta.values;
    const Vector offset{{dx.toDouble(), dy.toDouble(), dz.toDouble()}};
    // Gaps that are shortened each by its own amount would give a triangle of the wrong shape.
    if (length(cross(offset, end - start)) > 0.02 * length(offset) * length(end - start)) {
        return;
    }
    Vector corner = start;
    for (const Axis axis : {Axis::X, Axis::Z, Axis::Y}) {
        if (!builder.verdict.tested.contains(axis) || spheres.delta[axis].isZero()) {
            continue;
        }
        const Vector next = withCoordinate(corner, axis, end[axis]);
        constexpr double squarePixels = 9;
        const double side = squarePixels / projection.pixelsPerUnit();
        if (std::min(length(corner - start), length(next - corner)) > 2 * side) {
            const Vector back = (start - corner) * (side / length(start - corner));
            const Vector on = (next - corner) * (side / length(next - corner));
            builder.stage.shapes.emplace_back(
                Stroke{{corner + back, corner + back + on, corner + on}, color, 1});
        }
        // The last leg stands on the diagonal of the first two.
        if (corner[Axis::X] != start[Axis::X] && corner[Axis::Z] != start[Axis::Z]) {
            builder.line(start, corner, builder.theme.muted, 1, 3);
        }
        addMeasure(builder, {{corner, next}, color, 1.3},
                   namedLength(builder, u'd' + nameOf(axis), spheres.delta[axis]),
                   projection.toScreen((corner + next) * 0.5) - middle);
        corner = next;
    }
    addMeasure(builder, {{start, end}, color, 1.3, 4}, {}, {});
}

/// Draws both half-sizes on one axis, each toward the other box, and the distance of the centres by the rail.
void addHalfSizes(StageBuilder& builder, const Rail& rail, bool isLabelled) {
    const Axis axis = rail.axis;
    const AxisEvidence& evidence = *builder.verdict.evidence<AxisEvidence>(termOf(axis));
    const PerRole<double> centers{{builder.box(Role::A)[axis].center(), builder.box(Role::B)[axis].center()}};
    const NumberFormat format(digitsFor(builder.verdict, Digits::Rounded));
    for (const Role role : bothRoles) {
        const Bounds& box = builder.box(role);
        const bool isFirst = (centers[Role::A] <= centers[Role::B]) == (role == Role::A);
        const Vector face = withCoordinate(centerOf(box), axis, box[axis][isFirst ? End::High : End::Low]);
        const QString text = builder.notation.either(format(half(abs(evidence.ends[role].length()))),
                                                     builder.notation.halfSize(axis, role));
        addMeasure(
            builder, {{centerOf(box), face}, builder.theme.ink(role), 2}, isLabelled ? text : QString(),
            builder.projection().toScreen(centerOf(box)) -
                builder.projection().toScreen(centerOf(builder.box(other(role)))) + QPointF(-0.1, -0.1));
    }
    const double offset = builder.style.shows(PicturePart::Rails) ? -13 : 0;
    const Decimal distance = abs(evidence.ends[Role::B].center() - evidence.ends[Role::A].center());
    builder.dimension(rail.at(centers[Role::A], offset), rail.at(centers[Role::B], offset),
                      namedLength(builder, "|d" + nameOf(axis) + u'|', distance),
                      builder.theme.tone[toneOf(evidence.result.hit)],
                      offset < 0 ? -rail.outward : rail.outward);
}

void addBoxMeasures(StageBuilder& builder, const std::vector<Rail>& rails, std::optional<TermId> highlight) {
    // Three axes have too many half-sizes to label at once, so one is chosen.
    const std::vector<Axis> apart = builder.verdict.falseTerms().axes().list();
    const Axis chosen =
        axisOf(highlight.value_or(TermId::Shapes)).value_or(apart.empty() ? Axis::X : apart.front());
    for (const Rail& rail : rails) {
        if (builder.verdict.evidence<AxisEvidence>(termOf(rail.axis))) {
            addHalfSizes(builder, rail, rails.size() < 3 || rail.axis == chosen);
        }
    }
}

} // namespace

bool measuresFromCenters(const StageBuilder& builder) {
    const Verdict& verdict = builder.verdict;
    return verdict.shape() == Shape::Sphere ||
           (!spheresOf(verdict) && builder.style.shows(PicturePart::Centers, comparesCenters(verdict)) &&
            (comparesCenters(verdict) ||
             !(isDrawnRound(builder, Role::A) || isDrawnRound(builder, Role::B))));
}

void addCenters(StageBuilder& builder, const std::vector<Rail>& rails, std::optional<TermId> highlight) {
    const Verdict& verdict = builder.verdict;
    const SphereVerdict* spheres = spheresOf(verdict);
    if (!builder.style.shows(PicturePart::Centers, usuallyHasCenters(verdict)) ||
        !builder.stage.placement.boxes[Role::A] || !builder.stage.placement.boxes[Role::B]) {
        return;
    }
    const bool hasHalfSizes = verdict.shape() == Shape::Box && measuresFromCenters(builder);
    if (spheres) {
        addTriangle(builder, *spheres);
    } else if (hasHalfSizes) {
        addBoxMeasures(builder, rails, highlight);
    }
    for (const Role role : bothRoles) {
        if (!hasHalfSizes && isDrawnRound(builder, role)) {
            addRadius(builder, role);
        }
        if (hasHalfSizes || isDrawnRound(builder, role)) {
            builder.dot(centerOf(builder.box(role)), builder.theme.ink(role), 8);
        }
    }
}

} // namespace hitscope
