#pragma once

#include "core/rules/rule.h"
#include "core/rules/shapes/geometry.h"

#include <string>
#include <vector>

// The ways in which the numbers of a pasted text can be taken.

namespace hitscope {

/// What a shape's numbers stand for. The first four are the forms of a box.
enum class NumberLayout {
    CornerSize,
    MinMax,
    CenterSize,
    CenterHalf,
    CenterRadius,
    CenterDiameter,
    CornerRadius, ///< the corner of the square around a circle
    Other,
};

constexpr NumberLayout layoutOf(Form form) {
    return static_cast<NumberLayout>(form);
}

/// What a reading assumes. A member is None where the text raises no such question.
struct Premises {
    enum class Angle { None, Degrees, Radians };
    enum class Pivot { None, Center, Corner };
    /// Whether 7 / 2 is 3 or 3.5.
    enum class Division { None, Whole, Fractional };

    NumberLayout layout = NumberLayout::Other;
    Angle angle = Angle::None;
    Pivot pivot = Pivot::None;
    Division division = Division::None;

    bool operator==(const Premises&) const = default;
};

struct Reading {
    /// Its numbers may be infinite or NaN, as an engine may print them.
    Geometry geometry;
    /// The rule that the text implies. Null for Hitscope's own spellings of a plain box, which imply none.
    const Rule* rule = nullptr;
    /// What the text is taken for, such as "Unity Bounds". Empty if it is taken for no library's.
    std::string source{};
    Premises premises{};
    /// A reading that is not plausible is never judged, but the user may ask for it.
    bool isPlausible = true;

    bool operator==(const Reading&) const = default;
};

struct Readings {
    /// Shapes that are written alike, such as two calls of one constructor, have the same spelling. They are
    /// always read in the same way.
    std::string spelling;
    /// The reading in use, and then the others, the likelier first.
    std::vector<Reading> all;

    bool operator==(const Readings&) const = default;
};

/// Whether two shapes of one spelling are read in the same way.
bool areAlike(const Reading& one, const Reading& another);

/// The rule that readings imply together: null for none, and nothing if two of them clash. An engine's rule
/// outranks a general one. If a shape is no plain box, `exact` replaces a rule that compares whole pixels or
/// treats empty boxes specially.
std::optional<const Rule*> commonRule(std::span<const Reading* const> readings);

} // namespace hitscope
