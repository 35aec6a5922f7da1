#pragma once

#include "core/geometry/vector.h"
#include "core/rules/caveats.h"
#include "core/rules/judge.h"
#include "core/rules/sweep.h"
#include "core/scene/pair_readings.h"

#include <algorithm>

namespace hitscope {

/// A collider of the scene that is neither A nor B.
struct CrowdMember {
    /// The collider's index in Scene::boxes.
    std::size_t index = 0;
    /// The collider's sorted ends, in scene coordinates. For a sphere, they are those of its bounding cube.
    Bounds bounds;
    /// Set if the collider is to be drawn as something other than `bounds`.
    Shared<Geometry> shape{};
};

/// The pair's motion from the previous frame to this one.
struct PairSweep {
    Verdict before;
    /// When the boxes meet between the frames. It is empty for spheres.
    Sweep sweep;
    bool tunnel = false;
    /// For shapes that meet between the frames: a time at which they hit, and how they stand then.
    std::optional<double> time{};
    PerRole<Shared<LocalShape>> shapesThen{};
    /// A shape turns, so its bounding box does not move evenly and x, y and z have no periods.
    bool turns = false;

    struct TermPeriod {
        TermId id = TermId::X;
        std::optional<Interval<Instant>> period;
    };

    /// When each term is true, for the terms that can be followed between frames. The distance of two spheres
    /// cannot.
    std::vector<TermPeriod> periods() const;
};

/// A scene's pair, judged: all that a picture or a report needs.
struct PairReport {
    Verdict verdict;
    Caveats caveats;
    PerRole<std::string> names;
    Up up = Up::Y;
    PerRole<Marks> marks{};
    /// Set if A or B has a previous place, and both frames can be judged.
    std::optional<PairSweep> passage{};
    std::vector<CrowdMember> crowd{};
    /// A and B are parts of one body, so a scan does not pair them.
    bool oneBody = false;
    /// Each collider's Collider::shape, as it was given.
    PerRole<Shared<Geometry>> shapes{};
    Shared<Art> art{};
    /// The plausible readings of the pasted pair under which the verdict flips, the likeliest first.
    std::vector<PairReading> rivals{};
    /// The scene's notes. There are none while the answer is hidden, since they may give it away.
    std::vector<Note> notes{};

    bool isApproximate() const { return marks[Role::A].approximate || marks[Role::B].approximate; }

    /// True only for a plain box with no negative size, whose drawn faces are those that a drag would move.
    bool hasFacesToDrag(Role role) const;
};

// Each function that takes a scene gives hidden verdicts if the scene's answer is hidden.

PairReport examine(const Scene& scene);

/// The scene's verdict if its pair were tested as this shape.
Verdict judgedAs(const Scene& scene, Shape shape);

/// The scene's verdict under each of allRules().
std::vector<RuleAnswer> compareRules(const Scene& scene);

/// Puts the answers that differ from `hit` first, and those of rules that cannot judge the pair last.
void leadWithDissent(std::vector<RuleAnswer>& answers, bool hit);

/// Returns the report without anything that tells whether A and B hit.
PairReport concealed(PairReport report);

} // namespace hitscope
