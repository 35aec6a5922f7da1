#include "core/formats/scene_file.h"
#include "core/formats/scene_source.h"
#include "tests/support/cases.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/svg.h"

#include <QColor>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

/// Symbols, parts, notes, panels and colours, through the real executable.
class ExplainingFiguresTest : public QObject {
    Q_OBJECT

    /// Renders into f.svg, and returns its texts, or the error.
    static QStringList drawn(const QString& arguments) {
        const Run run = shell("hitscope render -o f.svg " + arguments);
        return run.status == 0 ? textsOf("f.svg") : QStringList{run.err};
    }

    static bool hasAll(const QStringList& texts, const QStringList& wanted) {
        return std::ranges::all_of(wanted, [&](const QString& each) { return texts.contains(each); });
    }

    static void storeScene(const QString& path, const QString& a, const QString& b,
                           const RawEntries& figure) {
        Scene given = scene(a, b);
        given.figure = figure;
        store(path, sceneText(given));
    }

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        QDir::setCurrent(m_folder->path());
        storeScene("hit.hitscope", "0 0 6 4", "4 2 4 4",
                   {{"title", "\"(a) <hit>\""}, {"layout", "\"view\""}});
        storeScene("miss.hitscope", "100 0 18 4", "120 9 4 4",
                   {{"title", "\"(b) miss\""}, {"layout", "\"view\""}});
    }

    void symbolsReplaceEveryNumber_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QStringList>("symbols");
        const QString boxes = "--a 37,37,46,46 --b 94,58,35,35 --size 1500x800 ";
        QTest::newRow("minmax") << boxes + "--labels minmax --method minmax"
                                << QStringList{"A.minX", "B.maxY", "A.minX ≤ B.maxX", "B.minY ≤ A.maxY"};
        QTest::newRow("corner") << boxes + "--labels corner --touch miss"
                                << QStringList{"x₀", "y₁ + h₁", "x₀ ≤ x₁ ≤ x₀ + w₀"};
        QTest::newRow("centres") << boxes + "--labels corner --method squared"
                                 << QStringList{"w₀/2", "|dx|", "dx² ≤ (w₀/2 + w₁/2)²"};
        QTest::newRow("spheres") << boxes + "--labels minmax --shape sphere"
                                 << QStringList{"A.radius", "B.centerX", "dy"};
        QTest::newRow("circles")
            << "--a 'circle center=37,37 radius=46' --b 'circle center=94,58 radius=35' --labels corner"
            << QStringList{"x₀ − r₀", "dx² + dy² ≤ (r₀ + r₁)²"};
        QTest::newRow("a point")
            << "--a 37,37,46,46 --b 'point 58,58' --name-b P --hide letters --labels minmax"
            << QStringList{"P", "P.x", "A.maxY"};
        QTest::newRow("a negative size")
            << "--a 37,37,46,46 --b 94,58,-35,35 --rule pygame-rect --labels corner"
            << QStringList{"x₁ + w₁ < x₀ + w₀", "y₁ < y₀ + h₀"};
        QTest::newRow("a long name")
            << boxes + "--labels minmax --hide letters --name-a hero --name-b 'a very long name'"
            << QStringList{"hero", "hero.minX", "B a very long name", "B.minX"};
        QTest::newRow("none") << boxes + "--labels none" << QStringList{"B starts within A", "gap"};
    }

    void symbolsReplaceEveryNumber() {
        QFETCH(const QString, arguments);
        QFETCH(const QStringList, symbols);
        const QStringList texts = drawn(arguments);
        QVERIFY2(hasAll(texts, symbols), qPrintable(texts.join('|')));
        QVERIFY2(!texts.join(' ').remove("/2").contains(QRegularExpression("[0-9]")),
                 qPrintable(texts.join('|')));
    }

    void aNameNeedNotRepeatItsLetter() {
        const QString boxes = "--a 0,0,4,4 --b 9,9,4,4 --layout view --name-a A --name-b P ";
        QVERIFY(hasAll(drawn(boxes), {"A", "B P"}));
        QVERIFY(hasAll(drawn(boxes + "--hide letters"), {"A", "P"}));
    }

    void eachPartCanBeHiddenAndShownAlone() {
        Scene given{.boxes = {colliderFrom("center=0,0 size=60,8 rotation=45"), colliderFrom("10,-20,9,9"),
                              colliderFrom("-20,10,3,3")},
                    .setup = under("exact"),
                    .notes = {{"here", NoteTarget::A}}};
        given[Role::B].previous = box("-3,-20,9,9");
        given.setup.method = Method::Absolute;
        store("all.hitscope", sceneText(given));
        for (const QString part :
             {"grid", "ticks", "rails", "drops", "centers", "bounds", "gap", "paths", "crowd", "names",
              "notes", "pills", "clauses", "verdict", "sentence", "overlap"}) {
            const QString input = part == u"overlap" ? "hit.hitscope " : "all.hitscope ";
            drawn(input + "--hide all --show " + part);
            QVERIFY2(!elementsOf("f.svg", {part}).empty(), qPrintable(part));
            drawn(input + "--hide " + part);
            QVERIFY2(elementsOf("f.svg", {part}).empty() && !elementsOf("f.svg", {"shape"}).empty(),
                     qPrintable(part));
        }
        QCOMPARE(drawn("--a 0,0,6,4 --b 4,2,4,4 --layout view --hide all"), QStringList());
        // Two fills and eight edges.
        QCOMPARE(elementsOf("f.svg", {"shape"}).size(), 10);
        QCOMPARE(contentOf("f.svg").count("<path"), 11);
    }

    void flagsOverrideTheScenesParts() {
        storeScene("s.hitscope", "0 0 6 4", "4 2 4 4",
                   {{"hide", R"(["grid", "rails"])"}, {"show", "\"centers\""}});
        drawn("s.hitscope --show grid,centers");
        QVERIFY(!elementsOf("f.svg", {"grid"}).empty() && elementsOf("f.svg", {"rails"}).empty());
        drawn("s.hitscope --hide centers,drops");
        QVERIFY(elementsOf("f.svg", {"centers"}).empty() && elementsOf("f.svg", {"drops"}).empty() &&
                !elementsOf("f.svg", {"rails"}).empty());
    }

    void theLineShowsTheAxisThatDecidesAndTheWholeVerdict() {
        const QString boxes = "--a 0,0,6,4 --b 4,9,4,4 --layout line ";
        QVERIFY(hasAll(drawn(boxes), {"y ✗", "gap 5", "MISS", "9", "13"}));
        QVERIFY(hasAll(drawn(boxes + "--highlight x"), {"x ✓", "overlap 2", "y ✗", "MISS"}));
    }

    void notesStayTextAndSayWhenTheyAreLeftOut() {
        Scene given = scene("0 0 6 4", "4 2 4 4");
        given.notes = {{"<b>&amp;</b>\nsecond", NoteTarget::Overlap}, {"apart", NoteTarget::Gap}};
        store("s.hitscope", sceneText(given));
        const Run run = shell("hitscope render s.hitscope -o f.svg --alt && hitscope render f.svg -o f.pdf "
                              "&& pdftotext f.pdf -");
        QVERIFY(run.status == 0 && run.out.count("<b>&amp;</b>") == 2 && !run.out.contains("apart"));
        QVERIFY(run.err.contains("“apart” is not drawn, because there is no gap"));
        QVERIFY(hasAll(textsOf("f.svg"), {"<b>&amp;</b>", "second"}));
        given.notes.front().text = "other";
        store("s.hitscope", sceneText(given));
        QCOMPARE(shell("hitscope render s.hitscope -o f.svg --check").status, 1);
    }

    void panelsHaveOneScaleAndTheirTitles() {
        QVERIFY(hasAll(drawn("hit.hitscope miss.hitscope --title Both --size 1300x500"),
                       {"Both", "(a) <hit>", "(b) miss", "HIT", "MISS"}));
        QCOMPARE(elementsIn(contentOf("f.svg")).front().attributes["width"], "1300");
        const QList<SvgElement> fills = elementsOf("f.svg", {"shape", "fill-a"});
        QCOMPARE(fills.size(), 2);
        QVERIFY(std::abs(fills[1].box().width() / fills[0].box().width() - 3) < 0.001);
        QVERIFY(fills[0].box().right() < 650 && fills[1].box().left() > 650);

        drawn("hit.hitscope miss.hitscope --layout line --highlight x --columns 1");
        const QList<SvgElement> bars = elementsOf("f.svg", {"card", "fill-a"});
        QCOMPARE(bars.size(), 4);
        QVERIFY(std::abs(bars[3].box().width() / bars[1].box().width() - 3) < 0.03);
    }

    void aFigureCarriesEveryPanel_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"f.svg", "f.png", "f.pdf", "f.gif", "f.html"}) {
            QTest::newRow(file) << file;
        }
    }

    void aFigureCarriesEveryPanel() {
        QFETCH(const QString, file);
        const QString render =
            "hitscope render --title '</metadata>' --size 600x300 --labels corner -o " + file;
        const QString both = render + " hit.hitscope miss.hitscope";
        QCOMPARE(shell(QString("%1 && %1 --check && hitscope render %2 -o again.%2 && cmp %2 again.%2")
                           .arg(both, file))
                     .status,
                 0);
        QCOMPARE(loadScene(file)->panels.size(), 2);
        const Run first = shell("hitscope check " + file);
        QVERIFY(first.status == 0 && first.err.contains("2 panels"));
        QCOMPARE(shell("hitscope check --panel 2 " + file).status, 1);
        QCOMPARE(shell("hitscope check --panel 3 " + file).status, 2);
        QVERIFY(shell(both + " hit.hitscope --check").err.contains("number of panels"));
        QCOMPARE(shell(both + " --columns 1 --check").status, 1);
        store("miss.hitscope", contentOf("miss.hitscope").replace("120", "121"));
        const Run stale = shell(both + " --check");
        QVERIFY(stale.status == 1 && stale.err.contains("panel 2 is out of date"));
    }

    void coloursAndFontsAreTheWritersOwn() {
        drawn("hit.hitscope --color-a teal --color-b '#ffee00' --font 'DejaVu Serif' --theme auto");
        QCOMPARE(elementsOf("f.svg", {"shape", "stroke-a"}).value(0).attributes["stroke"], "#008080");
        QCOMPARE(elementsOf("f.svg", {"shape", "stroke-b"}).value(0).attributes["stroke"], "#ffee00");
        // Yellow text could not be read on white.
        QVERIFY(
            qGray(QColor(elementsOf("f.svg", {"names", "fill-b-ink"}).value(0).attributes["fill"]).rgb()) <
            145);
        QVERIFY(
            elementsIn(contentOf("f.svg")).front().attributes["font-family"].startsWith("'DejaVu Serif'"));
        QVERIFY(shell("hitscope render f.svg -o f.pdf && pdffonts f.pdf").out.contains("DejaVuSerif"));
    }

    /// The dark rules are applied by hand here. A browser's own answer is in AnimationTest.
    void theThemeAutoTurnsIntoTheDarkOne() {
        const QString render = "hitscope render hit.hitscope --layout full --show centers ";
        QCOMPARE(shell(render + "--theme auto -o auto.svg && " + render + "--theme dark -o dark.svg").status,
                 0);
        const QString rules = textsOf("auto.svg", "style").value(0);
        const QList<SvgElement> light = elementsIn(contentOf("auto.svg"));
        const QList<SvgElement> dark = elementsIn(contentOf("dark.svg"));
        QCOMPARE(light.size(), dark.size() + 1);
        for (qsizetype fromEnd = 1; light[light.size() - fromEnd].name != u"style"; ++fromEnd) {
            const SvgElement& element = light[light.size() - fromEnd];
            for (const QString paint : {"fill", "stroke"}) {
                const QString name = element.attributes["class"].split(u' ').filter(paint + '-').value(0);
                const QColor wanted(dark[dark.size() - fromEnd].attributes[paint]);
                const QColor ruled(rules.section('.' + name + '{' + paint + ':', 1).left(7));
                // Text on a pill takes the panel's colour, where the dark theme has a slightly darker one.
                QVERIFY2(!wanted.isValid() || ruled == wanted ||
                             (name == u"fill-panel" && ruled.lightness() < 45 && element.name == u"text"),
                         qPrintable(element.attributes["class"]));
            }
        }
        // Navy would vanish on the dark panel, and white is the light panel's own colour.
        drawn("hit.hitscope --theme auto --color-a white --color-b navy");
        QVERIFY(
            qGray(QColor(textsOf("f.svg", "style").value(0).section(".stroke-b{stroke:", 1).left(7)).rgb()) >
            120);
        QCOMPARE(elementsOf("f.svg", {"background", "fill-panel"}).size(), 1);
    }

    void whatCannotBeDoneIsRefusedByName() {
        const QList<std::pair<QString, QString>> cases{
            {"-o f.svg --color-a tael", "--color-a: “tael”"},
            {"-o f.svg --color-b '#ff000080'", "--color-b: “#ff000080”"},
            {"-o f.svg --font 'No Such Sans'", "no font named “No Such Sans”"},
            {"-o f.svg --hide grid,gird", "--hide: “gird”"},
            {"-o f.png --theme auto", "--theme"},
            {"-o f.svg --layout window --labels minmax", "layout window"},
            {"-o f.svg --columns 2", "--columns"},
            {"miss.hitscope -o f.gif --to 1,1,1,1", "panels are stills"},
            {"missing.hitscope -o f.svg", "missing.hitscope"},
            {"-o f.svg --turn 90", "--turn"},
            {"-o f.gif --turn 10,0,0", "about z only"},
            {"-o f.gif --orbit 90", "3D"},
            {"-o f.gif --to 1,1,1,1 --fps 51", "at most 50"},
            {"-o f.gif --to 1,1,1,1 --smooth --rule sdl2-rect", "cannot be smooth"}};
        for (const auto& [arguments, words] : cases) {
            const Run run = shell("hitscope render hit.hitscope " + arguments);
            QVERIFY2(run.status == 2 && run.err.contains(words), qPrintable(arguments + " gave " + run.err));
        }
        QCOMPARE(QDir().entryList({"f.*"}), QStringList());
    }

private:
    std::optional<QTemporaryDir> m_folder;
};

HITSCOPE_TEST(ExplainingFiguresTest, QCoreApplication)
#include "explaining_figures_test.moc"
