#pragma once

#include "core/geometry/vector.h"
#include "core/rules/caveats.h"
#include "core/rules/judge.h"
#include "core/rules/sweep.h"
#include "core/scene/scene.h"

#include <algorithm>

namespace hitscope {

/// A box that is neither A nor B.
struct Bystander {
    /// Its place among the scene's boxes.
    std::size_t index = 0;
    /// Sorted, in the scene's numbers. For a sphere, the cube around it.
    Bounds bounds;
};

/// How the pair came here from the frame before.
struct Passage {
    Verdict before;
    /// Empty for spheres.
    Sweep sweep;
    bool tunnel = false;
};

/// A scene's pair, judged: all that a picture or a report needs.
struct Findings {
    Verdict verdict;
    Caveats caveats;
    PerRole<std::string> names;
    Up up = Up::Y;
    PerRole<Marks> marks{};
    /// Set if A or B has a previous place, and both frames can be judged.
    std::optional<Passage> passage{};
    std::vector<Bystander> crowd{};
    /// A scan would not pair them.
    bool oneBody = false;

    bool isApproximate() const { return marks[Role::A].approximate || marks[Role::B].approximate; }

    /// What is drawn of a sphere, or of a box with a negative size, is not the face that a drag would move.
    bool hasFacesToDrag(Role role) const {
        return verdict.setup.shape == Shape::Box &&
               std::ranges::count(caveats.negativeSizes, role, &FieldOfBox::box) == 0;
    }
};

Findings examine(const Scene& scene);

/// The scene's verdict if its pair were tested as this shape.
Verdict judgedAs(const Scene& scene, Shape shape);

/// The boxes, with nothing that tells whether they hit: for asking a learner to predict.
Findings concealed(Findings findings);

} // namespace hitscope
