#include "core/formats/importers/godot/node_tree.h"

#include "core/formats/translation.h"

namespace hitscope::importers::godot {
namespace {

class Unfolder {
public:
    explicit Unfolder(Import& import) : m_import(import) {}

    std::deque<Node> nodes;

    void instantiate(const Document& scene, Node& root) {
        bool hasRoot = false;
        for (const Section& section : scene.sections) {
            if (section.tag != "node") {
                continue;
            }
            m_import.reportProgress();
            if (section.text("name").isEmpty()) {
                throw section.origin.problem(Text::tr("this node has no name"));
            }
            if (hasRoot != (section.attribute("parent") != nullptr)) {
                throw section.origin.problem(
                    hasRoot ? Text::tr("this node has no parent, but the scene already has a root")
                            : Text::tr("the first node is the root, and cannot have a parent"));
            }
            describe(hasRoot ? nodeFor(section, scene, root) : root, section, scene);
            hasRoot = true;
        }
    }

private:
    Node& add(Node& parent, const QString& name, const Section& section) {
        if (parent.depth >= maxDepth) {
            throw section.origin.tooDeep();
        }
        // The limit is checked again here, since Project did not count undeclared parents.
        if (nodes.size() > maxNodes) {
            throw section.origin.problem(
                Text::tr("the scene has more than the limit of %1 million nodes").arg(maxNodes / 1'000'000));
        }
        Node& node = nodes.emplace_back(Node{name, &parent, parent.depth + 1});
        if (Node*& first = m_children[{&parent, name}]; !first) {
            first = &node;
        }
        return node;
    }

    Node& child(Node& parent, const QString& name, const Section& section) {
        Node* node = m_children.value({&parent, name});
        if (!node) {
            node = &add(parent, name, section);
            node->knowledge = Node::Knowledge::Undeclared;
        }
        return *node;
    }

    Node& nodeFor(const Section& section, const Document& scene, Node& root) {
        Node* parent = &root;
        for (const QString& step : section.text("parent").split(u'/', Qt::SkipEmptyParts)) {
            parent = step == u"." ? parent : &child(*parent, step, section);
        }
        // With neither a type nor an instance, the section overrides a node of an instanced scene.
        const bool isNew = section.attribute("type") != nullptr || scene.instances.contains(&section);
        return isNew ? add(*parent, section.text("name"), section)
                     : child(*parent, section.text("name"), section);
    }

    void describe(Node& node, const Section& section, const Document& scene) {
        if (const Document* instance = scene.instances.value(&section)) {
            instantiate(*instance, node);
        } else if (scene.instances.contains(&section)) {
            node.knowledge = Node::Knowledge::UnreadRoot;
        }
        if (node.type.isEmpty()) {
            node.type = section.text("type");
        }
        if (!node.parent) {
            node.name = section.text("name");
        }
        node.layers.push_back({&section, &scene});
    }

    Import& m_import;
    QHash<std::pair<const Node*, QString>, Node*> m_children;
};

} // namespace

std::string Node::path() const {
    return depth <= 1 ? name.toStdString() : parent->path() + '/' + name.toStdString();
}

std::optional<Property> Node::property(QByteArrayView key) const {
    std::optional<Property> found;
    for (const Layer& layer : layers) {
        for (const Entry& entry : layer.section->properties) {
            if (entry.key == key) {
                found = {&entry, layer.document};
            }
        }
    }
    return found;
}

std::deque<Node> unfold(const Document& scene, Import& import) {
    Unfolder unfolder(import);
    unfolder.instantiate(scene, unfolder.nodes.emplace_back());
    return std::move(unfolder.nodes);
}

} // namespace hitscope::importers::godot
