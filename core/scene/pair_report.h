#pragma once

#include "core/geometry/vector.h"
#include "core/rules/caveats.h"
#include "core/rules/judge.h"
#include "core/rules/sweep.h"
#include "core/scene/scene.h"

#include <algorithm>

namespace hitscope {

/// A collider of the scene that is neither A nor B.
struct CrowdMember {
    /// Its place among the scene's boxes.
    std::size_t index = 0;
    /// Sorted, in the scene's numbers. For a sphere, the cube around it.
    Bounds bounds;
};

/// The pair's way from the frame before to this one.
struct PairSweep {
    Verdict before;
    /// Empty for spheres.
    Sweep sweep;
    bool tunnel = false;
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
    /// The two are parts of one body, so a scan does not pair them.
    bool oneBody = false;

    bool isApproximate() const { return marks[Role::A].approximate || marks[Role::B].approximate; }

    /// What is drawn of a sphere, or of a box with a negative size, is not the face that a drag would move.
    bool hasFacesToDrag(Role role) const {
        return verdict.setup.shape == Shape::Box &&
               std::ranges::count(caveats.negativeSizes, role, &FieldOfBox::box) == 0;
    }
};

// Each function that takes a scene gives hidden verdicts if the scene's answer is hidden.

PairReport examine(const Scene& scene);

/// The scene's verdict if its pair were tested as this shape.
Verdict judgedAs(const Scene& scene, Shape shape);

/// The scene's verdict under each of allRules().
std::vector<RuleAnswer> compareRules(const Scene& scene);

/// The report with nothing left in it that tells whether the two hit.
PairReport concealed(PairReport report);

} // namespace hitscope
