#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/terms/kinds.h"

namespace hitscope {
namespace {

/// Uses `symbol` in the bar's formula if `value` is long. The cards and the sentence still show the number.
QString shortOr(const QString& value, const QString& symbol) {
    return value.size() <= 8 ? value : symbol;
}

/// "= 4" or "≈ 2.33333"
QString equalTo(const Quotient& quotient, const NumberFormat& format) {
    QString text = format.equalTo(quotient.value);
    return quotient.exact ? text : text.replace(0, 1, u'≈');
}

class OffsetWording final : public TermWording {
public:
    OffsetWording(const TermWording& base, const OffsetEvidence& offset)
        : TermWording(base), m_offset(offset) {}

    QString summary() const override {
        return notation().showsValues() ? symbol() + u' ' + m_format.equalTo(m_offset.delta) : symbol();
    }
    QString namedSummary() const override { return summary(); }
    TermLabel railLabel() const override { return {summary()}; }

    std::vector<CardRow> rows() const override {
        if (!notation().showsValues()) {
            return {{Text::tr("centre B − centre A"), notation().centerDifference(*axisOf(term().id))}};
        }
        const auto& [a, b] = m_offset.centers.values;
        const NumberFormat centers(digits(), {a, b});
        return {{Text::tr("centre B − centre A"),
                 QStringLiteral("%1 − %2 %3")
                     .arg(centers(b), centers.operand(a), m_format.equalTo(m_offset.delta))},
                {Text::tr("d%1 adds to the sum").arg(nameOf(term().id) + u'²'),
                 square() + u' ' + m_format.equalTo(m_offset.delta * m_offset.delta)}};
    }

    std::optional<FormulaPart> formulaPart() const override {
        return FormulaPart{QStringLiteral("+"),
                           {isMarkedRounded(square()) || !notation().showsValues()
                                ? symbol() + u'²'
                                : shortOr(square(), symbol() + u'²')}};
    }

private:
    QString symbol() const { return u'd' + nameOf(term().id); }
    QString square() const { return m_format.operand(m_offset.delta) + u'²'; }

    const OffsetEvidence& m_offset;
    NumberFormat m_format{digits()};
};

class DistanceWording final : public TermWording {
public:
    DistanceWording(const TermWording& base, const DistanceEvidence& distance)
        : TermWording(base), m_distance(distance) {}

    /// The axes' cards already show the calculation, and the bar shows the comparison.
    bool hasCard() const override { return false; }

    std::optional<FormulaPart> formulaPart() const override {
        const auto& [a, b] = m_distance.radius.values;
        const QString symbol = notation().reachSquared();
        const Contact contact = m_distance.contact;
        return FormulaPart{QChar(contact == Contact::Gap     ? u'>'
                                 : contact == Contact::Touch ? u'='
                                                             : u'<'),
                           {a.exact && b.exact && notation().showsValues()
                                ? shortOr(fullNumber(a.value + b.value) + u'²', symbol)
                                : symbol},
                           QStringLiteral("→")};
    }

    QString why() const override {
        if (!notation().showsValues()) {
            return m_distance.contact == Contact::Overlap
                       ? Text::tr("The centres are closer than the sum of the radii.")
                   : m_distance.contact == Contact::Gap
                       ? Text::tr("The centres are further apart than the sum of the radii.")
                   : *term().holds ? Text::tr("The shapes just touch, and touching counts.")
                                   : Text::tr("The shapes only touch, and touching does not count.");
        }
        const NumberFormat sides(digits(), {m_distance.distanceSquared, m_distance.limitSquared.value});
        return pattern().arg(sides(m_distance.distanceSquared), equalTo(m_distance.limitSquared, sides));
    }

    QString followUp() const override {
        const NumberFormat format(digits());
        return Text::tr("The radii are rA %1 and rB %2.")
            .arg(equalTo(m_distance.radius[Role::A], format), equalTo(m_distance.radius[Role::B], format));
    }

    QString separation() const override {
        return Text::tr("distance² %1").arg(NumberFormat(digits())(m_distance.distanceSquared));
    }

    QString onlyTouching(AxisSet /*axes*/) const override { return Text::tr("the spheres only touch"); }
    QString unroundedNumbers(AxisSet /*axes*/) const override {
        return Text::tr("the true centres and radii");
    }

private:
    QString pattern() const {
        if (m_distance.contact == Contact::Overlap) {
            return Text::tr("Close enough: the squares add up to %1, less than (rA + rB)² %2.");
        }
        if (m_distance.contact == Contact::Gap) {
            return Text::tr("Too far apart: the squares add up to %1, more than (rA + rB)² %2.");
        }
        return *term().holds
                   ? Text::tr("They just touch, which counts: the squares add up to %1, and (rA + rB)² %2.")
                   : Text::tr("They only touch, which does not count: the squares add up to %1, and (rA + "
                              "rB)² %2.");
    }

    const DistanceEvidence& m_distance;
};

} // namespace

std::unique_ptr<TermWording> wordingFor(const OffsetEvidence& evidence, const TermWording& base) {
    return std::make_unique<OffsetWording>(base, evidence);
}

std::unique_ptr<TermWording> wordingFor(const DistanceEvidence& evidence, const TermWording& base) {
    return std::make_unique<DistanceWording>(base, evidence);
}

} // namespace hitscope
