#include "ui/window/editors/bit_grid.h"

#include "core/formats/translation.h"
#include "ui/window/widgets/appearance.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace hitscope {

namespace {

constexpr int bitsPerRow = 4;
constexpr int cellGap = 2;

} // namespace

BitGrid::BitGrid() {
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
}

void BitGrid::setBits(std::uint32_t bits, const QColor& color) {
    if (bits != m_bits || color != m_color) {
        m_bits = bits;
        m_color = color;
        moveTo(m_current);
    }
}

void BitGrid::setShownBits(int count) {
    if (std::exchange(m_shown, count) != count) {
        moveTo(std::min(m_current, count - 1));
        updateGeometry();
    }
}

void BitGrid::moveTo(int bit) {
    m_current = bit;
    setAccessibleDescription(
        (isSet(bit) ? Text::tr("Bit %1 is on") : Text::tr("Bit %1 is off")).arg(bit + 1));
    update();
}

QSize BitGrid::sizeHint() const {
    return QSize(bitsPerRow * (fontMetrics().horizontalAdvance(QStringLiteral("32")) + 4 + cellGap),
                 m_shown / bitsPerRow * (fontMetrics().height() + 3 + cellGap)) -
           QSize(cellGap, cellGap);
}

QRect BitGrid::cellOf(int bit) const {
    const auto left = [this](int column) { return column * (width() + cellGap) / bitsPerRow; };
    const int pitch = (height() + cellGap) / (m_shown / bitsPerRow);
    const int column = bit % bitsPerRow;
    return {left(column), bit / bitsPerRow * pitch, left(column + 1) - left(column) - cellGap,
            pitch - cellGap};
}

void BitGrid::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = themeOf(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int bit = 0; bit < m_shown; ++bit) {
        const bool on = isSet(bit) && isEnabled();
        const bool focused = hasFocus() && bit == m_current;
        painter.setPen(focused ? QPen(theme.text, 1.5) : QPen(on ? m_color : theme.border, 1));
        painter.setBrush(on ? m_color : theme.window);
        const double inset = painter.pen().widthF() / 2;
        painter.drawRoundedRect(QRectF(cellOf(bit)).adjusted(inset, inset, -inset, -inset), 3, 3);
        QFont digits = font();
        digits.setBold(on);
        painter.setFont(digits);
        painter.setPen(on ? theme.onTone : theme.muted);
        painter.drawText(cellOf(bit), Qt::AlignCenter, QString::number(bit + 1));
    }
}

void BitGrid::mousePressEvent(QMouseEvent* event) {
    for (int bit = 0; bit < m_shown && event->button() == Qt::LeftButton; ++bit) {
        if (cellOf(bit).contains(event->position().toPoint())) {
            moveTo(bit);
            Q_EMIT edited(m_bits ^ (1U << bit));
            return;
        }
    }
}

void BitGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int step = key == Qt::Key_Left    ? -1
                     : key == Qt::Key_Right ? 1
                     : key == Qt::Key_Up    ? -bitsPerRow
                     : key == Qt::Key_Down  ? bitsPerRow
                                            : 0;
    if (key == Qt::Key_Space) {
        Q_EMIT edited(m_bits ^ (1U << m_current));
    } else if (step == 0) {
        QWidget::keyPressEvent(event);
    } else if (m_current + step >= 0 && m_current + step < m_shown) {
        moveTo(m_current + step);
    }
}

} // namespace hitscope

#include "moc_bit_grid.cpp"
