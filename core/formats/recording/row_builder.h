#pragma once

#include "core/formats/recording/recording_file.h"

#include <QStringList>

#include <span>
#include <unordered_map>
#include <utility>

// What the readers of tables and of JSON Lines share. Their functions throw a Problem to refuse the whole
// file, and a BadRow to pass over one row.

namespace hitscope::recording {

/// Past this many, problems are counted and no longer listed.
inline constexpr std::size_t mostProblems = 100'000;

/// A problem that gives `cause` and says that the row is left out.
RowProblem leftOut(std::uint32_t line, const QString& cause);

struct BadRow {
    QString cause;
};

/// Which field holds what.
struct Columns {
    using Position = std::optional<std::size_t>;

    QStringList names;
    Form form = Form::CornerSize;
    PerAxis<PerSlot<Position>> numbers;
    Position frame;
    Position name;
    Position group;
    Position teleport;
    Position radius;

    /// Finds the columns by their names. Throws if two columns give the same thing.
    static Columns of(const QStringList& names);
    bool holdsBox() const { return numbers[Axis::X][Slot::Place].has_value(); }
};

/// Reads a table's numbers, and finds out as it goes whether their commas and points can be trusted.
class NumberReader {
public:
    std::optional<double> read(std::string_view text, std::uint32_t line);
    /// Returns a problem if a number such as 1,234 was read and the file has not shown what its mark means.
    Failure ambiguity(bool commaIsUsuallyDecimal) const;

private:
    enum class Mark { Point, Comma };
    struct Ambiguity {
        QString text;
        std::uint32_t line = 0;
    };

    EnumArray<Mark, bool, 2> m_marksDecimals;
    /// The first number whose mark could also group thousands.
    EnumArray<Mark, std::optional<Ambiguity>, 2> m_ambiguities;
};

class RowBuilder {
public:
    std::uint32_t line = 0;
    NumberReader numbers;

    /// Adds a row from its fields, which must be trimmed and unquoted.
    void add(const Columns& columns, std::span<const std::string_view> fields);
    /// Adds a row whose box has been read already. The fields give its frame, name and the rest.
    void add(Row row, const Columns& columns, std::span<const std::string_view> fields);
    /// Reports that the row on line `at` is left out.
    void report(std::uint32_t at, const QString& message);
    /// Reports that the row on `line` is left out. If `frame` is a frame number, that frame still exists, so
    /// that no box is swept across it.
    void report(const QString& cause, std::string_view frame);
    /// Applies the key rule, touch, shape or axes, and ignores others. A change after the first row throws.
    void applySetting(const QString& key, const QString& value);
    void finish();

    const std::deque<Row>& waiting() const { return m_waiting.rows; }
    /// The rows since the last call, with all of their texts.
    Arrivals take();

private:
    struct TextHash {
        using is_transparent = void;
        std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
    };

    double number(const Columns& columns, std::span<const std::string_view> fields, std::size_t position);
    std::uint32_t intern(std::string_view bytes);

    Arrivals m_waiting;
    bool m_hasRows = false;

    std::unordered_map<std::string, std::uint32_t, TextHash, std::equal_to<>> m_textIndex;
    std::size_t m_reported = 0;
};

/// Takes a file's lines, without their ends, in any encoding that keeps ASCII as it is.
class LineReader {
public:
    virtual ~LineReader() = default;
    virtual void read(std::string_view text, std::uint32_t line) = 0;
    virtual void finish() {}
    /// Whether the text has proved to be in this reader's format.
    virtual bool isSure() const { return true; }
    virtual Failure ambiguity() const { return std::nullopt; }
};

std::unique_ptr<LineReader> tableReader(RowBuilder& rows);
std::unique_ptr<LineReader> jsonLinesReader(RowBuilder& rows);

/// Decodes bytes as UTF-8 if they are valid UTF-8, and otherwise as Windows-1252.
QString decoded(std::string_view bytes);

} // namespace hitscope::recording
