#pragma once

#include "core/rules/shapes/geometry.h"

#include <numbers>
#include <random>

namespace hitscope::bench {

/// 100 shapes that bounce in a room and spin by up to 6° a frame. Every tenth is a small, fast sphere, so
/// that some tunnel. The rest are turned boxes, capsules, spheres and, if asked for, convex and concave
/// polygons.
class MovingShapes {
public:
    static constexpr std::uint32_t count = 100;
    enum class Kinds { Solid, Flat, FlatWithPolygons };

    MovingShapes(Kinds kinds, double room) : m_kinds(kinds), m_room(room) {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> unit;
        for (Actor& actor : m_actors) {
            for (const Axis axis : isFlat() ? AxisSet::xy().list() : AxisSet::xyz().list()) {
                actor.start[axis] = 2 * room * unit(random);
                actor.speed[axis] = unit(random);
                actor.size[axis] = 3 + 9 * unit(random);
                actor.spin[isFlat() ? Axis::Z : axis] = 12 * unit(random) - 6;
            }
        }
    }

    bool isFlat() const { return m_kinds != Kinds::Solid; }

    Geometry shapeAt(std::uint32_t index, std::uint32_t frame) const {
        const Actor& actor = m_actors.at(index);
        const bool bullet = index % 10 == 0;
        Vector center = actor.start + actor.speed * (frame * (bullet ? 12 : 0.5));
        for (double& each : center.values) {
            each = std::abs(std::remainder(each, 2 * m_room));
        }
        const Orientation turn = Orientation::ofDegrees(actor.spin * (frame + 100.0));
        const Vector reach = actor.size * 0.5;
        const std::uint32_t kind = index % (m_kinds == Kinds::FlatWithPolygons ? 7 : 4);
        if (bullet || kind == 0) {
            return SphereShape{center, bullet ? 0.25 : reach[Axis::X], isFlat()};
        }
        if (kind == 1) {
            const Vector along = turn.turn(unitVector(Axis::X)) * reach[Axis::X];
            return CapsuleShape{center - along, center + along, reach[Axis::Y] / 2, isFlat()};
        }
        if (kind < 5) {
            Box box{.form = Form::CenterSize, .flat = isFlat()};
            for (const Axis axis : allAxes) {
                box.numbers[axis] = {{center[axis], actor.size[axis]}};
            }
            return TurnedBox{box, turn};
        }
        std::vector<Vector> vertices(6);
        for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
            const double angle = static_cast<double>(vertex) * std::numbers::pi / 3;
            const Vector corner{{reach[Axis::X] * std::cos(angle), reach[Axis::Y] * std::sin(angle)}};
            vertices[vertex] = center + turn.turn(corner * (kind == 6 && vertex == 0 ? 0.1 : 1));
        }
        return PolygonShape(std::move(vertices));
    }

private:
    struct Actor {
        Vector start;
        Vector speed;
        Vector size;
        Vector spin;
    };

    Kinds m_kinds;
    double m_room;
    std::array<Actor, count> m_actors{};
};

} // namespace hitscope::bench
