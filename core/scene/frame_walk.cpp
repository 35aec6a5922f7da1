#include "core/scene/frame_walk.h"

#include "core/rules/comparable_ends.h"
#include "core/rules/shapes/shape_errors.h"
#include "core/scene/quick_judge.h"
#include "core/scene/row_cursor.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace hitscope {
namespace {

/// The Member::body of a row. Rows that share one are never paired, and so not even listed as ignored. All
/// the tiles of an engine's maps share one, and under Filters::ExceptBodies so do the parts of a body.
std::uint32_t scannedBodyOf(const Row& row, Filters filters) {
    const PhysicsObject* physics = row.extras ? row.extras->filtering.physics.get() : nullptr;
    if (physics && physics->isTileMap && filters != Filters::None) {
        return std::numeric_limits<std::uint32_t>::max();
    }
    return filters == Filters::ExceptBodies ? row.body : 0;
}

bool haveSameExtras(const Row& a, const Row& b) {
    static const RowExtras none;
    const RowExtras& ofA = a.extras ? *a.extras : none;
    const RowExtras& ofB = b.extras ? *b.extras : none;
    return ofA.shape == ofB.shape && ofA.filtering == ofB.filtering;
}

/// Whether every pair gets the same verdict with one row as with the other.
bool areJudgedAlike(const Row& a, const Row& b) {
    return a.numbers == b.numbers && a.form == b.form && a.flat == b.flat && a.group == b.group &&
           a.body == b.body && (a.radius == b.radius || (std::isnan(a.radius) && std::isnan(b.radius))) &&
           (a.extras.get() == b.extras.get() || haveSameExtras(a, b));
}

} // namespace

std::vector<OddRow> ScanSource::readScenery() {
    std::vector<OddRow> oddRows;
    m_scenery = {};
    m_isIndexed = false;
    m_scenery.members.reserve(recording.everyFrameRows().size());
    for (const std::uint32_t index : recording.everyFrameRows()) {
        Placed member;
        place(index, recording.rows[index], member);
        noteOddity(member, oddRows);
        if (member.takesPart()) {
            m_scenery.members.push_back(member);
        }
    }
    if (!std::ranges::is_sorted(m_scenery.members, {}, &Member::id)) {
        std::ranges::sort(m_scenery.members, {}, &Member::id);
    }
    return oddRows;
}

bool ScanSource::hasLostScenery() const {
    RowCursor cursor(recording.rows);
    return std::ranges::any_of(m_scenery.members,
                               [&](const Placed& member) { return member.source != &cursor[member.row]; });
}

void ScanSource::indexScenery() {
    if (!std::exchange(m_isIndexed, true)) {
        m_scenery.index();
    }
}

void ScanSource::place(std::uint32_t index, const Row& row, Placed& placed) const {
    placed.id = row.name != 0 ? BoxId{row.name} : recording.idOf(index);
    placed.body = scannedBodyOf(row, setup.filters);
    placed.plays = {{true, true}};
    if (options.between || !options.skippedGroups.empty()) {
        const std::string& group = recording.texts[row.group];
        const bool isSkipped = std::ranges::count(options.skippedGroups, group) > 0;
        for (const Role role : bothRoles) {
            placed.plays[role] = !isSkipped && (!options.between || group == (*options.between)[role]);
        }
    }
    if (row.shape() || !std::isnan(row.radius) ||
        !estimateShortDecimals(setup, row.form, row.numbers, placed.estimate)) {
        placed.estimate = estimateRow(setup, row);
    }
    placed.setRow(index, row);
}

void ScanSource::noteOddity(const Placed& member, std::vector<OddRow>& oddRows) const {
    if (member.estimate.trust < Estimate::Trust::Odd) {
        return;
    }
    // A negative size is reported even if the engine accepts it.
    Rule strict = *setup.rule;
    strict.negativeSize = NegativeSize::Invalid;
    if (const auto errors = findShapeErrors(strict, member.source->geometry(), Role::A); !errors.empty()) {
        oddRows.push_back({member.row, errors.front()});
    }
}

void ChangeLog::clear() {
    frames.clear();
    changes.clear();
    oddRows.clear();
}

FrameWalk::FrameWalk(const ScanSource& source, std::size_t first, std::function<bool()> keepGoing)
    : m_source(source), m_frames{source.recording, source.setup, std::move(keepGoing)}, m_next(first) {
    if (first > 0) {
        readFrame(first - 1);
    }
}

inline void FrameWalk::addBox(const Placed* before, const Placed* after, bool isUnchanged) {
    const std::vector<Placed>& scenery = m_source.scenery().members;
    const BoxId id = (after ? after : before)->id;
    const std::optional<std::uint32_t> overridden =
        scenery.empty() ? std::nullopt : m_source.recording.everyFrameRowOf(id);
    if (const auto standing =
            overridden ? std::ranges::lower_bound(scenery, id, {}, &Member::id) : scenery.end();
        standing != scenery.end() && standing->id == id) {
        m_search.hide(static_cast<std::uint32_t>(standing - scenery.begin()));
        before = before || m_next == 0 ? before : &*standing;
        after = after ? after : &*standing;
    }
    isUnchanged ? m_search.addUnchanged(*before, *after) : m_search.addChanged(before, after);
}

void FrameWalk::listRows(std::size_t frame) {
    const Recording& recording = m_source.recording;
    const std::span<const std::uint32_t> rows = recording.ownRowsIn(frame);
    // Games log their boxes in the same order in most frames, so the permutation that sorted the previous
    // frame is tried first.
    if (m_rankOf.size() != rows.size()) {
        m_rankOf.resize(rows.size());
        std::iota(m_rankOf.begin(), m_rankOf.end(), 0U);
    }
    m_entries.resize(rows.size());
    RowCursor cursor(recording.rows);
    for (std::uint32_t at = 0; at < rows.size(); ++at) {
        const Row& row = cursor[rows[at]];
        m_entries[m_rankOf[at]] = {row.name != 0 ? BoxId{row.name} : recording.idOf(rows[at]), at, &row};
    }
    if (!std::ranges::is_sorted(m_entries, {}, &Entry::id)) {
        std::ranges::sort(m_entries, {}, &Entry::id);
        for (std::uint32_t rank = 0; rank < m_entries.size(); ++rank) {
            m_rankOf[m_entries[rank].position] = rank;
        }
    }
}

inline std::optional<RoundedProxy>* FrameWalk::roomForProxy(std::size_t shape) {
    if (shape == m_proxiesAfter.size()) {
        m_proxiesAfter.push_back(std::make_unique<std::optional<RoundedProxy>>());
    }
    m_proxiesAfter[shape]->reset();
    return m_proxiesAfter[shape].get();
}

void FrameWalk::readFrame(std::size_t frame) {
    listRows(frame);
    const std::span<const std::uint32_t> rows = m_source.recording.ownRowsIn(frame);
    m_search.clear();
    m_before.swap(m_after);
    m_proxiesBefore.swap(m_proxiesAfter);
    m_after.resize(rows.size());
    auto earlier = m_before.cbegin();
    std::size_t shapes = 0;
    for (std::size_t at = 0; at < m_entries.size(); ++at) {
        const Entry& entry = m_entries[at];
        if (entry.row->extras) {
            // Rows mostly lie in the order of their frames, so the next frame's follow this one's last.
            m_prefetch.expect(rows.back() + 1 + at);
        }
        for (; earlier != m_before.cend() && earlier->id < entry.id; ++earlier) {
            addBox(&*earlier, nullptr, false);
        }
        const Placed* before = earlier != m_before.cend() && earlier->id == entry.id ? &*earlier++ : nullptr;
        const bool isUnchanged = before && areJudgedAlike(*before->source, *entry.row);
        if (isUnchanged) {
            m_after[at] = *before;
            m_after[at].setRow(rows[entry.position], *entry.row);
        } else {
            m_source.place(rows[entry.position], *entry.row, m_after[at]);
        }
        m_after[at].proxy = m_after[at].estimate.boundsOnly ? roomForProxy(shapes++) : nullptr;
        addBox(before, &m_after[at], isUnchanged);
    }
    for (; earlier != m_before.cend(); ++earlier) {
        addBox(&*earlier, nullptr, false);
    }
}

void FrameWalk::step(ChangeLog& log) {
    readFrame(m_next);
    const auto firstOdd = static_cast<std::ptrdiff_t>(log.oddRows.size());
    for (const Placed& member : m_after) {
        m_source.noteOddity(member, log.oddRows);
    }
    std::ranges::sort(log.oddRows.begin() + firstOdd, log.oddRows.end(), {}, &OddRow::row);

    // The scenery appears in the first frame, and that is the only time at which it is paired with itself.
    const Scenery& scenery = m_source.scenery();
    for (std::size_t at = 0; m_next == 0 && at < scenery.members.size(); ++at) {
        if (!std::ranges::binary_search(m_entries, scenery.members[at].id, {}, &Entry::id)) {
            m_search.addChanged(nullptr, &scenery.members[at]);
        }
    }
    const std::size_t most = m_source.options.maxHits;
    const bool isWhole =
        m_search.run(m_next == 0 || scenery.members.empty() ? nullptr : &scenery, {most, most}, log.changes);
    log.frames.push_back({log.changes.size(), log.oddRows.size(), isWhole});
    ++m_next;
}

} // namespace hitscope
