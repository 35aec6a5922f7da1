#pragma once

#include "ui/lessons/progress.h"
#include "ui/window/widgets/panel.h"

class QBoxLayout;
class QPushButton;

namespace hitscope {

class LessonText;
class QuestionBox;

/// Plays a lesson on the document. It shows one step's text, its question or task, and Back and Next. After
/// the last step it shows the learner's score.
class LessonPanel final : public Panel {
    Q_OBJECT

public:
    explicit LessonPanel(Workspace& workspace);

    /// Resumes the lesson at the step where the user left it. The document's purpose becomes Scratch.
    void start(const Lesson& lesson);
    /// Brings back the scene from before the lesson. Returns the lesson, if one was running.
    std::optional<Lesson> stop();
    const std::optional<Lesson>& lesson() const { return m_lesson; }
    /// Null when no lesson is playing. The score is shown beside the last step.
    const Step* step() const { return m_lesson ? &m_lesson->steps[m_index] : nullptr; }
    bool showsScore() const { return m_showsScore; }
    /// Whether the step's question has been answered, or its task done.
    bool isAnswered() const;
    /// Puts the focus where the learner goes on: in a field that waits for a number, or else on Next.
    void takeFocus();
    /// While presenting, keys replace the buttons that turn the pages, and no score is shown.
    void setPresenting(bool presenting);

    void back();
    /// Shows the step's hidden answer or its solution. If there is none left to show, goes to the next step.
    void revealOrNext();

Q_SIGNALS:
    /// This is also emitted when a lesson starts or ends, and for its score.
    void stepChanged();
    void sketchChanged(const hitscope::Sketch& sketch);
    /// The last lesson of the course is done.
    void courseFinished();

protected:
    void refresh() override;

private:
    QPushButton* addButton(QLayout& row, const char* name, const QString& text,
                           const std::function<void()>& act);
    void showStep(std::size_t index);
    void makeQuestionBox();
    void next();
    void finish();
    void leave();
    void reveal(StepMark mark);
    void showSolution();
    /// The lesson of the course that follows this one, or null.
    const Lesson* nextLesson() const;

    void showText();
    void showFeedback(const Theme& theme);

    std::optional<Lesson> m_lesson;
    std::size_t m_index = 0;
    bool m_showsScore = false;
    bool m_presenting = false;
    /// What the window showed before the lesson.
    Scene m_before;
    /// How the question was answered on this visit to the step.
    std::optional<StepMark> m_answer;
    /// Once a task has been solved, its answer stays visible even if the boxes move again.
    bool m_solvedOnce = false;

    QLabel* m_heading;
    LessonText* m_text;
    QLabel* m_wrongTest;
    QLabel* m_feedback;
    QBoxLayout* m_column;
    QuestionBox* m_question = nullptr;
    QWidget* m_leave;
    QWidget* m_navigation;
    QPushButton* m_showMe = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_again = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace hitscope
