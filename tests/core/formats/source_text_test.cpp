#include "core/formats/reading_choice.h"
#include "core/scene/pair_report.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

Scene sceneOfText(const TextBoxes& read) {
    const std::vector pair{read.boxes[read.pair[Role::A]], read.boxes[read.pair[Role::B]]};
    Scene made{{pair.front().collider(), pair.back().collider()}};
    const Rule* rule = impliedRule(pair).orThrow();
    made.setup.rule = rule ? rule : &integerRule();
    return made;
}

/// Every shape of the text. Then the rule, and for a pair its outcome and what that depends on.
QString summaryOf(const QString& text) {
    const Result<TextBoxes> read = readBoxText(text);
    if (!read) {
        return "refused: " + read.problem().text();
    }
    QStringList shapes;
    for (const TextBox& each : read->boxes) {
        shapes << geometryText(each.geometry).section(" uncertainty", 0, 0);
    }
    if (shapes.size() == 1) {
        return shapes.front() + " → " + (read->boxes.front().rule ? read->boxes.front().rule->id : "none");
    }
    const PairReport report = examine(sceneOfText(*read));
    QStringList verdict{report.verdict.setup.rule->id, idOf(report.verdict.outcome)};
    for (const Fragility& each : report.caveats.dependsOn) {
        verdict << idOf(each.on);
    }
    return shapes.join("; ") + " → " + verdict.join(u' ');
}

/// All that the user is told besides the reading itself.
QString remarksOn(const QString& text) {
    const TextBoxes read = readBoxText(text).orThrow();
    QStringList all = read.unused;
    for (const TextBox& each : read.boxes) {
        all << each.remarks;
    }
    return all.join(u' ');
}

} // namespace

class SourceTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// In pasted.txt, each text follows a line "=== TITLE", and its summary follows it after "--> ". Of a
    /// refusal, part of the message is enough.
    void eachTextIsReadAsMeant_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const QStringList cases =
            QString(contentOf(SOURCE_ROOT "/tests/cases/pasted.txt")).split("\n=== ").mid(1);
        QVERIFY(cases.size() > 100);
        for (const QString& each : cases) {
            QTest::newRow(qPrintable(each.section(u'\n', 0, 0)))
                << each.section(u'\n', 1).section("\n--> ", 0, 0) << each.section("\n--> ", 1).trimmed();
        }
    }

    void eachTextIsReadAsMeant() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        if (expected.startsWith(u"refused: ")) {
            QVERIFY2(summaryOf(text).startsWith(u"refused: ") && summaryOf(text).contains(expected.mid(9)),
                     qPrintable(summaryOf(text)));
            return;
        }
        QCOMPARE(summaryOf(text), expected);
        QCOMPARE(summaryOf(QString(text).replace(u'\n', "\r\n")), expected);
        QCOMPARE(summaryOf("```\n" + text + "\n```"), expected);
    }

    void strayNumbersInALogAreNamedAndChangeNothing() {
        for (const QString stray :
             {"12:00:01.250 frame=12", "vel=(3, 4)", "color=(1, 0, 0, 1)", "screen 800x600", "hp=10/20",
              "Color(0.5, 0.5, 0.5, 1)", "score: 1,234", "spawned 3 of 4", "speed = Vector2(1, 2)"}) {
            for (const QString box : {"Rect2(1, 2, 3, 4)", "{x = 1, y = 2, w = 3, h = 4}", "x=1 y=2 w=3 h=4",
                                      "new Rect(1f, 2f, 3f, 4f)"}) {
                for (const QString& text : {stray + ' ' + box, box + ' ' + stray, box + '\n' + stray}) {
                    QVERIFY2(summaryOf(text).startsWith("1,2,3,4 → ") &&
                                 remarksOn(text).contains("Not used: “"),
                             qPrintable(text));
                }
            }
        }
    }

    void whatIsLeftOutOrAssumedIsSaid() {
        const QList<std::pair<QString, QString>> remarks{
            {"r = pygame.Rect(0, 0, 9, 9)\nr.clamp_ip(room)", "“r.clamp_ip(room)” was not applied"},
            {"global_transform * Rect2(0, 0, 9, 9)",
             "“global_transform * Rect2(0, 0, 9, 9)” was not applied"},
            {"Rect2(0, 0, 9, 9).grow(margin)", "“grow(margin)” was not applied"},
            {"[tick 212] crate=Rect2(0, 0, 1, 1) wall=Rect2(1, 0, 1, 1)", "Not used: “[tick 212]”"},
            {"Rect2(0, 0, 9, 9) {x: -5, y: 0, side: 10}", "Not used: “side: 10”"},
            {"{type: \"circle\", x: 0, y: 0, w: 4, h: 4}", "“type: circle” was ignored"},
            {"a = Rect2(0, 0, 9, 9); b = Rect2(1, 1, 9, 9); a.encloses(b)",
             "asks whether one holds the other"},
            {"a = Rect2(0, 0, 9, 9); b = Rect2(9, 0, 9, 9); a.intersects(b, true)",
             "may make touching count"},
            {"SDL_Rect a = {010, 0, 1, 1};", "octal"},
            {"QRect r(0, 0, 9, 9); r.setX(4);", "“r.setX(4)” was not applied"},
            {"r = pygame.Rect(0, 0, 9, 9)\nr.x += 4", "“r.x += 4” was applied"},
            {"r = pygame.Rect(0, 0, 9, 9)\nr.x, r.y = 4, 5", "“r.x = 4” was applied. “r.y = 5” was applied"},
            {"r = pygame.Rect(0, 0, 9, 9)\nr.x = r.y = 4", "“r.x = 4” was applied. “r.y = 4” was applied"},
            {"Rect2(0, 0, 1, 1) Rect2(0, 0, 2, 2) Rect2(gap, 0, 2, 2)", "“gap” is a variable"},
            {"Rect2(0, 0, 1, 1) Rect2(0, 0, 2, 2) # was 3", "The numbers in comments were not used"},
            {"Rect2(0, 0, 1, 1) # Rect2(0, 0, 2, 2)", "What looks like a comment was read too"},
            {"{x: 1, y: 1, right: 9, width: 4, height: 4}", "“right: 9” does not agree"},
            {"{left: 0, bottom: 0, width: 4, height: 4}", "The bottom is taken as the smaller y"},
            {"x=0 y=0 w=9 h=9 enabled=false", "“enabled=false” was ignored"},
            {"sf::RectangleShape a({9, 9}); a.setOrigin(1, 2); a.setPosition(5, 5);",
             "“a.setOrigin(1, 2)” was not applied"},
            {"{x: 1, y: 1, w: 4, h: 4, scale: 2}", "“scale: 2” was ignored"},
            {"<object x=\"0\" y=\"0\" width=\"4\" height=\"4\">\n <ellipse/>\n</object>",
             "“ellipse” was ignored"},
            {"Frame(9, 9, -4, -4)", "were put in order"},
            {"SDL_Rect r = {7 / 2, 0, 1, 1};", "drops its remainder"}};
        for (const auto& [text, words] : remarks) {
            QVERIFY2(remarksOn(text).contains(words), qPrintable(text + " gave " + remarksOn(text)));
        }
        QCOMPARE(
            remarksOn("var r1 = Rect2(0, 0, 1, 1)\nvar r2 = Rect2(0, 0, 2, 2)\nprint(r1.intersects(r2))"),
            "");
    }

    void shapesKeepTheirVariablesNames() {
        QStringList names;
        for (const TextBox& each :
             readBoxText("hero = Rect2(0, 0, 1, 1)\nwall: {x: 1, y: 1, w: 2, h: 2}\ncoinMin = (3, 3); "
                         "coinMax = (4, 4)\n"
                         "Rect2(5, 5, 1, 1)\nt = Rect2(6, 6, 1, 1)\nt = Rect2(7, 7, 1, 1)")
                 .orThrow()
                 .boxes) {
            names << each.name;
        }
        QCOMPARE(names.join(u' '), "hero wall coin box4 t#5 t#6");
    }

    void switchingReadsEveryBoxOfThatSpellingAnew() {
        const TextBoxes read =
            readBoxText("IntRect{2, 2, 5, 5} IntRect{5, 5, 8, 8} IntRect{1, 1, 3, 3} Rect2(1, 1, 4, 4)")
                .orThrow();
        Scene given = sceneOfText(read);
        given.boxes.push_back(read.boxes[2].collider());
        given.boxes.push_back(read.boxes[3].collider());
        const Scene switched = withReading(given, examine(given).rivals.front());
        QCOMPARE(boxText(switched.boxes[2].box) + "; " + boxText(switched.boxes[3].box),
                 "min=1,1 max=3,3; 1,1,4,4");
        QVERIFY(!examine(switched).verdict.hit());
        QCOMPARE(boxText(withReading(switched, examine(switched).rivals.front()).boxes[2].box), "1,1,3,3");
    }

    void anEditOrAChosenRuleClosesTheQuestion() {
        const Scene open =
            sceneOfText(readBoxText("new Rectangle(0, 0, 5, 5), new Rectangle(5, 0, 5, 5)").orThrow());
        QCOMPARE(examine(open).rivals.front().setup.rule->id, "phaser-rect");
        Scene ruled = open;
        ruled.setup.rule = findRule("sdl2-rect");
        QVERIFY(examine(ruled).rivals.empty());
        Scene edited = open;
        edited[Role::A].setGeometry(box("0,1,5,5"));
        edited[Role::B].setGeometry(box("5,1,5,5"));
        QVERIFY(otherReadings(edited).empty());
        Scene hiddenAnswer = open;
        hiddenAnswer.disclosure = Disclosure::Hidden;
        QVERIFY(examine(hiddenAnswer).rivals.empty());
    }

    void aFormOrARuleChoosesAmongTheReadings() {
        const auto chosen = [](const char* text, const ReadingChoice& choice) {
            const TextBox read = readBoxText(text, Wanted::One, choice).orThrow().boxes.front();
            return geometryText(read.geometry) + ' ' + read.rule->id;
        };
        QCOMPARE(chosen("new AABB(1, 1, 1, 2, 2, 2)", {.form = Form::MinMax}),
                 "min=1,1,1 max=2,2,2 minecraft-aabb");
        QCOMPARE(chosen("new AABB(1, 1, 1, 2, 2, 2)", {.rule = findRule("minecraft-aabb")}),
                 "min=1,1,1 max=2,2,2 minecraft-aabb");
        QCOMPARE(chosen("{x: 1, y: 1, w: 2, h: 2}", {.form = Form::CenterHalf}), "center=1,1 half=2,2 exact");
        QCOMPARE(chosen("Rect2(1, 1, 2, 2)", {.form = Form::MinMax}), "1,1,2,2 godot-rect2");
    }

    void bracketsOfAnyDepthDoNoHarm() {
        for (const char* opening : {"(", "[", "f(", "a={", "(int)", "-("}) {
            QVERIFY(
                summaryOf("Rect2(1, 2, 3, 4) " + QString(opening).repeated(10'000)).startsWith("1,2,3,4 → "));
        }
    }
};

HITSCOPE_TEST(SourceTextTest, QCoreApplication)
#include "source_text_test.moc"
