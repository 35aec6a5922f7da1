#pragma once

#include "core/scene/pair_report.h"
#include "ui/text/term_wording.h"

namespace hitscope {

/// All the words on the bar.
struct BarText {
    struct Part {
        TermLabel label;
        /// What follows it: "AND", "+" or "=".
        QString sign;

        bool operator==(const Part&) const = default;
    };

    std::vector<Part> parts;
    Answer answer = Answer::Absent;
    QString result;
    QString why;
    QString followUp;

    /// "x ✓ AND y ✓ AND z ✗ = MISS"
    QString formula() const;
    /// The formula and the sentences, one a line.
    QString text() const;

    bool operator==(const BarText&) const = default;
};

BarText barText(const PairReport& report, Digits digits);

} // namespace hitscope
