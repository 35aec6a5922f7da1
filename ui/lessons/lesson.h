#pragma once

#include "core/formats/result.h"
#include "core/scene/scene.h"
#include "ui/lessons/exhibits.h"
#include "ui/lessons/programs/classic_bugs.h"

namespace hitscope {

/// One thing that a task asks of the scene.
struct Condition {
    enum class Kind {
        Hit,
        Miss,
        Invalid,
        Fooled,
        Tunnel,
        BoxesHit,
        SpheresHit,
        AxisTrue,
        Touching,
        StartsWithin,
        EndsWithin,
        Covers,
        EndsBefore
    };

    Kind kind = Kind::Hit;
    /// For the kinds from AxisTrue on.
    Axis axis = Axis::X;
    bool negated = false;
};

struct Step {
    QString title;
    /// Markdown.
    QString text;
    /// Markdown that is held back until the prediction is made or the task is done.
    QString answer;
    Scene scene;
    std::optional<TermId> highlight;
    std::optional<Exhibit> exhibit;
    /// A wrong test, whose answer is shown beside the right one.
    std::optional<Bug> bug;
    bool asksPrediction = false;
    /// Done when all hold. Empty for a step with no task.
    std::vector<Condition> task;
    /// A box B that does the task.
    std::optional<Box> solution;

    bool isSolvedBy(const Scene& attempt) const;
    /// What the step's wrong test says, if it has one and the boxes can be judged.
    std::optional<bool> wrongAnswerFor(const Scene& attempt) const;
    /// The step's scene, with the solution in place if there is one.
    Scene solved() const;
};

struct Lesson {
    /// A built-in lesson's name, or a file's absolute path.
    QString id;
    QString title;
    /// Markdown: what stands before the first step.
    QString summary;
    /// At least one.
    std::vector<Step> steps;
};

/// Reads a lesson's Markdown, and checks each `expect` and each solution against the core.
Result<Lesson> readLesson(const QByteArray& bytes);

/// The built-in lessons, in order, in the current language.
const std::vector<Lesson>& course();

/// A built-in lesson by its name or number, or else a file.
Result<Lesson> loadLesson(const QString& nameOrPath);

bool isLessonPath(const QString& path);

} // namespace hitscope
