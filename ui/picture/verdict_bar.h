#pragma once

#include "ui/picture/drawing.h"
#include "ui/text/bar_text.h"

namespace hitscope {

/// The least height that shows all of the bar at this width.
double barHeight(const BarText& bar, double width, const Theme& theme);
/// The part of the bar that may change while its formula stays the same.
QRectF sentencesRect(const QRectF& rect, const BarText& bar, const Theme& theme);

void paintBar(QPainter& painter, const QRectF& rect, const BarText& bar, const Theme& theme);

} // namespace hitscope
