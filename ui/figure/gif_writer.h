#pragma once

#include "ui/figure/frame_work.h"
#include "ui/figure/options.h"

#include <QImage>

namespace hitscope {

/// A GIF counts time in hundredths of a second, and browsers slow down any frame that is shorter than two.
inline constexpr double fastestGif = 50;

/// Encodes a looping GIF, which pauses on its first and last frames unless it is a cycle. Each frame is
/// requested twice, first to choose one palette for all, so that few are in memory at a time. A GIF has no
/// half-transparent pixels, so those are blended with the background. Throws a Problem on failure.
QByteArray encodeGif(const FrameWork& work, const std::function<QImage(std::size_t)>& frameAt,
                     const FigureOptions& options);

} // namespace hitscope
