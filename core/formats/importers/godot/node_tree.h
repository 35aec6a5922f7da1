#pragma once

#include "core/formats/importers/godot/project.h"

#include <deque>

namespace hitscope::importers::godot {

/// What a clip's track says of one property in the current frame.
struct TrackValue {
    /// The property has no entry while the track leaves it alone.
    Property property{};
    /// The value has just changed by a step, and did not pass through those between.
    bool jumps = false;
    /// The property can change a collider, and not only how the node looks.
    bool changesColliders = false;
};

struct Node {
    /// What one file says of the node.
    struct Layer {
        const Section* section;
        const Document* document;
    };

    enum class Knowledge {
        Full,
        /// The root of a scene that could not be read: only the overrides are known.
        UnreadRoot,
        /// Referred to, but declared in no file that was read.
        Undeclared,
    };

    QString name;
    Node* parent = nullptr;
    int depth = 0;
    QString type{};
    Knowledge knowledge = Knowledge::Full;
    /// What each file says of the node, innermost scene first. Later layers override earlier ones.
    std::vector<Layer> layers{};
    /// What the playing clip says of it, which overrides the files.
    std::vector<const TrackValue*> trackValues{};
    std::vector<const Node*> children{};
    /// The [connection] sections of its signals.
    std::vector<const Section*> connections{};
    /// For the root of a scene that is a tile: its cell's place in the tile map.
    Shared<Triple> cellPlace{};
    /// Whether the clip may change its colliders, or its picture. Both hold for descendants too.
    bool isAnimated = false;
    bool hasAnimatedLook = false;

    /// The node's path below the root, such as "Body/Shape". The root's path is its own name.
    std::string path() const;
    const Origin& origin() const { return layers.empty() ? parent->origin() : layers.back().section->origin; }
    /// The property's value after all overrides. Returns nothing if no layer sets it.
    std::optional<Property> property(QByteArrayView key) const;

    /// Visits all that is said of the node, in the order in which it takes effect.
    template <class Visit>
    void forEachProperty(Visit visit) const {
        for (const Layer& layer : layers) {
            for (const Entry& entry : layer.section->properties) {
                visit(Property{&entry, layer.document});
            }
        }
        for (const TrackValue* value : trackValues) {
            if (value->property.entry) {
                visit(value->property);
            }
        }
    }
};

/// A scene's nodes with its instances expanded.
class NodeTree {
public:
    NodeTree(const Document& scene, Import& import);

    /// Parents come before their children.
    std::deque<Node>& nodes() { return m_nodes; }
    const std::deque<Node>& nodes() const { return m_nodes; }
    /// The node that a relative path leads to, or null.
    Node* find(Node& start, const QString& path) const;
    void addSceneTile(Node& map, const QString& name, const Triple& place, const Document& scene);

private:
    void instantiate(const Document& scene, Node& root);
    Node& add(Node& parent, const QString& name, const Origin& origin);
    Node& child(Node& parent, const QString& name, const Section& section);
    Node& nodeFor(const Section& section, const Document& scene, Node& root);
    void describe(Node& node, const Section& section, const Document& scene);

    Import& m_import;
    std::deque<Node> m_nodes;
    /// A scene's root also lists its unique names here, as "%Name".
    QHash<std::pair<const Node*, QString>, Node*> m_children;
};

} // namespace hitscope::importers::godot
