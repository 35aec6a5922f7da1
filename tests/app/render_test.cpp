#include "core/formats/scene_file.h"
#include "core/formats/scene_source.h"
#include "core/scene/pair_report.h"
#include "tests/support/cases.h"
#include "tests/support/pixels.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/svg.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QList<QRectF> textBoxesOf(const QString& path) {
    QList<QRectF> boxes;
    for (const SvgElement& element : elementsIn(contentOf(path))) {
        if (element.name == u"text") {
            boxes << element.box();
        }
    }
    return boxes;
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        QDir::setCurrent(m_folder->path());
        store("miss.hitscope", sceneText(scene("5 5 5 5 5 5", "7 7 14 5 5 3")));
        store("hit.hitscope", sceneText(scene("0 0 10 10", "5 5 10 10")));
    }

    void svgAndPdfAreVectorsThatLookLikeThePng() {
        for (const char* layout : {"full", "view", "axes", "projections", "line", "window"}) {
            const QString render =
                QString("hitscope render miss.hitscope --size 1280x800 --zoom 1.3 --layout %1 -o ")
                    .arg(layout);
            const Run run = shell(
                render + "f.png && " + render + "f.svg && " + render +
                "f.pdf && rsvg-convert f.svg -o svg.png && "
                "pdftoppm -r 72 -png -singlefile f.pdf pdf && pdftotext f.pdf - && pdfimages -list f.pdf");
            QVERIFY2(run.status == 0, qPrintable(run.err));
            QVERIFY2(run.out.contains("gap 4") && !run.out.contains(" image "), layout);
            QVERIFY(textsOf("f.svg", "text").join('\n').contains("gap 4") &&
                    !contentOf("f.svg").contains("<image"));
            QVERIFY2(shareDiffering(QImage("f.png"), QImage("svg.png")) < 0.01, layout);
            QVERIFY2(shareDiffering(QImage("f.png"), QImage("pdf.png")) < 0.01, layout);
        }
        QCOMPARE(shell("hitscope render hit.hitscope --size 1280x800 --layout window -o other.png").status,
                 0);
        QVERIFY(shareDiffering(QImage("f.png"), QImage("other.png")) > 0.02);
    }

    void pixelsFollowTheOptions() {
        const auto image = [](const char* flags) {
            return shell(QString("hitscope render hit.hitscope --layout view --size 400x400 -o f.png ") +
                         flags)
                               .status == 0
                       ? QImage("f.png")
                       : QImage();
        };
        const QColor shared = image("").pixelColor(210, 188);
        QVERIFY(shared.green() > shared.red() + 40);
        QCOMPARE(image("--scale 2.5").size(), QSize(1000, 1000));
        QCOMPARE(image("--transparent").pixelColor(1, 1).alpha(), 0);
        QVERIFY(image("--theme dark").pixelColor(1, 1).lightness() < 60);
        QVERIFY(image("--theme print").allGray() && !image("").allGray());
        QVERIFY(image("--highlight x") != image("") && image("--view 30,20") != image(""));
    }

    void everyLayoutKeepsItsTextInsideAtEverySize() {
        for (const char* layout : {"full", "view", "axes", "projections", "line"}) {
            for (const QSize size :
                 {QSize(480, 270), QSize(480, 480), QSize(480, 1000), QSize(1600, 400), QSize(3840, 2160)}) {
                const QString name = QString("とても長い名前 long name ").repeated(6);
                QCOMPARE(testing::hitscope(
                             {"render", "--a", "1e12,0,0,1,1,1", "--b", "1000000000002,0,0,1,1,1", "--touch",
                              "miss", "--name-a", name, "--name-b", name, "--title", name, "--layout", layout,
                              "--size", QString("%1x%2").arg(size.width()).arg(size.height()), "-o", "f.svg"})
                             .status,
                         0);
                const QList<QRectF> boxes = textBoxesOf("f.svg");
                QVERIFY(boxes.size() > 6);
                for (const QRectF& each : boxes) {
                    QVERIFY2(QRectF({}, size).contains(each), layout);
                    QCOMPARE(std::ranges::count_if(
                                 boxes, [&](const QRectF& another) { return another.intersects(each); }),
                             1);
                }
            }
        }
    }

    void theSameInputGivesTheSameBytesAnywhere() {
        QDir().mkpath("config/fontconfig");
        store("config/fontconfig/fonts.conf",
              "<fontconfig><match target='font'><edit "
              "name='embolden'><bool>true</bool></edit></match></fontconfig>");
        for (const char* flags : {"--format svg", "--format png", "--format gif", "--format pdf",
                                  "--format html", "--format png --layout window"}) {
            const QString render = QString("hitscope render --title 当たり判定 %1 ").arg(flags);
            QCOMPARE(shell(render +
                           "miss.hitscope --out-dir one && LC_ALL=de_DE.UTF-8 LANG=zh_CN.UTF-8 TZ=Asia/Tokyo "
                           "QT_SCALE_FACTOR=2 QT_FONT_DPI=140 "
                           "QT_STYLE_OVERRIDE=windows QT_QPA_PLATFORM=xcb XDG_CONFIG_HOME=$PWD/config " +
                           render +
                           "$PWD/miss.hitscope hit.hitscope --out-dir two && rm two/hit.* && diff -r one two")
                         .status,
                     0);
        }
    }

    void namesStayTextAndTheSceneComesBack() {
        const QString name = "</desc><script>a  & ]]>";
        Scene given = scene("5 5 5 5 5 5", "7 7 14 5 5 3");
        given[Role::A].name = name.toStdString();
        given[Role::B].name = "剣\x01\xEF\xBF\xBF\n";
        given.figure = {{"theme", "\"dark\""}, {"title", "\"<b>%1</b>\""}};
        store("s.hitscope", sceneText(given));
        const Run run = shell("hitscope render s.hitscope -o f.svg --alt && hitscope render f.svg -o f.png "
                              "&& hitscope render f.png -o again.svg && cmp f.svg again.svg");
        QCOMPARE(run.status, 0);
        QVERIFY(loadScene("f.png")->scene == given && loadScene("f.png")->path.isEmpty());
        QVERIFY(textsOf("f.svg", "text").contains("A " + name.simplified()) &&
                textsOf("f.svg", "text").contains("<b>%1</b>"));
        QVERIFY(run.out.contains("miss. Only z separates them") && textsOf("f.svg", "script").empty());
        QCOMPARE(textsOf("f.svg", "desc"), QStringList{run.out.trimmed()});
        QCOMPARE(QImageReader("f.png").text("Description"), run.out.trimmed());
        QVERIFY(shell("hitscope render s.hitscope -o f.pdf && pdftotext f.pdf -")
                    .out.contains("</desc><script>"));
        QCOMPARE(shell("hitscope check f.png").status, 1);
        QVERIFY(shell("hitscope render s.hitscope --no-embed -o f.png && hitscope check f.png")
                    .err.contains("carries no scene"));
        QVERIFY(shell("head -c 900 f.png >cut.png; hitscope check cut.png").err.contains("cut short"));
    }

    void aFigureNamesAnEnginesRule() {
        for (const char* layout : {"full", "view"}) {
            QVERIFY(shell(QString("hitscope render hit.hitscope --rule sdl2-rect --alt -o f.svg --layout ") +
                          layout)
                        .out.contains("SDL_HasIntersection"));
            QVERIFY(textsOf("f.svg", "text").join(' ').contains("SDL_HasIntersection"));
        }
    }

    void anAxisThatIsSwitchedOffIsNamed() {
        const QString input = " --a 0,0,0,4,4,4 --b 1,1,9,4,4,4 --axes xy";
        QVERIFY(shell("hitscope check" + input).out.contains("z not tested"));
        for (const char* layout : {"full", "view"}) {
            QVERIFY(shell("hitscope render --alt -o f.svg --layout " + (layout + input))
                        .out.contains("Not tested: z."));
            QVERIFY(textsOf("f.svg", "text").join(' ').contains("Not tested: z."));
        }
        QVERIFY(!shell("hitscope render --alt --a 0,0,4,4 --b 1,1,4,4").out.contains("tested"));
    }

    void japaneseInAPdfCanBeSearched() {
        const Run run =
            shell("hitscope render hit.hitscope --title 日本語の長さ -o f.pdf && pdftotext f.pdf -");
        QVERIFY2(run.out.contains("日本語の長さ"), qPrintable(run.out.left(20)));
    }

    void checkFindsMissingAndStaleFigures() {
        const QString batch = "hitscope render miss.hitscope hit.hitscope --out-dir out ";
        const auto checked = [&](const char* flags) {
            const Run run = shell(batch + "--check " + flags);
            return QString::number(run.status) + ' ' + run.err;
        };
        QVERIFY(checked("").startsWith("1 hitscope: out/miss.svg: missing") && !QFileInfo::exists("out"));
        QCOMPARE(shell(batch + "&& touch -d 2001-01-01 out/* && " + batch).status, 0);
        QCOMPARE(QFileInfo("out/hit.svg").lastModified().date().year(), 2001);
        QCOMPARE(checked(""), "0 ");
        QVERIFY(checked("--theme dark").contains("options have changed"));
        QVERIFY(checked("--name-a x").contains("scene has changed"));
        store("out/hit.svg",
              contentOf("out/hit.svg").replace("&quot;hit&quot;: true", "&quot;hit&quot;: false"));
        QCOMPARE(checked(""),
                 "1 hitscope: out/hit.svg: out of date: the verdict or its numbers have changed\n");
        QCOMPARE(shell(batch + "--format pdf").status, 0);
        QCOMPARE(checked("--format pdf"), "0 ");
        QCOMPARE(shell(batch + "--format pdf --no-embed").status, 0);
        QVERIFY(checked("--format pdf").startsWith("2 hitscope: out/miss.pdf: cannot be checked"));
    }

    void aWrongExpectFailsAndDrawsNothing() {
        store("hit.hitscope",
              contentOf("hit.hitscope").replace("\"boxes\"", "\"expect\": \"miss\", \"boxes\""));
        for (const char* flags : {"", " --check"}) {
            const Run run = shell(QString("hitscope render miss.hitscope hit.hitscope --out-dir .") + flags);
            QVERIFY(run.status == 1 && run.err.contains("hit.hitscope: the scene expects “miss”"));
        }
        QVERIFY(QFileInfo::exists("miss.svg") && !QFileInfo::exists("hit.svg"));
    }

    void anAnimationLightsTheAxesInTurn() {
        const QString render = "hitscope render --a 0,0,0,4,4,4 --b 6,9,12,4,4,4 --to 2,2,2,4,4,4 --frames "
                               "11 --size 800x500 -o ";
        QCOMPARE(shell(render + "f.png && " + render + "f.png --check && " + render + "f.gif").status, 0);
        QStringList separating;
        for (const QString& frame : QDir().entryList({"f-0*.png"})) {
            separating << QString::fromStdString(
                axesId(examine(loadScene(frame)->scene).verdict.separating()));
        }
        QCOMPARE(separating.join(','), "xyz,xyz,xyz,xyz,yz,yz,yz,z,,,");
        QImageReader gif("f.gif");
        QVERIFY(gif.imageCount() == 11 && gif.loopCount() == -1);
        for (const QString& frame : QDir().entryList({"f-0*.png"})) {
            QCOMPARE(shareDiffering(gif.read(), QImage(frame)), 0);
        }
        const QString shorter = QString(render).replace("11", "3") + "f.png";
        const Run run = shell(shorter + " && " + shorter + " --check");
        QVERIFY(run.status == 1 && run.err.contains("f-003.png: this and any later"));
    }

    void anAnimationFromAfarMovesEvenly() {
        QCOMPARE(
            shell(
                "hitscope render --a 0,0,4,4 --b 100,0,4,4 --to 10,0,4,4 --frames 4 --layout view -o far.png")
                .status,
            0);
        QList<int> rightEdges;
        for (int frame = 0; frame < 4; ++frame) {
            const QImage image(QString("far-00%1.png").arg(frame));
            int edge = 0;
            for (int x = 0; x < image.width(); ++x) {
                for (int y = 0; y < image.height(); ++y) {
                    edge = image.pixel(x, y) == qRgb(0xd9, 0x82, 0) ? x : edge;
                }
            }
            rightEdges << edge;
        }
        const int step = rightEdges[0] - rightEdges[1];
        QVERIFY(step > 100 && std::abs(rightEdges[2] - rightEdges[3] - step) < 4);
    }

    void aNumberStandsAtItsTick() {
        QCOMPARE(shell("hitscope render --a 0,0,1,1 --b 1.000000000000001,5,1,1 --rule exact --axes x "
                       "--layout axes --size 330x300 -o f.svg")
                     .status,
                 0);
        const auto xOf = [](const QString& text) {
            return QRegularExpression("<text x=\"([\\d.]+)\"[^>]*>" + text + "<")
                .match(contentOf("f.svg"))
                .captured(1)
                .toDouble();
        };
        QVERIFY2(xOf("1") - xOf("0") > 90, qPrintable(QString::number(xOf("1") - xOf("0"))));
    }

    void troubleGivesStatusTwoAndNoFile() {
        QDir().mkpath("sub");
        QFile::copy("miss.hitscope", "sub/miss.hitscope");
        store("odd.hitscope",
              contentOf("hit.hitscope").replace("\"boxes\"", "\"figure\": {\"theme\": \"pink\"}, \"boxes\""));
        const QStringList before = QDir().entryList();
        const QList<std::pair<QString, QString>> cases{
            {"miss.hitscope", "-o OUT"},
            {"miss.hitscope -o f.jpg", ".svg, .png"},
            {"miss.hitscope -o no/f.svg", "no/f.svg: cannot be written"},
            {"miss.hitscope -o f.svg --layout fancy", "--layout: “fancy” is not one of full"},
            {"miss.hitscope -o f.png --size 16385x10", "16384"},
            {"miss.hitscope -o f.png --size 16000x8001", "128 million"},
            {"miss.hitscope -o f.png --scale 14", "16384"},
            {"miss.hitscope -o f.png --view 0,91", "pitch"},
            {"miss.hitscope -o f.png --renderer qt3d", HITSCOPE_QT3D ? "OpenGL" : "has no Qt3D"},
            {"miss.hitscope -o f.svg --to 1,1,1,1,1,1", "--to"},
            {"miss.hitscope -o f.gif --to 1,1,1,1,1,0.5", "whole number"},
            {"hit.hitscope -o f.svg --highlight z", "not tested"},
            {"odd.hitscope -o f.svg", "odd.hitscope: \"figure\": \"theme\": “pink”"},
            {"--a 0,0,1,1 --b 0,0,-1,1 -o f.svg", "negative"},
            {"miss.hitscope sub/miss.hitscope --out-dir .", "both miss.hitscope and sub/miss.hitscope"}};
        for (const auto& [arguments, words] : cases) {
            const Run run = shell("hitscope render " + arguments);
            QVERIFY2(run.status == 2 && run.err.contains(words), qPrintable(arguments + " gave " + run.err));
        }
        QCOMPARE(shell("ulimit -f 4; hitscope render miss.hitscope -o f.png").status, 2);
        QCOMPARE(QDir().entryList(), before);
    }

    void theProjectsOwnFiguresAreCurrent() {
        const Run run = shell(QString("'%1/docs/figures/render.sh' --check").arg(SOURCE_ROOT));
        QVERIFY2(run.status == 0, qPrintable(run.err));
    }

private:
    std::optional<QTemporaryDir> m_folder;
};

HITSCOPE_TEST(RenderTest, QCoreApplication)
#include "render_test.moc"
