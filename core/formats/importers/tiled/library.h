#pragma once

#include "core/formats/importers/tiled/grid.h"
#include "core/formats/importers/tiled/object.h"

#include <deque>
#include <map>

namespace hitscope::importers::tiled {

/// The flags in the four highest bits of a gid.
enum GidFlag : std::uint32_t {
    FlipX = 1U << 31,
    FlipY = 1U << 30,
    /// Swaps x and y. On a hexagonal map it is a turn of 60° instead.
    FlipDiagonal = 1U << 29,
    Turn120 = 1U << 28,
};

constexpr std::uint32_t withoutFlags(std::uint32_t gid) {
    return gid & (Turn120 - 1);
}

struct Tile {
    std::uint32_t id = 0;
    /// The tile's `class` attribute, or else its `type`.
    QString type;
    /// The size of the tile's picture, or 0 if the file does not say.
    Size size;
    std::vector<Object> shapes{};
    /// The tile's own element, if that names an image. Otherwise the tile is a part of its tileset's image.
    const Element* imageHolder = nullptr;
};

struct Tileset {
    const Element* element = nullptr;
    Size tileSize{};
    Triple offset{};
    /// The share of a tile object's size that lies before its position. Without it, the map decides.
    std::optional<Triple> alignment{};
    /// The grid that the tiles' collision shapes are drawn on.
    Grid grid{};
    bool fitsToCell = false;
    bool keepsAspect = false;
    /// The tiles that the file describes, by id. Other tiles have no entry.
    std::map<std::uint32_t, Tile> tiles{};

    /// From a tile's collision shapes on `grid` to its picture, whose top left corner is the origin.
    Transform shapesToPicture(Size picture) const;
};

/// What a gid stands for. `tileset` is null if it is missing, and `tile` if no tileset describes the tile.
struct TileMatch {
    const Tileset* tileset = nullptr;
    const Tile* tile = nullptr;
    std::uint32_t id = 0;

    /// The size of the tile's picture, or 0 if it is unknown.
    Size size() const { return tile ? tile->size : tileset ? tileset->tileSize : Size(); }
};

/// The tilesets and templates that a file refers to, each read once.
class Library {
public:
    explicit Library(Import& import) : m_import(import) {}

    /// Reads an object and applies its template. `ordinal` serves as its id if it has none.
    Object object(const Element& element, const Element& scope, std::size_t ordinal);
    Tileset tileset(const Element& element);

    /// Reads the tilesets of a map or a template.
    void addScope(const Element& scope);
    TileMatch find(const Element& scope, std::uint32_t gid, const Origin& user);

private:
    const Element* file(const Element& user, QStringView attribute, QStringView rootTag,
                        const QString& ifMissing);
    Tile tile(const Element& element, const Tileset& owner, const Element& scope);

    Import& m_import;
    /// The root of each file, keyed both by path and by identityOf(path). It is null for a missing file.
    QHash<QString, const Element*> m_files;
    std::deque<Element> m_roots;
    std::map<const Element*, Tileset> m_tilesets;
    /// For each scope, its tilesets by their first gids.
    std::map<const Element*, std::map<std::uint32_t, const Tileset*>> m_scopes;
};

} // namespace hitscope::importers::tiled
