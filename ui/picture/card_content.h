#pragma once

#include "ui/picture/drawing.h"
#include "ui/picture/number_line.h"

namespace hitscope {

struct CardRow {
    QString label;
    QString numbers;
    /// Without it the row is a step of the working, not a claim.
    std::optional<bool> holds{};

    bool operator==(const CardRow&) const = default;
};

/// Everything that one axis card says.
struct CardContent {
    Pill pill;
    QString headline;
    std::optional<NumberLine> line;
    std::vector<CardRow> rows;

    /// The card as plain text, for screen readers and terminals.
    QString text() const;
    bool operator==(const CardContent&) const = default;
};

/// "x ✓", "x ✗", or a plain "x" where the axis has no answer of its own.
Pill axisPill(const Verdict& verdict, Axis axis);

CardContent cardContent(const Verdict& verdict, Axis axis);

} // namespace hitscope
