#include "core/formats/box_parts.h"
#include "core/formats/camera_text.h"
#include "core/formats/files.h"
#include "core/formats/json.h"
#include "core/formats/scene_file.h"
#include "core/formats/translation.h"
#include "core/geometry/vector.h"
#include "core/rules/paper.h"

#include <algorithm>

namespace hitscope {

namespace {

/// An object's members. Those that nobody takes are the unknown ones.
class Members {
public:
    explicit Members(const JsonValue& object) : m_left(object.members()) {}

    std::optional<JsonValue> take(const char* key) {
        const auto found = std::ranges::find(m_left, QString(key), &JsonValue::key);
        if (found == m_left.end()) {
            return std::nullopt;
        }
        JsonValue value = *found;
        m_left.erase(found);
        return value;
    }

    template <class Enum>
    void takeChoice(const char* key, Enum& target) {
        if (const auto value = take(key)) {
            target = value->choice<Enum>();
        }
    }

    std::string takeText(const char* key) {
        const auto value = take(key);
        return value ? value->string().toStdString() : std::string();
    }

    bool takeSwitch(const char* key) {
        const auto value = take(key);
        return value && value->boolean();
    }

    RawEntries rest() const {
        RawEntries entries;
        for (const JsonValue& member : m_left) {
            entries.push_back({member.key().toStdString(), member.strictSpelling().toStdString()});
        }
        return entries;
    }

private:
    std::vector<JsonValue> m_left;
};

Vector readVector(const JsonValue& list, AxisSet axes) {
    const std::vector<JsonValue> items = list.items();
    if (std::ssize(items) != axes.size()) {
        list.refuse(Text::tr("expected %1 numbers, not %2").arg(axes.size()).arg(items.size()));
    }
    Vector vector;
    std::ranges::transform(items, vector.values.begin(), &JsonValue::number);
    return vector;
}

void readUncertainty(const JsonValue& value, Box& box) {
    Interval<Vector> slack;
    if (value.isObject()) {
        Members members(value);
        const auto low = members.take("min");
        const auto high = members.take("max");
        if (!low || !high || !members.rest().empty()) {
            value.refuse(Text::tr("expected a number, or \"min\" and \"max\""));
        }
        slack = {readVector(*low, box.axes()), readVector(*high, box.axes())};
    } else {
        slack.lo.values.fill(value.number());
        slack.hi = slack.lo;
    }
    for (const Axis axis : box.axes().list()) {
        box.uncertainty[axis] = {slack.lo[axis], slack.hi[axis]};
        if (box.uncertainty[axis].sorted().lo < 0 || !isInRange(box.uncertainty[axis].sorted().hi)) {
            value.refuse(Text::tr("must be from 0 to 1e15"));
        }
    }
}

Box takeGeometry(Members& members, const JsonValue& object) {
    PerSlot<std::vector<JsonValue>> vectors;
    for (const char* key : {"position", "min", "center", "max", "size", "half"}) {
        if (const auto value = members.take(key)) {
            vectors[slotOf(*partNamed(key))].push_back(*value);
        }
    }
    const auto& [places, extents] = vectors.values;
    const auto form = places.size() == 1 && extents.size() == 1
                          ? formOf(*partNamed(places[0].key()), *partNamed(extents[0].key()))
                          : std::nullopt;
    if (!form) {
        object.refuse(Text::tr("a box needs exactly one of: \"position\" and \"size\", \"min\" and \"max\", "
                               "\"center\" and \"size\", \"center\" and \"half\""));
    }
    Box box{.form = *form, .flat = places[0].items().size() <= 2};
    for (const Slot slot : bothSlots) {
        const Vector vector = readVector(vectors[slot][0], box.axes());
        for (const Axis axis : allAxes) {
            box[{axis, slot}] = vector[axis];
        }
    }
    return box;
}

Collider readBox(const JsonValue& object) {
    Members members(object);
    Box box = takeGeometry(members, object);
    if (const auto radius = members.take("radius")) {
        box.radius = radius->number();
    }
    if (const auto uncertainty = members.take("uncertainty")) {
        readUncertainty(*uncertainty, box);
    }
    Collider entry{members.takeText("name"), box, members.takeText("group")};
    entry.body = members.takeText("body");
    entry.marks = {members.takeSwitch("approximate"), members.takeSwitch("disabled")};
    if (const auto previous = members.take("previous")) {
        Members place(*previous);
        entry.previous = takeGeometry(place, *previous);
        const auto radius = place.take("radius");
        entry.previous->radius = radius ? std::optional(radius->number()) : std::nullopt;
        if (!place.rest().empty()) {
            previous->refuse(Text::tr("it takes only a box's numbers and \"radius\""));
        }
    }
    entry.unknown = members.rest();
    return entry;
}

std::size_t readBoxReference(const JsonValue& reference, const std::vector<Collider>& boxes) {
    if (!reference.isString()) {
        const double index = reference.number();
        if (index < 0 || index >= static_cast<double>(boxes.size()) || index != std::trunc(index)) {
            reference.refuse(Text::tr("a box's number must be from 0 to %1").arg(boxes.size() - 1));
        }
        return static_cast<std::size_t>(index);
    }
    const std::string name = reference.string().toStdString();
    if (const auto count = std::ranges::count(boxes, name, &Collider::name); count != 1) {
        reference.refuse(Text::tr("%1 boxes are named “%2”").arg(count).arg(excerpt(reference.string())));
    }
    return static_cast<std::size_t>(std::ranges::find(boxes, name, &Collider::name) - boxes.begin());
}

PerRole<std::size_t> readPair(const JsonValue& list, const std::vector<Collider>& boxes) {
    const std::vector<JsonValue> items = list.items();
    if (items.size() == 2) {
        const PerRole<std::size_t> pair{
            {readBoxReference(items[0], boxes), readBoxReference(items[1], boxes)}};
        if (pair[Role::A] != pair[Role::B]) {
            return pair;
        }
    }
    list.refuse(Text::tr("expected two different boxes"));
}

Setup readSetup(Members& members) {
    Setup setup;
    if (const auto rule = members.take("rule")) {
        setup.rule = findRule(rule->string().toStdString());
        if (!setup.rule) {
            rule->refuse(
                Text::tr("there is no rule %1; “hitscope rules” lists them").arg(excerpt(rule->spelling())));
        }
    }
    members.takeChoice("touch", setup.touch);
    members.takeChoice("method", setup.method);
    members.takeChoice("shape", setup.shape);
    if (const auto axes = members.take("axes")) {
        setup.axes = axesFromId(axes->string().toStdString());
        if (!setup.axes) {
            axes->refuseChoice("x, y, z, xy, xz, yz, xyz");
        }
    }
    return setup;
}

void readView(const JsonValue& view, Scene& scene) {
    if (view.isString()) {
        const auto angles = readAngles(view.string());
        if (!angles) {
            view.refuse(angles.problem().cause);
        }
        scene.camera.angles = *angles;
        return;
    }
    Members members(view);
    const auto yaw = members.take("yaw");
    const auto pitch = members.take("pitch");
    if (yaw || pitch) {
        scene.camera.angles = {yaw ? yaw->number() : 0, pitch ? pitch->number() : 0};
    }
    members.takeChoice("lens", scene.camera.lens);
    members.takeChoice("fit", scene.camera.fit);
    if (const auto zoom = members.take("zoom")) {
        scene.camera.zoom = zoom->number();
    }
    if (const auto pan = members.take("pan")) {
        scene.camera.pan = readVector(*pan, AxisSet::xyz());
    }
    if (const Failure failure = checkCamera(scene.camera)) {
        view.refuse(failure->cause);
    }
    scene.unknownInView = members.rest();
}

void checkVersion(const JsonValue& root, const std::optional<JsonValue>& version) {
    if (!version) {
        root.refuse(Text::tr("not a Hitscope scene: it lacks \"hitscope\": 1"));
    }
    if (version->number() > sceneFormatVersion) {
        version->refuse(Text::tr("the file has format version %1, and this Hitscope reads up to version "
                                 "%2. Use a newer Hitscope")
                            .arg(numberText(version->number()))
                            .arg(sceneFormatVersion));
    }
    if (version->number() != sceneFormatVersion) {
        version->refuse(Text::tr("there is no format version %1").arg(numberText(version->number())));
    }
}

Scene sceneOf(const JsonValue& root, const KeepGoing& keepGoing) {
    Members members(root);
    checkVersion(root, members.take("hitscope"));
    const auto boxes = members.take("boxes");
    if (!boxes) {
        root.refuse(Text::tr("the scene lacks \"boxes\""));
    }
    Scene scene;
    const std::vector<JsonValue> items = boxes->items();
    for (const JsonValue& item : items) {
        if (!keepGoing(static_cast<double>(scene.boxes.size()) / static_cast<double>(items.size()))) {
            throw Problem{Text::tr("cancelled")};
        }
        scene.boxes.push_back(readBox(item));
    }
    if (scene.boxes.size() < 2) {
        boxes->refuse(Text::tr("a scene needs at least two boxes, not %1").arg(scene.boxes.size()));
    }
    if (const auto pair = members.take("pair")) {
        scene.pair = readPair(*pair, scene.boxes);
    }
    scene.setup = readSetup(members);
    members.takeChoice("up", scene.up);
    if (const auto view = members.take("view")) {
        readView(*view, scene);
    }
    if (const auto expect = members.take("expect")) {
        scene.expect = expect->choice<Outcome>();
    }
    if (const auto figure = members.take("figure")) {
        scene.figure = Members(*figure).rest();
    }
    scene.unknown = members.rest();
    return scene;
}

} // namespace

Box readBoxGeometry(const JsonValue& object) {
    Members members(object);
    return takeGeometry(members, object);
}

Result<Scene> readScene(const QByteArray& bytes, const KeepGoing& keepGoing) {
    return attempt([&] { return sceneOf(JsonValue::parse(toPlainUtf8(bytes)), keepGoing); });
}

} // namespace hitscope
