#pragma once

#include "core/geometry/vector.h"
#include "core/rules/setup.h"

#include <QColor>
#include <QString>

#include <functional>
#include <vector>

namespace hitscope {

/// What the window knows of a scene besides its pair, and shows so that a crowd can be read. Figures have
/// none.
struct World {
    struct Group {
        QString name;
        QColor color;
        bool isShown = true;
    };
    static constexpr std::uint32_t noGroup = std::numeric_limits<std::uint32_t>::max();

    std::vector<Group> groups{};
    /// A factor on the opacity of the groups' colours. They need more than grey to be told apart, unless they
    /// would hide art.
    double groupStrength = 1;
    /// For each of the scene's colliders, an index into `groups`, or noGroup. It is empty if there are no
    /// groups.
    std::vector<std::uint32_t> groupIndices{};
    /// Gives the name of the scene's collider with this index.
    std::function<QString(std::size_t)> nameOf{};
    /// The indices of the colliders that hit in this frame, in any pair other than A and B.
    std::vector<std::size_t> hitting{};
    /// The centres of A and of B in the frames up to this one, in scene coordinates.
    PerRole<std::vector<Vector>> trails{};
    /// What the game logged with A and with B.
    PerRole<QString> logged{};
    /// Whether any frame may have such text, for which the legend then leaves room.
    bool mayLog = false;
    /// The frame's other notes.
    QString notes{};

    /// Returns null for a collider that is in no group.
    const Group* groupOf(std::size_t collider) const {
        return collider < groupIndices.size() && groupIndices[collider] != noGroup
                   ? &groups[groupIndices[collider]]
                   : nullptr;
    }
};

/// How one crowd member is drawn.
struct CrowdLook {
    QRgb color = 0;
    /// A factor on the opacity.
    double strength = 1;
};

/// Returns nothing for a member of a hidden group. `world` may be null.
inline std::optional<CrowdLook> crowdLookOf(const World* world, std::size_t collider, QRgb ungrouped) {
    const World::Group* group = world ? world->groupOf(collider) : nullptr;
    if (!group) {
        return CrowdLook{ungrouped};
    }
    return group->isShown ? std::optional(CrowdLook{group->color.rgb(), world->groupStrength}) : std::nullopt;
}

} // namespace hitscope
