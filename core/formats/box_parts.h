#pragma once

#include "core/geometry/box.h"

#include <QString>

// The names that files and logs give to the parts of a box.

namespace hitscope {

enum class Part { Corner, Min, Center, Max, Size, Half };

constexpr Slot slotOf(Part part) {
    return part < Part::Max ? Slot::Place : Slot::Extent;
}

/// The form that two parts make, if they make one.
std::optional<Form> formOf(Part place, Part extent);

/// The keys that Hitscope itself writes for a form: "position" and "size", "min" and "max", and so on.
PerSlot<const char*> keysOf(Form form);

/// The part that a vector's name stands for: "min", "lowerBound", "half_extents".
std::optional<Part> partNamed(const QString& name);

struct PartOnAxis {
    Part part = Part::Corner;
    Axis axis = Axis::X;
};

/// The part and axis that a single number's name stands for: "x", "Width", "min_y", "cx".
std::optional<PartOnAxis> componentNamed(const QString& name);

} // namespace hitscope
