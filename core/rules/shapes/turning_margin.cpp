#include "core/rules/shapes/convex.h"
#include "core/rules/shapes/motion.h"
#include "core/rules/shapes/shape_sweep.h"

#include <numbers>

// A scan asks for the margin of every row. The common shapes therefore get their turn and their limbs as
// Motion would find them, but without trigonometry or allocation. One that is mirrored does not turn, and
// gets a wider margin than it needs.

namespace hitscope {
namespace {

/// A turn that moves no point further than the rounding of numbers of this `magnitude` is no turn.
double strayOf(double radians, const Limbs& limbs, double magnitude) {
    // A path strays from its chord by at most an eighth of its greatest acceleration.
    return radians * limbs.reach <= magnitude * 0x1p-49
               ? 0
               : radians * (radians * limbs.reach + 2 * limbs.stretch) / 8;
}

/// A bound on the angle that takes a unit vector this far.
double angleOfChord(double chord) {
    return chord * (1 + (std::numbers::pi / 2 - 1) * chord * chord / 4);
}

/// Whether the box's own axes are perpendicular unit vectors, and those of a flat box stay in its plane.
bool isRigid(const TurnedBox& turned) {
    return turned.orientation.spelling() != Orientation::Spelling::Matrix &&
           (!turned.box.flat || turned.orientation.columns()[Axis::Z] == unitVector(Axis::Z));
}

double rigidBoxMargin(const TurnedBox& before, const TurnedBox& after) {
    Vector reach;
    Vector stretch;
    double moved = 0;
    for (const Axis axis : allAxes) {
        const auto halfSize = [axis](const Box& box) {
            const auto [place, extent] = box.numbers[axis].values;
            return box.flat && axis == Axis::Z ? 0 : std::abs(half(endsOf(box.form, place, extent).length()));
        };
        reach[axis] = std::max(halfSize(before.box), halfSize(after.box));
        stretch[axis] = halfSize(after.box) - halfSize(before.box);
        const Vector step = after.orientation.columns()[axis] - before.orientation.columns()[axis];
        moved += dot(step, step);
    }
    // The squared moves of three perpendicular unit vectors add up to twice the squared chord.
    return strayOf(angleOfChord(std::sqrt(moved / 2)), {norm(reach), norm(stretch)}, 0);
}

double capsuleMargin(const CapsuleShape& before, const CapsuleShape& after) {
    const auto halfEdgeOf = [](const CapsuleShape& capsule) {
        const Vector edge = (capsule.to - capsule.from) * 0.5;
        return capsule.flat ? withCoordinate(edge, Axis::Z, 0) : edge;
    };
    const Vector first = halfEdgeOf(before);
    const Vector last = halfEdgeOf(after);
    const Interval<double> lengths{norm(first), norm(last)};
    if (lengths.lo * lengths.hi == 0) {
        return 0;
    }
    return strayOf(angleOfChord(norm(last * (1 / lengths.hi) - first * (1 / lengths.lo))),
                   {lengths.sorted().hi, std::abs(lengths.length())},
                   norm(before.from) + norm(after.from) + lengths.lo + lengths.hi);
}

/// A polygon is flat, so this works with x and y alone.
double polygonMargin(const std::vector<Vector>& before, const std::vector<Vector>& after) {
    using enum Axis;
    const auto squared = [](double x, double y) { return x * x + y * y; };
    const auto meanOf = [share =
                             1 / static_cast<double>(before.size())](const std::vector<Vector>& vertices) {
        double x = 0;
        double y = 0;
        for (const Vector& vertex : vertices) {
            x += vertex[X];
            y += vertex[Y];
        }
        return Vector{{x * share, y * share}};
    };
    const Vector first = meanOf(before);
    const Vector last = meanOf(after);
    // The turn that fits best.
    double cosine = 0;
    double sine = 0;
    double squaredReach = 0;
    for (std::size_t index = 0; index < before.size(); ++index) {
        const Vector from = before[index] - first;
        const Vector to = after[index] - last;
        cosine += from[X] * to[X] + from[Y] * to[Y];
        sine += from[X] * to[Y] - from[Y] * to[X];
        squaredReach = std::max({squaredReach, squared(from[X], from[Y]), squared(to[X], to[Y])});
    }
    const double size = std::sqrt(squared(cosine, sine));
    if (!(size > 0)) {
        return 0;
    }
    cosine *= 1 / size;
    sine *= 1 / size;
    double squaredStretch = 0;
    for (std::size_t index = 0; index < before.size(); ++index) {
        const Vector from = before[index] - first;
        const Vector to = after[index] - last;
        squaredStretch = std::max(squaredStretch, squared(to[X] - (cosine * from[X] - sine * from[Y]),
                                                          to[Y] - (sine * from[X] + cosine * from[Y])));
    }
    const Limbs limbs{std::sqrt(squaredReach), std::sqrt(squaredStretch)};
    return strayOf(angleOfChord(std::sqrt(squared(cosine - 1, sine))), limbs,
                   norm(first) + norm(last) + limbs.reach);
}

} // namespace

double turningMargin(const Geometry& before, const Geometry& after) {
    if (&before == &after || std::holds_alternative<SphereShape>(before) || !canSweep(before, after)) {
        return 0;
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&before)) {
        return capsuleMargin(*capsule, std::get<CapsuleShape>(after));
    }
    if (const auto* polygon = std::get_if<PolygonShape>(&before)) {
        return polygonMargin(polygon->vertices(), std::get<PolygonShape>(after).vertices());
    }
    const auto* first = std::get_if<TurnedBox>(&before);
    const auto* last = std::get_if<TurnedBox>(&after);
    if (first && last ? first->orientation.columns() == last->orientation.columns() : !first && !last) {
        return 0;
    }
    if (first && last && isRigid(*first) && isRigid(*last)) {
        return rigidBoxMargin(*first, *last);
    }
    const Motion motion = Motion::of(before, after);
    return strayOf(std::abs(motion.turn.radians), motion.limbs, 0);
}

} // namespace hitscope
