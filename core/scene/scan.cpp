#include "core/scene/scan.h"

#include "core/rules/judge.h"
#include "core/rules/shapes/shape_errors.h"
#include "core/rules/shapes/shape_sweep.h"
#include "core/scene/frame_scene.h"
#include "core/scene/frame_search.h"
#include "core/scene/quick_judge.h"
#include "core/scene/run_list.h"

#include <algorithm>
#include <utility>

namespace hitscope {

namespace {

/// To a scan, all of an engine's tile maps are one body.
std::uint32_t scannedBodyOf(const Row& row) {
    const PhysicsObject* physics = row.extras ? row.extras->filtering.physics.get() : nullptr;
    return physics && physics->isTileMap ? std::numeric_limits<std::uint32_t>::max() : row.body;
}

} // namespace

/// A scan on one set of axes.
class Scanner::Pass {
public:
    Pass(const Recording& recording, const ScanOptions& options, const Setup& stated)
        : setup(stated), m_recording(recording), m_options(options) {}

    const Setup setup;
    ScanResult result;

    void advance(const KeepGoing& keepGoing) {
        if (result.tooManyHits || result.conflict) {
            return;
        }
        takeBackLastFrame();
        m_examined.resize(m_recording.rows.size());
        const std::size_t count = m_recording.frames().size();
        const FrameSearch search{
            m_recording, setup,
            [&] { return keepGoing(static_cast<double>(result.frames) / static_cast<double>(count)); }};
        for (; result.frames < count && !result.tooManyHits && search.keepGoing(); ++result.frames) {
            const auto frame = static_cast<std::uint32_t>(result.frames);
            m_before = std::exchange(m_members, membersOf(frame));
            m_hits.beginFrame();
            m_ignored.beginFrame();
            m_tunnelsBefore = result.tunnels.size();
            const FrameSearch::Pairs overlapping = search.hits(m_members, m_options.maxHits);
            result.tooManyHits =
                !overlapping || !addHits(*overlapping, frame) || !addTunnels(search, *overlapping, frame);
        }
    }

    void publishTo(ScanResult& copy) {
        m_hits.publishTo(copy.hits);
        m_ignored.publishTo(copy.ignored);
        copyTail(result.tunnels, std::exchange(m_publishedTunnels, m_tunnelsBefore), copy.tunnels);
        copyTail(result.oddRows, std::exchange(m_publishedOddRows, result.oddRows.size()), copy.oddRows);
        copy.tooManyHits = result.tooManyHits;
        copy.conflict = result.conflict;
        copy.frames = result.frames;
    }

private:
    void takeBackLastFrame() {
        if (result.frames == 0) {
            return;
        }
        --result.frames;
        m_hits.takeBack(static_cast<std::uint32_t>(result.frames));
        m_ignored.takeBack(static_cast<std::uint32_t>(result.frames));
        result.tunnels.resize(m_tunnelsBefore);
        m_members = std::exchange(m_before, {});
    }

    std::vector<Member> membersOf(std::uint32_t frame) {
        const std::vector<std::uint32_t> rows = m_recording.rowsIn(frame);
        std::vector<Member> members;
        members.reserve(rows.size());
        for (const std::uint32_t index : rows) {
            const Row& row = m_recording.rows[index];
            // Unless `bodies` always counts, parts of one body are not even listed as ignored.
            const std::uint32_t body = setup.filters == Filters::ExceptBodies ? scannedBodyOf(row) : 0;
            m_hasFilters = m_hasFilters || row.body != body || row.extras;
            Member member{m_recording.idOf(index), index, body, {}, estimateRow(setup, row)};
            for (const Role role : bothRoles) {
                member.plays[role] =
                    (!m_options.between || m_recording.texts[row.group] == (*m_options.between)[role]) &&
                    std::ranges::count(m_options.skippedGroups, m_recording.texts[row.group]) == 0;
            }
            if (member.estimate.trust >= Estimate::Trust::Odd && !m_examined[index]) {
                noteOddities(index);
            }
            if (member.estimate.trust != Estimate::Trust::Invalid &&
                (member.plays[Role::A] || member.plays[Role::B])) {
                members.push_back(member);
            }
        }
        std::ranges::sort(members, {}, &Member::id);
        return members;
    }

    void noteOddities(std::uint32_t row) {
        m_examined[row] = true;
        // A negative size is reported even if the engine accepts it.
        Rule strict = *setup.rule;
        strict.negativeSize = NegativeSize::Invalid;
        if (const auto errors = findShapeErrors(strict, m_recording.rows[row].geometry(), Role::A);
            !errors.empty()) {
            result.oddRows.push_back({row, errors.front()});
        }
    }

    /// Records the frame's hits and ignored pairs. Returns false if they exceed maxHits.
    bool addHits(const std::vector<IndexPair>& overlapping, std::uint32_t frame) {
        return std::ranges::all_of(overlapping, [&](const IndexPair& pair) {
            const Member& a = m_members[pair.first];
            const Member& b = m_members[pair.second];
            const std::optional<TermId> reason =
                m_hasFilters ? failedFilter(setup.filters, m_recording.rows[a.row].filter(),
                                            m_recording.rows[b.row].filter())
                             : std::nullopt;
            return (reason ? m_ignored : m_hits).add(a, b, reason, frame, m_options.maxHits);
        });
    }

    bool addTunnels(const FrameSearch& search, const std::vector<IndexPair>& overlapping,
                    std::uint32_t frame) {
        const FrameSearch::Pairs found =
            search.tunnelsGiven(overlapping, m_before, m_members, m_options.maxHits - result.tunnels.size());
        if (!found) {
            return false;
        }
        for (const IndexPair& pair : *found) {
            result.tunnels.push_back(
                encounterOf(m_members[pair.first], m_members[pair.second], {frame - 1, frame}));
        }
        return true;
    }

    const Recording& m_recording;
    const ScanOptions& m_options;
    /// The rows already checked for errors, so that a Row::everyFrame row is reported only once.
    std::vector<bool> m_examined;
    std::vector<Member> m_before;
    std::vector<Member> m_members;
    /// Whether any row so far could fail a filter. Most recordings have none, and need not be asked.
    bool m_hasFilters = false;
    RunList m_hits{result.hits};
    RunList m_ignored{result.ignored};
    /// How many tunnels there were before the frame last scanned.
    std::size_t m_tunnelsBefore = 0;
    std::size_t m_publishedTunnels = 0;
    std::size_t m_publishedOddRows = 0;
};

Scanner::Scanner(const Recording& recording, const Setup& setup, ScanOptions options)
    : m_recording(recording), m_setup(setup), m_options(std::move(options)) {}

Scanner::~Scanner() = default;

void Scanner::advance(const KeepGoing& keepGoing) {
    const Verdict probe = probeSetup(m_recording, m_setup);
    const std::optional<Conflict> conflict = m_recording.rows.empty() ? std::nullopt : probe.conflict;
    // The scan starts over when the axes or the conflict change, as when a flat box joins solid ones.
    if (!m_pass || m_pass->setup.axes != probe.tested || m_pass->result.conflict != conflict) {
        Setup stated = m_setup;
        stated.axes = probe.tested;
        m_pass = std::make_unique<Pass>(m_recording, m_options, stated);
        m_pass->result.conflict = conflict;
    }
    m_pass->advance(keepGoing);
}

const ScanResult& Scanner::result() const {
    return m_pass->result;
}

void Scanner::publishTo(ScanResult& copy) {
    m_pass->publishTo(copy);
}

ScanResult scan(const Recording& recording, const ScanOptions& options) {
    Scanner scanner(recording, recording.setup, options);
    scanner.advance();
    return std::move(scanner.m_pass->result);
}

TermId reasonIgnored(const Recording& recording, Filters filters, const Encounter& ignored) {
    return *failedFilter(filters, recording.rows[ignored.rows[Role::A]].filter(),
                         recording.rows[ignored.rows[Role::B]].filter());
}

std::optional<double> timeOfTunnel(const Recording& recording, const Setup& setup, const Encounter& tunnel) {
    const PerRole<std::uint32_t> earlier = *rowsBefore(recording, tunnel.frames.hi, tunnel.rows);
    PerRole<Geometry> before;
    PerRole<Geometry> after;
    bool hasShapes = false;
    for (const Role role : bothRoles) {
        before[role] = recording.rows[earlier[role]].geometry();
        after[role] = recording.rows[tunnel.rows[role]].geometry();
        hasShapes =
            hasShapes || recording.rows[earlier[role]].shape() || recording.rows[tunnel.rows[role]].shape();
    }
    const auto meeting =
        hasShapes && setup.shape == Shape::Box
            ? sweepShapes(before, after, probeSetup(recording, setup).tested, setup.touchForShapes())
            : std::nullopt;
    return meeting ? std::optional(meeting->time) : std::nullopt;
}

Verdict probeSetup(const Recording& recording, const Setup& setup) {
    return judge(setup, {.flat = recording.hasFlatBoxes() || !recording.hasSolidBoxes()},
                 {.flat = !recording.hasSolidBoxes()});
}

} // namespace hitscope
