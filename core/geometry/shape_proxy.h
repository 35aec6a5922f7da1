#pragma once

#include "core/geometry/shared.h"
#include "core/geometry/vector.h"

#include <cstdint>
#include <vector>

namespace hitscope {

/// One convex piece of a polygon, or one segment of a chain: the indices of its vertices, in order.
using ConvexPiece = std::vector<std::uint32_t>;

/// Any shape as a core grown by a radius, so that one routine serves every pair. The core is the centre, plus
/// or minus each half-edge, plus any point of a piece. A sphere has only a centre, a capsule one half-edge, a
/// box two or three, and a polygon has pieces.
template <class Number>
struct ShapeProxy {
    PerAxis<Number> center{};
    /// There is room for a box's three, and one more for the path along which it is swept. The unused ones
    /// are zero.
    std::array<PerAxis<Number>, 4> halfEdges{};
    std::size_t halfEdgeCount = 0;
    Number radius{};
    Shared<std::vector<PerAxis<Number>>> vertices{};
    Shared<std::vector<ConvexPiece>> pieces{};

    std::size_t pieceCount() const { return pieces ? pieces->size() : 1; }
    bool operator==(const ShapeProxy&) const = default;
};

} // namespace hitscope
