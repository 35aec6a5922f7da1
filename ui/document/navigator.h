#pragma once

#include "ui/document/replay.h"

namespace hitscope {

/// Jumps to the events, notes and problems that a scan found. If there is none, it announces that.
class Navigator final : public QObject {
    Q_OBJECT

public:
    Navigator(Workspace& workspace, const ScanController& scan, Replay& replay)
        : m_document(workspace.document), m_view(workspace.view), m_messages(workspace.messages),
          m_scan(scan), m_replay(replay) {}

    enum class Among { AllPairs, ThisPair };

    void toEvent(const ScanEvent& event);
    /// Wraps around from the last event to the first.
    void toNext(ScanEvent::Kind kind, Among among);
    void toClosestMiss();
    /// Goes to the next frame in which the game left a note, and wraps around.
    void toNextNote();

    /// Counts the rows that could not be read, and those invalid under the rule. Indices are in that order.
    std::size_t problemCount() const;
    RowProblem problemAt(std::size_t index) const;
    std::uint32_t lineOfProblem(std::size_t index) const;
    void toProblem(std::size_t index);
    /// Visits the problems in the order of their lines.
    void toNextProblem();

Q_SIGNALS:
    /// A jump is complete. `kind` is set if it led to one of the scan's events.
    void jumped(std::optional<hitscope::ScanEvent::Kind> kind);
    void problemShown(std::size_t index);

private:
    /// Frames A and B in the view, undoing any pan and zoom.
    void lookAtPair();
    /// The index of a row's collider in the document's scene, or nothing if the current frame lacks that row.
    std::optional<std::size_t> indexOf(std::uint32_t row) const;
    /// The invalid row behind a problem's index, or null if the problem is a row that could not be read.
    const OddRow* oddRowAt(std::size_t index) const;

    Document& m_document;
    ViewState& m_view;
    Messages& m_messages;
    const ScanController& m_scan;
    Replay& m_replay;
    std::uint32_t m_lastProblemLine = 0;
};

} // namespace hitscope
