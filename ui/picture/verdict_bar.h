#pragma once

#include "core/scene/findings.h"
#include "ui/picture/drawing.h"

namespace hitscope {

/// Everything that the AND bar says.
struct BarContent {
    struct Term {
        Pill pill;
        /// What follows it: "AND", "+", "=".
        QString sign;

        bool operator==(const Term&) const = default;
    };

    std::vector<Term> terms;
    Pill result;
    QString why;
    QString move;

    /// "x ✓ AND y ✓ AND z ✗ = MISS"
    QString formula() const;
    /// The formula and the sentences, one a line.
    QString text() const;
    bool operator==(const BarContent&) const = default;
};

BarContent barContent(const Findings& findings);

/// The least height that shows all of the bar at this width.
double barHeight(const BarContent& bar, double width, const Theme& theme);
/// The part of the bar that may change while its formula stays the same.
QRectF sentencesRect(const QRectF& rect, const BarContent& bar, const Theme& theme);

void paintBar(QPainter& painter, const QRectF& rect, const BarContent& bar, const Theme& theme);

} // namespace hitscope
