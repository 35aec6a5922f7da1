#include "ui/picture/stage/shared_region.h"

#include "core/rules/shapes/proxies.h"
#include "core/rules/shapes/separation.h"
#include "ui/picture/stage/balls.h"
#include "ui/picture/stage/outlines.h"

#include <numbers>

namespace hitscope {
namespace {

/// Shapes this close on the stage, whose size is about 1, count as touching.
constexpr double wireSlack = 1e-9;

using Wire = std::array<Vector, 2>;

/// The meridians of a sphere or a capsule, from pole to pole.
std::vector<Wire> roundWires(const ShapeProxy<double>& proxy, AxisSet drawn, Vector pole) {
    const Vector& edge = proxy.halfEdges[0];
    pole = norm(edge) > 0 ? edge * (1 / norm(edge)) : pole;
    const bool flat = drawn.size() < 3;
    const Vector aside = flat ? cross(pole, flatNormal(drawn)) : Vector();
    const int steps = flat ? 32 : 8;
    std::vector<Wire> wires;
    for (const Vector& outward : flat ? std::vector{aside, -aside} : circleIn(planeAcross(pole), {}, 1, 32)) {
        Vector last = proxy.center + edge + pole * proxy.radius;
        for (int step = 1; step <= 2 * steps + 1; ++step) {
            const bool beyond = step > steps;
            const double angle = std::numbers::pi / 2 * (beyond ? step - 1 : step) / steps;
            const Vector next = proxy.center + (beyond ? -edge : edge) +
                                (pole * std::cos(angle) + outward * std::sin(angle)) * proxy.radius;
            wires.push_back({std::exchange(last, next), next});
        }
    }
    return wires;
}

/// The edges of a piece with no radius.
std::vector<Wire> edgeWires(const ShapeProxy<double>& proxy, std::size_t piece) {
    std::vector<Wire> wires;
    if (proxy.pieces) {
        const ConvexPiece& ring = (*proxy.pieces)[piece];
        for (std::size_t at = 0; at < ring.size(); ++at) {
            wires.push_back({proxy.center + (*proxy.vertices)[ring[at]],
                             proxy.center + (*proxy.vertices)[ring[(at + 1) % ring.size()]]});
        }
        return wires;
    }
    for (std::size_t own = 0; own < 3; ++own) {
        for (const double first : {-1.0, 1.0}) {
            for (const double second : {-1.0, 1.0}) {
                const Vector middle = proxy.center + proxy.halfEdges[(own + 1) % 3] * first +
                                      proxy.halfEdges[(own + 2) % 3] * second;
                wires.push_back({middle - proxy.halfEdges[own], middle + proxy.halfEdges[own]});
            }
        }
    }
    return wires;
}

/// One convex piece, with what clipping needs of it.
struct Clipper {
    const ShapeProxy<double>& proxy;
    std::size_t piece;
    const Bounds& bounds;
    AxisSet drawn;

    /// Adds the ends of the part of the wire that lies in the piece.
    void clip(const Wire& wire, std::vector<Vector>& points) const {
        const Vector run = wire[1] - wire[0];
        if (boundsGap(bounds, boundsOf(ShapeProxy<double>{wire[0] + run * 0.5, {run * 0.5}, 1})) >
            wireSlack) {
            return;
        }
        const ShapeProxy<double> start{wire[0]};
        const ConvexPair<double> pair(proxy, start, {{piece, 0}}, drawn);
        if (norm(run) <= wireSlack) {
            if (separationOf(pair).gap <= wireSlack) {
                points.push_back(wire[0]);
            }
        } else if (const auto period = periodOfContact(pair, run, wireSlack);
                   period && period->lo <= 1 && period->hi >= 0) {
            points.push_back(wire[0] + run * std::max(period->lo, 0.0));
            points.push_back(wire[0] + run * std::min(period->hi, 1.0));
        }
    }
};

} // namespace

std::vector<QPolygonF> sharedOutlines(const StageBuilder& builder, const Vector& pole) {
    const AxisSet drawn = builder.transform.drawn;
    const auto proxyOf = [&](Role role) -> const ShapeProxy<double>& {
        return builder.stage.placement.shapes[role]->proxy;
    };
    const PerRole<std::vector<Bounds>> bounds{{pieceBounds(proxyOf(Role::A)), pieceBounds(proxyOf(Role::B))}};
    const auto outlineFor = [&](const PerRole<std::size_t>& pieces) {
        std::vector<Vector> points;
        for (const Role role : bothRoles) {
            const Role into = other(role);
            const Clipper clipper{proxyOf(into), pieces[into], bounds[into][pieces[into]], drawn};
            for (const Wire& wire : proxyOf(role).radius > 0 ? roundWires(proxyOf(role), drawn, pole)
                                                             : edgeWires(proxyOf(role), pieces[role])) {
                clipper.clip(wire, points);
            }
        }
        return hullOrPoint(builder.projection().polygonOf(points));
    };
    std::vector<QPolygonF> outlines;
    for (std::size_t a = 0; a < bounds[Role::A].size(); ++a) {
        for (std::size_t b = 0; b < bounds[Role::B].size(); ++b) {
            if (boundsGap(bounds[Role::A][a], bounds[Role::B][b]) > wireSlack ||
                separationOf({proxyOf(Role::A), proxyOf(Role::B), {{a, b}}, drawn}).gap > wireSlack) {
                continue;
            }
            if (QPolygonF outline = outlineFor({{a, b}}); !outline.empty()) {
                outlines.push_back(std::move(outline));
            }
        }
    }
    return outlines;
}

} // namespace hitscope
