#pragma once

#include "core/formats/importers/godot/project.h"

#include <deque>

namespace hitscope::importers::godot {

struct Property {
    const Entry* entry = nullptr;
    /// The file whose ids its value uses.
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
    /// The innermost scene's first. Later ones override it.
    std::vector<Layer> layers{};

    /// From the root, which alone goes by its own name.
    std::string path() const;
    const Origin& origin() const { return layers.empty() ? parent->origin() : layers.back().section->origin; }
    /// The last value that was set.
    std::optional<Property> property(QByteArrayView key) const;
};

/// A scene's nodes with its instances unfolded, parents before children.
std::deque<Node> unfold(const Document& scene, Import& import);

} // namespace hitscope::importers::godot
