#pragma once

#include "core/formats/importers/tiled/grid.h"

namespace hitscope::importers::tiled {

/// An object, with what its template gives it.
struct Object {
    enum class Kind { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline };

    Origin origin;
    std::string name{};
    /// The object's id or, in an old file without ids, its position among the objects.
    std::string id{};
    /// A tile object is a rectangle with a gid.
    Kind kind = Kind::Rectangle;
    /// The kind under which the object is listed as skipped, such as "text". It is empty for the others.
    QString skippedAs{};
    Triple position{};
    Triple size{};
    /// The vertices of a polygon or a polyline, from `position`.
    std::vector<Triple> points{};
    double degrees = 0;
    bool isVisible = true;
    std::uint32_t gid = 0;
    /// The map or template in whose tilesets the gid is looked up.
    const Element* gidScope = nullptr;

    /// Takes the kind that a child of `element` gives. Returns false if no child gives one.
    bool takeKindFrom(const Element& element);

    /// The transform from the object's top left corner to the screen, for an object drawn on `grid`.
    Transform placement(const Grid& grid) const;
    /// The object under `transform`, which starts from its top left corner. Only a long polyline has several.
    std::vector<WorldShape> shapes(const Transform& transform) const;
    /// Adds those shapes as rows like `row`, or lists the object as skipped.
    void addTo(Import& import, const Transform& transform, const std::string& rowName, Row row) const;
};

} // namespace hitscope::importers::tiled
