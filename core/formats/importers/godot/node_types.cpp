#include "core/formats/importers/godot/node_types.h"

#include "core/formats/importers/godot/properties.h"

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

bool isControl(const Node& node) {
    const auto endsWith = [&](QStringView end) { return node.type.endsWith(end); };
    const auto has = [&](const char* key) { return node.property(key).has_value(); };
    return std::ranges::any_of(std::initializer_list<QStringView>{u"Control", u"Container", u"Rect",
                                                                  u"Button", u"Panel", u"Label"},
                               endsWith) ||
           std::ranges::any_of(std::array{"layout_mode", "offset_left", "offset_top", "margin_left",
                                          "margin_top", "anchor_left", "anchor_top"},
                               has);
}

bool isPlaceless(const Node& node) {
    static const QSet<QString> placeless{"Node",
                                         "AnimationPlayer",
                                         "AnimationTree",
                                         "AnimationTreePlayer",
                                         "AudioStreamPlayer",
                                         "CanvasLayer",
                                         "HTTPRequest",
                                         "MultiplayerSpawner",
                                         "MultiplayerSynchronizer",
                                         "NavigationAgent",
                                         "NavigationAgent2D",
                                         "NavigationAgent3D",
                                         "ParallaxBackground",
                                         "ResourcePreloader",
                                         "SubViewport",
                                         "Timer",
                                         "Tween",
                                         "Viewport",
                                         "Window",
                                         "WorldEnvironment"};
    return placeless.contains(node.type);
}

} // namespace

bool isOfFamily(const Node& node, std::initializer_list<QStringView> families) {
    const QStringView type(node.type);
    const QStringView family = type.endsWith(u"2D") || type.endsWith(u"3D") ? type.chopped(2) : type;
    return std::ranges::find(families, family) != families.end();
}

bool passesTransformOn(const Node& node, Space space) {
    return !isPlaceless(node) && spaceOf(node).value_or(space) == space;
}

std::optional<Space> spaceOf(const Node& node) {
    if (isPlaceless(node)) {
        return std::nullopt;
    }
    if (node.type.endsWith(u"2D") || isControl(node) ||
        isOfFamily(node, {u"TileMap", u"TileMapLayer", u"YSort"}) || node.type == u"Sprite" ||
        node.type == u"AnimatedSprite") {
        return Space::Flat;
    }
    if (node.type.endsWith(u"3D") || node.type == u"Spatial" ||
        isOfFamily(node, {u"CollisionShape", u"CollisionPolygon", u"RayCast", u"GridMap", u"SoftBody"}) ||
        node.type.startsWith(u"CSG") || isBody(node)) {
        return Space::Solid;
    }
    for (const char* key :
         {"transform", "position", "translation", "scale", "rotation", "rotation_degrees"}) {
        if (const std::optional<Property> property = node.property(key)) {
            const QByteArrayView kind = property->entry->constructor();
            return kind == "Transform" || kind == "Transform3D" || kind == "Vector3" ? Space::Solid
                                                                                     : Space::Flat;
        }
    }
    return std::nullopt;
}

bool isShapeNode(const Node& node) {
    // A node of a scene that was not read shows what it is only by its overrides.
    return isOfFamily(node, {u"CollisionShape", u"CollisionPolygon"}) ||
           (node.knowledge != Node::Knowledge::Full && node.property("shape"));
}

bool hasShapeSet(const Node& node) {
    if (!isOfFamily(node, {u"CollisionPolygon"})) {
        return textOf(node, "shape", QStringLiteral("null")) != u"null";
    }
    const std::optional<Property> polygon = node.property("polygon");
    return polygon && !polygon->entry->numberList().empty();
}

bool isTileMap(const Node& node) {
    return node.type == u"TileMap" || node.type == u"TileMapLayer";
}

bool isCast(const Node& node) {
    return isOfFamily(node, {u"RayCast", u"ShapeCast"});
}

bool isViewport(const Node& node) {
    return isOfFamily(node, {u"Viewport", u"SubViewport", u"Window"});
}

bool isBody(const Node& node) {
    return isOfFamily(node, {u"Area", u"StaticBody", u"AnimatableBody", u"RigidBody", u"CharacterBody",
                             u"KinematicBody", u"VehicleBody", u"PhysicalBone"});
}

const Node* collidingCsgRoot(const Node& node) {
    const Node* root = nullptr;
    for (const Node* each = &node; each && each->type.startsWith(u"CSG"); each = each->parent) {
        root = each;
    }
    return root && flagOf(*root, "use_collision", false) ? root : nullptr;
}

bool isCollider(const Node& node) {
    return isShapeNode(node) || isTileMap(node) || isCast(node) || collidingCsgRoot(node) != nullptr ||
           isOfFamily(node, {u"GridMap", u"SoftBody"});
}

bool isLaidOut(const Node& node) {
    return node.parent != nullptr && node.parent->type.endsWith(u"Container") && isControl(node);
}

} // namespace hitscope::importers::godot
