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
        parts << part.spelling();
    }
    return parts.join(u',');
}

/// Returns the options in which the two differ. An unset size follows the layout, so it is no difference.
std::vector<const FigureOption*> differences(const FigureOptions& options, FigureOptions base) {
    std::vector<const FigureOption*> found;
    base.format = options.format;
    for (const FigureOption& option : figureOptions()) {
        if (option.get(options) != option.get(base)) {
            found.push_back(&option);
            option.set(base, option.get(options));
        }
    }
    return found;
}

} // namespace

std::optional<Format> formatOfPath(const QString& path) {
    return fromId<Format>(QFileInfo(path).suffix().toLower().toStdString());
}

QSize FigureOptions::designSize() const {
    constexpr EnumArray<Layout, QSize, 6> usual{{QSize(1200, 720), QSize(800, 600), QSize(1080, 360),
                                                 QSize(1200, 540), QSize(1280, 800), QSize(1000, 680)}};
    return size.value_or(usual[layout]);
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
    for (const FigureOption* option : differences(options, base)) {
        const bool bare = option->isSwitch() || qstrcmp(option->value, "N") == 0;
        entries.push_back(
            {option->name, (bare ? option->get(options) : Json(option->get(options)).text()).toStdString()});
    }
    std::ranges::copy_if(scene.figure, std::back_inserter(entries), [](const RawEntry& entry) {
        return entry.key == "format" || !findOption(QString::fromStdString(entry.key));
    });
    scene.figure = entries;
    return scene;
}

QStringList optionFlags(const FigureOptions& options, const FigureOptions& base) {
    QStringList flags;
    for (const FigureOption* option : differences(options, base)) {
        if (option->isSwitch()) {
            flags << QString(option->get(options) == u"true" ? "--" : "--no-") + option->name;
        } else {
            flags << QStringLiteral("--") + option->name << option->get(options);
        }
    }
    return flags;
}

} // namespace hitscope
