#include "core/formats/recording/settings.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/rules/names.h"
#include "core/rules/paper.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::recording {

namespace {

template <class Enum>
Enum choice(const QString& key, const QString& value) {
    const auto chosen = fromId<Enum>(value.toStdString());
    if (!chosen) {
        throw Problem{Text::tr("%1: “%2” is not one of %3")
                          .arg(key, excerpt(value), QString::fromStdString(idList<Enum>()))};
    }
    return *chosen;
}

/// Reads "GROUP,GROUP". A spreadsheet may have put quotes around either, and empty cells after them.
std::optional<PerRole<std::string>> groupsIn(const QString& value) {
    static const QRegularExpression separator(R"([\s"]*[,;\t，][\s"]*|^[\s"]+|[\s"]+$)");
    const QStringList groups =
        value.normalized(QString::NormalizationForm_C).split(separator, Qt::SkipEmptyParts);
    if (groups.size() != 2) {
        return std::nullopt;
    }
    return PerRole<std::string>{{groups[0].toStdString(), groups[1].toStdString()}};
}

/// Applies a setting that stored files may hold with any value, since it once had no meaning. Returns false
/// if the value is not known.
bool applyLenient(Settings& settings, const QString& key, const QString& value) {
    if (key == u"hitscope") {
        const std::optional<double> number = readNumber(value.toStdString());
        if (!number || *number < 1 || !isInRange(*number)) {
            return false;
        }
        settings.version = formatVersionOf(*number);
        settings.setup.filters =
            settings.version == FormatVersion::Two ? Filters::All : Filters::ExceptBodies;
    } else if (key == u"up") {
        const auto up = fromId<Up>(value == u"+y" ? "y" : value.toStdString());
        settings.statedUp = up ? up : settings.statedUp;
        return up.has_value();
    } else if (key == u"watch") {
        constexpr std::size_t mostWatched = 1024;
        const auto groups = groupsIn(value);
        if (!groups || std::ranges::count(settings.watched, *groups) > 0) {
            return groups.has_value();
        }
        if (settings.watched.size() == mostWatched) {
            return false;
        }
        settings.watched.push_back(*groups);
    }
    return true;
}

QString settingText(const JsonValue& value) {
    return value.isString() ? value.string().trimmed().toLower() : QString(value.spelling());
}

/// Whether an object that holds no box is the recording's header. A game's other lines may have keys such as
/// "touch" too, so beside unknown keys a value must be one that the setting takes.
bool statesSettings(const std::vector<JsonValue>& members, bool hasRows) {
    const auto has = [&](const char16_t* key) {
        return std::ranges::any_of(members,
                                   [&](const JsonValue& each) { return each.key().toLower() == key; });
    };
    if (has(u"hitscope") && !has(u"boxes") && !has(u"size") && !has(u"half") && !has(u"max")) {
        return true;
    }
    static const QStringList settings{"rule", "touch", "shape", "axes", "up", "watch"};
    const auto isSetting = [](const JsonValue& each) {
        return settings.contains(each.key(), Qt::CaseInsensitive);
    };
    if (std::ranges::any_of(members,
                            [&](const JsonValue& each) { return each.isArray() && !isSetting(each); })) {
        return false;
    }
    const bool hasOnlySettings = std::ranges::all_of(members, isSetting);
    return std::ranges::any_of(members, [&](const JsonValue& each) {
        const QString key = each.key().toLower();
        const std::string value = each.isString() ? settingText(each).toStdString() : std::string();
        if (key == u"rule") {
            return hasOnlySettings || !hasRows || findRule(value) != nullptr;
        }
        if (key == u"touch") {
            return hasOnlySettings ? each.isString() : fromId<Touch>(value).has_value();
        }
        if (key == u"watch") {
            return hasOnlySettings || each.isArray() || value.find(',') != std::string::npos;
        }
        return hasOnlySettings && each.isString() && (key == u"up" || key == u"axes");
    });
}

/// Turns "a,b", ["a", "b"] or a list of those into one text for each pair.
QStringList watchedIn(const JsonValue& value) {
    if (!value.isArray()) {
        return {QString::fromStdString(value.plainText())};
    }
    QStringList texts;
    for (const JsonValue& item : value.items()) {
        texts += watchedIn(item);
    }
    return texts.size() == 2 && !texts.join(u' ').contains(u',') ? QStringList{texts.join(u',')} : texts;
}

} // namespace

std::vector<Setting> settingsInComment(const QString& line) {
    static const QRegularExpression opening(
        R"(^["\s,;]*#\s*(?:(?:rule|touch|shape|axes|watch)\s*[:=]|up\s*[:=]\s*[-+]?[xyz]\b|(?:.*\W)?hitscope\s*[:=]\s*\d))");
    static const QRegularExpression later(R"(^["\s,;]*#.*\brule\s*[:=]\s*([\w-]+))");
    static const QRegularExpression setting(
        R"(\b(?|(rule|touch|shape|axes)\s*[:=]\s*([\w-]*)|(up)\s*[:=]\s*([-+]?\w+)|(hitscope)\s*[:=]\s*(\w+(?:[.-]\w+)*)))");
    static const QRegularExpression watch(
        R"(\bwatch\s*[:=：](.*?)(?=\b(?:rule|touch|shape|axes|up|hitscope|watch)\s*[:=：]|$))",
        QRegularExpression::CaseInsensitiveOption);
    const QString plain = plainCharacters(line).toLower();
    std::vector<Setting> settings;
    if (!plain.contains(opening) && !findRule(later.match(plain).captured(1).toStdString())) {
        return settings;
    }
    for (const QRegularExpressionMatch& match : setting.globalMatch(plain)) {
        settings.push_back({match.captured(1), match.captured(2)});
    }
    // Groups are taken from the line as it was written, since they must equal those of the rows.
    for (const QRegularExpressionMatch& match : watch.globalMatch(line)) {
        settings.push_back({"watch", match.captured(1).trimmed()});
    }
    return settings;
}

std::vector<Setting> settingsInObject(const std::vector<JsonValue>& members, bool hasRows) {
    std::vector<Setting> settings;
    if (!statesSettings(members, hasRows)) {
        return settings;
    }
    for (const JsonValue& member : members) {
        const QString key = member.key().toLower();
        for (const QString& value : key == u"watch" ? watchedIn(member) : QStringList{settingText(member)}) {
            settings.push_back({key, value});
        }
    }
    return settings;
}

void Settings::apply(const QString& key, const QString& value, std::uint32_t line) {
    constexpr std::size_t mostIgnored = 8;
    if (key == u"rule") {
        const Rule* rule = findRule(value.toStdString());
        if (!rule) {
            throw Problem{Text::tr("there is no rule “%1”; “hitscope rules” lists them").arg(excerpt(value))};
        }
        setup.rule = rule;
    } else if (key == u"touch") {
        setup.touch = choice<Touch>(key, value);
    } else if (key == u"shape") {
        setup.shape = choice<Shape>(key, value);
    } else if (key == u"axes") {
        const auto axes = axesFromId(value.toStdString());
        if (!axes) {
            throw Problem{Text::tr("axes: “%1” is not one of x, y, z, xy, xz, yz, xyz").arg(excerpt(value))};
        }
        setup.axes = axes;
    } else if (!applyLenient(*this, key, value) && ignored.size() < mostIgnored) {
        const QString cause = key == u"watch"
                                  ? Text::tr("%1: “%2” is ignored. It takes two groups, such as attack,hurt")
                                  : Text::tr("%1: “%2” is ignored");
        ignored.push_back({cause.arg(key, excerpt(value)), static_cast<int>(line)});
    }
}

} // namespace hitscope::recording
