#include "core/scene/slips.h"

#include "core/rules/judge.h"
#include "core/scene/shape_edits.h"
#include "core/scene/variation.h"

#include <cmath>

namespace hitscope {

namespace {

/// The box that results if its numbers in the form `from` are mistaken for numbers in the form `to`.
Box retaken(const Box& box, Form from, Form to) {
    Box taken = inForm(box, from);
    taken.form = to;
    return taken;
}

Box withExtentsScaled(Box box, double factor) {
    for (PerSlot<double>& numbers : box.numbers.values) {
        numbers[Slot::Extent] *= factor;
    }
    return box;
}

std::optional<Box> slippedBox(const Box& box, Slip slip) {
    const bool isCentred = isPlacedByCenter(box.form);
    switch (slip) {
    case Slip::CornerAsCenter:
        return isCentred ? std::nullopt : std::optional(retaken(box, Form::CornerSize, Form::CenterSize));
    case Slip::CenterAsCorner:
        return retaken(box, Form::CenterSize, Form::CornerSize);
    case Slip::SizeAsHalf:
    case Slip::HalfAsSize:
        return withExtentsScaled(box.form == Form::MinMax ? inForm(box, Form::CenterHalf) : box,
                                 slip == Slip::SizeAsHalf ? 2 : 0.5);
    case Slip::MaxAsSize:
        return isCentred ? std::nullopt : std::optional(retaken(box, Form::MinMax, Form::CornerSize));
    case Slip::SizeAsMax:
        return isCentred ? std::nullopt : std::optional(retaken(box, Form::CornerSize, Form::MinMax));
    case Slip::HeightReversed:
        return isCentred ? std::nullopt
                         : std::optional(moved(box, Axis::Y, -paperEnds(box, Axis::Y).length()));
    default:
        return std::nullopt;
    }
}

std::optional<Geometry> slippedRoundShape(Geometry shape, double radius, Slip slip) {
    if (slip == Slip::RadiusAsDiameter || slip == Slip::DiameterAsRadius) {
        return withRadius(shape, radius * (slip == Slip::RadiusAsDiameter ? 0.5 : 2));
    }
    if (slip != Slip::CornerAsCenter && slip != Slip::CenterAsCorner) {
        return std::nullopt;
    }
    const PerAxis<Decimal> reach = halfBoundsOf(shape);
    for (const Axis axis : allAxes) {
        shape = movedShape(shape, axis, slip == Slip::CenterAsCorner ? reach[axis] : -reach[axis]);
    }
    return shape;
}

Geometry withoutFractions(const Geometry& shape) {
    if (const Box* given = boxOf(shape)) {
        Box box = *given;
        for (PerSlot<double>& numbers : box.numbers.values) {
            numbers = {{std::trunc(numbers[Slot::Place]), std::trunc(numbers[Slot::Extent])}};
        }
        return withBox(shape, box);
    }
    std::vector<Vector> points = pointsOf(shape);
    for (Vector& point : points) {
        std::ranges::transform(point.values, point.values.begin(),
                               [](double each) { return std::trunc(each); });
    }
    const Geometry cut = withPoints(shape, std::move(points));
    return radiusOf(shape) ? withRadius(cut, std::trunc(*radiusOf(shape))) : cut;
}

/// The shape as the slip leaves it, which is unchanged if the slip does not apply to it.
Geometry slipped(const Geometry& shape, Slip slip) {
    if (slip == Slip::FractionsCut) {
        return withoutFractions(shape);
    }
    if (slip == Slip::YNegated) {
        return mirroredShape(shape, {Axis::Y}, {});
    }
    if (const Box* box = boxOf(shape)) {
        const std::optional<Box> changed = slippedBox(*box, slip);
        return slip == Slip::RotationLeftOut ? *box : changed ? withBox(shape, *changed) : shape;
    }
    return radiusOf(shape) ? slippedRoundShape(shape, *radiusOf(shape), slip).value_or(shape) : shape;
}

/// Where on x the collider's owner may stand: in the middle of the body's other parts, or if the scene shows
/// none, at either edge of the collider.
std::vector<Decimal> placesOfOwner(const Scene& scene, Role role) {
    const auto endsOf = [](const Collider& each) { return paperEnds(each.box, Axis::X); };
    const Collider& own = scene[role];
    std::optional<Interval<Decimal>> body;
    for (const Collider& each : scene.boxes) {
        if (&each != &own && !own.body.empty() && each.body == own.body && isFinite(each.box)) {
            body = hull(body.value_or(endsOf(each)), endsOf(each));
        }
    }
    // A round shape sits on its owner more often than beside it.
    if (!body && radiusOf(own.geometry())) {
        return {};
    }
    return body ? std::vector{body->center()} : std::vector{endsOf(own).lo, endsOf(own).hi};
}

class Trials {
public:
    Trials(const Scene& scene, bool hit)
        : m_scene(scene), m_hit(hit), m_given{{scene[Role::A].geometry(), scene[Role::B].geometry()}} {}

    void trySlip(Slip slip) {
        const auto& [a, b] = m_given.values;
        const PerRole<Geometry> changed{{slipped(a, slip), slipped(b, slip)}};
        if (changed[Role::A] != a && changed[Role::B] != b) {
            keepIfFlipped(slip, changed);
        }
        keepIfFlipped(slip, {{changed[Role::A], b}});
        keepIfFlipped(slip, {{a, changed[Role::B]}});
    }

    void tryMirroring(Role role) {
        for (const Decimal& x : placesOfOwner(m_scene, role)) {
            PerRole<Geometry> shapes = m_given;
            shapes[role] = mirroredShape(shapes[role], {Axis::X}, {{x, {}, {}}});
            if (keepIfFlipped(Slip::NotMirrored, shapes)) {
                found.back().mirrorAt = x;
                return;
            }
        }
    }

    std::vector<WhatIf> found;

private:
    bool keepIfFlipped(Slip slip, const PerRole<Geometry>& shapes) {
        // A slip that turns a box inside out is no explanation, although some engines would judge that box.
        const auto isInsideOut = [&](Role role) {
            const Box* box = boxOf(shapes[role]);
            return box && shapes[role] != m_given[role] &&
                   std::ranges::any_of(allAxes, [&](Axis axis) { return paperEnds(*box, axis).reversed(); });
        };
        if (shapes == m_given || std::ranges::any_of(bothRoles, isInsideOut)) {
            return false;
        }
        Scene pair = variedPair(m_scene, shapes, *m_scene.setup.rule);
        const Verdict verdict = judgeColliders(pair.setup, pair[Role::A], pair[Role::B]);
        if (!verdict.isJudged() || verdict.hit() == m_hit) {
            return false;
        }
        found.push_back({slip,
                         {{shapes[Role::A] != m_given[Role::A], shapes[Role::B] != m_given[Role::B]}},
                         std::move(pair)});
        return true;
    }

    const Scene& m_scene;
    bool m_hit;
    PerRole<Geometry> m_given;
};

} // namespace

std::vector<WhatIf> whatIfs(const Scene& scene) {
    const Verdict verdict = judgeColliders(scene.setup, scene[Role::A], scene[Role::B]);
    if (!verdict.isJudged() || scene.disclosure == Disclosure::Hidden) {
        return {};
    }
    Trials trials(scene, verdict.hit());
    for (const Slip slip : allOf<Slip>()) {
        if (slip != Slip::NotMirrored) {
            trials.trySlip(slip);
            continue;
        }
        for (const Role role : bothRoles) {
            trials.tryMirroring(role);
        }
    }
    return std::move(trials.found);
}

} // namespace hitscope
