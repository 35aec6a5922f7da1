#include "core/formats/importers/godot/owners.h"

#include "core/formats/importers/godot/properties.h"

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

BodyKind rigidKindOf(const Node& body) {
    // Godot 3 has a mode of 1 for static and 3 for kinematic. Godot 4 freezes a body as one or the other.
    if (flagOf(body, "freeze", false)) {
        return wholeOf(body, "freeze_mode", 0) == 1 ? BodyKind::Animatable : BodyKind::Static;
    }
    const std::int64_t mode = wholeOf(body, "mode", 0);
    return mode == 1 ? BodyKind::Static : mode == 3 ? BodyKind::Animatable : BodyKind::Rigid;
}

BodyKind kindOf(const Node& owner) {
    if (isOfFamily(owner, {u"Area"})) {
        return BodyKind::Area;
    }
    if (isOfFamily(owner, {u"CharacterBody", u"KinematicBody"})) {
        return BodyKind::Character;
    }
    if (isOfFamily(owner, {u"RigidBody", u"VehicleBody", u"PhysicalBone"})) {
        return rigidKindOf(owner);
    }
    if (isCast(owner)) {
        return BodyKind::Cast;
    }
    if (isShapeNode(owner)) {
        return BodyKind::None;
    }
    const bool moves = isOfFamily(owner, {u"AnimatableBody"}) ||
                       std::ranges::any_of(std::array{"collision_use_kinematic", "collision_animatable",
                                                      "use_kinematic_bodies"},
                                           [&](const char* key) { return flagOf(owner, key, false); });
    return moves ? BodyKind::Animatable : BodyKind::Static;
}

/// Every viewport has a 2D world of its own, and a 3D one only if it asks for that.
std::string worldOf(const Node& owner, Space space) {
    for (const Node* each = owner.parent; each; each = each->parent) {
        if (isViewport(*each) && (space == Space::Flat || flagOf(*each, "own_world", false) ||
                                  flagOf(*each, "own_world_3d", false))) {
            return each->path();
        }
    }
    return {};
}

/// The last `count` names of the node's path. With `skipsMiddle`, "…" replaces all but the outer two.
std::string tailOf(const Node& node, int count, bool skipsMiddle) {
    std::string tail = node.name.toStdString();
    const Node* each = &node;
    for (int taken = 1; taken < count && each->parent && (each->depth > 1 || taken == 1); ++taken) {
        each = each->parent;
        tail.insert(0, each->name.toStdString() + '/');
    }
    return skipsMiddle && node.depth - each->depth > 1
               ? each->name.toStdString() + "/…/" + node.name.toStdString()
               : tail;
}

} // namespace

const Node& ownerOf(const Node& collider) {
    if (const Node* root = collidingCsgRoot(collider)) {
        return *root;
    }
    const bool givesShapes =
        isShapeNode(collider) || (isTileMap(collider) && flagOf(collider, "collision_use_parent", false));
    // A parent whose type is unknown is most likely a body.
    return givesShapes && collider.parent && (isBody(*collider.parent) || collider.parent->type.isEmpty())
               ? *collider.parent
               : collider;
}

bool isSuspended(const Node& owner) {
    constexpr int inherited = 0;
    constexpr int disabled = 4;
    std::int64_t mode = inherited;
    for (const Node* each = &owner; each && mode == inherited; each = each->parent) {
        mode = wholeOf(*each, "process_mode", inherited);
    }
    return mode == disabled && (isCast(owner) || (isBody(owner) && wholeOf(owner, "disable_mode", 0) == 0));
}

bool isEnabled(const Node& collider) {
    if (isCast(collider)) {
        // A ray is off by default in Godot 3.
        return !isSuspended(collider) &&
               flagOf(collider, "enabled",
                      collider.layers.front().document->version() == Version::Four ||
                          !isOfFamily(collider, {u"RayCast"}));
    }
    return !flagOf(collider, "disabled", false) && !isSuspended(ownerOf(collider));
}

std::vector<std::string> collisionSignalsOf(const Node& owner) {
    std::vector<std::string> names;
    for (const Section* connection : owner.connections) {
        const QString name = connection->text("signal");
        if ((name.startsWith(u"area_") || name.startsWith(u"body_")) &&
            (name.endsWith(u"_entered") || name.endsWith(u"_exited")) &&
            std::ranges::count(names, name.toStdString()) == 0) {
            names.push_back(name.toStdString());
        }
    }
    return names;
}

LayerAndMask layerAndMaskOf(const Node& owner) {
    return {isCast(owner) ? 0 : static_cast<std::uint32_t>(wholeOf(owner, "collision_layer", 1)),
            static_cast<std::uint32_t>(wholeOf(owner, "collision_mask", 1))};
}

Owners::Owners(const NodeTree& tree, Project& project, Space space, std::string prefix)
    : m_project(project), m_space(space), m_prefix(std::move(prefix)) {
    std::vector<const Node*> owners;
    for (const Node& node : tree.nodes()) {
        if (!isCollider(node)) {
            continue;
        }
        const auto [entry, isNew] = m_shapeCounts.try_emplace(&ownerOf(node));
        entry->second += isTileMap(node) ? 2 : 1;
        if (isNew) {
            owners.push_back(entry->first);
        }
    }
    shortenNames(owners);
}

/// Each owner gets the shortest end of its path that no other has.
void Owners::shortenNames(const std::vector<const Node*>& owners) {
    std::vector<const Node*> left = owners;
    for (int count = 1; count <= maxDepth && !left.empty(); ++count) {
        for (const bool skipsMiddle : {true, false}) {
            std::unordered_map<std::string, int> uses;
            for (const Node* owner : owners) {
                m_project.import().reportProgress();
                ++uses[tailOf(*owner, count, skipsMiddle)];
            }
            std::erase_if(left, [&](const Node* owner) {
                // A name such as "Area2D" says nothing without its parent's.
                const bool isGeneric = count == 1 && owner->depth > 1 &&
                                       (isBody(*owner) || isCast(*owner) || isShapeNode(*owner)) &&
                                       !owner->type.isEmpty() && owner->name.startsWith(owner->type);
                std::string tail = tailOf(*owner, count, skipsMiddle);
                const bool isDone = (uses[tail] == 1 && !isGeneric) || (count > owner->depth && !skipsMiddle);
                return isDone && m_names.emplace(owner, std::move(tail)).second;
            });
        }
    }
}

Filtering Owners::filteringOf(const Node& owner, const LayerAndMask& bits, ShapeClass shapeClass) {
    Filtering filtering;
    if (bits.layer != 1 || bits.mask != 1) {
        filtering = {bits.layer, bits.mask};
    }
    // Nothing is known of an unread scene's body. A scene that is only a shape is meant to go under one.
    if (owner.type.isEmpty() || (isShapeNode(owner) && !owner.parent)) {
        return filtering;
    }
    const auto name = m_names.find(&owner);
    PhysicsObject object{.name = m_prefix + (name == m_names.end() ? owner.path() : name->second),
                         .kind = kindOf(owner),
                         .maskTest =
                             m_project.main().version() == Version::Three ? MaskTest::Either : MaskTest::Own,
                         .monitoring = flagOf(owner, "monitoring", true),
                         .monitorable = flagOf(owner, "monitorable", true),
                         .collidesWithAreas = flagOf(owner, "collide_with_areas", false),
                         .collidesWithBodies = flagOf(owner, "collide_with_bodies", true),
                         .world = worldOf(owner, m_space),
                         .signalNames = collisionSignalsOf(owner),
                         .isTileMap = isTileMap(owner),
                         .hasOneShape = m_shapeCounts[&owner] == 1,
                         .shapeClass = shapeClass};
    for (const auto& [number, title] : m_project.folder().layerNames(m_space)) {
        if (number >= 1 && number <= 32 && (bits.layer >> (number - 1) & 1U) != 0) {
            object.layerNames[number] = title;
        }
    }
    Shared<PhysicsObject>& last = m_objects[&owner];
    if (!last || *last != object) {
        last = Shared(std::move(object));
    }
    filtering.physics = last;
    return filtering;
}

} // namespace hitscope::importers::godot
