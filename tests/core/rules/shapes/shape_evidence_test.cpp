#include "core/rules/judge_any.h"
#include "core/rules/shapes/contact.h"
#include "tests/core/rules/shapes/reference.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// Calls `check` for pairs of every kind, in general position and on a grid, and sees that every contact was
/// common.
template <class Check>
void forPairsOfEveryKind(int rounds, Check check) {
    ShapeSource source(6);
    std::map<Contact, int> seen;
    for (const KindPair& kinds : kindPairs()) {
        for (int round = 0; round < rounds * effort(); ++round) {
            source.grid =
                round % 3 == 0 ? std::nullopt : std::optional(ShapeSource::Grid{round % 3 == 1 ? 1.0 : 10.0});
            PerRole<Geometry> pair = source.pair(kinds);
            if (round % 2 == 0) {
                std::swap(pair[Role::A], pair[Role::B]);
            }
            const Contact contact = contactBetween(pair[Role::A], pair[Role::B], kinds.axes());
            ++seen[contact];
            check(pair, kinds, contact);
            if (QTest::currentTestFailed()) {
                return;
            }
        }
    }
    QVERIFY(seen[Contact::Gap] > 15 * rounds && seen[Contact::Overlap] > 15 * rounds &&
            seen[Contact::Touch] > 2 * rounds);
}

Vector roundedMove(const Verdict& verdict) {
    const auto& [x, y, z] = verdict.move.value_or(PerAxis<Decimal>()).values;
    return at(x.toDouble(), y.toDouble(), z.toDouble());
}

bool isFinitePoint(const Vector& point) {
    return std::isfinite(length(point));
}

void checkEvidence(const PerRole<Geometry>& pair, const KindPair& kinds, Contact contact) {
    const Verdict verdict = judge(under("exact"), pair[Role::A], pair[Role::B]);
    const auto* evidence = verdict.evidence<ShapesEvidence>(TermId::Shapes);
    const QByteArray message = spelled(pair).toUtf8();
    QVERIFY2((evidence == nullptr) == (isAxisAligned(pair[Role::A]) && isAxisAligned(pair[Role::B])),
             message);
    if (!evidence) {
        return;
    }
    QVERIFY2(evidence->contact == contact && evidence->deciding < evidence->testedAxes.size(), message);
    const TestedAxis& deciding = evidence->decidingAxis();
    QVERIFY2(contact == Contact::Gap     ? deciding.overlap < 0
             : contact == Contact::Touch ? deciding.overlap == 0
                                         : deciding.overlap > 0,
             message);
    for (const TestedAxis& axis : evidence->testedAxes) {
        const auto& [a, b] = axis.shadows.values;
        QVERIFY2(std::abs(length(axis.direction) - 1) < 1e-12 &&
                     (!kinds.flat || axis.direction[Axis::Z] == 0),
                 message);
        QVERIFY2(std::isfinite(axis.overlap + a.length() + b.length()) && !a.reversed() && !b.reversed(),
                 message);
        QVERIFY2(axis.source == TestedAxis::Source::WayOut || std::abs(a.hi - b.lo - axis.overlap) < 1e-9,
                 message);
        QVERIFY2(deciding.source == TestedAxis::Source::WayOut || axis.overlap > deciding.overlap - 1e-9,
                 message);
    }
    QVERIFY2(isFinitePoint(evidence->points[Role::A]) && isFinitePoint(evidence->points[Role::B]), message);
    if (contact == Contact::Overlap) {
        return;
    }
    const Vector between = evidence->points[Role::B] - evidence->points[Role::A];
    QVERIFY2(length(between + deciding.direction * deciding.overlap) < 1e-7, message);
    const auto& [x, y, z] = verdict.shapes[Role::A]->origin.values;
    for (const Role role : bothRoles) {
        const SphereShape spot{at(x.toDouble(), y.toDouble(), z.toDouble()) + evidence->points[role], 1e-7,
                               kinds.flat};
        QVERIFY2(shapesMeet(pair[role], spot, kinds.axes(), Touch::Hit), message);
    }
}

void checkMove(const PerRole<Geometry>& pair, const KindPair& kinds, Contact contact) {
    const auto& [a, b] = pair.values;
    const Verdict verdict = judge(under("exact"), a, b);
    const Vector move = roundedMove(verdict);
    const QByteArray message = QString("%1 moves %2,%3,%4")
                                   .arg(spelled(pair))
                                   .arg(move[Axis::X])
                                   .arg(move[Axis::Y])
                                   .arg(move[Axis::Z])
                                   .toUtf8();
    if (contact == Contact::Touch) {
        QVERIFY2(length(move) == 0, message);
        return;
    }
    QVERIFY2(length(move) > 0 && isFinitePoint(move), message);
    const auto after = [&, &a = a, &b = b](const Vector& by) {
        return judge(under("exact"), a, movedBy(b, by));
    };
    const Verdict touching = after(move);
    QVERIFY2(length(roundedMove(touching)) < 1e-7, message);
    QVERIFY2(after(move * 0.999).hit() == (contact == Contact::Overlap), message);
    if (contact == Contact::Gap) {
        QVERIFY2(std::abs(length(move) - referenceAnswer(pair, kinds.axes()).distance) < 1e-9, message);
        return;
    }
    // A shape that fits a notch exactly is freed there, and a longer move jams it again.
    if (kinds.kinds[Role::B] < ShapeKind::Concave) {
        QVERIFY2(!after(move * 1.001).hit(), message);
    }
    // No shorter move in any direction separates them.
    ShapeSource directions(7);
    for (int each = 0; each < 40; ++each) {
        const Vector direction = directions.offset(1, kinds.flat);
        QVERIFY2(shapesMeet(a, movedBy(b, direction * (0.999 * length(move) / length(direction))),
                            kinds.axes(), Touch::Hit),
                 message);
    }
}

} // namespace

class ShapeEvidenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theVerdictSurvivesASwapAndAQuarterTurn() {
        int round = 0;
        forPairsOfEveryKind(30, [&](const PerRole<Geometry>& pair, const KindPair& kinds, Contact contact) {
            const auto& [a, b] = pair.values;
            const Axis about = kinds.flat ? Axis::Z : static_cast<Axis>(++round % 3);
            const Setup setup =
                under("exact", contact == Contact::Touch && ++round % 2 == 0 ? Touch::Miss : Touch::Hit);
            const Verdict verdict = judge(setup, a, b);
            for (const Verdict& same :
                 {judge(setup, b, a), judge(setup, quarterTurned(a, about), quarterTurned(b, about))}) {
                VERIFY_OR_TELL(verdict.isJudged() && same.outcome == verdict.outcome, spelled(pair));
                VERIFY_OR_TELL(std::abs(same.distance() - verdict.distance()) < 1e-9, spelled(pair));
                VERIFY_OR_TELL(std::abs(length(roundedMove(same)) - length(roundedMove(verdict))) < 1e-7,
                               spelled(pair));
            }
        });
    }

    void theEvidenceIsFiniteAndAgreesWithTheVerdict() { forPairsOfEveryKind(60, checkEvidence); }

    void theMoveIsTheShortestThatLeavesThemTouching() { forPairsOfEveryKind(30, checkMove); }

    void measuringOnceForAllRulesChangesNoAnswer() {
        forPairsOfEveryKind(4, [](const PerRole<Geometry>& pair, const KindPair& /*kinds*/,
                                  Contact /*contact*/) {
            const Collider a = Collider::of(pair[Role::A]);
            const Collider b = Collider::of(pair[Role::B]);
            Setup setup = under("exact");
            const std::vector<RuleAnswer> answers = judgeCollidersUnderAllRules(setup, a, b);
            QCOMPARE(answers.size(), allRules().size());
            for (const RuleAnswer& answer : answers) {
                setup.rule = answer.rule;
                const Verdict alone = judgeColliders(setup, a, b);
                VERIFY_OR_TELL(answer.verdict.outcome == alone.outcome && answer.verdict.move == alone.move &&
                                   answer.verdict.falseTerms() == alone.falseTerms() &&
                                   answer.verdict.errors.size() == alone.errors.size(),
                               spelled(pair));
            }
        });
    }

    void theEvidenceIsAsGoodFarFromTheOrigin() {
        forPairsOfEveryKind(15, [](const PerRole<Geometry>& pair, const KindPair& kinds,
                                   Contact /*contact*/) {
            const Vector far = at(1e12, -1e12, kinds.flat ? 0 : 1e12);
            const PerRole<Geometry> there{{movedBy(pair[Role::A], far), movedBy(pair[Role::B], far)}};
            const Verdict distant = judge(under("exact"), there[Role::A], there[Role::B]);
            const Verdict home =
                judge(under("exact"), movedBy(there[Role::A], far * -1), movedBy(there[Role::B], far * -1));
            VERIFY_OR_TELL(distant.isJudged() && distant.outcome == home.outcome, spelled(there));
            VERIFY_OR_TELL(std::abs(length(roundedMove(distant)) - length(roundedMove(home))) < 1e-7,
                           spelled(there));
        });
    }
};

HITSCOPE_TEST(ShapeEvidenceTest, QCoreApplication)
#include "shape_evidence_test.moc"
