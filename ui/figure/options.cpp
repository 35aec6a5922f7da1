#include "ui/figure/options.h"

#include "core/formats/json.h"
#include "core/formats/json_writer.h"

#include <QFileInfo>

namespace hitscope {

namespace {

constexpr QLatin1String negation("no-");

/// A switch is also found under its name with "no-" in front.
const FigureOption* findOption(const QString& key) {
    const auto found = std::ranges::find_if(figureOptions(), [&](const FigureOption& option) {
        return key == option.name || (option.isSwitch() && key == negation + option.name);
    });
    return found == figureOptions().end() ? nullptr : &*found;
}

/// A JSON value as it would be typed after a flag.
QString flagText(const std::string& json) {
    const JsonValue value = JsonValue::parse('[' + QByteArray::fromStdString(json) + ']').items().front();
    if (value.isString()) {
        return value.string();
    }
    QStringList parts;
    for (const JsonValue& part : value.isArray() ? value.items() : std::vector{value}) {
        parts << (part.isString() ? part.string() : QString(part.spelling()));
    }
    return parts.join(u',');
}

} // namespace

std::optional<Format> formatOfPath(const QString& path) {
    return fromId<Format>(QFileInfo(path).suffix().toLower().toStdString());
}

QSize FigureOptions::designSize() const {
    constexpr EnumArray<Layout, QSize, 7> usual{{QSize(1200, 720), QSize(800, 600), QSize(1080, 360),
                                                 QSize(1200, 540), QSize(1280, 800), QSize(1000, 680),
                                                 QSize(720, 260)}};
    return size.value_or(usual[layout]);
}

void FigureOptions::removeMotion() {
    to.reset();
    turn = {};
    orbit = 0;
}

bool FigureOptions::isCycle() const {
    const auto isWhole = [](double degrees) { return std::fmod(degrees, 360) == 0; };
    return hasMotion() && !to && isWhole(orbit) && std::ranges::all_of(turn.values, isWhole);
}

double FigureOptions::progressAt(std::size_t frame) const {
    return static_cast<double>(frame) / (isCycle() ? frames : frames - 1);
}

Result<FigureOptions> optionsOf(const Scene& scene) {
    FigureOptions options;
    options.camera = scene.camera;
    for (const auto& [name, json] : scene.figure) {
        const QString key = QString::fromStdString(name);
        try {
            if (const FigureOption* option = findOption(key)) {
                const QString text = flagText(json);
                const bool negated = key.startsWith(negation) && (text == u"true" || text == u"false");
                option->set(options, negated ? Json(text == u"false").text() : text);
            }
        } catch (const Problem& problem) {
            return Problem{QStringLiteral("\"figure\": %1: %2").arg(Json(key).text(), problem.cause)};
        }
    }
    return options;
}

QStringList unknownOptions(const Scene& scene) {
    QStringList keys;
    for (const RawEntry& entry : scene.figure) {
        keys << QString::fromStdString(entry.key);
    }
    keys.removeIf(findOption);
    return keys;
}

Scene withOptions(Scene scene, const FigureOptions& options) {
    FigureOptions base;
    base.camera = scene.camera = options.camera;
    RawEntries entries;
    for (const auto& [option, text] : changedOptions(options, base)) {
        const bool bare = option->isSwitch() || qstrcmp(option->value, "N") == 0;
        entries.push_back({option->name, (bare ? text : Json(text).text()).toStdString()});
    }
    std::ranges::copy_if(scene.figure, std::back_inserter(entries), [](const RawEntry& entry) {
        return entry.key == "format" || !findOption(QString::fromStdString(entry.key));
    });
    scene.figure = entries;
    return scene;
}

std::vector<OptionValue> changedOptions(const FigureOptions& options, FigureOptions base) {
    std::vector<OptionValue> changes;
    base.format = options.format;
    // Each change is made before the next is looked for, since an unset size follows the layout.
    for (const FigureOption& option : figureOptions()) {
        if (const QString text = option.get(options); text != option.get(base)) {
            changes.push_back({&option, text});
            option.set(base, text);
        }
    }
    return changes;
}

std::vector<OptionValue> forPanels(std::vector<OptionValue> values) {
    for (OptionValue& value : values) {
        for (const auto& [own, whole] : {std::pair("title", "heading"), std::pair("size", "total-size")}) {
            value.option = value.option == findOption(own) ? findOption(whole) : value.option;
        }
    }
    return values;
}

void applyOptions(const std::vector<OptionValue>& values, FigureOptions& options) {
    for (const auto& [option, text] : values) {
        try {
            option->set(options, text);
        } catch (const Problem& problem) {
            throw problem.at(QStringLiteral("--") + option->name);
        }
    }
}

QStringList optionFlags(const FigureOptions& options, const FigureOptions& base) {
    QStringList flags;
    for (const auto& [option, text] : changedOptions(options, base)) {
        if (option->isSwitch()) {
            flags << QString(text == u"true" ? "--" : "--no-") + option->name;
        } else {
            flags << QStringLiteral("--") + option->name << text;
        }
    }
    return flags;
}

} // namespace hitscope
