#pragma once

#include "core/geometry/path_search.h"
#include "core/rules/apartness.h"
#include "core/scene/scenery.h"
#include "core/scene/shape_pairs.h"

// What happens to pairs from one frame to the next. This header is not installed.

namespace hitscope {

/// The ids of two boxes in one number. The lower id is in the high half, so that it sorts first.
enum class IdPair : std::uint64_t {};

struct PairChange {
    /// A pair whose reason for being ignored changes has both an end and a beginning.
    enum class Kind : std::uint8_t { HitEnds, IgnoredEnds, HitBegins, IgnoredBegins, Tunnel };

    IdPair ids{};
    /// The rows of A and B in the later frame. An end has none.
    PerRole<std::uint32_t> rows;
    Kind kind = Kind::HitEnds;
};

/// Finds the pairs that begin or cease to overlap between two frames, and those that tunnel. Two boxes that
/// have not changed cost nothing. The members must stay where they are until run() has returned.
class ChangeSearch {
public:
    /// `search` must outlive this. Every run() must be given the same scenery, or none.
    explicit ChangeSearch(const FrameSearch& search) : m_search(search) {}

    /// Forgets the boxes of the last two frames.
    void clear();
    /// Adds a box that differs between the frames. It is null in a frame that lacks it.
    void addChanged(const Placed* before, const Placed* after);
    /// Adds a box whose two rows differ in nothing that a verdict depends on.
    void addUnchanged(const Placed& before, const Placed& after);
    /// Leaves out the member of the scenery with this index. Call it in ascending order.
    void hide(std::uint32_t index) { m_hidden.push_back(index); }

    struct Limits {
        std::size_t beginnings = 0;
        std::size_t tunnels = 0;
    };

    /// Appends the changes in the order of their ids, and then of their kinds. It stops at one tunnel more
    /// than the limit. If too many pairs begin to overlap, or it is told to stop, it appends nothing and
    /// returns false.
    bool run(const Scenery* scenery, const Limits& limits, std::vector<PairChange>& changes);

private:
    /// A box's way between the frames. A box that is not swept has one leg for each frame that it is in.
    struct Leg {
        const Placed* before = nullptr;
        const Placed* after = nullptr;
        bool coversBefore = true;
        bool coversAfter = true;
        /// How far a shape that turns can stray outside its bounds.
        double margin = 0;

        BoxId id() const { return (after ? after : before)->id; }
        BoundsPath path() const;
    };

    bool searchAll(const Scenery* scenery);
    bool goesOn() const { return m_counts.beginnings <= m_limits.beginnings; }
    void judgePair(const Leg& one, const Leg& another);
    Sides sidesApart(const Placed& a, const Placed& b, ShapePairs::Frame frame);
    std::optional<TermId> reasonIgnoring(const Placed& a, const Placed& b) const;
    bool tunnelsBetween(const Leg& a, const Leg& b, Sides before, Sides after) const;
    void note(PairChange::Kind kind, const Leg& a, const Leg& b);

    const FrameSearch& m_search;
    const AxisSet m_tested = *m_search.setup.axes;
    const Touch m_touch = m_search.setup.touchInForce();
    std::vector<Leg> m_changed;
    /// The path of each of m_changed.
    std::vector<BoundsPath> m_paths;
    std::vector<Leg> m_unchanged;
    std::vector<std::uint32_t> m_hidden;
    PathSearch m_pathSearch;
    /// One for each of m_changed. A box mostly keeps its position there from frame to frame.
    std::vector<Surroundings> m_surroundings;
    std::vector<std::uint32_t> m_near;
    TieBreaker m_ties{m_search.setup};
    ShapePairs m_shapePairs{m_search};

    std::vector<PairChange>* m_changes = nullptr;
    /// Changes are only counted once m_changes has this size.
    std::size_t m_room = 0;
    bool m_outOfRoom = false;
    Limits m_limits;
    Limits m_counts;
};

} // namespace hitscope
