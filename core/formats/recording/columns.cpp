#include "core/formats/recording/columns.h"

#include "core/formats/box_parts.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <utility>

namespace hitscope::recording {

namespace {

/// Finds the first column with the first of the `wanted` names that is present. Stored files may hold these
/// names twice, since they once had no meaning.
Columns::Position findFirst(const QStringList& keys, const QStringList& wanted) {
    const auto key = std::ranges::find_if(wanted, [&](const QString& each) { return keys.contains(each); });
    return key == wanted.end() ? Columns::Position() : keys.indexOf(*key);
}

/// Finds the columns for time and for names, where the plain names have not given them.
void findKin(Columns& columns, QStringList keys) {
    static const QStringList counters{"framenumber",  "framecount", "frameno",   "framenum",     "framenr",
                                      "frameidx",     "frameindex", "frameid",   "framecounter", "frame",
                                      "physicsframe", "gameframe",  "tickcount", "ticknumber",   "tick",
                                      "gametick",     "step",       "stepcount", "simstep"};
    static const QStringList times{"time",        "t",           "gametime",    "simtime",     "fixedtime",
                                   "timestamp",   "ts",          "elapsed",     "elapsedtime", "timems",
                                   "times",       "timesec",     "timeus",      "timens",      "tms",
                                   "timestampms", "timestampus", "timestampns", "elapsedms",   "ticks",
                                   "seconds",     "millis",      "ms",          "datetime",    "timestep"};
    static const QStringList names{"entityname", "objectname", "actorname", "nodename", "entity", "object",
                                   "obj",        "gameobject", "actor",     "node",     "label"};
    static const QStringList ids{"id",      "entityid", "objectid", "instanceid", "actorid",
                                 "trackid", "uid",      "uuid",     "guid",       "eid"};
    for (QString& key : keys) {
        key = foldedName(key.remove(u'#').remove(u'@'));
    }
    if (!columns.frame) {
        const Columns::Position counter = findFirst(keys, counters);
        columns.timeCounts = counter.has_value();
        columns.time = counter ? counter : findFirst(keys, times);
    }
    if (const Columns::Position rival = findFirst(keys, times + QStringList{"tick"});
        rival != columns.frame && rival != columns.time) {
        columns.rivalClock = rival;
    }
    columns.id = findFirst(keys, ids);
    if (!columns.name) {
        const Columns::Position name = findFirst(keys, names);
        columns.name = name ? name : columns.id;
        columns.nameIsLoose = columns.name.has_value();
    }
    if (columns.name && ids.contains(keys[static_cast<qsizetype>(*columns.name)])) {
        columns.id.reset();
    }
}

void findOthers(Columns& columns) {
    std::vector<Columns::Position> used{columns.whole,      columns.timeCounts ? columns.time : std::nullopt,
                                        columns.frame,      columns.name,
                                        columns.group,      columns.teleport,
                                        columns.radius,     columns.hits,
                                        columns.note,       columns.shape,
                                        columns.layer,      columns.mask,
                                        columns.disabled,   columns.body,
                                        columns.approximate};
    used.insert(used.end(), columns.vectors.values.begin(), columns.vectors.values.end());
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

Columns::Position findColumn(const QStringList& names, const QStringList& keys, const QStringList& wanted) {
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

void Columns::markUsed(const QStringList& used) {
    std::erase_if(others, [&](std::size_t position) { return used.contains(nameAt(position)); });
    hasTooMany = hasTooMany || others.size() > mostOthers;
    others.resize(std::min(others.size(), mostOthers));
    std::vector<std::string> kept(others.size());
    std::ranges::transform(others, kept.begin(),
                           [&](std::size_t each) { return nameAt(each).toStdString(); });
    otherNames = Shared(std::move(kept));
}

QString Columns::nameAt(std::size_t position) const {
    const auto count = static_cast<std::size_t>(names.size());
    if (position < count) {
        return names[static_cast<qsizetype>(position)];
    }
    const Field field{allAxes[(position - count) % 3], bothSlots[(position - count) / 3]};
    return vectors[field.slot] ? nameAt(*vectors[field.slot]) + u'.' + idOf(field.axis) : fieldId(field);
}

QStringList frameNames() {
    return {"frame", "tick", "frame_id", "frame_index", "frame_number"};
}

Columns Columns::of(const QStringList& names, FormatVersion version, const BoxSearch& search) {
    QStringList keys;
    for (const QString& name : names) {
        keys << withoutUnit(name).toLower();
    }
    const bool takesCenter =
        version == FormatVersion::Two && (keys.contains(u"radius") || keys.contains(u"shape"));
    Columns columns;
    static_cast<BoxColumns&>(columns) = findBoxColumns(names, search, takesCenter);
    columns.names = names;
    columns.frame = findColumn(names, keys, frameNames());
    columns.name = findColumn(names, keys, {"name", "id"});
    columns.group = findColumn(names, keys, {"group"});
    columns.teleport = findColumn(names, keys, {"teleport"});
    columns.radius = findColumn(names, keys, {"radius"});
    columns.hits = findFirst(keys, {"hits"});
    columns.note = findFirst(keys, {"note"});
    findShapeColumns(columns, keys, version);
    findKin(columns, keys);
    // A word such as "box" makes a header only beside a name or a time.
    if (!columns.name && !columns.frame && !columns.time) {
        columns.whole.reset();
    }
    findOthers(columns);
    columns.doubts = columns.holdsBox() ? doubtsAboutBox(columns) : QStringList();
    if (version == FormatVersion::Two) {
        noteUnreadShapeColumns(columns);
    }
    return columns;
}

} // namespace hitscope::recording
