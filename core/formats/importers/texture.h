#pragma once

#include "core/formats/importers/transform.h"
#include "core/scene/art.h"

namespace hitscope::importers {

/// A colour that multiplies an image: red, green, blue and alpha, each 1 for no change.
struct Tint {
    std::array<double, 4> factors{1, 1, 1, 1};

    Tint operator*(const Tint& other) const;
    std::uint32_t argb() const;
};

/// A rectangular picture, which may be a part of an image and may have empty margins.
struct Texture {
    Shared<Image> image;
    double width = 0;
    double height = 0;
    /// The pixels that it shows, and where they lie in the texture. They differ in size if it is scaled.
    ImageRegion source{};
    ImageRegion target{};

    /// The whole image, at `scale` texture pixels to one of its own. Returns nothing if there is no image.
    static std::optional<Texture> of(const Shared<Image>& image, double scale = 1);

    /// A rectangle of this texture. Whatever lies outside it is empty.
    Texture part(const ImageRegion& rectangle) const;
    /// A rectangle of the texture as it repeats without end, in one part for each repetition. Past a limit
    /// of repetitions it gives only the first.
    std::vector<Texture> repeatedOver(const ImageRegion& rectangle) const;
    /// The texture as a sprite, given the transform from its top left corner. Returns nothing if that would
    /// show nothing.
    std::optional<Sprite> sprite(const Transform& transform, const Tint& tint) const;
};

} // namespace hitscope::importers
