#include "core/scene/scan.h"

#include "core/rules/judge.h"
#include "core/rules/rule_ends.h"
#include "core/scene/frame_search.h"

#include <algorithm>
#include <utility>

namespace hitscope {
namespace {

Encounter encounterOf(const Member& one, const Member& another, Interval<std::uint32_t> frames) {
    return {one.pairsWith(another) ? PerRole<std::uint32_t>{{one.row, another.row}}
                                   : PerRole<std::uint32_t>{{another.row, one.row}},
            frames};
}

/// Makes `to` a copy of `from`, given that their first `same` items are equal already.
template <class Item>
void copyTail(const std::vector<Item>& from, std::size_t same, std::vector<Item>& to) {
    to.resize(same);
    to.insert(to.end(), from.begin() + static_cast<std::ptrdiff_t>(same), from.end());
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
            m_last = {result.hits.size(), result.tunnels.size(), std::exchange(m_open, {})};
            result.tooManyHits = !addHits(search, frame) || !addTunnels(search, frame);
        }
    }

    void publishTo(ScanResult& copy) {
        copyTail(result.hits, m_published.hits, copy.hits);
        for (const OpenRun& run : m_published.open) {
            copy.hits[run.hit] = result.hits[run.hit];
        }
        copyTail(result.tunnels, m_published.tunnels, copy.tunnels);
        copyTail(result.oddRows, std::exchange(m_publishedOddRows, result.oddRows.size()), copy.oddRows);
        copy.tooManyHits = result.tooManyHits;
        copy.conflict = result.conflict;
        copy.frames = result.frames;
        m_published = m_last;
    }

private:
    /// A pair that hits in the frame last scanned.
    struct OpenRun {
        std::pair<BoxId, BoxId> ids;
        std::uint32_t hit = 0;
    };

    /// The state of a scan just before a frame.
    struct Checkpoint {
        std::size_t hits = 0;
        std::size_t tunnels = 0;
        std::vector<OpenRun> open{};
    };

    void takeBackLastFrame() {
        if (result.frames == 0) {
            return;
        }
        --result.frames;
        result.hits.resize(m_last.hits);
        result.tunnels.resize(m_last.tunnels);
        m_open = m_last.open;
        for (const OpenRun& run : m_open) {
            result.hits[run.hit].frames.hi = static_cast<std::uint32_t>(result.frames - 1);
        }
        m_members = std::exchange(m_before, {});
    }

    std::vector<Member> membersOf(std::uint32_t frame) {
        std::vector<Member> members;
        for (const std::uint32_t index : m_recording.rowsIn(frame)) {
            const Row& row = m_recording.rows[index];
            Member member{m_recording.idOf(index), index, row.body, {}, estimate(setup, row.box())};
            for (const Role role : bothRoles) {
                member.plays[role] =
                    !m_options.between || m_recording.texts[row.group] == (*m_options.between)[role];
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
        if (const auto errors = findErrors(strict, m_recording.rows[row].box(), Role::A); !errors.empty()) {
            result.oddRows.push_back({row, errors.front()});
        }
    }

    /// Records the frame's hits. Returns false if they exceed maxHits or the scan was stopped.
    bool addHits(const FrameSearch& search, std::uint32_t frame) {
        const FrameSearch::Pairs found = search.hits(m_members, m_options.maxHits);
        if (!found) {
            return false;
        }
        // The found pairs and the open runs are both sorted by id, so one pass tells which runs go on.
        auto run = m_last.open.begin();
        for (const IndexPair& pair : *found) {
            const Member& a = m_members[pair.first];
            const Member& b = m_members[pair.second];
            const std::pair ids(a.id, b.id);
            run = std::find_if(run, m_last.open.end(), [&](const OpenRun& each) { return each.ids >= ids; });
            if (run != m_last.open.end() && run->ids == ids) {
                result.hits[run->hit].frames.hi = frame;
                m_open.push_back(*run);
            } else if (result.hits.size() < m_options.maxHits) {
                m_open.push_back({ids, static_cast<std::uint32_t>(result.hits.size())});
                result.hits.push_back(encounterOf(a, b, {frame, frame}));
            } else {
                return false;
            }
        }
        return true;
    }

    bool addTunnels(const FrameSearch& search, std::uint32_t frame) {
        const FrameSearch::Pairs found =
            search.tunnels(m_before, m_members, m_options.maxHits - result.tunnels.size());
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
    std::vector<OpenRun> m_open;
    Checkpoint m_last;
    /// Marks the part of the published copy that can no longer change.
    Checkpoint m_published;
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

void Scanner::publishTo(ScanResult& copy) {
    m_pass->publishTo(copy);
}

ScanResult scan(const Recording& recording, const ScanOptions& options) {
    Scanner scanner(recording, recording.setup, options);
    scanner.advance();
    return std::move(scanner.m_pass->result);
}

Verdict probeSetup(const Recording& recording, const Setup& setup) {
    return judge(setup, {.flat = recording.hasFlatBoxes() || !recording.hasSolidBoxes()},
                 {.flat = !recording.hasSolidBoxes()});
}

} // namespace hitscope
