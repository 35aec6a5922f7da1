#pragma once

#include "ui/figure/encoders.h"

#include <QImage>

namespace hitscope {

/// Makes the Painting for a figure's frames. paintingOf does so for every layout but `window`, which needs
/// ui/window's anyPainting.
using PaintingMaker = Painting (*)(const FigureFrames& frames, const FigureOptions& options,
                                   const KeepGoing& keepGoing);

/// What one panel is to show.
struct PanelSource {
    Scene scene;
    FigureOptions options;
    std::optional<RecordedPair> recorded{};
};

/// Scenes and options that have been checked against each other. It encodes and writes the figure's files.
class Figure {
public:
    /// Refuses options past a limit, or at odds with the format or the scene.
    static Result<Figure> plan(const Scene& scene, FigureOptions options,
                               const std::optional<RecordedPair>& recorded = std::nullopt);
    /// Several panels are stills, and take what concerns the whole file from the first.
    static Result<Figure> plan(std::vector<PanelSource> sources);

    /// The options of the file as a whole.
    const FigureOptions& options() const { return m_options; }
    /// The count is one, except for an animation as numbered PNGs.
    std::size_t fileCount() const { return m_options.holdsFrames() ? 1 : frameCount(); }
    /// `path`, or for numbered PNGs `path` with "-000" and so on before its suffix.
    QString pathOf(std::size_t file, const QString& path) const;
    /// The scenes and verdicts to embed in a file. There are none if the options rule that out, or if a
    /// panel's answer is hidden or it lacks A or B.
    EmbeddedPanels embeddedIn(std::size_t file) const;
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
    /// The picture and its metadata, for a caller that puts the figure on pages of its own, as a handout
    /// does.
    Painting painting(PaintingMaker make, const FigureOptions& options,
                      const KeepGoing& keepGoing = toTheEnd) const;
    Captions captionsOf(std::size_t file) const;

private:
    Figure(std::vector<FigurePanel> panels, FigureOptions options)
        : m_panels(std::move(panels)), m_options(std::move(options)) {}

    std::size_t frameCount() const { return m_panels.front().frames.scenes.size(); }

    std::vector<FigurePanel> m_panels;
    FigureOptions m_options;
};

} // namespace hitscope
