#include "core/scene/disagreements.h"

#include "core/rules/judge.h"

#include <algorithm>
#include <span>
#include <string_view>

namespace hitscope {
namespace {

using Report = GameLog::Report;
using Run = Interval<std::uint32_t>;

/// The pairs of groups between which disagreements are looked for.
class Watch {
public:
    Watch(const Recording& recording, const GameLog& log, const ScanOptions& options)
        : m_recording(recording), m_skipped(options.skippedGroups) {
        for (const PerRole<std::string>& groups :
             options.between ? std::span(&*options.between, 1) : std::span(recording.reporting.watched)) {
            m_groups.emplace(groups[Role::A], groups[Role::B]);
        }
        if (!m_groups.empty()) {
            return;
        }
        for (const auto& [pair, reports] : log.reports) {
            for (const Report& report : reports) {
                const auto [a, b] = groupsOf(report.rows);
                m_groups.insert({{a, b}, {b, a}});
            }
        }
    }

    /// The rows in the order of the watched groups, or nothing if their groups are not watched.
    std::optional<PerRole<std::uint32_t>> ordered(const PerRole<std::uint32_t>& rows) const {
        const auto [a, b] = groupsOf(rows);
        if (std::ranges::any_of(m_skipped,
                                [a = a, b = b](const std::string& each) { return each == a || each == b; })) {
            return std::nullopt;
        }
        if (m_groups.contains({a, b})) {
            return rows;
        }
        return m_groups.contains({b, a})
                   ? std::optional(PerRole<std::uint32_t>{{rows[Role::B], rows[Role::A]}})
                   : std::nullopt;
    }

private:
    using Groups = std::pair<std::string_view, std::string_view>;

    Groups groupsOf(const PerRole<std::uint32_t>& rows) const {
        return {m_recording.texts[m_recording.rows[rows[Role::A]].group],
                m_recording.texts[m_recording.rows[rows[Role::B]].group]};
    }

    const Recording& m_recording;
    const std::vector<std::string>& m_skipped;
    std::set<Groups> m_groups;
};

bool isWithin(const std::vector<Run>& runs, std::uint32_t frame) {
    const auto run = std::ranges::lower_bound(runs, frame, {}, &Run::hi);
    return run != runs.end() && run->lo <= frame;
}

/// Adds the runs of one pair's reports that lie outside the runs in which it hits.
void addPhantoms(std::vector<Disagreement>& found, const Watch& watch, std::span<const Report> reports,
                 const std::vector<Run>& hits) {
    const std::size_t first = found.size();
    for (const Report& report : reports) {
        const auto rows = isWithin(hits, report.frame) ? std::nullopt : watch.ordered(report.rows);
        if (!rows) {
            continue;
        }
        if (found.size() == first || found.back().encounter.frames.hi + 1 != report.frame) {
            found.push_back({Disagreement::Kind::Phantom,
                             {*rows, {report.frame, report.frame}},
                             {report.frame > 0 && isWithin(hits, report.frame - 1), false}});
        }
        found.back().encounter.frames.hi = report.frame;
        found.back().hitsBeside.hi = isWithin(hits, report.frame + 1);
    }
}

} // namespace

Verdict verdictOfRows(const Recording& recording, const Setup& setup, const PerRole<std::uint32_t>& rows) {
    Setup stated = setup;
    stated.axes = probeSetup(recording, setup).tested;
    return judgeColliders(stated, recording.colliderAt(rows[Role::A]), recording.colliderAt(rows[Role::B]));
}

std::vector<Disagreement> findDisagreements(const Recording& recording, const GameLog& log,
                                            const ScanResult& result, const ScanOptions& options) {
    std::vector<Disagreement> found;
    // A scan that is not whole would make every later report look like a phantom.
    if (!hasGameVerdicts(recording) || result.conflict || result.tooManyHits ||
        result.frames < recording.frames().size()) {
        return found;
    }
    const Watch watch(recording, log, options);
    std::map<PairId, std::vector<Run>> hitsOfReported;
    for (const Encounter& hit : result.hits) {
        std::optional<std::uint32_t> firstReport;
        if (const auto pair = log.reports.find(pairIdOf(recording, hit.rows)); pair != log.reports.end()) {
            hitsOfReported[pair->first].push_back(hit.frames);
            const auto next = std::ranges::lower_bound(pair->second, hit.frames.lo, {}, &Report::frame);
            if (next != pair->second.end() && next->frame <= hit.frames.hi) {
                firstReport = next->frame;
            }
        }
        if (const auto rows = firstReport == hit.frames.lo ? std::nullopt : watch.ordered(hit.rows)) {
            found.push_back({firstReport ? Disagreement::Kind::Late : Disagreement::Kind::Unreported,
                             {*rows, {hit.frames.lo, firstReport.value_or(hit.frames.hi)}}});
        }
    }
    for (const auto& [pair, reports] : log.reports) {
        addPhantoms(found, watch, reports, hitsOfReported[pair]);
    }
    std::ranges::stable_sort(found, {}, [](const Disagreement& each) { return each.encounter.frames.lo; });
    return found;
}

} // namespace hitscope
