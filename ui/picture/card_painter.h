#pragma once

#include "ui/picture/card_content.h"

namespace hitscope {

/// The least height that shows all of the card at this width.
double cardHeight(const CardContent& card, double width, const Theme& theme);

/// Where paintCard puts the number line, for a card that has one.
NumberLineLayout cardLineLayout(const CardContent& card, const QRectF& rect, const Theme& theme);

/// Draws the card, for the screen and for figures alike. `accent`, if valid, colours its border.
void paintCard(QPainter& painter, const QRectF& rect, const CardContent& card, const Theme& theme,
               const QColor& accent = {});

} // namespace hitscope
