#include "core/formats/importers/godot/shape_resources.h"

#include "core/formats/importers/godot/properties.h"
#include "core/formats/translation.h"

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

/// A shape's properties in the order in which they take effect, with those that a clip sets at the end.
class ShapeReader {
public:
    ShapeReader(const Resource& shape, const Node* user, const ShapePlacer& placer, Import& import)
        : m_entries(shape.section->properties), m_shape(shape), m_placer(placer), m_import(import),
          m_isFlat(!placer.axes.contains(Axis::Z)),
          m_isOld(m_isFlat ? shape.document->version() == Version::Three : !shape.type.endsWith(u"3D")) {
        constexpr QByteArrayView prefix("shape:");
        for (const TrackValue* value :
             user ? std::span(user->trackValues) : std::span<const TrackValue* const>()) {
            if (const Entry* entry = value->property.entry; entry && entry->key.startsWith(prefix)) {
                m_entries.push_back({entry->key.sliced(prefix.size()), entry->value, entry->origin});
            }
        }
    }

    std::optional<Property> property(QByteArrayView key) const {
        const Entry* entry = findEntry(m_entries, key);
        return entry ? std::optional(Property{entry, m_shape.document}) : std::nullopt;
    }

    Shapes read(Concavity concavity) const {
        const QString family = m_shape.type.section(QStringLiteral("Shape"), 0, 0);
        if (family == u"Rectangle" || family == u"Box") {
            return {{box()}};
        }
        if (family == u"Circle" || family == u"Sphere") {
            return {{m_placer.ball(length("radius", byVersion(10, 1, 0.5)))}};
        }
        if (family == u"Capsule") {
            return {{capsule()}};
        }
        if (family == u"Cylinder") {
            return {
                {m_placer.cylinder(Axis::Y, length("height", 2), length("radius", byVersion(1, 1, 0.5)))}};
        }
        if (family == u"Segment") {
            return {{m_placer.segment(tripleIn(*this, "a", {}), tripleIn(*this, "b", {{0, 10, 0}}))}};
        }
        if (family == u"Ray" || family == u"SeparationRay") {
            const Decimal reach = length("length", byVersion(20, 1, 1));
            return {.parts = {m_placer.segment({}, m_isFlat ? triple({}, reach) : triple({}, {}, reach))},
                    .shapeClass = ShapeClass::SeparationRay};
        }
        if (family == u"Line" || family == u"Plane" || family == u"WorldBoundary") {
            return boundary();
        }
        if (family == u"HeightMap") {
            return {.parts = {heightMap()}, .shapeClass = ShapeClass::Concave};
        }
        return family == u"ConvexPolygon" || family == u"ConcavePolygon"
                   ? ofPoints(family == u"ConvexPolygon", concavity)
                   : Shapes{.skippedAs = m_shape.type};
    }

private:
    /// A default, given for 2D, for 3D in Godot 3, and for 3D in Godot 4.
    double byVersion(double flat, double oldSolid, double solid) const {
        return m_isFlat ? flat : m_isOld ? oldSolid : solid;
    }

    Decimal positive(const Decimal& value, const Entry& entry) const {
        if (value.sign() < 0) {
            m_import.warn(entry.origin.problem(Text::tr("a negative size is taken as positive")));
        }
        return abs(value);
    }

    Decimal length(QByteArrayView key, double usual) const {
        const Entry* entry = findEntry(m_entries, key);
        return entry ? positive(entry->numbers(1)[0], *entry) : Decimal::paper(usual);
    }

    WorldShape box() const {
        const double side = byVersion(20, 2, 1);
        Triple size = tripleOf({{side, side, m_isFlat ? 0 : side}});
        for (const Entry& entry : m_entries) {
            const bool isHalf = baseKeyOf(entry) == "extents";
            if (!isHalf && baseKeyOf(entry) != "size") {
                continue;
            }
            std::ranges::for_each(size.values, [&](Decimal& each) { each = isHalf ? half(each) : each; });
            assign(size, entry, m_placer.axes);
            std::ranges::for_each(
                size.values, [&](Decimal& each) { each = positive(isHalf ? each + each : each, entry); });
        }
        return m_placer.box(size);
    }

    WorldShape capsule() const {
        if (m_isOld) {
            // Godot 3 leaves the caps out of the height, and lays a 3D capsule along z.
            return m_placer.capsule(m_isFlat ? Axis::Y : Axis::Z, length("height", byVersion(20, 1, 1)),
                                    length("radius", byVersion(10, 1, 1)));
        }
        // Godot 4 counts the caps, and setting either number makes the other give way.
        Decimal radius = Decimal::paper(m_isFlat ? 10 : 0.5);
        Decimal height(m_isFlat ? 30 : 2);
        for (const Entry& entry : m_entries) {
            if (entry.key == "radius") {
                radius = positive(entry.numbers(1)[0], entry);
                height = std::max(height, radius + radius);
            } else if (entry.key == "height") {
                height = positive(entry.numbers(1)[0], entry);
                radius = std::min(radius, half(height));
            }
        }
        return m_placer.capsule(Axis::Y, height - radius - radius, radius);
    }

    Shapes boundary() const {
        Triple normal = tripleIn(*this, "normal", {{0, m_isFlat ? -1.0 : 1.0, 0}});
        Decimal distance = Decimal::paper(numberOf(*this, m_isOld ? "d" : "distance", 0));
        if (const Entry* plane = findEntry(m_entries, "plane")) {
            const std::vector<Decimal> n = plane->numbers(4);
            normal = triple(n[0], n[1], n[2]);
            distance = n[3];
        }
        const Vector outward = vectorOf(m_placer.transform.turn(normal));
        const Vector unit = outward * (1 / hitscope::length(outward));
        if (!std::isfinite(hitscope::length(unit)) || hitscope::length(unit) == 0) {
            return {.skippedAs = m_shape.type};
        }
        return {.boundary = HalfSpace{m_placer.transform(
                                          Transform::scaling({{distance, distance, distance}})(normal)),
                                      unit},
                .shapeClass = m_isFlat ? ShapeClass::Line : ShapeClass::Plane};
    }

    WorldShape heightMap() const {
        const Entry* data = findEntry(m_entries, "map_data");
        const std::vector<double> heights = data ? data->numberList() : std::vector<double>();
        const auto [low, high] =
            heights.empty() ? std::ranges::minmax_result<double>{0, 0} : std::ranges::minmax(heights);
        const Vector reach{
            {(numberOf(*this, "map_width", 2) - 1) / 2, 0, (numberOf(*this, "map_depth", 2) - 1) / 2}};
        return m_placer.hull({tripleOf(withCoordinate(reach * -1, Axis::Y, low)),
                              tripleOf(withCoordinate(reach, Axis::Y, high))});
    }

    Shapes ofPoints(bool isConvex, Concavity concavity) const {
        const Entry* list = findEntry(m_entries, isConvex ? "points" : m_isFlat ? "segments" : "data");
        const std::vector<Triple> points = list ? list->points(m_isFlat ? 2 : 3) : std::vector<Triple>();
        if (points.size() < (isConvex ? 1 : 2)) {
            return {.skippedAs = Text::tr("shape without points")};
        }
        if (!m_isFlat || isConvex) {
            return {.parts = {m_isFlat && concavity == Concavity::Kept ? m_placer.polygon(points)
                                                                       : m_placer.hull(points)},
                    .shapeClass = isConvex ? ShapeClass::Convex : ShapeClass::Concave};
        }
        // The points are the ends of separate segments. Those that follow on from one another make one chain.
        Shapes shapes{.shapeClass = ShapeClass::Concave};
        std::vector<Triple> run{points.front()};
        for (std::size_t end = 1; end < points.size(); end += 2) {
            run.push_back(points[end]);
            if (end + 2 >= points.size() || points[end + 1] != points[end]) {
                std::ranges::move(m_placer.chain(run), std::back_inserter(shapes.parts));
                run = {points[std::min(end + 1, points.size() - 1)]};
            }
        }
        return shapes;
    }

    std::vector<Entry> m_entries;
    const Resource& m_shape;
    const ShapePlacer& m_placer;
    Import& m_import;
    bool m_isFlat;
    bool m_isOld;
};

} // namespace

WorldShape HalfSpace::boxCovering(const Bounds& scene, AxisSet axes) const {
    double reach = axes.contains(Axis::Z) ? 10 : 100;
    for (const Vector& corner : cornersOf(scene)) {
        reach = std::max(reach, std::ceil(std::fmin(1.1 * length(corner - vectorOf(point)), maxMagnitude)));
    }
    // The box's own y is the normal, and its other axes are any two across that.
    const auto [x, y, z] = normal.values;
    const double level = std::hypot(x, y);
    const Vector first = level > 0 ? Vector{{y / level, -x / level, 0}} : unitVector(Axis::X);
    const Vector second{{first[Axis::Y] * z, -first[Axis::X] * z, first[Axis::X] * y - first[Axis::Y] * x}};
    const ShapePlacer placer{{{{tripleOf(first), tripleOf(normal), tripleOf(second)}}, point}, axes};
    return placer.at(tripleOf({{0, -reach / 2, 0}}))
        .box(tripleOf({{2 * reach, reach, axes.contains(Axis::Z) ? 2 * reach : 0}}));
}

Shapes shapesOf(const Resource& shape, const Node* user, const ShapePlacer& placer, Concavity concavity,
                Import& import) {
    return ShapeReader(shape, user, placer, import).read(concavity);
}

} // namespace hitscope::importers::godot
