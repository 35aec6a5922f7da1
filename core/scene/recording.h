#pragma once

#include "core/rules/filter.h"
#include "core/scene/scene.h"

#include <cstdint>
#include <deque>
#include <limits>
#include <span>
#include <unordered_map>

namespace hitscope {

/// What a row has no room for. Rows of plain boxes with no filter, which most are, have none.
struct RowExtras {
    Shared<Geometry> shape{};
    Filtering filtering{};
    /// Any other members of the collider.
    Shared<Collider> rest{};
    Shared<Logged> logged{};
};

/// One collider in one frame, packed small because millions are held at once. Recording::rowFor packs it,
/// and Recording::colliderAt unpacks it.
struct Row {
    /// The `frame` of a row that is present in every frame, such as a wall.
    static constexpr std::int64_t everyFrame = std::numeric_limits<std::int64_t>::min();

    PerAxis<PerSlot<double>> numbers{};
    /// NaN if the box has no radius.
    double radius = std::numeric_limits<double>::quiet_NaN();
    std::int64_t frame = 0;
    /// Indices into the recording's texts. 0 is none.
    std::uint32_t name = 0;
    std::uint32_t group = 0;
    /// Boxes of one body are not paired with each other.
    std::uint32_t body = 0;
    /// The row's line in its file, or 0 if it has none.
    std::uint32_t line = 0;
    Form form = Form::CornerSize;
    bool flat = false;
    /// The box jumped to this place, so it is not swept from the frame before.
    bool teleport = false;
    Marks marks{};
    /// The row's line could not be read. The row holds no box, and only shows that its frame exists.
    bool unread = false;
    /// Rows with equal extras may share them.
    Shared<RowExtras> extras{};

    static Row of(const Box& box);
    /// The row's plain box, or its shape's bounding box.
    Box box() const;
    void setBox(const Box& box);
    /// Returns null for a plain box.
    const Geometry* shape() const { return extras ? extras->shape.get() : nullptr; }
    Geometry geometry() const { return shape() ? *shape() : Geometry(box()); }
    /// Sets the row's box and extras. It keeps nothing of the extras that the row had.
    void setGeometry(Geometry geometry, const Filtering& filtering = {});
    /// Returns null if the game logged nothing more with the box.
    const Logged* logged() const { return extras ? extras->logged.get() : nullptr; }
    Filter filter() const { return {body, extras ? extras->filtering : Filtering()}; }
    bool isSwept() const { return name != 0 && !teleport; }
};

/// Something wrong with one row, which did not keep the others from loading.
struct RowProblem {
    std::uint32_t line = 0;
    std::string message;
};

/// Identifies one box across frames. An unnamed box has a different id in each of its rows.
enum class BoxId : std::uint32_t { None };

/// What a recording says about the game's own verdicts.
struct Reporting {
    /// The recording has a column or a key `hits`, even if it is always empty.
    bool hasHits = false;
    /// The pairs of groups between which the game claims to report every hit.
    std::vector<PerRole<std::string>> watched{};

    bool operator==(const Reporting&) const = default;
};

/// The rows, texts and problems that a reader has read since they were last taken from it.
struct Arrivals {
    Setup setup{.rule = &exactRule()};
    std::deque<Row> rows{};
    /// New texts, to be appended to the recording's texts.
    std::vector<std::string> texts{};
    std::vector<RowProblem> problems{};
    /// Like `setup`, this covers all that has been read so far.
    Reporting reporting{};
    /// How many more problems there were than `problems` has entries.
    std::size_t unlistedProblems = 0;
};

/// Boxes over time. Either fill `rows` and `texts` and then call index(), or call append().
class Recording {
public:
    static constexpr std::size_t maxRows = 20'000'000;

    // These are not inline, which shortens the build.
    Recording();
    Recording(const Recording& other);
    Recording(Recording&& other); // NOLINT(performance-noexcept-move-constructor)
    Recording& operator=(const Recording& other);
    Recording& operator=(Recording&& other) noexcept;
    ~Recording();

    /// Makes a one-frame recording of the scene's boxes. Each row has its box's index.
    static Recording of(const Scene& scene);

    Setup setup{.rule = &exactRule()};
    Up up = Up::Y;
    /// The rows may be in any order. Their boxes must be finite.
    std::deque<Row> rows;
    /// Names, groups and bodies, in UTF-8.
    std::vector<std::string> texts{""};
    std::vector<RowProblem> problems;
    /// The art of each frame of an engine's file. Other recordings have none.
    std::vector<Shared<Art>> art;
    Reporting reporting;
    /// How many more problems there are than `problems` has entries.
    std::size_t unlistedProblems = 0;

    /// Appends to `texts` and returns the new index. Empty text is not added, and has index 0.
    std::uint32_t addText(std::string text);

    /// Texts that several rows share, such as groups, with their indices.
    using SharedTexts = std::unordered_map<std::string, std::uint32_t>;

    /// Packs a collider into a row of frame 0, which the caller adds to `rows`. The name gets a new text, so
    /// that colliders with equal names stay distinct. `previous` is dropped: it needs a row of its own.
    Row rowFor(Collider collider, SharedTexts& shared);

    /// The collider that a row holds, named by its label.
    Collider colliderAt(std::uint32_t row) const;

    /// Sorts the rows into frames. Returns the rows that repeat a name within a frame, which it leaves out.
    std::vector<std::uint32_t> index();

    /// Makes frames 0 to `count` − 1 exist, even those with no rows. Call it after index(). Every row's frame
    /// must be in that range.
    void fillFrames(std::int64_t count);

    struct Growth {
        /// The new rows that repeat a name within a frame, and so were left out.
        std::vector<std::uint32_t> repeated;
        /// True if none of the earlier frames has changed, except perhaps the last.
        bool onlyAtEnd = true;
    };
    /// Adds and indexes new rows. If they continue in frame order, the old rows are not indexed again.
    Growth append(Arrivals arrivals);

    /// Drops the oldest frames until at most `count` rows are left, or one frame. Rows get new indices.
    void keepNewest(std::size_t count);
    /// If there are more than `limit` rows, drops the oldest frames and returns how many. It frees a tenth of
    /// the limit at once, since every drop forces a new scan.
    std::size_t holdTo(std::size_t limit);

    /// The frame numbers, ascending. A `frame` parameter is a position in this list, not a frame number.
    const std::vector<std::int64_t>& frames() const { return m_frames; }
    /// The position of the last frame whose number is at most `number`, or else 0.
    std::size_t positionOf(std::int64_t number) const;
    std::size_t rowCount() const { return m_order.size(); }
    bool hasMoreThanTwoBoxes() const { return m_firstBoxes.size() > 2; }
    /// Whether any row has a Row::logged.
    bool hasLoggedRows() const { return m_hasLoggedRows; }
    bool hasFlatBoxes() const { return m_flatRows > 0; }
    bool hasSolidBoxes() const { return m_flatRows < m_order.size(); }

    /// The indices of a frame's rows: its own, then the Row::everyFrame rows whose names it does not use.
    std::vector<std::uint32_t> rowsIn(std::size_t frame) const;
    /// A frame's own rows, and the Row::everyFrame rows. Both are ascending, and last until rows are indexed.
    std::span<const std::uint32_t> ownRowsIn(std::size_t frame) const;
    std::span<const std::uint32_t> everyFrameRows() const;
    /// The Row::everyFrame rows whose names a frame uses, ascending.
    std::vector<std::uint32_t> overriddenIn(std::size_t frame) const;
    /// The box's Row::everyFrame row, even if frames override it.
    std::optional<std::uint32_t> everyFrameRowOf(BoxId box) const;
    BoxId idOf(std::uint32_t row) const;
    std::optional<std::uint32_t> rowOf(BoxId box, std::size_t frame) const;

    /// The row's name. An unnamed row is "line N", or "box N" if it came from no line.
    std::string labelOf(std::uint32_t row) const;
    std::string labelOf(BoxId box) const;
    /// The row's label as shortName cuts it for display.
    std::string shortLabelOf(std::uint32_t row) const;
    /// Returns the box with this label, or BoxId::None if there is none.
    BoxId boxLabelled(const std::string& label) const;

private:
    /// Indexes the rows that m_order holds from `start` on. If they are not in frame order it returns
    /// nothing, and everything must be indexed again.
    std::optional<std::vector<std::uint32_t>> indexFrom(std::size_t start);

    std::vector<std::int64_t> m_frames;
    /// Row indices sorted by frame. The Row::everyFrame rows come first.
    std::vector<std::uint32_t> m_order;
    /// Where each frame begins in m_order, and then its end.
    std::vector<std::size_t> m_starts{0};
    /// For each text, the last frame that has a box of that name.
    std::vector<std::optional<std::int64_t>> m_lastSeenIn;
    std::size_t m_flatRows = 0;
    /// The first distinct boxes seen, up to three, for hasMoreThanTwoBoxes().
    std::vector<BoxId> m_firstBoxes;
    /// For each text, the Row::everyFrame row of that name. It ends at the last text that has one.
    std::vector<std::optional<std::uint32_t>> m_everyFrameRowNamed;
    bool m_hasLoggedRows = false;
};

} // namespace hitscope
