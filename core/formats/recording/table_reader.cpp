#include "core/formats/number_text.h"
#include "core/formats/recording/line_reader.h"
#include "core/formats/recording/splitter.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <algorithm>

namespace hitscope::recording {

namespace {

/// A quoted field may hold this many line breaks. Past that, its quote is taken for a stray one.
constexpr std::size_t mostHeldLines = 20;

constexpr std::array delimiters{'\t', ';', ',', '|', ' '};

struct TableHeader {
    Columns columns;
    char delimiter = ',';
};

/// Splits a line that comes before the delimiter is known. Returns false if this cannot be its delimiter.
bool splitOnTrial(Splitter& splitter, std::string_view text, char delimiter) {
    // A title may mention x, y, w and h too, but a space-separated table has no punctuation.
    return (delimiter != ' ' || text.find_first_of(",;:") == std::string_view::npos) &&
           splitter.split(text.substr(text.starts_with('#') ? 1 : 0), delimiter);
}

/// Reads a line as a header, with the first delimiter under which it names a box.
std::optional<TableHeader> headerIn(std::string_view text, FormatVersion version) {
    Splitter splitter;
    for (const char delimiter : delimiters) {
        if (!splitOnTrial(splitter, text, delimiter)) {
            continue;
        }
        if (Columns columns = Columns::of(splitter.texts(), version, {.takesVectors = delimiter != ' '});
            columns.holdsBox()) {
            return TableHeader{std::move(columns), delimiter};
        }
    }
    return std::nullopt;
}

bool isRowOfNumbers(std::string_view text) {
    Splitter splitter;
    return std::ranges::any_of(delimiters, [&](char delimiter) {
        return splitOnTrial(splitter, text, delimiter) &&
               std::ranges::count_if(splitter.texts(), [](const QString& each) {
                   return readTypedNumber(each).has_value();
               }) >= 4;
    });
}

class TableReader final : public LineReader {
public:
    explicit TableReader(RowBuilder& rows) : m_rows(rows) {}

    void read(std::string_view text, std::uint32_t line) override {
        if (!m_columns) {
            return readAboveHeader(text, line);
        }
        if (m_held.empty() && m_splitter.split(text, m_delimiter)) {
            return readRow(text, line);
        }
        m_heldLine = m_held.empty() ? line : m_heldLine;
        m_held.emplace_back(text);
        std::string joined;
        for (const std::string& piece : m_held) {
            joined += piece + '\n';
        }
        joined.pop_back();
        // Two stray quotes would swallow the rows between them, so no line of a field may look like a row.
        const bool swallowsRow =
            m_held.size() > 2 && std::ranges::count(m_held[m_held.size() - 2], m_delimiter) >= 3;
        if (swallowsRow || m_held.size() > mostHeldLines) {
            releaseHeld();
        } else if (m_splitter.split(joined, m_delimiter)) {
            m_held.clear();
            readRow(joined, m_heldLine);
        }
    }

    void finish() override {
        while (!m_held.empty()) {
            releaseHeld();
        }
        if (!m_columns) {
            refuseForWantOfHeader();
        }
    }

    /// A title such as "name, position, size" may pass for a header, until a row bears it out.
    bool isSure() const override { return m_columns && (!m_columns->isLoose || m_rows.hasRows()); }
    const QuickLayout* quickLayout() const override {
        return m_layout && isSure() && m_held.empty() ? &*m_layout : nullptr;
    }
    Failure ambiguity() const override { return m_rows.numbers.ambiguity(); }

private:
    void releaseHeld() {
        std::uint32_t line = m_heldLine;
        m_rows.report(line, Text::tr("a quote is never closed"));
        const std::vector<std::string> held = std::exchange(m_held, {});
        std::for_each(held.begin() + 1, held.end(), [&](const std::string& text) { read(text, ++line); });
    }

    void takeColumns(Columns columns) {
        m_rows.noteColumns(columns);
        m_splitter.keepsBrackets = columns.hasVectors() || columns.whole;
        m_layout = QuickLayout::of(columns, m_delimiter);
        m_columns = std::move(columns);
    }

    bool takeHeader(std::string_view text) {
        std::optional<TableHeader> header = headerIn(text, m_rows.version());
        if (header) {
            m_delimiter = header->delimiter;
            takeColumns(std::move(header->columns));
            m_rows.numbers.commaIsUsuallyDecimal = m_delimiter == ';';
        }
        return header.has_value();
    }

    [[noreturn]] void refuseForWantOfHeader() const {
        if (m_circlesLine > 0) {
            throw Problem{
                Text::tr("format version 1 has only boxes. For other shapes, start the file with %1")
                    .arg(versionStatements()),
                static_cast<int>(m_circlesLine)};
        }
        throw Problem{Text::tr("found no header that names a box's columns, such as "
                               "frame,name,x,y,w,h, and no line that is one JSON object"),
                      static_cast<int>(std::max(m_firstLine, 1U))};
    }

    /// Takes a line such as "# rule: float32 touch: miss".
    bool readStatement(std::string_view text) {
        const std::vector<Setting> settings = settingsInComment(decoded(text));
        const FormatVersion before = m_rows.version();
        for (const auto& [key, value] : settings) {
            m_rows.applySetting(key, value);
        }
        if (m_columns && m_rows.version() != before) {
            Columns columns = Columns::of(m_columns->names, m_rows.version());
            columns.holdsBox() ? takeColumns(std::move(columns)) : m_columns.reset();
        }
        return !settings.empty();
    }

    void readAboveHeader(std::string_view text, std::uint32_t line) {
        m_rows.line = line;
        if (text.find_first_not_of(" \t,;\"") == std::string_view::npos || readStatement(text)) {
            return;
        }
        m_firstLine = m_firstLine == 0 ? line : m_firstLine;
        if (takeHeader(text)) {
            return;
        }
        if (m_circlesLine == 0 && m_rows.version() == FormatVersion::One && isTableHeader(text)) {
            m_circlesLine = line;
        }
        if (isRowOfNumbers(text)) {
            m_rows.report(line, Text::tr("this row of numbers comes before the header"));
        }
        if (++m_linesAbove > mostLinesAboveHeader) {
            refuseForWantOfHeader();
        }
    }

    /// Whether the line is a # comment. If the first column is a name or a group, a row may start with # too.
    bool isComment(std::string_view text) const {
        const bool couldBeRow = (m_columns->name == 0U || m_columns->group == 0U) &&
                                std::ssize(m_splitter.fields) == m_columns->names.size();
        return withoutBlanks(text).starts_with('#') && !couldBeRow;
    }

    /// Switches to new columns if the line is a header. Concatenated files have one each, and may differ.
    bool takeNewHeader(std::string_view text) {
        if (!isSure()) {
            return takeHeader(text);
        }
        const auto isNumber = [](std::string_view field) { return readNumber(field).has_value(); };
        if (m_splitter.fields.size() < 3 || std::ranges::any_of(m_splitter.fields, isNumber)) {
            return false;
        }
        Columns columns = Columns::of(m_splitter.texts(), m_rows.version());
        const bool isHeader = columns.holdsBox();
        if (isHeader) {
            takeColumns(std::move(columns));
        }
        return isHeader;
    }

    void readRow(std::string_view text, std::uint32_t line) {
        const std::vector<std::string_view>& fields = m_splitter.fields;
        m_rows.line = line;
        try {
            if (std::ssize(fields) > m_columns->names.size()) {
                throw BadRow{Text::tr("it has %1 fields, and the header names %2")
                                 .arg(fields.size())
                                 .arg(m_columns->names.size())};
            }
            if (!fields.empty()) {
                m_rows.add(*m_columns, fields);
            }
        } catch (const BadRow& bad) {
            if (!readStatement(text) && !isComment(text) && !takeNewHeader(text)) {
                m_rows.report(line, bad.cause);
                // A stray line that happens to be a number is no row.
                if (fields.size() > 2) {
                    m_rows.addFrame(*m_columns, fields);
                }
            }
        }
    }

    RowBuilder& m_rows;
    Splitter m_splitter;
    std::optional<Columns> m_columns;
    std::optional<QuickLayout> m_layout;
    char m_delimiter = ',';
    std::uint32_t m_firstLine = 0;
    /// The first line that only format version 2 would take for a header.
    std::uint32_t m_circlesLine = 0;
    std::size_t m_linesAbove = 0;
    /// The lines so far of a record with an open quote.
    std::vector<std::string> m_held;
    std::uint32_t m_heldLine = 0;
};

} // namespace

bool isTableHeader(std::string_view text) {
    const auto header = attempt([&] { return headerIn(text, FormatVersion::Two); });
    return header && *header;
}

std::unique_ptr<LineReader> tableReader(RowBuilder& rows) {
    return std::make_unique<TableReader>(rows);
}

} // namespace hitscope::recording
