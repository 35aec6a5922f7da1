#include "core/formats/number_text.h"
#include "core/formats/recording/row_builder.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <algorithm>
#include <cmath>
#include <utility>

// How RowBuilder reads a row's frame or time.

namespace hitscope::recording {

namespace {

constexpr double secondsPerDay = 24 * 60 * 60;

/// Whether `field`, which was read as `time`, has hours but no date, and so starts again at midnight.
bool isTimeOfDay(std::optional<double> time, std::string_view field) {
    return time && *time < secondsPerDay && std::ranges::count(field, ':') == 2;
}

/// Puts a time of day on the day that brings it nearest to `last`. Both count from the first midnight.
double onNearestDay(double time, double last) {
    return time + secondsPerDay * std::max(0.0, std::round((last - time) / secondsPerDay));
}

} // namespace

std::int64_t RowBuilder::frameIn(const Columns& columns, Fields fields) {
    if (fieldAt(fields, columns.frame).empty()) {
        return Row::everyFrame;
    }
    const double frame = number(columns, fields, *columns.frame);
    if (frame != std::trunc(frame) || !isInRange(frame)) {
        throw BadRow{Text::tr("the frame “%1” is not a whole number up to 1e15")
                         .arg(excerpt(decoded(fieldAt(fields, columns.frame))))};
    }
    m_clock.noteFrames();
    m_lastFrame = static_cast<std::int64_t>(frame);
    return m_lastFrame;
}

void RowBuilder::stampTime(const Columns& columns, Fields fields, FrameClock::Kind kind) {
    const std::string_view field = fieldAt(fields, columns.time);
    if (field.empty() || !m_clock.isNeeded()) {
        return;
    }
    const std::optional<double> plain = numbers.read(field, line);
    std::optional<double> time = plain ? plain : readClockTime(decoded(field));
    if (isTimeOfDay(time, field)) {
        time = m_lastTimeOfDay = onNearestDay(*time, m_lastTimeOfDay);
    }
    const auto describe = [&](const QString& text) {
        return text.arg(excerpt(columns.nameAt(*columns.time)), excerpt(decoded(field)));
    };
    if (time && std::isfinite(*time)) {
        if (!m_clock.stamp(m_waiting.rows.size(), *time, columns.timeCounts, kind)) {
            throw BadRow{describe(Text::tr("%1: “%2” is earlier than frames that have already been shown"))};
        }
    } else if (m_clock.hasTimes() || kind == FrameClock::Kind::Note) {
        throw BadRow{describe(Text::tr("%1: “%2” is not a time"))};
    } else {
        m_untimedRows.push_back(m_waiting.rows.size());
        if (!m_oddTime) {
            m_oddTime = {describe(Text::tr("%1: “%2” is not a time, so this box is in every frame")),
                         static_cast<int>(line)};
        }
    }
}

void RowBuilder::compareClocks(const Columns& columns, Fields fields) {
    const Columns::Position counter = columns.when();
    const std::optional<double> rival =
        columns.rivalClock ? readNumber(fieldAt(fields, columns.rivalClock)) : std::nullopt;
    const std::optional<double> frame = rival ? readNumber(fieldAt(fields, counter)) : std::nullopt;
    const auto last = frame ? std::exchange(m_lastClocks, std::pair(*frame, *rival)) : std::nullopt;
    if (last && *frame < last->first && *rival >= last->second && !m_clocksDisagree) {
        m_clocksDisagree = {
            Text::tr("“%1” gives the frames, but goes back here while “%2” does not. If it counts "
                     "something else, such as a sprite's frames, rename it")
                .arg(excerpt(columns.nameAt(*counter)), excerpt(columns.nameAt(*columns.rivalClock))),
            static_cast<int>(line)};
    }
}

void RowBuilder::leaveOutUntimedRows() {
    for (const std::size_t index : std::exchange(m_untimedRows, {})) {
        if (Row& row = m_waiting.rows[index]; m_clock.isNeeded() && m_clock.hasTimes()) {
            report(row.line, Text::tr("its time cannot be read"));
            row = {.frame = Row::everyFrame, .line = row.line, .unread = true};
            m_oddTime.reset();
        }
    }
}

void RowBuilder::addFrame(std::string_view frame) {
    const std::optional<double> number = readNumber(frame);
    if (number && isInRange(*number) && *number == std::trunc(*number)) {
        m_waiting.rows.push_back({.frame = static_cast<std::int64_t>(*number), .line = line, .unread = true});
    }
}

void RowBuilder::addFrame(const Columns& columns, Fields fields) {
    addFrame(fieldAt(fields, columns.frame));
    const QString text = decoded(fieldAt(fields, columns.time));
    if (text.isEmpty() || !m_clock.isNeeded()) {
        return;
    }
    std::optional<double> time = readTypedNumber(text) ? readTypedNumber(text) : readClockTime(text);
    if (isTimeOfDay(time, fieldAt(fields, columns.time))) {
        time = onNearestDay(*time, m_lastTimeOfDay);
    }
    if (time && std::isfinite(*time) &&
        m_clock.stamp(m_waiting.rows.size(), *time, columns.timeCounts, FrameClock::Kind::Box)) {
        m_waiting.rows.push_back({.frame = Row::everyFrame, .line = line, .unread = true});
    }
}

} // namespace hitscope::recording
