#pragma once

#include "ui/lessons/programs/box_fields.h"

#include <QByteArray>

namespace hitscope {

enum class ProgramKind {
    Function,   ///< takes any two boxes
    Statements, ///< reads and writes g, and so knows only the ball and the character
};

/// Whether the cases have boxes of size 0, which a program's own class may refuse to make.
enum class Sizes { Any, Positive };

/// Above this, a float32 no longer holds every whole number.
inline constexpr double largestWholeFloat = 1 << 24;

/// Pairs of boxes in the form corner and size, with Hitscope's answers.
struct TrialCases {
    std::vector<PerRole<Box>> pairs;
    /// One line for each pair: x y z w h d of A, and then of B.
    QByteArray text;
    EnumArray<Touch, std::vector<bool>, 2> hits;

    static TrialCases of(std::vector<PerRole<Box>> pairs, AxisSet axes, Shape shape);
};

/// The playground's pair, from their centres: a 32×64 character as A and a 32×32 ball as B. Like every box
/// given to a program they have a z, which is the same for both.
PerRole<Box> characterAndBall(double playerX, double playerY, double ballX, double ballY);

/// The pairs to try, which are worked out once and shared between threads. Their numbers are whole, and small
/// enough that a correct test in doubles rounds nothing.
const TrialCases& trialCases(ProgramKind kind, AxisSet axes, Shape shape, Sizes sizes);

bool hasEmptyBox(const PerRole<Box>& pair);

/// A few flat pairs, each three times: with B level with A on z, in front of it, and behind it.
TrialCases casesAtThreeDepths();
/// Small pairs in quarters, which binary floats hold exactly.
TrialCases casesWithFractions(AxisSet axes);
/// Small pairs in which B's sizes are negative. The answers are those for its ends in order.
TrialCases casesWithNegativeSizes(AxisSet axes);

} // namespace hitscope
