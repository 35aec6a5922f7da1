#pragma once

#include "core/rules/shapes/witness.h"
#include "core/scene/placed.h"

// This header is not installed.

namespace hitscope {

/// Judges the pairs of a scan that are not two ordinary boxes. It keeps what it found in one frame for the
/// next. A later pair may take an earlier one's place, which only costs time.
class ShapePairs {
public:
    enum class Frame { Earlier, Later };

    /// `search` must outlive this.
    explicit ShapePairs(const FrameSearch& search) : m_search(search) {}

    /// Makes the later frame the earlier one.
    void startFrame();
    /// Whether two members overlap, whatever their filters say. `a` must have the lower id.
    bool meet(const Placed& a, const Placed& b, Frame frame);
    /// Whether the axis that parted a pair in the earlier frame still does, with `margin` to spare in both.
    bool staysApart(const PerRole<const Placed*>& before, const PerRole<const Placed*>& after,
                    double margin) const;
    /// Like quickTunnel. `margin` is the sum of the two turning margins.
    bool tunnel(const PerRole<const Placed*>& before, const PerRole<const Placed*>& after,
                double margin) const;

private:
    struct Answer {
        IndexPair rows{};
        bool meet = false;
        Witness witness{};
        /// The shapes are at least this far apart along the witness's axis.
        double gap = 0;
    };

    /// Where in either table the index of the pair's answer is, or would be.
    std::size_t placeOf(const Placed& a, const Placed& b) const;
    /// Returns an empty answer if the pair's has been lost.
    const Answer& answerOf(const PerRole<const Placed*>& pair, Frame frame) const;
    /// Fills `answer`, and starts from its witness.
    void judge(const Placed& a, const Placed& b, Answer& answer) const;

    const FrameSearch& m_search;
    const AxisSet m_tested = *m_search.setup.axes;
    const Touch m_touch = m_search.setup.touchForShapes();
    /// No engine's rule has a say beside the shapes themselves.
    const bool m_shapesDecide = m_search.setup.rule->isExact() && m_search.setup.shape == Shape::Box;
    /// A ring of the latest answers, which is small enough to stay in the processor's cache.
    std::vector<Answer> m_answers = std::vector<Answer>(1);
    std::size_t m_latest = 0;
    /// For each frame, a hash table of indices into m_answers. All three sizes are powers of two.
    EnumArray<Frame, std::vector<std::uint32_t>, 2> m_tables{
        {std::vector<std::uint32_t>(1), std::vector<std::uint32_t>(1)}};
    std::size_t m_judgedInFrame = 0;
};

} // namespace hitscope
