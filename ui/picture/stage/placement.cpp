#include "ui/picture/stage/placement.h"

#include "core/rules/shapes/proxies.h"
#include "ui/picture/stage/shape_drawing.h"

#include <algorithm>

namespace hitscope {

namespace {

// These are the least and greatest drawn lengths of a gap, as multiples of the larger box's size.
constexpr double leastGap = 0.02;
constexpr double widestGap = 8;
constexpr double shortenedGap = 2.5;
/// Beyond this many box sizes no useful scale is left, so the gap is drawn at `shortenedGap` instead.
constexpr double farGap = 100;

/// The longest side or diameter that A or B has, in the scene's units.
double reachOf(const Verdict& verdict) {
    double longest = 0;
    for (const Role role : bothRoles) {
        for (const Axis axis : verdict.ends[role] ? verdict.tested.list() : std::vector<Axis>()) {
            longest = std::max(longest, drawingOf(verdict).extentOn(verdict, role, axis).length().toDouble());
        }
    }
    return longest;
}

/// How long to draw a gap, in the scene's units. `reach` is reachOf the pair.
double drawnGap(double gap, double reach, const StageTransform& transform) {
    if (reach == 0) {
        return gap;
    }
    if (transform.trueDistances) {
        return std::max(gap, leastGap * reach);
    }
    if (gap > farGap * reach) {
        return shortenedGap * reach;
    }
    return std::clamp(gap, leastGap * reach, widestGap * reach);
}

bool showsSurroundings(const PairReport& report) {
    return !report.crowd.empty() || report.passage || (report.art && *report.art != Art()) ||
           std::ranges::count(report.notes, NoteTarget::Point, &Note::target) > 0;
}

Bounds stageBounds(const Verdict& verdict, Role role, const StageTransform& transform,
                   const PerAxis<Decimal>& shift) {
    Bounds bounds;
    for (const Axis axis : transform.drawn.list()) {
        const auto toStage = [&](const Decimal& value) {
            return (value + shift[axis] - transform.origin[axis]).toDouble() / transform.unit;
        };
        const ShapeDrawing& drawing = drawingOf(verdict);
        if (verdict.tested.contains(axis)) {
            const Interval<Decimal> ends = drawing.extentOn(verdict, role, axis);
            bounds[axis] = {toStage(ends.lo), toStage(ends.hi)};
        } else {
            bounds[axis] = endsOf(Form::CenterSize, 0.0, drawing.thickness(verdict, role, transform.unit));
        }
    }
    return bounds;
}

/// The proxy with every length multiplied by `scale`, and each vertex first moved by `offset`.
ShapeProxy<double> rescaled(ShapeProxy<double> proxy, const Vector& offset, double scale) {
    proxy.radius *= scale;
    for (Vector& edge : proxy.halfEdges) {
        edge = edge * scale;
    }
    if (proxy.vertices) {
        std::vector<Vector> vertices = *proxy.vertices;
        for (Vector& vertex : vertices) {
            vertex = (vertex + offset) * scale;
        }
        proxy.vertices = Shared(std::move(vertices));
    } else {
        proxy.center = (proxy.center + offset) * scale;
    }
    return proxy;
}

Bounds roomFor(const PairReport& report, const StageTransform& transform) {
    std::optional<Bounds> content;
    const auto hold = [&](const Bounds& box) { content = hull(content.value_or(box), box); };
    const auto holdPair = [&](const Verdict& verdict) {
        for (const auto& box : place(verdict, transform).boxes.values) {
            if (box) {
                hold(*box);
            }
        }
    };
    holdPair(report.verdict);
    if (report.passage) {
        holdPair(report.passage->before);
        for (const Shared<LocalShape>& then : report.passage->shapesThen.values) {
            if (then && report.verdict.tested.size() > 1) {
                hold(boundsOf(place(*then, transform).proxy));
            }
        }
    }
    const CrowdPlacer onStage(transform, report.verdict.tested);
    if (transform.fit == Fit::All || !content) {
        for (const CrowdMember& each : report.crowd) {
            hold(onStage(each.bounds));
        }
        const bool isEmpty = !content;
        for (const Shared<ArtLayer>& layer :
             report.art ? std::span(report.art->layers) : std::span<const Shared<ArtLayer>>()) {
            if (isEmpty || layer->isTiles) {
                hold(onStage(*layer->copies.bounds()));
            }
        }
    }
    if (report.art && report.art->marksOrigin) {
        hold(onStage(Bounds()));
    }
    if (report.art && report.art->opponent) {
        hold(onStage(pointBounds(report.art->opponent->origin)));
    }
    for (const Note& note : report.notes) {
        if (note.target == NoteTarget::Point) {
            hold(onStage(pointBounds(note.point)));
        }
    }
    Bounds room = content.value_or(Bounds());
    const double size = longestSide(room) > 0 ? longestSide(room) : 2;
    for (const Axis axis : transform.drawn.list()) {
        const double margin = std::max(0.08 * size, (0.3 * size - room[axis].length()) / 2);
        room[axis] = {room[axis].lo - margin, room[axis].hi + margin};
    }
    return room;
}

} // namespace

PlacedShape place(const LocalShape& shape, const StageTransform& transform, const PerAxis<Decimal>& shift) {
    PlacedShape placed{shape.primitive, rescaled(shape.proxy, {}, 1 / std::max(transform.unit, 1e-300))};
    for (const Axis axis : transform.drawn.list()) {
        placed.proxy.center[axis] =
            (shape.origin[axis] + shift[axis] - transform.origin[axis]).toDouble() / transform.unit;
    }
    return placed;
}

Placement place(const Verdict& verdict, const StageTransform& transform) {
    Placement placement;
    placement.drawn = transform.drawn;
    PerRole<PerAxis<Decimal>> shifts;
    if (verdict.ends[Role::A] && verdict.ends[Role::B]) {
        const double reach = reachOf(verdict);
        shifts[Role::B] =
            drawingOf(verdict).shiftOfB(verdict, [&](double gap) { return drawnGap(gap, reach, transform); });
    }
    for (const Role role : bothRoles) {
        if (verdict.ends[role]) {
            placement.boxes[role] = stageBounds(verdict, role, transform, shifts[role]);
        }
        if (verdict.shapes[role] && &drawingOf(verdict) == &pairOfShapesDrawing()) {
            placement.shapes[role] = place(*verdict.shapes[role], transform, shifts[role]);
        }
    }
    for (const Axis axis : allAxes) {
        if (!shifts[Role::B][axis].isZero()) {
            placement.notToScale.insert(axis);
        }
    }
    return placement;
}

CrowdPlacer::CrowdPlacer(const StageTransform& transform, AxisSet tested) : m_tested(tested) {
    for (const Axis axis : tested.list()) {
        m_origin[axis] = transform.origin[axis].toDouble();
        m_scale[axis] = 1 / transform.unit;
    }
}

Bounds CrowdPlacer::operator()(const Bounds& bounds) const {
    // A tiny A and B can make the unit so small that other boxes' coordinates would overflow.
    constexpr double farthest = 1e30;
    Bounds placed;
    for (const Axis axis : allAxes) {
        for (const End end : {End::Low, End::High}) {
            const double offset = bounds[axis][end] - m_origin[axis];
            placed[axis][end] = offset == 0 ? 0 : std::clamp(offset * m_scale[axis], -farthest, farthest);
        }
    }
    return placed;
}

PlacedShape CrowdPlacer::operator()(const Geometry& geometry) const {
    return {primitiveOf(geometry), rescaled(projected(roundedProxy(geometry).proxy, m_tested), m_origin * -1,
                                            std::ranges::max(m_scale.values))};
}

AxisSet drawnAxes(const Verdict& verdict) {
    AxisSet axes = verdict.tested.empty() ? AxisSet::xy() : verdict.tested;
    if (axes.size() == 1) {
        axes.insert(axes.contains(Axis::Y) ? Axis::X : Axis::Y);
    }
    return axes;
}

StageTransform transformFor(const PairReport& report, Fit fit) {
    const Verdict& verdict = report.verdict;
    StageTransform transform;
    transform.drawn = drawnAxes(verdict);
    transform.up = report.up;
    transform.fit = fit;
    transform.trueDistances = showsSurroundings(report);
    double pointDistance = 0;
    for (const Axis axis : allAxes) {
        const auto centerOn = [&](Role role) {
            return verdict.endsOn(axis, verdict.ends[role] ? role : other(role)).center();
        };
        if (verdict.tested.contains(axis) && (verdict.ends[Role::A] || verdict.ends[Role::B])) {
            transform.origin[axis] = centerOn(Role::A);
            pointDistance = std::max(pointDistance, abs(centerOn(Role::B) - centerOn(Role::A)).toDouble());
        }
    }
    const double reach = reachOf(verdict);
    transform.unit = reach > 0 ? reach : pointDistance > 0 ? pointDistance : 1;
    transform.room = roomFor(report, transform);
    return transform;
}

StageTransform grownTransform(StageTransform transform, const PairReport& report) {
    transform.trueDistances = transform.trueDistances || showsSurroundings(report);
    transform.room = hull(transform.room, roomFor(report, transform));
    return transform;
}

StageTransform widenedTo(StageTransform transform, const PairReport& report,
                         const std::vector<Bounds>& places) {
    const CrowdPlacer onStage(transform, report.verdict.tested);
    // A room with a crowd is already about as large as the world, so it may grow less than a bare pair's.
    const double longest = longestSide(transform.room) * (report.crowd.size() > 20 ? 2 : 16);
    for (const Bounds& each : places) {
        Bounds place = onStage(each);
        for (const Axis axis : report.verdict.tested.list()) {
            place[axis] = {place[axis].lo - 0.1, place[axis].hi + 0.1};
        }
        if (const Bounds wider = hull(transform.room, place); longestSide(wider) <= longest) {
            transform.room = wider;
        }
    }
    transform.trueDistances = true;
    return transform;
}

bool holdsPair(const StageTransform& transform, const Verdict& verdict) {
    return std::ranges::all_of(place(verdict, transform).boxes.values, [&](const std::optional<Bounds>& box) {
        return !box || hull(transform.room, *box) == transform.room;
    });
}

StageTransform centeredOn(StageTransform transform, const Verdict& verdict, Role role) {
    for (const Axis axis : verdict.ends[role] ? verdict.tested.list() : std::vector<Axis>()) {
        transform.origin[axis] = verdict.endsOn(axis, role).center();
        transform.room[axis] = endsOf(Form::CenterSize, 0.0, transform.room[axis].length());
    }
    return transform;
}

StageTransform roomyTransform(const StageTransform& transform, const PairReport& report) {
    StageTransform grown = grownTransform(transform, report);
    const double spare = 0.06 * longestSide(grown.room);
    for (const Axis axis : allAxes) {
        Interval<double>& side = grown.room[axis];
        side.lo -= side.lo < transform.room[axis].lo ? spare : 0;
        side.hi += side.hi > transform.room[axis].hi ? spare : 0;
    }
    return grown;
}

StageTransform nextTransform(const StageTransform& previous, const PairReport& report, double patience) {
    StageTransform fresh = transformFor(report, previous.fit);
    const double rescale = fresh.unit / previous.unit;
    if (fresh.drawn != previous.drawn || fresh.up != previous.up || rescale < 0.5 || rescale > 2) {
        return fresh;
    }
    StageTransform grown = roomyTransform(previous, report);
    const Vector slack = sizeOf(grown.room) - sizeOf(fresh.room) * rescale;
    return std::ranges::max(slack.values) < patience * longestSide(fresh.room) * rescale ? grown : fresh;
}

} // namespace hitscope
