#pragma once

#include <map>
#include <string>
#include <vector>

namespace hitscope {

enum class BodyKind {
    Area,       ///< sees areas and bodies, and stops nothing
    Static,     ///< never moves, and sees nothing
    Animatable, ///< is moved by an animation or a script, and sees nothing
    Character,  ///< sees the bodies that it moves into
    Rigid,      ///< is moved by the simulation, and sees bodies
    Cast,       ///< a ray or a swept shape, which sees others and is seen by none
    None,       ///< the shape has no area or body, so the engine never tests it
};

/// Whose mask lets one object see another.
enum class MaskTest {
    Own,    ///< only its own, as in Godot 4
    Either, ///< its own or the other's, as in Godot 3
};

/// The sorts of shape that decide which pairs the engine is able to test.
enum class ShapeClass {
    Convex,  ///< also a solid polygon, which the engine cuts into convex pieces
    Concave, ///< only edges or triangles, with no inside
    SeparationRay,
    Line,  ///< a 2D world boundary
    Plane, ///< a 3D world boundary
};

/// The area or body that owns a collider in a physics engine.
struct PhysicsObject {
    /// A short name that tells it from the scene's other objects.
    std::string name{};
    BodyKind kind = BodyKind::Area;
    MaskTest maskTest = MaskTest::Own;
    /// For an area: whether it watches for others, and whether other areas can see it.
    bool monitoring = true;
    bool monitorable = true;
    /// For a cast: what it looks for.
    bool collidesWithAreas = false;
    bool collidesWithBodies = true;
    /// The viewport whose world it is in. It is empty for the main one.
    std::string world{};
    /// Its collision signals that are connected, such as "area_entered".
    std::vector<std::string> signalNames{};
    /// The project's names for the layers that it is on, by their numbers from 1.
    std::map<int, std::string> layerNames{};

    /// Tile maps overlap by the thousand and never see each other, so a scan does not list such pairs.
    bool isTileMap = false;
    /// The object has only one shape, so shortName gives its collider the object's name.
    bool hasOneShape = false;
    /// The class of the collider that holds this PhysicsObject. The object's other colliders may be of
    /// another class.
    ShapeClass shapeClass = ShapeClass::Convex;

    bool operator==(const PhysicsObject&) const = default;
};

/// Godot's solver has no test for these pairs, and so never reports them.
constexpr bool isUntestable(ShapeClass a, ShapeClass b) {
    return (a == b && a != ShapeClass::Convex) ||
           (a == ShapeClass::Plane && b == ShapeClass::SeparationRay) ||
           (a == ShapeClass::SeparationRay && b == ShapeClass::Plane);
}

} // namespace hitscope
