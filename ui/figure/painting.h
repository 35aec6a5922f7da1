#pragma once

#include "core/scene/pair_report.h"
#include "ui/figure/frames.h"
#include "ui/figure/options.h"

#include <QRectF>

#include <functional>

class QPainter;

namespace hitscope {

/// Paints one frame of a figure, at the options' designSize, over a background that is already there.
/// It may throw a Problem. Unless the options need the main thread, several threads may call it at once.
using Painting = std::function<void(QPainter& painter, std::size_t frame)>;

/// The theme is the same on every desktop. Its font is unhinted, so a layout holds at any scale. Throws a
/// Problem if the writer's font is not installed.
Theme figureTheme(const FigureOptions& options);

/// What lies behind the figure.
QColor backgroundOf(const FigureOptions& options);

/// The height that a title takes at this width; 0 for none.
double titleHeight(const QString& title, double width, const Theme& theme);
void paintTitle(QPainter& painter, const QRectF& rect, const QString& title, const Theme& theme);

/// Makes the Painting for any layout but `window`. The layout, the camera and the scales are the same in
/// every frame. It may throw a Problem.
Painting paintingOf(const FigureFrames& frames, const FigureOptions& options, const KeepGoing& keepGoing);

/// One of the pictures of a figure. Most figures have one.
struct FigurePanel {
    FigureFrames frames;
    FigureOptions options;
};

/// The size of a figure of `count` panels, of which the first has these options.
QSize sizeOfPanels(const FigureOptions& first, std::size_t count);

/// Makes the Painting of several stills in a grid, all at one scale. It may throw a Problem.
Painting paintingOfPanels(const std::vector<FigurePanel>& panels, const KeepGoing& keepGoing);

/// Reports progress from 0 to 1, and throws a Problem if the caller has cancelled.
void checkpoint(const KeepGoing& keepGoing, double share);

} // namespace hitscope
