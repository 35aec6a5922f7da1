#include "core/scene/scan.h"

#include "core/rules/judge.h"
#include "core/rules/shapes/shape_sweep.h"
#include "core/scene/frame_scene.h"
#include "core/scene/run_list.h"
#include "core/scene/walk_ahead.h"

#include <algorithm>
#include <utility>

namespace hitscope {

/// A scan on one set of axes.
class Scanner::Pass {
public:
    Pass(const Recording& recording, const ScanOptions& options, const Setup& stated)
        : source(recording, options, stated) {}

    ScanSource source;
    ScanResult result;

    void advance(const KeepGoing& keepGoing) {
        if (result.tooManyHits || result.conflict) {
            return;
        }
        takeBackLastFrame();
        m_isListedAsOdd.resize(source.recording.rows.size());
        const std::size_t count = source.recording.frames().size();
        if (result.frames == 0 || source.hasLostScenery()) {
            m_oddScenery = source.readScenery();
        }
        if (count > 1) {
            source.indexScenery();
        }
        walkFrames(
            source, result.frames,
            [&] { return keepGoing(static_cast<double>(result.frames) / static_cast<double>(count)); },
            [this](const ChangeLog& log, std::size_t at) { return addFrame(log, at); });
        m_hits.settle(m_stoppedAt);
        m_ignored.settle(m_stoppedAt);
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
    using Kind = PairChange::Kind;

    void takeBackLastFrame() {
        if (result.frames == 0) {
            return;
        }
        --result.frames;
        m_hits.takeBack();
        m_ignored.takeBack();
        result.tunnels.resize(m_tunnelsBefore);
    }

    /// Returns false if the frame exceeds maxHits.
    bool addFrame(const ChangeLog& log, std::size_t at) {
        const auto frame = static_cast<std::uint32_t>(result.frames++);
        const ChangeLog::Frame from = at > 0 ? log.frames[at - 1] : ChangeLog::Frame();
        const ChangeLog::Frame& to = log.frames[at];
        addOddRows(std::span(log.oddRows).first(to.oddRowsEnd).subspan(from.oddRowsEnd), frame);
        m_hits.beginFrame(frame);
        m_ignored.beginFrame(frame);
        m_tunnelsBefore = result.tunnels.size();
        const auto changes = std::span(log.changes).first(to.changesEnd).subspan(from.changesEnd);
        m_stoppedAt = to.isWhole ? addRuns(changes) : IdPair();
        result.tooManyHits = m_stoppedAt || !addTunnels(changes, frame);
        return !result.tooManyHits;
    }

    void addOddRows(std::span<const OddRow> own, std::uint32_t frame) {
        const auto list = [this](const OddRow& odd) {
            if (!m_isListedAsOdd[odd.row]) {
                m_isListedAsOdd[odd.row] = true;
                result.oddRows.push_back(odd);
            }
        };
        std::ranges::for_each(own, list);
        if (m_oddScenery.empty()) {
            return;
        }
        // A Row::everyFrame row is listed in the first frame that does not override it.
        const std::vector<std::uint32_t> overridden = source.recording.overriddenIn(frame);
        std::vector<OddRow> waiting;
        for (const OddRow& odd : m_oddScenery) {
            if (std::ranges::binary_search(overridden, odd.row)) {
                waiting.push_back(odd);
            } else {
                list(odd);
            }
        }
        m_oddScenery = std::move(waiting);
    }

    /// Records the frame's hits and ignored pairs. If they exceed maxHits, returns the first pair left out.
    std::optional<IdPair> addRuns(std::span<const PairChange> changes) {
        const std::size_t most = source.options.maxHits;
        EnumArray<Kind, std::size_t, 5> counts;
        for (const PairChange& change : changes) {
            ++counts[change.kind];
        }
        if (m_hits.openCount() + m_ignored.openCount() + counts[Kind::HitBegins] +
                counts[Kind::IgnoredBegins] - counts[Kind::HitEnds] - counts[Kind::IgnoredEnds] >
            most) {
            return IdPair();
        }
        m_hits.expect(counts[Kind::HitBegins]);
        m_ignored.expect(counts[Kind::IgnoredBegins]);
        for (const PairChange& change : changes) {
            RunList& runs =
                change.kind == Kind::HitBegins || change.kind == Kind::HitEnds ? m_hits : m_ignored;
            if (change.kind < Kind::HitBegins) {
                runs.end(change.ids);
            } else if (change.kind != Kind::Tunnel && !runs.begin(change, most)) {
                return change.ids;
            }
        }
        return std::nullopt;
    }

    /// Records the frame's tunnels, or else returns false because they exceed maxHits.
    bool addTunnels(std::span<const PairChange> changes, std::uint32_t frame) {
        for (const PairChange& change : changes) {
            if (change.kind == Kind::Tunnel) {
                result.tunnels.push_back({change.rows, {frame - 1, frame}});
            }
        }
        if (result.tunnels.size() > source.options.maxHits) {
            result.tunnels.resize(m_tunnelsBefore);
            return false;
        }
        return true;
    }

    /// This keeps a row from being listed again when its frame is scanned again.
    std::vector<bool> m_isListedAsOdd;
    /// The odd Row::everyFrame rows that every frame so far has overridden.
    std::vector<OddRow> m_oddScenery;
    RunList m_hits{result.hits};
    RunList m_ignored{result.ignored};
    /// The first pair of the last frame that maxHits left no room for.
    std::optional<IdPair> m_stoppedAt;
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
    if (!m_pass || m_pass->source.setup.axes != probe.tested || m_pass->result.conflict != conflict) {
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

std::size_t mostEnabledFrame(const Recording& recording, const Encounter& ignored) {
    for (std::size_t frame = ignored.frames.lo; frame <= ignored.frames.hi; ++frame) {
        for (const std::uint32_t first : ignored.rows.values) {
            const std::optional<std::uint32_t> row = recording.rowOf(recording.idOf(first), frame);
            if (row && recording.rows[*row].filter().filtering.enabled != false) {
                return frame;
            }
        }
    }
    return ignored.frames.lo;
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
