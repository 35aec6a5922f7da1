#include "core/rules/shapes/convex.h"
#include "ui/picture/stage/balls.h"
#include "ui/text/picture_labels.h"

#include <algorithm>
#include <numbers>

namespace hitscope {

namespace {

/// Returns nothing while the answer is hidden.
std::optional<Contact> contactOf(const Verdict& verdict) {
    const auto* distance = verdict.evidence<DistanceEvidence>(TermId::Shapes);
    return distance ? std::optional(distance->contact) : std::nullopt;
}

Ball ballOf(const StageBuilder& builder, Role role) {
    return {centerOf(builder.box(role)), longestSide(builder.box(role)) / 2};
}

std::vector<Vector> rimOf(const StageBuilder& builder, const Ball& ball) {
    return silhouette(builder.projection(), builder.transform.drawn, ball);
}

/// Draws the spheres' intersection. It is convex, so its outline is the hull of the rims that bound it.
void addLens(StageBuilder& builder, const Ball& a, const Ball& b) {
    std::vector<Vector> rim;
    std::ranges::copy_if(rimOf(builder, a), std::back_inserter(rim),
                         [&](const Vector& point) { return b.holds(point); });
    std::ranges::copy_if(rimOf(builder, b), std::back_inserter(rim),
                         [&](const Vector& point) { return a.holds(point); });
    if (const double distance = length(b.center - a.center); distance > std::abs(a.radius - b.radius)) {
        const Vector along = (b.center - a.center) * (1 / distance);
        const double offset =
            (distance * distance + a.radius * a.radius - b.radius * b.radius) / (2 * distance);
        const double radius = std::sqrt(std::max(0.0, a.radius * a.radius - offset * offset));
        const Vector middle = a.center + along * offset;
        if (builder.transform.isFlat()) {
            const Vector aside = cross(along, flatNormal(builder.transform.drawn)) * radius;
            rim.insert(rim.end(), {middle + aside, middle - aside});
        } else {
            std::ranges::copy(circleIn(planeAcross(along), middle, radius), std::back_inserter(rim));
        }
    }
    const QPolygonF onScreen = builder.projection().polygonOf(rim);
    std::vector<Vector> outline;
    for (const QPointF corner : convexHull(onScreen)) {
        outline.push_back(rim[static_cast<std::size_t>(onScreen.indexOf(corner))]);
    }
    if (outline.empty()) {
        return;
    }
    const QColor color = builder.contactColor();
    builder.face(outline, withAlpha(color, 0.5));
    outline.push_back(outline.front());
    builder.stage.shapes.emplace_back(Stroke{outline, color, 2.4});
}

void drawSpheres(StageBuilder& builder) {
    const Theme& theme = builder.theme;
    const std::optional<Contact> contact = contactOf(builder.verdict);
    const Ball a = ballOf(builder, Role::A);
    const Ball b = ballOf(builder, Role::B);
    for (const Role role : bothRoles) {
        builder.face(rimOf(builder, ballOf(builder, role)), withAlpha(theme.box[role], 0.2));
    }
    if (contact == Contact::Overlap) {
        builder.drawPart(PicturePart::Overlap, [&] { addLens(builder, a, b); });
    }
    for (const Role role : bothRoles) {
        const Ball ball = ballOf(builder, role);
        if (!builder.transform.isFlat()) {
            addRing(builder, ball, unitVector(Axis::Y), theme.box[role]);
        }
        builder.stage.shapes.emplace_back(Stroke{rimOf(builder, ball), theme.box[role], 2});
    }
    const double distance = length(b.center - a.center);
    const Vector along = distance > 0 ? (b.center - a.center) * (1 / distance) : Vector();
    const Vector surface = a.center + along * a.radius;
    const Interval<double> shared =
        intersection(endsOf(Form::CenterHalf, 0.0, a.radius), endsOf(Form::CenterHalf, distance, b.radius));
    builder.contact = builder.projection().toScreen(a.center + along * shared.center());
    if (contact == Contact::Gap) {
        builder.gapDimension(surface, b.center - along * b.radius, std::nullopt);
    } else if (contact == Contact::Touch) {
        builder.drawPart(PicturePart::Overlap, [&] {
            const QColor color = builder.contactColor();
            builder.dot(surface, color, 12);
            builder.textLabel(labels::contact(builder.verdict, 0), color,
                              QPolygonF{{builder.projection().toScreen(surface)}}, {0, 1});
        });
    }
}

class SphereDrawing final : public ShapeDrawing {
public:
    Interval<Decimal> extentOn(const Verdict& verdict, Role role, Axis axis) const override {
        return endsOf(Form::CenterHalf, verdict.endsOn(axis, role).center(), (*verdict.radii)[role].value);
    }

    double thickness(const Verdict& verdict, Role role, double unit) const override {
        return 2 * (*verdict.radii)[role].value.toDouble() / unit;
    }

    PerAxis<Decimal> shiftOfB(const Verdict& verdict,
                              const std::function<double(double)>& drawnGap) const override {
        PerAxis<Decimal> exact;
        Vector delta;
        for (const Axis axis : verdict.tested.list()) {
            exact[axis] = verdict.endsOn(axis, Role::B).center() - verdict.endsOn(axis, Role::A).center();
            delta[axis] = exact[axis].toDouble();
        }
        const double touching =
            (*verdict.radii)[Role::A].value.toDouble() + (*verdict.radii)[Role::B].value.toDouble();
        const double gap = length(delta) - touching;
        const double drawn = drawnGap(gap);
        // A hidden answer has no exact contact, so only a gap too large to be a rounding error counts.
        const bool apart = verdict.isJudged() ? contactOf(verdict) == Contact::Gap : gap > touching;
        PerAxis<Decimal> shift;
        if (apart && drawn != gap && length(delta) > 0) {
            for (const Axis axis : allAxes) {
                shift[axis] = Decimal::paper(delta[axis] / length(delta) * (touching + drawn)) - exact[axis];
            }
        }
        return shift;
    }

    Interval<double> spanOf(const Interval<double>& a, const Interval<double>& b) const override {
        return Interval<double>{a.center(), b.center()}.sorted();
    }

    QPolygonF outline(const Projection& projection, const Placement& placement, Role role) const override {
        const Bounds& bounds = *placement.boxes[role];
        constexpr int corners = 32;
        const double radius = longestSide(bounds) / 2 * projection.pixelsPerUnit();
        QPolygonF points;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            points << projection.toScreen(centerOf(bounds)) +
                          QPointF(std::cos(angle), std::sin(angle)) * radius;
        }
        return convexHull(points);
    }

    double clearance(const Projection& projection, const Placement& placement) const override {
        const Bounds& a = *placement.boxes[Role::A];
        const Bounds& b = *placement.boxes[Role::B];
        const QPointF apart = projection.toScreen(centerOf(b)) - projection.toScreen(centerOf(a));
        return std::hypot(apart.x(), apart.y()) -
               (longestSide(a) + longestSide(b)) / 2 * projection.pixelsPerUnit();
    }

    std::optional<Interval<double>> pick(const Ray& ray, const Bounds& bounds, double slack) const override {
        const Vector toCenter = centerOf(bounds) - ray.origin;
        const double nearest = dot(toCenter, ray.direction);
        const double inside =
            std::pow(longestSide(bounds) / 2 + slack, 2) - dot(toCenter, toCenter) + nearest * nearest;
        return inside < 0 ? std::nullopt
                          : std::optional(endsOf(Form::CenterHalf, nearest, std::sqrt(inside)));
    }

    void drawPair(StageBuilder& builder) const override { drawSpheres(builder); }

    void drawEarlierPlace(StageBuilder& builder, const Placement& earlier, Role role) const override {
        builder.stage.shapes.emplace_back(
            Stroke{builder.cornersAt(outline(builder.projection(), earlier, role)), builder.theme.box[role],
                   1.4, 4});
    }

    /// Circles lie in the plane of the scene, and a sphere's outline faces the viewer.
    std::optional<std::array<Vector, 2>> discPlane(const StageBuilder& builder) const override {
        const std::vector<Axis> drawn = builder.transform.drawn.list();
        return builder.transform.isFlat() ? std::array{unitVector(drawn[0]), unitVector(drawn[1])}
                                          : builder.projection().picturePlane();
    }

    QString notToScaleNote(AxisSet /*axes*/) const override { return labels::gapNotToScale({}); }
};

} // namespace

const ShapeDrawing& sphereDrawing() {
    static const SphereDrawing drawing;
    return drawing;
}

} // namespace hitscope
