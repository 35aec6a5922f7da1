#include "core/formats/importers/tiled/grid.h"

namespace hitscope::importers::tiled {

Grid::Grid(Orientation orientation, Size cell) : m_orientation(orientation), m_cell(cell) {
    if (orientation == Orientation::Isometric) {
        const Decimal across = half(quotient(Decimal(cell.width), cell.height));
        const Decimal back = quotient(Decimal(cell.height), cell.width);
        const Decimal one(1);
        m_toScreen = Transform::flat(triple(across, half(one)), triple(-across, half(one)));
        m_toMap = Transform::flat(triple(back, -back), triple(one, one));
    }
}

Grid Grid::of(const Element& element) {
    static const QStringList names{"orthogonal", "isometric", "staggered", "hexagonal"};
    const qsizetype index = element.has(u"orientation") ? names.indexOf(element.text(u"orientation")) : 0;
    if (index < 0) {
        element.refuse(u"orientation", names.join(QStringLiteral(", ")));
    }
    const auto orientation = static_cast<Orientation>(index);
    const auto side = [&](QStringView name) {
        constexpr int largest = 1'000'000;
        return static_cast<int>(
            element.whole(name, {orientation == Orientation::Isometric ? 1 : 0, largest}));
    };
    Grid grid(orientation, element.tag == u"map" ? Size{side(u"tilewidth"), side(u"tileheight")}
                                                 : Size{side(u"width"), side(u"height")});
    grid.m_staggerAxis = element.text(u"staggeraxis") == u"x" ? Axis::X : Axis::Y;
    grid.m_shiftedParity = element.text(u"staggerindex") == u"even" ? 0 : 1;
    grid.m_hexSide = orientation == Orientation::Hexagonal ? side(u"hexsidelength") : 0;
    return grid;
}

std::array<std::int64_t, 2> Grid::originOf(Cell cell) const {
    if (m_orientation == Orientation::Orthogonal) {
        return {cell.column * m_cell.width, cell.row * m_cell.height};
    }
    if (m_orientation == Orientation::Isometric) {
        return {cell.column * m_cell.height, cell.row * m_cell.height};
    }
    // Tiled rounds the cells of these grids down to even sizes.
    const int width = m_cell.width & ~1;
    const int height = m_cell.height & ~1;
    const auto step = [&](int length) { return (length - m_hexSide) / 2 + m_hexSide; };
    if (m_staggerAxis == Axis::X) {
        return {cell.column * step(width),
                cell.row * height + ((cell.column & 1) == m_shiftedParity ? height / 2 : 0)};
    }
    return {cell.column * width + ((cell.row & 1) == m_shiftedParity ? width / 2 : 0),
            cell.row * step(height)};
}

Triple Grid::tileCorner() const {
    if (m_orientation == Orientation::Isometric) {
        return triple(-half(Decimal(m_cell.width)), Decimal(m_cell.height));
    }
    return triple({}, Decimal(m_orientation == Orientation::Orthogonal ? m_cell.height : m_cell.height & ~1));
}

} // namespace hitscope::importers::tiled
