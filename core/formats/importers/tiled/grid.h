#pragma once

#include "core/formats/importers/tiled/cells.h"
#include "core/formats/importers/transform.h"

namespace hitscope::importers::tiled {

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

struct Size {
    int width = 0;
    int height = 0;
};

/// How a map lays out its cells. Map coordinates are those in which the file gives its objects. They differ
/// from the screen's only on an isometric or oblique map, where they run along the grid. An isometric cell is
/// tileheight both ways.
class Grid {
public:
    Grid() = default;
    Grid(Orientation orientation, Size cell);
    /// Reads the grid of a `map` element, or of a tileset's `grid` element.
    static Grid of(const Element& element);

    Orientation orientation() const { return m_orientation; }
    Size cellSize() const { return m_cell; }

    /// The transforms between map and screen coordinates. Neither moves the origin.
    const Transform& toScreen() const { return m_toScreen; }
    const Transform& toMap() const { return m_toMap; }

    /// A cell's origin, in map coordinates.
    std::array<std::int64_t, 2> originOf(Cell cell) const;
    /// The offset on screen from a cell's origin to the bottom left corner of its tile.
    Triple tileCorner() const;

private:
    void skew(const Element& map);
    /// On a staggered or hexagonal map: a cell's length along an axis is a side and two slopes. Tiled
    /// rounds the slopes down.
    int sideOn(Axis axis) const { return axis == m_staggerAxis ? m_hexSide : 0; }
    int slopeOn(Axis axis) const {
        return ((axis == Axis::X ? m_cell.width : m_cell.height) - sideOn(axis)) / 2;
    }

    Orientation m_orientation = Orientation::Orthogonal;
    Size m_cell;
    Transform m_toScreen;
    Transform m_toMap;
    Axis m_staggerAxis = Axis::Y;
    /// 1 if the odd rows or columns are shifted, else 0.
    int m_shiftedParity = 1;
    int m_hexSide = 0;
};

} // namespace hitscope::importers::tiled
