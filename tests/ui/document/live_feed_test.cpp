#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "tests/support/windowless.h"

#include <QFile>
#include <QTest>

#include <sys/stat.h>

#include <random>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

const QByteArray liveHeader = "frame,name,x,y,w,h\n";

QByteArray rowAt(int frame, const QString& name, double x) {
    return QString("%1,%2,%3,0,1,1\n").arg(frame).arg(name).arg(x).toUtf8();
}

/// In each frame a gun, and a bullet with a name of its own.
QByteArray bullets(int first, int last) {
    QByteArray text;
    for (int frame = first; frame <= last; ++frame) {
        text +=
            rowAt(frame, "gun", 0) + rowAt(frame, QString("bullet %1").arg(frame), frame % 10 == 9 ? 0.5 : 5);
    }
    return text;
}

void waitForRows(Windowless& session, std::size_t rows) {
    if (!QTest::qWaitFor([&] { return session.replay.recording().rows.size() == rows && !session.isBusy(); },
                         60'000)) {
        qFatal("%zu rows have arrived, not %zu", session.replay.recording().rows.size(), rows);
    }
}

} // namespace

class LiveFeedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshFolder(); }

    void aLiveHeaderTurnsShapesOnOrWarnsOfThem() {
        const QByteArray rows = "frame,name,shape,x,y,w,h\n0,a,circle,0,0,2,2\n0,b,,1.9,1.9,2,2\n";
        store("one.csv", rows);
        store("two.csv", "# hitscope: 2 up: -y\n" + rows);
        Windowless session;
        session.source.load({.path = "one.csv", .follow = true}, [] { return true; });
        waitForRows(session, 2);
        QVERIFY(session.document.report().verdict.hit());
        QVERIFY2(session.said.contains("version 1 ignores “shape”"), qPrintable(session.said));
        QCOMPARE(session.source.file().warnings.size(), 1U);

        session.source.load({.path = "two.csv", .follow = true}, [] { return true; });
        waitForRows(session, 2);
        QCOMPARE(session.document.report().verdict.answer(), Answer::Miss);
        QCOMPARE(session.document.scene().up, Up::MinusY);
        QVERIFY(session.source.file().warnings.empty());
    }

    void aBacklogComesInPartsThatKeepTheirNames() {
        constexpr int frames = 60'000;
        store("log.csv", liveHeader + bullets(0, frames - 1));
        LiveFeed feed("log.csv", {}, Recording::maxRows);
        // Nothing is taken for a while, so that a backlog can form.
        QTest::qWait(500);
        int row = 0;
        const auto takeAll = [&] {
            const Arrivals batch = feed.take().arrivals;
            QVERIFY(batch.rows.size() <= 50'000);
            for (const Row& each : batch.rows) {
                QCOMPARE(batch.texts.at(each.name - 1),
                         row % 2 == 0 ? "gun" : "bullet " + std::to_string(row / 2));
                ++row;
            }
        };
        QVERIFY(QTest::qWaitFor(
            [&] {
                takeAll();
                return row == 2 * frames || QTest::currentTestFailed();
            },
            60'000));
    }

    void liveAndLoadedDataGiveTheSameFindings_data() {
        QTest::addColumn<QByteArrayList>("pieces");
        QTest::addColumn<QString>("closest");
        const auto frame = [](int number, double gap) {
            return rowAt(number, "a", 0) + rowAt(number, "b", 1 + gap);
        };
        QTest::newRow("gaps of 5, 9 and 1, then a hit whose second row comes late")
            << QByteArrayList{frame(0, 5) + frame(1, 9) + frame(2, 1) + rowAt(3, "a", 0), rowAt(3, "b", 0.5)}
            << "closest miss 0";
        QTest::newRow("a box of every frame is overridden late")
            << QByteArrayList{",b,1.5,0,1,1\n" + frame(0, 5) + frame(1, 9) + rowAt(2, "a", 0),
                              rowAt(2, "b", 30)}
            << "closest miss 0";
        QTest::newRow("an earlier frame comes late")
            << QByteArrayList{frame(0, 5) + frame(2, 9), frame(1, 2)} << "closest miss 1";

        std::mt19937 random(1);
        QByteArrayList rows{frame(0, 3) + frame(1, 0.25) + frame(2, 3)};
        for (int number = 3; number < 12; ++number) {
            for (const char* name : {"a", "b", "c"}) {
                rows << rowAt(number, name, 0.5 * static_cast<double>(random() % 12));
            }
        }
        QTest::newRow("three restless boxes, row by row") << rows << "closest miss 1";
    }

    void liveAndLoadedDataGiveTheSameFindings() {
        QFETCH(QByteArrayList, pieces);
        const ReplayStart start{std::nullopt, {{{"a", "b"}}}};
        store("game.csv", liveHeader);
        Windowless live;
        live.open({.path = "game.csv", .start = start, .follow = true});
        std::size_t rows = 0;
        for (const QByteArray& piece : pieces) {
            append("game.csv", piece);
            waitForRows(live, rows += piece.count('\n'));
        }
        Windowless loaded;
        loaded.open({.path = "game.csv", .start = start});
        QCOMPARE(live.findings(), loaded.findings());
        QTEST(live.findings().back(), "closest");
    }

    void theNamesOfDroppedFramesAreFreed() {
        store("game.csv", liveHeader);
        Windowless session;
        session.open({.path = "game.csv", .follow = true, .rowLimit = 100});
        for (int first = 0; first < 2000; first += 200) {
            // Larger batches than the limit overflow the feed's own queue too.
            for (const Interval<int> frames :
                 {Interval<int>{first, first + 179}, Interval<int>{first + 180, first + 199}}) {
                append("game.csv", bullets(frames.lo, frames.hi));
                QVERIFY(QTest::qWaitFor([&] {
                    return session.replay.frameCount() > 0 &&
                           session.replay.recording().frames().back() == frames.hi;
                }));
                QCOMPARE_LE(session.replay.recording().texts.size(), 52U);
            }
        }
        session.waitUntilIdle();
        QCOMPARE(session.findings().mid(0, 2),
                 QStringList({"hit gun bullet 1959 1959..1959", "hit gun bullet 1969 1969..1969"}));
    }

    void aFeedThatNobodyEmptiesStaysBounded() {
        store("game.csv", liveHeader + bullets(0, 1999) + "2000,gun");
        LiveFeed feed("game.csv", {}, 100);
        LiveFeed::Delivery delivery;
        QVERIFY(QTest::qWaitFor([&] { return (delivery = feed.take()).unfinishedLine.has_value(); }));
        QCOMPARE(delivery.arrivals.rows.size(), 112);
        QCOMPARE(delivery.arrivals.texts.size(), 57);
        QCOMPARE(delivery.arrivals.texts.at(delivery.arrivals.rows.back().name - 1), "bullet 1999");
    }

    void aSilentPipeCanFollowAFeedThatReachedTheLimit() {
        store("game.csv", liveHeader + bullets(0, 99));
        Windowless session;
        session.open({.path = "game.csv", .follow = true, .rowLimit = 20});
        QTRY_VERIFY(session.source.liveStatus().text.contains("were dropped"));
        QCOMPARE(mkfifo("silent", 0600), 0);
        session.open({"silent"});
        QTRY_COMPARE(session.source.liveStatus().text, "Waiting for the first row.");
    }

    void rowsWaitWhileASnapshotLives() {
        store("game.csv", liveHeader + bullets(0, 4));
        Windowless session;
        session.open({.path = "game.csv", .follow = true});
        waitForRows(session, 10);
        auto snapshot = session.replay.snapshot();
        append("game.csv", bullets(5, 9));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, session.replay.append({}, 100));
        QTest::qWait(150);
        QCOMPARE(snapshot->rows.size(), 10);
        snapshot.reset();
        waitForRows(session, 20);
    }
};

HITSCOPE_TEST(LiveFeedTest, QCoreApplication)
#include "live_feed_test.moc"
