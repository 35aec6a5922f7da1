#include "ui/document/jumps.h"

#include "core/formats/result.h"
#include "ui/picture/remarks.h"

#include <algorithm>

namespace hitscope {
namespace {

/// That of the row on this line, or of the one before it if its frame could not be read.
std::int64_t frameOfLine(std::uint32_t line, const Recording& recording) {
    const auto after = std::ranges::upper_bound(recording.rows, line, {}, &Row::line);
    return (after == recording.rows.begin() ? after : after - 1)->frame;
}

} // namespace

void Jumps::lookAtPair() {
    m_document.setCamera(
        {.angles = m_document.scene().camera.angles, .lens = m_document.scene().camera.lens});
    m_document.reframe();
}

void Jumps::toFinding(const Finding& finding) {
    const PerRole<std::uint32_t>& rows = finding.encounter.rows;
    m_replay.isOpen() ? m_replay.show(rows, finding.frame())
                      : m_document.choosePair({{rows[Role::A], rows[Role::B]}});
    lookAtPair();
}

void Jumps::toNext(Finding::Kind kind, Among among) {
    const std::vector<Encounter>& list = m_survey.found(kind);
    const auto frameOf = [kind](const Encounter& each) { return Finding{kind, each}.frame(); };
    const auto isThisPair = [&](const Encounter& each) {
        const std::array ids{m_replay.recording().idOf(each.rows[Role::A]),
                             m_replay.recording().idOf(each.rows[Role::B])};
        return std::ranges::is_permutation(ids, m_replay.pair().values);
    };
    const auto isWanted = [&](const Encounter& each) { return among == Among::AllPairs || isThisPair(each); };

    // Several may begin in this frame. The search starts after the one on show.
    const auto here = std::ranges::equal_range(list, m_replay.frame(), {}, frameOf);
    const auto shown = std::ranges::find_if(here, isThisPair);
    auto next = std::find_if(shown == here.end() ? here.begin() : shown + 1, list.end(), isWanted);
    next = next == list.end() ? std::ranges::find_if(list, isWanted) : next;
    if (next != list.end()) {
        return toFinding({kind, *next});
    }
    m_document.announce({m_survey.isBusy() && m_survey.result().frames == 0 ? tr("The scan has not finished.")
                         : kind == Finding::Kind::Hit ? tr("The scan found no such hit.")
                                                      : tr("The scan found no such tunnel.")});
}

void Jumps::toClosestMiss() {
    if (const auto frame = m_replay.track().closestMiss.frame()) {
        m_replay.seek(*frame);
        lookAtPair();
    } else {
        m_document.announce({tr("No frame has been found in which this pair misses.")});
    }
}

std::size_t Jumps::problemCount() const {
    return m_survey.recording().problems.size() + m_survey.result().oddRows.size();
}

RowProblem Jumps::problemAt(std::size_t index) const {
    const Recording& recording = m_survey.recording();
    return index < recording.problems.size()
               ? recording.problems[index]
               : problemOf(m_survey.result().oddRows[index - recording.problems.size()], recording,
                           *m_document.scene().setup.rule);
}

std::uint32_t Jumps::lineOfProblem(std::size_t index) const {
    const Recording& recording = m_survey.recording();
    const std::size_t read = recording.problems.size();
    return index < read ? recording.problems[index].line
                        : recording.rows[m_survey.result().oddRows[index - read].row].line;
}

void Jumps::toProblem(std::size_t index) {
    const Recording& recording = m_survey.recording();
    const RowProblem problem = problemAt(index);
    m_lastProblemLine = problem.line;
    if (m_replay.isOpen() && !recording.rows.empty()) {
        if (const std::int64_t number =
                index < recording.problems.size()
                    ? frameOfLine(problem.line, recording)
                    : recording.rows[m_survey.result().oddRows[index - recording.problems.size()].row].frame;
            number != Row::everyFrame) {
            m_replay.seek(recording.positionOf(number));
        }
    }
    if (index >= recording.problems.size()) {
        const std::vector<std::uint32_t> rows = recording.rowsIn(m_replay.frame());
        const auto at = static_cast<std::size_t>(
            std::ranges::find(rows, m_survey.result().oddRows[index - recording.problems.size()].row) -
            rows.begin());
        if (at < rows.size() && at != m_document.scene().pair[Role::A]) {
            m_document.choose(Role::B, at);
        }
    }
    m_document.announce(
        {Problem{QString::fromStdString(problem.message), static_cast<int>(problem.line)}.text(),
         Message::Kind::Error});
}

void Jumps::toNextProblem() {
    // Lines up to the last one shown come after all the others.
    const auto turnOf = [&](std::size_t index) {
        const std::uint32_t line = lineOfProblem(index);
        return std::pair(line <= m_lastProblemLine, line);
    };
    std::size_t next = 0;
    for (std::size_t index = 1; index < problemCount(); ++index) {
        next = turnOf(index) < turnOf(next) ? index : next;
    }
    problemCount() > 0 ? toProblem(next) : m_document.announce({tr("No row has a problem.")});
}

} // namespace hitscope
