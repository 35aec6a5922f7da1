#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/terms/kinds.h"
#include "ui/text/terms/shape_axes.h"

namespace hitscope {
namespace {

class ShapesWording final : public TermWording {
public:
    ShapesWording(const TermWording& base, const ShapesEvidence& shapes)
        : TermWording(base), m_shapes(shapes), m_axis(shapes.decidingAxis()) {}

    QString summary() const override { return overlapText(verdict(), m_axis, digits(), notation()); }

    std::vector<CardRow> rows() const override {
        if (m_shapes.spheres) {
            return sumRows(*m_shapes.spheres);
        }
        const auto component = [this](Axis axis) {
            return NumberFormat(Digits::Brief)(Decimal::paper(m_axis.direction[axis]));
        };
        std::vector<CardRow> rows{
            {Text::tr("Along %1").arg(axisName(verdict(), m_axis)), notation().either(tuple(component), {})}};
        if (m_axis.source != TestedAxis::Source::WayOut) {
            const auto [a, b] = shadowEnds(verdict(), m_axis).values;
            const NumberFormat format(digits(), {a.lo, a.hi, b.lo, b.hi});
            rows.push_back({Text::tr("%1's start %2 %3's end")
                                .arg(notation().owner(Role::B), relation(), notation().owner(Role::A)),
                            notation().either(format(b.lo) + u' ' + relation() + u' ' + format(a.hi), {}),
                            term().holds, true});
        }
        for (const Role role : bothRoles) {
            if (const std::size_t count = verdict().shapes[role]->proxy.pieceCount(); count > 1) {
                rows.push_back(
                    {Text::tr("%1's convex pieces: any may hit").arg(nameOf(role)), QString::number(count)});
            }
        }
        return rows;
    }

    QString detailsTitle() const override {
        return hasPieces() ? Text::tr("Every axis of the deciding pieces") : Text::tr("Every axis tested");
    }

    std::vector<CardRow> details() const override {
        // A polygon may have thousands of edges, which nobody reads through.
        constexpr std::size_t mostRows = 64;
        std::vector<CardRow> rows;
        for (std::size_t index = 0; index < m_shapes.testedAxes.size(); ++index) {
            const TestedAxis& axis = m_shapes.testedAxes[index];
            if (index < mostRows || index == m_shapes.deciding) {
                rows.push_back({axisName(verdict(), axis), overlapText(verdict(), axis, digits(), notation()),
                                shadowsMeet(verdict(), axis), index == m_shapes.deciding, index});
            }
        }
        if (rows.size() < m_shapes.testedAxes.size()) {
            rows.push_back(
                {Text::tr("further axes"), QString::number(m_shapes.testedAxes.size() - rows.size())});
        }
        return rows;
    }

    QString why() const override {
        const QString amount = NumberFormat(Digits::Brief)(Decimal::paper(std::abs(m_axis.overlap)));
        if (m_shapes.contact != Contact::Touch && !notation().showsValues()) {
            return m_shapes.contact == Contact::Overlap ? Text::tr("The shapes overlap.")
                   : verdict().falseTerms().axes().empty()
                       ? Text::tr("Their bounding boxes meet, but the shapes are apart.")
                       : Text::tr("Even their bounding boxes miss on %1.")
                             .arg(nameOf(verdict().falseTerms().axes()));
        }
        if (m_shapes.contact == Contact::Overlap) {
            return hasPieces()
                       ? Text::tr("The shapes overlap: it takes a move of %1 to part them.").arg(amount)
                       : Text::tr("No axis separates them: the shapes overlap to a depth of %1.").arg(amount);
        }
        if (m_shapes.contact == Contact::Touch) {
            return *term().holds ? Text::tr("The shapes just touch, and touching counts.")
                                 : Text::tr("The shapes only touch, and touching does not count.");
        }
        const AxisSet apart = verdict().falseTerms().axes();
        if (!apart.empty()) {
            return Text::tr("Even their bounding boxes miss on %1, and the shapes are %2 apart.")
                .arg(nameOf(apart), amount);
        }
        return (verdict().axesWith(Contact::Touch).empty()
                    ? Text::tr("Their bounding boxes overlap, but the shapes are %1 apart.")
                    : Text::tr("Their bounding boxes touch, but the shapes are %1 apart."))
            .arg(amount);
    }

    QString followUp() const override {
        const auto component = [this](Axis axis) {
            return NumberFormat(digits()).withSign((*verdict().move)[axis]);
        };
        return moveSentence(verdict(), m_axis.overlap == 0 ? QString() : tuple(component));
    }

    QString separation() const override { return nameOf(term().id) + u' ' + summary(); }
    QString onlyTouching(AxisSet /*axes*/) const override { return Text::tr("the shapes only touch"); }
    QString unroundedNumbers(AxisSet /*axes*/) const override { return Text::tr("the true shapes"); }

private:
    bool hasPieces() const {
        return verdict().shapes[Role::A]->proxy.pieceCount() * verdict().shapes[Role::B]->proxy.pieceCount() >
               1;
    }

    QString relation() const { return symbolOf(relationFor(verdict().setup.touchForShapes())); }

    /// "(0.71, −0.71)". The z of a test on x and y is left out.
    template <class Component>
    QString tuple(Component component) const {
        QStringList parts{component(Axis::X), component(Axis::Y)};
        if (verdict().tested.contains(Axis::Z)) {
            parts << component(Axis::Z);
        }
        return u'(' + parts.join(QStringLiteral(", ")) + u')';
    }

    std::vector<CardRow> sumRows(const SphereVerdict& spheres) const {
        const NumberFormat plain(digits());
        const NumberFormat sides(digits(), {spheres.distanceSquared, spheres.limitSquared.value});
        QStringList symbols;
        QStringList squares;
        for (const Axis axis : verdict().tested.list()) {
            symbols << u'd' + nameOf(axis) + u'²';
            squares << plain.operand(spheres.delta[axis]) + u'²';
        }
        if (!notation().showsValues()) {
            return {{Text::tr("distance² %1 reach²").arg(relation()),
                     notation().either({}, symbols.join(QStringLiteral(" + ")) + u' ' + relation() + u' ' +
                                               notation().reachSquared()),
                     term().holds, true}};
        }
        const auto& [a, b] = spheres.radius.values;
        return {
            {symbols.join(QStringLiteral(" + ")),
             squares.join(QStringLiteral(" + ")) + u' ' + sides.equalTo(spheres.distanceSquared)},
            {QStringLiteral("(rA + rB)²"),
             QStringLiteral("(%1 + %2)² %3")
                 .arg(plain(a.value), plain(b.value), sides.equalTo(spheres.limitSquared.value))},
            {Text::tr("distance² %1 reach²").arg(relation()),
             sides(spheres.distanceSquared) + u' ' + relation() + u' ' + sides(spheres.limitSquared.value),
             term().holds, true}};
    }

    const ShapesEvidence& m_shapes;
    const TestedAxis& m_axis;
};

} // namespace

std::unique_ptr<TermWording> wordingFor(const ShapesEvidence& evidence, const TermWording& base) {
    return std::make_unique<ShapesWording>(base, evidence);
}

} // namespace hitscope
