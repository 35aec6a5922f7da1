#include "ui/window/widgets/panel.h"

#include "ui/picture/drawing.h"

#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QPaintEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

#include <algorithm>

namespace hitscope {

namespace {

class UndoPasser final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
};

} // namespace

Panel::Panel(Workspace& workspace) : m_workspace(workspace) {
    // An opaque panel saves Qt from repainting the window beneath it at each edit.
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace.document, &Document::changed, this, &Panel::refresh);
    connect(&workspace.view, &ViewState::holdChanged, this, &Panel::refresh);
}

QRect Panel::inside() const {
    return rect().marginsRemoved(QMargins() + static_cast<int>(std::ceil(panelInset * drawingScale(*this))));
}

void Panel::paint(QPainter& painter, const Theme& theme) {
    paintPanel(painter, rect(), theme);
}

void Panel::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setClipRect(event->rect());
    if (!inside().contains(event->rect())) {
        painter.fillRect(rect(), window()->palette().window());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, themeOf(*this));
}

void Panel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        refresh();
    }
    QWidget::changeEvent(event);
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QString literalLabel(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QToolButton* addToolButton(QLayout& row, const char* name, const QString& text, const QString& tip,
                           const std::function<void()>& act) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    QObject::connect(button, &QToolButton::clicked, button, act);
    row.addWidget(button);
    return button;
}

void showPlainToolTip(const QPoint& globalPosition, const QString& text, QWidget& widget) {
    constexpr qsizetype longestLine = 120;
    const bool wraps =
        std::ranges::any_of(text.split(u'\n'), [](const QString& line) { return line.size() > longestLine; });
    const QString start = wraps ? "<p style='white-space:pre-wrap'>" : "<p style='white-space:pre'>";
    QToolTip::showText(globalPosition, text.isEmpty() ? text : start + text.toHtmlEscaped(), &widget);
}

void leaveUndoToTheWindow(QLineEdit& field) {
    field.installEventFilter(new UndoPasser(&field));
}

} // namespace hitscope
