#pragma once

#include "core/rules/decimal.h"

#include <QAbstractSpinBox>

#include <functional>

namespace hitscope {

/// A spin box that never rounds, clamps or drifts, which QDoubleSpinBox does. Text that is not yet a
/// number leaves the value as it was.
class NumberSpinBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    /// `step` is asked at each step.
    explicit NumberSpinBox(std::function<Decimal()> step);

    const Decimal& value() const { return m_value; }
    /// Emits nothing, and leaves text that is being typed alone unless the value differs.
    void setValue(const Decimal& value);
    /// Shows no number and takes none, for a box that is not there.
    void setBlank(bool blank);
    /// Shows its number and takes none.
    void setLocked(bool locked);
    /// Marks the field as the cause of an error, or with an invalid colour clears the mark.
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
    /// The field was left with text that is no number.
    void refused(const QString& text);

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Input { Typing, Stepping };

    void readText();
    void change(const Decimal& value, Input input);
    void showValue();

    std::function<Decimal()> m_step;
    Decimal m_value;
    bool m_blank = false;
    Input m_lastInput = Input::Typing;
    QColor m_mark;
    int m_textWidth = 0;
    /// What m_textWidth was measured for.
    std::pair<QString, QFont> m_fitted;
};

} // namespace hitscope
