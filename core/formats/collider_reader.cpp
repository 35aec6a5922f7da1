#include "core/formats/box_parts.h"
#include "core/formats/collider_json.h"
#include "core/formats/shape_fields.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <algorithm>

namespace hitscope {

namespace {

/// The keys of a box that mean the same in both versions.
constexpr std::array lastingKeys{"position", "min",         "center",     "max",   "size",
                                 "half",     "radius",      "name",       "group", "body",
                                 "previous", "uncertainty", "approximate"};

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

Box takeBox(Members& members, const JsonValue& object) {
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

/// Vertices may be pairs, objects with an x and a y, or one flat list.
std::vector<double> numbersIn(const JsonValue& value, ShapeKey key) {
    if (!value.isArray() && key != ShapeKey::Vertices) {
        return {value.number()};
    }
    const std::vector<JsonValue> items = value.items();
    std::vector<double> numbers;
    for (const JsonValue& item : items) {
        if (key != ShapeKey::Vertices || !(items.front().isArray() || items.front().isObject())) {
            numbers.push_back(item.number());
        } else if (item.isArray()) {
            const Vector vertex = readVector(item, AxisSet::xy());
            numbers.insert(numbers.end(), {vertex[Axis::X], vertex[Axis::Y]});
        } else {
            Members vertex(item);
            const auto x = vertex.take("x");
            const auto y = vertex.take("y");
            if (!x || !y || !vertex.left().empty()) {
                item.refuse(Text::tr("expected vertices, each with an x and a y"));
            }
            numbers.insert(numbers.end(), {x->number(), y->number()});
        }
        value.blaming([&] { holdVertexLimit(numbers.size() / 2); });
    }
    return numbers;
}

bool hasExtent(const Members& members) {
    return members.has("max") || members.has("size") || members.has("half");
}

/// The kind of shape that an object without `shape` has the numbers of.
Primitive impliedPrimitive(const Members& members, Primitive ofBox) {
    if (hasExtent(members)) {
        return ofBox;
    }
    if (members.has("vertices") || members.has("points")) {
        return Primitive::Polygon;
    }
    if (members.has("from") || members.has("to")) {
        return members.has("radius") ? Primitive::Capsule : Primitive::Segment;
    }
    return members.has("radius") ? Primitive::Circle : Primitive::Box;
}

/// `ofBox` is what a box's numbers stand for if there is no `shape`.
ShapeParts takeParts(Members& members, const JsonValue& object, Primitive ofBox) {
    ShapeParts parts;
    parts.primitive = impliedPrimitive(members, ofBox);
    if (const auto name = members.take("shape")) {
        const auto named = primitiveNamed(name->string().toStdString());
        if (!named) {
            name->refuseChoice(idList<Primitive>());
        }
        parts.primitive = *named;
    }
    if (parts.primitive == Primitive::Box || hasExtent(members)) {
        parts.box = takeBox(members, object);
    }
    for (const ShapeKey key : allOf<ShapeKey>()) {
        if (key != ShapeKey::Center && key != ShapeKey::Radius && !isNewKey(idOf(key), parts.primitive)) {
            continue;
        }
        std::optional<JsonValue> value = members.take(idOf(key));
        if (!value && needsKey(parts.primitive, key) &&
            (key == ShapeKey::Center || key == ShapeKey::Vertices)) {
            value = members.take(key == ShapeKey::Center ? "position" : "points");
        }
        if (value) {
            const std::vector<double> numbers = numbersIn(*value, key);
            value->blaming([&] { parts.set(key, numbers); });
        }
    }
    for (const char* key : {"position", "min"}) {
        if (const auto stray = members.take(key)) {
            stray->refuse(Text::tr("a %1 takes no “%2”").arg(idOf(parts.primitive), key));
        }
    }
    return parts;
}

Box takeFirstVersionBox(Members& members, const JsonValue& object) {
    if (!hasExtent(members) &&
        (members.has("shape") || impliedPrimitive(members, Primitive::Box) != Primitive::Box)) {
        object.refuse(Text::tr("format version 1 has only boxes. For other shapes, start the file with %1")
                          .arg(QLatin1String("\"hitscope\": 2")));
    }
    return takeBox(members, object);
}

struct TakenShape {
    Geometry geometry;
    /// What the object's box stands for. It is a box unless a shape was fitted into it.
    Primitive ofBox = Primitive::Box;
};

TakenShape takeShape(Members& members, const JsonValue& object, FormatVersion version, Primitive ofBox) {
    if (version == FormatVersion::One) {
        Box box = takeFirstVersionBox(members, object);
        if (const auto radius = members.take("radius")) {
            box.radius = radius->number();
        }
        return {box};
    }
    const ShapeParts parts = takeParts(members, object, ofBox);
    TakenShape taken{object.blaming([&] { return parts.geometry(); }),
                     parts.box ? parts.primitive : Primitive::Box};
    if (!hasFiniteNumbers(taken.geometry)) {
        object.refuse(Text::tr("the shape's numbers are too large"));
    }
    return taken;
}

void takeUncertainty(Members& members, Geometry& geometry) {
    const auto uncertainty = members.take("uncertainty");
    auto* turned = std::get_if<TurnedBox>(&geometry);
    Box* box = turned ? &turned->box : std::get_if<Box>(&geometry);
    if (uncertainty && !box) {
        uncertainty->refuse(Text::tr("a %1 takes no “%2”").arg(idOf(primitiveOf(geometry)), "uncertainty"));
    }
    if (uncertainty) {
        readUncertainty(*uncertainty, *box);
    }
}

std::optional<std::uint32_t> takeBits(Members& members, const char* key) {
    const auto value = members.take(key);
    if (!value) {
        return std::nullopt;
    }
    const QString text = value->isString() ? value->string() : QString(value->spelling());
    const auto bits = readBits(text.toStdString());
    if (!bits) {
        value->refuse(notBitsText(text));
    }
    return bits;
}

void takeFiltering(Members& members, Collider& collider) {
    collider.filtering = {takeBits(members, "layer"), takeBits(members, "mask")};
    if (const auto disabled = members.take("disabled")) {
        collider.filtering.enabled = !disabled->boolean();
    }
    if (const auto physics = members.take("physics")) {
        collider.filtering.physics = Shared(readPhysics(*physics));
    }
}

} // namespace

bool isNewKey(std::string_view key, Primitive primitive) {
    if (const auto shapeKey = fromId<ShapeKey>(key == "points" ? "vertices" : key)) {
        return std::ranges::count(turningKeys, *shapeKey) > 0 ||
               (shapeKey != ShapeKey::Center && shapeKey != ShapeKey::Radius &&
                needsKey(primitive, *shapeKey));
    }
    return key == "shape" || key == "layer" || key == "mask" || key == "physics";
}

void unpark(Members& members, std::span<const char* const> known) {
    const auto parking = std::ranges::find(members.left(), QString(parkingKey), &JsonValue::key);
    if (parking == members.left().end()) {
        return;
    }
    Members parked(*parking);
    for (const char* key : known) {
        if (const auto member = parked.take(key)) {
            member->refuse(Text::tr("it does not belong under “%1”").arg(parkingKey));
        }
    }
    members.replace(parkingKey, parked.left());
}

Geometry readGeometry(const JsonValue& object, FormatVersion version) {
    Members members(object);
    if (version == FormatVersion::One) {
        return takeFirstVersionBox(members, object);
    }
    Geometry geometry = takeShape(members, object, version, Primitive::Box).geometry;
    takeUncertainty(members, geometry);
    return geometry;
}

Collider readCollider(const JsonValue& object, FormatVersion version) {
    Members members(object);
    TakenShape shape = takeShape(members, object, version, Primitive::Box);
    takeUncertainty(members, shape.geometry);
    Collider collider = Collider::of(std::move(shape.geometry));
    collider.name = members.takeText("name");
    collider.group = members.takeText("group");
    collider.body = members.takeText("body");
    collider.marks.approximate = members.takeSwitch("approximate");
    if (const auto previous = members.take("previous")) {
        Members place(*previous);
        collider.setPreviousGeometry(takeShape(place, *previous, version, shape.ofBox).geometry);
        if (!place.left().empty()) {
            previous->refuse(version == FormatVersion::One
                                 ? Text::tr("it takes only a box's numbers and \"radius\"")
                                 : Text::tr("it takes only a shape and its numbers"));
        }
    }
    if (version == FormatVersion::Two) {
        takeFiltering(members, collider);
        unpark(members, lastingKeys);
    }
    collider.marks.disabled = members.takeSwitch("disabled");
    collider.unknown = members.rest();
    return collider;
}

} // namespace hitscope
