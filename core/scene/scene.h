#pragma once

#include "core/rules/collider.h"
#include "core/rules/setup.h"
#include "core/scene/art.h"
#include "core/scene/camera.h"
#include "core/scene/note.h"

#include <string>
#include <vector>

namespace hitscope {

/// Whether the answer may be shown. A lesson hides it until the learner has made a prediction.
enum class Disclosure { Shown, Hidden };

/// Which way y runs in the pictures of the rule's engine.
inline Up upOf(const Rule& rule) {
    return rule.yRunsDown ? Up::MinusY : Up::Y;
}

/// What a document holds. Text is UTF-8.
struct Scene {
    /// A scene has at least two boxes.
    std::vector<Collider> boxes;
    /// The indices of A and B: different, and within `boxes`.
    PerRole<std::size_t> pair{{0, 1}};
    Setup setup{};
    Up up = Up::Y;
    Camera camera{};
    /// The outcome that the scene's author says it has.
    std::optional<Outcome> expect{};
    /// Options for figures, under the names of the render flags.
    RawEntries figure{};
    /// Keys that this version does not know, at the top of the file and under "view". Saving keeps them.
    RawEntries unknown{};
    RawEntries unknownInView{};
    /// Whether the answer is hidden. Whatever judges a scene obeys this; copies keep it, but files do not.
    Disclosure disclosure = Disclosure::Shown;
    /// Only a frame of an engine's file has art. It is not saved.
    Shared<Art> art{};
    std::vector<Note> notes{};

    static Scene ofPair(const Box& a, const Box& b) { return {.boxes = {{"", a}, {"", b}}}; }

    Collider& operator[](Role role) { return boxes[pair[role]]; }
    const Collider& operator[](Role role) const { return boxes[pair[role]]; }
    bool operator==(const Scene&) const = default;
};

} // namespace hitscope
