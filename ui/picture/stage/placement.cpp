#include "ui/picture/stage/placement.h"

#include <algorithm>

namespace hitscope {

namespace {

// A gap is drawn at least this part of the larger box, and at most this many times as long.
constexpr double leastGap = 0.02;
constexpr double widestGap = 8;
constexpr double shortenedGap = 2.5;
/// From here on the true scale would show specks, so the gap is shortened much further.
constexpr double farGap = 100;

/// The longest side, or the diameter, in the scene's units.
double reachOf(const Verdict& verdict, Role role) {
    if (verdict.sphere) {
        return 2 * verdict.sphere->radius[role].value.toDouble();
    }
    double longest = 0;
    for (const Axis axis : verdict.tested.list()) {
        longest =
            verdict.ends[role] ? std::max(longest, abs(verdict.endsOn(axis, role).length()).toDouble()) : 0;
    }
    return longest;
}

/// How long to draw a gap, in the scene's units.
double drawnGap(double gap, const Verdict& verdict, const Frame& frame) {
    const double reach = std::max(reachOf(verdict, Role::A), reachOf(verdict, Role::B));
    if (reach == 0) {
        return gap;
    }
    if (frame.trueDistances) {
        return std::max(gap, leastGap * reach);
    }
    if (gap > farGap * reach) {
        return shortenedGap * reach;
    }
    return std::clamp(gap, leastGap * reach, widestGap * reach);
}

AxisSet drawnAxes(const Verdict& verdict) {
    AxisSet axes = verdict.tested.empty() ? AxisSet::xy() : verdict.tested;
    if (axes.size() == 1) {
        axes.insert(axes.contains(Axis::Y) ? Axis::X : Axis::Y);
    }
    return axes;
}

/// How far B is drawn from its true place.
PerAxis<Decimal> shiftOfBox(const Verdict& verdict, const Frame& frame) {
    PerAxis<Decimal> shift;
    if (!verdict.ends[Role::A] || !verdict.ends[Role::B]) {
        return shift;
    }
    for (const Axis axis : verdict.tested.list()) {
        const Interval<Decimal> a = verdict.endsOn(axis, Role::A).sorted();
        const Interval<Decimal> b = verdict.endsOn(axis, Role::B).sorted();
        const Decimal gap = -intersection(a, b).length();
        if (const double drawn = drawnGap(gap.toDouble(), verdict, frame);
            gap.sign() > 0 && drawn != gap.toDouble()) {
            shift[axis] = a.lo < b.lo ? Decimal::paper(drawn) - gap : gap - Decimal::paper(drawn);
        }
    }
    return shift;
}

PerAxis<Decimal> shiftOfSphere(const Verdict& verdict, const Frame& frame) {
    const SphereVerdict& sphere = *verdict.sphere;
    PerAxis<Decimal> shift;
    Vector delta;
    std::ranges::transform(sphere.delta.values, delta.values.begin(), &Decimal::toDouble);
    const double touching = (reachOf(verdict, Role::A) + reachOf(verdict, Role::B)) / 2;
    const double gap = length(delta) - touching;
    if (const double drawn = drawnGap(gap, verdict, frame);
        sphere.contact == Contact::Gap && drawn != gap && length(delta) > 0) {
        for (const Axis axis : allAxes) {
            shift[axis] =
                Decimal::paper(delta[axis] / length(delta) * (touching + drawn)) - sphere.delta[axis];
        }
    }
    return shift;
}

Bounds boundsOf(const Verdict& verdict, Role role, const Frame& frame, const PerAxis<Decimal>& shift) {
    Bounds bounds;
    for (const Axis axis : frame.drawn.list()) {
        const auto toStage = [&](const Decimal& value) {
            return (value + shift[axis] - frame.origin[axis]).toDouble() / frame.unit;
        };
        const bool tested = verdict.tested.contains(axis);
        const Interval<Decimal> ends = verdict.endsOn(axis, role).sorted();
        if (verdict.sphere) {
            bounds[axis] = endsOf(Form::CenterSize, tested ? toStage(ends.center()) : 0,
                                  reachOf(verdict, role) / frame.unit);
        } else {
            bounds[axis] = tested ? Interval<double>{toStage(ends.lo), toStage(ends.hi)}
                                  : endsOf(Form::CenterSize, 0.0, role == Role::A ? 0.4 : 0.28);
        }
    }
    return bounds;
}

Bounds roomFor(const Findings& findings, const Frame& frame) {
    std::optional<Bounds> content;
    const auto hold = [&](const Bounds& box) { content = hull(content.value_or(box), box); };
    const auto holdPair = [&](const Verdict& verdict) {
        for (const auto& box : place(verdict, frame).boxes.values) {
            if (box) {
                hold(*box);
            }
        }
    };
    holdPair(findings.verdict);
    if (findings.passage) {
        holdPair(findings.passage->before);
    }
    if (frame.fit == Fit::All || !content) {
        const CrowdPlacer onStage(frame, findings.verdict.tested);
        for (const Bystander& each : findings.crowd) {
            hold(onStage(each.bounds));
        }
    }
    Bounds room = content.value_or(Bounds());
    const double size = longestSide(room) > 0 ? longestSide(room) : 2;
    for (const Axis axis : frame.drawn.list()) {
        const double margin = std::max(0.08 * size, (0.3 * size - room[axis].length()) / 2);
        room[axis] = {room[axis].lo - margin, room[axis].hi + margin};
    }
    return room;
}

} // namespace

Placement place(const Verdict& verdict, const Frame& frame) {
    Placement placement;
    const PerRole<PerAxis<Decimal>> shifts{
        {PerAxis<Decimal>(), verdict.sphere ? shiftOfSphere(verdict, frame) : shiftOfBox(verdict, frame)}};
    for (const Role role : bothRoles) {
        if (verdict.ends[role]) {
            placement.boxes[role] = boundsOf(verdict, role, frame, shifts[role]);
        }
    }
    for (const Axis axis : allAxes) {
        if (!shifts[Role::B][axis].isZero()) {
            placement.notToScale.insert(axis);
        }
    }
    return placement;
}

CrowdPlacer::CrowdPlacer(const Frame& frame, AxisSet tested) {
    for (const Axis axis : tested.list()) {
        m_origin[axis] = frame.origin[axis].toDouble();
        m_scale[axis] = 1 / frame.unit;
    }
}

Bounds CrowdPlacer::operator()(const Bounds& bounds) const {
    // A pair of specks can make the unit so small that everything else would overflow.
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

Frame frameFor(const Findings& findings, Fit fit) {
    const Verdict& verdict = findings.verdict;
    Frame frame;
    frame.drawn = drawnAxes(verdict);
    frame.up = findings.up;
    frame.fit = fit;
    frame.trueDistances = !findings.crowd.empty() || findings.passage;
    double pointDistance = 0;
    for (const Axis axis : allAxes) {
        const auto centerOn = [&](Role role) {
            return verdict.endsOn(axis, verdict.ends[role] ? role : other(role)).center();
        };
        if (verdict.tested.contains(axis) && (verdict.ends[Role::A] || verdict.ends[Role::B])) {
            frame.origin[axis] = centerOn(Role::A);
            pointDistance = std::max(pointDistance, abs(centerOn(Role::B) - centerOn(Role::A)).toDouble());
        }
    }
    const double reach = std::max(reachOf(verdict, Role::A), reachOf(verdict, Role::B));
    frame.unit = reach > 0 ? reach : pointDistance > 0 ? pointDistance : 1;
    frame.room = roomFor(findings, frame);
    return frame;
}

Frame grownFrame(Frame frame, const Findings& findings) {
    frame.trueDistances = frame.trueDistances || !findings.crowd.empty() || findings.passage;
    frame.room = hull(frame.room, roomFor(findings, frame));
    return frame;
}

Frame roomyFrame(const Frame& frame, const Findings& findings) {
    Frame grown = grownFrame(frame, findings);
    const double spare = 0.06 * longestSide(grown.room);
    for (const Axis axis : allAxes) {
        Interval<double>& side = grown.room[axis];
        side.lo -= side.lo < frame.room[axis].lo ? spare : 0;
        side.hi += side.hi > frame.room[axis].hi ? spare : 0;
    }
    return grown;
}

Frame nextFrame(const Frame& previous, const Findings& findings, double patience) {
    Frame fresh = frameFor(findings, previous.fit);
    const double rescale = fresh.unit / previous.unit;
    if (fresh.drawn != previous.drawn || fresh.up != previous.up || rescale < 0.5 || rescale > 2) {
        return fresh;
    }
    Frame grown = roomyFrame(previous, findings);
    const Vector slack = sizeOf(grown.room) - sizeOf(fresh.room) * rescale;
    return std::ranges::max(slack.values) < patience * longestSide(fresh.room) * rescale ? grown : fresh;
}

} // namespace hitscope
