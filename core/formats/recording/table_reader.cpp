#include "core/formats/number_text.h"
#include "core/formats/recording/row_builder.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <algorithm>

namespace hitscope::recording {

namespace {

constexpr int mostLinesAboveHeader = 100;
/// A quoted field may hold this many line breaks. Past that, its quote is taken for a stray one.
constexpr std::size_t mostHeldLines = 20;

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) {
        text.remove_prefix(1);
    }
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t')) {
        text.remove_suffix(1);
    }
    return text;
}

/// Splits a record into fields. They are valid until the next split, and only while the record's text is.
class Splitter {
public:
    std::vector<std::string_view> fields;

    /// Returns false if a quote is still open at the end. A space as delimiter means any run of spaces.
    bool split(std::string_view text, char delimiter) {
        fields.clear();
        m_unquoted.clear();
        m_unquoted.reserve(text.size());
        for (std::size_t at = 0; at <= text.size();) {
            at = std::min(text.find_first_not_of(' ', at), text.size());
            const bool quoted = at < text.size() && text[at] == '"';
            const std::size_t start = m_unquoted.size();
            if (quoted && !unquote(text, at)) {
                return false;
            }
            const std::size_t end = std::min(text.find(delimiter, at), text.size());
            if (quoted) {
                m_unquoted += text.substr(at, end - at);
            }
            fields.push_back(
                trimmed(quoted ? std::string_view(m_unquoted).substr(start) : text.substr(at, end - at)));
            at = end + 1;
        }
        while (!fields.empty() && fields.back().empty()) {
            fields.pop_back();
        }
        return true;
    }

    QStringList texts() const {
        QStringList all;
        std::ranges::transform(fields, std::back_inserter(all), decoded);
        return all;
    }

private:
    bool unquote(std::string_view text, std::size_t& at) {
        for (++at; at < text.size(); ++at) {
            if (text[at] == '"') {
                // A doubled quote stands for one.
                ++at;
                if (at == text.size() || text[at] != '"') {
                    return true;
                }
            }
            m_unquoted += text[at];
        }
        return false;
    }

    std::string m_unquoted;
};

/// Whether these names would be a header in format version 2.
bool namesCircles(const QStringList& names) {
    const Result<Columns> columns = attempt([&] { return Columns::of(names, FormatVersion::Two); });
    return columns && columns->holdsBox();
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

    bool isSure() const override { return m_columns.has_value(); }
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
        m_columns = std::move(columns);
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
        bool looksLikeRow = false;
        for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
            if (!m_splitter.split(text.substr(text.starts_with('#') ? 1 : 0), delimiter)) {
                continue;
            }
            const QStringList names = m_splitter.texts();
            // A title may mention x, y, w and h too, but a space-separated header has no punctuation.
            if (delimiter == ' ' && text.find_first_of(",;:") != std::string_view::npos) {
                break;
            }
            if (Columns columns = Columns::of(names, m_rows.version()); columns.holdsBox()) {
                takeColumns(std::move(columns));
                m_delimiter = delimiter;
                m_rows.numbers.commaIsUsuallyDecimal = delimiter == ';';
                return;
            }
            if (m_circlesLine == 0 && m_rows.version() == FormatVersion::One && namesCircles(names)) {
                m_circlesLine = line;
            }
            looksLikeRow = looksLikeRow || std::ranges::count_if(names, [](const QString& each) {
                                               return readTypedNumber(each).has_value();
                                           }) >= 4;
        }
        if (looksLikeRow) {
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
        return trimmed(text).starts_with('#') && !couldBeRow;
    }

    /// Switches to new columns if the line is a header. Concatenated files have one each, and may differ.
    bool takeNewHeader() {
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
            if (!readStatement(text) && !isComment(text) && !takeNewHeader()) {
                // A stray line that happens to be a number is no row.
                const bool hasFrame =
                    fields.size() > std::max<std::size_t>(m_columns->frame.value_or(fields.size()), 2);
                m_rows.report(bad.cause, hasFrame ? fields[*m_columns->frame] : std::string_view());
            }
        }
    }

    RowBuilder& m_rows;
    Splitter m_splitter;
    std::optional<Columns> m_columns;
    char m_delimiter = ',';
    std::uint32_t m_firstLine = 0;
    /// The first line that only format version 2 would take for a header.
    std::uint32_t m_circlesLine = 0;
    int m_linesAbove = 0;
    /// The lines so far of a record with an open quote.
    std::vector<std::string> m_held;
    std::uint32_t m_heldLine = 0;
};

} // namespace

std::unique_ptr<LineReader> tableReader(RowBuilder& rows) {
    return std::make_unique<TableReader>(rows);
}

} // namespace hitscope::recording
