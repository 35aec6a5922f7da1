#include "ui/document/navigator.h"

#include "core/formats/result.h"
#include "core/formats/translation.h"
#include "ui/text/file_sentences.h"

#include <algorithm>

namespace hitscope {
namespace {

/// Returns the frame of the row on this line. If the line gave no row, the nearest earlier row is used.
std::int64_t frameOfLine(std::uint32_t line, const Recording& recording) {
    const auto after = std::ranges::upper_bound(recording.rows, line, {}, &Row::line);
    return (after == recording.rows.begin() ? after : after - 1)->frame;
}

} // namespace

void Navigator::lookAtPair() {
    m_view.setCamera({.angles = m_view.camera().angles, .lens = m_view.camera().lens});
    m_view.reframe();
}

std::optional<std::size_t> Navigator::indexOf(std::uint32_t row) const {
    if (!m_replay.isOpen()) {
        // A scene has a row for each collider, and may have another for each one's previous place.
        return row % m_document.scene().boxes.size();
    }
    const std::vector<std::uint32_t> rows = m_replay.recording().rowsIn(m_replay.frame());
    const auto found = std::ranges::find(rows, row);
    return found == rows.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - rows.begin()));
}

void Navigator::toEvent(const ScanEvent& event) {
    const PerRole<std::uint32_t>& rows = event.encounter.rows;
    m_replay.isOpen() ? m_replay.show(rows, event.frame())
                      : m_document.choosePair({{*indexOf(rows[Role::A]), *indexOf(rows[Role::B])}});
    lookAtPair();
    Q_EMIT jumped(event.kind);
}

void Navigator::toNext(ScanEvent::Kind kind, Among among) {
    const std::vector<Encounter>& list = m_scan.found(kind);
    const auto frameOf = [kind](const Encounter& each) { return ScanEvent{kind, each}.frame(); };
    const auto isThisPair = [&](const Encounter& each) {
        const std::array ids{m_replay.recording().idOf(each.rows[Role::A]),
                             m_replay.recording().idOf(each.rows[Role::B])};
        return std::ranges::is_permutation(ids, m_replay.pair().values);
    };
    const auto isWanted = [&](const Encounter& each) { return among == Among::AllPairs || isThisPair(each); };

    // Several events may begin in this frame, so the search starts after the one being shown.
    const auto here = std::ranges::equal_range(list, m_replay.frame(), {}, frameOf);
    const auto shown = std::ranges::find_if(here, isThisPair);
    auto next = std::find_if(shown == here.end() ? here.begin() : shown + 1, list.end(), isWanted);
    next = next == list.end() ? std::ranges::find_if(list, isWanted) : next;
    if (next != list.end()) {
        return toEvent({kind, *next});
    }
    m_messages.announce(
        {m_scan.isBusy() && m_scan.result().frames == 0 ? Text::tr("The scan has not finished.")
         : kind == ScanEvent::Kind::Hit                 ? Text::tr("The scan found no such hit.")
         : kind == ScanEvent::Kind::Tunnel              ? Text::tr("The scan found no such tunnel.")
                                                        : Text::tr("The scan found no such disagreement.")});
}

void Navigator::toNextNote() {
    const Recording& recording = m_scan.recording();
    const std::vector<std::uint32_t>& notes = m_scan.gameLog().notes;
    if (notes.empty()) {
        return m_messages.announce({Text::tr("The recording has no note.")});
    }
    const auto frameOf = [&](std::uint32_t row) { return recording.positionOf(recording.rows[row].frame); };
    const auto next = std::ranges::upper_bound(notes, m_replay.frame(), {}, frameOf);
    const std::uint32_t row = next == notes.end() ? notes.front() : *next;
    const std::size_t frame = frameOf(row);
    const std::optional<std::uint32_t> partner =
        recording.rows[row].unread ? std::nullopt : partnerOf(recording, m_scan.gameLog(), row, frame);
    partner ? m_replay.show({{row, *partner}}, frame) : m_replay.seek(frame);
    Q_EMIT jumped(std::nullopt);
}

void Navigator::toClosestMiss() {
    if (const auto frame = m_replay.track().closestMiss.frame()) {
        m_replay.seek(*frame);
        lookAtPair();
        Q_EMIT jumped(std::nullopt);
    } else {
        m_messages.announce({Text::tr("No frame has been found in which this pair misses.")});
    }
}

std::size_t Navigator::problemCount() const {
    return m_scan.recording().problems.size() + m_scan.result().oddRows.size();
}

const OddRow* Navigator::oddRowAt(std::size_t index) const {
    const std::size_t unread = m_scan.recording().problems.size();
    return index < unread ? nullptr : &m_scan.result().oddRows[index - unread];
}

RowProblem Navigator::problemAt(std::size_t index) const {
    const Recording& recording = m_scan.recording();
    const OddRow* odd = oddRowAt(index);
    return odd ? problemOf(*odd, recording, *m_document.scene().setup.rule) : recording.problems[index];
}

std::uint32_t Navigator::lineOfProblem(std::size_t index) const {
    const Recording& recording = m_scan.recording();
    const OddRow* odd = oddRowAt(index);
    return odd ? recording.rows[odd->row].line : recording.problems[index].line;
}

void Navigator::toProblem(std::size_t index) {
    const Recording& recording = m_scan.recording();
    const RowProblem problem = problemAt(index);
    const OddRow* odd = oddRowAt(index);
    m_lastProblemLine = problem.line;
    if (m_replay.isOpen() && !recording.rows.empty()) {
        const std::int64_t number =
            odd ? recording.rows[odd->row].frame : frameOfLine(problem.line, recording);
        if (number != Row::everyFrame) {
            m_replay.seek(recording.positionOf(number));
        }
    }
    if (const auto at = odd ? indexOf(odd->row) : std::nullopt;
        at && at != m_document.scene().pair[Role::A]) {
        m_document.choose(Role::B, *at);
    }
    m_messages.announce(
        {Problem{QString::fromStdString(problem.message), static_cast<int>(problem.line)}.text(),
         Message::Kind::Error});
    Q_EMIT jumped(std::nullopt);
    Q_EMIT problemShown(index);
}

void Navigator::toNextProblem() {
    // The search wraps around: lines up to the last one shown sort after all the others.
    const auto turnOf = [&](std::size_t index) {
        const std::uint32_t line = lineOfProblem(index);
        return std::pair(line <= m_lastProblemLine, line);
    };
    std::size_t next = 0;
    for (std::size_t index = 1; index < problemCount(); ++index) {
        next = turnOf(index) < turnOf(next) ? index : next;
    }
    problemCount() > 0 ? toProblem(next) : m_messages.announce({Text::tr("No row has a problem.")});
}

} // namespace hitscope

#include "moc_navigator.cpp"
