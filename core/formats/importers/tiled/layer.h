#pragma once

#include "core/formats/importers/tiled/library.h"

namespace hitscope::importers::tiled {

/// What the layers of a map share.
struct Map {
    const Element& root;
    Grid grid;
    Library& parts;
    Import& import;
};

struct Layer {
    const Element* element = nullptr;
    /// On screen, with those of its groups.
    Triple offset{};
    std::string name{};
    /// Its id, or in an old file its place among the others.
    std::string id{};
    std::vector<Chunk> chunks{};
    std::vector<Object> objects{};
};

/// How many collision shapes its tiles have in all.
std::size_t countTileShapes(const Map& map, const Layer& layer);
/// Their names start with `label`.
void addTileShapes(const Map& map, const Layer& layer, const std::string& label);
void addObject(const Map& map, const Layer& layer, const Object& object, const std::string& name);

} // namespace hitscope::importers::tiled
