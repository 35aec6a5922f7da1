#pragma once

#include "core/formats/result.h"
#include "core/scene/scene.h"

namespace hitscope {

struct Step;

/// One thing that a task asks of the scene, or that makes a choice right.
struct Condition {
    /// The order matters: condition.cpp lists the words of the kinds in it, and compares kinds by it.
    enum class Kind {
        Hit,
        Miss,
        Invalid,
        Fooled,
        Tunnel,
        Ignored,
        ASeesB,
        BSeesA,
        BoxesHit,
        SpheresHit,
        AxisTrue,
        Touching,
        StartsWithin,
        EndsWithin,
        Covers,
        EndsBefore,
        Shortest
    };

    Kind kind = Kind::Hit;
    /// Only the kinds from AxisTrue on use the axis.
    Axis axis = Axis::X;
    bool negated = false;

    /// `step` supplies the bug that Kind::Fooled is about.
    bool isMet(const Step& step, const Scene& attempt) const;
};

/// Reads a list such as "hit, not x touching".
Result<std::vector<Condition>> readConditions(const QString& list);

} // namespace hitscope
