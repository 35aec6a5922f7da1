#pragma once

#include "core/formats/result.h"
#include "core/scene/pair_report.h"
#include "ui/picture/stage/sketch.h"
#include "ui/picture/style.h"
#include "ui/picture/theme.h"
#include "ui/text/language.h"
#include "ui/view3d/backend.h"

#include <QSize>
#include <QStringList>

namespace hitscope {

enum class Layout { Full, View, Axes, Projections, Window, Timeline, Line };
template <>
inline constexpr std::array enumIds<Layout>{"full",   "view",     "axes", "projections",
                                            "window", "timeline", "line"};

enum class Format { Svg, Png, Pdf, Gif, Html };
template <>
inline constexpr std::array enumIds<Format>{"svg", "png", "pdf", "gif", "html"};

/// The first three are those of Scheme. With Auto, the file follows its reader's light or dark setting.
enum class FigureScheme { Light, Dark, Print, Auto };
template <>
inline constexpr std::array enumIds<FigureScheme>{"light", "dark", "print", "auto"};

/// Tells the format from the file name's suffix, in any letter case.
std::optional<Format> formatOfPath(const QString& path);

struct FigureOptions {
    static constexpr int maxSide = 16'384;
    static constexpr qint64 maxPixels = 128'000'000;
    static constexpr int maxFrames = 1000;
    static constexpr int maxPanels = 36;

    Format format = Format::Svg;
    Layout layout = Layout::Full;
    /// If this is unset, the layout's default size is used.
    std::optional<QSize> size;
    double scale = 1;
    FigureScheme theme = FigureScheme::Light;
    Language language = Language::English;
    bool transparent = false;
    QString title;
    std::optional<TermId> highlight;
    Camera camera;
    Backend renderer = Backend::Painter;
    bool embed = true;
    /// Where B goes, in an animation.
    std::optional<Geometry> to;
    int frames = 30;
    /// The first and last frame numbers that a recording's GIF or timeline shows. If unset, it shows all.
    std::optional<Interval<std::int64_t>> range;
    PictureStyle style;
    PerRole<std::optional<QColor>> colors;
    /// The name of a font family. If it is empty, the usual font is used.
    QString font;
    /// The degrees by which an animation turns B about x, y and z, and the camera about y.
    Vector turn;
    double orbit = 0;
    /// Whether B may take fractional places in an animation, although the scene's rule is for whole numbers.
    bool smooth = false;
    double framesPerSecond = 10;
    /// These three apply to a figure of several panels as a whole. `size` is then that of one panel.
    std::optional<int> columns;
    QString heading;
    std::optional<QSize> totalSize;
    /// What a lesson draws over the pair. Only handouts set it, so it has no flag.
    Sketch sketch;

    /// The scheme in which the figure is painted.
    Scheme scheme() const { return theme == FigureScheme::Auto ? Scheme::Light : static_cast<Scheme>(theme); }
    QSize designSize() const;
    QSize pixelSize() const { return (QSizeF(designSize()) * scale).toSize(); }
    /// Widgets and Qt3D work on the main thread only.
    bool needsMainThread() const { return layout == Layout::Window || renderer == Backend::Qt3D; }
    bool hasView() const { return layout != Layout::Axes && layout != Layout::Line; }
    bool isRaster() const { return format == Format::Png || format == Format::Gif; }
    /// Whether one file of the format holds all the frames of an animation.
    bool holdsFrames() const { return format == Format::Gif || format == Format::Html; }
    /// Whether the format can show motion. A figure with several panels never can.
    bool canAnimate(std::size_t panels = 1) const { return panels == 1 && (isRaster() || holdsFrames()); }
    /// Only an SVG and a web page can follow their reader, as the theme `auto` does.
    bool themeSuitsFormat() const {
        return theme != FigureScheme::Auto || format == Format::Svg || format == Format::Html;
    }
    bool hasMotion() const { return to || turn != Vector() || orbit != 0; }
    void removeMotion();
    /// Whether the motion ends where it began, so that it can repeat without a pause.
    bool isCycle() const;
    /// How much of the motion is done at a frame, from 0 to 1. A cycle stops one frame short.
    double progressAt(std::size_t frame) const;
};

/// One option, under the name that it has both as a flag and in a scene's `figure`.
struct FigureOption {
    const char* name;
    /// What its value is called in the help. Empty for a switch, whose text is "true" or "false".
    /// A value called "N" is stored in a scene as a JSON number, and any other as a string.
    const char* value;
    QString help;
    /// Throws a Problem for a bad value.
    void (*set)(FigureOptions&, const QString&);
    QString (*get)(const FigureOptions&);

    bool isSwitch() const { return *value == 0; }
};

const std::vector<FigureOption>& figureOptions();

/// The options that a scene's `view` and `figure` hold.
Result<FigureOptions> optionsOf(const Scene& scene);
/// The keys of a scene's `figure` that name no option.
QStringList unknownOptions(const Scene& scene);
/// Returns the scene with these options stored in place of its own. Its stored format stays as it is.
Scene withOptions(Scene scene, const FigureOptions& options);

/// An option with the text that a flag gives it.
struct OptionValue {
    const FigureOption* option = nullptr;
    QString text;
};

/// The values that turn `base` into `options`, ignoring the format.
std::vector<OptionValue> changedOptions(const FigureOptions& options, FigureOptions base);
/// Where a figure has several panels, the title and the size that flags give are those of the whole.
std::vector<OptionValue> forPanels(std::vector<OptionValue> values);
/// Throws a Problem that names the flag of a bad value.
void applyOptions(const std::vector<OptionValue>& values, FigureOptions& options);
/// The flags that turn `base` into `options`, ignoring the format.
QStringList optionFlags(const FigureOptions& options, const FigureOptions& base);

} // namespace hitscope
