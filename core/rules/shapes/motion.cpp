#include "core/rules/shapes/motion.h"

#include "core/geometry/trigonometry.h"
#include "core/rules/shapes/convex.h"
#include "core/rules/shapes/shape_sweep.h"

#include <numbers>
#include <numeric>

namespace hitscope {
namespace {

Vector mixed(const Vector& first, const Vector& last, double time) {
    return first + (last - first) * time;
}

Orientation orientationOf(const Geometry& box) {
    const auto* turned = std::get_if<TurnedBox>(&box);
    return turned ? turned->orientation : Orientation();
}

/// The change of angle in degrees, the shorter way round, if both orientations are given as angles about z.
std::optional<double> changeAboutZ(const Orientation& first, const Orientation& last) {
    const auto isAboutZ = [](const Orientation& each) {
        return each.spelling() == Orientation::Spelling::Degrees && each.degrees()[Axis::X] == 0 &&
               each.degrees()[Axis::Y] == 0;
    };
    return isAboutZ(first) && isAboutZ(last)
               ? std::optional(std::remainder(last.degrees()[Axis::Z] - first.degrees()[Axis::Z], 360.0))
               : std::nullopt;
}

/// The rotation that an orientation has once its scale and shear are taken out.
PerAxis<Vector> rigidPart(const Orientation& orientation) {
    const Vector& x = orientation.columns()[Axis::X];
    const Vector z = cross(x, orientation.columns()[Axis::Y]);
    if (!(length(z) > 1e-200)) {
        return Orientation().columns();
    }
    const Vector unitX = x * (1 / length(x));
    const Vector unitZ = z * (1 / length(z));
    return {{unitX, cross(unitZ, unitX), unitZ}};
}

Turn turnOfBox(const Orientation& first, const Orientation& last) {
    if (first.columns() == last.columns()) {
        return {};
    }
    if (const std::optional<double> degrees = changeAboutZ(first, last)) {
        return {.radians = *degrees * std::numbers::pi / 180};
    }
    const PerAxis<Vector> from = rigidPart(first);
    const PerAxis<Vector> to = rigidPart(last);
    Vector sine;
    double cosine = -0.5;
    // The sum of a vector and its image lies along the axis when the turn is a half turn.
    Vector halfTurnAxis;
    for (const Axis axis : allAxes) {
        sine = sine + cross(from[axis], to[axis]) * 0.5;
        cosine += dot(from[axis], to[axis]) / 2;
        halfTurnAxis = std::ranges::max(halfTurnAxis, from[axis] + to[axis], {}, norm);
    }
    const Vector axis = norm(sine) > 1e-9 || (cosine > 0 && norm(sine) > 0) ? sine : halfTurnAxis;
    return {axis * (1 / norm(axis)), radiansOf({cosine, norm(sine)})};
}

/// The turn that best takes a capsule's or a polygon's points to their new places.
Turn turnOfPoints(std::span<const Vector> first, std::span<const Vector> last) {
    Vector sine;
    double cosine = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        sine = sine + cross(first[index], last[index]);
        cosine += dot(first[index], last[index]);
    }
    if (norm(sine) > 0) {
        return {sine * (1 / norm(sine)), radiansOf({cosine, norm(sine)})};
    }
    // Only a polygon makes an exact half turn, and it is flat. A capsule that points backwards goes straight.
    return {.radians = cosine < 0 ? std::numbers::pi : 0};
}

/// Twice the area, which is negative if the vertices run clockwise.
double windingOf(std::span<const Vector> vertices) {
    double sum = 0;
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        sum += cross(vertices[index], vertices[(index + 1) % vertices.size()])[Axis::Z];
    }
    return sum;
}

double determinantOf(const Orientation& orientation) {
    const auto& [x, y, z] = orientation.columns().values;
    return dot(cross(x, y), z);
}

/// Whether no turn leads from one to the other: a box or a polygon is mirrored, a box's matrix flattens it,
/// or a capsule comes to point backwards. Each point then goes straight. `motion` has their proxies.
bool goesStraight(const Geometry& before, const Geometry& after, const Motion& motion) {
    if (boxOf(before)) {
        return !(determinantOf(orientationOf(before)) * determinantOf(orientationOf(after)) > 0);
    }
    if (const auto* polygon = std::get_if<PolygonShape>(&before)) {
        return polygon->closure() == PolygonShape::Closure::Closed &&
               (windingOf(*motion.first.vertices) < 0) != (windingOf(*motion.unturned.vertices) < 0);
    }
    // This allows for ends that were rounded when they were logged.
    constexpr double mostRadiansOff = 1e-3;
    const Vector& first = motion.first.halfEdges[0];
    const Vector& last = motion.unturned.halfEdges[0];
    return norm(cross(first, last)) < -dot(first, last) * mostRadiansOff;
}

ShapeProxy<double> aboutMeanVertex(ShapeProxy<double> proxy) {
    if (proxy.vertices && !proxy.vertices->empty()) {
        std::vector<Vector> vertices = *proxy.vertices;
        proxy.center = std::accumulate(vertices.begin(), vertices.end(), Vector()) *
                       (1 / static_cast<double>(vertices.size()));
        for (Vector& vertex : vertices) {
            vertex = vertex - proxy.center;
        }
        proxy.vertices = Shared(std::move(vertices));
    }
    return proxy;
}

/// Replaces each half-edge and vertex of `proxy` with `change(it, its counterpart in another)`.
template <class Change>
void changeLimbs(ShapeProxy<double>& proxy, const ShapeProxy<double>& another, Change change) {
    for (std::size_t index = 0; index < proxy.halfEdgeCount; ++index) {
        proxy.halfEdges[index] = change(proxy.halfEdges[index], another.halfEdges[index]);
    }
    if (proxy.vertices) {
        std::vector<Vector> vertices(proxy.vertices->size());
        std::ranges::transform(*proxy.vertices, *another.vertices, vertices.begin(), change);
        proxy.vertices = Shared(std::move(vertices));
    }
}

/// Returns a function that turns a vector by a share of the turn.
auto turning(const Turn& turn, double share) {
    return [axis = turn.axis, angle = cosineAndSine(turn.radians * share)](const Vector& vector) {
        const auto [cosine, sine] = angle;
        const Vector along = axis * dot(axis, vector);
        // The sine of a half turn is 0 too.
        return sine == 0 && cosine > 0 ? vector
                                       : along + (vector - along) * cosine + cross(axis, vector) * sine;
    };
}

Limbs limbsOf(const ShapeProxy<double>& first, const ShapeProxy<double>& unturned) {
    const auto limb = [](const Vector& from, const Vector& to) {
        return Limbs{std::max(norm(from), norm(to)), norm(to - from)};
    };
    Limbs all;
    for (std::size_t index = 0; first.vertices && index < first.vertices->size(); ++index) {
        const Limbs each = limb((*first.vertices)[index], (*unturned.vertices)[index]);
        all = {std::max(all.reach, each.reach), std::max(all.stretch, each.stretch)};
    }
    for (std::size_t index = 0; index < first.halfEdgeCount; ++index) {
        const Limbs each = limb(first.halfEdges[index], unturned.halfEdges[index]);
        all = {all.reach + each.reach, all.stretch + each.stretch};
    }
    return all;
}

Geometry boxBetween(const Geometry& before, const Geometry& after, double time) {
    Box box = *boxOf(before);
    const Box& target = *boxOf(after);
    for (const Axis axis : box.axes().list()) {
        const auto [place, extent] = target.numbers[axis].values;
        const PerSlot<double> last = target.form == box.form
                                         ? target.numbers[axis]
                                         : numbersOf(box.form, endsOf(target.form, place, extent));
        for (const Slot slot : bothSlots) {
            box[{axis, slot}] = std::lerp(box[{axis, slot}], last[slot], time);
        }
    }
    const Orientation first = orientationOf(before);
    const Orientation last = orientationOf(after);
    if (first.columns() == last.columns()) {
        return first.isIdentity() ? Geometry(box) : TurnedBox{box, first};
    }
    if (const std::optional<double> change = changeAboutZ(first, last)) {
        return TurnedBox{box, Orientation::ofDegrees(first.degrees()[Axis::Z] + *change * time)};
    }
    const ShapeProxy<double> now = Motion::of(before, after).at(time);
    PerAxis<Vector> columns = Orientation().columns();
    for (const Axis axis : box.axes().list()) {
        const auto [place, extent] = box.numbers[axis].values;
        if (const double reach = half(endsOf(box.form, place, extent).length()); reach > 1e-200) {
            columns[axis] = now.halfEdges[static_cast<std::size_t>(axis)] * (1 / reach);
        }
    }
    return TurnedBox{box, Orientation::ofMatrix(columns)};
}

} // namespace

Motion Motion::of(const Geometry& before, const Geometry& after,
                  const std::optional<PerAxis<Decimal>>& origin) {
    const RoundedProxy first = origin ? roundedProxyFrom(*origin, before) : roundedProxy(before);
    const RoundedProxy last = origin ? roundedProxyFrom(*origin, after) : roundedProxy(after);
    Motion motion{
        aboutMeanVertex(first.proxy), aboutMeanVertex(last.proxy), first.slack + last.slack, {}, {}};
    if (goesStraight(before, after, motion)) {
        motion.turn = {};
    } else if (boxOf(before)) {
        motion.turn = turnOfBox(orientationOf(before), orientationOf(after));
    } else if (motion.first.vertices) {
        motion.turn = turnOfPoints(*motion.first.vertices, *motion.unturned.vertices);
    } else {
        motion.turn = turnOfPoints(std::span(motion.first.halfEdges).first(1),
                                   std::span(motion.unturned.halfEdges).first(1));
    }
    changeLimbs(motion.unturned, motion.first,
                [back = turning(motion.turn, -1)](const Vector& limb, const Vector& /*first*/) {
                    return back(limb);
                });
    motion.limbs = limbsOf(motion.first, motion.unturned);
    return motion;
}

double Motion::spin() const {
    return std::abs(turn.radians) * limbs.reach + limbs.stretch + std::abs(unturned.radius - first.radius);
}

ShapeProxy<double> Motion::at(double time) const {
    ShapeProxy<double> now = first;
    now.center = mixed(first.center, unturned.center, time);
    now.radius = std::lerp(first.radius, unturned.radius, time);
    changeLimbs(now, unturned, [time, onward = turning(turn, time)](const Vector& from, const Vector& to) {
        return onward(mixed(from, to, time));
    });
    return now;
}

Motion Motion::ofPiece(std::size_t piece) const {
    Motion part = *this;
    if (first.pieceCount() == 1) {
        return part;
    }
    const ConvexPiece& indices = (*first.pieces)[piece];
    ConvexPiece renumbered(indices.size());
    std::iota(renumbered.begin(), renumbered.end(), 0U);
    for (ShapeProxy<double>* proxy : {&part.first, &part.unturned}) {
        std::vector<Vector> vertices(indices.size());
        std::ranges::transform(indices, vertices.begin(),
                               [&](std::uint32_t index) { return (*proxy->vertices)[index]; });
        proxy->vertices = Shared(std::move(vertices));
        proxy->pieces = Shared(std::vector<ConvexPiece>{renumbered});
    }
    part.limbs = limbsOf(part.first, part.unturned);
    return part;
}

bool canSweep(const Geometry& before, const Geometry& after) {
    if (const auto* polygon = std::get_if<PolygonShape>(&before)) {
        return primitiveOf(before) == primitiveOf(after) &&
               polygon->vertices().size() == std::get<PolygonShape>(after).vertices().size();
    }
    return isFlat(before) == isFlat(after) &&
           (before.index() == after.index() || (boxOf(before) && boxOf(after)));
}

Geometry geometryBetween(const Geometry& before, const Geometry& after, double time) {
    if (time <= 0 || time >= 1 || before == after) {
        return time <= 0 ? before : after;
    }
    if (boxOf(before)) {
        return boxBetween(before, after, time);
    }
    const Motion motion = Motion::of(before, after);
    const ShapeProxy<double> now = motion.at(time);
    // Without a turn, each point goes straight, which keeps a coordinate that does not change exact.
    const bool straight = std::abs(motion.turn.radians) * motion.limbs.reach <= motion.slack;
    if (const auto* polygon = std::get_if<PolygonShape>(&before)) {
        std::vector<Vector> vertices = polygon->vertices();
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            vertices[index] =
                straight ? mixed(vertices[index], std::get<PolygonShape>(after).vertices()[index], time)
                         : now.center + (*now.vertices)[index];
        }
        return PolygonShape(std::move(vertices), polygon->closure());
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&before)) {
        const auto& target = std::get<CapsuleShape>(after);
        return CapsuleShape{straight ? mixed(capsule->from, target.from, time)
                                     : now.center - now.halfEdges[0],
                            straight ? mixed(capsule->to, target.to, time) : now.center + now.halfEdges[0],
                            now.radius, capsule->flat};
    }
    return SphereShape{now.center, now.radius, isFlat(before)};
}

} // namespace hitscope
