#include "core/rules/judge.h"
#include "tests/support/cases.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QString onAxes(const QString& test) {
    return "function hit(a, b) { return [0, 1, 2].every(i => " + test + "); }";
}

Run tryProgram(const QString& source, const QString& flags = {}) {
    const QTemporaryDir folder;
    store(folder.filePath("p.js"), source.toUtf8());
    return shell("hitscope try " + folder.filePath("p.js ") + flags);
}

} // namespace

class TryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void correctProgramsPassInFiveSpellings() {
        const QString within = "(a.min[i] <= b.%1[i] && b.%1[i] <= a.max[i]) || ";
        const QStringList spellings{within.arg("min") + within.arg("max") +
                                        "(b.min[i] <= a.min[i] && a.max[i] <= b.max[i])",
                                    "!(a.max[i] < b.min[i] || b.max[i] < a.min[i])",
                                    "Math.max(a.min[i], b.min[i]) <= Math.min(a.max[i], b.max[i])",
                                    "Math.abs(b.center[i] - a.center[i]) <= a.half[i] + b.half[i]",
                                    "(b.center[i] - a.center[i]) ** 2 <= (a.half[i] + b.half[i]) ** 2"};
        for (const QString& test : spellings) {
            const Run run = tryProgram(onAxes(test), "--json");
            QVERIFY2(run.status == 0 && run.json()["agrees"] == true && run.json()["cases"].toInt() > 17576,
                     qPrintable(run.out + run.err));
        }
        const Run run = tryProgram("const hit = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.min.y < "
                                   "b.max.y && b.y < a.y + a.h;",
                                   "--touch miss --axes xy");
        QCOMPARE(run.out, "Your test agrees with Hitscope on all 3964 cases that were tried.\n");
    }

    void onlyAUseOfHitSMakesAProgramStatements() {
        const QString helper = "const hitSpan = (a, b, i) => a.min[i] <= b.max[i] && b.min[i] <= a.max[i];\n";
        QCOMPARE(tryProgram("// No g.hitS\n/* or\nhitS */" + helper + onAxes("hitSpan(a, b, i)")).status, 0);
        QCOMPARE(
            tryProgram("const hit = (d, reach) => Math.abs(d) <= reach; const note = '//'; "
                       "g.hitS = hit(g.ballX - g.playerX, 32) && hit(g.ballY - g.playerY, 48) ? 'HIT!' : '';")
                .status,
            0);
    }

    void eachClassicBugIsCaughtAndNamed() {
        const QString right = "a.min[i] <= b.max[i] && b.min[i] <= a.max[i]";
        const QList<std::pair<QString, QString>> programs{
            {onAxes(right).replace("every", "some"), "or-for-and"},
            {onAxes("[b.min[i], b.max[i]].some(v => a.min[i] <= v && v <= a.max[i])"), "corners-only"},
            {onAxes(right).replace("[0, 1, 2]", "[0, 1, 1]"), "forgotten-axis"},
            {onAxes(right).replace("[0, 1, 2]", "[0, 1]").replace("<=", "<"), "forgotten-axis"},
            {onAxes("Math.abs(b.center[i] - a.center[i]) <= (a.half[i] + b.half[i]) / 2"), "half-for-size"},
            {onAxes("Math.abs(b.center[i] - a.center[i]) <= 2 * (a.half[i] + b.half[i])"), "half-for-size"},
            {onAxes("Math.abs(b.min[i] - a.min[i]) <= a.half[i] + b.half[i]"), "center-for-corner"},
            {onAxes("Math.fround(a.min[i]) <= Math.fround(b.max[i]) && Math.fround(b.min[i]) <= "
                    "Math.fround(a.max[i])"),
             "float-rounding"},
            {onAxes("a.min[i] * 0.1 <= b.min[i] * 0.1 + b.half[i] * 0.2 && b.min[i] * 0.1 <= a.min[i] * 0.1 "
                    "+ a.half[i] * 0.2"),
             "float-rounding"},
            {onAxes("b.center[i] - a.center[i] <= a.half[i] + b.half[i]"), "no-absolute-value"},
            {onAxes(QString(right).replace("<=", "<")), "other-touch"},
            {onAxes("a.min[i] < b.max[i] && b.min[i] <= a.max[i]"), ""},
            {"function hit(a, b) { return a.w == 3; }", ""}};
        for (const auto& [program, bug] : programs) {
            const Run run = tryProgram(program, "--json");
            QCOMPARE(run.status, 1);
            QCOMPARE(run.json()["bug"].toString(), bug);
            const QJsonObject example = run.json()["counterexample"].toObject();
            const auto boxAt = [&](const char* key) {
                return box(QJsonDocument(example[key].toArray()).toJson(QJsonDocument::Compact));
            };
            QCOMPARE(judge({}, boxAt("a"), boxAt("b")).hit(), example["expected"].toBool());
        }
        QVERIFY(tryProgram(programs[2].first)
                    .out.contains("A = 0,0,0,1,1,1 and B = 0,0,2,1,1,1. You say hit, but they miss."));
    }

    void aBugInTheSizesHasASmallCounterexample() {
        const Run run = tryProgram(onAxes("Math.abs(b.min[i] - a.min[i]) <= a.half[i] + b.half[i]"));
        QVERIFY2(run.out.contains("A = 0,0,0,3,1,1 and B = -2,0,0,1,1,1"), qPrintable(run.out));
    }

    void aTextForAMissIsUnderstoodOrExplained() {
        const QString program = "g.hitS = Math.abs(g.ballX - g.playerX) <= 32 && Math.abs(g.ballY - "
                                "g.playerY) <= 48 ? 'ヒット' : '%1';";
        QCOMPARE(tryProgram(program.arg("ミス")).status, 0);
        QVERIFY(tryProgram(program.arg("safe")).out.contains("Any text in g.hitS counts as a hit"));
    }

    void theStartersAreJudgedAsTheySay() {
        const auto statusOf = [](const QString& starter, const char* flags) {
            return shell("hitscope try --touch miss '" SOURCE_ROOT "/ui/lessons/starters/" + starter +
                         ".js' " + flags)
                .status;
        };
        QVERIFY(statusOf("absolute", "") == 0 && statusOf("squares", "") == 0 &&
                statusOf("circles", "--shape sphere") == 0);
        QVERIFY(statusOf("x-only", "") == 1 && statusOf("circles", "") == 1 &&
                statusOf("function", "") == 1 && statusOf("function", "--axes x") == 0);
    }

    void troubleGetsItsLineAndCause() {
        const QList<std::pair<QString, QString>> programs{
            {"function hit(a, b) {\n  return a.x <= ;\n}", "p.js:2: SyntaxError"},
            {"function hit(a, b) {\n  if (a.x) {\n  return true;\n}\n", "p.js:4: SyntaxError"},
            {"\r\nfunction hit(a, b) {\r\n  return a.x.u.v;\r\n}", "p.js:3: TypeError"},
            {"function hit(a, b) {\n\n  if (b.w == 2) throw 'no';\n}", "p.js:3: no (with A = "},
            {"g.hitS = '';\nnothing();", "p.js:2: ReferenceError"},
            {"function hit(a, b) { return hit(b, a) || 1; }", "RangeError"},
            {"let x = 1;", "defines no function"},
            {"while (true) {}", "endless loop"},
            {"function hit() { for (;;) {} }", "endless loop"},
            {"const all = []; for (;;) { all.push(new Float64Array(1e6).fill(1)); }", "memory"},
            {"const all = []; for (;;) { all.push('x'.repeat(2e7)); }", "256 MB"},
            {QString(65537, ' '), "64 KiB"}};
        for (const auto& [program, words] : programs) {
            const Run run = tryProgram(program);
            QVERIFY2(run.status == 2 && run.err.contains(words), qPrintable(words + " is not in " + run.err));
        }
    }

    void aLargeTypedArrayIsNotSearchedForFunctions() {
        const Run run = tryProgram("const level = new Uint8Array(5e7); function hit(a, b) { return "
                                   "[0, 1, 2].every(i => a.min[i] <= b.max[i] && b.min[i] <= a.max[i]); }");
        QVERIFY2(run.status == 0, qPrintable(run.err + run.out));
    }

    void programsForTheFirstReleaseStillAgree() {
        const QString rest = "[0, 1, 2].every(i => a.min[i] <= b.max[i] && b.min[i] <= a.max[i])";
        const QString uses =
            "a = Object.assign({}, a); b.own = 1; b.x += b.own; console.log(a, 'at ' + b.min, `${b.max}`);"
            "const [x] = b.min; const copy = {}; for (const key in b.half) copy[key] = b.half[key];"
            "return Array.isArray(b.min) && b.hasOwnProperty('z') && b.min.indexOf(x) == 0 && b.x == x + 1 &&"
            " [].concat(b.max).length == 3 && copy.z == b.d / 2 && JSON.parse(JSON.stringify(b)).min[0] == x "
            "&& ";
        QCOMPARE(tryProgram("'use strict';\nfunction other(a, b) {}\nfunction hit(a, b, unused) { " + uses +
                                rest + "; }",
                            "--axes xy")
                     .status,
                 0);
        QCOMPARE(tryProgram(
                     "function hit() { const [a, b] = arguments; return (a.x + a.w / 2 - b.center.x) ** 2 + "
                     "(a.y + a.h / 2 - b.center.y) ** 2 <= (a.radius + b.radius) ** 2; }",
                     "--axes xy --shape sphere")
                     .status,
                 0);
    }

    void aProgramSeesNoWayToFilesOrTheNetwork() {
        QVERIFY(tryProgram("throw [typeof require, typeof XMLHttpRequest, typeof fetch, typeof Qt, typeof "
                           "process].join();")
                    .err.contains("undefined,undefined,undefined,undefined,undefined"));
    }
};

HITSCOPE_TEST(TryTest, QCoreApplication)
#include "try_test.moc"
