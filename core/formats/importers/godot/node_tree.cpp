#include "core/formats/importers/godot/node_tree.h"

#include "core/formats/translation.h"

namespace hitscope::importers::godot {

NodeTree::NodeTree(const Document& scene, Import& import) : m_import(import) {
    instantiate(scene, m_nodes.emplace_back());
}

void NodeTree::instantiate(const Document& scene, Node& root) {
    bool hasRoot = false;
    for (const Section& section : scene.sections) {
        if (section.tag == "connection" && hasRoot) {
            if (Node* sender = find(root, section.text("from"))) {
                sender->connections.push_back(&section);
            }
        }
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
        Node& node = hasRoot ? nodeFor(section, scene, root) : root;
        describe(node, section, scene);
        if (hasRoot && findEntry(section.properties, "unique_name_in_owner")) {
            m_children.insert({&root, u'%' + node.name}, &node);
        }
        hasRoot = true;
    }
}

Node& NodeTree::add(Node& parent, const QString& name, const Origin& origin) {
    if (parent.depth >= maxDepth) {
        throw origin.tooDeep();
    }
    // The limit is checked again here, since Project counted neither undeclared parents nor scene tiles.
    if (m_nodes.size() > maxNodes) {
        throw origin.problem(
            Text::tr("the scene has more than the limit of %1 million nodes").arg(maxNodes / 1'000'000));
    }
    Node& node = m_nodes.emplace_back(Node{name, &parent, parent.depth + 1});
    parent.children.push_back(&node);
    if (Node*& first = m_children[{&parent, name}]; !first) {
        first = &node;
    }
    return node;
}

Node& NodeTree::child(Node& parent, const QString& name, const Section& section) {
    Node* node = m_children.value({&parent, name});
    if (!node) {
        node = &add(parent, name, section.origin);
        node->knowledge = Node::Knowledge::Undeclared;
    }
    return *node;
}

Node& NodeTree::nodeFor(const Section& section, const Document& scene, Node& root) {
    Node* parent = &root;
    for (const QString& step : section.text("parent").split(u'/', Qt::SkipEmptyParts)) {
        parent = step == u"." ? parent : &child(*parent, step, section);
    }
    // With neither a type nor an instance, the section overrides a node of an instanced scene.
    const bool isNew = section.attribute("type") != nullptr || scene.instances.contains(&section);
    return isNew ? add(*parent, section.text("name"), section.origin)
                 : child(*parent, section.text("name"), section);
}

void NodeTree::describe(Node& node, const Section& section, const Document& scene) {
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

void NodeTree::addSceneTile(Node& map, const QString& name, const Triple& place, const Document& scene) {
    Node& root = add(map, name, map.origin());
    root.cellPlace = Shared(place);
    instantiate(scene, root);
}

Node* NodeTree::find(Node& start, const QString& path) const {
    Node* node = path.startsWith(u'/') ? nullptr : &start;
    for (const QString& step : path.split(u'/', Qt::SkipEmptyParts)) {
        if (!node || step == u".") {
            continue;
        }
        // A unique name is looked up in the scenes that hold the node, from the innermost.
        while (step.startsWith(u'%') && node->parent && !m_children.contains({node, step})) {
            node = node->parent;
        }
        node = step == u".." ? node->parent : m_children.value({node, step});
    }
    return node;
}

std::string Node::path() const {
    return depth <= 1 ? name.toStdString() : parent->path() + '/' + name.toStdString();
}

std::optional<Property> Node::property(QByteArrayView key) const {
    std::optional<Property> found;
    forEachProperty([&](const Property& each) { found = each.entry->key == key ? each : found; });
    return found;
}

} // namespace hitscope::importers::godot
