#pragma once

#include "core/formats/importers/texture.h"
#include "core/formats/importers/tiled/library.h"

namespace hitscope::importers::tiled {

/// A layer's or a group's own tint and opacity. The opacity is 0 if it is hidden.
Tint tintOf(const Element& layer);

/// Reads the images of one map, and gathers its art.
class Pictures {
public:
    explicit Pictures(Import& import) : m_import(import) {}

    /// The image that a tileset, a tile or an image layer names. Returns nothing if it cannot be drawn.
    std::optional<Texture> imageOf(const Element& holder);
    /// A tile's picture, given the transform from its top left corner.
    std::optional<Sprite> spriteOf(const TileMatch& match, const Transform& transform, const Tint& tint);
    void add(const std::optional<Sprite>& sprite);

    /// The layers are ordered from back to front.
    std::vector<Shared<ArtLayer>> layers;

private:
    Import& m_import;
    std::map<const Element*, std::optional<Texture>> m_images;
};

} // namespace hitscope::importers::tiled
