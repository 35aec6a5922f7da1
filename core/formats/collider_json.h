#pragma once

#include "core/formats/format_version.h"
#include "core/formats/json_members.h"
#include "core/formats/json_writer.h"

#include <functional>
#include <span>

// One collider as a JSON object, as in a scene file. The readers throw a Problem.

namespace hitscope {

/// In version 2, this key holds what the object had in version 1 and version 2 would read otherwise.
inline constexpr const char* parkingKey = "version1";

Collider readCollider(const JsonValue& object, FormatVersion version);

/// Reads only the object's shape. In version 1 that is a box without its radius.
Geometry readGeometry(const JsonValue& object, FormatVersion version);

/// Whether version 2 reads this key of a collider of this kind, and version 1 does not.
bool isNewKey(std::string_view key, Primitive primitive);

/// Whether version 1 cannot hold the collider.
bool needsVersion2(const Collider& collider);

JsonObject colliderJson(const Collider& collider, FormatVersion version);

/// The shape's numbers, and before them its `shape` unless it is a box.
JsonObject geometryJson(const Geometry& geometry);

/// The keys `layer`, `mask` and `disabled`, where they are set.
JsonObject filteringJson(const Filtering& filtering);

JsonObject withEntries(JsonObject object, std::span<const RawEntry> entries);

/// Like withEntries, but the entries from the first to the last that `isDormant` go under parkingKey, after
/// those of `parked`. So they keep their order.
JsonObject withParkedEntries(JsonObject object, std::span<const RawEntry> entries, JsonObject parked,
                             const std::function<bool(std::string_view key)>& isDormant);

/// Brings the members under parkingKey back among the unknown ones, and refuses those that are `known`.
void unpark(Members& members, std::span<const char* const> known);

/// The value of a collider's key "physics". Reading throws a Problem.
JsonObject physicsJson(const PhysicsObject& physics);
PhysicsObject readPhysics(const JsonValue& object);

} // namespace hitscope
