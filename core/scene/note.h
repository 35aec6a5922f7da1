#pragma once

#include "core/geometry/vector.h"
#include "core/rules/collider.h"
#include "core/rules/names.h"

#include <string>

namespace hitscope {

/// What the leader line of a note points at.
enum class NoteTarget { A, B, Overlap, Gap, Point };
template <>
inline constexpr std::array enumIds<NoteTarget>{"a", "b", "overlap", "gap", "point"};

/// An author's remark in the picture of a scene. It never changes a verdict.
struct Note {
    static constexpr std::size_t mostInScene = 100;
    static constexpr double maxOffset = 10'000;

    /// A distance in the picture, in pixels at scale 1.
    struct Offset {
        double right = 0;
        double down = 0;

        bool operator==(const Offset&) const = default;
    };

    std::string text;
    NoteTarget target = NoteTarget::A;
    /// For NoteTarget::Point, the place in the scene's coordinates.
    Vector point{};
    /// From what the note points at to the middle of its text. If unset, a clear place is chosen.
    std::optional<Offset> offset{};
    /// Keys that this version does not know. Saving keeps them.
    RawEntries unknown{};

    bool operator==(const Note&) const = default;
};

} // namespace hitscope
