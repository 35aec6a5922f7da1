#include "core/rules/judge_any.h"
#include "tests/support/bullet_shape.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>
#include <box2d/b2_collision.h>
#include <box2d/b2_distance.h>
#include <box2d/b2_polygon_shape.h>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// What an engine says of a pair. Both engines work in floats.
struct EngineAnswer {
    /// Minus the depth if they overlap.
    double distance = 0;
    /// The engine found that they meet, and gives no depth.
    bool depthUnknown = false;
};

/// Points and a radius, as b2Distance takes them.
struct Box2dPiece {
    std::vector<b2Vec2> points;
    float radius = 0;
};

b2Vec2 toBox2d(const Vector& point) {
    return {static_cast<float>(point[Axis::X]), static_cast<float>(point[Axis::Y])};
}

/// Cuts a polygon into upright trapezoids, between the x of each vertex and the next larger.
std::vector<Box2dPiece> trapezoidsOf(const std::vector<Vector>& ring) {
    std::vector<double> cuts(ring.size());
    std::ranges::transform(ring, cuts.begin(), [](const Vector& vertex) { return vertex[Axis::X]; });
    std::ranges::sort(cuts);
    std::vector<Box2dPiece> pieces;
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const double left = cuts[cut - 1];
        const double right = cuts[cut];
        std::vector<std::array<Vector, 2>> sides;
        for (std::size_t index = 0; index < ring.size() && left < right; ++index) {
            const Vector& from = ring[index];
            const Vector& to = ring[(index + 1) % ring.size()];
            const auto where = [&](double x) {
                return from + (to - from) * ((x - from[Axis::X]) / (to - from)[Axis::X]);
            };
            if (std::min(from[Axis::X], to[Axis::X]) <= left &&
                right <= std::max(from[Axis::X], to[Axis::X])) {
                sides.push_back({where(left), where(right)});
            }
        }
        std::ranges::sort(sides, {}, [](const auto& side) { return (side[0] + side[1])[Axis::Y]; });
        for (std::size_t index = 1; index < sides.size(); index += 2) {
            pieces.push_back({{toBox2d(sides[index - 1][0]), toBox2d(sides[index - 1][1]),
                               toBox2d(sides[index][1]), toBox2d(sides[index][0])}});
        }
    }
    return pieces;
}

std::vector<Box2dPiece> toBox2d(const Geometry& geometry, ShapeKind kind) {
    if (const Box* box = boxOf(geometry)) {
        const auto x = endsOf(box->form, (*box)[{Axis::X, Slot::Place}], (*box)[{Axis::X, Slot::Extent}]);
        const auto y = endsOf(box->form, (*box)[{Axis::Y, Slot::Place}], (*box)[{Axis::Y, Slot::Extent}]);
        const auto* turned = std::get_if<TurnedBox>(&geometry);
        b2PolygonShape shape;
        shape.SetAsBox(static_cast<float>(x.length() / 2), static_cast<float>(y.length() / 2),
                       toBox2d(at(x.center(), y.center())),
                       turned ? static_cast<float>(turned->orientation.degrees()[Axis::Z]) * b2_pi / 180 : 0);
        return {{{shape.m_vertices, shape.m_vertices + 4}}};
    }
    if (const auto* circle = std::get_if<SphereShape>(&geometry)) {
        return {{{toBox2d(circle->center)}, static_cast<float>(circle->radius)}};
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        return {{{toBox2d(capsule->from), toBox2d(capsule->to)}, static_cast<float>(capsule->radius)}};
    }
    const std::vector<Vector>& vertices = std::get<PolygonShape>(geometry).vertices();
    if (kind == ShapeKind::Concave) {
        return trapezoidsOf(vertices);
    }
    std::vector<Box2dPiece> pieces(kind == ShapeKind::Convex ? 1 : vertices.size() - 1);
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        if (kind == ShapeKind::Convex) {
            pieces[0].points.push_back(toBox2d(vertices[index]));
        } else if (index > 0) {
            pieces[index - 1].points = {toBox2d(vertices[index - 1]), toBox2d(vertices[index])};
        }
    }
    return pieces;
}

/// The distance of the two cores, less the radii. That is also the depth as long as the cores are apart.
EngineAnswer askBox2d(const PerRole<Geometry>& pair, const KindPair& kinds) {
    const auto first = toBox2d(pair[Role::A], kinds.kinds[Role::A]);
    const auto second = toBox2d(pair[Role::B], kinds.kinds[Role::B]);
    float cores = b2_maxFloat;
    for (const Box2dPiece& a : first) {
        for (const Box2dPiece& b : second) {
            b2DistanceInput input;
            input.proxyA.Set(a.points.data(), static_cast<int>(a.points.size()), 0);
            input.proxyB.Set(b.points.data(), static_cast<int>(b.points.size()), 0);
            input.transformA.SetIdentity();
            input.transformB.SetIdentity();
            input.useRadii = false;
            b2SimplexCache cache{};
            b2DistanceOutput output;
            b2Distance(&output, &cache, &input);
            cores = std::min(cores, output.distance);
        }
    }
    const double distance = cores - first[0].radius - second[0].radius;
    return {distance, cores < 1e-5F || (distance < 0 && first.size() * second.size() > 1)};
}

EngineAnswer askBullet(const PerRole<Geometry>& pair, const KindPair& /*kinds*/) {
    const BulletPiece a = toBullet(pair[Role::A]).front();
    const BulletPiece b = toBullet(pair[Role::B]).front();
    // EPA grows a polytope from inside, and in floats may stop short. The deepest of a few tries is its
    // answer.
    std::optional<double> deepest;
    for (const btVector3& guess :
         {btVector3(1, 2, 3), btVector3(-3, 1, 2), btVector3(2, -3, 1), btVector3(-1, -2, -3)}) {
        if (btGjkEpaSolver2::sResults cores{}; btGjkEpaSolver2::Penetration(
                a.shape.get(), a.transform, b.shape.get(), b.transform, guess, cores, false)) {
            deepest = std::min<double>(deepest.value_or(0), cores.distance);
        }
    }
    if (deepest) {
        return {*deepest - a.shape->getMargin() - b.shape->getMargin()};
    }
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver depth;
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = a.transform;
    input.m_transformB = b.transform;
    btPointCollector result;
    btGjkPairDetector(a.shape.get(), b.shape.get(), &simplex, &depth)
        .getClosestPoints(input, result, nullptr);
    return {result.m_hasResult ? result.m_distance : 0, !result.m_hasResult};
}

double depthOf(const Verdict& verdict) {
    const auto& [x, y, z] = verdict.move.value().values;
    return std::hypot(x.toDouble(), y.toDouble(), z.toDouble());
}

/// Leaves out the pairs that the engine puts within `margin` of touching.
template <class Engine>
void compareWithPhysicsEngine(bool flat, double margin, Engine engine) {
    ShapeSource source(5);
    int depths = 0;
    for (const KindPair& kinds : kindPairs()) {
        int hits = 0;
        int misses = 0;
        for (int round = 0; kinds.flat == flat && round < 300 * effort(); ++round) {
            const PerRole<Geometry> pair = source.pair(kinds);
            const auto [distance, depthUnknown] = engine(pair, kinds);
            if (std::abs(distance) < margin && !depthUnknown) {
                continue;
            }
            const Verdict verdict = judge(under("exact"), pair[Role::A], pair[Role::B]);
            const auto message = [&, distance = distance] {
                return QString("%1: the engine's distance is %2, ours %3")
                    .arg(spelled(pair))
                    .arg(distance)
                    .arg(verdict.hit() ? -depthOf(verdict) : verdict.distance())
                    .toUtf8();
            };
            const bool hit = distance < 0 || depthUnknown;
            VERIFY_OR_TELL(hit ? verdict.hit() || (distance > -margin && verdict.distance() < 1e-5)
                               : verdict.outcome == Outcome::Miss,
                           message());
            VERIFY_OR_TELL(depthUnknown ||
                               std::abs((hit ? -depthOf(verdict) : verdict.distance()) - distance) < margin,
                           message());
            depths += int{hit && !depthUnknown};
            ++(hit ? hits : misses);
        }
        QVERIFY2(kinds.flat != flat || (misses > 20 && (hits > 3 || !kinds.canOverlap())),
                 kinds.name().c_str());
    }
    QVERIFY(depths > 500);
}

} // namespace

class PhysicsEnginesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flatShapesAgreeWithBox2d() { compareWithPhysicsEngine(true, 1e-4, askBox2d); }

    /// The margin is a quarter of the one that Bullet gives its shapes.
    void solidShapesAgreeWithBullet() { compareWithPhysicsEngine(false, 0.01, askBullet); }
};

HITSCOPE_TEST(PhysicsEnginesTest, QCoreApplication)
#include "physics_engines_test.moc"
