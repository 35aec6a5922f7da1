#include "core/formats/box_parts.h"
#include "core/formats/number_text.h"
#include "core/formats/recording/row_builder.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <map>

namespace hitscope::recording {

namespace {

using PartColumns = std::map<Part, PerAxis<std::vector<std::size_t>>>;

/// Returns a column's name in lower case, without a unit in brackets, and with _ for -.
QString bare(const QString& name) {
    static const QRegularExpression unit(R"(\s*[(\[].*$)");
    return plainCharacters(name).remove(unit).trimmed().toLower().replace(u'-', u'_');
}

[[noreturn]] void refuseBoth(const QStringList& names, std::size_t one, std::size_t another) {
    throw Problem{Text::tr("the columns “%1” and “%2” give the same thing twice. Remove or rename one")
                      .arg(excerpt(names[static_cast<qsizetype>(one)]),
                           excerpt(names[static_cast<qsizetype>(another)]))};
}

/// Finds the column for the first of the `wanted` names that is present. Throws if two columns have it.
Columns::Position find(const QStringList& names, const QStringList& keys, const QStringList& wanted) {
    for (const QString& key : wanted) {
        if (keys.count(key) > 1) {
            refuseBoth(names, static_cast<std::size_t>(keys.indexOf(key)),
                       static_cast<std::size_t>(keys.lastIndexOf(key)));
        }
        if (keys.contains(key)) {
            return keys.indexOf(key);
        }
    }
    return std::nullopt;
}

bool coversXAndY(const PartColumns::value_type& part) {
    return !part.second[Axis::X].empty() && !part.second[Axis::Y].empty();
}

/// The pair of parts that makes the box. Returns nothing if no pair does, and throws if several do.
std::optional<PerSlot<Part>> chooseParts(const QStringList& names, const PartColumns& parts) {
    std::optional<PerSlot<Part>> chosen;
    for (const auto& place : parts) {
        for (const auto& extent : parts) {
            if (!coversXAndY(place) || !coversXAndY(extent) || slotOf(extent.first) != Slot::Extent ||
                !formOf(place.first, extent.first)) {
                continue;
            }
            if (chosen) {
                const Slot differing = (*chosen)[Slot::Place] != place.first ? Slot::Place : Slot::Extent;
                refuseBoth(names, parts.at((*chosen)[differing])[Axis::X].front(),
                           (differing == Slot::Place ? place : extent).second[Axis::X].front());
            }
            chosen = PerSlot<Part>{{place.first, extent.first}};
        }
    }
    return chosen;
}

} // namespace

Columns Columns::of(const QStringList& names) {
    QStringList keys;
    PartColumns parts;
    for (const QString& name : names) {
        if (const auto component = componentNamed(bare(name))) {
            parts[component->part][component->axis].push_back(static_cast<std::size_t>(keys.size()));
        }
        keys << bare(name);
    }
    const auto chosen = chooseParts(names, parts);
    Columns columns;
    columns.names = names;
    columns.frame = find(names, keys, {"frame", "tick", "frame_id", "frame_index", "frame_number"});
    columns.name = find(names, keys, {"name", "id"});
    columns.group = find(names, keys, {"group"});
    columns.teleport = find(names, keys, {"teleport"});
    columns.radius = find(names, keys, {"radius"});
    if (!chosen) {
        return columns;
    }

    columns.form = *formOf((*chosen)[Slot::Place], (*chosen)[Slot::Extent]);
    for (const Axis axis : allAxes) {
        for (const Slot slot : bothSlots) {
            const std::vector<std::size_t>& found = parts[(*chosen)[slot]][axis];
            if (found.size() > 1) {
                refuseBoth(names, found[0], found[1]);
            }
            if (!found.empty()) {
                columns.numbers[axis][slot] = found.front();
            }
        }
    }
    if (const auto [z, depth] = columns.numbers[Axis::Z].values; z.has_value() != depth.has_value()) {
        throw Problem{Text::tr("z needs two columns, such as z and d, but there is only “%1”. Add the other, "
                               "or remove it for flat boxes")
                          .arg(excerpt(names[static_cast<qsizetype>(z ? *z : *depth)]))};
    }
    return columns;
}

} // namespace hitscope::recording
