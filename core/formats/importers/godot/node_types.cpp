#include "core/formats/importers/godot/node_types.h"

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

/// Whether the node's type, less any "2D" or "3D", is one of `families`. Godot 3's 3D types have no suffix.
bool isOfFamily(const Node& node, std::initializer_list<QStringView> families) {
    const QStringView type(node.type);
    const QStringView family = type.endsWith(u"2D") || type.endsWith(u"3D") ? type.chopped(2) : type;
    return std::ranges::find(families, family) != families.end();
}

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

} // namespace

std::optional<Space> spaceOf(const Node& node) {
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
    if (placeless.contains(node.type)) {
        return Space::None;
    }
    if (node.type.endsWith(u"2D") || isControl(node)) {
        return Space::Flat;
    }
    if (node.type.endsWith(u"3D") || node.type == u"Spatial" || isShapeNode(node) || isBody(node)) {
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
    return isOfFamily(node, {u"CollisionShape"});
}

bool isBody(const Node& node) {
    return isOfFamily(node, {u"Area", u"StaticBody", u"AnimatableBody", u"RigidBody", u"CharacterBody",
                             u"KinematicBody", u"VehicleBody", u"PhysicalBone"});
}

bool isOtherCollider(const Node& node) {
    if (node.type.startsWith(u"CSG")) {
        const std::optional<Property> collides = node.property("use_collision");
        return collides && collides->entry->isTrue();
    }
    return isOfFamily(
        node, {u"CollisionPolygon", u"ShapeCast", u"TileMap", u"TileMapLayer", u"GridMap", u"SoftBody"});
}

bool isLaidOut(const Node& node) {
    return node.parent != nullptr && node.parent->type.endsWith(u"Container") && isControl(node);
}

} // namespace hitscope::importers::godot
