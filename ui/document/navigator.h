#pragma once

#include "ui/document/replay.h"

namespace hitscope {

/// Takes the document to what a scan found. Where there is nothing to go to, it announces that.
class Navigator {
public:
    Navigator(Workspace& workspace, const ScanController& scan, Replay& replay)
        : m_document(workspace.document), m_view(workspace.view), m_messages(workspace.messages),
          m_scan(scan), m_replay(replay) {}

    enum class Among { AllPairs, ThisPair };

    void toEvent(const ScanEvent& event);
    /// After the last comes the first again.
    void toNext(ScanEvent::Kind kind, Among among);
    void toClosestMiss();

    /// The reader's problems, then the rule's.
    std::size_t problemCount() const;
    RowProblem problemAt(std::size_t index) const;
    std::uint32_t lineOfProblem(std::size_t index) const;
    void toProblem(std::size_t index);
    /// In the order of their lines.
    void toNextProblem();

private:
    /// A pair that was asked for is what the view should show.
    void lookAtPair();
    /// The index of a row's collider in the document's scene. Nothing if the frame on show lacks that row.
    std::optional<std::size_t> indexOf(std::uint32_t row) const;

    Document& m_document;
    ViewState& m_view;
    Messages& m_messages;
    const ScanController& m_scan;
    Replay& m_replay;
    std::uint32_t m_lastProblemLine = 0;
};

} // namespace hitscope
