#include "core/formats/importers/godot/world.h"

#include "core/formats/importers/godot/properties.h"
#include "core/formats/translation.h"

namespace hitscope::importers::godot {

const Place& World::placeOf(const Node& node) {
    std::unordered_map<const Node*, Place>& places = node.isAnimated ? m_animated : m_still;
    const auto known = places.find(&node);
    return known != places.end() ? known->second : places.emplace(&node, workOut(node)).first->second;
}

Place World::workOut(const Node& node) {
    // The physics takes a shape's own transform as relative to its body, even if the shape is top-level.
    const bool follows = node.parent &&
                         (!flagOf(node, "top_level", false) || (isShapeNode(node) && isBody(*node.parent))) &&
                         passesTransformOn(*node.parent, m_space);
    const Place& parent = follows ? placeOf(*node.parent) : m_base;
    const Place local = localPlace(node, m_space);
    Place place{composed(parent.transform, node.cellPlace
                                               ? Transform::shift(*node.cellPlace) * local.transform
                                               : local.transform),
                parent.doubt};
    if (const std::optional<Problem>& why = local.doubt) {
        place.doubt = {Text::tr("the colliders of “%1” may be elsewhere, and are marked approximate: %2")
                           .arg(QString::fromStdString(node.path()), why->cause),
                       why->line, why->place};
    }
    return place;
}

} // namespace hitscope::importers::godot
