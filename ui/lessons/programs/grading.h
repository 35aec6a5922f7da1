#pragma once

#include "ui/lessons/programs/program.h"
#include "ui/lessons/programs/trial.h"

namespace hitscope {

/// What the user has asked a program to be.
struct GradingOptions {
    std::optional<Touch> touch{};
    std::optional<AxisSet> axes{};
    std::optional<Shape> shape{};
    std::optional<Form> form{};
    /// Whether what is unset is worked out from the program. Otherwise it has the defaults of `check`.
    bool isAuto = false;
    /// Even with isAuto this is taken as given, since mixing up top and bottom is also a bug.
    Up up = Up::MinusY;
};

/// How a program did under one convention and one touch setting.
struct Marking {
    Convention convention;
    Touch touch = Touch::Hit;
    TrialResult result{};
    std::vector<FieldRead> reads{};
    Sizes sizes = Sizes::Any;

    bool agrees() const { return !result.counterexample; }
    /// Whether the way up matters to the program.
    bool readsTop() const;
};

/// How a class with `set` and `check` handles fractions and negative sizes. Neither changes its grade.
struct Extras {
    enum class Handling { Right, Wrong, AlwaysMisses, Throws };

    Handling fractions = Handling::Right;
    /// It is right if it answers as if the ends were in order.
    Handling negativeSizes = Handling::Right;
};
template <>
inline constexpr std::array enumIds<Extras::Handling>{"right", "wrong", "always-misses", "throws"};

struct Grade {
    GradingOptions options;
    ProgramKind kind = ProgramKind::Function;
    /// The function that was called. It is empty for statements and for a command.
    QString function{};
    Marking marking{};
    /// Other settings than those asked for, under which the program agrees.
    std::optional<Marking> rightOtherwise{};
    std::optional<Extras> extras{};
    /// Sentences on what was left out of the program, or assumed about it.
    QStringList notes{};
};

/// Runs a program on the trial cases, and waits for it. Several threads may call this at once.
Result<Grade> gradeSubmission(const Submission& submission, const GradingOptions& options,
                              const KeepGoing& keepGoing = toTheEnd);

bool readsFrom(const std::vector<FieldRead>& reads, Formula::Origin origin);

/// Whether these reads fit more than one form, so that only grading can tell which the program means.
bool leavesFormOpen(const std::vector<FieldRead>& reads);

} // namespace hitscope
