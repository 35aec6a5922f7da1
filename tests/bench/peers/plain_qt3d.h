#pragma once

#include <QImage>

#include <functional>

namespace hitscope::bench {

/// Each call gives an empty frame of this size and colour, by Qt3D's ordinary way to an image: request a
/// capture, and process frames until it has come. Call it after a StageRenderer has been made.
std::function<QImage(const QColor&)> plainQt3D(QSize size);

} // namespace hitscope::bench
