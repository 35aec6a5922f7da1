#pragma once

#include "core/rules/decimal.h"

#include <QAbstractSpinBox>

#include <functional>
#include <optional>

namespace hitscope {

/// A spin box that, unlike QDoubleSpinBox, never rounds, clamps or drifts. Text that is not yet a number
/// leaves the value as it was.
class NumberSpinBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    /// Degrees are shown with a ° after them. A field of Bits takes only whole numbers that fit 32 bits.
    enum class Content { Number, Degrees, Bits };

    /// `step` is called at each step, to get the step's size.
    explicit NumberSpinBox(std::function<Decimal()> step, Content content = Content::Number);

    bool holdsBits() const { return m_content == Content::Bits; }

    const Decimal& value() const { return m_value; }
    /// Emits nothing, and leaves text that is being typed alone unless the value differs.
    void setValue(const Decimal& value);
    /// Empties and disables the field, for a box that is absent.
    void setBlank(bool blank);
    /// Makes the field read-only.
    void setLocked(bool locked);
    /// Outlines the field in `color` as the cause of an error. An invalid QColor clears the outline.
    void setMark(const QColor& color);
    bool isMarked() const { return m_mark.isValid(); }
    /// Asks the layout for enough width to show every digit.
    void fitToText();

    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void edited(const hitscope::Decimal& value);
    /// A typed value or a run of steps is complete.
    void gestureEnded();
    /// The user left the field with text that is not a finite number, or not one that the field takes.
    void refused(const QString& text);

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Input { Typing, Stepping };

    bool takes(double number) const;
    /// The number in the field, if the field takes it.
    std::optional<double> typedNumber() const;
    void readText();
    void change(const Decimal& value, Input input);
    void showValue();

    std::function<Decimal()> m_step;
    Content m_content;
    Decimal m_value;
    bool m_blank = false;
    Input m_lastInput = Input::Typing;
    QColor m_mark;
    int m_textWidth = 0;
    /// The text and font for which m_textWidth was measured.
    std::pair<QString, QFont> m_fitted;
};

} // namespace hitscope
