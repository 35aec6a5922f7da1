#pragma once

#include <QImage>

namespace hitscope::testing {

bool isNear(const QColor& a, const QColor& b, int tolerance = 12);

/// From 0 to 1. Images are compared at half size, since renderers smooth edges each in their own way.
double shareDiffering(const QImage& a, const QImage& b);

} // namespace hitscope::testing
