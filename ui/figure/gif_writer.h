#pragma once

#include <QImage>

#include <functional>

namespace hitscope {

/// A looping GIF that rests on its first and last frame. Each frame is asked for twice, first to choose one
/// palette for all, so that only one is in memory at a time. A GIF has no half-transparent pixels, so those
/// are blended with `matte`. Throws a Problem on failure.
QByteArray encodeGif(std::size_t count, const std::function<QImage(std::size_t)>& frameAt,
                     const QColor& matte);

} // namespace hitscope
