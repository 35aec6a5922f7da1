#pragma once

#include "ui/figure/options.h"

#include <QRectF>

#include <functional>

namespace hitscope {

/// What a layout has to hold. Heights are for a given width.
struct LayoutNeeds {
    int views = 0;
    int cards = 0;
    /// How much wider than usual the cards beside a view should be.
    double cardStretch = 1;
    std::function<double(double)> headHeight;
    /// Gives one height for each card. Cards that stand one above another keep their differences in height.
    std::function<std::vector<double>(double)> cardHeights;
    /// This is null for a layout with no bar.
    std::function<double(double)> barHeight;
};

/// Where the parts go, in units that `scale` turns into the figure's pixels.
struct Arrangement {
    double scale = 1;
    QRectF head;
    std::vector<QRectF> views;
    std::vector<QRectF> cards;
    QRectF bar;
};

/// Arranges the parts beside or below each other, whichever lets them be largest. In a large figure the parts
/// are scaled up to fill it, and in a small one they shrink until everything fits.
Arrangement arrange(const LayoutNeeds& needs, QSizeF size);

/// Like arrange, but at this scale if the parts fit at it, and otherwise at the next smaller one that does.
Arrangement arrangeAtMost(const LayoutNeeds& needs, QSizeF size, double scale);

} // namespace hitscope
