#include "core/rules/apartness.h"

#include "core/rules/rule_ends.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace hitscope {

bool TieBreaker::startsTooLate(const Box& a, const Box& b, Axis axis) {
    const Question question{{{a.form, b.form}}, {{a.numbers[axis], b.numbers[axis]}}};
    std::uint64_t hash = 0;
    for (const std::uint64_t bits : std::bit_cast<std::array<std::uint64_t, 4>>(question.numbers)) {
        hash = (std::rotl(hash, 32) ^ bits) * 0x9E37'79B9'7F4A'7C15U;
    }
    constexpr unsigned slotBits = 10;
    m_answers.resize(std::size_t{1} << slotBits);
    auto& known = m_answers[hash >> (64 - slotBits)];
    if (!known || known->first != question) {
        const Comparison<Decimal> inTime{ruleEnds(*m_setup.rule, a, axis).lo,
                                         relationFor(m_setup.touchInForce()),
                                         ruleEnds(*m_setup.rule, b, axis).hi};
        known.emplace(question, !inTime.holds());
    }
    return known->second;
}

Sides TieBreaker::sidesOf(const Box& a, const Box& b, const Apartness& estimated) {
    Sides sides = estimated.sure;
    for (const Axis axis : allAxes) {
        for (const Role role : bothRoles) {
            if ((estimated.doubtful & sideFor(axis, role)) != 0 &&
                (role == Role::A ? startsTooLate(a, b, axis) : startsTooLate(b, a, axis))) {
                sides |= sideFor(axis, role);
            }
        }
    }
    return sides;
}

bool surelyMeetBetween(const PerRole<const Estimate*>& before, const PerRole<const Estimate*>& after,
                       Sides sides) {
    Interval<double> period{0, 1};
    for (const Axis axis : allAxes) {
        for (const Role role : bothRoles) {
            if ((sides & sideFor(axis, role)) == 0) {
                continue;
            }
            const auto leastOverlap = [&](const PerRole<const Estimate*>& pair) {
                return pair[other(role)]->ends[axis].hi - pair[role]->ends[axis].lo -
                       (pair[Role::A]->slack + pair[Role::B]->slack);
            };
            const double first = leastOverlap(before);
            const double last = leastOverlap(after);
            if (first <= 0 && last <= 0) {
                return false;
            }
            if (first < 0) {
                period.lo = std::max(period.lo, first / (first - last));
            }
            if (last < 0) {
                period.hi = std::min(period.hi, first / (first - last));
            }
        }
    }
    constexpr double beyondRounding = 1e-9;
    return period.length() > beyondRounding;
}

} // namespace hitscope
