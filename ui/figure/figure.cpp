#include "ui/figure/figure.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"
#include "ui/figure/captions.h"
#include "ui/figure/gif_writer.h"
#include "ui/figure/html_writer.h"
#include "ui/text/card_text.h"
#include "ui/text/names.h"
#include "ui/text/remarks.h"

#include <QFileInfo>

namespace hitscope {

namespace {

void checkWhole(const FigureOptions& options) {
    const QSize pixels = options.pixelSize();
    if (std::max(pixels.width(), pixels.height()) > FigureOptions::maxSide ||
        qint64{pixels.width()} * pixels.height() > FigureOptions::maxPixels) {
        throw Problem{Text::tr("%1x%2 is past the limit of %3 pixels a side and %4 million in all")
                          .arg(pixels.width())
                          .arg(pixels.height())
                          .arg(FigureOptions::maxSide)
                          .arg(FigureOptions::maxPixels / 1'000'000)};
    }
    if (pixels.isEmpty()) {
        throw Problem{Text::tr("the size and the scale leave no pixels")};
    }
    if (options.renderer == Backend::Qt3D && !options.isRaster()) {
        throw Problem{Text::tr("the renderer qt3d draws pixels, so it needs a PNG or a GIF")};
    }
    if (options.format == Format::Gif && options.framesPerSecond > fastestGif) {
        throw Problem{
            Text::tr("a GIF plays at most %1 frames a second. A web page can play more").arg(fastestGif)};
    }
}

void checkPanel(const PanelSource& panel, std::size_t count) {
    const FigureOptions& options = panel.options;
    if (options.highlight &&
        std::ranges::count(termsWithCards(examine(panel.scene).verdict), *options.highlight) == 0) {
        throw Problem{
            Text::tr("%1 is not tested, so it cannot be highlighted").arg(nameOf(*options.highlight))};
    }
    if (options.layout != Layout::Window) {
        return;
    }
    PictureStyle style = options.style;
    style.choose(PicturePart::Images, true, true);
    if (count > 1 || style != PictureStyle() || options.colors != PerRole<std::optional<QColor>>() ||
        options.theme == FigureScheme::Auto) {
        throw Problem{
            Text::tr("the layout window shows the window as it is, so it takes no panels, labels, parts, "
                     "colours or theme auto")};
    }
}

/// Makes a panel's options those of a still in the file that `first` describes.
void makePanelOf(FigureOptions& options, const FigureOptions& first) {
    options.removeMotion();
    // A format that holds one frame keeps a recording to its chosen frame.
    options.format = Format::Svg;
    options.theme = first.theme;
    options.language = first.language;
    options.renderer = first.renderer;
    options.colors = first.colors;
    options.font = first.font;
}

/// Each thread holds about three copies of a frame, so a very large one gets fewer threads.
int threadsFor(const FigureOptions& options, std::size_t frames) {
    constexpr qint64 pixelsAtOnce = 100'000'000;
    const qint64 room = pixelsAtOnce / (qint64{options.pixelSize().width()} * options.pixelSize().height());
    return options.needsMainThread() || frames == 1
               ? 1
               : static_cast<int>(std::clamp<qint64>(room, 1, QThread::idealThreadCount()));
}

} // namespace

Result<Figure> Figure::plan(const Scene& scene, FigureOptions options,
                            const std::optional<RecordedPair>& recorded) {
    return plan({{scene, std::move(options), recorded}});
}

Result<Figure> Figure::plan(std::vector<PanelSource> sources) {
    return attempt([&] {
        if (std::ssize(sources) > FigureOptions::maxPanels) {
            throw Problem{Text::tr("a figure holds at most %1 panels").arg(FigureOptions::maxPanels)};
        }
        FigureOptions& first = sources.front().options;
        if (!first.canAnimate(sources.size())) {
            first.removeMotion();
        }
        FigureOptions whole = first;
        if (sources.size() > 1) {
            whole.size = sizeOfPanels(first, sources.size());
            whole.title = first.heading;
        }
        checkWhole(whole);
        std::vector<FigurePanel> panels;
        for (PanelSource& source : sources) {
            if (sources.size() > 1) {
                makePanelOf(source.options, whole);
            }
            checkPanel(source, sources.size());
            panels.push_back({source.recorded
                                  ? FigureFrames::of(source.scene, source.options, *source.recorded)
                                  : FigureFrames::of(source.scene, source.options),
                              source.options});
        }
        return Figure(std::move(panels), whole);
    });
}

QString Figure::pathOf(std::size_t file, const QString& path) const {
    return fileCount() == 1 ? path
                            : QString(path).insert(path.lastIndexOf(u'.'),
                                                   QStringLiteral("-%1").arg(file, 3, 10, QChar(u'0')));
}

EmbeddedPanels Figure::embeddedIn(std::size_t file) const {
    EmbeddedPanels all;
    for (const FigurePanel& panel : m_panels) {
        const std::optional<Embedded> embedded = m_options.embed ? embeddedFor(panel, file) : std::nullopt;
        if (!embedded) {
            return {};
        }
        all.push_back(*embedded);
    }
    return all;
}

QString Figure::altText(std::size_t file) const {
    const LanguageScope language(m_options.language);
    if (m_panels.size() == 1) {
        return altTextOf(m_panels.front(), file);
    }
    QStringList texts;
    for (const FigurePanel& panel : m_panels) {
        texts << Text::tr("Panel %1. %2").arg(QString::number(texts.size() + 1), altTextOf(panel, file));
    }
    return afterHeading(oneLine(m_options.title), texts.join(u' '));
}

Captions Figure::captionsOf(std::size_t file) const {
    QStringList results;
    for (const FigurePanel& panel : m_panels) {
        results << resultWord(examine(panel.frames.scenes[file]));
    }
    const QString title = oneLine(m_options.title);
    return {title.isEmpty() ? results.join(QStringLiteral(", ")) : title, altText(file), embeddedIn(file)};
}

Painting Figure::painting(PaintingMaker make, const FigureOptions& options,
                          const KeepGoing& keepGoing) const {
    return m_panels.size() == 1 ? make(m_panels.front().frames, options, keepGoing)
                                : paintingOfPanels(m_panels, keepGoing);
}

Failure Figure::encode(PaintingMaker make, const std::function<Failure(std::size_t, const QByteArray&)>& take,
                       const KeepGoing& keepGoing) const {
    const LanguageScope language(m_options.language);
    try {
        const Painting paint = painting(make, m_options, keepGoing);
        // A GIF draws each frame twice.
        const auto drawings = static_cast<double>(frameCount() * (m_options.format == Format::Gif ? 2 : 1));
        double drawn = 0;
        const FrameWork work{frameCount(), threadsFor(m_options, frameCount()),
                             [&] { checkpoint(keepGoing, drawn++ / drawings); }};
        const auto frameAt = [&](std::size_t frame) { return rasterize(paint, frame, m_options); };
        const auto deliver = [&](std::size_t file, const QByteArray& bytes) {
            checkpoint(keepGoing, drawn / drawings);
            if (const Failure failure = take(file, bytes)) {
                throw Problem(*failure);
            }
        };
        switch (m_options.format) {
        case Format::Svg:
            deliver(0, encodeSvg(paint, m_options, captionsOf(0)));
            break;
        case Format::Pdf:
            deliver(0, encodePdf(paint, m_options, captionsOf(0)));
            break;
        case Format::Png:
            work.run([&](std::size_t file) { return encodePng(frameAt(file), captionsOf(file)); }, deliver);
            break;
        case Format::Gif:
            deliver(0, withGifComment(encodeGif(work, frameAt, m_options), embeddedIn(0)));
            break;
        case Format::Html:
            deliver(0, encodeHtml(work, paint, m_options, captionsOf(0), [this](std::size_t frame) {
                        return describeFrame(m_panels.front(), frame);
                    }));
            break;
        }
    } catch (const Problem& problem) {
        return problem;
    }
    return std::nullopt;
}

Failure Figure::write(PaintingMaker make, const QString& path, const KeepGoing& keepGoing) const {
    return encode(
        make,
        [&](std::size_t file, const QByteArray& bytes) -> Failure {
            const QString target = pathOf(file, path);
            if (QFileInfo(target).size() == bytes.size()) {
                if (const Result<QByteArray> present = readFile(target); present && *present == bytes) {
                    return std::nullopt;
                }
            }
            return writeFile(target, bytes);
        },
        keepGoing);
}

Result<QImage> Figure::preview(PaintingMaker make, double scale, const KeepGoing& keepGoing) const {
    const LanguageScope language(m_options.language);
    FigureOptions options = m_options;
    options.scale =
        std::max(scale, 1.0 / std::min(options.designSize().width(), options.designSize().height()));
    return attempt([&] { return rasterize(painting(make, options, keepGoing), 0, options); });
}

} // namespace hitscope
