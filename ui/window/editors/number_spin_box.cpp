#include "ui/window/editors/number_spin_box.h"

#include "core/formats/number_text.h"
#include "core/rules/paper.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyleOptionSpinBox>

#include <cmath>
#include <cstdint>
#include <limits>

namespace hitscope {

NumberSpinBox::NumberSpinBox(std::function<Decimal()> step, Content content)
    : m_step(std::move(step)), m_content(content) {
    setAlignment(Qt::AlignRight);
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
    lineEdit()->setAcceptDrops(false);
    showValue();
    connect(lineEdit(), &QLineEdit::textEdited, this, &NumberSpinBox::readText);
    connect(this, &QAbstractSpinBox::editingFinished, this, [this] {
        if (!text().isEmpty() && !typedNumber()) {
            Q_EMIT refused(text());
        }
        showValue();
        Q_EMIT gestureEnded();
    });
}

void NumberSpinBox::setValue(const Decimal& value) {
    if (value != m_value) {
        m_value = value;
        showValue();
    }
}

void NumberSpinBox::setBlank(bool blank) {
    if (std::exchange(m_blank, blank) != blank) {
        setEnabled(!blank);
        showValue();
    }
}

void NumberSpinBox::setLocked(bool locked) {
    // Qt repaints the field even if nothing changes.
    if (locked != isReadOnly()) {
        setReadOnly(locked);
        setButtonSymbols(locked ? NoButtons : UpDownArrows);
    }
}

void NumberSpinBox::showValue() {
    if (m_blank) {
        return lineEdit()->clear();
    }
    if (const QString text = numberText(m_value) + (m_content == Content::Degrees ? "°" : "");
        text != lineEdit()->text()) {
        lineEdit()->setText(text);
    }
}

bool NumberSpinBox::takes(double number) const {
    return holdsBits() ? number >= 0 && number <= std::numeric_limits<std::uint32_t>::max() &&
                             number == std::trunc(number)
                       : std::isfinite(number);
}

std::optional<double> NumberSpinBox::typedNumber() const {
    QString text = lineEdit()->text();
    const auto number = readTypedNumber(m_content == Content::Degrees ? text.remove(u'°') : text);
    return number && takes(*number) ? number : std::nullopt;
}

void NumberSpinBox::readText() {
    if (const auto number = typedNumber()) {
        change(Decimal::paper(*number), Input::Typing);
    }
}

void NumberSpinBox::stepBy(int steps) {
    if (const double number = storedNumber(m_value + m_step() * Decimal(steps)); takes(number)) {
        change(Decimal::paper(number), Input::Stepping);
    }
    showValue();
    selectAll();
}

void NumberSpinBox::change(const Decimal& value, Input input) {
    if (std::exchange(m_lastInput, input) != input) {
        Q_EMIT gestureEnded();
    }
    if (std::exchange(m_value, value) != value) {
        Q_EMIT edited(value);
    }
}

void NumberSpinBox::setMark(const QColor& color) {
    if (std::exchange(m_mark, color) != color) {
        QPalette marked;
        if (color.isValid()) {
            marked.setColor(QPalette::Text, color);
        }
        setPalette(marked);
        update();
    }
}

void NumberSpinBox::fitToText() {
    if (const std::pair now(lineEdit()->text(), font()); std::exchange(m_fitted, now) == now) {
        return;
    }
    const auto widthOf = [this](qsizetype digits) {
        return fontMetrics().horizontalAdvance(QString(digits, u'0'));
    };
    const int width = std::clamp(fontMetrics().horizontalAdvance(lineEdit()->text()),
                                 widthOf(holdsBits() ? 3 : 6), widthOf(24));
    if (std::exchange(m_textWidth, width) != width) {
        updateGeometry();
    }
}

QSize NumberSpinBox::sizeHint() const {
    QStyleOptionSpinBox option;
    initStyleOption(&option);
    return style()->sizeFromContents(QStyle::CT_SpinBox, &option,
                                     {m_textWidth + 8, lineEdit()->sizeHint().height()}, this);
}

bool NumberSpinBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // The field keeps select all, copy, cut, and pasting one number. Other shortcuts go to the window.
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool own =
            key->matches(QKeySequence::SelectAll) || key->matches(QKeySequence::Copy) ||
            key->matches(QKeySequence::Cut) ||
            (key->matches(QKeySequence::Paste) && readTypedNumber(QGuiApplication::clipboard()->text()));
        if (!own && key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            event->ignore();
            return false;
        }
    }
    return QAbstractSpinBox::event(event);
}

void NumberSpinBox::paintEvent(QPaintEvent* event) {
    QAbstractSpinBox::paintEvent(event);
    if (isMarked()) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(m_mark, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 2, 2);
    }
}

} // namespace hitscope

#include "moc_number_spin_box.cpp"
