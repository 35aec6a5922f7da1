#pragma once

#include "ui/document/replay.h"

#include <QCoreApplication>

namespace hitscope {

/// Takes the document to what a scan found. Where there is nothing to go to, it announces that.
class Jumps {
    Q_DECLARE_TR_FUNCTIONS(Jumps)

public:
    Jumps(Document& document, const Survey& survey, Replay& replay)
        : m_document(document), m_survey(survey), m_replay(replay) {}

    enum class Among { AllPairs, ThisPair };

    void toFinding(const Finding& finding);
    /// After the last comes the first again.
    void toNext(Finding::Kind kind, Among among);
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

    Document& m_document;
    const Survey& m_survey;
    Replay& m_replay;
    std::uint32_t m_lastProblemLine = 0;
};

} // namespace hitscope
