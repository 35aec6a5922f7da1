#include "ui/window/learning/game_view.h"

#include "core/formats/translation.h"
#include "ui/picture/drawing.h"
#include "ui/text/names.h"

#include <QKeyEvent>
#include <QPainter>

namespace hitscope {

namespace {

constexpr double headHeight = 58;
constexpr double margin = 10;

QPoint directionOf(int key) {
    const auto is = [key](Qt::Key arrow, Qt::Key letter) { return int{key == arrow || key == letter}; };
    return {is(Qt::Key_Right, Qt::Key_D) - is(Qt::Key_Left, Qt::Key_A),
            is(Qt::Key_Down, Qt::Key_S) - is(Qt::Key_Up, Qt::Key_W)};
}

void paintBody(QPainter& painter, const Verdict& verdict, Role role, const Theme& theme) {
    const auto corner = [&](End end) {
        return QPointF(verdict.endsOn(Axis::X, role)[end].toDouble(),
                       verdict.endsOn(Axis::Y, role)[end].toDouble());
    };
    const QRectF box(corner(End::Low), corner(End::High));
    // The sprite is faint and the tested shape is outlined, since they need not be the same.
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.box[role], 0.55));
    if (role == Role::B) {
        painter.drawEllipse(box);
    } else {
        painter.drawEllipse(QPointF(box.center().x(), box.top() + 11), 10, 10);
        painter.drawRoundedRect(box.adjusted(2, 23, -2, 0), 8, 8);
    }
    painter.setPen(QPen(theme.box[role], 1.5));
    painter.setBrush(Qt::NoBrush);
    if (verdict.radii) {
        const double radius = (*verdict.radii)[role].value.toDouble();
        painter.drawEllipse(box.center(), radius, radius);
    } else {
        painter.drawRect(box);
    }
    paintText(painter, role == Role::A ? box.adjusted(0, 20, 0, 0) : box, Qt::AlignHCenter, nameOf(role),
              theme.font(13, QFont::Bold), theme.text);
}

} // namespace

GameView::GameView(Workspace& workspace) : Panel(workspace) {
    setObjectName("game");
    setAccessibleName(Text::tr("Playing field. The arrow keys move the character"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(300, 260);
}

void GameView::setFrame(int frame, const std::optional<FrameAnswer>& answer) {
    m_frame = frame;
    m_answer = answer;
    refresh();
}

QString GameView::answerText() const {
    return !m_answer                            ? Text::tr("not running")
           : m_answer->text.trimmed().isEmpty() ? Text::tr("(no hit)")
                                                : oneLine(m_answer->text);
}

void GameView::refresh() {
    setAccessibleDescription(
        Text::tr("Frame %1. You: %2. True: %3.")
            .arg(QString::number(m_frame), answerText(), nameOf(document().report().verdict.answer())));
    update();
}

void GameView::paintAnswers(QPainter& painter, const Theme& theme) const {
    const Verdict& verdict = document().report().verdict;
    constexpr double width = 170;
    const auto paintSide = [&](double left, const QString& title, const Pill& pill) {
        paintText(painter, {left, 0, width, 14}, Qt::AlignHCenter, title, theme.font(12), theme.muted);
        paintPill(painter, {left, 17, width, 32},
                  {elided(theme.font(16, QFont::Bold), pill.text, width - 16), pill.tone}, theme, 16, 8);
    };
    paintSide(0, Text::tr("Your program"),
              {answerText(), m_answer ? toneOf(m_answer->saysHit) : Tone::Neutral});
    paintSide(BallGame::field.width() - width, Text::tr("True answer"),
              {nameOf(verdict.answer()), toneOf(verdict.hit())});
    if (m_answer) {
        const bool same = m_answer->saysHit == verdict.hit();
        paintText(painter, {0, 17, BallGame::field.width(), 32}, Qt::AlignHCenter, QChar(same ? u'=' : u'≠'),
                  theme.font(28, QFont::Bold), same ? theme.muted : theme.tone[Tone::False]);
    }
}

void GameView::paint(QPainter& painter, const Theme& theme) {
    paintPanel(painter, rect(), theme, hasFocus() ? palette().color(QPalette::Highlight) : QColor());
    const QRectF field({}, BallGame::field);
    const QSizeF design = field.size() + QSizeF(2 * margin, 2 * margin + headHeight);
    const double scale = std::min(width() / design.width(), height() / design.height());
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    painter.translate(margin - design.width() / 2, margin - design.height() / 2);
    paintAnswers(painter, theme);
    painter.translate(0, headHeight);
    painter.fillRect(field, theme.window);
    const QRectF foot(6, field.height() - 18, field.width() - 12, 14);
    paintText(painter, foot, Qt::AlignLeft,
              hasFocus() ? Text::tr("Arrow keys move A") : Text::tr("Click here to move A"), theme.font(10),
              theme.muted);
    paintText(painter, foot, Qt::AlignRight, Text::tr("frame %1").arg(m_frame), theme.font(10), theme.muted);
    for (const Role role : bothRoles) {
        if (document().report().verdict.ends[role]) {
            paintBody(painter, document().report().verdict, role, theme);
        }
    }
}

QPoint GameView::heldDirection() const {
    QPoint sum;
    for (const int key : m_held) {
        sum += directionOf(key);
    }
    return {std::clamp(sum.x(), -1, 1), std::clamp(sum.y(), -1, 1)};
}

void GameView::keyPressEvent(QKeyEvent* event) {
    if (directionOf(event->key()).isNull()) {
        return Panel::keyPressEvent(event);
    }
    m_held.insert(event->key());
    Q_EMIT keyPressed(directionOf(event->key()));
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        m_held.remove(event->key());
    }
}

void GameView::focusOutEvent(QFocusEvent* event) {
    m_held.clear();
    Panel::focusOutEvent(event);
}

} // namespace hitscope

#include "moc_game_view.cpp"
