#pragma once

#include "core/rules/estimate.h"

#include <utility>
#include <vector>

// Two boxes hit unless one lies beyond the other on some axis. This header is not installed.

namespace hitscope {

/// A set of the six ways in which two boxes can be apart.
using Sides = unsigned;

/// The way of being apart in which the box in `role` starts too late on `axis` to meet the other.
constexpr Sides sideFor(Axis axis, Role role) {
    return 1U << (2 * static_cast<unsigned>(axis) + static_cast<unsigned>(role));
}

/// What two estimates show about the ways in which their boxes are apart.
struct Apartness {
    Sides sure = 0;
    /// The ends are too close for the estimates to tell.
    Sides doubtful = 0;
};

/// Whether the rule only compares the box's ends, so that the sides alone decide a pair of such boxes.
inline bool isOrdinaryBox(const Estimate& estimate) {
    return estimate.trust <= Estimate::Trust::Close && !estimate.boundsOnly;
}

inline Apartness apartnessOf(const Estimate& a, const Estimate& b, AxisSet tested, Touch touch) {
    const auto isComparable = [](const Estimate& each, Axis axis) {
        return each.comparable.contains(axis) || each.trust == Estimate::Trust::Exact;
    };
    const double slack = a.slack + b.slack;
    Apartness result;
    for (const Axis axis : allAxes) {
        if (!tested.contains(axis)) {
            continue;
        }
        const double ofA = b.ends[axis].hi - a.ends[axis].lo;
        const double ofB = a.ends[axis].hi - b.ends[axis].lo;
        const auto sidesIf = [axis](bool forA, bool forB) {
            return Sides{forA} * sideFor(axis, Role::A) | Sides{forB} * sideFor(axis, Role::B);
        };
        if (isComparable(a, axis) && isComparable(b, axis)) {
            result.sure |= touch == Touch::Hit ? sidesIf(ofA < 0, ofB < 0) : sidesIf(ofA <= 0, ofB <= 0);
        } else {
            result.sure |= sidesIf(ofA < -slack, ofB < -slack);
            result.doubtful |= sidesIf(std::abs(ofA) <= slack, std::abs(ofB) <= slack);
        }
    }
    return result;
}

/// Works out in decimals what estimates leave doubtful. It remembers recent answers, since the same numbers
/// tie again and again along a floor of tiles.
class TieBreaker {
public:
    explicit TieBreaker(const Setup& setup) : m_setup(setup) {}

    /// The ways in which two ordinary boxes are apart.
    Sides sidesOf(const Box& a, const Box& b, const Apartness& estimated);

private:
    struct Question {
        PerRole<Form> forms;
        PerRole<PerSlot<double>> numbers;

        bool operator==(const Question&) const = default;
    };

    /// Whether `a` starts too late on the axis to meet `b`.
    bool startsTooLate(const Box& a, const Box& b, Axis axis);

    Setup m_setup;
    std::vector<std::optional<std::pair<Question, bool>>> m_answers;
};

/// True only if two ordinary boxes certainly meet between two frames. `sides` must hold every way in which
/// they are apart in either frame, and no way may hold in both.
bool surelyMeetBetween(const PerRole<const Estimate*>& before, const PerRole<const Estimate*>& after,
                       Sides sides);

} // namespace hitscope
