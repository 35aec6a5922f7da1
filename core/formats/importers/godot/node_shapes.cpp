#include "core/formats/importers/godot/node_shapes.h"

#include "core/formats/importers/godot/properties.h"
#include "core/formats/translation.h"

namespace hitscope::importers::godot {
namespace {

Shapes resourceShapes(const Node& node, const ShapePlacer& placer, Project& project) {
    const std::optional<Property> reference = node.property("shape");
    const std::optional<Resource> shape = project.resource(reference);
    if (!shape) {
        return {.skippedAs = reference && !reference->entry->isNull() ? Text::tr("shape in an unread file")
                                                                      : Text::tr("node without a shape")};
    }
    if (shape->type.contains(u"Shape") && axesOf(spaceOfShape(shape->type)) != placer.axes) {
        throw reference->entry->origin.problem(
            Text::tr("a %1 does not fit this node: one is 2D and the other 3D").arg(shape->type));
    }
    return shapesOf(*shape, &node, placer, Concavity::Ignored, project.import());
}

std::vector<Triple> outlineOf(const Node& node) {
    const std::optional<Property> polygon = node.property("polygon");
    return polygon ? polygon->entry->points(2) : std::vector<Triple>();
}

/// The box around an outline that is drawn out along z.
WorldShape prism(std::vector<Triple> outline, const Interval<double>& depth, const ShapePlacer& placer) {
    for (std::size_t index = 0; index < outline.size(); ++index) {
        outline[index][Axis::Z] = Decimal::paper(index == 0 ? depth.lo : depth.hi);
    }
    return placer.hull(outline);
}

Shapes polygonShapes(const Node& node, const ShapePlacer& placer) {
    std::vector<Triple> outline = outlineOf(node);
    const bool isHollow = wholeOf(node, "build_mode", 0) == 1;
    if (outline.size() < (isHollow ? 2 : 3)) {
        return {.skippedAs = Text::tr("shape without points")};
    }
    if (placer.axes.contains(Axis::Z)) {
        return {{prism(outline, endsOf(Form::CenterSize, 0.0, numberOf(node, "depth", 1)), placer)}};
    }
    if (isHollow) {
        outline.push_back(outline.front());
        return {.parts = placer.chain(outline), .shapeClass = ShapeClass::Concave};
    }
    return {{placer.polygon(outline)}};
}

Shapes castShapes(const Node& node, const ShapePlacer& placer, Project& project) {
    const bool isFlat = !placer.axes.contains(Axis::Z);
    const char* key = project.main().version() == Version::Three && isOfFamily(node, {u"RayCast"})
                          ? "cast_to"
                          : "target_position";
    const Triple target = tripleIn(node, key, {{0, isFlat ? 50.0 : -1.0, 0}}, placer.axes);
    if (isOfFamily(node, {u"RayCast"})) {
        return {{placer.segment({}, target)}};
    }
    Shapes start = resourceShapes(node, placer, project);
    if (target == Triple() || start.parts.empty()) {
        return start;
    }
    const Geometry end = resourceShapes(node, placer.at(target), project).parts.front().geometry;
    const auto* first = std::get_if<SphereShape>(&start.parts.front().geometry);
    if (const auto* last = std::get_if<SphereShape>(&end); first && last) {
        return {{{CapsuleShape{first->center, last->center, first->radius, isFlat}}}};
    }
    // Any other shape sweeps out something that the hull of its first and last bounding boxes stands in for.
    std::vector<Triple> corners;
    for (const Geometry& shape : {start.parts.front().geometry, end}) {
        for (const Vector& corner : cornersOf(boundsOf(boundingBox(shape)))) {
            corners.push_back(tripleOf(corner));
        }
    }
    return {{ShapePlacer{{}, placer.axes}.hull(corners).asStandIn()}};
}

/// Each CSG node that adds to the solid stands in for its own part. What others cut away is not modelled.
Shapes csgShapes(const Node& node, const ShapePlacer& placer) {
    constexpr int subtraction = 2;
    const bool isOld = !node.type.endsWith(u"3D");
    const auto number = [&](QByteArrayView key, double old, double usual) {
        return abs(Decimal::paper(numberOf(node, key, isOld ? old : usual)));
    };
    const Node& root = *collidingCsgRoot(node);
    for (const Node* each = &node; each != &root; each = each->parent) {
        if (wholeOf(*each, "operation", 0) == subtraction) {
            return {};
        }
    }
    if (isOfFamily(node, {u"CSGBox"})) {
        const WorldShape box =
            placer.box(isOld ? triple(number("width", 2, 1), number("height", 2, 1), number("depth", 2, 1))
                             : tripleIn(node, "size", {{1, 1, 1}}, placer.axes));
        // Godot makes a hollow mesh of it, so even a lone box does not collide quite as a solid one does.
        return {{box.asStandIn()}};
    }
    if (isOfFamily(node, {u"CSGSphere"})) {
        return {{placer.ball(number("radius", 1, 0.5)).asStandIn()}};
    }
    if (isOfFamily(node, {u"CSGCylinder"})) {
        return {{placer.cylinder(Axis::Y, number("height", 1, 2), number("radius", 1, 0.5))}};
    }
    if (isOfFamily(node, {u"CSGTorus"})) {
        const Decimal inner = number("inner_radius", 2, 0.5);
        const Decimal outer = number("outer_radius", 3, 1);
        return {{placer.cylinder(Axis::Y, abs(outer - inner), std::max(inner, outer))}};
    }
    if (const std::vector<Triple> outline = outlineOf(node);
        outline.size() > 2 && wholeOf(node, "mode", 0) == 0) {
        return {{prism(outline, {-numberOf(node, "depth", 1), 0}, placer)}};
    }
    return isOfFamily(node, {u"CSGCombiner"}) ? Shapes() : Shapes{.skippedAs = node.type};
}

/// A box for each cell stands in for the shapes of its mesh library's item.
Shapes gridMapShapes(const Node& node, const ShapePlacer& placer, Import& import) {
    const std::optional<Property> data = node.property("data");
    const std::vector<Entry> members = data ? data->entry->members() : std::vector<Entry>();
    const Entry* cells = findEntry(members, "cells");
    const std::vector<double> words = cells ? cells->numberList(3) : std::vector<double>();
    const Triple size = tripleIn(node, "cell_size", {{2, 2, 2}}, placer.axes);
    Vector middle;
    for (const Axis axis : allAxes) {
        middle[axis] = flagOf(node, QByteArray("cell_center_").append(idOf(axis)), true) ? 0.5 : 0;
    }
    Import::expectRows(words.size() / 3);
    Shapes shapes;
    for (std::size_t at = 0; at < words.size(); at += 3) {
        import.reportProgress();
        const auto half = [&](std::size_t word, int shift) {
            return static_cast<double>(
                static_cast<std::int16_t>(static_cast<std::int64_t>(words[at + word]) >> shift));
        };
        const Vector cell{{half(0, 0), half(0, 16), half(1, 0)}};
        shapes.parts.push_back(
            placer.at(Transform::scaling(size)(tripleOf(cell + middle))).box(size).asStandIn());
    }
    return shapes;
}

} // namespace

std::optional<Space> colliderSpaceOf(const Node& node, Project& project) {
    if (node.knowledge == Node::Knowledge::Full) {
        return spaceOf(node);
    }
    const std::optional<Resource> shape = project.resource(node.property("shape"));
    return shape ? spaceOfShape(shape->type) : spaceOf(node);
}

Shapes shapesOfNode(const Node& node, const ShapePlacer& placer, Project& project) {
    if (isOfFamily(node, {u"CollisionPolygon"})) {
        return polygonShapes(node, placer);
    }
    if (isShapeNode(node)) {
        return resourceShapes(node, placer, project);
    }
    if (isCast(node)) {
        return castShapes(node, placer, project);
    }
    if (collidingCsgRoot(node)) {
        Shapes mesh = csgShapes(node, placer);
        mesh.shapeClass = ShapeClass::Concave;
        return mesh;
    }
    return node.type == u"GridMap" ? gridMapShapes(node, placer, project.import())
                                   : Shapes{.skippedAs = node.type};
}

} // namespace hitscope::importers::godot
