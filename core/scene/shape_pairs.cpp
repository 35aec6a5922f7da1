#include "core/scene/shape_pairs.h"

#include "core/rules/shapes/proxy_contact.h"
#include "core/rules/shapes/shape_sweep.h"
#include "core/rules/shapes/straight_sweep.h"
#include "core/scene/quick_judge.h"

#include <bit>

namespace hitscope {
namespace {

/// A member's proxy, from where it is kept or else made for the occasion.
class ProxyOf {
public:
    ProxyOf(const Placed& member, AxisSet tested) : m_proxy(member.proxy ? *member.proxy : m_own) {
        if (!m_proxy) {
            make(*member.source, tested);
        }
    }
    ProxyOf(const ProxyOf&) = delete;
    ProxyOf& operator=(const ProxyOf&) = delete;

    const RoundedProxy* get() const { return &*m_proxy; }

private:
    void make(const Row& row, AxisSet tested);

    std::optional<RoundedProxy> m_own;
    std::optional<RoundedProxy>& m_proxy;
};

void ProxyOf::make(const Row& row, AxisSet tested) {
    m_proxy.emplace(row.shape() ? roundedProxy(*row.shape(), tested) : roundedProxy(row.box(), tested));
}

/// An untested axis has ends of 0, and so no gap.
bool boundsAreApart(const Estimate& a, const Estimate& b) {
    double gap = 0;
    for (const Axis axis : allAxes) {
        gap = std::max({gap, a.ends[axis].lo - b.ends[axis].hi, b.ends[axis].lo - a.ends[axis].hi});
    }
    return gap > a.slack + b.slack;
}

} // namespace

void ShapePairs::startFrame() {
    std::swap(m_tables[Frame::Earlier], m_tables[Frame::Later]);
    constexpr std::size_t mostAnswers = 1U << 17U;
    // The ring holds two frames' answers, and those that are worked out late for the earlier one.
    if (const std::size_t wanted = std::min(5 * std::exchange(m_judgedInFrame, 0) / 2, mostAnswers);
        wanted > m_answers.size()) {
        m_answers.resize(std::bit_ceil(wanted));
        for (std::vector<std::uint32_t>& table : m_tables.values) {
            table.resize(8 * m_answers.size());
        }
    }
}

inline std::size_t ShapePairs::placeOf(const Placed& a, const Placed& b) const {
    const std::uint64_t ids = static_cast<std::uint64_t>(a.id) << 24U ^ static_cast<std::uint64_t>(b.id);
    // Fibonacci hashing: the factor is 2^64 over the golden ratio.
    return static_cast<std::size_t>(ids * 0x9e3779b97f4a7c15U >> 44U) & (m_tables[Frame::Later].size() - 1);
}

inline const ShapePairs::Answer& ShapePairs::answerOf(const PerRole<const Placed*>& pair, Frame frame) const {
    static constexpr Answer none;
    const auto [a, b] = pair.values;
    const Answer& known = m_answers[m_tables[frame][placeOf(*a, *b)]];
    return known.rows == IndexPair{a->row, b->row} ? known : none;
}

inline void ShapePairs::judge(const Placed& a, const Placed& b, Answer& answer) const {
    answer.gap = 0;
    if (!m_shapesDecide || !(a.estimate.boundsOnly || b.estimate.boundsOnly)) {
        answer.meet = quickMeet(m_search.setup, {m_search.recording, a.row, a.estimate},
                                {m_search.recording, b.row, b.estimate});
        return;
    }
    const ProxyOf ofA(a, m_tested);
    const ProxyOf ofB(b, m_tested);
    answer.gap = sureGap(*ofA.get(), *ofB.get(), answer.witness.axis);
    answer.meet = false;
    if (answer.gap <= 0) {
        const auto exact = [&] { return exactProxies(a.source->geometry(), b.source->geometry(), m_tested); };
        const Contact contact =
            contactOfProxies(*ofA.get(), *ofB.get(), m_tested, std::cref(exact), answer.witness);
        answer.meet = countsAsHit(contact, m_touch);
        answer.gap = sureGap(*ofA.get(), *ofB.get(), answer.witness.axis);
    }
}

bool ShapePairs::meet(const Placed& a, const Placed& b, Frame frame) {
    if (boundsAreApart(a.estimate, b.estimate)) {
        return false;
    }
    const std::size_t place = placeOf(a, b);
    const IndexPair rows{a.row, b.row};
    if (const Answer& known = m_answers[m_tables[frame][place]]; known.rows == rows) {
        return known.meet;
    }
    m_latest = (m_latest + 1) & (m_answers.size() - 1);
    Answer& answer = m_answers[m_latest];
    answer.witness = m_answers[m_tables[Frame::Earlier][place]].witness;
    answer.rows = rows;
    m_tables[frame][place] = static_cast<std::uint32_t>(m_latest);
    judge(a, b, answer);
    m_judgedInFrame += frame == Frame::Later ? 1 : 0;
    return answer.meet;
}

bool ShapePairs::staysApart(const PerRole<const Placed*>& before, const PerRole<const Placed*>& after,
                            double margin) const {
    const Answer& first = answerOf(before, Frame::Earlier);
    const Answer& last = answerOf(after, Frame::Later);
    return std::min(first.gap, last.gap) > margin && first.witness.axis == last.witness.axis;
}

bool ShapePairs::tunnel(const PerRole<const Placed*>& before, const PerRole<const Placed*>& after,
                        double margin) const {
    const auto [firstA, firstB] = before.values;
    const auto [lastA, lastB] = after.values;
    if (m_search.setup.shape == Shape::Box && (lastA->estimate.boundsOnly || lastB->estimate.boundsOnly)) {
        const StraightSweep straight =
            sweepStraight({{{ProxyOf(*firstA, m_tested).get(), ProxyOf(*firstB, m_tested).get()}},
                           answerOf(before, Frame::Earlier).witness},
                          {{{ProxyOf(*lastA, m_tested).get(), ProxyOf(*lastB, m_tested).get()}},
                           answerOf(after, Frame::Later).witness},
                          margin, m_tested);
        if (straight.candidates.empty()) {
            return false;
        }
        if (straight.surelyMeet && m_shapesDecide) {
            return canSweep(firstA->source->geometry(), lastA->source->geometry()) &&
                   canSweep(firstB->source->geometry(), lastB->source->geometry());
        }
    }
    return quickTunnel(m_search.setup, {{firstA->source, firstB->source}}, {{lastA->source, lastB->source}});
}

} // namespace hitscope
