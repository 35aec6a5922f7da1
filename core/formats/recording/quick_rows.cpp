#include "core/formats/recording/quick_rows.h"

#include "core/formats/recording/recording_file.h"
#include "core/rules/paper.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <utility>

namespace hitscope::recording {

namespace {

constexpr std::size_t sliceBytes = std::size_t{1} << 15;
/// Up to this many digits, a double holds a number's digits and its power of ten exactly.
constexpr std::ptrdiff_t mostExactDigits = 15;

// The functions that read a field return its end, or null if the row cannot take the fast path. The LF at the
// end of the text stops every loop, so none checks for the end.

bool endsField(char character, char delimiter) {
    return character == delimiter || character == '\n' || character == '\r';
}

/// Appends the digits that stand at `at` to `digits`.
const char* readDigits(const char* at, std::uint64_t& digits) {
    for (unsigned digit = 0; (digit = static_cast<unsigned char>(*at) - unsigned{'0'}) < 10; ++at) {
        digits = digits * 10 + digit;
    }
    return at;
}

[[gnu::noinline]] const char* readLongNumber(const char* start, char delimiter, double& value) {
    const char* end = start;
    while (!endsField(*end, delimiter)) {
        ++end;
    }
    const std::optional<double> number = readNumber({start, end});
    value = number.value_or(0);
    return number && isInRange(*number) ? end : nullptr;
}

/// Gives what readNumber gives. For a short number that is one division of two exact doubles.
const char* readDecimal(const char* start, char delimiter, double& value, PointUse& points) {
    static constexpr std::array<double, mostExactDigits> powersOfTen{
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    const char* first = start + (*start == '-' ? 1 : 0);
    std::uint64_t digits = 0;
    const char* at = readDigits(first, digits);
    const std::ptrdiff_t whole = at - first;
    std::ptrdiff_t decimals = 0;
    if (*at == '.') {
        at = readDigits(at + 1, digits);
        decimals = at - first - whole - 1;
        const bool mayGroup = decimals == 3 && whole <= 3 && *first != '0' && endsField(*at, delimiter);
        points = std::max(points, mayGroup ? PointUse::MayGroupThousands : PointUse::Decimal);
    }
    if (whole == 0) {
        return nullptr;
    }
    if (whole + decimals >= mostExactDigits || !endsField(*at, delimiter)) {
        return readLongNumber(start, delimiter, value);
    }
    const auto exact = static_cast<std::int64_t>(digits);
    value = static_cast<double>(first == start ? exact : -exact) /
            powersOfTen[static_cast<std::size_t>(decimals)];
    return at;
}

const char* readFrame(const char* start, std::int64_t& frame) {
    std::uint64_t digits = 0;
    const char* end = readDigits(start, digits);
    frame = static_cast<std::int64_t>(digits);
    return end > start && end - start <= mostExactDigits ? end : nullptr;
}

/// It stops at a control character or a quote, so that the row fails unless the field ends there.
const char* readText(const char* at, char delimiter, std::string_view& text) {
    const bool isQuoted = *at == '"';
    const char* start = at + (isQuoted ? 1 : 0);
    const char stop = isQuoted ? '"' : delimiter;
    for (at = start; static_cast<unsigned char>(*at) >= ' ' && *at != '"' && *at != stop;) {
        ++at;
    }
    text = {start, at};
    return !isQuoted ? at : *at == '"' ? at + 1 : nullptr;
}

/// Returns the start of the next line, or null if this one is no common row.
[[gnu::noinline]] const char* readCommonRow(const char* at, const QuickLayout& layout, QuickLines& row) {
    using enum QuickLayout::Holds;
    const char delimiter = layout.delimiter;
    PointUse points = PointUse::None;
    // Each axis has two bits, which count its numbers.
    unsigned counts = 0;
    for (const QuickLayout::Column& column : layout.columns) {
        while (*at == ' ') {
            ++at;
        }
        if (endsField(*at, delimiter)) {
            // An empty field sets nothing.
        } else if (column.holds == Number) {
            at = readDecimal(at, delimiter, row.numbers[column.field.axis][column.field.slot], points);
            counts += 1U << (2 * static_cast<unsigned>(column.field.axis));
        } else if (column.holds == Frame) {
            at = readFrame(at, row.frame);
        } else {
            at = column.holds == Other ? nullptr
                                       : readText(at, delimiter, column.holds == Name ? row.name : row.group);
        }
        if (!at || *at != delimiter) {
            break;
        }
        ++at;
    }
    row.points = points;
    row.flat = counts == 0b00'10'10;
    if (!at || (!row.flat && counts != 0b10'10'10)) {
        return nullptr;
    }
    at += *at == '\r' ? 1 : 0;
    return *at == '\n' ? at + 1 : nullptr;
}

void parseSlice(std::string_view text, const QuickLayout& layout, std::vector<QuickLines>& lines) {
    lines.clear();
    while (!text.empty()) {
        static constexpr QuickLines blank{.frame = Row::everyFrame};
        QuickLines& row = lines.emplace_back(blank);
        const char* end =
            text.starts_with("\xEF\xBB\xBF") ? nullptr : readCommonRow(&text.front(), layout, row);
        row.isRow = end != nullptr && end - text.data() <= maxLineBytes;
        row.text =
            text.substr(0, row.isRow ? static_cast<std::size_t>(end - text.data()) : text.find('\n') + 1);
        text.remove_prefix(row.text.size());
        if (QuickLines* before = lines.size() > 1 ? &row - 1 : nullptr;
            !row.isRow && before && !before->isRow) {
            before->text = {before->text.data(), before->text.size() + row.text.size()};
            lines.pop_back();
        }
    }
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
    // If no thread can be started, this thread parses every slice.
    const std::launch launch = slices.size() >= fewestSlicesForTwo
                                   ? std::launch::async | std::launch::deferred
                                   : std::launch::deferred;
    const std::future<void> helper = std::async(launch, [&] {
        while (parseNext()) {
        }
    });
    for (std::size_t index = 0; index < slices.size(); ++index) {
        while (!isParsed[index] && parseNext()) {
        }
        isParsed[index].wait(false);
        take(m_slices[index]);
    }
    helper.wait();
}

} // namespace hitscope::recording
