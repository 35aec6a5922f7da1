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
    const auto path = [&] { return QString::fromStdString(node.path()); };
    Result<Transform> local = node.knowledge == Node::Knowledge::Undeclared
                                  ? node.origin().problem(Text::tr("it is in no scene that was read"))
                                  : localTransform(node, m_space);
    if (!local) {
        const Problem& why = local.problem();
        return {std::nullopt,
                Problem{Text::tr("the colliders of “%1” are left out: %2").arg(path(), why.cause), why.line,
                        why.place}};
    }
    if (node.cellPlace) {
        *local = Transform::shift(*node.cellPlace) * *local;
    }
    const bool follows =
        node.parent && !flagOf(node, "top_level", false) && passesTransformOn(*node.parent, m_space);
    Place place = follows ? placeOf(*node.parent) : m_base;
    if (!place.transform) {
        return place;
    }
    place.transform = composed(*place.transform, *local);
    if (node.knowledge == Node::Knowledge::UnreadRoot && !node.property("transform")) {
        place.doubt = node.origin().problem(
            Text::tr("the colliders of “%1” are placed as if its unread scene did not move, turn or scale it")
                .arg(path()));
    }
    return place;
}

} // namespace hitscope::importers::godot
