#pragma once

#include "core/rules/evidence.h"

#include <cstdint>

namespace hitscope {

/// The questions that a verdict can ask, in the order in which it lists them.
enum class TermId { X, Y, Z, Shapes, Enabled, Bodies, Layers, Monitoring };

/// Whether the term asks if the two are paired at all, and not where they stand.
constexpr bool isFilter(TermId id) {
    return id > TermId::Shapes;
}

constexpr TermId termOf(Axis axis) {
    return static_cast<TermId>(axis);
}

constexpr std::optional<Axis> axisOf(TermId id) {
    return id <= TermId::Z ? std::optional(static_cast<Axis>(id)) : std::nullopt;
}

class TermSet {
public:
    constexpr bool contains(TermId id) const { return (m_bits & bitOf(id)) != 0; }
    constexpr void insert(TermId id) { m_bits |= bitOf(id); }
    constexpr bool empty() const { return m_bits == 0; }

    /// The members, in the order of TermId.
    std::vector<TermId> list() const {
        std::vector<TermId> members;
        for (unsigned index = 0; (m_bits >> index) != 0; ++index) {
            if (contains(static_cast<TermId>(index))) {
                members.push_back(static_cast<TermId>(index));
            }
        }
        return members;
    }

    /// The axes whose terms are in the set.
    constexpr AxisSet axes() const {
        AxisSet found;
        for (const Axis axis : allAxes) {
            if (contains(termOf(axis))) {
                found.insert(axis);
            }
        }
        return found;
    }

    bool operator==(const TermSet&) const = default;

private:
    static constexpr std::uint32_t bitOf(TermId id) { return std::uint32_t{1} << static_cast<unsigned>(id); }

    std::uint32_t m_bits = 0;
};

/// One question about a pair, with its answer and the evidence for that.
struct Term {
    enum class Kind {
        Factor, ///< one of the terms whose AND is the outcome
        Step,   ///< a step of the working toward a later term; it has no answer of its own
        Remark, ///< a filter that keeps the pair out of a scan, but leaves the outcome as it is
    };

    TermId id = TermId::X;
    Kind kind = Kind::Factor;
    /// The term's answer. It is unset for a step, and for a term that is not judged or is hidden.
    std::optional<bool> holds{};
    Evidence evidence{};

    /// Whether this term alone is enough for a miss.
    bool separates() const { return kind == Kind::Factor && holds == false; }
};

} // namespace hitscope
