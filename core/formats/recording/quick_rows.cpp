#include "core/formats/recording/quick_rows.h"

#include "core/formats/recording/recording_file.h"
#include "core/rules/paper.h"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>
#include <utility>

namespace hitscope::recording {

namespace {

constexpr std::size_t sliceBytes = std::size_t{1} << 15;
/// Up to this many digits, a double holds a number's digits and its power of ten exactly.
constexpr std::ptrdiff_t mostExactDigits = 15;

/// Walks along one line. The LF at the end of the text stops every loop, so none checks for the end.
class LineCursor {
public:
    LineCursor(const char* start, char delimiter) : m_at(start), m_delimiter(delimiter) {}

    /// Returns the start of the next line, or null if this one is no common row.
    const char* readRow(const QuickLayout& layout, QuickLines& row) {
        row.frame = Row::everyFrame;
        PerAxis<int> counts{};
        bool isFirst = true;
        for (const QuickLayout::Column& column : layout.columns) {
            if (!std::exchange(isFirst, false)) {
                if (*m_at != m_delimiter) {
                    break;
                }
                ++m_at;
            }
            while (*m_at == ' ') {
                ++m_at;
            }
            if (isAtFieldEnd()) {
                continue;
            }
            if (!readField(column, row)) {
                return nullptr;
            }
            counts[column.field.axis] += column.holds == QuickLayout::Holds::Number ? 1 : 0;
        }
        m_at += *m_at == '\r' ? 1 : 0;
        row.flat = counts[Axis::Z] == 0;
        const bool isWhole = counts[Axis::X] == 2 && counts[Axis::Y] == 2 && counts[Axis::Z] != 1;
        return *m_at == '\n' && isWhole ? m_at + 1 : nullptr;
    }

private:
    bool isAtFieldEnd() const { return *m_at == m_delimiter || *m_at == '\n' || *m_at == '\r'; }

    bool readField(const QuickLayout::Column& column, QuickLines& row) {
        using enum QuickLayout::Holds;
        if (column.holds == Number) {
            return readDecimal(row.numbers[column.field.axis][column.field.slot], row.points);
        }
        if (column.holds == Frame) {
            std::uint64_t digits = 0;
            const std::ptrdiff_t count = readDigits(digits);
            row.frame = static_cast<std::int64_t>(digits);
            return count > 0 && count <= mostExactDigits;
        }
        return column.holds != Other && readText(column.holds == Name ? row.name : row.group);
    }

    /// Appends the digits at the cursor to `digits`, and returns how many there were.
    std::ptrdiff_t readDigits(std::uint64_t& digits) {
        const char* start = m_at;
        for (; *m_at >= '0' && *m_at <= '9'; ++m_at) {
            digits = digits * 10 + static_cast<std::uint64_t>(*m_at - '0');
        }
        return m_at - start;
    }

    /// Gives what readNumber gives. For a short number that is one division of two exact doubles.
    bool readDecimal(double& value, PointUse& points) {
        static constexpr std::array<double, mostExactDigits + 1> powersOfTen{
            1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
        const char* start = m_at;
        const bool isNegative = *m_at == '-';
        m_at += isNegative ? 1 : 0;
        const char first = *m_at;
        std::uint64_t digits = 0;
        const std::ptrdiff_t whole = readDigits(digits);
        std::ptrdiff_t decimals = 0;
        if (*m_at == '.') {
            ++m_at;
            decimals = readDigits(digits);
            const bool mayGroup = decimals == 3 && whole <= 3 && first != '0' && isAtFieldEnd();
            points = std::max(points, mayGroup ? PointUse::MayGroupThousands : PointUse::Decimal);
        }
        if (whole == 0) {
            return false;
        }
        if (whole + decimals < mostExactDigits && isAtFieldEnd()) {
            const auto exact = static_cast<std::int64_t>(digits);
            value = static_cast<double>(isNegative ? -exact : exact) /
                    powersOfTen[static_cast<std::size_t>(decimals)];
            return true;
        }
        while (!isAtFieldEnd()) {
            ++m_at;
        }
        const std::optional<double> number = readNumber({start, m_at});
        value = number.value_or(0);
        return number && isInRange(*number);
    }

    /// It stops at a control character or a quote, so that the row fails unless the field ends there.
    bool readText(std::string_view& text) {
        const bool isQuoted = *m_at == '"';
        m_at += isQuoted ? 1 : 0;
        const char* start = m_at;
        while (static_cast<unsigned char>(*m_at) >= ' ' && *m_at != '"' &&
               (isQuoted || *m_at != m_delimiter)) {
            ++m_at;
        }
        text = {start, m_at};
        if (isQuoted && *m_at != '"') {
            return false;
        }
        m_at += isQuoted ? 1 : 0;
        return true;
    }

    const char* m_at;
    char m_delimiter;
};

/// `lines` must have room for the results, since this may run on a thread that cannot report a failure.
void parseSlice(std::string_view text, const QuickLayout& layout, std::vector<QuickLines>& lines) {
    while (!text.empty()) {
        QuickLines& row = lines.emplace_back();
        const char* end = text.starts_with("\xEF\xBB\xBF")
                              ? nullptr
                              : LineCursor(text.data(), layout.delimiter).readRow(layout, row);
        row.isRow = end != nullptr && end - text.data() <= maxLineBytes;
        row.text =
            text.substr(0, row.isRow ? static_cast<std::size_t>(end - text.data()) : text.find('\n') + 1);
        text.remove_prefix(row.text.size());
        if (QuickLines* before = lines.size() > 1 ? &row - 1 : nullptr;
            !row.isRow && before && !before->isRow) {
            before->text = {before->text.data(), text.data()};
            lines.pop_back();
        }
    }
}

/// The most results that a slice can have. A row takes 8 bytes or more, and other lines may stand between
/// rows.
std::size_t mostResultsOf(std::string_view slice) {
    return 2 * (std::min(slice.size(), sliceBytes) / 8 + 2);
}

} // namespace

std::optional<QuickLayout> QuickLayout::of(const Columns& columns, char delimiter) {
    if (delimiter == ' ' || columns.whole || columns.hasVectors() || columns.hasTopAndBottom ||
        columns.nameIsLoose) {
        return std::nullopt;
    }
    QuickLayout layout{std::vector<Column>(static_cast<std::size_t>(columns.names.size())), columns.form,
                       delimiter};
    const auto place = [&](Columns::Position position, Column column) {
        if (position) {
            layout.columns[*position] = column;
        }
    };
    place(columns.frame, {Holds::Frame});
    place(columns.name, {Holds::Name});
    place(columns.group, {Holds::Group});
    for (const Axis axis : allAxes) {
        for (const Slot slot : bothSlots) {
            place(columns.numbers[axis][slot], {Holds::Number, {axis, slot}});
        }
    }
    return layout;
}

void QuickParser::parse(std::string_view text, const QuickLayout& layout, const Take& take) {
    std::vector<std::string_view> slices;
    for (; !text.empty(); text.remove_prefix(slices.back().size())) {
        slices.push_back(text.substr(0, text.find('\n', std::min(sliceBytes, text.size() - 1)) + 1));
    }
    m_slices.resize(std::max(m_slices.size(), slices.size()));
    for (std::size_t index = 0; index < slices.size(); ++index) {
        m_slices[index].clear();
        m_slices[index].reserve(mostResultsOf(slices[index]));
    }

    std::atomic<std::size_t> next = 0;
    std::vector<std::atomic<bool>> isParsed(slices.size());
    const auto parseNext = [&] {
        const std::size_t index = next++;
        if (index >= slices.size()) {
            return false;
        }
        // Neighbouring vectors share a cache line, so each is filled where the other thread does not write.
        std::vector<QuickLines> lines = std::move(m_slices[index]);
        parseSlice(slices[index], layout, lines);
        m_slices[index] = std::move(lines);
        isParsed[index] = true;
        isParsed[index].notify_one();
        return true;
    };
    constexpr std::size_t fewestSlicesForTwo = 4;
    std::jthread helper;
    try {
        if (slices.size() >= fewestSlicesForTwo) {
            helper = std::jthread([&] {
                while (parseNext()) {
                }
            });
        }
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): this thread then parses every slice.
    }
    for (std::size_t index = 0; index < slices.size(); ++index) {
        while (!isParsed[index] && parseNext()) {
        }
        isParsed[index].wait(false);
        take(m_slices[index]);
    }
}

} // namespace hitscope::recording
