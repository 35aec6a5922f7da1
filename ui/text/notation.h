#pragma once

#include "core/scene/pair_report.h"

#include <QString>

namespace hitscope {

/// How a picture and its cards write the boxes' numbers.
enum class Labels {
    Values,
    MinMax, ///< A.minX and A.maxX
    Corner, ///< x₀ and x₀ + w₀
    None,
};
template <>
inline constexpr std::array enumIds<Labels>{"values", "minmax", "corner", "none"};

/// A place of a box along one axis, which a clause can compare.
struct Landmark {
    enum class Place { Start, Center, End };

    Role box = Role::A;
    Place place = Place::Start;

    /// `ends` are the box's ends as the rule compares them.
    Decimal valueIn(const Interval<Decimal>& ends) const {
        return place == Place::Start ? ends.lo : place == Place::End ? ends.hi : ends.center();
    }

    bool operator==(const Landmark&) const = default;
};

/// The places that a clause compares: the left and the right side of each of its comparisons in turn, or
/// the two centres.
std::vector<Landmark> landmarksOf(const Clause& clause);

/// The symbols of one pair. With Labels::Values and Labels::None every symbol is empty.
class Notation {
public:
    Notation() = default;
    /// `owners` are what the symbols and the clauses call A and B.
    Notation(Labels labels, const PairReport& report, PerRole<QString> owners);

    bool showsValues() const { return m_labels == Labels::Values; }
    bool showsSymbols() const { return m_labels == Labels::MinMax || m_labels == Labels::Corner; }
    const QString& owner(Role role) const { return m_owners[role]; }
    /// Whether the collider is a circle or a sphere, or is tested as one.
    bool isRound(Role role) const { return m_isRound[role]; }

    QString symbol(Axis axis, const Landmark& landmark) const;
    /// B's centre minus A's.
    QString centerDifference(Axis axis) const;
    QString halfSize(Axis axis, Role role) const;
    QString radius(Role role) const;
    /// The squared sum of the radii. Without symbols it is "(rA + rB)²".
    QString reachSquared() const;

    /// Chooses between a text with numbers and the same with symbols. Labels::None gets neither.
    QString either(const QString& values, const QString& symbols) const {
        return showsValues() ? values : showsSymbols() ? symbols : QString();
    }

    bool operator==(const Notation&) const = default;

private:
    Labels m_labels = Labels::Values;
    PerRole<QString> m_owners{{QStringLiteral("A"), QStringLiteral("B")}};
    PerRole<bool> m_isPoint;
    /// Round shapes are placed by their centres, so x₀ is the centre and not a corner.
    PerRole<bool> m_isRound;
    /// The axes on which the rule has sorted the ends of a negative size, so that x₀ is the end and not the
    /// start.
    PerRole<AxisSet> m_swapped;
    /// The rule compares last pixels, which lie one before the edge.
    bool m_endsOnLastPixel = false;
};

} // namespace hitscope
