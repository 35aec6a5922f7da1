#pragma once

#include "core/formats/result.h"
#include "core/scene/scene.h"
#include "ui/lessons/condition.h"
#include "ui/lessons/exhibits.h"
#include "ui/lessons/phantoms.h"
#include "ui/lessons/question.h"

namespace hitscope {

/// Markdown, as the window shows it and as a handout prints it.
struct Prose {
    QString screen;
    QString paper;
};

struct Step {
    QString title;
    Prose text;
    /// This is held back until the question is answered or the task is done.
    Prose answer;
    Scene scene;
    /// The box that is drawn with a ball in it.
    std::optional<Role> ball;
    std::optional<Guide> guide;
    std::optional<TermId> highlight;
    std::optional<Exhibit> exhibit;
    /// A wrong test, whose answer is shown beside the right one.
    std::optional<Bug> bug;
    std::optional<Question> question;
    /// The task is done when all of these conditions hold. A step with no task has none.
    std::vector<Condition> task;
    /// A collider B that does the task. If it has no filter, B keeps its own.
    std::optional<Collider> solution;
    /// Whether the bar with the rule, the method and the views stays while presenting.
    bool needsSettings = false;

    bool isScored() const { return question || !task.empty(); }
    bool holdsIn(const std::vector<Condition>& conditions, const Scene& attempt) const;
    bool isSolvedBy(const Scene& attempt) const { return !task.empty() && holdsIn(task, attempt); }
    /// Whether the test with the step's bug says hit. Returns nothing if the step has no bug, the bug cannot
    /// occur on these axes, or the boxes cannot be judged or have their answer hidden.
    std::optional<bool> wrongAnswerFor(const Scene& attempt) const;
    /// The step's ball and guide, and the boxes that its bug sees.
    Sketch sketchFor(const Scene& attempt) const;
    /// The step's scene as it is first shown, which for a question is with its answer hidden.
    Scene posed() const;
    /// The step's scene, with the solution in place if there is one.
    Scene solved() const;
};

struct Lesson {
    /// A built-in lesson's name, or a file's absolute path.
    QString id;
    QString title;
    /// The Markdown before the first step.
    Prose summary;
    /// A lesson has at least one step.
    std::vector<Step> steps;
};

/// Reads a lesson's Markdown, and checks each `expect`, solution and answer against the core.
Result<Lesson> readLesson(const QByteArray& bytes);

/// The built-in lessons, in order, in the current language.
const std::vector<Lesson>& course();

/// Loads the built-in lesson with this name or number, or else the file at this path.
Result<Lesson> loadLesson(const QString& nameOrPath);

bool isLessonPath(const QString& path);

/// The numbers of A and B and the rule, in Markdown, for a reader who has no editor to look at.
QString pairInWords(const Scene& scene);

} // namespace hitscope
