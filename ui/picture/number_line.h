#pragma once

#include "ui/picture/style.h"
#include "ui/picture/theme.h"

#include <QRectF>
#include <QStringList>

class QPainter;

namespace hitscope {

/// Both boxes on one axis. Positions are indices into `values`, so the drawing keeps the exact order of
/// the ends however close they are.
struct NumberLine {
    /// The values are distinct and ascending.
    std::vector<Decimal> values;
    /// The indices of the values that get a tick, and the label of each tick.
    std::vector<std::size_t> ticks;
    QStringList labels;
    /// For each tick, the box whose colour its label has. Only a symbol of one box has any.
    std::vector<std::optional<Role>> owners;
    PerRole<std::optional<Interval<std::size_t>>> bars;
    /// The overlap, the gap, or for spheres the stretch between the centres.
    std::optional<Interval<std::size_t>> span;
    Tone tone = Tone::Neutral;
    bool spanIsGap = false;
    /// The range of values that the line's full width covers.
    Interval<Decimal> range;
    /// The centres and the labels of the half-sizes, for a method that compares them.
    std::optional<PerRole<std::size_t>> centers;
    PerRole<QString> halfSizes;
    /// What stands before each bar. Either may be empty.
    PerRole<QString> letters;
    bool showsRuler = true;
    bool showsTicks = true;
    /// Whether dotted lines run from the bars to their ticks.
    bool hasDrops = false;

    /// The index of a landmark's value. The box must have a bar.
    std::size_t indexOf(const Landmark& landmark) const;

    bool operator==(const NumberLine&) const = default;
};

/// Returns nothing unless the verdict has this term and the term has a box to show on a line.
std::optional<NumberLine> numberLineOf(const Verdict& verdict, TermId id, const PictureStyle& style = {},
                                       const Notation& notation = {});

struct NumberLineLayout {
    QRectF area;
    Interval<double> ruler;
    double rulerY = 0;
    /// The position of each value.
    std::vector<double> x;
    PerRole<QRectF> bars;
    /// Whether a distance had to be stretched to be seen.
    bool stretched = false;
};

/// The least height that the line needs. Extra height makes its bars thicker.
double numberLineHeight(const NumberLine& line, double width, const Theme& theme);
NumberLineLayout layOutNumberLine(const NumberLine& line, const QRectF& area, const Theme& theme);
/// `lit` are the landmarks that stand out, because a clause that compares them is pointed at.
void paintNumberLine(QPainter& painter, const NumberLine& line, const NumberLineLayout& layout,
                     const Theme& theme, const std::vector<Landmark>& lit = {});

} // namespace hitscope
