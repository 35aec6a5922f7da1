#pragma once

#include "ui/lessons/programs/ball_game.h"
#include "ui/lessons/programs/sandbox.h"
#include "ui/window/widgets/panel.h"

#include <QSet>

namespace hitscope {

/// The playground's field, with the learner's answer beside the true one. The boxes are the document's.
class GameView final : public Panel {
    Q_OBJECT

public:
    explicit GameView(Workspace& workspace);

    /// No answer means that the program has not judged this frame.
    void setFrame(int frame, const std::optional<FrameAnswer>& answer);
    /// The direction of the keys being held down: −1, 0 or 1 on each axis.
    QPoint heldDirection() const;

Q_SIGNALS:
    void keyPressed(QPoint direction);

protected:
    void refresh() override;
    void paint(QPainter& painter, const Theme& theme) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString answerText() const;
    void paintAnswers(QPainter& painter, const Theme& theme) const;

    int m_frame = 0;
    std::optional<FrameAnswer> m_answer;
    QSet<int> m_held;
};

} // namespace hitscope
