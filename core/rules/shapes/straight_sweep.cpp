#include "core/rules/shapes/straight_sweep.h"

#include "core/rules/shapes/gjk.h"
#include "core/rules/shapes/proxy_contact.h"

namespace hitscope {
namespace {

/// How far the true shapes can be from those whose points go straight.
struct Leeway {
    double slack = 0;
    /// What their turns add midway. In the two frames they add nothing.
    double margin = 0;

    double at(double time) const { return slack + 4 * time * (1 - time) * margin; }
    double most() const { return slack + margin; }
};

/// Follows one piece of A and one of B. Their gap along an axis is a concave function of time, so between two
/// times it is no less than the straight line from its value at one to its value at the other.
class PieceSweep {
public:
    PieceSweep(const ConvexPair<double>& first, const ConvexPair<double>& last, const Leeway& leeway)
        : m_first(first), m_last(last), m_leeway(leeway) {}

    /// Whether they meet, or nothing if they only come near. The witnesses are those of the two frames.
    std::optional<bool> run(Witness ofFirst, Witness ofLast) {
        // An axis that is known already costs no search, and often serves.
        if (ruleOut(ofLast.axis) || ruleOut(ofFirst.axis) ||
            ruleOut(directionOf(m_first.offset + m_last.offset))) {
            return false;
        }
        if (hasPolygon() || m_first.tested.size() == 1) {
            return ruleOut(bestAxis(m_last)) || ruleOut(bestAxis(m_first)) ? std::optional(false)
                                                                           : std::nullopt;
        }
        const std::optional<bool> meet = bisect(m_open, ofLast);
        return !meet && (ruleOut(bestAxis(m_last)) || ruleOut(bestAxis(m_first))) ? false : meet;
    }

private:
    bool hasPolygon() const {
        return !m_first.cores[Role::A].piece.empty() || !m_first.cores[Role::B].piece.empty();
    }

    /// An axis with nearly the widest gap.
    static Vector bestAxis(const ConvexPair<double>& pair) {
        Simplex<double> simplex;
        return directionOf(closestPoints(pair, simplex, [](double squared, double reach) {
                               return reach > 0.95 * squared;
                           }).between);
    }

    /// Takes from m_open the times at which the axis surely has a gap. Returns whether none are left.
    bool ruleOut(const Vector& axis) {
        if (axis == Vector()) {
            return false;
        }
        const double first = gapAlong(m_first, axis) - m_leeway.slack;
        const double last = gapAlong(m_last, axis) - m_leeway.slack;
        // The gap is at least the line from `first` to `last`, less a parabola of this height.
        const double dip = m_leeway.margin;
        if (first > dip && last > dip) {
            return true;
        }
        // It has no root if the dip is too shallow, and otherwise is positive outside its roots.
        const double slope = last - first - 4 * dip;
        const double discriminant = slope * slope - 16 * dip * first;
        if (first > 0 && last > 0 && (slope >= 0 || discriminant < 0 || -slope >= 8 * dip)) {
            return true;
        }
        if (first > 0) {
            m_open.lo = std::max(m_open.lo, 2 * first / (std::sqrt(discriminant) - slope));
        }
        if (last > 0) {
            m_open.hi = std::min(m_open.hi, 1 - 2 * last / (std::sqrt(discriminant) + slope + 8 * dip));
        }
        return m_open.lo > m_open.hi;
    }

    ShapeProxy<double> proxyAt(Role role, double time) const {
        const ShapeProxy<double>& first = *m_first.cores[role].shape;
        const ShapeProxy<double>& last = *m_last.cores[role].shape;
        ShapeProxy<double> now{.center = first.center + (last.center - first.center) * time,
                               .halfEdgeCount = first.halfEdgeCount,
                               .radius = first.radius + (last.radius - first.radius) * time};
        for (std::size_t index = 0; index < 3; ++index) {
            now.halfEdges[index] = first.halfEdges[index] * (1 - time) + last.halfEdges[index] * time;
        }
        return now;
    }

    /// Looks at the middle of the period, and then at what the gap there leaves open on either side.
    std::optional<bool> bisect(const Interval<double>& period, Witness witness) {
        if (period.lo > period.hi) {
            return false;
        }
        if (m_looksLeft-- <= 0) {
            return std::nullopt;
        }
        const double time = period.center();
        const ShapeProxy<double> a = proxyAt(Role::A, time);
        const ShapeProxy<double> b = proxyAt(Role::B, time);
        const ConvexPair<double> now(a, b, {}, m_first.tested);
        const std::optional<Contact> contact = roundedContact(now, m_leeway.at(time), witness);
        if (contact == Contact::Overlap) {
            return true;
        }
        const double gap = contact ? gapAlong(now, witness.axis) - m_leeway.at(time) : 0;
        if (!(gap > 0)) {
            return std::nullopt;
        }
        const auto shareApart = [&](const ConvexPair<double>& end, double way) {
            // The leeway is never more than its tangent at this time says.
            const double atEnd =
                gapAlong(end, witness.axis) - m_leeway.slack - 4 * way * way * m_leeway.margin;
            return atEnd > 0 ? 2 : gap / (gap - atEnd);
        };
        const std::optional<bool> early =
            bisect({period.lo, time * (1 - shareApart(m_first, time))}, witness);
        if (early == true) {
            return true;
        }
        const std::optional<bool> late =
            bisect({time + (1 - time) * shareApart(m_last, 1 - time), period.hi}, witness);
        return late == false ? early : late;
    }

    const ConvexPair<double>& m_first;
    const ConvexPair<double>& m_last;
    Leeway m_leeway;
    /// The times at which they may yet meet.
    Interval<double> m_open{0, 1};
    int m_looksLeft = 8;
};

} // namespace

StraightSweep sweepStraight(const PairInFrame& first, const PairInFrame& last, double margin,
                            AxisSet tested) {
    const auto [firstA, firstB] = first.shapes.values;
    const auto [lastA, lastB] = last.shapes.values;
    const auto vertexCount = [](const RoundedProxy* shape) {
        return shape->proxy.vertices ? shape->proxy.vertices->size() : 0;
    };
    if (vertexCount(firstA) != vertexCount(lastA) || vertexCount(firstB) != vertexCount(lastB)) {
        return {};
    }
    const Leeway leeway{firstA->slack + firstB->slack + lastA->slack + lastB->slack, margin};
    // A polygon may be cut into other pieces in the later frame. Those of the earlier one are followed.
    const auto pathsOf = [&](Role role) {
        ShapeProxy<double> moved = last.shapes[role]->proxy;
        moved.pieces = first.shapes[role]->proxy.pieces;
        std::vector<Bounds> paths = pieceBounds(first.shapes[role]->proxy);
        std::ranges::transform(paths, pieceBounds(moved), paths.begin(),
                               [](const Bounds& from, const Bounds& to) { return hull(from, to); });
        return paths;
    };
    StraightSweep found;
    const auto surelyMeet = [&](const PerRole<std::size_t>& pieces) {
        const ConvexPair<double> before(firstA->proxy, firstB->proxy, pieces, tested);
        ConvexPair<double> after(lastA->proxy, lastB->proxy, {}, tested);
        for (const Role role : bothRoles) {
            after.cores[role].piece = before.cores[role].piece;
        }
        const std::optional<bool> meet = PieceSweep(before, after, leeway).run(first.witness, last.witness);
        if (meet != false) {
            found.candidates.push_back(pieces);
        }
        return meet == true;
    };
    found.surelyMeet = anyNearPieces({{firstA->proxy.pieceCount(), firstB->proxy.pieceCount()}}, pathsOf,
                                     leeway.most(), surelyMeet);
    return found;
}

} // namespace hitscope
