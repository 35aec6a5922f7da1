#include "core/rules/caveats.h"
#include "core/rules/filter.h"
#include "core/rules/judge_any.h"
#include "core/rules/names.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

Collider filtered(const Filtering& filtering, const char* body = "", const Geometry& shape = box("0 0 2 2")) {
    Collider collider = Collider::of(shape);
    collider.filtering = filtering;
    collider.body = body;
    return collider;
}

/// The answer, then each filter term with + if it holds and - if not, in brackets if it is only a remark.
QString filtersSay(const Collider& a, const Collider& b, Filters filters = Filters::All) {
    const Verdict verdict = judge({.rule = &exactRule(), .filters = filters}, a, b);
    const Answer answer = verdict.answer();
    QStringList words{answer == Answer::Ignored ? "ignored" : idOf(verdict.outcome)};
    for (const Term& term : verdict.terms) {
        if (isFilter(term.id)) {
            words << QString(term.kind == Term::Kind::Remark ? "(%1%2)" : "%1%2")
                         .arg(term.holds == true ? "+" : "-", idOf(term.id));
        }
    }
    return words.join(' ');
}

} // namespace

class FiltersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFilterWithNothingToSayHasNoTerm() {
        QCOMPARE(filtersSay(filtered({}), filtered({})), "hit");
        QVERIFY(!judge(Setup(), filtered({}), filtered({})).hasFurtherTerms());
    }

    void bothMustBeEnabled() {
        QCOMPARE(filtersSay(filtered({.enabled = true}), filtered({})), "hit +enabled");
        QCOMPARE(filtersSay(filtered({.enabled = true}), filtered({.enabled = false})), "ignored -enabled");
        QCOMPARE(filtersSay(filtered({.enabled = false}), filtered({})), "ignored -enabled");
        Collider marked = filtered({});
        marked.marks.disabled = true;
        QCOMPARE(filtersSay(marked, filtered({})), "hit");
    }

    void oneMaskMustMeetTheOthersLayer() {
        QCOMPARE(filtersSay(filtered({.layer = 1}), filtered({})), "hit +layers");
        QCOMPARE(filtersSay(filtered({.layer = 2}), filtered({})), "hit +layers");
        QCOMPARE(filtersSay(filtered({.layer = 2, .mask = 2}), filtered({})), "ignored -layers");
        QCOMPARE(filtersSay(filtered({.mask = 0}), filtered({.mask = 0})), "ignored -layers");
        const Collider sword = filtered({.layer = 4, .mask = 0x80000002});
        const Collider ghost = filtered({.layer = 0x80000000, .mask = 1});
        const Verdict verdict = judge(Setup(), sword, ghost);
        QVERIFY(verdict.hit());
        QCOMPARE(verdict.evidence<LayersEvidence>(TermId::Layers)->seenBy(Role::A), 0x80000000);
        QCOMPARE(verdict.evidence<LayersEvidence>(TermId::Layers)->seenBy(Role::B), 0);
        QCOMPARE(filtersSay(ghost, sword), "hit +layers");
    }

    void oneBodyCountsAsTheSetupSays() {
        const Collider arm = filtered({}, "player");
        QCOMPARE(filtersSay(arm, arm, Filters::All), "ignored -bodies");
        QCOMPARE(filtersSay(arm, arm, Filters::ExceptBodies), "hit (-bodies)");
        QCOMPARE(filtersSay(arm, arm, Filters::None), "hit");
        QCOMPARE(filtersSay(arm, filtered({}, "enemy")), "hit");
        const Collider off = filtered({.layer = 2, .mask = 0, .enabled = false}, "player");
        QCOMPARE(filtersSay(arm, off, Filters::All), "ignored -enabled -bodies -layers");
        QCOMPARE(filtersSay(arm, off, Filters::ExceptBodies), "ignored -enabled (-bodies) -layers");
        QCOMPARE(filtersSay(arm, off, Filters::None), "hit");
    }

    void onlyAPairThatOverlapsIsIgnored() {
        const Collider off = filtered({.enabled = false});
        QCOMPARE(filtersSay(off, filtered({}, "", box("5 0 1 1"))), "miss -enabled");
        QCOMPARE(filtersSay(off, filtered({}, "", circleAt(5, 6, 4.5))), "miss -enabled");
        QCOMPARE(judge(under("exact"), off, filtered({}, "", circleAt(1, 1, -1))).answer(), Answer::Invalid);
        const Collider touching = filtered({}, "", circleAt(5, 6, 5));
        const Verdict verdict = judge(under("exact"), off, touching);
        QVERIFY(verdict.answer() == Answer::Ignored && verdict.overlaps() && !verdict.hit() &&
                verdict.distance() == 0);
        QVERIFY(verdict.decidingTerm().id == TermId::Enabled && verdict.geometryTerm().id == TermId::Shapes);
        QVERIFY(findShapeCaveats(verdict, {{off.geometry(), touching.geometry()}}).dependsOn.empty());
    }

    void aHiddenVerdictTellsNothing() {
        const Verdict verdict = hidden(
            judge(under("exact"), filtered({.mask = 0}), filtered({.mask = 0}, "", circleAt(2, 2, 1))));
        QVERIFY(verdict.answer() == Answer::Hidden && !verdict.move && verdict.shapes[Role::B]);
        for (const Term& term : verdict.terms) {
            QVERIFY(!term.holds && std::holds_alternative<Withheld>(term.evidence));
        }
    }

    void theQuickFilterNamesTheFirstFalseTerm() {
        ShapeSource source(13);
        const auto draw = [&] {
            const auto bits = [&] {
                return source.whole(0, 2) == 0 ? std::nullopt
                                               : std::optional<std::uint32_t>(source.whole(0, 3));
            };
            return Filter{static_cast<std::uint32_t>(source.whole(0, 2)),
                          {bits(), bits(),
                           source.whole(0, 3) == 0 ? std::optional(source.whole(0, 1) == 0) : std::nullopt}};
        };
        int failures = 0;
        for (int round = 0; round < 900; ++round) {
            const auto filters = static_cast<Filters>(round % 3);
            const Filter a = draw();
            const Filter b = draw();
            const std::vector<Term> terms = filterTerms(filters, a, b);
            const auto failed = std::ranges::find(terms, std::optional(false), &Term::holds);
            QVERIFY(failedFilter(filters, a, b) ==
                    (failed == terms.end() ? std::nullopt : std::optional(failed->id)));
            failures += int{failed != terms.end()};
        }
        QVERIFY(failures > 200 && failures < 500);
    }
};

HITSCOPE_TEST(FiltersTest, QCoreApplication)
#include "filters_test.moc"
