#pragma once

#include "core/geometry/box.h"

#include <optional>
#include <string>
#include <vector>

namespace hitscope {

/// A key of a file, with its value as the file spells it.
struct RawEntry {
    std::string key;
    std::string json;

    bool operator==(const RawEntry&) const = default;
};
using RawEntries = std::vector<RawEntry>;

/// What an engine's file says of a box besides its numbers.
struct Marks {
    /// The box is only the AABB of a rotated or skewed shape.
    bool approximate = false;
    bool disabled = false;

    /// A pair has every mark that either of its colliders has.
    Marks operator|(const Marks& other) const {
        return {approximate || other.approximate, disabled || other.disabled};
    }
    bool operator==(const Marks&) const = default;
};

/// Something that can hit: its shape, its filter, and what describes it. A scene holds colliders as they are,
/// and a recording packs them into rows. A new member here needs no change to the packing code.
struct Collider {
    std::string name;
    Box box;
    std::string group{};
    /// Keys that this version does not know. Saving keeps them.
    RawEntries unknown{};
    /// Boxes of one body are not paired with each other. Empty for none.
    std::string body{};
    Marks marks{};
    /// The collider's box one frame earlier.
    std::optional<Box> previous{};
    /// Marks a placeholder for an A or B that a recording's frame lacks. A scene with one cannot be saved.
    bool absent = false;

    bool operator==(const Collider&) const = default;
};

using SceneBox [[deprecated("use Collider")]] = Collider;

} // namespace hitscope
