#pragma once

#include "ui/figure/encoders.h"
#include "ui/figure/frame_work.h"

namespace hitscope {

/// Encodes a web page that needs no other file. It holds the first frame as an SVG, and with several frames a
/// slider and a play button. `describe` gives the words under a frame, on any thread. Throws a Problem.
QByteArray encodeHtml(const FrameWork& work, const Painting& painting, const FigureOptions& options,
                      const Captions& captions, const std::function<QString(std::size_t)>& describe);

} // namespace hitscope
