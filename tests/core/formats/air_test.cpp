#include "core/scene/scan.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QString timing(const BoxFile& file) {
    return QString("%1 %2 %3%4")
        .arg(file.timing->startup)
        .arg(file.timing->active)
        .arg(file.timing->recovery)
        .arg(file.timing->endless ? " endless" : "");
}

QByteArray randomAction(std::mt19937& random, int number, const QByteArray& header) {
    const auto draw = [&](int lo, int hi) { return lo + static_cast<int>(random() % (hi - lo + 1)); };
    QByteArray text = "[Begin Action " + QByteArray::number(number) + "]\n";
    const int elements = draw(1, 5);
    const int loopStart = draw(0, elements);
    for (int element = 0; element < elements; ++element) {
        const int boxes = draw(0, 2);
        text +=
            (element == loopStart ? "Loopstart\n" : "") + header + ": " + QByteArray::number(boxes) + '\n';
        for (int box = 0; box < boxes; ++box) {
            const int x = draw(-8, 8);
            text += header + QString("[0] = %1,%2,%3,%4\n")
                                 .arg(x)
                                 .arg(draw(-4, 0))
                                 .arg(x + draw(-2, 2))
                                 .arg(draw(-4, 0))
                                 .toUtf8();
        }
        text += "0,0,0,0," +
                QByteArray::number(element + 1 == elements && draw(0, 3) == 0 ? -1 : draw(0, 4)) + '\n';
    }
    return text;
}

} // namespace

class AirTest : public QObject {
    Q_OBJECT

    EngineCases m_cases{"air"};

    BoxFile action(int number) const {
        return m_cases.load("fighter.air", {.clip = QString::number(number)});
    }

    LoadOptions versus(const QString& name, int own, int opposing, double distance) const {
        return {.clip = QString::number(own),
                .versus = Opponent{m_cases.path(name), QString::number(opposing), distance}};
    }

private Q_SLOTS:
    void theFirstActionIsARecordingInTicks() {
        const BoxFile file = m_cases.load("fighter.air");
        const QStringList standing{"hurt 0 -8..10 -60..0", "hurt 1 -4..4 -80..-60"};
        QStringList clips;
        for (const Clip& clip : file.clips.all) {
            clips << QString("%1 at %2").arg(clip.name).arg(clip.framesPerSecond);
        }
        QCOMPARE(clips.join(", "), "0 at 60, 199 at 60, 200 at 60, 300 at 60, 301 at 60, 400 at 60");
        QCOMPARE(file.clips.playing()->number, 0);
        QCOMPARE(action(300).clips.playing()->name, "300");
        QCOMPARE(file.recording.frames(), std::vector<std::int64_t>({0, 1, 2, 3, 4}));
        QCOMPARE(boxesOf(file, 1), standing);
        QCOMPARE(boxesOf(file, 2), QStringList{"hurt 0 -8..20 -30..0"});
        QCOMPARE(boxesOf(file, 3), QStringList());
        QCOMPARE(boxesOf(file, 4), standing);
        QCOMPARE(groupOf(file, 1), "hurt");
        QCOMPARE(file.recording.setup, under("integer", Touch::Hit));
        QCOMPARE(file.recording.up, Up::MinusY);
        QVERIFY(std::ranges::all_of(file.recording.rows, &Row::teleport));
        QCOMPARE(scan(file.recording, {}).hits.size(), 0U);
        QCOMPARE(m_cases.warnings(file), QStringList());
    }

    void aMoveHasItsTiming() {
        const BoxFile file = action(200);
        QCOMPARE(timing(file), "2 6 3");
        QCOMPARE(file.recording.frames().size(), 11U);
        QCOMPARE(boxesOf(file, 0), QStringList());
        QCOMPARE(boxesOf(file, 2), QStringList{"attack 0 20..30 -70..-65"});
        QVERIFY(!file.timing->reach);
        QCOMPARE(m_cases.warnings(file),
                 QStringList{"fighter.air:33: action 200 is repeated here; the first one counts"});
        QCOMPARE(timing(action(199)), "2 6 3");
        QCOMPARE(timing(action(0)), "5 0 0");
        QCOMPARE(timing(action(300)), "1 1 0 endless");
        QCOMPARE(timing(action(301)), "1 1 0 endless");
    }

    void theOpponentIsMirroredAndLoops() {
        const BoxFile file = m_cases.load("fighter.air", versus("fighter.air", 200, 0, 120));
        QCOMPARE(boxesOf(file, 0),
                 QStringList({"opponent hurt 0 110..128 -60..0", "opponent hurt 1 116..124 -80..-60"}));
        QCOMPARE(boxesOf(file, 8), QStringList{"opponent hurt 0 100..128 -30..0"});
        QCOMPARE(*file.timing->reach, std::vector<Interval<double>>({{82, 120}, {196, 214}}));
        const ScanResult result = scan(file.recording, {});
        QCOMPARE(result.hits.size(), 1U);
        QCOMPARE(result.hits[0].frames, Interval<std::uint32_t>(5, 5));
        QCOMPARE(result.tunnels.size(), 0U);
    }

    void anEndlessPoseMeetsAllOfTheOpponent() {
        const BoxFile file = m_cases.load("fighter.air", versus("fighter.air", 300, 0, 0));
        QCOMPARE(file.recording.frames().size(), 5U);
        QCOMPARE(*file.timing->reach, std::vector<Interval<double>>({{-8, 25}}));
        const BoxFile held = m_cases.load("fighter.air", versus("fighter.air", 200, 300, 50));
        QCOMPARE(boxesOf(held, 10),
                 QStringList({"opponent attack 0 45..50 -10..0", "opponent hurt 0 47..50 -10..0"}));
    }

    void reachAgreesWithScanningEveryDistance() {
        std::mt19937 random(1);
        int split = 0;
        for (int round = 0; round < 150; ++round) {
            QByteArray text = randomAction(random, 1, "Clsn1");
            text += randomAction(random, 2, "Clsn2");
            m_cases.write("random.air", text);
            std::vector<Interval<double>> scanned;
            for (int whole = -22; whole <= 22; ++whole) {
                const double distance = whole;
                if (scan(m_cases.load("random.air", versus("random.air", 1, 2, distance)).recording, {})
                        .hits.empty()) {
                    continue;
                }
                if (scanned.empty() || scanned.back().hi != distance - 1) {
                    scanned.push_back({distance, distance});
                }
                scanned.back().hi = distance;
            }
            QVERIFY2(m_cases.load("random.air", versus("random.air", 1, 2, 0)).timing->reach == scanned,
                     text);
            split += scanned.size() > 1 ? 1 : 0;
        }
        QVERIFY(split > 20);
    }

    void lineEndsAndEncodingsChangeNothing() {
        for (const QByteArray& text : asEditorsSaveIt(contentOf(m_cases.path("fighter.air")), "; ")) {
            m_cases.write("saved.AIR", text);
            QCOMPARE(boxesOf(m_cases.load("saved.AIR")), boxesOf(action(0)));
            QCOMPARE(timing(m_cases.load("saved.AIR", {.clip = "200"})), "2 6 3");
        }
    }

    void damageInTheChosenActionIsNamed() {
        const BoxFile file = action(400);
        QCOMPARE(boxesOf(file), QStringList{"hurt 0 1..3 2..4"});
        QCOMPARE(m_cases.warnings(file),
                 QStringList({"fighter.air:49: a box needs four numbers, so “1, 2, 3” is left out",
                              "fighter.air:48: the header's count is 2, but the count of its boxes is 1"}));
        const BoxFile surplus =
            m_cases.load(m_cases.changed("fighter.air", "Clsn2Default: 2", "Clsn2Default: 1"));
        QCOMPARE(boxesOf(surplus).size(), 1);
        QCOMPARE(m_cases.warnings(surplus), QStringList{"changed.air:5: this box has no Clsn header, or is "
                                                        "past the header's count, so it is left out"});
    }

    void whatCannotBePlayedIsRefused() {
        QCOMPARE(m_cases.refusal("fighter.air", {.clip = "7"}),
                 "fighter.air: there is no action 7; the file has 0, 199, 200, 300, 301, 400");
        QVERIFY(m_cases.refusal("fighter.air", versus("absent.air", 0, 0, 0))
                    .startsWith("absent.air: cannot be read"));
        QVERIFY(m_cases.refusal("fighter.air", versus("fighter.air", 0, 0, 1.5)).contains("whole number"));
        QVERIFY(m_cases
                    .refusal(m_cases.changed("fighter.air", "Copy Action 300", "Copy Action 301"),
                             {.clip = "301"})
                    .contains("cycle"));
        m_cases.write("empty.air", "; nothing\n");
        QCOMPARE(m_cases.refusal("empty.air"), "empty.air:1: there is no [Begin Action N] in this file");
        m_cases.write("boxes.csv", "x,y,w,h\n0,0,1,1\n");
        QVERIFY(m_cases.refusal("boxes.csv", {.clip = "0"}).contains("has no actions"));
        QVERIFY(m_cases.refusal("boxes.csv", {.versus = Opponent{}}).contains("cannot meet an opponent"));
    }

    void actionsGoByTheCommentsAboveThem() {
        m_cases.write(
            "named.air",
            ";-------\n; Light punch\n; (by the old rules)\n;-------\n[Begin Action 200]\n0,0,0,0,3\n"
            ";0,0,0,0,9\n[Begin Action 210] ; Kick\n0,0,0,0,5\n; Stray\n\n[Begin Action 220]\n0,0,0,0,7\n; "
            "kick\n[Begin Action 230]\n0,0,0,0,1\n");
        const BoxFile file = m_cases.load("named.air", {.clip = "light PUNCH"});
        QStringList titles;
        for (const Clip& clip : file.clips.all) {
            titles << clip.title;
        }
        QCOMPARE(titles, QStringList({"Light punch", "Kick", "", "kick"}));
        QCOMPARE(file.clips.playing()->number, 200);
        QCOMPARE(m_cases.refusal("named.air", {.clip = "Kick"}),
                 "named.air: several actions are called “Kick”; give one of the numbers 210, 230");
    }

    void hugeTickCountsMeetTheLimit() {
        const auto lasting = [&](const QByteArray& ticks) {
            return m_cases.refusal(m_cases.changed("fighter.air", "\n0,0, 0,0, 2", "\n0,0, 0,0, " + ticks));
        };
        QVERIFY(
            lasting("99999999999999999999").contains("ticks, which is more than the limit of 20 million"));
        QVERIFY(lasting("10000000").contains("limit of 20 million rows"));
    }
};

HITSCOPE_TEST(AirTest, QCoreApplication)
#include "air_test.moc"
