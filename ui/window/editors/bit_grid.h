#pragma once

#include <QWidget>

#include <cstdint>

namespace hitscope {

/// A set of 32 bits as cells numbered from 1, four to a row. A click or Space flips one, and the arrow keys
/// move among them.
class BitGrid final : public QWidget {
    Q_OBJECT

public:
    static constexpr int fewBits = 8;
    static constexpr int allBits = 32;

    BitGrid();

    /// Emits nothing. The cells of the bits that are set are filled with `color`.
    void setBits(std::uint32_t bits, const QColor& color);
    /// Shows only the first `count` bits.
    void setShownBits(int count);
    /// Where a bit is drawn. The first bit is 0.
    QRect cellOf(int bit) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void edited(std::uint32_t bits);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isSet(int bit) const { return ((m_bits >> bit) & 1U) != 0; }
    void moveTo(int bit);

    std::uint32_t m_bits = 0;
    QColor m_color;
    int m_shown = fewBits;
    int m_current = 0;
};

} // namespace hitscope
