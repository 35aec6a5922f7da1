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
ShapeProxy<Number> shadowOn(ShapeProxy<Number> proxy, AxisSet tested) {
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
    return proxy;
}

} // namespace

RoundedProxy roundedProxy(const Geometry& geometry) {
    RoundedProxy rounded{std::visit(ProxyMaker<double>(), geometry)};
    const ShapeProxy<double>& proxy = rounded.proxy;
    double magnitude = largestOf(proxy.center);
    if (const auto* turned = std::get_if<TurnedBox>(&geometry)) {
        // A size may be the difference of two large ends, and a matrix may scale up its error.
        magnitude *= 1 + largestOf(std::ranges::max(turned->orientation.columns().values, {}, largestOf));
    }
    for (const Vector& edge : proxy.halfEdges) {
        magnitude += largestOf(edge);
    }
    if (proxy.vertices && !proxy.vertices->empty()) {
        magnitude += largestOf(std::ranges::max(*proxy.vertices, {}, largestOf));
    }
    // The constant keeps shapes so small that their products would underflow out of the test in doubles.
    rounded.slack = (magnitude + proxy.radius) * 0x1p-46 + 1e-40;
    return rounded;
}

ShapeProxy<Decimal> exactProxy(const Geometry& geometry) {
    return std::visit(ProxyMaker<Decimal>(), geometry);
}

ShapeProxy<double> projected(ShapeProxy<double> proxy, AxisSet tested) {
    return shadowOn(std::move(proxy), tested);
}

ShapeProxy<Decimal> projected(ShapeProxy<Decimal> proxy, AxisSet tested) {
    return shadowOn(std::move(proxy), tested);
}

Bounds boundsOf(const ShapeProxy<double>& proxy) {
    return proxyBounds(proxy);
}

Extents boundsOf(const ShapeProxy<Decimal>& proxy) {
    return proxyBounds(proxy);
}

std::vector<Bounds> pieceBounds(const ShapeProxy<double>& proxy) {
    std::vector<Bounds> all(proxy.pieceCount());
    for (std::size_t piece = 0; piece < all.size(); ++piece) {
        for (const Axis axis : allAxes) {
            const Interval<double> core = ConvexCore<double>::of(proxy, piece).shadow(unitVector(axis));
            all[piece][axis] = {proxy.center[axis] + core.lo - proxy.radius,
                                proxy.center[axis] + core.hi + proxy.radius};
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
    LocalShape local{
        primitiveOf(geometry),
        {{bounds[Axis::X].center(), bounds[Axis::Y].center(), bounds[Axis::Z].center()}},
        {.halfEdgeCount = exact.halfEdgeCount, .radius = exact.radius.toDouble(), .pieces = exact.pieces}};
    std::ranges::transform(exact.halfEdges, local.proxy.halfEdges.begin(), roundedPoint);
    if (exact.vertices) {
        std::vector<Vector> vertices(exact.vertices->size());
        std::ranges::transform(*exact.vertices, vertices.begin(), [&](const PerAxis<Decimal>& vertex) {
            return roundedPoint(vertex - local.origin);
        });
        local.proxy.vertices = Shared(std::move(vertices));
    }
    return local;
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
