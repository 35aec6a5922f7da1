#pragma once

#include "core/formats/importers/tiled/pictures.h"

namespace hitscope::importers::tiled {

/// What the layers of a map share.
struct Map {
    const Element& root;
    Grid grid;
    Library& parts;
    Pictures& pictures;
    Import& import;
};

struct Layer {
    const Element* element = nullptr;
    /// The layer's offset on screen, including the offsets of the groups that contain it.
    Triple offset{};
    std::string name{};
    /// The layer's id or, in an old file without ids, its position among the layers.
    std::string id{};
    std::vector<Chunk> chunks{};
    std::vector<Object> objects{};
    /// The product of the tints of the layer and its groups. Its alpha is 0 if any of them is hidden.
    Tint tint{};
};

/// How many collision shapes the layer's tiles have in all.
std::size_t countTileShapes(const Map& map, const Layer& layer);
/// Imports the pictures of the layer's tiles, and their collision shapes under names that start with `label`.
void addTiles(const Map& map, const Layer& layer, const std::string& label);
void addObject(const Map& map, const Layer& layer, const Object& object, const std::string& name);
void addImageLayer(const Map& map, const Layer& layer);

} // namespace hitscope::importers::tiled
