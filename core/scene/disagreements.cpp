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
    Watch(const Recording& recording, const GameLog& log, const ScanOptions& options,
          std::span<const PerRole<std::string>> stated)
        : m_recording(recording), m_options(options) {
        for (const PerRole<std::string>& groups : stated) {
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

    /// The two rows as A and B, in the order of ScanOptions::between if that is set, and else of the watched
    /// groups. Returns nothing unless the pair is both scanned and watched.
    std::optional<PerRole<std::uint32_t>> ordered(const PerRole<std::uint32_t>& rows) const {
        const auto [a, b] = groupsOf(rows);
        const auto isSkipped = [&](std::string_view group) {
            return std::ranges::count(m_options.skippedGroups, group) > 0;
        };
        if (isSkipped(a) || isSkipped(b) || !(m_groups.contains({a, b}) || m_groups.contains({b, a}))) {
            return std::nullopt;
        }
        const auto isInOrder = [&](const Groups& groups) {
            return m_options.between
                       ? groups == Groups((*m_options.between)[Role::A], (*m_options.between)[Role::B])
                       : m_groups.contains(groups);
        };
        if (isInOrder({a, b})) {
            return rows;
        }
        return isInOrder({b, a}) ? std::optional(PerRole<std::uint32_t>{{rows[Role::B], rows[Role::A]}})
                                 : std::nullopt;
    }

private:
    using Groups = std::pair<std::string_view, std::string_view>;

    Groups groupsOf(const PerRole<std::uint32_t>& rows) const {
        return {m_recording.texts[m_recording.rows[rows[Role::A]].group],
                m_recording.texts[m_recording.rows[rows[Role::B]].group]};
    }

    const Recording& m_recording;
    const ScanOptions& m_options;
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

/// Adds the end of a run of hits, if the game reported frame after frame and then fell silent. Fewer reports
/// in a row could be those of a game that reports only a hit's start. `reports` begin within the run.
void addSilentEnd(std::vector<Disagreement>& found, const Watch& watch, std::span<const Report> reports,
                  const Run& hit) {
    constexpr std::uint32_t leastInARow = 3;
    const Report& last = *(std::ranges::upper_bound(reports, hit.hi, {}, &Report::frame) - 1);
    for (std::uint32_t back = 1; back < leastInARow; ++back) {
        if (!std::ranges::binary_search(reports, last.frame - back, {}, &Report::frame)) {
            return;
        }
    }
    if (const auto rows = last.frame < hit.hi ? watch.ordered(last.rows) : std::nullopt) {
        found.push_back({Disagreement::Kind::Unreported, {*rows, {last.frame + 1, hit.hi}}, {true, false}});
    }
}

} // namespace

std::set<std::pair<std::string, std::string>> unwatchedGroupsIn(const Recording& recording,
                                                                const GameLog& log) {
    const ScanOptions everyPair;
    const Watch watch(recording, log, everyPair, recording.reporting.watched);
    std::set<std::pair<std::string, std::string>> unwatched;
    for (const auto& [pair, reports] : log.reports) {
        for (const Report& report : reports) {
            if (!watch.ordered(report.rows)) {
                unwatched.insert(std::minmax(recording.texts[recording.rows[report.rows[Role::A]].group],
                                             recording.texts[recording.rows[report.rows[Role::B]].group]));
            }
        }
    }
    return unwatched;
}

Verdict verdictOfRows(const Recording& recording, const Setup& setup, const PerRole<std::uint32_t>& rows) {
    Setup stated = setup;
    stated.axes = probeSetup(recording, setup).tested;
    return judgeColliders(stated, recording.colliderAt(rows[Role::A]), recording.colliderAt(rows[Role::B]));
}

std::vector<Disagreement> findDisagreements(const Recording& recording, const GameLog& log,
                                            const ScanResult& result, const ScanOptions& options,
                                            const std::optional<PerRole<std::string>>& watchedOtherwise) {
    std::vector<Disagreement> found;
    // A scan that is not whole would make every later report look like a phantom.
    if (!hasGameVerdicts(recording) || result.conflict || result.tooManyHits ||
        result.frames < recording.frames().size()) {
        return found;
    }
    const Watch watch(recording, log, options,
                      recording.reporting.watched.empty() && watchedOtherwise
                          ? std::span(&*watchedOtherwise, 1)
                          : std::span(recording.reporting.watched));
    std::map<PairId, std::vector<Run>> hitsOfReported;
    for (const Encounter& hit : result.hits) {
        std::optional<std::uint32_t> firstReport;
        if (const auto pair = log.reports.find(pairIdOf(recording, hit.rows)); pair != log.reports.end()) {
            hitsOfReported[pair->first].push_back(hit.frames);
            const auto next = std::ranges::lower_bound(pair->second, hit.frames.lo, {}, &Report::frame);
            if (next != pair->second.end() && next->frame <= hit.frames.hi) {
                firstReport = next->frame;
                addSilentEnd(found, watch, {next, pair->second.end()}, hit.frames);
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
