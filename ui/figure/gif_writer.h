#pragma once

#include <QImage>

#include <functional>

namespace hitscope {

/// Encodes a looping GIF that pauses on its first and last frames. Each frame is requested twice, first to
/// choose one palette for all, so that only one is in memory at a time. A GIF has no half-transparent pixels,
/// so those are blended with `matte`. Throws a Problem on failure.
QByteArray encodeGif(std::size_t count, const std::function<QImage(std::size_t)>& frameAt,
                     const QColor& matte);

} // namespace hitscope
