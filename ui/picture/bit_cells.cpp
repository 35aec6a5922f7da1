#include "ui/picture/bit_cells.h"

#include "ui/picture/drawing.h"

#include <QPainter>

#include <algorithm>
#include <bit>

namespace hitscope {
namespace {

constexpr double cellStep = 23;
constexpr int usualColumns = 8;

/// The layers that get a column, at most `most` of them.
std::uint32_t chooseColumns(const std::vector<CardRow>& rows, int most) {
    std::vector<std::uint32_t> wanted;
    for (const CardRow& row : rows) {
        if (row.bits) {
            wanted.insert(wanted.end(), {row.bits->shared & (~row.bits->shared + 1), row.bits->bits});
        }
    }
    // Small sets come first, since a mask of every layer says little.
    std::ranges::stable_sort(wanted, {}, [](std::uint32_t bits) { return std::popcount(bits); });
    std::uint32_t columns = 0;
    const auto take = [&](std::uint32_t bits, int limit) {
        for (; bits != 0 && std::popcount(columns) < limit; bits &= bits - 1) {
            columns |= 1U << std::countr_zero(bits);
        }
    };
    for (const std::uint32_t bits : wanted) {
        take(bits, most);
    }
    take(~0U, std::min(most, usualColumns));
    return columns;
}

} // namespace

void paintBitCells(QPainter& painter, const QRectF& rect, const BitSet& set, const std::vector<CardRow>& rows,
                   const Theme& theme) {
    constexpr double ellipsisWidth = 10;
    const std::uint32_t columns =
        chooseColumns(rows, static_cast<int>((rect.width() - ellipsisWidth) / cellStep));
    QRectF cell(std::round(rect.left()), std::round(rect.top()) + 1, cellStep - 3,
                std::round(rect.height()) - 2);
    for (std::uint32_t rest = columns; rest != 0; rest &= rest - 1, cell.translate(cellStep, 0)) {
        const int bit = std::countr_zero(rest);
        const bool isSet = ((set.bits >> bit) & 1U) != 0;
        painter.setPen(Qt::NoPen);
        painter.setBrush(((set.shared >> bit) & 1U) != 0 ? theme.tone[Tone::True]
                         : isSet                         ? theme.box[set.owner]
                                                         : withAlpha(theme.grid, 0.55));
        painter.drawRoundedRect(cell, 4, 4);
        paintText(painter, cell, Qt::AlignHCenter, QString::number(bit + 1),
                  theme.font(11, isSet ? QFont::Bold : QFont::Normal), isSet ? theme.onTone : theme.muted);
    }
    if ((set.bits & ~columns) != 0) {
        paintText(painter, cell, Qt::AlignLeft, QStringLiteral("…"), theme.font(11), theme.text);
    }
}

} // namespace hitscope
