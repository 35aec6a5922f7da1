#pragma once

#include "core/formats/result.h"
#include "core/scene/pair_report.h"
#include "ui/picture/theme.h"
#include "ui/text/language.h"
#include "ui/view3d/backend.h"

#include <QSize>
#include <QStringList>

namespace hitscope {

enum class Layout { Full, View, Axes, Projections, Window, Timeline };
template <>
inline constexpr std::array enumIds<Layout>{"full", "view", "axes", "projections", "window", "timeline"};

enum class Format { Svg, Png, Pdf, Gif };
template <>
inline constexpr std::array enumIds<Format>{"svg", "png", "pdf", "gif"};

/// Tells the format from the file name's suffix, in any letter case.
std::optional<Format> formatOfPath(const QString& path);

struct FigureOptions {
    static constexpr int maxSide = 16'384;
    static constexpr qint64 maxPixels = 128'000'000;
    static constexpr int maxFrames = 1000;

    Format format = Format::Svg;
    Layout layout = Layout::Full;
    /// If this is unset, the layout's default size is used.
    std::optional<QSize> size;
    double scale = 1;
    Scheme theme = Scheme::Light;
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
    bool showsImages = true;

    QSize designSize() const;
    QSize pixelSize() const { return (QSizeF(designSize()) * scale).toSize(); }
    /// Widgets and Qt3D work on the main thread only.
    bool needsMainThread() const { return layout == Layout::Window || renderer == Backend::Qt3D; }
    bool canAnimate() const { return format == Format::Png || format == Format::Gif; }
};

/// One option, under the name that it has both as a flag and in a scene's `figure`.
struct FigureOption {
    const char* name;
    /// What its value is called in the help. Empty for a switch, whose text is "true" or "false".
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
/// The flags that turn `base` into `options`, ignoring the format.
QStringList optionFlags(const FigureOptions& options, const FigureOptions& base);

} // namespace hitscope
