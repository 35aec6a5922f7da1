#include "ui/picture/number_line.h"

#include "ui/text/numbers.h"
#include "ui/text/terms/shape_axes.h"

#include <algorithm>

namespace hitscope {
namespace {

/// The bars, ticks and span that a term's evidence puts on a number line.
struct Shadows {
    PerRole<std::optional<Interval<Decimal>>> bars{};
    /// The values that get a tick.
    std::vector<Decimal> labelled{};
    std::optional<Interval<Decimal>> span{};
    bool spanIsGap = false;
    /// Whether the ticks are at the centres, and not at the ends.
    bool marksCenters = false;

    void addBar(Role role, const Interval<Decimal>& ends) {
        bars[role] = ends;
        labelled.insert(labelled.end(), {ends.lo, ends.hi});
    }

    std::optional<Interval<Decimal>> reach() const {
        std::optional<Interval<Decimal>> all;
        for (const auto& bar : bars.values) {
            all = bar ? hull(all.value_or(bar->sorted()), bar->sorted()) : all;
        }
        return all;
    }
};

Shadows shadowsOf(const AxisEvidence& axis, const Verdict& /*verdict*/) {
    Shadows shadows{.spanIsGap = axis.result.contact == Contact::Gap};
    for (const Role role : bothRoles) {
        shadows.addBar(role, axis.ends[role]);
    }
    if (axis.result.contact != Contact::Reversed) {
        shadows.span = axis.result.span;
    }
    return shadows;
}

Shadows shadowsOf(const OffsetEvidence& offset, const Verdict& verdict) {
    const auto& [a, b] = offset.centers.values;
    Shadows shadows{.labelled = {a, b}, .span = Interval<Decimal>{a, b}.sorted(), .marksCenters = true};
    for (const Role role : bothRoles) {
        shadows.bars[role] = endsOf(Form::CenterHalf, offset.centers[role], (*verdict.radii)[role].value);
    }
    return shadows;
}

Shadows shadowsOf(const ShapesEvidence& shapes, const Verdict& verdict) {
    Shadows shadows{.spanIsGap = shapes.contact == Contact::Gap};
    if (shapes.decidingAxis().source != TestedAxis::Source::WayOut) {
        const PerRole<Interval<Decimal>> ends = shadowEnds(verdict, shapes.decidingAxis());
        for (const Role role : bothRoles) {
            shadows.addBar(role, ends[role]);
        }
        shadows.span = intersection(ends[Role::A], ends[Role::B]).sorted();
    }
    return shadows;
}

Shadows shadowsOf(const NotJudged& unjudged, const Verdict& /*verdict*/) {
    Shadows shadows;
    for (const Role role : bothRoles) {
        if (unjudged.ends[role]) {
            shadows.addBar(role, *unjudged.ends[role]);
        }
    }
    return shadows;
}

/// Any other evidence has no line.
Shadows shadowsOf(const auto& /*evidence*/, const Verdict& /*verdict*/) {
    return {};
}

Shadows termShadows(const Term& term, const Verdict& verdict) {
    return std::visit([&](const auto& evidence) { return shadowsOf(evidence, verdict); }, term.evidence);
}

/// The lines of x, y and z share one scale, unless this line's bars would then fill less than half its width.
/// Any other line has a scale of its own.
Interval<Decimal> rangeOf(const Verdict& verdict, TermId id, const Interval<Decimal>& reach) {
    if (reach.length().isZero()) {
        return {reach.lo - Decimal(1), reach.hi + Decimal(1)};
    }
    Decimal longest = reach.length();
    for (const Term& term : verdict.terms) {
        if (axisOf(id) && axisOf(term.id)) {
            longest =
                std::max(longest, termShadows(term, verdict).reach().value_or(Interval<Decimal>()).length());
        }
    }
    return {reach.lo, reach.lo + std::min(longest, reach.length() * Decimal(2))};
}

/// Replaces the ticks' numbers with the symbols of the landmarks that lie at them.
void labelWithSymbols(NumberLine& line, const Shadows& shadows, std::optional<Axis> axis,
                      const Notation& notation) {
    using Place = Landmark::Place;
    for (std::size_t tick = 0; tick < line.ticks.size(); ++tick) {
        QStringList symbols;
        for (const Role role : bothRoles) {
            for (const Place place :
                 shadows.marksCenters ? std::vector{Place::Center} : std::vector{Place::Start, Place::End}) {
                const Landmark landmark{role, place};
                if (axis && shadows.bars[role] &&
                    landmark.valueIn(*shadows.bars[role]) == line.values[line.ticks[tick]]) {
                    symbols << notation.symbol(*axis, landmark);
                    line.owners[tick] = role;
                }
            }
        }
        symbols.removeDuplicates();
        line.owners[tick] = symbols.size() == 1 ? line.owners[tick] : std::nullopt;
        line.labels[static_cast<qsizetype>(tick)] = symbols.join(QStringLiteral(" = "));
    }
}

} // namespace

std::size_t NumberLine::indexOf(const Landmark& landmark) const {
    const Interval<std::size_t>& ends = *bars[landmark.box];
    return landmark.place == Landmark::Place::Center && centers ? (*centers)[landmark.box]
           : landmark.place == Landmark::Place::End             ? ends.hi
                                                                : ends.lo;
}

std::optional<NumberLine> numberLineOf(const Verdict& verdict, TermId id, const PictureStyle& style,
                                       const Notation& notation) {
    const Term* term = verdict.find(id);
    Shadows shadows = term ? termShadows(*term, verdict) : Shadows();
    const std::optional<Interval<Decimal>> reach = shadows.reach();
    if (!reach) {
        return std::nullopt;
    }
    const auto* axis = std::get_if<AxisEvidence>(&term->evidence);
    const bool hasHalfSizes = axis && style.shows(PicturePart::Centers, comparesCenters(verdict));
    if (hasHalfSizes) {
        shadows.marksCenters = true;
        shadows.labelled = {axis->ends[Role::A].center(), axis->ends[Role::B].center()};
    }
    NumberLine line;
    line.values = shadows.labelled;
    for (const auto& bar : shadows.bars.values) {
        if (bar) {
            line.values.insert(line.values.end(), {bar->lo, bar->hi});
        }
    }
    std::ranges::sort(line.values);
    line.values.erase(std::ranges::unique(line.values).begin(), line.values.end());

    const NumberFormat format(digitsFor(verdict, Digits::Rounded), shadows.labelled);
    for (std::size_t index = 0; index < line.values.size(); ++index) {
        if (std::ranges::count(shadows.labelled, line.values[index]) > 0) {
            line.ticks.push_back(index);
            line.labels << format(line.values[index]);
        }
    }
    line.owners.resize(line.ticks.size());
    if (!notation.showsValues()) {
        labelWithSymbols(line, shadows, axisOf(id), notation);
    }
    line.showsTicks = style.shows(PicturePart::Ticks, true);
    line.hasDrops = style.shows(PicturePart::Drops, notation.showsSymbols() || hasHalfSizes);
    const auto indexOf = [&](const Decimal& value) {
        return static_cast<std::size_t>(std::ranges::find(line.values, value) - line.values.begin());
    };
    const auto indicesOf = [&](const std::optional<Interval<Decimal>>& ends) {
        return ends ? std::optional(Interval<std::size_t>{indexOf(ends->lo), indexOf(ends->hi)})
                    : std::nullopt;
    };
    line.bars = {{indicesOf(shadows.bars[Role::A]), indicesOf(shadows.bars[Role::B])}};
    const bool showsSpan = style.shows(shadows.spanIsGap ? PicturePart::Gap : PicturePart::Overlap);
    line.span = showsSpan && !hasHalfSizes ? indicesOf(shadows.span) : std::nullopt;
    if (hasHalfSizes) {
        line.centers = {{indexOf(shadows.labelled.front()), indexOf(shadows.labelled.back())}};
    }
    for (const Role role : bothRoles) {
        const QString& owner = notation.owner(role);
        line.letters[role] = style.shows(PicturePart::Names) && owner.size() == 1 ? owner : QString();
        if (hasHalfSizes) {
            line.halfSizes[role] = notation.either(format(half(abs(axis->ends[role].length()))),
                                                   notation.halfSize(*axisOf(id), role));
        }
    }
    line.tone = toneOf(term->holds);
    line.spanIsGap = shadows.spanIsGap;
    line.range = rangeOf(verdict, id, *reach);
    return line;
}

} // namespace hitscope
