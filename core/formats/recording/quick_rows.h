#pragma once

#include "core/formats/recording/columns.h"

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

// The fast path for a table's common row: a plain box, its frame, its name and its group. Parsing such a row
// needs nothing from the lines before it, so two threads can share the work. Every other line is handed back
// as text, for the table's reader.

namespace hitscope::recording {

/// What each field of a table's rows holds.
struct QuickLayout {
    enum class Holds : std::uint8_t { Number, Frame, Name, Group, Other };
    struct Column {
        Holds holds = Holds::Other;
        Field field{};

        bool operator==(const Column&) const = default;
    };

    std::vector<Column> columns;
    Form form = Form::CornerSize;
    char delimiter = ',';

    /// Returns nothing if no row under these columns can take the fast path.
    static std::optional<QuickLayout> of(const Columns& columns, char delimiter);
    bool operator==(const QuickLayout&) const = default;
};

/// The most that a row's numbers show about decimal points.
enum class PointUse : std::uint8_t { None, Decimal, MayGroupThousands };

/// One common row, or else any number of other lines.
struct QuickLines {
    /// The lines with their ends. The other members count only if `isRow`.
    std::string_view text{};
    PerAxis<PerSlot<double>> numbers{};
    std::int64_t frame = 0;
    std::string_view name{};
    std::string_view group{};
    PointUse points = PointUse::None;
    bool flat = false;
    bool isRow = false;
};

class QuickParser {
public:
    using Take = std::function<void(std::span<const QuickLines>)>;

    /// Parses a text that ends with LF, and gives all of it to `take`, in order and on the calling thread. A
    /// long text is parsed on a second thread too.
    void parse(std::string_view text, const QuickLayout& layout, const Take& take);

private:
    /// The results of each slice of the text. They are kept so that their memory is used again.
    std::vector<std::vector<QuickLines>> m_slices;
};

} // namespace hitscope::recording
