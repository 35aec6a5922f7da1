#pragma once

#include "core/scene/scene.h"
#include "ui/lessons/programs/classic_bugs.h"

// Checking a learner's test against the core.

namespace hitscope {

enum class ProgramKind {
    Function,   ///< defines hit(a, b)
    Statements, ///< reads and writes g, and so knows only the ball and the character
};
template <>
inline constexpr std::array enumIds<ProgramKind>{"function", "statements"};

/// The playground's pair, from their centres: a 32×64 character as A and a 32×32 ball as B. Like every box
/// given to a program they have a z, which is the same for both.
PerRole<Box> characterAndBall(double playerX, double playerY, double ballX, double ballY);

/// The setup under which a program of this kind is judged.
Setup trialSetup(ProgramKind kind, Setup wanted);

/// The pairs to try, always the same for one setup. Their numbers are whole, and small enough that a correct
/// test in doubles rounds nothing.
std::vector<PerRole<Box>> trialCases(ProgramKind kind, const Setup& setup);

struct TrialResult {
    std::size_t cases = 0;
    std::size_t wrong = 0;
    /// The simplest pair on which the program is wrong. Its `expect` is the right answer.
    std::optional<Scene> counterexample;
    std::optional<Bug> bug;
    /// A ProgramKind::Statements program never left a text in g.hitS that counts as a miss.
    bool textIsAlwaysHit = false;

    /// The result in a few sentences, for the learner.
    QString text() const;
};

/// Compares a program's answers with Hitscope's. `answers` has one entry for each of the trialCases.
TrialResult judgeAnswers(ProgramKind kind, const Setup& setup, const std::vector<bool>& answers);

} // namespace hitscope
