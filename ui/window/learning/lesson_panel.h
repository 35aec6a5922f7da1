#pragma once

#include "ui/lessons/lesson.h"
#include "ui/window/widgets/panel.h"

class QPushButton;
class QTextBrowser;

namespace hitscope {

/// Plays a lesson on the document. It shows one step's text, its question or task, and Back and Next.
class LessonPanel final : public Panel {
    Q_OBJECT

public:
    explicit LessonPanel(Workspace& workspace);

    /// Resumes the lesson at the step where the user left it. The document's purpose becomes Scratch.
    void start(const Lesson& lesson);
    /// Brings back the scene from before the lesson. Returns the lesson, if one was running.
    std::optional<Lesson> stop();
    /// Null when no lesson is playing.
    const Step* step() const { return m_lesson ? &m_lesson->steps[m_index] : nullptr; }
    /// Whether the step's prediction has been made, or its task done.
    bool isAnswered() const;
    void focusNext();

    void back();
    /// Shows the step's hidden answer or its solution. If there is none left to show, goes to the next step.
    void revealOrNext();

Q_SIGNALS:
    /// This is also emitted when a lesson starts or ends.
    void stepChanged();
    /// The last lesson of the course is done.
    void courseFinished();

protected:
    void refresh() override;

private:
    QPushButton* addButton(QLayout& row, const char* name, const QString& text,
                           const std::function<void()>& act);
    void showStep(std::size_t index);
    void next();
    void leave();
    void reveal(std::optional<bool> guess);
    void showSolution();

    void showText(const QString& markdown);
    void showFeedback(const Theme& theme);

    std::optional<Lesson> m_lesson;
    std::size_t m_index = 0;
    /// What the window showed before the lesson.
    Scene m_before;
    /// Whether the learner's prediction was right, once one was made.
    std::optional<bool> m_guessedRight;
    /// Once a task has been solved, its answer stays visible even if the boxes move again.
    bool m_solvedOnce = false;
    QString m_markdown;

    QLabel* m_heading;
    QTextBrowser* m_text;
    QLabel* m_wrongTest;
    QLabel* m_feedback;
    QPushButton* m_guessHit = nullptr;
    QPushButton* m_guessMiss = nullptr;
    QPushButton* m_showMe = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace hitscope
