#pragma once

#include "core/geometry/box.h"
#include "core/geometry/methods.h"

#include <optional>
#include <span>
#include <string_view>

namespace hitscope {

enum class Arithmetic {
    Whole, ///< exact; fractions are invalid
    Exact, ///< exact on paper values
    Float32,
    Float64,
    Int32,          ///< fractions, and ends outside 32 bits, are invalid
    Int32Truncated, ///< fractions are cut toward zero
};

enum class ZeroSize {
    Tested,
    NeverHits,
    NeverHitsOnceEndsMeet, ///< also a size that rounding swallows
    NeverHitsIfAllZero,
};

enum class NegativeSize { Invalid, Unsorted, Sorted, NeverHits };

enum class HighEnd { Edge, LastPixel };

enum class Dimensions { Flat, Any };

/// How numbers are judged. A rule is a row of data; `judge` is the only code that acts on it.
struct Rule {
    const char* id = "";
    /// The engine function that the rule follows; empty for the four general rules.
    const char* function = "";
    Dimensions dimensions = Dimensions::Any;
    /// The form that the engine stores. Without one, a box is judged in its own form.
    std::optional<Form> form{};
    Arithmetic arithmetic = Arithmetic::Exact;
    /// The engine's comparison: Hit is ≤, Miss is <. Without one, the user chooses.
    std::optional<Touch> touch{};
    ZeroSize zeroSize = ZeroSize::Tested;
    NegativeSize negativeSize = NegativeSize::Invalid;
    HighEnd highEnd = HighEnd::Edge;
    /// The engine answers false once a corner or a size reaches this.
    std::optional<double> givesUpAt{};

    bool isEngine() const { return *function != 0; }
    bool takesTouch() const { return !touch; }
    /// Methods and spheres need exact arithmetic, for only then do all spellings of the test agree.
    bool isExact() const { return arithmetic == Arithmetic::Whole || arithmetic == Arithmetic::Exact; }
    bool isInt32() const {
        return arithmetic == Arithmetic::Int32 || arithmetic == Arithmetic::Int32Truncated;
    }
    bool isWholeNumber() const { return arithmetic == Arithmetic::Whole || isInt32(); }
};

/// The general rules, then the engines'.
std::span<const Rule> allRules();
/// Null for an unknown id.
const Rule* findRule(std::string_view id);
const Rule& integerRule();
const Rule& exactRule();

} // namespace hitscope
