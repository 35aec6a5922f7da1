#pragma once

#include "ui/figure/encoders.h"
#include "ui/figure/svg_device.h"

namespace hitscope {

/// Writes the parts of a figure's SVG. Its functions throw a Problem on failure.
class SvgWriter {
public:
    explicit SvgWriter(const FigureOptions& options);

    /// The start tag of the `svg` element, with its title, metadata and style.
    QByteArray opening(const Captions& captions) const;
    /// The elements that draw a frame, each on a line of its own. Several threads may call this at once.
    QByteArray elements(const Painting& painting, std::size_t frame) const;

private:
    FigureOptions m_options;
    SvgPalette m_palette;
};

} // namespace hitscope
