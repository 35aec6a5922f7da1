#pragma once

#include "core/formats/importers/tiled/grid.h"

#include <deque>
#include <map>

namespace hitscope::importers::tiled {

/// The four bits on top of a gid.
enum GidFlag : std::uint32_t {
    FlipX = 1U << 31,
    FlipY = 1U << 30,
    /// On a hexagonal map, a turn of 60°.
    FlipDiagonal = 1U << 29,
    Turn120 = 1U << 28,
};

constexpr std::uint32_t withoutFlags(std::uint32_t gid) {
    return gid & (Turn120 - 1);
}

/// An object, with what its template gives it.
struct Object {
    Origin origin;
    std::string name{};
    /// Its id, or in an old file its place among the others.
    std::string id{};
    /// What it is if it is neither a rectangle nor a tile.
    QString otherKind{};
    Triple position{};
    Triple size{};
    double degrees = 0;
    std::uint32_t gid = 0;
    /// The map or template whose tilesets the gid counts in.
    const Element* gidScope = nullptr;

    /// From its own top left corner to the screen, for a rectangle that is drawn on `grid`.
    Transform placement(const Grid& grid) const;
    /// Its rectangle, through a transform that starts from the top left corner.
    Extent extent(const Transform& transform) const;
};

struct Tile {
    std::uint32_t id = 0;
    /// Its `type`, or `class`.
    QString type;
    /// Of its picture. 0 if the file does not say.
    Size size;
    std::vector<Object> shapes{};
};

struct Tileset {
    Origin origin;
    Size tileSize{};
    Triple offset{};
    /// The share of a tile object's size that lies before its position. Without it, the map decides.
    std::optional<Triple> alignment{};
    /// What the collision shapes are drawn on.
    Grid grid{};
    bool fitsToCell = false;
    bool keepsAspect = false;
    /// Only those that the file describes.
    std::map<std::uint32_t, Tile> tiles{};

    /// From a tile's collision shapes on `grid` to its picture, whose top left corner is the origin.
    Transform shapesToPicture(const Tile& tile) const;
};

/// What a gid stands for. The tileset is null if it is missing; the tile, if the tileset does not describe
/// it.
struct TileMatch {
    const Tileset* tileset = nullptr;
    const Tile* tile = nullptr;
};

/// The tilesets and templates that a file refers to, each read once.
class Library {
public:
    explicit Library(Import& import) : m_import(import) {}

    /// `ordinal` names an object that has no id.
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
    /// By path and by identityOf. Null if missing.
    QHash<QString, const Element*> m_files;
    std::deque<Element> m_roots;
    std::map<const Element*, Tileset> m_tilesets;
    /// For each scope, its tilesets by their first gids.
    std::map<const Element*, std::map<std::uint32_t, const Tileset*>> m_scopes;
};

} // namespace hitscope::importers::tiled
