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

/// Like componentNamed, but it also takes the names that can mean other things:
/// "left", "bottom", "x1", "size.width". `top` and `x1` are given as the low ends.
std::optional<PartOnAxis> looseComponentNamed(const QString& name);

/// What a name says about the value under it.
enum class Holder {
    /// It may have a box's parts among its members, as "collider" does.
    OfParts,
    /// It may also be a whole box, as "bounds" is.
    OfBox,
    /// It may also be a box whose bare numbers are a corner and a size, as "rect" is.
    OfCornerAndSize,
};
std::optional<Holder> holderNamed(const QString& name);

/// Returns the name in lower case, without word separators or an "m_" prefix.
QString foldedName(const QString& name);

} // namespace hitscope
