#include "core/formats/box_text.h"
#include "core/formats/camera_text.h"
#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"
#include "ui/figure/options.h"
#include "ui/text/names.h"

#include <QRegularExpression>

namespace hitscope {

namespace {

constexpr Interval<double> degreesRange{-3600, 3600};

[[noreturn]] void refuse(const QString& text, const QString& wanted) {
    throw Problem{Text::tr("“%1” is not %2").arg(excerpt(text), wanted)};
}

template <class Enum>
Enum choice(const QString& text) {
    const auto value = fromId<Enum>(text.toStdString());
    if (!value) {
        refuse(text, Text::tr("one of %1").arg(QString::fromStdString(idList<Enum>())));
    }
    return *value;
}

double number(const QString& text, Interval<double> range) {
    const auto value = readNumber(text.trimmed().toStdString());
    if (!value || std::isnan(*value) || *value < range.lo || *value > range.hi) {
        refuse(text, Text::tr("a number from %1 to %2").arg(range.lo).arg(range.hi));
    }
    return *value;
}

int wholeNumber(const QString& text, Interval<double> range) {
    const double value = number(text, range);
    if (value != std::trunc(value)) {
        refuse(text, Text::tr("a whole number"));
    }
    return static_cast<int>(value);
}

/// Reads "X,Y,Z". `wanted` describes the value to a user who gave more or fewer numbers.
Vector threeNumbers(const QString& text, Interval<double> range, const QString& wanted) {
    const QStringList parts = text.split(u',');
    if (parts.size() != 3) {
        refuse(text, wanted);
    }
    return {{number(parts[0], range), number(parts[1], range), number(parts[2], range)}};
}

template <auto Member>
FigureOption choiceOption(const char* name, const QString& help) {
    using Enum = std::remove_reference_t<decltype(FigureOptions().*Member)>;
    return {name, "NAME", help + QStringLiteral(": ") + QString::fromStdString(idList<Enum>()),
            [](FigureOptions& options, const QString& text) { options.*Member = choice<Enum>(text); },
            [](const FigureOptions& options) { return QString(idOf(options.*Member)); }};
}

template <auto Member>
FigureOption switchOption(const char* name, const QString& help) {
    return {name, "", help,
            [](FigureOptions& options, const QString& text) {
                if (text != u"true" && text != u"false") {
                    refuse(text, Text::tr("true or false"));
                }
                options.*Member = text == u"true";
            },
            [](const FigureOptions& options) { return QString(options.*Member ? "true" : "false"); }};
}

QSize sizeIn(const QString& text) {
    static const QRegularExpression pattern(R"(^\s*0*([1-9]\d*)\s*[xX×,]\s*0*([1-9]\d*)\s*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        refuse(text, Text::tr("a size in pixels, such as 1600x900"));
    }
    if (std::max(match.captured(1).toDouble(), match.captured(2).toDouble()) > FigureOptions::maxSide ||
        text.size() > 40) {
        throw Problem{Text::tr("%1 is past the limit of %2 pixels a side")
                          .arg(excerpt(text))
                          .arg(FigureOptions::maxSide)};
    }
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

QString sizeText(QSize size) {
    return QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
}

void setHighlight(FigureOptions& options, const QString& text) {
    options.highlight = fromId<TermId>(text.toStdString());
    if (!options.highlight && text != u"none") {
        refuse(text, Text::tr("the name of a card, such as x, y or z"));
    }
}

PictureParts partsIn(const QString& text) {
    static const QRegularExpression separator(R"([,\s]+)");
    PictureParts parts;
    for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
        if (word == u"all") {
            parts.set();
        } else if (word != u"none") {
            parts.set(static_cast<std::size_t>(choice<PicturePart>(word)));
        }
    }
    return parts;
}

QString partsText(const PictureParts& parts) {
    QStringList ids;
    for (const PicturePart part : allOf<PicturePart>()) {
        if (parts[static_cast<std::size_t>(part)]) {
            ids << idOf(part);
        }
    }
    return parts.all() ? QStringLiteral("all") : parts.none() ? QStringLiteral("none") : ids.join(u',');
}

/// A part that is hidden by name is no longer shown, so that a flag can override a scene.
void setHidden(FigureOptions& options, const QString& text) {
    options.style.hidden = partsIn(text);
    if (!options.style.hidden.all()) {
        options.style.shown &= ~options.style.hidden;
    }
}

template <Role Box>
FigureOption colorOption(const char* name) {
    return {name, "COLOR", Text::tr("The colour of %1: a CSS name, or #RRGGBB").arg(nameOf(Box)),
            [](FigureOptions& options, const QString& text) {
                const QColor color = QColor::fromString(text.trimmed());
                if (!text.isEmpty() && (!color.isValid() || color.alpha() < 255 ||
                                        text.trimmed().size() > (text.contains(u'#') ? 7 : 30))) {
                    refuse(text, Text::tr("a colour, such as teal or #0072b2"));
                }
                options.colors[Box] = text.isEmpty() ? std::nullopt : std::optional(color);
            },
            [](const FigureOptions& options) {
                return options.colors[Box] ? options.colors[Box]->name() : QString();
            }};
}

void setPan(FigureOptions& options, const QString& text) {
    options.camera.pan =
        threeNumbers(text, {-Camera::maxPan, Camera::maxPan}, Text::tr("three numbers, such as 0.1,0,0"));
}

void setTarget(FigureOptions& options, const QString& text) {
    if (text == u"none") {
        options.to.reset();
        return;
    }
    const TextBox target = readOneBox(text).orThrow();
    if (!hasFiniteNumbers(target.geometry)) {
        refuse(text, Text::tr("one finite box"));
    }
    if (target.filtering.isSet()) {
        throw Problem{Text::tr("B keeps its own layer and mask, so give only the shape")};
    }
    options.to = target.geometry;
}

void setTurn(FigureOptions& options, const QString& text) {
    options.turn = threeNumbers(text.contains(u',') ? text : "0,0," + text, degreesRange,
                                Text::tr("one angle or three, such as 90 or 0,90,0"));
}

void setRange(FigureOptions& options, const QString& text) {
    static const QRegularExpression pattern(R"(^\s*(-?\d{1,16})\s*(?::|\.\.|-|,)\s*(-?\d{1,16})\s*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const Interval<std::int64_t> range{match.captured(1).toLongLong(), match.captured(2).toLongLong()};
    if (text != u"all" && (!match.hasMatch() || range.reversed())) {
        refuse(text, Text::tr("a first and a last frame, such as 10:40"));
    }
    options.range = match.hasMatch() ? std::optional(range) : std::nullopt;
}

} // namespace

const std::vector<FigureOption>& figureOptions() {
    using O = FigureOptions;
    static const std::vector<FigureOption> table{
        choiceOption<&O::format>("format", Text::tr("With --out-dir, the kind of file")),
        choiceOption<&O::layout>("layout", Text::tr("What the figure shows")),
        {"size", "WxH", Text::tr("Its size in pixels"),
         [](O& o, const QString& text) { o.size = sizeIn(text); },
         [](const O& o) { return sizeText(o.designSize()); }},
        {"scale", "N", Text::tr("Multiplies the size and keeps the layout"),
         [](O& o, const QString& text) { o.scale = number(text, {0.01, 100}); },
         [](const O& o) { return numberText(o.scale); }},
        choiceOption<&O::theme>("theme", Text::tr("Its colours")),
        choiceOption<&O::language>("lang", Text::tr("Its language")),
        switchOption<&O::transparent>("transparent", Text::tr("Leave out the background")),
        {"title", "TEXT", Text::tr("A heading"), [](O& o, const QString& text) { o.title = text; },
         [](const O& o) { return o.title; }},
        {"highlight", "AXIS", Text::tr("Light one axis: x, y, z, shapes or none"), setHighlight,
         [](const O& o) { return QString(o.highlight ? idOf(*o.highlight) : "none"); }},
        {"labels", "NAME", Text::tr("Numbers or symbols") + ": " + QString::fromStdString(idList<Labels>()),
         [](O& o, const QString& text) { o.style.labels = choice<Labels>(text); },
         [](const O& o) { return QString(idOf(o.style.labels)); }},
        {"hide", "PARTS",
         Text::tr("Leave out all, none, or a list of: %1").arg(QString::fromStdString(idList<PicturePart>())),
         setHidden, [](const O& o) { return partsText(o.style.hidden); }},
        {"show", "PARTS", Text::tr("Draw these parts, even if all are hidden"),
         [](O& o, const QString& text) { o.style.shown = partsIn(text); },
         [](const O& o) { return partsText(o.style.shown); }},
        colorOption<Role::A>("color-a"),
        colorOption<Role::B>("color-b"),
        {"font", "FAMILY", Text::tr("An installed font"),
         [](O& o, const QString& text) { o.font = text.simplified(); }, [](const O& o) { return o.font; }},
        {"view", "VIEW", Text::tr("3d, front, top, side, or YAW,PITCH in degrees"),
         [](O& o, const QString& text) { o.camera.angles = readAngles(text).orThrow(); },
         [](const O& o) { return anglesText(o.camera.angles); }},
        {"lens", "NAME", QString::fromStdString(idList<Lens>()),
         [](O& o, const QString& text) { o.camera.lens = choice<Lens>(text); },
         [](const O& o) { return QString(idOf(o.camera.lens)); }},
        {"fit", "pair|all", Text::tr("Frame A and B, or every box"),
         [](O& o, const QString& text) { o.camera.fit = choice<Fit>(text); },
         [](const O& o) { return QString(idOf(o.camera.fit)); }},
        {"zoom", "N", Text::tr("Magnifies the automatic framing"),
         [](O& o, const QString& text) { o.camera.zoom = number(text, Camera::zoomRange); },
         [](const O& o) { return numberText(o.camera.zoom); }},
        {"pan", "X,Y,Z", Text::tr("Moves the camera's target, in multiples of the scene's size"), setPan,
         [](const O& o) { return joinNumbers(o.camera.pan.values, ","); }},
        choiceOption<&O::renderer>("renderer", Text::tr("What draws the 3D part of a PNG or GIF")),
        switchOption<&O::embed>("embed", Text::tr("Leave the scene out of the file")),
        {"to", "BOX", Text::tr("Move B there, as a GIF, a web page or numbered PNGs"), setTarget,
         [](const O& o) { return o.to ? geometryText(*o.to) : QString("none"); }},
        {"turn", "DEGREES", Text::tr("Turn B in an animation: about z, or as X,Y,Z about each axis"), setTurn,
         [](const O& o) {
             return o.turn[Axis::X] == 0 && o.turn[Axis::Y] == 0 ? numberText(o.turn[Axis::Z])
                                                                 : joinNumbers(o.turn.values, ",");
         }},
        {"orbit", "N", Text::tr("Take the camera this many degrees around, in an animation"),
         [](O& o, const QString& text) { o.orbit = number(text, degreesRange); },
         [](const O& o) { return numberText(o.orbit); }},
        switchOption<&O::smooth>("smooth", Text::tr("Move between whole numbers too")),
        {"frames", "N", Text::tr("The number of frames in the animation"),
         [](O& o, const QString& text) { o.frames = wholeNumber(text, {2, O::maxFrames}); },
         [](const O& o) { return QString::number(o.frames); }},
        {"fps", "N", Text::tr("The frames that a GIF or a web page plays in a second"),
         [](O& o, const QString& text) { o.framesPerSecond = number(text, {0.1, 120}); },
         [](const O& o) { return numberText(o.framesPerSecond); }},
        {"columns", "COUNT", Text::tr("How many panels stand side by side"),
         [](O& o, const QString& text) {
             o.columns = text == u"auto" ? std::nullopt : std::optional(wholeNumber(text, {1, O::maxPanels}));
         },
         [](const O& o) { return o.columns ? QString::number(*o.columns) : QString("auto"); }},
        {"heading", "TEXT", Text::tr("A title over all panels. With several FILEs, --title sets it"),
         [](O& o, const QString& text) { o.heading = text; }, [](const O& o) { return o.heading; }},
        {"total-size", "WxH", Text::tr("The size of all panels together. With several FILEs, --size sets it"),
         [](O& o, const QString& text) {
             o.totalSize = text == u"auto" ? std::nullopt : std::optional(sizeIn(text));
         },
         [](const O& o) { return o.totalSize ? sizeText(*o.totalSize) : QString("auto"); }},
        {"range", "FIRST:LAST", Text::tr("The frames of a recording that an animation or a timeline shows"),
         setRange, [](const O& o) {
             return o.range ? QStringLiteral("%1:%2").arg(o.range->lo).arg(o.range->hi) : QString("all");
         }}};
    return table;
}

} // namespace hitscope
