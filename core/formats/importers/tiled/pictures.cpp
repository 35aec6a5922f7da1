#include "core/formats/importers/tiled/pictures.h"

#include <algorithm>

namespace hitscope::importers::tiled {
namespace {

/// Reads "#RRGGBB" or "#AARRGGBB", with or without the sign.
std::optional<std::uint32_t> colorIn(QString text) {
    bool isNumber = false;
    const std::uint32_t bits = text.remove(u'#').toUInt(&isNumber, 16);
    return isNumber ? std::optional(text.size() > 6 ? bits : bits | 0xff000000) : std::nullopt;
}

} // namespace

Tint tintOf(const Element& layer) {
    const std::uint32_t color = colorIn(layer.text(u"tintcolor")).value_or(0xffffffff);
    const auto channel = [&](int shift) { return (color >> shift & 0xff) / 255.0; };
    const double opacity = !isVisible(layer)       ? 0
                           : layer.has(u"opacity") ? layer.text(u"opacity").toDouble()
                                                   : 1;
    return {{channel(16), channel(8), channel(0), channel(24) * opacity}};
}

std::optional<Texture> Pictures::imageOf(const Element& holder) {
    const auto [entry, isNew] = m_images.try_emplace(&holder);
    // XML has a child element for the image, and JSON attributes.
    const Element* child = holder.child(u"image");
    const QString source = child ? child->text(u"source") : holder.text(u"image");
    if (!isNew || source.isEmpty()) {
        return entry->second;
    }
    const Origin& origin = child ? child->origin : holder.origin;
    Shared<Image> image = m_import.readImage(origin.resolve(source), origin);
    if (const auto clear = colorIn(child ? child->text(u"trans") : holder.text(u"transparentcolor"));
        clear && image && m_import.countPixels(*image)) {
        Image keyed = *image;
        std::ranges::replace(keyed.pixels, *clear, 0U);
        keyed.checksum += *clear;
        image = Shared(std::move(keyed));
    }
    return entry->second = Texture::of(image);
}

std::optional<Sprite> Pictures::spriteOf(const TileMatch& match, const Transform& transform,
                                         const Tint& tint) {
    const Element* own = match.tile ? match.tile->imageHolder : nullptr;
    const std::optional<Texture> image =
        match.tileset ? imageOf(own ? *own : *match.tileset->element) : std::nullopt;
    if (!image) {
        return std::nullopt;
    }
    ImageRegion region{0, 0, static_cast<double>(match.size().width),
                       static_cast<double>(match.size().height)};
    if (own) {
        region.x = own->number(u"x");
        region.y = own->number(u"y");
    } else {
        const double margin = match.tileset->element->count(u"margin");
        const double spacing = match.tileset->element->count(u"spacing");
        const double columns =
            std::max(1.0, std::floor((image->width - margin + spacing) / (region.width + spacing)));
        region.x = margin + std::fmod(match.id, columns) * (region.width + spacing);
        region.y = margin + std::floor(match.id / columns) * (region.height + spacing);
    }
    return image->part(region).sprite(transform, tint);
}

void Pictures::add(const std::optional<Sprite>& sprite) {
    if (sprite) {
        ArtLayer layer{{*sprite}};
        layer.put(0, {});
        layers.emplace_back(std::move(layer));
    }
}

} // namespace hitscope::importers::tiled
