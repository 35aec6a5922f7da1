#pragma once

#include "core/rules/setup.h"
#include "core/scene/camera.h"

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
    /// It only encloses a shape that is turned or skewed.
    bool approximate = false;
    bool disabled = false;

    /// Those of a pair.
    Marks operator|(const Marks& other) const {
        return {approximate || other.approximate, disabled || other.disabled};
    }
    bool operator==(const Marks&) const = default;
};

struct SceneBox {
    std::string name;
    Box box;
    std::string group{};
    /// Keys that this version does not know. Saving keeps them.
    RawEntries unknown{};
    /// Boxes of one body are not paired with each other. Empty for none.
    std::string body{};
    Marks marks{};
    /// Where it was one frame earlier.
    std::optional<Box> previous{};
    /// It stands in for an A or B that a recording's frame lacks. Such a scene cannot be saved.
    bool absent = false;

    bool operator==(const SceneBox&) const = default;
};

/// What a document holds. Text is UTF-8.
struct Scene {
    /// At least two.
    std::vector<SceneBox> boxes;
    /// The indices of A and B: different, and within `boxes`.
    PerRole<std::size_t> pair{{0, 1}};
    Setup setup{};
    Up up = Up::Y;
    Camera camera{};
    /// The outcome that the scene's author says it has.
    std::optional<Outcome> expect{};
    /// Options for figures, under the names of the render flags.
    RawEntries figure{};
    RawEntries unknown{};
    RawEntries unknownInView{};

    static Scene ofPair(const Box& a, const Box& b) { return {.boxes = {{"", a}, {"", b}}}; }

    SceneBox& operator[](Role role) { return boxes[pair[role]]; }
    const SceneBox& operator[](Role role) const { return boxes[pair[role]]; }
    bool operator==(const Scene&) const = default;
};

} // namespace hitscope
