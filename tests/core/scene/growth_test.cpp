#include "core/formats/recording/recording_file.h"
#include "core/formats/recording/text_index.h"
#include "core/rules/judge.h"
#include "core/rules/sweep.h"
#include "core/scene/frame_scene.h"
#include "core/scene/near_misses.h"
#include "core/scene/pair_report.h"
#include "core/scene/scan.h"
#include "core/scene/track.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTest>

#include <random>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

Recording recordingOf(QByteArray text) {
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    return readRecording(buffer).orThrow();
}

/// Few boxes in a small room, so that ties, tunnels, absences, repeats and late rows are all common.
QByteArray busyTrace(unsigned seed) {
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return static_cast<int>(random() % static_cast<unsigned>(most + 1)); };
    QByteArray text = "frame,name,x,y,w,h\n,wall,4,0,1,9\n";
    for (int row = 0; row < 200; ++row) {
        const int frame = upTo(60) == 0 ? upTo(row / 5) : row / 5;
        text += QString("%1,b%2,%3,%4,%5,%6\n")
                    .arg(frame)
                    .arg((row + upTo(12) / 12) % 5)
                    .arg(upTo(20) * 0.5)
                    .arg(upTo(30) * 0.1)
                    .arg(upTo(20) * 0.1 - 0.1)
                    .arg(upTo(2))
                    .toUtf8();
    }
    return text;
}

QStringList listOf(const Recording& recording, const ScanResult& result) {
    QStringList lines;
    for (const auto* list : {&result.hits, &result.tunnels}) {
        for (const Encounter& each : *list) {
            lines << QString("%1 %2 %3 %4")
                         .arg(recording.rows[each.rows[Role::A]].line)
                         .arg(recording.rows[each.rows[Role::B]].line)
                         .arg(each.frames.lo)
                         .arg(each.frames.hi);
        }
        lines << "end";
    }
    return lines << QString::number(result.oddRows.size()) << QString::number(recording.problems.size());
}

Track trackOf(const Recording& recording, const PerRole<std::string>& names) {
    Track track;
    extendTrack(track, recording, recording.setup,
                {{recording.boxLabelled(names[Role::A]), recording.boxLabelled(names[Role::B])}});
    return track;
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRecordingThatArrivesInPiecesScansAsAWholeOne() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const QByteArray text = busyTrace(seed);
            Recording growing;
            RecordingStream stream({});
            TextIndex texts;
            std::unique_ptr<Scanner> scanner;
            ScanResult result;
            Track track;
            for (qsizetype at = 0, piece = 7 + 9 * qsizetype{seed}; at < text.size(); at += piece) {
                stream.feed(text.mid(at, piece));
                if (!appendArrivals(growing, texts.continuing(stream.take())) || !scanner ||
                    growing.texts.size() < 5) {
                    scanner = std::make_unique<Scanner>(growing, growing.setup, ScanOptions());
                    track = {};
                }
                scanner->advance();
                scanner->publishTo(result);
                extendTrack(track, growing, growing.setup, {{BoxId{1}, BoxId{2}}});
            }
            const Recording whole = recordingOf(text);
            QCOMPARE(listOf(growing, result), listOf(whole, scan(whole, {})));
            QVERIFY(!result.hits.empty() && !result.tunnels.empty());
            const Track atOnce = trackOf(whole, {{whole.texts[1], whole.texts[2]}});
            for (std::size_t frame = 0; frame < whole.frames().size(); ++frame) {
                QVERIFY(track.at(frame) == atOnce.at(frame));
            }
            QCOMPARE(track.closestMiss.frame(), atOnce.closestMiss.frame());
        }
    }

    void theLanesAgreeWithTheVerdictUnderEveryRule() {
        Recording recording = recordingOf(busyTrace(3));
        const PerRole<BoxId> pair{{recording.boxLabelled("b1"), recording.boxLabelled("wall")}};
        int tunnelsSeen = 0;
        for (const Rule& rule : allRules()) {
            recording.setup.rule = &rule;
            const Track track = trackOf(recording, {{"b1", "wall"}});
            QCOMPARE(track.frameCount(), recording.frames().size());
            for (std::size_t frame = 0; frame < track.frameCount(); ++frame) {
                const PairReport report = examine(sceneAt(recording, recording.setup, frame, pair));
                const PairState& state = track.at(frame);
                QVERIFY(state.outcome ==
                        (report.verdict.lacksBox() ? std::nullopt : std::optional(report.verdict.outcome)));
                for (const Axis axis : allAxes) {
                    QCOMPARE(state.trueAxes.contains(axis),
                             report.verdict.axes[axis] && report.verdict.axes[axis]->hit);
                }
                QCOMPARE(state.tunnel, report.passage && report.passage->tunnel);
                tunnelsSeen += int{state.tunnel};
            }
        }
        QVERIFY(tunnelsSeen > 20);
    }

    void theClosestMissIsNotTheEdgeOfAHit() {
        const auto closestOf = [](const QList<double>& places) {
            QByteArray text = "frame,name,x,y,w,h\n,a,0,0,1,1\n";
            for (int frame = 0; frame < places.size(); ++frame) {
                text += QString("%1,b,%2,0,1,1\n").arg(frame).arg(places[frame]).toUtf8();
            }
            return trackOf(recordingOf(text), {{"a", "b"}}).closestMiss.frame();
        };
        QVERIFY(closestOf({9, 3, 2, 2, 4, 1.1, 0, 1.1, 5}) == 2);
        QVERIFY(closestOf({9, 3, 0, 4}) == 1);
        QVERIFY(closestOf({9, 3, 4, 2}) == 3);
        QVERIFY(!closestOf({0, 1}));
    }

    void droppingOldFramesKeepsWhatIsInEveryFrame() {
        Recording recording = recordingOf(
            "frame,name,x,y,w,h\n1,a,1,0,1,1\n,wall,0,0,1,1\n2,a,2,0,1,1\n2,b,2,0,1,1\n3,a,3,0,1,1\n");
        recording.keepNewest(4);
        QCOMPARE(recording.frames(), (std::vector<std::int64_t>{2, 3}));
        QCOMPARE(recording.rows.size(), 4);
        QCOMPARE(recording.labelOf(recording.rowsIn(1).back()), "wall");
    }

    void aLineThatADeadGameCutOffIsNotRead() {
        RecordingStream stream({});
        stream.feed("frame,name,x,y,w,h\n0,a,0,0,1,1\n0,b,0,0,1,12");
        QVERIFY(stream.unfinishedLine() == 3);
        stream.finish(RecordingStream::LastLine::CutOff);
        const Arrivals arrivals = stream.take();
        QCOMPARE(arrivals.rows.size(), 1);
        QCOMPARE(arrivals.problems.at(0).line, 3);
    }

    void nothingIsSweptAcrossARowThatCannotBeRead() {
        const auto tunnelsIn = [](const QByteArray& text) {
            return scan(recordingOf(text), {}).tunnels.size();
        };
        const QByteArray table = "frame,name,x,y,w,h\n,wall,10,0,1,10\n0,b,0,4,1,1\n2,b,20,4,1,1\n";
        QCOMPARE(tunnelsIn(table + "1\n"), 1);
        QCOMPARE(tunnelsIn(table + "1,b,NaN,4,1,1\n"), 0);
        const QByteArray lines =
            QByteArray("{'name':'wall','min':[10,0],'max':[11,9]}\n{'frame':0,'name':'b','min':[0,4],'max':["
                       "1,5]}\n{'frame':2,'name':'b','min':[20,4],'max':[21,5]}\n")
                .replace('\'', '"');
        QCOMPARE(tunnelsIn(lines), 1);
        QCOMPARE(tunnelsIn(lines + "{\"frame\": 1, \"name\": \"b\", \"x\": NaN}\n"), 0);
    }

    void jsonLinesMayFollowAGamesChatter() {
        QCOMPARE(recordingOf("pygame 2.5\n# log\n{\"x\": 1, \"y\": 2, \"w\": 3, \"h\": 4}\n").rowCount(), 1);
    }

    void nearestMissesAreRankedAndLeaveOutHitsAndTheOwnBody() {
        Scene many = scene("0 0 2 2", "1 1 2 2");
        for (const char* text : {"9 0 1 1", "0 4 1 1", "3 3 1 1", "3 0 1 1"}) {
            many.boxes.push_back({"", box(text)});
        }
        many.boxes[0].body = many.boxes[5].body = "player";
        const std::vector<NearMiss> misses = nearestMisses(many, 0, 2);
        QCOMPARE(misses.size(), 2);
        QCOMPARE(misses[0].index, 4);
        QVERIFY(misses[0].verdict.separating() == AxisSet::xy());
        QVERIFY(misses[1].verdict.separating() == AxisSet{Axis::Y});
    }

    void oneBodysBoxesAreNotPaired() {
        Scene many = scene("0 0 2 2", "1 1 2 2");
        QCOMPARE(scan(Recording::of(many), {}).hits.size(), 1);
        many.boxes[0].body = many.boxes[1].body = "player";
        QCOMPARE(scan(Recording::of(many), {}).hits.size(), 0);
    }
};

HITSCOPE_TEST(GrowthTest, QCoreApplication)
#include "growth_test.moc"
