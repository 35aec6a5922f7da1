#pragma once

#include "core/formats/importers/godot/project.h"

#include <deque>

namespace hitscope::importers::godot {

struct Property {
    const Entry* entry = nullptr;
    /// The file in which the value's resource ids are looked up.
    const Document* document = nullptr;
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
    const Node* parent = nullptr;
    int depth = 0;
    QString type{};
    Knowledge knowledge = Knowledge::Full;
    /// What each file says of the node, innermost scene first. Later layers override earlier ones.
    std::vector<Layer> layers{};

    /// The node's path below the root, such as "Body/Shape". The root's path is its own name.
    std::string path() const;
    const Origin& origin() const { return layers.empty() ? parent->origin() : layers.back().section->origin; }
    /// The property's value after all overrides. Returns nothing if no layer sets it.
    std::optional<Property> property(QByteArrayView key) const;
};

/// A scene's nodes with its instances expanded, parents before children.
std::deque<Node> unfold(const Document& scene, Import& import);

} // namespace hitscope::importers::godot
