#include "core/formats/recording/recording_file.h"
#include "core/formats/recording/text_index.h"
#include "core/scene/disagreements.h"
#include "core/scene/moving_pair.h"
#include "core/scene/series.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTest>

#include <random>

using namespace hitscope;

namespace {

Recording recordingOfText(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readRecording(buffer).orThrow();
}

/// A sword and a slime. They hit in the frames where `truth` has a #, and the game says so where `said` has
/// one.
QByteArray duel(const QByteArray& truth, const QByteArray& said,
                const QByteArray& header = "# watch: attack,hurt\n") {
    QByteArray text = header + "frame,name,group,x,y,w,h,hits\n";
    for (int frame = 0; frame < truth.size(); ++frame) {
        const QByteArray number = QByteArray::number(frame);
        // The sword waits on one side, so that it never tunnels.
        text += number + ",slime,hurt,0,0,4,4,\n" + number + ",sword,attack," +
                (truth[frame] == '#' ? "3" : "9") + ",0,2,2," + (said[frame] == '#' ? "slime" : "") + '\n';
    }
    return text;
}

QString textOfDisagreements(const Recording& recording, const std::vector<Disagreement>& all) {
    QStringList lines;
    for (const auto& [kind, encounter, beside] : all) {
        lines << QString("%1 %2 %3 %4-%5%6%7")
                     .arg(idOf(kind), recording.labelOf(encounter.rows[Role::A]).c_str(),
                          recording.labelOf(encounter.rows[Role::B]).c_str())
                     .arg(recording.frames()[encounter.frames.lo])
                     .arg(recording.frames()[encounter.frames.hi])
                     .arg(beside.lo ? " after a hit" : "", beside.hi ? " before a hit" : "");
    }
    return lines.join("; ");
}

QString disagreementsIn(const QByteArray& text, const ScanOptions& options = {}) {
    const Recording recording = recordingOfText(text);
    return textOfDisagreements(recording,
                               findDisagreements(recording, GameLogReader().advance(recording),
                                                 scan(recording, options), options, options.between));
}

/// Reads the disagreements of a duel straight off its two patterns.
QString expectedOf(const QByteArray& truth, const QByteArray& said) {
    QStringList lines;
    const auto at = [](const QByteArray& pattern, qsizetype frame) {
        return frame >= 0 && frame < pattern.size() && pattern[frame] == '#';
    };
    const auto isPhantom = [&](qsizetype frame) { return at(said, frame) && !at(truth, frame); };
    for (qsizetype frame = 0; frame < truth.size(); ++frame) {
        qsizetype last = frame;
        if (isPhantom(frame) && !isPhantom(frame - 1)) {
            while (isPhantom(last + 1)) {
                ++last;
            }
            lines << QString("phantom sword slime %1-%2").arg(frame).arg(last) +
                         (at(truth, frame - 1) ? " after a hit" : "") +
                         (at(truth, last + 1) ? " before a hit" : "");
        } else if (at(truth, frame) && !at(truth, frame - 1) && !at(said, frame)) {
            while (at(truth, last + 1) && !at(said, last)) {
                ++last;
            }
            lines << QString("%1 sword slime %2-%3")
                         .arg(at(said, last) ? "late" : "unreported")
                         .arg(frame)
                         .arg(last);
        } else if (at(truth, frame) && !at(said, frame) && frame >= 3 && truth.mid(frame - 3, 3) == "###" &&
                   said.mid(frame - 3, 3) == "###") {
            while (at(truth, last + 1)) {
                ++last;
            }
            if (!said.mid(frame, last - frame + 1).contains('#')) {
                lines << QString("unreported sword slime %1-%2 after a hit").arg(frame).arg(last);
            }
        }
    }
    return lines.join("; ");
}

QString linesOf(const Series& series) {
    QStringList lines;
    for (const std::vector<double>& line : series.lines) {
        QStringList values;
        std::ranges::transform(line, std::back_inserter(values),
                               [](double value) { return QString::number(value); });
        lines << values.join(' ');
    }
    return lines.join("; ");
}

} // namespace

class DisagreementsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindIsFound_data() {
        QTest::addColumn<QByteArray>("said");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* said, const char* expected) {
            QTest::newRow(said) << QByteArray(said) << expected;
        };
        row("..###...", "");
        row("..#.....", "");
        row("..#.#...", "");
        row("........", "unreported sword slime 2-4");
        row("....#...", "late sword slime 2-4");
        row(".####...", "phantom sword slime 1-1 before a hit");
        row("...###..", "late sword slime 2-3; phantom sword slime 5-5 after a hit");
        row("#.#...##", "phantom sword slime 0-0; phantom sword slime 6-7");
    }
    void eachKindIsFound() {
        QFETCH(QByteArray, said);
        QTEST(disagreementsIn(duel("..###...", said)), "expected");
    }

    void aGameThatReportsEveryFrameMustNotStopEarly() {
        QCOMPARE(disagreementsIn(duel(".######.", ".###....")), "unreported sword slime 4-6 after a hit");
        QCOMPARE(disagreementsIn(duel(".######.", "..###...")),
                 "late sword slime 1-2; unreported sword slime 5-6 after a hit");
        QCOMPARE(disagreementsIn(duel(".######.", ".##.....")), "");
        QCOMPARE(disagreementsIn(duel(".######.", ".###..#.")), "");
    }

    void randomDuelsAgreeWithTheirPatternsAlsoWhenTheyArriveInPieces() {
        std::mt19937 random(5);
        for (int round = 0; round < 200; ++round) {
            QByteArray truth;
            QByteArray said;
            for (int frame = 0; frame < 30; ++frame) {
                truth += random() % 2 == 0 ? '#' : '.';
                said += random() % 3 == 0 ? '#' : '.';
            }
            const QByteArray text = duel(truth, said);
            QCOMPARE(disagreementsIn(text), expectedOf(truth, said));

            RecordingStream stream({});
            Recording live;
            TextIndex texts;
            GameLogReader reader;
            for (qsizetype at = 0; at < text.size(); at += 23) {
                stream.feed(text.mid(at, 23));
                appendArrivals(live, texts.continuing(stream.take()));
                reader.advance(live);
            }
            const GameLog& log = reader.advance(live);
            QCOMPARE(textOfDisagreements(live, findDisagreements(live, log, scan(live, {}), {})),
                     expectedOf(truth, said));
            QVERIFY(log.strangers.empty());
        }
    }

    void onlyWatchedGroupsCount() {
        const QByteArray rows = "frame,name,group,x,y,w,h,hits\n,floor,solid,0,0,99,1,\n"
                                "0,hero,hurt,0,0,2,2,\n0,axe,attack,1,1.5,2,2,hero\n"
                                "1,hero,hurt,0,0,2,2,\n1,axe,attack,1,1.5,2,2,\n1,dart,attack,0,1.5,0.5,1,\n";
        QCOMPARE(disagreementsIn(rows), "unreported hero dart 1-1");
        QCOMPARE(disagreementsIn("# watch: hurt,solid\n" + rows), "unreported hero floor 0-1");
        QCOMPARE(disagreementsIn("# watch: hurt,solid\n" + rows, {.between = {{{"attack", "hurt"}}}}), "");
        QCOMPARE(disagreementsIn(rows, {.between = {{{"attack", "hurt"}}}}), "unreported dart hero 1-1");
        QCOMPARE(disagreementsIn(rows, {.between = {{{"solid", "hurt"}}}}), "unreported floor hero 0-1");
        QCOMPARE(disagreementsIn(rows, {.skippedGroups = {"hurt"}}), "");
        QCOMPARE(disagreementsIn(duel(".#.", "...", "")), "");
    }

    void aLogWithoutVerdictsHasNoDisagreement() {
        QCOMPARE(disagreementsIn("frame,name,group,x,y,w,h\n0,a,g,0,0,2,2\n0,b,h,1,1,2,2\n",
                                 {.between = {{{"g", "h"}}}}),
                 "");
    }

    void eitherBoxMayReportAndMayNameAnIdOrABoxThatIsGone() {
        const QByteArray header = "frame,id,name,x,y,w,h,hits\n";
        QCOMPARE(
            disagreementsIn(header + "0,7,a,0,0,2,2,b\n0,8,b,1,1,2,2,a\n1,7,a,0,0,2,2,\n1,8,b,1,1,2,2,\n"),
            "");
        QCOMPARE(disagreementsIn(header + "0,7,a,0,0,2,2,8\n0,8,b,5,5,2,2,\n"), "phantom a b 0-0");
        QCOMPARE(disagreementsIn(header + "0,7,a,0,0,2,2,\n0,8,b,5,5,2,2,\n1,7,a,0,0,2,2,b\n"),
                 "phantom a b 1-1");
        QCOMPARE(
            disagreementsIn(header + "1,7,a,0,0,2,2,b\n0,7,a,0,0,2,2,\n1,8,b,1,1,2,2,\n0,8,b,1,1,2,2,\n"),
            "late a b 0-1");
    }

    void aNameThatClonesShareMeansTheNearest() {
        const QByteArray clones =
            "frame,instance_id,name,x,y,w,h,hits\n0,1,Bullet,0,0,1,1,\n0,2,Bullet,9,0,1,1,\n";
        QCOMPARE(disagreementsIn(clones + "0,3,wall,9,0,4,4,Bullet\n"), "");
        QCOMPARE(disagreementsIn(clones + "0,3,wall,9,0,4,4,2\n"), "");
        QCOMPARE(disagreementsIn(clones + "0,3,wall,12,0,4,4,Bullet\n"), "phantom wall Bullet #2 0-0");
        QCOMPARE(disagreementsIn(clones + "0,3,wall,0,0,12,4,Bullet|Bullet\n"), "");
        QCOMPARE(disagreementsIn(clones + "0,3,wall,0,0,4,4,Bullet\n1,1,Bullet,0,0,1,1,\n1,2,Bullet,3,0,1,1,"
                                          "\n1,3,wall,0,0,4,4,Bullet\n"),
                 "");
    }

    void theTilesOfALoggedMapAreNotPaired() {
        const QByteArray rest = ", `y`: 0, `w`: 2, `h`: 2, `physics`: {`kind`: `static`, `tileMap`: true}}\n";
        const Recording recording = recordingOfText(
            QByteArray("{`hitscope`: 2}\n{`name`: `m 0,0`, `x`: 0" + rest + "{`name`: `m 1,0`, `x`: 2" + rest)
                .replace('`', '"'));
        QCOMPARE(recording.rowCount(), 2U);
        QVERIFY(scan(recording, {}).ignored.empty());
    }

    void aNameThatIsNoBoxIsListed() {
        const Recording recording =
            recordingOfText("frame,name,x,y,w,h,hits\n0,a,0,0,2,2,ghost\n1,a,0,0,2,2,ghost|a\n");
        const GameLog log = GameLogReader().advance(recording);
        QCOMPARE(log.strangers.size(), 1U);
        QCOMPARE(log.strangers.front().name, "ghost");
        QCOMPARE(log.strangers.front().line, 2U);
        QVERIFY(log.reports.empty());
    }

    void seriesFollowThePair() {
        const Recording recording =
            recordingOfText("frame,name,x,y,w,h,hp,state\n0,a,0,0,2,2,9,idle\n0,b,5,1,2,3,,\n"
                            "1,a,4,0,2,2,6,hurt\n1,b,5,1,2,3,1,\n2,b,6,1,2,3,x,\n");
        const auto plotted = [&](const Quantity& quantity) {
            Series series{quantity};
            extendSeries(series, recording, recording.setup,
                         {{recording.boxLabelled("a"), recording.boxLabelled("b")}});
            return linesOf(series);
        };
        QCOMPARE(plotted(AxisGaps()), "3 -1 nan; -1 -1 nan; nan nan nan");
        QCOMPARE(plotted("hp"), "9 6 nan; nan 1 nan");
        QCOMPARE(plotted(Field{Axis::X, Slot::Place}), "0 4 nan; 5 5 6");
        QCOMPARE(plotted(Field{Axis::Y, Slot::Extent}), "2 2 nan; 3 3 3");
        QCOMPARE(GameLogReader().advance(recording).numberColumns, std::set<std::string>{"hp"});
    }

    void aRecordingOpensOnAPairThatMoves() {
        const auto opening = [](const QByteArray& moving) {
            QByteArray text = "frame,name,x,y,w,h\n";
            for (int frame = 0; frame < 6; ++frame) {
                for (const QByteArray name : {"wall", "door", "near", "hero"}) {
                    text += QByteArray::number(frame) + ',' + name + ',' +
                            QByteArray::number(name == "hero"   ? 50
                                               : name == "near" ? 40
                                                                : 0) +
                            ',' + QByteArray::number(name == moving && frame == 5 ? 1 : 0) + ",2,2\n";
                }
            }
            const Recording recording = recordingOfText(text);
            const auto pair =
                movingPairIn(recording, {{recording.boxLabelled("wall"), recording.boxLabelled("door")}});
            return pair ? recording.labelOf((*pair)[Role::A]) + ' ' + recording.labelOf((*pair)[Role::B])
                        : "none";
        };
        QCOMPARE(opening("hero"), "hero near");
        QCOMPARE(opening("door"), "wall door");
        QCOMPARE(opening(""), "none");
    }
};

HITSCOPE_TEST(DisagreementsTest, QCoreApplication)
#include "disagreements_test.moc"
