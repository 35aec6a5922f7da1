#include "core/scene/game_log.h"

#include "core/geometry/box_bounds.h"
#include "core/rules/paper.h"
#include "core/scene/frame_scene.h"

#include <algorithm>
#include <tuple>

namespace hitscope {
namespace {

const std::string* loggedIdOf(const Row& row) {
    return row.logged() && row.logged()->idColumn ? &row.logged()->values[*row.logged()->idColumn] : nullptr;
}

double gapBetweenRows(const Recording& recording, const PerRole<std::uint32_t>& rows) {
    return gapBetween(boundsOf(recording.rows[rows[Role::A]].box()),
                      boundsOf(recording.rows[rows[Role::B]].box()));
}

} // namespace

std::span<const std::uint32_t> notesIn(const Recording& recording, const GameLog& log, std::size_t frame) {
    return std::ranges::equal_range(log.notes, frame, {}, [&](std::uint32_t row) {
        return recording.positionOf(recording.rows[row].frame);
    });
}

std::optional<std::uint32_t> partnerOf(const Recording& recording, const GameLog& log, std::uint32_t row,
                                       std::size_t frame) {
    std::vector<std::uint32_t> others = recording.rowsIn(frame);
    std::erase_if(others, [&](std::uint32_t each) { return recording.idOf(each) == recording.idOf(row); });
    const auto rankOf = [&](std::uint32_t other) {
        const auto reports = log.reports.find(pairIdOf(recording, {{row, other}}));
        const bool isReported =
            reports != log.reports.end() &&
            std::ranges::binary_search(reports->second, frame, {},
                                       [](const GameLog::Report& each) { return std::size_t{each.frame}; });
        return std::pair(!isReported, gapBetweenRows(recording, {{row, other}}));
    };
    return others.empty() ? std::nullopt : std::optional(std::ranges::min(others, {}, rankOf));
}

const GameLog& GameLogReader::advance(const Recording& recording) {
    const std::deque<Row>& rows = recording.rows;
    const auto count = static_cast<std::uint32_t>(rows.size());
    if (!recording.hasLoggedRows()) {
        m_rowsRead = count;
        return m_log;
    }
    const std::size_t notesBefore = m_log.notes.size();
    for (auto row = rows.begin() + m_rowsRead; row != rows.end(); ++row, ++m_rowsRead) {
        if (row->logged()) {
            readLogged(*row->logged(), m_rowsRead);
        }
    }
    if (m_log.notes.size() > notesBefore) {
        std::ranges::stable_sort(m_log.notes, {}, [&](std::uint32_t row) { return rows[row].frame; });
    }
    if (!recording.reporting.hasHits || recording.frames().empty()) {
        return m_log;
    }
    m_latestRows.resize(recording.texts.size());
    for (std::uint32_t index = m_lastFrameStart; index < count; ++index) {
        readName(recording, index);
    }
    std::erase_if(m_log.strangers,
                  [&](const GameLog::Stranger& each) { return each.line >= rows[m_lastFrameStart].line; });
    for (const auto& [pair, frame] : m_lastFrameReports) {
        std::vector<GameLog::Report>& ofPair = m_log.reports[pair];
        ofPair.erase(std::ranges::lower_bound(ofPair, frame, {}, &GameLog::Report::frame));
    }
    // A row may name a box that comes later in its frame, so all of a frame's names are recorded before its
    // hits are read.
    for (std::uint32_t start = m_lastFrameStart, end = start; start < count; start = end) {
        m_lastFrameStart = start;
        m_namesakes.clear();
        m_lastFrameReports.clear();
        for (; end < count && rows[end].frame == rows[start].frame; ++end) {
            pass(recording, end);
        }
        for (std::uint32_t index = start; index < end; ++index) {
            if (rows[index].logged() && !rows[index].unread) {
                readHits(recording, index);
            }
        }
    }
    return m_log;
}

void GameLogReader::readLogged(const Logged& logged, std::uint32_t index) {
    if (!logged.note.empty()) {
        m_log.notes.push_back(index);
    }
    for (std::size_t column = 0; column < logged.values.size(); ++column) {
        if (!m_log.numberColumns.contains((*logged.columns)[column]) && readNumber(logged.values[column])) {
            m_log.numberColumns.insert((*logged.columns)[column]);
        }
    }
}

void GameLogReader::readName(const Recording& recording, std::uint32_t index) {
    const Row& row = recording.rows[index];
    if (row.name == 0 || row.unread || m_latestRows[row.name]) {
        return;
    }
    m_names.emplace(recording.texts[row.name], row.name);
    m_latestRows[row.name] = index;
    if (const std::string* id = loggedIdOf(row)) {
        m_ids.emplace(*id, row.name);
    }
}

void GameLogReader::pass(const Recording& recording, std::uint32_t index) {
    const Row& row = recording.rows[index];
    if (row.unread) {
        return;
    }
    m_latestRows[row.name] = index;
    if (const std::string* id = loggedIdOf(row); id && row.name != 0) {
        m_ids[*id] = row.name;
        std::string_view name = recording.texts[row.name];
        name.remove_suffix(name.ends_with(" #" + *id) ? id->size() + 2 : 0);
        m_namesakes.emplace(name, index);
    }
}

std::optional<std::uint32_t> GameLogReader::rowNamed(const Recording& recording, const std::string& name,
                                                     std::uint32_t reporter,
                                                     std::span<const std::uint32_t> taken) const {
    // Among clones that share the name, one that this row has not named yet is preferred, then the nearest,
    // and then one that did not already meet the reporter in the frame before.
    const auto position = static_cast<std::uint32_t>(recording.positionOf(recording.rows[reporter].frame));
    std::optional<std::tuple<bool, double, bool, std::uint32_t>> best;
    for (auto [each, end] = m_namesakes.equal_range(name); each != end; ++each) {
        const PerRole<std::uint32_t> rows{{reporter, each->second}};
        const double gap = gapBetweenRows(recording, rows);
        const auto before =
            gap == 0 && m_namesakes.count(name) > 1 ? rowsBefore(recording, position, rows) : std::nullopt;
        const std::tuple rank(std::ranges::count(taken, each->second) > 0, gap,
                              before && gapBetweenRows(recording, *before) == 0, each->second);
        if (each->second != reporter) {
            best = std::min(best.value_or(rank), rank);
        }
    }
    if (best) {
        return std::get<std::uint32_t>(*best);
    }
    const std::int64_t frame = recording.rows[reporter].frame;
    for (const auto* texts : {&m_names, &m_ids}) {
        if (const auto found = texts->find(name); found != texts->end()) {
            const std::uint32_t latest = *m_latestRows[found->second];
            return recording.rows[latest].frame == frame || recording.rows[latest].frame == Row::everyFrame
                       ? latest
                       : recording.rowOf(recording.idOf(latest), recording.positionOf(frame))
                             .value_or(latest);
        }
    }
    return std::nullopt;
}

void GameLogReader::readHits(const Recording& recording, std::uint32_t index) {
    constexpr std::size_t mostStrangers = 8;
    const Row& row = recording.rows[index];
    std::vector<std::uint32_t> taken;
    for (const std::string& name : row.logged()->hits) {
        const std::optional<std::uint32_t> named = rowNamed(recording, name, index, taken);
        if (!named) {
            if (m_log.strangers.size() < mostStrangers &&
                std::ranges::count(m_log.strangers, name, &GameLog::Stranger::name) == 0) {
                m_log.strangers.push_back({name, row.line});
            }
        } else if (recording.idOf(*named) != recording.idOf(index)) {
            taken.push_back(*named);
            const GameLog::Report report{static_cast<std::uint32_t>(recording.positionOf(row.frame)),
                                         {{index, *named}}};
            std::vector<GameLog::Report>& ofPair = m_log.reports[pairIdOf(recording, report.rows)];
            const auto place = std::ranges::lower_bound(ofPair, report.frame, {}, &GameLog::Report::frame);
            if (place == ofPair.end() || place->frame != report.frame) {
                ofPair.insert(place, report);
                m_lastFrameReports.emplace_back(pairIdOf(recording, report.rows), report.frame);
            }
        }
    }
}

} // namespace hitscope
