#pragma once

#include "core/formats/importers/godot/owners.h"
#include "core/formats/importers/godot/textures.h"

namespace hitscope::importers::godot {

/// A tile map of either version of Godot.
struct TileMap {
    /// A tile with its flips. Its transforms end at the anchor of a cell.
    struct Tile {
        struct Shape {
            Transform transform;
            /// Godot 3 has a shape resource, and Godot 4 a polygon's points and its own layers.
            std::optional<Resource> resource{};
            std::vector<Triple> points{};
            std::optional<LayerAndMask> bits{};
            bool approximate = false;
        };

        std::vector<Shape> shapes{};
        std::optional<Texture> texture{};
        /// From the texture's top left corner.
        Transform textureTransform{};
        Tint tint{};
        std::int64_t zIndex = 0;
        /// Set for a tile that is an instance of a scene.
        const Document* scene = nullptr;
    };

    struct Cell {
        std::int16_t column = 0;
        std::int16_t row = 0;
        /// An index into `tiles`.
        std::uint32_t tile = 0;
    };

    struct Layer {
        /// It is empty for the first layer, whose tiles go by the map's name alone.
        std::string name{};
        bool collides = true;
        Tint tint{};
        std::int64_t zIndex = 0;
        std::vector<Cell> cells{};
    };

    std::vector<Tile> tiles{};
    std::vector<Layer> layers{};
    /// A cell's anchor in the map: its top left corner in Godot 3, and its centre in Godot 4.
    std::function<Vector(const Cell&)> anchorOf{};

    /// Adds a cell to the last layer. `make` gives the tile for a `key` that has not been seen before.
    template <class Make>
    void addCell(std::int16_t column, std::int16_t row, std::uint64_t key, Make make) {
        const auto [entry, isNew] = tilesByKey.try_emplace(key, static_cast<std::uint32_t>(tiles.size()));
        if (isNew) {
            tiles.push_back(make());
        }
        layers.back().cells.push_back({column, row, entry->second});
    }

    std::unordered_map<std::uint64_t, std::uint32_t> tilesByKey{};
};

/// How a cell shows its tile. The axes swap first, and then the flips apply.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool transposed = false;

    /// The flips as a transform about the origin.
    Transform transform() const {
        const Decimal x(horizontal ? -1 : 1);
        const Decimal y(vertical ? -1 : 1);
        return transposed ? Transform::flat(triple({}, y), triple(x, {}))
                          : Transform::flat(triple(x, {}), triple({}, y));
    }
};

// These read a TileMap or TileMapLayer node, given its tile set.
TileMap readTileMap3(const Node& node, const Resource& tileSet, Project& project, Textures& textures);
TileMap readTileMap4(const Node& node, const Resource& tileSet, Project& project, Textures& textures);

} // namespace hitscope::importers::godot
