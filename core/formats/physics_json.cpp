#include "core/formats/collider_json.h"
#include "core/formats/translation.h"

namespace hitscope {
namespace {

struct PhysicsSwitch {
    const char* key;
    bool PhysicsObject::* member;
};

constexpr std::array physicsSwitches{PhysicsSwitch{"monitoring", &PhysicsObject::monitoring},
                                     PhysicsSwitch{"monitorable", &PhysicsObject::monitorable},
                                     PhysicsSwitch{"collidesWithAreas", &PhysicsObject::collidesWithAreas},
                                     PhysicsSwitch{"collidesWithBodies", &PhysicsObject::collidesWithBodies},
                                     PhysicsSwitch{"tileMap", &PhysicsObject::isTileMap},
                                     PhysicsSwitch{"oneShape", &PhysicsObject::hasOneShape}};

} // namespace

JsonObject physicsJson(const PhysicsObject& physics) {
    const PhysicsObject usual;
    JsonObject object;
    object.add("name", physics.name).add("kind", physics.kind);
    if (physics.maskTest != usual.maskTest) {
        object.add("masks", physics.maskTest);
    }
    if (physics.shapeClass != usual.shapeClass) {
        object.add("shapeClass", physics.shapeClass);
    }
    for (const auto& [key, member] : physicsSwitches) {
        if (physics.*member != usual.*member) {
            object.add(key, physics.*member);
        }
    }
    if (!physics.world.empty()) {
        object.add("world", physics.world);
    }
    if (!physics.signalNames.empty()) {
        object.add("signals", Json::list(physics.signalNames));
    }
    JsonObject layers;
    for (const auto& [number, name] : physics.layerNames) {
        layers.add(std::to_string(number), name);
    }
    return layers.empty() ? object : object.add("layerNames", layers);
}

PhysicsObject readPhysics(const JsonValue& object) {
    Members members(object);
    PhysicsObject physics{.name = members.takeText("name")};
    members.takeChoice("kind", physics.kind);
    members.takeChoice("masks", physics.maskTest);
    members.takeChoice("shapeClass", physics.shapeClass);
    for (const auto& [key, member] : physicsSwitches) {
        if (const auto value = members.take(key)) {
            physics.*member = value->boolean();
        }
    }
    physics.world = members.takeText("world");
    if (const auto list = members.take("signals")) {
        for (const JsonValue& item : list->items()) {
            physics.signalNames.push_back(item.string().toStdString());
        }
    }
    if (const auto layers = members.take("layerNames")) {
        for (const JsonValue& layer : layers->members()) {
            const int number = layer.key().toInt();
            if (number < 1 || number > 32) {
                layer.refuse(Text::tr("expected a layer's number, from 1 to 32"));
            }
            physics.layerNames[number] = layer.string().toStdString();
        }
    }
    if (!members.left().empty()) {
        members.left().front().refuse(Text::tr("it does not belong under “%1”").arg("physics"));
    }
    return physics;
}

} // namespace hitscope
