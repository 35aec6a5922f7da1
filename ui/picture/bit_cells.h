#pragma once

#include "ui/picture/theme.h"
#include "ui/text/term_wording.h"

class QPainter;

namespace hitscope {

/// Draws a row's layers as numbered cells. All of a card's `rows` get the same columns, so that shared layers
/// line up. Where not all fit, the layers that decide come first, and "…" stands for any that are left out.
void paintBitCells(QPainter& painter, const QRectF& rect, const BitSet& set, const std::vector<CardRow>& rows,
                   const Theme& theme);

} // namespace hitscope
