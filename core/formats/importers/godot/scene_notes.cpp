#include "core/formats/importers/godot/scene_notes.h"

#include "core/formats/importers/godot/properties.h"
#include "core/formats/signal_text.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <set>

namespace hitscope::importers::godot {
namespace {

/// Whether a child may give its parent a shape: as saved, in a file that was not read, or through the clip.
bool mayGiveShape(const Node& child) {
    if (child.knowledge != Node::Knowledge::Full) {
        return true;
    }
    if (!child.trackValues.empty() || isTileMap(child)) {
        return isCollider(child) && &ownerOf(child) != &child;
    }
    return isShapeNode(child) && hasShapeSet(child);
}

/// Why none of a body's connected signals can be sent, as a clause. It is empty if one can.
QString deafnessOf(const Node& body, Version version) {
    if (isOfFamily(body, {u"RigidBody"})) {
        const bool reports =
            flagOf(body, "contact_monitor", false) &&
            numberOf(body, "max_contacts_reported", numberOf(body, "contacts_reported", 0)) > 0;
        return reports ? QString() : Text::tr("it needs Contact Monitor on, and at least 1 contact reported");
    }
    if (!flagOf(body, "monitoring", true)) {
        return Text::tr("its Monitoring is off");
    }
    return version == Version::Four && layerAndMaskOf(body).mask == 0 ? Text::tr("its mask is empty")
                                                                      : QString();
}

QString mistakeIn(const Node& node, SceneFile& scene) {
    const QString path = QString::fromStdString(node.path());
    if (isShapeNode(node) && node.parent && &ownerOf(node) == &node) {
        return Text::tr("“%1” is not right under an area or a body, so in Godot it collides with nothing")
            .arg(path);
    }
    if (isOfFamily(node, {u"RemoteTransform"}) && node.isAnimated) {
        return Text::tr("the animation moves “%1”, and its effect on its remote node is not followed")
            .arg(path);
    }
    if (!isBody(node)) {
        return {};
    }
    if (std::ranges::none_of(node.children, [](const Node* child) { return mayGiveShape(*child); })) {
        const bool hasEmptyOne =
            std::ranges::any_of(node.children, [](const Node* child) { return isShapeNode(*child); });
        return (hasEmptyOne ? Text::tr("“%1” has no shape as saved, so it collides with nothing until "
                                       "an animation or a script sets one")
                            : Text::tr("“%1” has no shape, so it collides with nothing. "
                                       "Give it a collision shape as a direct child"))
            .arg(path);
    }
    if (isSuspended(node)) {
        return Text::tr("“%1” is out of the physics as saved, since its Process ▸ Mode is Disabled, or that "
                        "of a parent")
            .arg(path);
    }
    const std::vector<std::string> connected = collisionSignalsOf(node);
    const QString deafness = connected.empty() || !node.trackValues.empty()
                                 ? QString()
                                 : deafnessOf(node, scene.project.main().version());
    return deafness.isEmpty() ? QString()
                              : Text::tr("“%1” has %2 connected, which is never sent as saved: %3")
                                    .arg(path, spoken(connected.front()), deafness);
}

} // namespace

void noteMistakes(SceneFile& scene, Space space) {
    // Instances of one scene share its mistakes, so each is told once.
    std::set<const Section*> told;
    for (const Node& node : scene.tree.nodes()) {
        scene.import.reportProgress();
        if (node.layers.empty() || spaceOf(node).value_or(space) != space) {
            continue;
        }
        if (const QString mistake = mistakeIn(node, scene);
            !mistake.isEmpty() && told.insert(node.layers.back().section).second) {
            scene.import.warn(node.origin().problem(mistake));
        }
    }
}

void noteSilentSignals(const PlacedColliders& placed, const QString& path, Import& import) {
    constexpr int mostTold = 10;
    QSet<QString> told;
    for (const Encounter& hit : placed.found.hits) {
        const Filter a = placed.recording.rows[hit.rows[Role::A]].filter();
        const Filter b = placed.recording.rows[hit.rows[Role::B]].filter();
        const QString text =
            a.filtering.physics && b.filtering.physics
                ? silentSignalsText({{a.filtering.physics, b.filtering.physics}}, whoSees(a, b))
                : QString();
        if (!text.isEmpty() && told.size() < mostTold) {
            told.insert(text);
            import.warn({text, 0, path});
        }
    }
}

QString whyNoColliders(const SceneFile& scene) {
    const auto has = [&](const auto& test) { return std::ranges::any_of(scene.tree.nodes(), test); };
    if (!scene.import.file.skipped.empty()) {
        const Skipped& first = scene.import.file.skipped.front();
        return Text::tr("all that could be one was skipped, such as “%1” (%2)")
            .arg(excerpt(first.names.value(0)), first.kind);
    }
    if (has([](const Node& node) { return node.knowledge == Node::Knowledge::UnreadRoot; })) {
        return Text::tr("any that it has are in files that could not be read");
    }
    if (has(isBody)) {
        return Text::tr("its areas and bodies have no shapes as saved");
    }
    if (has(isTileMap)) {
        return Text::tr("none of its tiles has a collision shape");
    }
    return has([](const Node& node) { return node.property("script").has_value(); })
               ? Text::tr("it has no area or body as saved, though its scripts may add some")
               : Text::tr("it has no area or body");
}

} // namespace hitscope::importers::godot
