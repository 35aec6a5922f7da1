#include "core/formats/json.h"
#include "core/formats/recording/row_builder.h"
#include "core/formats/translation.h"

#include <algorithm>

// How RowBuilder reads what a game logs with a box: its hits, its note and its other columns.

namespace hitscope::recording {

namespace {

/// Returns the items of a JSON list, or of one that Python has printed with single quotes.
std::optional<std::vector<std::string>> listedNames(std::string_view field) {
    if (!field.starts_with('[') || !field.ends_with(']')) {
        return std::nullopt;
    }
    QByteArray text = decoded(field).toUtf8();
    if (text.startsWith("['")) {
        text.replace('\'', '"');
    }
    const Result<std::vector<JsonValue>> items = attempt([&] { return JsonValue::parse(text).items(); });
    if (!items) {
        return std::nullopt;
    }
    std::vector<std::string> names(items->size());
    std::ranges::transform(*items, names.begin(),
                           [](const JsonValue& item) { return normalisedName(item.plainText()); });
    return names;
}

std::vector<std::string> hitsIn(std::string_view field) {
    std::vector<std::string> names;
    if (field.empty() || field == "[]") {
        return names;
    }
    if (auto listed = listedNames(field)) {
        names = std::move(*listed);
    } else {
        for (std::size_t at = 0; at < field.size();) {
            const std::size_t end = std::min(field.find('|', at), field.size());
            names.push_back(normalisedName(field.substr(at, end - at)));
            at = end + 1;
        }
    }
    std::erase(names, std::string());
    return names;
}

} // namespace

bool isNote(const Columns& columns, Fields fields) {
    return !fieldAt(fields, columns.note).empty() &&
           !areEmpty(fields, std::array{columns.frame, columns.time}) &&
           fieldAt(fields, columns.whole).empty() &&
           std::ranges::all_of(columns.numbers.values, [&](const PerSlot<Columns::Position>& axis) {
               return areEmpty(fields, axis.values);
           });
}

Logged RowBuilder::loggedIn(const Columns& columns, Fields fields) const {
    Logged logged{hitsIn(fieldAt(fields, columns.hits)), normalisedName(fieldAt(fields, columns.note))};
    if (std::ranges::all_of(columns.others,
                            [&](std::size_t each) { return fieldAt(fields, each).empty(); })) {
        return logged;
    }
    logged.columns = columns.otherNames;
    logged.values.reserve(columns.others.size());
    for (const std::size_t position : columns.others) {
        if (position == columns.id && !fieldAt(fields, position).empty()) {
            logged.idColumn = static_cast<std::uint32_t>(logged.values.size());
        }
        numbers.pointDecimals(logged.values.emplace_back(normalisedName(fieldAt(fields, position))));
    }
    return logged;
}

void RowBuilder::attach(Logged logged, Row& row) {
    if (logged == Logged()) {
        return;
    }
    RowExtras extras = row.extras ? *row.extras : RowExtras();
    m_lastLoggedBy.resize(m_waiting.texts.size() + 1);
    const auto isEqual = [&](const Shared<RowExtras>& old) {
        return old && *old->logged == logged && old->shape == extras.shape &&
               old->filtering == extras.filtering && old->rest == extras.rest;
    };
    if (Shared<RowExtras>& ofName = m_lastLoggedBy[row.name]; isEqual(ofName)) {
        m_lastLogged = ofName;
    } else if (!isEqual(m_lastLogged)) {
        extras.logged = Shared(std::move(logged));
        m_lastLogged = Shared(std::move(extras));
    }
    row.extras = m_lastLoggedBy[row.name] = m_lastLogged;
}

void RowBuilder::addNote(const Columns& columns, Fields fields) {
    // The row has no name, or it would count as a repeat of the box that the note is about.
    Row row{.frame = frameIn(columns, fields), .line = line, .unread = true};
    // Among rows with frame numbers, a note that has only a time belongs to the latest of them.
    row.frame = row.frame == Row::everyFrame ? m_lastFrame : row.frame;
    stampTime(columns, fields, FrameClock::Kind::Note);
    Logged logged = loggedIn(columns, fields);
    if (!std::exchange(logged.hits, {}).empty()) {
        report(line, Text::tr("it has hits but no box"));
    }
    attach(std::move(logged), row);
    m_waiting.rows.push_back(std::move(row));
}

} // namespace hitscope::recording
