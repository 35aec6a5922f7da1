#pragma once

#include "core/formats/embedded_scene.h"
#include "ui/figure/painting.h"

// What a figure's file says about a panel besides drawing it. `frame` counts the panel's scenes.

namespace hitscope {

/// "Heading: text", or the text alone if the heading is empty.
QString afterHeading(const QString& heading, const QString& text);

/// A frame's verdict in words, after its number in a recording.
QString describeFrame(const FigurePanel& panel, std::size_t frame);
/// The panel's title and its verdict in words. If its file holds all the frames, it tells the first and last.
QString altTextOf(const FigurePanel& panel, std::size_t frame);

/// The scene and verdict to embed in the file that begins with this frame. Returns nothing if the answer is
/// hidden, or if A or B is absent throughout.
std::optional<Embedded> embeddedFor(const FigurePanel& panel, std::size_t frame);

} // namespace hitscope
