#include "ui/text/terms/shape_axes.h"

#include "core/formats/translation.h"
#include "ui/text/names.h"

namespace hitscope {
namespace {

QString ownAxisName(const ShapeEdge& edge) {
    return std::array{Text::tr("%1's own width"), Text::tr("%1's own height"),
                      Text::tr("%1's own depth")}[edge.index]
        .arg(nameOf(edge.shape));
}

QString edgeName(const Verdict& verdict, const ShapeEdge& edge) {
    if (edge.end != edge.index) {
        return Text::tr("%1's edge %2–%3")
            .arg(nameOf(edge.shape))
            .arg(std::min(edge.index, edge.end) + 1)
            .arg(std::max(edge.index, edge.end) + 1);
    }
    const bool isBox = verdict.shapes[edge.shape]->primitive == Primitive::Box;
    return (isBox ? std::array{Text::tr("%1's width"), Text::tr("%1's height"),
                               Text::tr("%1's depth")}[edge.index]
                  : Text::tr("%1's length"))
        .arg(nameOf(edge.shape));
}

} // namespace

QString axisName(const Verdict& verdict, const TestedAxis& axis) {
    const auto& [first, second] = axis.edges;
    switch (axis.source) {
    case TestedAxis::Source::Coordinate:
        return nameOf(allAxes[first.index]);
    case TestedAxis::Source::OwnAxis:
        return ownAxisName(first);
    case TestedAxis::Source::EdgeNormal:
        return Text::tr("the normal of %1").arg(edgeName(verdict, first));
    case TestedAxis::Source::EdgeCross:
        return edgeName(verdict, first) + QStringLiteral(" × ") + edgeName(verdict, second);
    case TestedAxis::Source::ClosestPoints:
        return verdict.evidence<ShapesEvidence>(TermId::Shapes)->spheres
                   ? Text::tr("the line through the centres")
                   : Text::tr("the line through the closest points");
    case TestedAxis::Source::WayOut:
        break;
    }
    return Text::tr("the shortest way out");
}

bool shadowsMeet(const Verdict& verdict, const TestedAxis& axis) {
    return axis.overlap > 0 || (axis.overlap == 0 && verdict.setup.touchForShapes() == Touch::Hit);
}

QString overlapText(const Verdict& verdict, const TestedAxis& axis, Digits digits, const Notation& notation) {
    if (axis.overlap == 0) {
        return shadowsMeet(verdict, axis) ? Text::tr("touching") : Text::tr("only touching");
    }
    if (!notation.showsValues()) {
        return axis.overlap < 0 ? Text::tr("gap") : Text::tr("overlap");
    }
    // Where one shadow lies within the other, parting them takes more than the length that they share.
    const auto& [a, b] = axis.shadows.values;
    const bool isDeeper = axis.source == TestedAxis::Source::WayOut || b.lo < a.lo || b.hi < a.hi;
    return (axis.overlap < 0 ? Text::tr("gap %1")
            : isDeeper       ? Text::tr("depth %1")
                             : Text::tr("overlap %1"))
        .arg(NumberFormat(digitsFor(verdict, digits))(Decimal::paper(std::abs(axis.overlap))));
}

PerRole<Interval<Decimal>> shadowEnds(const Verdict& verdict, const TestedAxis& axis) {
    const auto& [a, b] = axis.shadows.values;
    Decimal origin;
    double largestTerm = 0;
    for (const Axis each : allAxes) {
        const Decimal term = Decimal::paper(axis.direction[each]) * verdict.shapes[Role::A]->origin[each];
        origin = origin + term;
        largestTerm = std::max(largestTerm, std::abs(term.toDouble()));
    }
    const auto placeOf = [&](double local) {
        // Where the terms cancel, what is left is only their rounding.
        const double place = (origin + Decimal::paper(local)).toDouble();
        return Decimal::paper(std::abs(place) <= 0x1p-48 * std::max(largestTerm, std::abs(local)) ? 0
                                                                                                  : place);
    };
    const Decimal endOfA = placeOf(a.hi);
    // B's start is worked out from the overlap, whose sign is exact. A start of 0 must not become noise.
    Decimal startOfB = endOfA - Decimal::paper(axis.overlap);
    if (placeOf(b.lo) == Decimal() && std::abs(startOfB.toDouble()) < 1e-6 * std::abs(axis.overlap)) {
        startOfB = Decimal();
    }
    return {{Interval<Decimal>{placeOf(a.lo), endOfA},
             Interval<Decimal>{startOfB, b.length() > 0 ? std::max(placeOf(b.hi), startOfB) : startOfB}}};
}

} // namespace hitscope
