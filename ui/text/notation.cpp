#include "ui/text/notation.h"

#include "ui/text/names.h"

namespace hitscope {
namespace {

QChar subscriptOf(Role role) {
    return role == Role::A ? u'₀' : u'₁';
}

QString sizeSymbol(Axis axis, Role role) {
    return QString(PerAxis<QChar>{{u'w', u'h', u'd'}}[axis]) + subscriptOf(role);
}

} // namespace

std::vector<Landmark> landmarksOf(const Clause& clause) {
    using Place = Landmark::Place;
    const Landmark start{clause.subject, Place::Start};
    const Landmark end{clause.subject, Place::End};
    const Landmark otherStart{other(clause.subject), Place::Start};
    const Landmark otherEnd{other(clause.subject), Place::End};
    switch (clause.claim) {
    case Claim::StartsWithin:
        return {otherStart, start, start, otherEnd};
    case Claim::EndsWithin:
        return {otherStart, end, end, otherEnd};
    case Claim::Covers:
        return {start, otherStart, otherEnd, end};
    case Claim::NotJustTouching:
        return {otherEnd, start, end, otherStart};
    case Claim::StartsBeforeEnd:
        return {start, otherEnd};
    case Claim::CentersClose:
    case Claim::SquaresClose:
        break;
    }
    return {{Role::A, Place::Center}, {Role::B, Place::Center}};
}

Notation::Notation(Labels labels, const PairReport& report, PerRole<QString> owners)
    : m_labels(labels), m_owners(std::move(owners)),
      m_endsOnLastPixel(report.verdict.setup.rule->highEnd == HighEnd::LastPixel) {
    for (const FieldOfBox& negative : report.caveats.negativeSizes) {
        if (report.verdict.setup.rule->negativeSize == NegativeSize::Sorted) {
            m_swapped[negative.box].insert(negative.field.axis);
        }
    }
    for (const Role role : bothRoles) {
        const Shared<LocalShape>& shape = report.verdict.shapes[role];
        m_isPoint[role] = shape && shape->primitive == Primitive::Point;
        m_isRound[role] =
            report.verdict.shape() == Shape::Sphere ||
            (shape && (shape->primitive == Primitive::Circle || shape->primitive == Primitive::Sphere));
    }
}

QString Notation::symbol(Axis axis, const Landmark& landmark) const {
    using PerPlace = EnumArray<Landmark::Place, QString, 3>;
    const auto& [role, place] = landmark;
    if (m_labels == Labels::MinMax) {
        return owner(role) + u'.' +
               (m_isPoint[role] ? nameOf(axis)
                                : PerPlace{{"min", "center", "max"}}[place] + nameOf(axis).toUpper());
    }
    if (m_labels != Labels::Corner) {
        return {};
    }
    const QString origin = nameOf(axis) + subscriptOf(role);
    if (m_isPoint[role] || m_isRound[role]) {
        return m_isPoint[role] ? origin
                               : origin + PerPlace{{" − " + radius(role), {}, " + " + radius(role)}}[place];
    }
    const QString size = sizeSymbol(axis, role);
    if (m_swapped[role].contains(axis)) {
        return origin + PerPlace{{" + " + size, " + " + size + "/2", QString()}}[place];
    }
    return origin + (m_endsOnLastPixel
                         ? PerPlace{{QString(), " + (" + size + " − 1)/2", " + " + size + " − 1"}}
                         : PerPlace{{QString(), " + " + size + "/2", " + " + size}})[place];
}

QString Notation::centerDifference(Axis axis) const {
    const auto centerOf = [&](Role role) {
        const QString center = symbol(axis, {role, Landmark::Place::Center});
        return center.contains(u'+') ? u'(' + center + u')' : center;
    };
    return either({}, centerOf(Role::B) + " − " + centerOf(Role::A));
}

QString Notation::halfSize(Axis axis, Role role) const {
    if (m_isPoint[role] || m_isRound[role]) {
        return m_isPoint[role] ? either({}, "0") : radius(role);
    }
    const QString size = sizeSymbol(axis, role);
    return either({}, m_labels == Labels::MinMax ? owner(role) + ".half" + nameOf(axis).toUpper()
                      : m_endsOnLastPixel        ? u'(' + size + " − 1)/2"
                                                 : size + "/2");
}

QString Notation::radius(Role role) const {
    return either({},
                  m_labels == Labels::MinMax ? owner(role) + ".radius" : QString(u'r') + subscriptOf(role));
}

QString Notation::reachSquared() const {
    return showsSymbols() ? u'(' + radius(Role::A) + " + " + radius(Role::B) + ")²"
                          : QStringLiteral("(rA + rB)²");
}

} // namespace hitscope
