#pragma once

#include "core/rules/filter.h"
#include "core/scene/scene.h"

#include <cstdint>
#include <deque>
#include <limits>
#include <unordered_map>

namespace hitscope {

/// One collider in one frame, packed small because millions are held at once. Recording::rowFor packs it,
/// and Recording::colliderAt unpacks it.
struct Row {
    static constexpr std::int64_t everyFrame = std::numeric_limits<std::int64_t>::min();

    PerAxis<PerSlot<double>> numbers{};
    /// NaN for none.
    double radius = std::numeric_limits<double>::quiet_NaN();
    std::int64_t frame = 0;
    /// Indices into the recording's texts. 0 is none.
    std::uint32_t name = 0;
    std::uint32_t group = 0;
    /// Boxes of one body are not paired with each other.
    std::uint32_t body = 0;
    /// 0 for a box that came from no line.
    std::uint32_t line = 0;
    Form form = Form::CornerSize;
    bool flat = false;
    /// It jumped here, so it is not swept from the frame before.
    bool teleport = false;
    Marks marks{};
    /// It could not be read. It holds no box, and only shows that its frame exists.
    bool unread = false;
    /// An index into the recording's extras. 0 is none.
    std::uint32_t extras = 0;

    static Row of(const Box& box);
    Box box() const;
    void setBox(const Box& box);
    Filter filter() const { return {body}; }
    bool isSwept() const { return name != 0 && !teleport; }
};

/// Something wrong with one row, which did not keep the others from loading.
struct RowProblem {
    std::uint32_t line = 0;
    std::string message;
};

/// The same for one box in every frame. A box with no name is a new one in each of its rows.
enum class BoxId : std::uint32_t { None };

/// What a reader has read since it was last asked.
struct Arrivals {
    Setup setup{.rule = &exactRule()};
    std::deque<Row> rows{};
    /// They continue the recording's texts.
    std::vector<std::string> texts{};
    std::vector<RowProblem> problems{};
};

/// Boxes over time. Either fill `rows` and `texts` and then call index(), or call append().
class Recording {
public:
    static constexpr std::size_t maxRows = 20'000'000;

    /// All of a scene's boxes in one frame, each row at its box's index.
    static Recording of(const Scene& scene);

    Setup setup{.rule = &exactRule()};
    Up up = Up::Y;
    /// Finite boxes, in any order.
    std::deque<Row> rows;
    /// Names, groups and bodies, in UTF-8.
    std::vector<std::string> texts{""};
    std::vector<RowProblem> problems;

    /// Adds to `texts`, and gives the index. Empty text is 0.
    std::uint32_t addText(std::string text);

    /// Texts that several rows share, such as groups, with their indices.
    using SharedTexts = std::unordered_map<std::string, std::uint32_t>;

    /// A row for the collider in frame 0, yet to be added to `rows`. Its name gets a text of its own, so that
    /// two colliders of one name stay two. Its previous place is left out, for that is another row.
    Row rowFor(Collider collider, SharedTexts& shared);

    /// The collider that a row holds, named by its label.
    Collider colliderAt(std::uint32_t row) const;

    /// Sorts the rows into frames. Returns the rows that repeat a name within a frame, which it leaves out.
    std::vector<std::uint32_t> index();

    /// After index(): makes a frame of every number below `count`, also of those that no row has. The rows'
    /// own frames must be among them.
    void fillFrames(std::int64_t count);

    struct Growth {
        /// As index() gives them, but only among the new rows.
        std::vector<std::uint32_t> repeated;
        /// No frame but the last has changed.
        bool onlyAtEnd = true;
    };
    /// Rows that come in the order of their frames cost only their own indexing.
    Growth append(Arrivals arrivals);

    /// Drops the oldest frames until at most `count` rows are left, or one frame. Rows get new indices.
    void keepNewest(std::size_t count);
    /// Past `limit` rows the oldest frames go: a tenth at once, since every drop means a new scan.
    /// Returns how many frames went.
    std::size_t holdTo(std::size_t limit);

    /// The numbers of the frames, ascending. Frames are known by their positions in this.
    const std::vector<std::int64_t>& frames() const { return m_frames; }
    /// The position of the last frame whose number is at most `number`, or else 0.
    std::size_t positionOf(std::int64_t number) const;
    std::size_t rowCount() const { return m_order.size(); }
    bool hasMoreThanTwoBoxes() const { return m_firstBoxes.size() > 2; }
    bool hasFlatBoxes() const { return m_flatRows > 0; }
    bool hasSolidBoxes() const { return m_flatRows < m_order.size(); }

    /// The indices of a frame's rows: its own, then those of every frame whose names it has no row for.
    std::vector<std::uint32_t> rowsIn(std::size_t frame) const;
    BoxId idOf(std::uint32_t row) const;
    std::optional<std::uint32_t> rowOf(BoxId box, std::size_t frame) const;

    /// Its name, or else where it came from.
    std::string labelOf(std::uint32_t row) const;
    std::string labelOf(BoxId box) const;
    /// BoxId::None if no box has this label.
    BoxId boxLabelled(const std::string& label) const;

private:
    /// Indexes the rows that m_order holds from `start` on.
    std::vector<std::uint32_t> indexFrom(std::size_t start);

    std::vector<std::int64_t> m_frames;
    /// Row indices by frame, with the rows of every frame first.
    std::vector<std::uint32_t> m_order;
    /// Where each frame begins in m_order, and then its end.
    std::vector<std::size_t> m_starts{0};
    /// For each text, the last frame that has a box of that name.
    std::vector<std::optional<std::int64_t>> m_lastSeenIn;
    std::size_t m_flatRows = 0;
    /// At most three.
    std::vector<BoxId> m_firstBoxes;
    /// What is left of colliders once everything that a row has room for is taken out. Few have anything
    /// left.
    std::vector<Collider> m_extras{Collider()};
};

} // namespace hitscope
