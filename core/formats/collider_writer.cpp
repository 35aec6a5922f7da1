#include "core/formats/box_parts.h"
#include "core/formats/collider_json.h"
#include "core/formats/shape_fields.h"
#include "core/formats/verdict_json.h"

#include <algorithm>

namespace hitscope {

namespace {

template <class Read>
Json vectorJson(const Box& box, Read read) {
    return Json::list(box.axes().list(), read);
}

Json shapeValueJson(const ShapeValue& value) {
    if (value.key != ShapeKey::Vertices) {
        return value.numbers.size() == 1 ? Json(value.numbers.front()) : Json::list(value.numbers);
    }
    std::vector<Json> vertices;
    vertices.reserve(value.numbers.size() / 2);
    for (std::size_t index = 0; index < value.numbers.size(); index += 2) {
        vertices.push_back(Json::list(std::span(value.numbers).subspan(index, 2)));
    }
    return Json::list(vertices);
}

} // namespace

bool needsVersion2(const Collider& collider) {
    const auto isNew = [](const Shared<Geometry>& shape) { return shape && !isUnturnedBox(*shape); };
    return isNew(collider.shape) || (collider.previous && isNew(collider.previousShape)) ||
           collider.filtering.isSet();
}

JsonObject geometryJson(const Geometry& geometry) {
    JsonObject object;
    if (const Box* box = boxOf(geometry)) {
        for (const Slot slot : bothSlots) {
            object.add(keysOf(box->form)[slot],
                       vectorJson(*box, [&](Axis axis) { return (*box)[{axis, slot}]; }));
        }
        if (box->radius) {
            object.add("radius", *box->radius);
        }
    } else {
        object.add("shape", primitiveOf(geometry));
    }
    for (const ShapeValue& value : valuesOf(geometry)) {
        object.add(idOf(value.key), shapeValueJson(value));
    }
    return object;
}

JsonObject filteringJson(const Filtering& filtering) {
    JsonObject object;
    if (filtering.layer) {
        object.add("layer", *filtering.layer);
    }
    if (filtering.mask) {
        object.add("mask", *filtering.mask);
    }
    if (filtering.enabled) {
        object.add("disabled", !*filtering.enabled);
    }
    if (filtering.physics) {
        object.add("physics", physicsJson(*filtering.physics));
    }
    return object;
}

JsonObject withEntries(JsonObject object, std::span<const RawEntry> entries) {
    for (const RawEntry& entry : entries) {
        object.add(entry.key, Json::verbatim(entry.json));
    }
    return object;
}

JsonObject withParkedEntries(JsonObject object, std::span<const RawEntry> entries, JsonObject parked,
                             const std::function<bool(std::string_view key)>& isDormant) {
    const auto mustPark = [&](const RawEntry& entry) {
        return entry.key == parkingKey || isDormant(entry.key);
    };
    const auto first = std::ranges::find_if(entries, mustPark);
    const auto end = std::max(first, std::find_if(entries.rbegin(), entries.rend(), mustPark).base());
    object = withEntries(std::move(object), {entries.begin(), first});
    parked = withEntries(std::move(parked), {first, end});
    if (!parked.empty()) {
        object.add(parkingKey, parked);
    }
    return withEntries(std::move(object), {end, entries.end()});
}

JsonObject colliderJson(const Collider& collider, FormatVersion version) {
    JsonObject object;
    for (const auto& [key, text] : {std::pair("name", &collider.name), std::pair("group", &collider.group),
                                    std::pair("body", &collider.body)}) {
        if (!text->empty()) {
            object.add(key, *text);
        }
    }
    const Geometry geometry = collider.geometry();
    object.addAll(geometryJson(geometry)).addAll(filteringJson(collider.filtering));
    if (const std::optional<Geometry> previous = collider.previousGeometry()) {
        object.add("previous", geometryJson(*previous));
    }
    const bool parks = version == FormatVersion::Two;
    object.addAll(marksJson({collider.marks.approximate, collider.marks.disabled && !parks}));
    if (const Box* box = boxOf(geometry); box && box->isUncertain()) {
        object.add("uncertainty",
                   JsonObject()
                       .add("min", vectorJson(*box, [&](Axis axis) { return box->uncertainty[axis].lo; }))
                       .add("max", vectorJson(*box, [&](Axis axis) { return box->uncertainty[axis].hi; })));
    }
    if (!parks) {
        return withEntries(std::move(object), collider.unknown);
    }
    return withParkedEntries(std::move(object), collider.unknown,
                             marksJson({.disabled = collider.marks.disabled}),
                             [&](std::string_view key) { return isNewKey(key, primitiveOf(geometry)); });
}

} // namespace hitscope
