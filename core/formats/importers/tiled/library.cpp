#include "core/formats/importers/tiled/library.h"

#include "core/formats/translation.h"

#include <algorithm>

namespace hitscope::importers::tiled {
namespace {

std::optional<Triple> alignmentOf(const Element& tileset) {
    static const QStringList names{"topleft", "top",        "topright", "left",       "center",
                                   "right",   "bottomleft", "bottom",   "bottomright"};
    const QString name = tileset.text(u"objectalignment");
    if (name.isEmpty() || name == u"unspecified") {
        return std::nullopt;
    }
    const qsizetype index = names.indexOf(name);
    if (index < 0) {
        tileset.refuse(u"objectalignment", names.join(QStringLiteral(", ")));
    }
    return triple(half(Decimal(index % 3)), half(Decimal(index / 3)));
}

} // namespace

Transform Tileset::shapesToPicture(Size picture) const {
    if (grid.orientation() != Orientation::Isometric) {
        return {};
    }
    const Size cell = grid.cellSize();
    return Transform::shift(triple(half(Decimal(cell.width)), Decimal(picture.height - cell.height)));
}

const Element* Library::file(const Element& user, QStringView attribute, QStringView rootTag,
                             const QString& ifMissing) {
    const QString path = user.origin.resolve(user.text(attribute));
    if (!m_files.contains(path)) {
        const QString identity = identityOf(path);
        if (!m_files.contains(identity)) {
            const std::optional<QByteArray> text = m_import.readReferenced(path, user.origin, ifMissing);
            m_files.insert(identity, text ? &m_roots.emplace_back(parse(*text, path, m_import)) : nullptr);
        }
        m_files.insert(path, m_files.value(identity));
    }
    const Element* root = m_files.value(path);
    if (root && root->tag != rootTag) {
        throw user.origin.problem(Text::tr("%1 is not a %2").arg(path, rootTag));
    }
    const Element* described = root && rootTag == u"template" ? root->child(u"object") : root;
    if (root && !described) {
        throw root->origin.problem(Text::tr("this template has no object"));
    }
    if (described && described->has(attribute)) {
        throw described->origin.problem(
            Text::tr("a %1 cannot refer to another, which could make a cycle").arg(rootTag));
    }
    return root;
}

Object Library::object(const Element& element, const Element& scope, std::size_t ordinal) {
    m_import.reportProgress();
    const bool isInstance = !element.text(u"template").isEmpty();
    const Element* root =
        isInstance ? file(element, u"template", u"template", Text::tr("its objects are left out")) : nullptr;
    const Element& base = root ? *root->child(u"object") : element;
    const auto holderOf = [&](QStringView name) { return element.has(name) ? &element : &base; };
    const auto inherited = [&](QStringView name) { return Decimal::paper(holderOf(name)->number(name)); };

    Object made{element.origin, holderOf(u"name")->text(u"name").toStdString()};
    made.id = element.has(u"id") ? std::to_string(element.count(u"id")) : std::to_string(ordinal);
    made.position = triple(Decimal::paper(element.number(u"x")), Decimal::paper(element.number(u"y")));
    made.size = triple(inherited(u"width"), inherited(u"height"));
    made.degrees = holderOf(u"rotation")->number(u"rotation");
    made.gid = holderOf(u"gid")->gid(u"gid");
    made.gidScope = root && !element.has(u"gid") ? root : &scope;
    made.isVisible = isVisible(*holderOf(u"visible"));
    if (!made.takeKindFrom(element) && !made.takeKindFrom(base) && isInstance && !root) {
        made.skippedAs = Text::tr("object of a missing template");
    }
    if (made.skippedAs.isEmpty() && std::ranges::min(made.size.values).sign() < 0) {
        m_import.warn(element.origin.problem(
            Text::tr("a negative size is read as extending in the opposite direction")));
    }
    return made;
}

Tile Library::tile(const Element& element, const Tileset& owner, const Element& scope) {
    Tile made{element.gid(u"id"), element.text(element.has(u"class") ? u"class" : u"type"), owner.tileSize};
    if (const Element* image = element.child(u"image")) {
        made.size = {image->count(u"width"), image->count(u"height")};
    } else if (element.has(u"image")) {
        made.size = {element.count(u"imagewidth"), element.count(u"imageheight")};
    }
    made.imageHolder = element.child(u"image") || element.has(u"image") ? &element : nullptr;
    // A tile may show only a part of its image.
    if (element.count(u"width") > 0 && element.count(u"height") > 0) {
        made.size = {element.count(u"width"), element.count(u"height")};
    }
    if (const Element* group = element.child(u"objectgroup")) {
        for (const Element& each : group->children) {
            if (each.tag != u"object") {
                continue;
            }
            Object& shape = made.shapes.emplace_back(object(each, scope, made.shapes.size() + 1));
            if (shape.gid != 0 && shape.skippedAs.isEmpty()) {
                shape.skippedAs = Text::tr("tile as a collision shape");
            }
        }
    }
    return made;
}

Tileset Library::tileset(const Element& element) {
    Tileset made{&element, {element.count(u"tilewidth"), element.count(u"tileheight")}};
    if (const Element* offset = element.child(u"tileoffset")) {
        made.offset = triple(Decimal::paper(offset->number(u"x")), Decimal::paper(offset->number(u"y")));
    }
    if (const Element* grid = element.child(u"grid")) {
        made.grid = Grid::of(*grid);
    }
    made.alignment = alignmentOf(element);
    made.fitsToCell = element.text(u"tilerendersize") == u"grid";
    made.keepsAspect = element.text(u"fillmode") == u"preserve-aspect-fit";
    for (const Element& each : element.children) {
        if (each.tag == u"tile") {
            made.tiles.insert_or_assign(each.gid(u"id"), tile(each, made, element));
        }
    }
    return made;
}

void Library::addScope(const Element& scope) {
    const auto [entry, isNew] = m_scopes.try_emplace(&scope);
    if (!isNew) {
        return;
    }
    for (const Element& each : scope.children) {
        if (each.tag != u"tileset") {
            continue;
        }
        const Element* source = each.has(u"source")
                                    ? file(each, u"source", u"tileset",
                                           Text::tr("its collision shapes are left out, and its tile "
                                                    "objects get the default alignment and no offset"))
                                    : &each;
        if (source && !m_tilesets.contains(source)) {
            m_tilesets.emplace(source, tileset(*source));
        }
        const auto firstGid = static_cast<std::uint32_t>(each.whole(u"firstgid", {1, withoutFlags(~0U)}));
        entry->second[firstGid] = source ? &m_tilesets.at(source) : nullptr;
    }
}

TileMatch Library::find(const Element& scope, std::uint32_t gid, const Origin& user) {
    addScope(scope);
    const auto& tilesets = m_scopes.at(&scope);
    const auto after = tilesets.upper_bound(withoutFlags(gid));
    if (after == tilesets.begin()) {
        m_import.warn(user.problem(Text::tr("a tile here is in no tileset")));
        return {};
    }
    const auto& [firstGid, found] = *std::prev(after);
    if (!found) {
        return {};
    }
    const auto described = found->tiles.find(withoutFlags(gid) - firstGid);
    return {found, described == found->tiles.end() ? nullptr : &described->second,
            withoutFlags(gid) - firstGid};
}

} // namespace hitscope::importers::tiled
