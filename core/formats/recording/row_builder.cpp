#include "core/formats/recording/row_builder.h"

#include "core/formats/files.h"
#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <algorithm>
#include <cmath>

namespace hitscope::recording {

namespace {

bool isPlainAscii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char each) { return each >= ' ' && each <= '~'; });
}

} // namespace

QString decoded(std::string_view bytes) {
    return decodeWestern(QByteArrayView(bytes).toByteArray());
}

std::string normalisedName(std::string_view bytes) {
    if (isPlainAscii(bytes) && !bytes.starts_with(' ') && !bytes.ends_with(' ')) {
        return std::string(bytes);
    }
    return decoded(bytes).normalized(QString::NormalizationForm_C).trimmed().toStdString();
}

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
    const QString column = excerpt(columns.names[static_cast<qsizetype>(position)]);
    if (text.empty()) {
        throw BadRow{Text::tr("%1 is missing").arg(column)};
    }
    throw BadRow{
        (value ? Text::tr("%1 is %2, which is not a finite number") : Text::tr("%1: “%2” is not a number"))
            .arg(column, excerpt(decoded(text)))};
}

std::uint32_t RowBuilder::intern(std::string_view bytes) {
    if (bytes.empty()) {
        return 0;
    }
    if (const auto known = m_textIndex.find(bytes); known != m_textIndex.end()) {
        return known->second;
    }
    const std::string text = normalisedName(bytes);
    const auto [entry, isNew] = m_textIndex.try_emplace(
        text, text.empty() ? 0 : static_cast<std::uint32_t>(m_waiting.texts.size() + 1));
    const std::uint32_t index = entry->second;
    if (isNew && index != 0) {
        m_waiting.texts.push_back(text);
    }
    m_textIndex.try_emplace(std::string(bytes), index);
    return index;
}

Row RowBuilder::plainRow(const Columns& columns, Fields fields) {
    Row row{.form = columns.form};
    row.flat = areEmpty(fields, columns.numbers[Axis::Z].values);
    for (const Slot slot : bothSlots) {
        for (const Axis axis : allAxes) {
            if (axis != Axis::Z || !row.flat) {
                row.numbers[axis][slot] = number(columns, fields, *columns.numbers[axis][slot]);
            }
        }
    }
    return row;
}

void RowBuilder::add(const Columns& columns, Fields fields) {
    if (isNote(columns, fields)) {
        addNote(columns, fields);
    } else if (columns.hasShapes) {
        addShape(geometryIn(columns, fields), columns, fields);
    } else {
        append(plainRow(columns, fields), columns, fields);
    }
}

std::int64_t RowBuilder::frameIn(const Columns& columns, Fields fields) {
    if (fieldAt(fields, columns.frame).empty()) {
        return Row::everyFrame;
    }
    const double frame = number(columns, fields, *columns.frame);
    if (frame != std::trunc(frame) || !isInRange(frame)) {
        throw BadRow{Text::tr("the frame “%1” is not a whole number up to 1e15")
                         .arg(excerpt(decoded(fieldAt(fields, columns.frame))))};
    }
    return static_cast<std::int64_t>(frame);
}

void RowBuilder::append(Row&& row, const Columns& columns, Fields fields) {
    row.frame = frameIn(columns, fields);
    if (!fieldAt(fields, columns.radius).empty() && !row.shape()) {
        row.radius = number(columns, fields, *columns.radius);
    }
    row.teleport = switchIn("teleport", fieldAt(fields, columns.teleport));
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
    m_waiting.rows.push_back(std::move(row));
    m_hasRows = true;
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

void RowBuilder::report(const QString& cause, std::string_view frame) {
    report(line, cause);
    const std::optional<double> number = readNumber(frame);
    if (number && isInRange(*number) && *number == std::trunc(*number)) {
        m_waiting.rows.push_back({.frame = static_cast<std::int64_t>(*number), .line = line, .unread = true});
    }
}

void RowBuilder::noteColumns(const Columns& columns) {
    m_hasHits = m_hasHits || columns.hits;
    constexpr qsizetype mostNamed = 16;
    for (const QString& name : columns.unread) {
        if (m_unread.size() < mostNamed && !m_unread.contains(excerpt(name))) {
            m_unread << excerpt(name);
        }
    }
}

RecordingHeader RowBuilder::header() const {
    RecordingHeader header{m_settings.up(), m_settings.ignored};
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

Arrivals RowBuilder::take() {
    m_textIndex.clear();
    m_waiting.setup = m_settings.setup;
    m_waiting.reporting = {m_hasHits, m_settings.watched};
    return std::exchange(m_waiting, {});
}

} // namespace hitscope::recording
