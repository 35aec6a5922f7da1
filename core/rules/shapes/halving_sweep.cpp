#include "core/rules/shapes/halving_sweep.h"

#include "core/rules/shapes/witness.h"

namespace hitscope {
namespace {

class Halving {
public:
    Halving(const Motion& a, const Motion& b, double margin, AxisSet tested)
        : m_a(a), m_b(b), m_margin(margin), m_slack(4 * (a.slack + b.slack)), m_tested(tested) {}

    HalvingSweep run() { return search(poseAt(0), poseAt(1), {}); }

private:
    struct Pose {
        double time = 0;
        ShapeProxy<double> a;
        ShapeProxy<double> b;
    };

    Pose poseAt(double time) const {
        return {time, projected(m_a.at(time), m_tested), projected(m_b.at(time), m_tested)};
    }

    double gapOf(const Pose& pose, const Vector& axis) const {
        return gapAlong({pose.a, pose.b, {}, m_tested}, axis);
    }

    /// Finds an axis with a gap in the middle of a period, and goes on into each half that it does not clear.
    HalvingSweep search(const Pose& from, const Pose& to, Witness witness) {
        using Kind = HalvingSweep::Kind;
        if (m_looksLeft-- <= 0) {
            return {};
        }
        const Pose middle = poseAt((from.time + to.time) / 2);
        const std::optional<Contact> contact =
            roundedContact({middle.a, middle.b, {}, m_tested}, m_slack, witness);
        if (contact != Contact::Gap || witness.axis == Vector()) {
            return {contact == Contact::Overlap ? Kind::Overlap : Kind::Unsure, middle.time};
        }
        // A path strays from its chord with the square of the time that the chord spans.
        const double span = middle.time - from.time;
        const double leeway = m_slack + m_margin * span * span;
        const double gap = gapOf(middle, witness.axis);
        const auto clears = [&](const Pose& end) { return std::min(gap, gapOf(end, witness.axis)) > leeway; };
        const HalvingSweep early = clears(from) ? HalvingSweep{Kind::Apart} : search(from, middle, witness);
        return early.kind != Kind::Apart || clears(to) ? early : search(middle, to, witness);
    }

    const Motion& m_a;
    const Motion& m_b;
    double m_margin;
    double m_slack;
    AxisSet m_tested;
    int m_looksLeft = 32;
};

} // namespace

HalvingSweep sweepByHalving(const Motion& a, const Motion& b, double margin, AxisSet tested) {
    return Halving(a, b, margin, tested).run();
}

} // namespace hitscope
