#pragma once

#include "core/formats/recording/columns.h"
#include "core/formats/recording/frame_clock.h"
#include "core/formats/recording/identities.h"
#include "core/formats/recording/number_reader.h"
#include "core/formats/recording/quick_rows.h"
#include "core/formats/recording/recording_file.h"
#include "core/formats/recording/settings.h"
#include "core/formats/recording/text_pool.h"

#include <QStringList>

#include <map>
#include <tuple>
#include <utility>

// What the readers of tables and of JSON Lines share. Their functions throw a Problem to refuse the whole
// file, and a BadRow to pass over one row.

namespace hitscope::recording {

/// Past this many, problems are counted and no longer listed.
inline constexpr std::size_t mostProblems = 100'000;

/// A file is read in pieces of this size, which is enough to keep two threads busy.
inline constexpr std::size_t pieceBytes = std::size_t{1} << 20;

/// A problem that gives `cause` and says that the row is left out.
RowProblem leftOut(std::uint32_t line, const QString& cause);

/// The first lines that put a recording in format version 2, for a message.
QString versionStatements();

struct BadRow {
    QString cause;
};

/// Reads a field such as 1 or false. An empty one is false.
bool switchIn(const char* key, std::string_view field);

/// Whether the line is a note on the timeline: it has a frame or a time, a note, and nothing in the box's
/// columns.
bool isNote(const Columns& columns, Fields fields);

class RowBuilder {
public:
    std::uint32_t line = 0;
    /// The owner of the collider on `line`, which only JSON Lines can give.
    Shared<PhysicsObject> physics;
    NumberReader numbers;

    void add(const Columns& columns, Fields fields);
    /// Adds a row whose shape has been read already. The fields give its frame, name, filter and the rest.
    void addShape(Geometry geometry, const Columns& columns, Fields fields);
    /// Adds the common rows at the start of `lines`, the first of which follows line `after`. Returns how
    /// many.
    std::size_t addQuick(std::span<const QuickLines> lines, Form form, std::uint32_t after);
    /// Adds a line that isNote.
    void addNote(const Columns& columns, Fields fields);
    /// Takes note of whether there is a column `hits`, and warns of the columns that are not read.
    void noteColumns(const Columns& columns);
    /// Reports that the row on line `at` is left out.
    void report(std::uint32_t at, const QString& message);
    /// Makes a frame exist though `line` gave no box for it, so that no box is swept across it. Text that is
    /// no frame number or time does nothing.
    void addFrame(std::string_view frame);
    void addFrame(const Columns& columns, Fields fields);
    /// Counts `line` among those that have nothing to do with boxes, of which a warning tells.
    void ignoreLine();
    /// Warns that this member of a line holds no box, though others do.
    void ignoreKey(const QString& key);
    /// Calls Settings::apply. A change that matters to verdicts throws after the first row.
    void applySetting(const QString& key, const QString& value);

    FormatVersion version() const { return m_settings.version; }
    RecordingHeader header() const;
    bool hasRows() const { return m_hasRows; }
    const std::deque<Row>& waiting() const { return m_waiting.rows; }
    /// The rows since the last call, with all of their texts.
    Arrivals take(bool hasEnded);

private:
    /// Keeps a warning about a column, once.
    void noteDoubt(const QString& doubt);
    double number(const Columns& columns, std::size_t position, std::string_view text);
    double number(const Columns& columns, Fields fields, std::size_t position) {
        return number(columns, position, fieldAt(fields, position));
    }
    /// The fields, and after them the numbers of the vectors among them. They are valid until the next call.
    Fields withComponents(const Columns& columns, Fields fields);
    Row plainRow(const Columns& columns, Fields fields);
    Geometry geometryIn(const Columns& columns, Fields fields);
    void readTurn(const Columns& columns, Fields fields, ShapeParts& parts);
    Shared<RowExtras> extrasFor(const Filtering& filtering);
    /// Gives the row its frame, its texts and its line, and keeps it.
    void append(Row&& row, const Columns& columns, Fields fields);
    std::int64_t frameIn(const Columns& columns, Fields fields);
    /// Warns if the frames go back while another clock goes on, as those of a sprite's animation do.
    void compareClocks(const Columns& columns, Fields fields);
    /// Gives the clock the time of the row that is about to be kept.
    void stampTime(const Columns& columns, Fields fields, FrameClock::Kind kind);
    /// Leaves out the rows in m_untimedRows, if later rows have shown that their column does hold times.
    void leaveOutUntimedRows();
    Logged loggedIn(const Columns& columns, Fields fields) const;
    void attach(Logged logged, Row& row);
    std::uint32_t intern(std::string_view bytes) { return m_texts.indexOf(bytes, m_waiting.texts); }

    Arrivals m_waiting;
    bool m_hasRows = false;
    bool m_hasHits = false;
    bool m_hasTooManyColumns = false;
    Settings m_settings;
    QStringList m_unread;
    FrameClock m_clock;
    std::int64_t m_lastFrame = 0;
    Identities m_identities;
    Failure m_crossedEdges;
    QStringList m_columnDoubts;
    /// The frame's number and the rival clock's reading in the last row that had both.
    std::optional<std::pair<double, double>> m_lastClocks;
    Failure m_clocksDisagree;
    /// The last time of day, counted from the first midnight.
    double m_lastTimeOfDay = 0;
    /// The waiting rows whose time could not be read, and a warning about the first.
    std::vector<std::size_t> m_untimedRows;
    Failure m_oddTime;
    QStringList m_ignoredKeys;
    std::size_t m_ignored = 0;
    std::uint32_t m_firstIgnored = 0;
    std::vector<std::string_view> m_expanded;
    PerSlot<std::vector<std::string>> m_components;
    /// The extras of the last row that logged anything, and of the last of each name. An equal row shares
    /// them.
    Shared<RowExtras> m_lastLogged;
    std::vector<Shared<RowExtras>> m_lastLoggedBy;
    /// Plain boxes with equal filters share their extras.
    std::map<std::tuple<std::optional<std::uint32_t>, std::optional<std::uint32_t>, std::optional<bool>>,
             Shared<RowExtras>>
        m_extras;

    TextPool m_texts;
    std::size_t m_reported = 0;
};

} // namespace hitscope::recording
