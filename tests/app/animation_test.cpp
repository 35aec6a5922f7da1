#include "core/formats/scene_source.h"
#include "core/scene/pair_report.h"
#include "tests/support/cases.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/svg.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

/// GIFs and web pages, through the real executable.
class AnimationTest : public QObject {
    Q_OBJECT

    using Elements = QList<SvgElement>;

    /// The elements of each frame, put together from a page's table.
    static QList<Elements> framesOf(const QString& page) {
        const QString json =
            QString(contentOf(page)).section("application/json\">", 1).section("</script>", 0, 0);
        const QJsonObject table = QJsonDocument::fromJson(json.toUtf8()).object();
        QList<Elements> frames;
        for (const auto& runs : table["frames"].toArray()) {
            QString markup;
            for (qsizetype at = 0; at < runs.toArray().size(); at += 2) {
                for (int index = runs[at].toInt(); index < runs[at].toInt() + runs[at + 1].toInt(); ++index) {
                    markup += table["heads"][index].toString() +
                              table["tails"][table["tailOf"][index].toInt()].toString();
                }
            }
            frames << elementsIn(("<g>" + markup + "</g>").toUtf8());
        }
        return frames;
    }

    static QStringList textsIn(const Elements& frame) {
        QStringList texts;
        for (const SvgElement& element : frame) {
            if (element.name == u"text") {
                texts << element.text;
            }
        }
        return texts;
    }

    static QRectF drawnBox(const Elements& frame, const char* color) {
        QRectF box;
        for (const SvgElement& element : frame) {
            box |= element.isOfClass("shape") && element.isOfClass(color) ? element.box() : QRectF();
        }
        return box;
    }

    static QList<int> delaysOf(const QString& gif) {
        QList<int> delays;
        for (QImageReader reader(gif); !reader.read().isNull();) {
            delays << reader.nextImageDelay();
        }
        return delays;
    }

private Q_SLOTS:
    void init() {
        m_folder.emplace();
        QDir::setCurrent(m_folder->path());
    }

    void aSmoothFramesVerdictIsTrueOfWhatItDraws() {
        QCOMPARE(shell("hitscope render --a 0,0,4,4 --b 6,1,2,2 --to 3,1,2,2 --smooth --frames 14 --layout "
                       "view -o f.html")
                     .status,
                 0);
        const QList<Elements> frames = framesOf("f.html");
        QCOMPARE(frames.size(), 14);
        QString verdicts;
        for (qsizetype index = 0; index < frames.size(); ++index) {
            const QRectF a = drawnBox(frames[index], "fill-a");
            const double start = (drawnBox(frames[index], "fill-b").left() - a.left()) / a.width() * 4;
            QVERIFY2(std::abs(start - (6 - 3.0 * static_cast<double>(index) / 13)) < 0.01,
                     qPrintable(QString::number(start)));
            verdicts += textsIn(frames[index]).contains("HIT") ? 'H' : 'm';
        }
        // Frame 8 starts at 4.15, which a whole number would have made a touch.
        QCOMPARE(verdicts, "mmmmmmmmmHHHHH");
    }

    void aTurningShapeIsJudgedAtEachAngle() {
        for (const char* b : {"center=0,0 size=20,2", "capsule from=-9,0 to=9,0 radius=1",
                              "polygon -10,-1 10,-1 10,1 -10,1"}) {
            QCOMPARE(
                shell(
                    QString(
                        "hitscope render --a 5,5,2,2 --b '%1' --turn 360 --frames 8 --size 200x150 -o f.png")
                        .arg(b))
                    .status,
                0);
            QString verdicts;
            for (const QString& frame : QDir().entryList({"f-0*.png"})) {
                verdicts += examine(loadScene(frame)->scene).verdict.hit() ? 'H' : 'm';
            }
            QCOMPARE(verdicts, "mHmmmHmm");
        }
    }

    void anOrbitKeepsItsScale() {
        QCOMPARE(shell("hitscope render --a 0,0,0,9,4,1 --b 2,2,0,4,4,4 --view 0,0 --orbit 360 --frames 4 "
                       "--layout view -o f.html")
                     .status,
                 0);
        const QList<Elements> frames = framesOf("f.html");
        const QRectF front = drawnBox(frames[0], "fill-a");
        const QRectF side = drawnBox(frames[1], "fill-a");
        QVERIFY(std::abs(front.height() - side.height()) < 0.01 &&
                std::abs(front.width() / side.width() - 9) < 0.01);
    }

    void aGifKeepsItsRateAndRestsUnlessItIsACycle() {
        const QString render = "hitscope render --a 0,0,4,4 --b 6,1,8,2 --size 200x150 --frames 5 --fps 30 ";
        QCOMPARE(shell(render + "--to 3,1,8,2 -o to.gif && " + render + "--turn 360 -o cycle.gif").status, 0);
        QCOMPARE(delaysOf("to.gif"), QList<int>({1000, 40, 30, 30, 1000}));
        QCOMPARE(delaysOf("cycle.gif"), QList<int>({30, 40, 30, 30, 40}));
    }

    void anAnimationReopensAndIsTheSameOnOneCore() {
        for (const QString file : {"f.gif", "f.html"}) {
            const QString render =
                "hitscope render --a 0,0,4,4 --b 6,1,8,2 --to 3,1,8,2 --smooth --turn 30 --size 300x200 -o " +
                file;
            QCOMPARE(
                shell(
                    QString(
                        "%1 && %1 --check && taskset -c 0 hitscope render %2 -o again.%2 && cmp %2 again.%2")
                        .arg(render, file))
                    .status,
                0);
            QCOMPARE(shell(render + " --fps 12 --check").status, 1);
            QVERIFY(loadScene(file)->scene.setup.rule == &integerRule());
        }
        QVERIFY(shell("head -c 2000 f.gif >cut.gif; hitscope check cut.gif").err.contains("cut short"));
    }

    void checkSeesEveryFrameOfARecording() {
        const QByteArray rows =
            "frame,name,x,y,w,h\n0,a,0,0,4,4\n1,a,0,0,4,4\n1,b,9,0,4,4\n2,a,0,0,4,4\n2,b,7,0,4,4\n";
        for (const QString file : {"f.gif", "f.html"}) {
            const QString render = "hitscope render log.csv --pair a,b --size 300x200 -o " + file;
            store("log.csv", rows);
            QCOMPARE(shell(render + " && " + render + " --check").status, 0);
            QVERIFY(shell(QString("hitscope render %1 -o %1").arg(file))
                        .err.contains("give the recording itself"));
            QCOMPARE(shell(render + " --range 1:2 --check").status, 1);
            store("log.csv", QByteArray(rows).replace("2,b,7", "2,b,6"));
            QCOMPARE(shell(render + " --check").status, 1);
        }
        QCOMPARE(framesOf("f.html").size(), 3);
    }

    void aPageSharesWhatItsFramesHaveInCommon() {
        const QString render = "hitscope render --a 5,5,5,5,5,5 --b 7,7,14,5,5,3 ";
        QCOMPARE(shell(render + "-o f.svg && " + render + "--to 7,7,2,5,5,3 --smooth --frames 100 -o f.html")
                     .status,
                 0);
        QVERIFY(contentOf("f.html").size() < 100 * contentOf("f.svg").size() / 5);
    }

    void chromiumShowedThePagesOwnFrames() {
        QCOMPARE(shell("hitscope render '" SOURCE_ROOT "/tests/cases/web_page.hitscope' -o f.html").status,
                 0);
        const QByteArray page = contentOf("f.html");
        QVERIFY(page.count("<script") == 2 && page.count("</script") == 2 && !page.contains("<img") &&
                !page.contains("<!--"));
        const QJsonObject shown =
            QJsonDocument::fromJson(contentOf(SOURCE_ROOT "/tests/cases/browser_answers/chromium.json"))
                .object();
        QJsonArray frames;
        for (const Elements& frame : framesOf("f.html")) {
            frames.append(QJsonArray::fromStringList(textsIn(frame)));
        }
        QCOMPARE(frames.size(), 9);
        QCOMPARE(frames, shown["frames"].toArray());
        QCOMPARE(shown["withoutScripts"], frames.first());
        QVERIFY(shown["errors"] == QJsonArray() && shown["requests"] == 0 && shown["playsAndPauses"] == true);
        QVERIFY(shown["phone"]["width"] == 360 && shown["phone"]["frameAfterTap"] == 4);
        for (const char* file : {"passing.html", "auto.svg"}) {
            QVERIFY(shown["light"][file]["a"] == "rgb(0, 114, 178)" &&
                    shown["dark"][file]["a"] == "rgb(86, 180, 233)");
            QCOMPARE(shown["dark"][file]["background"], "rgb(22, 25, 31)");
        }
    }

private:
    std::optional<QTemporaryDir> m_folder;
};

HITSCOPE_TEST(AnimationTest, QCoreApplication)
#include "animation_test.moc"
