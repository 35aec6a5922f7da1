#include "core/rules/shapes/convex.h"
#include "core/scene/shape_edits.h"
#include "ui/picture/stage/builder.h"

#include <algorithm>

namespace hitscope {

namespace {

constexpr Interval<double> arrowPixels{13, 50};
/// Vertices that are drawn closer than this to one with a knob get none. Zooming in brings them out.
constexpr double knobSpacing = 18;
/// How far a turn handle stands off from the box's corners.
constexpr double ringClearance = 22;

void placeKnob(StageBuilder& builder, const Vector& at, Handle handle) {
    const QPointF knob = builder.projection().toScreen(at);
    handle.onScreen = {knob, knob};
    builder.stage.handles.push_back(handle);
}

void drawKnob(StageBuilder& builder, Role role, const Vector& at, Handle::Kind kind) {
    builder.dot(at, builder.theme.ink(role), 11);
    if (kind != Handle::Kind::Turn) {
        builder.dot(at, builder.theme.panel, 6);
    }
}

/// Adds the knobs of a shape that is no plain box.
class ShapeKnobs {
public:
    ShapeKnobs(StageBuilder& builder, Role role, std::optional<Handle::Kind> held)
        : m_builder(builder), m_projection(builder.projection()), m_role(role), m_held(held),
          m_shape(*builder.report.shapes[role]), m_center(centerOf(builder.box(role))) {
        const Vector toward = m_projection.towardViewer(m_center);
        m_facing = std::ranges::max(allAxes, {}, [&](Axis axis) {
            return builder.verdict.tested.contains(axis) ? std::abs(toward[axis]) : 2;
        });
    }

    void add() {
        if (const auto* turned = std::get_if<TurnedBox>(&m_shape)) {
            for (const Axis axis : turned->box.axes().list()) {
                addSizes(*turned, axis);
            }
            for (const Axis axis : isFlat(m_shape) ? std::vector{Axis::Z} : AxisSet::xyz().list()) {
                addTurn(*turned, axis);
            }
            return;
        }
        const std::vector<Vector> points = pointsOnStage();
        // A flat circle is moved by its body.
        if (points.size() > 1 || !m_builder.transform.isFlat()) {
            addPoints(points);
        }
        if (const double radius = radiusOf(m_shape).value_or(0); radius > 0) {
            addRadius(points.back() - points.front(), radius / m_builder.transform.unit);
        }
    }

private:
    bool shows(Handle::Kind kind) const { return m_held.value_or(kind) == kind; }

    /// A knob that is not drawn keeps its place, so that the arrows that make way for it do not jump.
    void addKnob(const Vector& at, const Handle& handle) {
        if (shows(handle.kind)) {
            drawKnob(m_builder, m_role, at, handle.kind);
        }
        placeKnob(m_builder, at, handle);
    }

    /// Drops the coordinates that the stage flattens.
    Vector flattened(Vector vector) const {
        for (const Axis axis : allAxes) {
            vector[axis] = m_builder.verdict.tested.contains(axis) ? vector[axis] : 0;
        }
        return vector;
    }

    /// How long a stage vector is in the picture, as a fraction of a unit that lies across it.
    double visibleLength(const Vector& vector) const {
        const auto [right, down] = m_projection.picturePlane();
        return std::hypot(dot(vector, right), dot(vector, down));
    }

    double halfSize(const TurnedBox& turned, Axis axis) const {
        return turned.box.axes().contains(axis)
                   ? paperEnds(turned.box, axis).length().toDouble() / 2 / m_builder.transform.unit
                   : 0;
    }

    std::vector<Vector> pointsOnStage() const {
        const auto [x, y, z] = middleOf(m_shape).values;
        const Vector middle{{x.toDouble(), y.toDouble(), z.toDouble()}};
        std::vector<Vector> points = pointsOf(m_shape);
        for (Vector& point : points) {
            point = m_center + flattened(point - middle) * (1 / m_builder.transform.unit);
        }
        return points;
    }

    void addPoints(const std::vector<Vector>& points) {
        const QRectF picture(QPointF(), m_projection.size());
        for (std::size_t index = 0; index < points.size(); ++index) {
            const QPointF at = m_projection.toScreen(points[index]);
            const auto crowds = [at](const Handle& other) {
                const QPointF apart = other.onScreen.p1() - at;
                return QPointF::dotProduct(apart, apart) < knobSpacing * knobSpacing;
            };
            const std::vector<Handle>& handles = m_builder.stage.handles;
            if (picture.contains(at) && std::none_of(handles.rbegin(), handles.rend(), crowds)) {
                addKnob(
                    points[index],
                    {.axis = m_facing, .anchor = points[index], .kind = Handle::Kind::Point, .point = index});
            }
        }
    }

    /// `spine` runs from one end of a capsule to the other.
    void addRadius(const Vector& spine, double radius) {
        const Vector toward =
            m_builder.transform.isFlat() ? unitVector(m_facing) : m_projection.towardViewer(m_center);
        const auto [right, down] = m_projection.picturePlane();
        Vector outward = cross(spine, toward);
        outward = length(outward) > 1e-9 ? outward : flattened(right + down);
        if (visibleLength(outward) <= 0.2 * length(outward)) {
            return;
        }
        outward = outward * (1 / length(outward));
        const Vector at =
            m_center + outward * std::max(radius, arrowPixels.lo / m_projection.pixelsPerUnit());
        if (shows(Handle::Kind::Radius)) {
            m_builder.line(m_center, at, m_builder.theme.ink(m_role), 1, 3);
        }
        addKnob(at, {.anchor = at, .kind = Handle::Kind::Radius, .direction = outward});
    }

    void addSizes(const TurnedBox& turned, Axis axis) {
        const Vector& column = turned.orientation.columns()[axis];
        if (!(visibleLength(flattened(column)) > 0.2 * length(column))) {
            return;
        }
        for (const End end : {End::High, End::Low}) {
            const Vector outward = flattened(column) * (end == End::High ? 1 : -1);
            const Vector at = m_center + outward * halfSize(turned, axis);
            addKnob(
                at,
                {.axis = axis, .face = end, .anchor = at, .kind = Handle::Kind::Size, .direction = outward});
        }
    }

    /// The rings are those of a gimbal, so that each changes just one of the three angles.
    void addTurn(const TurnedBox& turned, Axis axis) {
        Vector outerAngles = shownDegrees(turned.orientation);
        std::fill_n(outerAngles.values.begin(), static_cast<std::size_t>(axis), 0.0);
        const PerAxis<Vector> gimbal = Orientation::ofDegrees(outerAngles).columns();
        const Vector& normal = gimbal[axis];
        const bool flat = m_builder.transform.isFlat();
        if (std::abs(dot(normal, m_projection.towardViewer(m_center))) < 0.15 ||
            (flat && std::abs(normal[m_facing]) < 0.999)) {
            return;
        }
        Bounds own;
        for (const Axis each : allAxes) {
            own[each] = endsOf(Form::CenterHalf, 0.0, halfSize(turned, each));
        }
        double radius = 0;
        for (const Vector& corner : cornersOf(own)) {
            radius = std::max(radius, length(cross(turned.orientation.turn(corner), normal)));
        }
        radius += ringClearance / m_projection.pixelsPerUnit();

        // The knob stands off the box's low corner, away from the arrows.
        const auto [u, v] = axesAcross(axis);
        const double start = std::atan2(-std::abs(halfSize(turned, v)), -std::abs(halfSize(turned, u)));
        const auto onRing = [&, u = u, v = v](double angle) {
            return m_center +
                   (gimbal[u] * std::cos(start + angle) + gimbal[v] * std::sin(start + angle)) * radius;
        };
        const Handle handle{
            .axis = axis, .anchor = m_center, .kind = Handle::Kind::Turn, .direction = normal};
        if (!shows(handle.kind)) {
            return addKnob(onRing(0), handle);
        }
        const QColor color = m_builder.theme.ink(m_role);
        if (!flat) {
            m_builder.stage.shapes.emplace_back(
                Stroke{circleIn({gimbal[u], gimbal[v]}, m_center, radius), withAlpha(color, 0.35), 1});
        }
        for (const double side : {-1.0, 1.0}) {
            const double reach = side * std::min(0.9, 26 / (radius * m_projection.pixelsPerUnit()));
            m_builder.stage.shapes.emplace_back(Stroke{
                {onRing(0), onRing(0.25 * reach), onRing(0.5 * reach), onRing(0.75 * reach)}, color, 2});
            const QLineF last(m_projection.toScreen(onRing(0.7 * reach)),
                              m_projection.toScreen(onRing(reach)));
            m_builder.arrowHead(onRing(reach), unitOr(last.p2() - last.p1(), {1, 0}), 9, color);
            m_builder.keepClear(m_projection.toScreen(onRing(0)), last.p2(), 12);
        }
        if (!flat) {
            const QPointF knob = m_projection.toScreen(onRing(0));
            m_builder.textLabel(QStringLiteral("∠%1").arg(idOf(axis)), color, QPolygonF{{knob}},
                                unitOr(knob - m_projection.toScreen(m_center), {0, 1}));
        }
        addKnob(onRing(0), handle);
    }

    StageBuilder& m_builder;
    const Projection& m_projection;
    Role m_role;
    std::optional<Handle::Kind> m_held;
    const Geometry& m_shape;
    Vector m_center;
    /// The axis that is not tested, or else the one that points most nearly at the viewer.
    Axis m_facing = Axis::Z;
};

/// How much further out an arrow must start, in pixels, to clear a shape's knobs.
double arrowOffset(const std::vector<Handle>& handles, QPointF face, QPointF direction) {
    double offset = 0;
    for (const Handle& handle : handles) {
        const QPointF knob = handle.onScreen.p1() - face;
        const double along = QPointF::dotProduct(knob, direction);
        if (handle.kind != Handle::Kind::Slide && along < arrowPixels.hi + ringClearance &&
            std::abs(QPointF::dotProduct(knob, perpendicular(direction))) < arrowPixels.lo) {
            offset = std::max(offset, along);
        }
    }
    return offset;
}

} // namespace

void addHandles(StageBuilder& builder, Role role, std::optional<Handle::Kind> held) {
    if (!builder.stage.placement.boxes[role]) {
        return;
    }
    if (builder.report.shapes[role] && builder.verdict.setup.shape == Shape::Box &&
        builder.verdict.tested.size() > 1) {
        ShapeKnobs(builder, role, held).add();
    }
    const Projection& projection = builder.projection();
    const Bounds& box = builder.box(role);
    const QColor color = builder.theme.ink(role);
    for (const Axis axis : builder.verdict.tested.list()) {
        const auto direction = projection.directionOf(axis);
        if (!direction) {
            continue;
        }
        const auto faceCenter = [&](End end) { return withCoordinate(centerOf(box), axis, box[axis][end]); };
        const double offset =
            arrowOffset(builder.stage.handles, projection.toScreen(faceCenter(End::High)), *direction);
        const Vector tail = projection.shifted(faceCenter(End::High), *direction * (offset + arrowPixels.lo));
        const Vector tip = projection.shifted(faceCenter(End::High), *direction * (offset + arrowPixels.hi));
        builder.line(tail, projection.shifted(tip, *direction * -8), color, 3.5);
        builder.arrowHead(tip, *direction, 14, color);
        builder.stage.handles.push_back({axis,
                                         std::nullopt,
                                         faceCenter(End::High),
                                         {projection.toScreen(tail), projection.toScreen(tip)}});
        builder.keepClear(projection.toScreen(tail), projection.toScreen(tip), 12);
        builder.textLabel(idOf(axis), color, QPolygonF{{projection.toScreen(tip)}}, *direction);
        builder.labelRequests.back().distance = 1;
        for (const End end :
             builder.report.hasFacesToDrag(role) ? std::vector{End::High, End::Low} : std::vector<End>()) {
            drawKnob(builder, role, faceCenter(end), Handle::Kind::Slide);
            placeKnob(builder, faceCenter(end), {.axis = axis, .face = end, .anchor = faceCenter(end)});
        }
    }
}

} // namespace hitscope
