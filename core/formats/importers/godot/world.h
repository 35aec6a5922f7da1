#pragma once

#include "core/formats/importers/godot/local_transform.h"

namespace hitscope::importers::godot {

/// The world transforms of a scene's nodes in one space, each worked out once for each frame that moves it.
class World {
public:
    World(Space space, const Triple& origin) : m_space(space), m_base{Transform::shift(origin)} {}

    const Place& placeOf(const Node& node);
    /// Call this when the clip has gone to another frame.
    void forgetAnimated() { m_animated.clear(); }

private:
    Place workOut(const Node& node);

    Space m_space;
    Place m_base;
    std::unordered_map<const Node*, Place> m_still;
    std::unordered_map<const Node*, Place> m_animated;
};

} // namespace hitscope::importers::godot
