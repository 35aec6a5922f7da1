#include "core/scene/change_search.h"

#include "core/scene/quick_judge.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace hitscope {
namespace {

/// Stands for the sides of a pair that is apart and is not two ordinary boxes.
constexpr Sides apartSomehow = sideFor(Axis::Z, Role::B) << 1U;

bool canPair(const Placed& a, const Placed& b) {
    return a.pairsWith(b) || b.pairsWith(a);
}

} // namespace

inline BoundsPath ChangeSearch::Leg::path() const {
    return {sweptOuter((coversBefore ? before : after)->estimate, margin),
            sweptOuter((coversAfter ? after : before)->estimate, margin)};
}

void ChangeSearch::clear() {
    m_changed.clear();
    m_unchanged.clear();
    m_hidden.clear();
}

void ChangeSearch::addChanged(const Placed* before, const Placed* after) {
    before = before && before->takesPart() ? before : nullptr;
    after = after && after->takesPart() ? after : nullptr;
    if (before && after && after->isSwept) {
        const bool isShape = before->estimate.boundsOnly || after->estimate.boundsOnly;
        Leg& leg = m_changed.emplace_back();
        leg.before = before;
        leg.after = after;
        leg.margin = isShape ? marginBetween(*before->source, *after->source) : 0;
        return;
    }
    if (before) {
        m_changed.push_back({before, after, true, false});
    }
    if (after) {
        m_changed.push_back({before, after, false, true});
    }
}

void ChangeSearch::addUnchanged(const Placed& before, const Placed& after) {
    if (after.takesPart()) {
        m_unchanged.emplace_back() = {&before, &after};
    }
}

bool ChangeSearch::run(const Scenery* scenery, const Limits& limits, std::vector<PairChange>& changes) {
    m_shapePairs.startFrame();
    m_paths.resize(m_changed.size());
    std::ranges::transform(m_changed, m_paths.begin(), [](const Leg& leg) { return leg.path(); });
    m_pathSearch.assign(m_paths);
    m_changes = &changes;
    m_limits = limits;
    const std::size_t start = changes.size();
    // A frame with very many changes is counted first, so that one beyond the limit takes little memory.
    constexpr std::size_t roomOnTrust = 4'000'000;
    m_room = start + roomOnTrust;
    bool isWhole = searchAll(scenery);
    if (isWhole && m_outOfRoom) {
        changes.resize(start);
        m_room = std::numeric_limits<std::size_t>::max();
        isWhole = searchAll(scenery);
    }
    changes.resize(isWhole ? changes.size() : start);
    std::sort(changes.begin() + static_cast<std::ptrdiff_t>(start), changes.end(),
              [](const PairChange& a, const PairChange& b) {
                  return std::tie(a.ids, a.kind) < std::tie(b.ids, b.kind);
              });
    return isWhole;
}

bool ChangeSearch::searchAll(const Scenery* scenery) {
    m_counts = {};
    m_outOfRoom = false;
    if (m_changed.empty()) {
        return true;
    }
    bool stopped = false;
    m_pathSearch.findPairs([this, &stopped](std::span<const IndexPair> pairs) {
        for (const auto& [one, another] : pairs) {
            judgePair(m_changed[one], m_changed[another]);
        }
        stopped = !goesOn() || !m_search.keepGoing();
        return !stopped;
    });
    std::size_t work = 0;
    const auto finishBox = [&] {
        constexpr std::size_t workBetweenCalls = 4096;
        work += m_near.size() + 1;
        stopped = !goesOn() || (work > workBetweenCalls && !m_search.keepGoing());
        work = work > workBetweenCalls ? 0 : work;
        m_near.clear();
    };
    for (std::size_t at = 0; at < m_unchanged.size() && !stopped; ++at) {
        m_pathSearch.findNear(m_unchanged[at].path(), m_near);
        for (const std::uint32_t index : m_near) {
            judgePair(m_unchanged[at], m_changed[index]);
        }
        finishBox();
    }
    m_surroundings.resize(std::max(m_surroundings.size(), scenery ? m_changed.size() : 0));
    for (std::size_t at = 0; scenery && at < m_changed.size() && !stopped; ++at) {
        m_surroundings[at].findNear(*scenery, m_paths[at], m_near);
        for (const std::uint32_t index : m_near) {
            const Placed& still = scenery->members[index];
            if (!std::ranges::binary_search(m_hidden, index)) {
                judgePair({&still, &still}, m_changed[at]);
            }
        }
        finishBox();
    }
    return !stopped;
}

inline Sides ChangeSearch::sidesApart(const Placed& a, const Placed& b, ShapePairs::Frame frame) {
    if (!isOrdinaryBox(a.estimate) || !isOrdinaryBox(b.estimate)) {
        return m_shapePairs.meet(a, b, frame) ? 0 : apartSomehow;
    }
    const Apartness estimated = apartnessOf(a.estimate, b.estimate, m_tested, m_touch);
    return estimated.doubtful == 0 ? estimated.sure
                                   : m_ties.sidesOf(a.source->box(), b.source->box(), estimated);
}

std::optional<TermId> ChangeSearch::reasonIgnoring(const Placed& a, const Placed& b) const {
    return failedFilter(m_search.setup.filters, a.source->filter(), b.source->filter());
}

void ChangeSearch::judgePair(const Leg& one, const Leg& another) {
    using Kind = PairChange::Kind;
    const bool inOrder = one.id() < another.id();
    const Leg& a = inOrder ? one : another;
    const Leg& b = inOrder ? another : one;
    const bool coversBefore = a.coversBefore && b.coversBefore;
    const bool coversAfter = a.coversAfter && b.coversAfter;
    const bool bothWereThere = a.before && b.before;
    const bool wasPaired = bothWereThere && canPair(*a.before, *b.before);
    const bool isPaired = a.after && b.after && canPair(*a.after, *b.after);
    if (!(wasPaired && coversBefore) && !(isPaired && coversAfter)) {
        return;
    }
    const Sides after = isPaired ? sidesApart(*a.after, *b.after, ShapePairs::Frame::Later) : apartSomehow;
    // Two boxes may have several pairs of legs. The later legs report an overlap, and the earlier its end.
    if (after == 0 ? !coversAfter : !coversBefore) {
        return;
    }
    const Sides before =
        bothWereThere ? sidesApart(*a.before, *b.before, ShapePairs::Frame::Earlier) : apartSomehow;
    const bool overlapped = wasPaired && before == 0;
    std::optional<TermId> was;
    std::optional<TermId> is;
    if (overlapped && (a.before->hasFilter || b.before->hasFilter)) {
        was = reasonIgnoring(*a.before, *b.before);
    }
    if (after == 0 && (a.after->hasFilter || b.after->hasFilter)) {
        is = reasonIgnoring(*a.after, *b.after);
    }
    if (overlapped && after == 0 && was == is) {
        return;
    }
    if (overlapped) {
        note(was ? Kind::IgnoredEnds : Kind::HitEnds, a, b);
    }
    if (after == 0) {
        ++m_counts.beginnings;
        note(is ? Kind::IgnoredBegins : Kind::HitBegins, a, b);
    } else if (before != 0 && (before & after & ~apartSomehow) == 0 && isPaired && coversAfter &&
               m_counts.tunnels <= m_limits.tunnels && tunnelsBetween(a, b, before, after)) {
        ++m_counts.tunnels;
        note(Kind::Tunnel, a, b);
    }
}

bool ChangeSearch::tunnelsBetween(const Leg& a, const Leg& b, Sides before, Sides after) const {
    const PerRole<const Placed*> first{{a.before, b.before}};
    const PerRole<const Placed*> last{{a.after, b.after}};
    const bool areBoxes = ((before | after) & apartSomehow) == 0;
    if (!a.after->isSwept || !b.after->isSwept ||
        (!areBoxes && m_shapePairs.staysApart(first, last, a.margin + b.margin)) ||
        !pathsMayMeet(a.path(), b.path()) ||
        ((a.after->hasFilter || b.after->hasFilter) && reasonIgnoring(*a.after, *b.after)) ||
        ((a.before->hasFilter || b.before->hasFilter) &&
         failsAFilter(m_search.setup.filters, a.before->source->filter(), b.before->source->filter()))) {
        return false;
    }
    return (areBoxes && surelyMeetBetween({{&a.before->estimate, &b.before->estimate}},
                                          {{&a.after->estimate, &b.after->estimate}}, before | after)) ||
           m_shapePairs.tunnel(first, last, a.margin + b.margin);
}

void ChangeSearch::note(PairChange::Kind kind, const Leg& a, const Leg& b) {
    if (m_changes->size() >= m_room) {
        m_outOfRoom = true;
        return;
    }
    PairChange& change = m_changes->emplace_back();
    change.ids = IdPair{static_cast<std::uint64_t>(a.id()) << 32U | static_cast<std::uint64_t>(b.id())};
    change.kind = kind;
    if (kind >= PairChange::Kind::HitBegins) {
        const bool inOrder = a.after->pairsWith(*b.after);
        change.rows = {{(inOrder ? a : b).after->row, (inOrder ? b : a).after->row}};
    }
}

} // namespace hitscope
