#include "app/pair_flag.h"

#include "core/formats/translation.h"
#include "core/scene/frame_scene.h"

#include <algorithm>

namespace hitscope {

namespace {

std::vector<std::uint32_t> rowsOfFrame(const Recording& recording, std::size_t frame) {
    return frame < recording.frames().size() ? recording.rowsIn(frame) : std::vector<std::uint32_t>();
}

/// The box with this label, or else the frame's only box with this short label, by which sentences call it.
BoxId boxCalled(const std::string& name, const Recording& recording, std::size_t frame) {
    if (const BoxId box = recording.boxLabelled(name); box != BoxId::None) {
        return box;
    }
    std::vector<std::uint32_t> rows = rowsOfFrame(recording, frame);
    std::erase_if(rows, [&](std::uint32_t row) { return recording.shortLabelOf(row) != name; });
    return rows.size() == 1 ? recording.idOf(rows.front()) : BoxId::None;
}

} // namespace

std::vector<PerRole<std::string>> pairReadings(const Arguments& arguments) {
    const QString text = arguments.value("pair");
    std::vector<PerRole<std::string>> readings;
    for (qsizetype comma = text.indexOf(u','); comma >= 0; comma = text.indexOf(u',', comma + 1)) {
        if (text.left(comma) != text.mid(comma + 1)) {
            readings.push_back({{text.left(comma).toStdString(), text.mid(comma + 1).toStdString()}});
        }
    }
    return readings;
}

void choosePair(const Arguments& arguments, Scene& scene) {
    const auto isUnique = [&](const std::string& name) {
        return std::ranges::count(scene.boxes, name, &Collider::name) == 1;
    };
    for (const PerRole<std::string>& names : pairReadings(arguments)) {
        if (std::ranges::all_of(names.values, isUnique)) {
            for (const Role role : bothRoles) {
                scene.pair[role] = static_cast<std::size_t>(
                    std::ranges::find(scene.boxes, names[role], &Collider::name) - scene.boxes.begin());
            }
            return;
        }
    }
    refusePair(arguments);
}

PerRole<BoxId> chosenPair(const Arguments& arguments, const Recording& recording, std::size_t frame) {
    if (!arguments.has("pair")) {
        return firstPairIn(recording, frame);
    }
    for (const PerRole<std::string>& names : pairReadings(arguments)) {
        const PerRole<BoxId> pair{
            {boxCalled(names[Role::A], recording, frame), boxCalled(names[Role::B], recording, frame)}};
        // --pair "NAME," chooses A and no B.
        if (pair[Role::A] != BoxId::None && pair[Role::A] != pair[Role::B] &&
            (pair[Role::B] != BoxId::None || names[Role::B].empty())) {
            return pair;
        }
    }
    const std::vector<std::uint32_t> rows = rowsOfFrame(recording, frame);
    refusePair(arguments, namesOnOffer(rows.size(), [&](std::size_t index) {
                   return excerpt(QString::fromStdString(recording.shortLabelOf(rows[index])));
               }));
}

QString namesOnOffer(std::size_t count, const std::function<QString(std::size_t)>& nameAt) {
    constexpr std::size_t mostNamed = 12;
    QStringList names;
    for (std::size_t index = 0; index < std::min(count, mostNamed); ++index) {
        names << nameAt(index);
    }
    return names.join(", ") + (count > mostNamed ? ", …" : "");
}

void refusePair(const Arguments& arguments, const QString& names) {
    Arguments::refuse(
        "pair", Text::tr("“%1” does not name two different boxes of the scene, each with a name of its own")
                        .arg(excerpt(arguments.value("pair"))) +
                    (names.isEmpty() ? QString() : Text::tr(". There are: %1").arg(names)));
}

} // namespace hitscope
