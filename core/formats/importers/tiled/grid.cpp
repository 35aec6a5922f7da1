#include "core/formats/importers/tiled/grid.h"

#include "core/formats/translation.h"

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
    static const QStringList names{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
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
    if (orientation == Orientation::Oblique) {
        grid.skew(element);
    }
    return grid;
}

void Grid::skew(const Element& map) {
    // The limit keeps the determinant within an int.
    constexpr int largest = 30'000;
    const auto whole = [&](QStringView name, int least) {
        return static_cast<int>(map.whole(name, {least, largest}));
    };
    const bool isMap = map.tag == u"map";
    const int width = whole(isMap ? u"tilewidth" : u"width", 1);
    const int height = whole(isMap ? u"tileheight" : u"height", 1);
    const int skewX = whole(u"skewx", -largest);
    const int skewY = whole(u"skewy", -largest);
    const int determinant = width * height - skewX * skewY;
    if (determinant == 0) {
        throw map.origin.problem(Text::tr("skewx and skewy flatten the grid into a line"));
    }
    const auto back = [&](int product) {
        return quotient(Decimal(determinant < 0 ? -product : product), std::abs(determinant));
    };
    const Decimal one(1);
    m_toScreen = Transform::flat(triple(one, quotient(Decimal(skewY), width)),
                                 triple(quotient(Decimal(skewX), height), one));
    m_toMap = Transform::flat(triple(back(width * height), back(-skewY * height)),
                              triple(back(-skewX * width), back(width * height)));
}

std::array<std::int64_t, 2> Grid::originOf(Cell cell) const {
    if (m_orientation == Orientation::Orthogonal || m_orientation == Orientation::Oblique) {
        return {cell.column * m_cell.width, cell.row * m_cell.height};
    }
    if (m_orientation == Orientation::Isometric) {
        return {cell.column * m_cell.height, cell.row * m_cell.height};
    }
    const bool staggersColumns = m_staggerAxis == Axis::X;
    const Axis across = staggersColumns ? Axis::Y : Axis::X;
    const std::int64_t line = staggersColumns ? cell.column : cell.row;
    const std::int64_t step = line * (slopeOn(m_staggerAxis) + m_hexSide);
    const std::int64_t place =
        (2 * (staggersColumns ? cell.row : cell.column) + ((line & 1) == m_shiftedParity ? 1 : 0)) *
        slopeOn(across);
    return staggersColumns ? std::array{step, place} : std::array{place, step};
}

Triple Grid::tileCorner() const {
    if (m_orientation == Orientation::Isometric) {
        return triple(-half(Decimal(m_cell.width)), Decimal(m_cell.height));
    }
    const bool isStaggered =
        m_orientation == Orientation::Staggered || m_orientation == Orientation::Hexagonal;
    return m_toScreen(
        triple({}, Decimal(isStaggered ? 2 * slopeOn(Axis::Y) + sideOn(Axis::Y) : m_cell.height)));
}

} // namespace hitscope::importers::tiled
