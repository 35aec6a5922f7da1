#pragma once

#include "core/geometry/shape_proxy.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace hitscope {

/// The most vertices that a polygon or a chain may have.
inline constexpr std::size_t maxVertices = 2048;

/// A flat polygon, convex or concave and wound either way, or an open chain of segments. It is checked and
/// cut into convex pieces when it is made, and copies share that work.
class PolygonShape {
public:
    enum class Closure { Closed, Open };

    /// The vertices' z is ignored. A vertex may repeat the one before it, and the last may repeat the first.
    explicit PolygonShape(std::vector<Vector> vertices, Closure closure = Closure::Closed);

    const std::vector<Vector>& vertices() const { return *m_vertices; }
    const Shared<std::vector<Vector>>& sharedVertices() const { return m_vertices; }
    Closure closure() const { return m_closure; }
    /// A polygon needs 3 vertices, and a chain 2.
    std::size_t leastVertices() const { return m_closure == Closure::Closed ? 3 : 2; }

    /// The pieces whose union is the shape. There are none if it is invalid: it has too few or too many
    /// vertices, a number out of range, or a crossing.
    const Shared<std::vector<ConvexPiece>>& pieces() const { return m_pieces; }
    /// For a polygon that crosses or touches itself: the first vertices of two edges that meet.
    const std::optional<std::array<std::uint32_t, 2>>& crossing() const { return m_crossing; }

    bool operator==(const PolygonShape& other) const {
        return m_closure == other.m_closure && m_vertices == other.m_vertices;
    }

private:
    Shared<std::vector<Vector>> m_vertices;
    Closure m_closure;
    Shared<std::vector<ConvexPiece>> m_pieces;
    std::optional<std::array<std::uint32_t, 2>> m_crossing;
};

} // namespace hitscope
