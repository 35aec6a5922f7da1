#pragma once

#include "core/scene/pair_report.h"
#include "ui/text/term_wording.h"

namespace hitscope {

/// All the text of the verdict bar.
struct BarText {
    struct Part {
        TermLabel label;
        /// The sign after the label, such as "AND", "+" or "=".
        QString sign;

        bool operator==(const Part&) const = default;
    };

    std::vector<Part> parts;
    Answer answer = Answer::Absent;
    /// If this and `parts` are empty, the bar has only its sentences.
    QString result;
    QString why;
    QString followUp;
    bool followUpWarns = false;

    /// "x ✓ AND y ✓ AND z ✗ = MISS"
    QString formula() const;
    /// Returns the formula and the sentences, each on its own line.
    QString text() const;

    bool operator==(const BarText&) const = default;
};

/// The follow-up states the move that would change the answer only if the notation shows values.
BarText barText(const PairReport& report, Digits digits, const Notation& notation = {});

} // namespace hitscope
