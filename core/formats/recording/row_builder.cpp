#include "core/formats/recording/row_builder.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <cmath>

namespace hitscope::recording {

namespace {

constexpr qsizetype mostNamed = 16;

void addForWarning(QStringList& names, const QString& name) {
    if (names.size() < mostNamed && !names.contains(excerpt(name))) {
        names << excerpt(name);
    }
}

} // namespace

bool switchIn(const char* key, std::string_view field) {
    if (field.empty() || field == "0" || field == "false" || field == "1" || field == "true") {
        return field == "1" || field == "true";
    }
    const QString word = decoded(field).toLower();
    const std::optional<bool> value = readSwitchWord(word);
    if (!value) {
        throw BadRow{badSwitchText(key, word)};
    }
    return *value;
}

double RowBuilder::number(const Columns& columns, std::size_t position, std::string_view text) {
    const std::optional<double> value = numbers.read(text, line);
    if (value && std::isfinite(*value)) {
        return *value;
    }
    const QString column = excerpt(columns.nameAt(position));
    if (text.empty()) {
        throw BadRow{Text::tr("%1 is missing").arg(column)};
    }
    throw BadRow{
        (value ? Text::tr("%1 is %2, which is not a finite number") : Text::tr("%1: “%2” is not a number"))
            .arg(column, excerpt(decoded(text)))};
}

void RowBuilder::add(const Columns& columns, Fields fields) {
    if (columns.hasVectors()) {
        fields = withComponents(columns, fields);
    }
    if (isNote(columns, fields)) {
        addNote(columns, fields);
    } else if (columns.hasShapes) {
        addShape(geometryIn(columns, fields), columns, fields);
    } else {
        append(plainRow(columns, fields), columns, fields);
    }
}

void RowBuilder::append(Row&& row, const Columns& columns, Fields fields) {
    row.frame = frameIn(columns, fields);
    if (!fieldAt(fields, columns.radius).empty() && !row.shape()) {
        row.radius = number(columns, fields, *columns.radius);
    }
    if (fieldAt(fields, columns.outline).starts_with('[') && !std::get_if<PolygonShape>(row.shape())) {
        noteDoubt(Text::tr("“%1” is ignored in a row that also has a box's numbers. Leave those out to judge "
                           "the polygon")
                      .arg(excerpt(columns.nameAt(*columns.outline))));
    }
    row.teleport = switchIn("teleport", fieldAt(fields, columns.teleport));
    stampTime(columns, fields, FrameClock::Kind::Box);
    compareClocks(columns, fields);
    row.name = intern(fieldAt(fields, columns.name));
    row.group = intern(fieldAt(fields, columns.group));
    row.body = columns.body ? intern(fieldAt(fields, columns.body)) : 0;
    row.line = line;
    if (physics) {
        RowExtras extras = row.extras ? *row.extras : RowExtras();
        extras.filtering.physics = physics;
        row.extras = Shared(std::move(extras));
    }
    attach(loggedIn(columns, fields), row);
    if (row.name != 0 && (columns.nameIsLoose || !fieldAt(fields, columns.id).empty())) {
        m_identities.add(m_waiting.rows.size(), normalisedName(fieldAt(fields, columns.id)));
    }
    m_waiting.rows.push_back(std::move(row));
    m_hasRows = true;
}

std::size_t RowBuilder::addQuick(std::span<const QuickLines> lines, Form form, std::uint32_t after) {
    std::uint32_t count = 0;
    for (const QuickLines& quick : lines) {
        if (!quick.isRow || !numbers.hasSeen(quick.points)) {
            break;
        }
        if (quick.frame != Row::everyFrame) {
            m_clock.noteFrames();
            m_lastFrame = quick.frame;
        }
        m_waiting.rows.push_back({.numbers = quick.numbers,
                                  .frame = quick.frame,
                                  .name = intern(quick.name),
                                  .group = intern(quick.group),
                                  .line = after + ++count,
                                  .form = form,
                                  .flat = quick.flat});
        m_hasRows = true;
    }
    return count;
}

RowProblem leftOut(std::uint32_t line, const QString& cause) {
    return {line, Text::tr("%1; the row is left out").arg(cause).toStdString()};
}

void RowBuilder::report(std::uint32_t at, const QString& message) {
    if (++m_reported <= mostProblems) {
        m_waiting.problems.push_back(leftOut(at, message));
    } else {
        ++m_waiting.unlistedProblems;
    }
}

void RowBuilder::ignoreLine() {
    m_firstIgnored = m_ignored++ == 0 ? line : m_firstIgnored;
}

void RowBuilder::ignoreKey(const QString& key) {
    addForWarning(m_ignoredKeys, key);
}

void RowBuilder::noteDoubt(const QString& doubt) {
    if (m_columnDoubts.size() < mostNamed && !m_columnDoubts.contains(doubt)) {
        m_columnDoubts << doubt;
    }
}

void RowBuilder::noteColumns(const Columns& columns) {
    m_hasHits = m_hasHits || columns.hits;
    m_hasTooManyColumns = m_hasTooManyColumns || columns.hasTooMany;
    for (const QString& doubt : columns.doubts) {
        noteDoubt(doubt);
    }
    for (const QString& name : columns.unread) {
        addForWarning(m_unread, name);
    }
}

RecordingHeader RowBuilder::header() const {
    RecordingHeader header{m_settings.up(), m_settings.ignored};
    header.ignoredLines = m_ignored;
    if (m_ignored > 0) {
        header.warnings.push_back(
            {m_ignored == 1 ? Text::tr("this line holds no box, and is ignored")
                            : Text::tr("this line holds no box, and is ignored. There are %L1 such lines")
                                  .arg(m_ignored),
             static_cast<int>(m_firstIgnored)});
    }
    if (!m_ignoredKeys.empty()) {
        header.warnings.push_back(
            {Text::tr("“%1” holds no box, and is ignored").arg(m_ignoredKeys.join(QStringLiteral("”, “")))});
    }
    if (m_hasTooManyColumns) {
        header.warnings.push_back({Text::tr("only the first %1 other columns are kept").arg(mostOthers)});
    }
    for (const QString& doubt : m_columnDoubts) {
        header.warnings.push_back({doubt});
    }
    for (const Failure& doubt :
         {m_crossedEdges, m_clocksDisagree, m_clock.isNeeded() ? m_oddTime : std::nullopt, m_clock.doubt(),
          m_identities.doubt()}) {
        if (doubt) {
            header.warnings.push_back(*doubt);
        }
    }
    if (!m_unread.empty()) {
        header.warnings.push_back({version() == FormatVersion::One
                                       ? dormantKeysText(m_unread, versionStatements())
                                       : Text::tr("“%1” is ignored. A turn needs the column “rotation”, in "
                                                  "degrees, or qx, qy, qz and qw")
                                             .arg(m_unread.join(QStringLiteral("”, “")))});
    }
    return header;
}

QString versionStatements() {
    return Text::tr("“# hitscope: 2”, or in JSON Lines with {\"hitscope\": 2}");
}

void RowBuilder::applySetting(const QString& key, const QString& value) {
    const Settings before = m_settings;
    m_settings.apply(key, value, line);
    if (m_settings.version != before.version) {
        m_unread.clear();
    }
    if (m_settings.setup != before.setup && m_hasRows) {
        const QString cause =
            Text::tr("%1 changes after the first row, but must be the same for the whole recording");
        m_settings = before;
        throw Problem{cause.arg(key)};
    }
}

Arrivals RowBuilder::take(bool hasEnded) {
    m_clock.number(m_waiting, hasEnded);
    m_identities.settle(m_waiting, [this](const std::string& label) { return intern(label); });
    leaveOutUntimedRows();
    m_lastLoggedBy.clear();
    m_texts.clear();
    m_waiting.setup = m_settings.setup;
    m_waiting.reporting = {m_hasHits, m_settings.watched};
    return std::exchange(m_waiting, {});
}

} // namespace hitscope::recording
