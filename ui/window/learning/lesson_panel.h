#pragma once

#include "ui/lessons/lesson.h"
#include "ui/window/widgets/panel.h"

class QPushButton;
class QTextBrowser;

namespace hitscope {

/// Plays a lesson on the document: one step's text, its question or task, and the way to the next.
class LessonPanel final : public Panel {
    Q_OBJECT

public:
    explicit LessonPanel(Workspace& workspace);

    /// Goes on from where the user last left it. The document becomes scratch.
    void start(const Lesson& lesson);
    /// Brings back the scene from before the lesson. Returns the lesson, if one was running.
    std::optional<Lesson> stop();
    /// Null when no lesson is playing.
    const Step* step() const { return m_lesson ? &m_lesson->steps[m_index] : nullptr; }
    /// Whether the step's prediction has been made, or its task done.
    bool isAnswered() const;
    void focusNext();

    void back();
    /// Shows the answer that the step holds back, or else goes on.
    void revealOrNext();

Q_SIGNALS:
    /// Also when a lesson starts or ends.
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
    /// A task's answer stays once it has been earned.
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
