#include "core/formats/importers/texture.h"

#include "core/rules/paper.h"

#include <algorithm>
#include <cmath>

namespace hitscope::importers {

Tint Tint::operator*(const Tint& other) const {
    Tint product;
    std::ranges::transform(factors, other.factors, product.factors.begin(), std::multiplies());
    return product;
}

std::uint32_t Tint::argb() const {
    const auto byte = [&](std::size_t channel) {
        return static_cast<std::uint32_t>(std::lround(255 * std::fmin(std::fmax(factors[channel], 0), 1)));
    };
    return byte(3) << 24 | byte(0) << 16 | byte(1) << 8 | byte(2);
}

std::optional<Texture> Texture::of(const Shared<Image>& image, double scale) {
    if (!image) {
        return std::nullopt;
    }
    const ImageRegion whole{0, 0, static_cast<double>(image->width), static_cast<double>(image->height)};
    const ImageRegion scaled{0, 0, whole.width * scale, whole.height * scale};
    return Texture{image, scaled.width, scaled.height, whole, scaled};
}

Texture Texture::part(const ImageRegion& rectangle) const {
    const double left = std::max(target.x, rectangle.x);
    const double top = std::max(target.y, rectangle.y);
    const double across = std::min(target.x + target.width, rectangle.x + rectangle.width) - left;
    const double down = std::min(target.y + target.height, rectangle.y + rectangle.height) - top;
    if (across <= 0 || down <= 0) {
        return {image, rectangle.width, rectangle.height};
    }
    const double density = source.width / target.width;
    return {image,
            rectangle.width,
            rectangle.height,
            {source.x + (left - target.x) * density, source.y + (top - target.y) * density, across * density,
             down * density},
            {left - rectangle.x, top - rectangle.y, across, down}};
}

std::optional<Sprite> Texture::sprite(const Transform& transform, const Tint& tint) const {
    const Vector right = vectorOf(transform.columns[Axis::X]);
    const Vector down = vectorOf(transform.columns[Axis::Y]);
    const Sprite made{image,
                      source,
                      vectorOf(transform.origin) + right * target.x + down * target.y,
                      right * target.width,
                      down * target.height,
                      tint.argb()};
    const bool shows = source.width > 0 && source.height > 0 && made.tint >> 24 != 0 &&
                       isInRange(length(made.corner) + length(made.across) + length(made.down));
    return shows ? std::optional(made) : std::nullopt;
}

std::vector<Texture> Texture::repeatedOver(const ImageRegion& rectangle) const {
    constexpr double mostRepetitions = 65'536;
    const double left = rectangle.x - std::floor(rectangle.x / width) * width;
    const double top = rectangle.y - std::floor(rectangle.y / height) * height;
    const double columns = std::ceil((left + rectangle.width) / width);
    const double rows = std::ceil((top + rectangle.height) / height);
    const bool isFew = columns >= 1 && rows >= 1 && columns * rows <= mostRepetitions;
    if (!isFew) {
        return {part(rectangle)};
    }
    std::vector<Texture> parts;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            parts.push_back(
                part({left - column * width, top - row * height, rectangle.width, rectangle.height}));
        }
    }
    return parts;
}

} // namespace hitscope::importers
