#pragma once

#include "core/formats/embedded_scene.h"
#include "ui/figure/painting.h"

#include <QImage>

namespace hitscope {

/// Makes the Painting for a figure's frames. paintingOf does so for every layout but `window`, which needs
/// ui/window's anyPainting.
using PaintingMaker = Painting (*)(const FigureFrames& frames, const FigureOptions& options,
                                   const KeepGoing& keepGoing);

/// A scene and options that have been checked against each other. It encodes and writes the figure's files.
class Figure {
public:
    /// Refuses options past a limit, or at odds with the format or the scene.
    static Result<Figure> plan(const Scene& scene, FigureOptions options,
                               const std::optional<RecordedPair>& recorded = std::nullopt);

    const FigureOptions& options() const { return m_options; }
    /// The count is one, except for an animation as numbered PNGs.
    std::size_t fileCount() const { return m_options.format == Format::Gif ? 1 : m_frames.scenes.size(); }
    /// `path`, or for numbered PNGs `path` with "-000" and so on before its suffix.
    QString pathOf(std::size_t file, const QString& path) const;
    /// The scene and verdict to embed in a file. Returns nothing if the format or the options rule that out,
    /// if the answer is hidden, or if A or B is absent.
    std::optional<Embedded> embeddedIn(std::size_t file) const;
    /// The verdict in words, for those who cannot see the picture.
    QString altText(std::size_t file = 0) const;

    /// Passes each file's bytes to `take`, and stops at the first failure. Being cancelled is a failure.
    [[nodiscard]] Failure
    encode(PaintingMaker make, const std::function<Failure(std::size_t file, const QByteArray& bytes)>& take,
           const KeepGoing& keepGoing = toTheEnd) const;
    /// Writes the files, but leaves alone those that would not change.
    [[nodiscard]] Failure write(PaintingMaker make, const QString& path,
                                const KeepGoing& keepGoing = toTheEnd) const;
    /// Draws the first frame at `scale` times the design size.
    Result<QImage> preview(PaintingMaker make, double scale, const KeepGoing& keepGoing = toTheEnd) const;

private:
    Figure(FigureFrames frames, FigureOptions options)
        : m_frames(std::move(frames)), m_options(std::move(options)) {}

    FigureFrames m_frames;
    FigureOptions m_options;
};

} // namespace hitscope
