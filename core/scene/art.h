#pragma once

#include "core/geometry/block_list.h"
#include "core/geometry/shared.h"

#include <cstdint>
#include <optional>

namespace hitscope {

// What is drawn behind a flat scene. None of it takes part in a verdict, and scene files do not hold it.

struct Image {
    int width = 0;
    int height = 0;
    /// Premultiplied ARGB, row by row. It is empty if the image was only measured.
    std::vector<std::uint32_t> pixels{};
    /// A hash of the pixels, which tells a figure that its art has changed.
    std::uint64_t checksum = 0;

    bool operator==(const Image&) const = default;
};

/// A rectangle of an image, in pixels from its top left.
struct ImageRegion {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    bool operator==(const ImageRegion&) const = default;
};

/// A part of an image, and how it lies about the point where it is put.
struct Sprite {
    Shared<Image> image;
    ImageRegion region;
    /// The region's top left corner, and its top and left edges as vectors from that corner.
    Vector corner;
    Vector across;
    Vector down;
    /// ARGB, not premultiplied. It multiplies each pixel.
    std::uint32_t tint = 0xffffffff;

    Bounds boundsAt(const Vector& place) const {
        Bounds bounds;
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const double start = place[axis] + corner[axis];
            bounds[axis] = {start + std::fmin(across[axis], 0) + std::fmin(down[axis], 0),
                            start + std::fmax(across[axis], 0) + std::fmax(down[axis], 0)};
        }
        return bounds;
    }

    bool operator==(const Sprite&) const = default;
};

/// One sprite, or all the tiles of one layer.
struct ArtLayer {
    struct Copy {
        /// An index into `sprites`.
        std::uint32_t sprite = 0;
        Vector place;

        bool operator==(const Copy&) const = default;
    };

    std::vector<Sprite> sprites{};
    /// The copies are ordered from back to front.
    BlockList<Copy> copies{};
    /// Tiles are a part of the level, while a sprite may be a background far larger than it.
    bool isTiles = false;

    void put(std::uint32_t sprite, const Vector& place) {
        copies.add({sprite, place}, sprites[sprite].boundsAt(place));
    }

    bool operator==(const ArtLayer&) const = default;
};

/// The art of one frame.
struct Art {
    /// The second file of a bout.
    struct Opponent {
        Vector origin;
        /// The bounds of its colliders, by which it can be dragged.
        std::optional<Bounds> grip{};

        bool operator==(const Opponent&) const = default;
    };

    /// The layers are ordered from back to front. Frames share those that do not change.
    std::vector<Shared<ArtLayer>> layers{};
    /// Whether the point 0, 0 is marked, as a character's own origin.
    bool marksOrigin = false;
    std::optional<Opponent> opponent{};

    bool operator==(const Art&) const = default;
};

} // namespace hitscope
