#include "core/formats/recording/columns.h"

#include "core/formats/box_parts.h"
#include "core/formats/number_text.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <utility>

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

/// The columns that only format version 2 reads.
const QStringList& newColumns() {
    static const QStringList all{
        "shape", "rotation", "rotation_degrees", "quaternion", "matrix", "qx", "qy", "qz", "qw",
        "layer", "mask",     "disabled"};
    return all;
}

void findNewColumns(Columns& columns, const QStringList& keys) {
    const auto column = [&](const QStringList& wanted) {
        const Columns::Position position = find(columns.names, keys, wanted);
        columns.hasShapes = columns.hasShapes || position;
        return position;
    };
    columns.hasShapes = columns.radius.has_value();
    columns.shape = column({"shape"});
    columns.turns = {column({"rotation", "rotation_degrees"}), column({"quaternion"}), column({"matrix"})};
    columns.quaternion = {column({"qx"}), column({"qy"}), column({"qz"}), column({"qw"})};
    columns.layer = column({"layer"});
    columns.mask = column({"mask"});
    columns.disabled = column({"disabled"});
    columns.approximate = column({"approximate"});
    columns.body = find(columns.names, keys, {"body"});
    columns.inRadians = columns.turns[0] && columns.names[static_cast<qsizetype>(*columns.turns[0])].contains(
                                                u"rad", Qt::CaseInsensitive);
    if (const auto missing = std::ranges::count(columns.quaternion, Columns::Position()); missing % 4 != 0) {
        throw Problem{Text::tr("a quaternion needs all of the columns qx, qy, qz and qw")};
    }
}

QStringList unreadColumns(const QStringList& names, const QStringList& keys, FormatVersion version) {
    static const QRegularExpression turnLike(
        "^(?:angle|rot|yaw|pitch|roll|orientation|(?:rot|rotation|euler|angle)_?(?:[xyzw]|rad|radians))$");
    QStringList unread;
    for (qsizetype index = 0; index < keys.size(); ++index) {
        if (version == FormatVersion::One ? newColumns().contains(keys[index])
                                          : keys[index].contains(turnLike)) {
            unread << names[index];
        }
    }
    return unread;
}

/// Takes the columns of this part as the place or the extent.
void takePart(Columns& columns, PartColumns& parts, Part part) {
    for (const Axis axis : allAxes) {
        const std::vector<std::size_t>& found = parts[part][axis];
        if (found.size() > 1) {
            refuseBoth(columns.names, found[0], found[1]);
        }
        if (!found.empty()) {
            columns.numbers[axis][slotOf(part)] = found.front();
        }
    }
    columns.placeIsCenter = columns.placeIsCenter || part == Part::Corner || part == Part::Center;
}

/// Finds the first column with the first of the `wanted` names that is present. Stored files may hold these
/// names twice, since they once had no meaning.
Columns::Position findFirst(const QStringList& keys, const QStringList& wanted) {
    const auto key = std::ranges::find_if(wanted, [&](const QString& each) { return keys.contains(each); });
    return key == wanted.end() ? Columns::Position() : keys.indexOf(*key);
}

void findOthers(Columns& columns) {
    std::vector<Columns::Position> used{columns.frame,      columns.name, columns.group,    columns.teleport,
                                        columns.radius,     columns.hits, columns.note,     columns.shape,
                                        columns.layer,      columns.mask, columns.disabled, columns.body,
                                        columns.approximate};
    used.insert(used.end(), columns.turns.begin(), columns.turns.end());
    used.insert(used.end(), columns.quaternion.begin(), columns.quaternion.end());
    for (const PerSlot<Columns::Position>& axis : columns.numbers.values) {
        used.insert(used.end(), axis.values.begin(), axis.values.end());
    }
    for (std::size_t position = 0; std::cmp_less(position, columns.names.size()); ++position) {
        if (std::ranges::count(used, Columns::Position(position)) == 0) {
            columns.others.push_back(position);
        }
    }
    // A column with no name cannot be shown.
    columns.markUsed({QString()});
}

} // namespace

void Columns::markUsed(const QStringList& used) {
    const auto nameAt = [&](std::size_t position) { return names[static_cast<qsizetype>(position)]; };
    std::erase_if(others, [&](std::size_t position) { return used.contains(nameAt(position)); });
    std::vector<std::string> kept(others.size());
    std::ranges::transform(others, kept.begin(),
                           [&](std::size_t each) { return nameAt(each).toStdString(); });
    otherNames = Shared(std::move(kept));
}

Columns Columns::of(const QStringList& names, FormatVersion version) {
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
    columns.hits = findFirst(keys, {"hits"});
    columns.note = findFirst(keys, {"note"});
    columns.unread = unreadColumns(names, keys, version);
    if (version == FormatVersion::Two) {
        findNewColumns(columns, keys);
    }
    if (!chosen) {
        for (const Part part : {Part::Center, Part::Corner}) {
            if (version == FormatVersion::Two && (columns.radius || columns.shape) && !columns.holdsBox() &&
                coversXAndY({part, parts[part]})) {
                takePart(columns, parts, part);
            }
        }
        findOthers(columns);
        return columns;
    }

    columns.form = *formOf((*chosen)[Slot::Place], (*chosen)[Slot::Extent]);
    for (const Part part : chosen->values) {
        takePart(columns, parts, part);
    }
    if (const auto [z, depth] = columns.numbers[Axis::Z].values; z.has_value() != depth.has_value()) {
        throw Problem{Text::tr("z needs two columns, such as z and d, but there is only “%1”. Add the other, "
                               "or remove it for flat boxes")
                          .arg(excerpt(names[static_cast<qsizetype>(z ? *z : *depth)]))};
    }
    findOthers(columns);
    return columns;
}

} // namespace hitscope::recording
