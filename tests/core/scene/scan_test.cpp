#include "core/rules/judge.h"
#include "core/rules/sweep.h"
#include "core/scene/scan.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>
#include <set>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QString meeting(const char* from, const char* to, const char* wall, Touch touch = Touch::Hit) {
    const auto period =
        sweep(judge({.touch = touch}, box(from), box(wall)), judge({.touch = touch}, box(to), box(wall)))
            .meeting;
    return period ? QString("%1 %2").arg(period->lo.toDouble()).arg(period->hi.toDouble()) : "never";
}

constexpr std::uint32_t boxCount = 24;
constexpr std::uint32_t frameCount = 3;

/// Full of ties, empty and inverted boxes, and numbers that the rule's type rounds.
Recording randomRecording(std::mt19937& random, const Rule& rule, int round) {
    Recording recording;
    recording.setup = {&rule, round % 3 == 0 ? Touch::Miss : Touch::Hit, Method::Endpoints,
                       rule.isExact() && round % 5 == 4 ? Shape::Sphere : Shape::Box};
    recording.texts.resize(boxCount + 1, "box");
    const double divisor = std::array{1, 10, 4, 1}[round % 4];
    const double origin = std::array{0.0, 0.0, 16777210.0, 1073741800.0}[round / 4];
    for (std::uint32_t index = 0; index < boxCount * frameCount; ++index) {
        Box each{.form = static_cast<Form>(random() % 4),
                 .flat = rule.dimensions == Dimensions::Flat || round % 2 == 0};
        for (const Axis axis : each.axes().list()) {
            const auto place = static_cast<double>(random() % 14);
            const double extent =
                static_cast<double>(random() % 16 == 0 ? -3 : 1) * static_cast<double>(random() % 6);
            each.numbers[axis] = {{origin + place / divisor, each.form == Form::MinMax
                                                                 ? origin + (place + extent) / divisor
                                                                 : extent / divisor}};
        }
        Row& row = recording.rows.emplace_back(Row::of(each));
        row.frame = 10 * std::int64_t{index / boxCount};
        row.name = 1 + index % boxCount;
    }
    recording.index();
    return recording;
}

/// Frame, and the two names.
using Meetings = std::multiset<std::array<std::uint32_t, 3>>;

std::pair<Meetings, Meetings> judgeEveryPair(const Recording& recording) {
    std::pair<Meetings, Meetings> found;
    for (std::uint32_t index = 0; index < frameCount * boxCount * boxCount; ++index) {
        const std::uint32_t frame = index / (boxCount * boxCount);
        const std::uint32_t a = index / boxCount % boxCount;
        const std::uint32_t b = index % boxCount;
        const auto pairIn = [&](std::uint32_t each) {
            return PerRole<Box>{
                {recording.rows[each * boxCount + a].box(), recording.rows[each * boxCount + b].box()}};
        };
        if (a < b && judge(recording.setup, pairIn(frame)[Role::A], pairIn(frame)[Role::B]).hit()) {
            found.first.insert({frame, a + 1, b + 1});
        }
        if (a < b && frame > 0 && tunnels(recording.setup, pairIn(frame - 1), pairIn(frame))) {
            found.second.insert({frame, a + 1, b + 1});
        }
    }
    return found;
}

Meetings expanded(const Recording& recording, const std::vector<Encounter>& encounters,
                  std::uint32_t skipped) {
    Meetings all;
    for (const Encounter& each : encounters) {
        for (std::uint32_t frame = each.frames.lo + skipped; frame <= each.frames.hi; ++frame) {
            all.insert(
                {frame, recording.rows[each.rows[Role::A]].name, recording.rows[each.rows[Role::B]].name});
        }
    }
    return all;
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sweepsMatchWorkedCases() {
        QCOMPARE(meeting("0 0 1 1", "10 0 1 1", "5 0 1 1"), "0.4 0.6");
        QCOMPARE(meeting("10 0 1 1", "0 0 1 1", "5 0 1 1"), "0.4 0.6");
        QCOMPARE(meeting("0 0 1 1", "10 10 1 1", "5 4 1 1"), "0.4 0.5");
        QCOMPARE(meeting("0 0 1 1", "10 10 1 1", "5 2 1 1"), "never");
        // Corner brushes corner at one instant, and one box slides along the other's face.
        QCOMPARE(meeting("0 0 1 1", "10 10 1 1", "5 3 1 1"), "0.4 0.4");
        QCOMPARE(meeting("0 0 1 1", "10 10 1 1", "5 3 1 1", Touch::Miss), "never");
        QCOMPARE(meeting("0 1 1 1", "10 1 1 1", "5 0 1 1"), "0.4 0.6");
        QCOMPARE(meeting("0 1 1 1", "10 1 1 1", "5 0 1 1", Touch::Miss), "never");
        QCOMPARE(meeting("0 0 1 1", "10 0 11 1", "5 0 1 1"), "0.2 0.6");
    }

    void spheresTunnelToo() {
        const auto passes = [](const QString& y, const QString& toX, Touch touch) {
            const Box wall = box("center=0,0 size=4,4");
            const QString ball = "center=%1,%2 size=2,2";
            return tunnels({&exactRule(), touch, Method::Endpoints, Shape::Sphere},
                           {{box(ball.arg("-9", y)), wall}}, {{box(ball.arg(toX, y)), wall}});
        };
        QVERIFY(passes("3", "9", Touch::Hit) && !passes("3", "9", Touch::Miss) &&
                passes("2.999", "9", Touch::Miss));
        QVERIFY(!passes("3.001", "9", Touch::Hit) && !passes("0", "-4", Touch::Hit) &&
                !passes("0", "1", Touch::Hit));
    }

    void aScanEqualsJudgingEveryPairUnderEveryRule() {
        std::mt19937 random(7);
        std::size_t tunnelCount = 0;
        for (const Rule& rule : allRules()) {
            for (int round = 0; round < 16; ++round) {
                const Recording recording = randomRecording(random, rule, round);
                const auto [hits, between] = judgeEveryPair(recording);
                const ScanResult result = scan(recording, {});
                QVERIFY2(expanded(recording, result.hits, 0) == hits, rule.id);
                QVERIFY2(expanded(recording, result.tunnels, 1) == between, rule.id);
                tunnelCount += between.size();
            }
        }
        QVERIFY(tunnelCount > 1000);
    }

    void tooManyHitsEndTheScan() {
        const Recording recording =
            Recording::of({.boxes = std::vector<Collider>(100, {"", box("0 0 1 1")})});
        QVERIFY(!scan(recording, {.maxHits = 4950}).tooManyHits &&
                scan(recording, {.maxHits = 4949}).tooManyHits);
    }
};

HITSCOPE_TEST(ScanTest, QCoreApplication)
#include "scan_test.moc"
