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
    /// Only the kinds from AxisTrue on use the axis.
    Axis axis = Axis::X;
    bool negated = false;
};

struct Step {
    QString title;
    /// The step's text, in Markdown.
    QString text;
    /// Markdown that is held back until the prediction is made or the task is done.
    QString answer;
    Scene scene;
    std::optional<TermId> highlight;
    std::optional<Exhibit> exhibit;
    /// A wrong test, whose answer is shown beside the right one.
    std::optional<Bug> bug;
    bool asksPrediction = false;
    /// The task is done when all of these conditions hold. A step with no task has none.
    std::vector<Condition> task;
    /// A box B that does the task.
    std::optional<Box> solution;

    bool isSolvedBy(const Scene& attempt) const;
    /// Whether the test with the step's bug says hit. Returns nothing if the step has no bug, the bug cannot
    /// occur on these axes, or the boxes cannot be judged.
    std::optional<bool> wrongAnswerFor(const Scene& attempt) const;
    /// The step's scene, with the solution in place if there is one.
    Scene solved() const;
};

struct Lesson {
    /// A built-in lesson's name, or a file's absolute path.
    QString id;
    QString title;
    /// The Markdown before the first step.
    QString summary;
    /// A lesson has at least one step.
    std::vector<Step> steps;
};

/// Reads a lesson's Markdown, and checks each `expect` and each solution against the core.
Result<Lesson> readLesson(const QByteArray& bytes);

/// The built-in lessons, in order, in the current language.
const std::vector<Lesson>& course();

/// Loads the built-in lesson with this name or number, or else the file at this path.
Result<Lesson> loadLesson(const QString& nameOrPath);

bool isLessonPath(const QString& path);

} // namespace hitscope
