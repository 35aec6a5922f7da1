#include "core/rules/shapes/proxies.h"

#include "core/rules/paper.h"
#include "core/rules/shapes/convex.h"

#include <limits>
#include <type_traits>

namespace hitscope {
namespace {

template <class Number>
Number numberOf(double value) {
    if constexpr (std::is_same_v<Number, double>) {
        return value;
    } else {
        return Decimal::paper(value);
    }
}

template <class Number>
PerAxis<Number> pointOf(const Vector& vector, bool flat = false) {
    return {{numberOf<Number>(vector[Axis::X]), numberOf<Number>(vector[Axis::Y]),
             flat ? Number() : numberOf<Number>(vector[Axis::Z])}};
}

Vector roundedPoint(const PerAxis<Decimal>& point) {
    return {{point[Axis::X].toDouble(), point[Axis::Y].toDouble(), point[Axis::Z].toDouble()}};
}

template <class Number>
struct ProxyMaker {
    using Proxy = ShapeProxy<Number>;

    Proxy operator()(const Box& box, const Orientation& orientation = {}) const {
        Proxy proxy;
        proxy.halfEdgeCount = box.flat ? 2 : 3;
        for (std::size_t index = 0; index < proxy.halfEdgeCount; ++index) {
            const auto [place, extent] = box.numbers.values[index].values;
            const Interval<Number> ends = endsOf(box.form, numberOf<Number>(place), numberOf<Number>(extent));
            proxy.center.values[index] = ends.center();
            proxy.halfEdges[index] =
                pointOf<Number>(orientation.columns().values[index], box.flat) * half(ends.sorted().length());
        }
        return proxy;
    }

    Proxy operator()(const TurnedBox& turned) const { return (*this)(turned.box, turned.orientation); }

    Proxy operator()(const SphereShape& sphere) const {
        return {.center = pointOf<Number>(sphere.center, sphere.flat),
                .radius = numberOf<Number>(std::abs(sphere.radius))};
    }

    Proxy operator()(const CapsuleShape& capsule) const {
        const PerAxis<Number> from = pointOf<Number>(capsule.from, capsule.flat);
        const PerAxis<Number> halfEdge = (pointOf<Number>(capsule.to, capsule.flat) - from) * half(Number(1));
        return {from + halfEdge, {halfEdge}, 1, numberOf<Number>(std::abs(capsule.radius))};
    }

    Proxy operator()(const PolygonShape& polygon) const {
        if constexpr (std::is_same_v<Number, double>) {
            return {.vertices = polygon.sharedVertices(), .pieces = polygon.pieces()};
        } else {
            std::vector<PerAxis<Number>> vertices(polygon.vertices().size());
            std::ranges::transform(polygon.vertices(), vertices.begin(),
                                   [](const Vector& vertex) { return pointOf<Number>(vertex); });
            return {.vertices = Shared(std::move(vertices)), .pieces = polygon.pieces()};
        }
    }
};

double largestOf(const Vector& vector) {
    return std::max({std::abs(vector[Axis::X]), std::abs(vector[Axis::Y]), std::abs(vector[Axis::Z])});
}

double largestOf(std::span<const Vector> vectors) {
    double largest = 0;
    for (const Vector& vector : vectors) {
        largest = std::max(largest, largestOf(vector));
    }
    return largest;
}

/// The rounding of the centre counts `scale` more times.
double slackOf(const ShapeProxy<double>& proxy, double scale) {
    double magnitude = largestOf(proxy.center) * (1 + scale) + proxy.radius +
                       (proxy.vertices ? largestOf(*proxy.vertices) : 0);
    for (std::size_t index = 0; index < proxy.halfEdgeCount; ++index) {
        magnitude += largestOf(proxy.halfEdges[index]);
    }
    // The constant keeps shapes so small that their products would underflow out of the test in doubles.
    return magnitude * 0x1p-46 + 1e-40;
}

/// Rounds a proxy after moving it, so that it keeps its detail however far away it is.
ShapeProxy<double> measuredFrom(const PerAxis<Decimal>& origin, const ShapeProxy<Decimal>& exact) {
    ShapeProxy<double> proxy{
        .halfEdgeCount = exact.halfEdgeCount, .radius = exact.radius.toDouble(), .pieces = exact.pieces};
    std::ranges::transform(exact.halfEdges, proxy.halfEdges.begin(), roundedPoint);
    if (!exact.vertices) {
        proxy.center = roundedPoint(exact.center - origin);
        return proxy;
    }
    std::vector<Vector> vertices(exact.vertices->size());
    std::ranges::transform(*exact.vertices, vertices.begin(),
                           [&](const PerAxis<Decimal>& vertex) { return roundedPoint(vertex - origin); });
    proxy.vertices = Shared(std::move(vertices));
    return proxy;
}

template <class Number>
PerAxis<Interval<Number>> proxyBounds(const ShapeProxy<Number>& proxy) {
    PerAxis<Interval<Number>> bounds;
    for (const Axis axis : allAxes) {
        Number reach = proxy.radius;
        for (std::size_t index = 0; index < proxy.halfEdgeCount; ++index) {
            using std::abs;
            reach = reach + abs(proxy.halfEdges[index][axis]);
        }
        Interval<Number> core;
        if (proxy.vertices && !proxy.vertices->empty()) {
            const auto [least, most] = std::ranges::minmax_element(
                *proxy.vertices, {},
                [axis](const PerAxis<Number>& vertex) -> const Number& { return vertex[axis]; });
            core = {(*least)[axis], (*most)[axis]};
        }
        bounds[axis] = {proxy.center[axis] + core.lo - reach, proxy.center[axis] + core.hi + reach};
    }
    return bounds;
}

template <class Number>
void project(ShapeProxy<Number>& proxy, AxisSet tested) {
    if (tested.size() == 1) {
        // On a line, every shape is an interval.
        const Axis axis = tested.list().front();
        const Interval<Number> ends = proxyBounds(proxy)[axis];
        proxy = {.halfEdgeCount = 1};
        proxy.center[axis] = ends.center();
        proxy.halfEdges[0][axis] = half(ends.length());
    }
    for (const Axis axis : allAxes) {
        if (!tested.contains(axis)) {
            proxy.center[axis] = Number();
            for (PerAxis<Number>& edge : proxy.halfEdges) {
                edge[axis] = Number();
            }
        }
    }
}

} // namespace

RoundedProxy roundedProxy(const Geometry& geometry, AxisSet tested) {
    RoundedProxy rounded{std::visit(ProxyMaker<double>(), geometry)};
    // A size may be the difference of two large ends, and a matrix may scale up its error.
    double scale = 0;
    if (const auto* turned = std::get_if<TurnedBox>(&geometry)) {
        scale = largestOf(turned->orientation.columns().values);
    }
    rounded.slack = slackOf(rounded.proxy, scale);
    project(rounded.proxy, tested);
    return rounded;
}

RoundedProxy roundedProxyFrom(const PerAxis<Decimal>& origin, const Geometry& geometry) {
    ShapeProxy<double> proxy = measuredFrom(origin, exactProxy(geometry));
    const double slack = slackOf(proxy, 0);
    return {std::move(proxy), slack};
}

ShapeProxy<Decimal> exactProxy(const Geometry& geometry) {
    return std::visit(ProxyMaker<Decimal>(), geometry);
}

Extents exactBounds(const Geometry& geometry) {
    Extents bounds = boundsOf(exactProxy(geometry));
    if (isFlat(geometry)) {
        bounds[Axis::Z] = {};
    }
    return bounds;
}

ShapeProxy<double> projected(ShapeProxy<double> proxy, AxisSet tested) {
    project(proxy, tested);
    return proxy;
}

ShapeProxy<Decimal> projected(ShapeProxy<Decimal> proxy, AxisSet tested) {
    project(proxy, tested);
    return proxy;
}

Bounds boundsOf(const ShapeProxy<double>& proxy) {
    return proxyBounds(proxy);
}

Extents boundsOf(const ShapeProxy<Decimal>& proxy) {
    return proxyBounds(proxy);
}

std::vector<Bounds> pieceBounds(const ShapeProxy<double>& proxy) {
    // This much is added to each vertex, or is the whole of a shape that has none.
    const Bounds around =
        proxyBounds(ShapeProxy<double>{proxy.center, proxy.halfEdges, proxy.halfEdgeCount, proxy.radius});
    std::vector<Bounds> all(proxy.pieceCount(), around);
    for (std::size_t piece = 0; proxy.pieces && piece < all.size(); ++piece) {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            Interval<double> core{HUGE_VAL, -HUGE_VAL};
            for (const std::uint32_t index : (*proxy.pieces)[piece]) {
                const double place = (*proxy.vertices)[index][axis];
                core = {std::min(core.lo, place), std::max(core.hi, place)};
            }
            all[piece][axis] = {around[axis].lo + core.lo, around[axis].hi + core.hi};
        }
    }
    return all;
}

double boundsGap(const Bounds& a, const Bounds& b) {
    double gap = -std::numeric_limits<double>::infinity();
    for (const Axis axis : allAxes) {
        // An axis on which both are flat says nothing.
        if (a[axis] != b[axis] || a[axis].length() > 0) {
            gap = std::max({gap, b[axis].lo - a[axis].hi, a[axis].lo - b[axis].hi});
        }
    }
    return gap;
}

LocalShape localShapeOf(const Geometry& geometry, AxisSet tested) {
    const ShapeProxy<Decimal> exact = projected(exactProxy(geometry), tested);
    const Extents bounds = boundsOf(exact);
    const PerAxis<Decimal> origin{
        {bounds[Axis::X].center(), bounds[Axis::Y].center(), bounds[Axis::Z].center()}};
    return {primitiveOf(geometry), origin, measuredFrom(origin, exact)};
}

Box sphereStandIn(const Geometry& geometry) {
    if (const auto* sphere = std::get_if<SphereShape>(&geometry)) {
        Box box{.form = Form::CenterHalf, .flat = sphere->flat, .radius = sphere->radius};
        for (const Axis axis : box.axes().list()) {
            box.numbers[axis] = {{sphere->center[axis], std::abs(sphere->radius)}};
        }
        return box;
    }
    return boxOf(geometry) ? *boxOf(geometry) : boundingBox(geometry);
}

} // namespace hitscope
