#pragma once

#include "core/rules/verdict.h"

#include <string>
#include <string_view>

// The spellings that flags, files and JSON use. Scripts depend on them, so none may change.

namespace hitscope {

/// Specialised for each named enum, with one id for each enumerator, in order.
template <class Enum>
inline constexpr auto enumIds = nullptr;

template <>
inline constexpr std::array enumIds<Axis>{"x", "y", "z"};
template <>
inline constexpr std::array enumIds<TermId>{"x",       "y",      "z",      "shapes",
                                            "enabled", "bodies", "layers", "monitoring"};
template <>
inline constexpr std::array enumIds<BodyKind>{"area",  "static", "animatable", "character",
                                              "rigid", "cast",   "none"};
template <>
inline constexpr std::array enumIds<MaskTest>{"own", "either"};
template <>
inline constexpr std::array enumIds<ShapeClass>{"convex", "concave", "separation-ray", "line", "plane"};
template <>
inline constexpr std::array enumIds<Filters>{"except-bodies", "all", "none"};
template <>
inline constexpr std::array enumIds<Primitive>{"box",     "point",   "circle",  "sphere",
                                               "segment", "capsule", "polygon", "chain"};
template <>
inline constexpr std::array enumIds<ShapeField>{"center",     "from",   "to",       "rotation",
                                                "quaternion", "matrix", "vertices", "bounds"};
template <>
inline constexpr std::array enumIds<Role>{"a", "b"};
template <>
inline constexpr std::array enumIds<Touch>{"hit", "miss"};
template <>
inline constexpr std::array enumIds<Method>{"endpoints", "mirrored", "minmax", "absolute", "squared"};
template <>
inline constexpr std::array enumIds<Shape>{"box", "sphere"};
template <>
inline constexpr std::array enumIds<Form>{"corner-size", "min-max", "center-size", "center-half"};
template <>
inline constexpr std::array enumIds<Fault>{"negative", "fraction", "range", "zero", "crossing", "count"};
template <>
inline constexpr std::array enumIds<Outcome>{"hit", "miss", "invalid"};

template <class Enum>
constexpr const char* idOf(Enum value) {
    return enumIds<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr auto allOf() {
    std::array<Enum, enumIds<Enum>.size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<Enum>(index);
    }
    return values;
}

template <class Enum>
constexpr std::optional<Enum> fromId(std::string_view id) {
    for (const Enum value : allOf<Enum>()) {
        if (id == idOf(value)) {
            return value;
        }
    }
    return std::nullopt;
}

/// The enum's ids as a list for messages, such as "hit, miss".
template <class Enum>
std::string idList() {
    std::string list;
    for (const char* id : enumIds<Enum>) {
        list += (list.empty() ? "" : ", ") + std::string(id);
    }
    return list;
}

/// The field's id: "x", "y", "z", "w", "h" or "d", whatever the box's form.
inline const char* fieldId(Field field) {
    constexpr PerAxis<const char*> sizes{{"w", "h", "d"}};
    return field.slot == Slot::Place ? idOf(field.axis) : sizes[field.axis];
}

inline const char* fieldId(const BoxError& error) {
    return error.shapeField ? idOf(*error.shapeField) : error.field ? fieldId(*error.field) : "radius";
}

/// The axes' letters in one string, such as "xz".
inline std::string axesId(AxisSet axes) {
    std::string id;
    for (const Axis axis : axes.list()) {
        id += idOf(axis);
    }
    return id;
}

/// Parses an id such as "xz". Returns nothing if it is empty, repeats an axis or has another character.
inline std::optional<AxisSet> axesFromId(std::string_view id) {
    AxisSet axes;
    for (std::size_t index = 0; index < id.size(); ++index) {
        const auto axis = fromId<Axis>(id.substr(index, 1));
        if (!axis || axes.contains(*axis)) {
            return std::nullopt;
        }
        axes.insert(*axis);
    }
    return axes.empty() ? std::nullopt : std::optional(axes);
}

} // namespace hitscope
