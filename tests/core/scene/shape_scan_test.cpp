#include "core/rules/judge_any.h"
#include "core/rules/shapes/shape_sweep.h"
#include "core/scene/frame_scene.h"
#include "core/scene/near_misses.h"
#include "core/scene/pair_report.h"
#include "core/scene/scan.h"
#include "core/scene/track.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace hitscope;
using namespace hitscope::testing;

static_assert(sizeof(Row) <= 96, "A plain box must take no more memory for the sake of other shapes.");

namespace {

constexpr std::uint32_t actorCount = 12;

/// Shapes of every kind that stand, move, turn, change their kind and their filter, and are now and then
/// invalid.
Recording mixedRecording(unsigned seed, const Setup& setup, std::uint32_t frames) {
    ShapeSource source(seed);
    const bool flat = setup.rule->dimensions == Dimensions::Flat || seed % 2 == 0;
    if (setup.rule->isWholeNumber() || seed % 3 != 0) {
        source.grid = {setup.rule->isWholeNumber() || seed % 3 == 1 ? 1.0 : 10.0,
                       seed % 5 == 4 ? 1677721.0 : 0.0};
    }
    Recording recording;
    recording.setup = setup;
    for (std::uint32_t actor = 0; actor < actorCount; ++actor) {
        recording.addText("actor" + std::to_string(actor));
    }
    const std::uint32_t body = recording.addText("body");
    std::vector<Geometry> shapes(actorCount);
    for (std::uint32_t index = 0; index < actorCount * frames; ++index) {
        const std::uint32_t actor = index % actorCount;
        Geometry& shape = shapes[actor];
        if (index < actorCount || source.whole(0, 15) == 0) {
            shape = source.anyShape(flat);
        } else if (const Box* box = boxOf(shape); box && source.whole(0, 2) == 0) {
            shape = TurnedBox{*box, Orientation::ofDegrees(15.0 * source.whole(0, 23))};
        } else if (auto* capsule = std::get_if<CapsuleShape>(&shape); capsule && source.whole(0, 2) == 0) {
            capsule->to = std::get<SphereShape>(source.shape(ShapeKind::Point, flat)).center;
        }
        Filtering filtering;
        if (actor % 3 == 0) {
            filtering = {2, source.whole(0, 5) == 0 ? 1 : 2, source.whole(0, 5) != 0};
        }
        Row& row = recording.rows.emplace_back();
        row.setGeometry(source.whole(0, 40) == 0
                            ? SphereShape{{}, -1, flat}
                            : movedBy(shape, source.offset(actor % 4 == 0 ? 0 : 5, flat)),
                        filtering);
        row.frame = index / actorCount;
        row.name = 1 + actor;
        row.body = actor < 4 ? body : 0;
    }
    recording.index();
    return recording;
}

/// The shape turned a little further about its own middle.
Geometry turnedFurther(const Geometry& shape, const Orientation& turn) {
    if (const Box* box = boxOf(shape)) {
        const auto* turned = std::get_if<TurnedBox>(&shape);
        PerAxis<Vector> columns = (turned ? turned->orientation : Orientation()).columns();
        std::ranges::transform(columns.values, columns.values.begin(),
                               [&](const Vector& each) { return turn.turn(each); });
        return TurnedBox{*box, Orientation::ofMatrix(columns)};
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&shape)) {
        return CapsuleShape{capsule->from, capsule->from + turn.turn(capsule->to - capsule->from),
                            capsule->radius, capsule->flat};
    }
    if (const auto* polygon = std::get_if<PolygonShape>(&shape)) {
        std::vector<Vector> vertices = polygon->vertices();
        std::ranges::transform(vertices, vertices.begin(), [&, pivot = vertices.front()](const Vector& each) {
            return pivot + turn.turn(each - pivot);
        });
        return PolygonShape(vertices, polygon->closure());
    }
    return shape;
}

/// A crowd that drifts and turns a little in each frame, so that a scan starts from what it found in the
/// last.
Recording driftingRecording(unsigned seed, const Setup& setup, std::uint32_t frames) {
    ShapeSource source(seed);
    const bool flat = !setup.axes && seed % 2 == 0;
    Recording recording;
    recording.setup = setup;
    std::vector<Geometry> shapes;
    for (std::uint32_t actor = 0; actor < actorCount; ++actor) {
        recording.addText("actor" + std::to_string(actor));
        shapes.push_back(movedBy(source.anyShape(flat), source.offset(3, flat)));
    }
    for (std::uint32_t index = 0; index < actorCount * frames; ++index) {
        const std::uint32_t actor = index % actorCount;
        const Vector degrees = flat ? at(0, 0, source.real(-30, 30)) : source.offset(30, false);
        Geometry& shape = shapes[actor];
        shape = movedBy(actor % 4 == 0 ? shape : turnedFurther(shape, Orientation::ofDegrees(degrees)),
                        source.offset(actor % 3 == 0 ? 0 : 0.7, flat));
        Row& row = recording.rows.emplace_back();
        row.setGeometry(shape);
        row.frame = index / actorCount;
        row.name = 1 + actor;
    }
    recording.index();
    return recording;
}

/// Each rule that has arithmetic or a quirk of its own, under both touch settings and each set of filters.
std::vector<Setup> mixedSetups() {
    std::vector<Setup> setups;
    for (const char* rule :
         {"exact", "exact", "exact", "exact", "integer", "float32", "godot-aabb", "box2d-aabb",
          "unity-bounds", "pygame-rect", "sdl2-rect", "qt-rect", "phaser-rect"}) {
        for (const Touch touch : {Touch::Hit, Touch::Miss, Touch::Hit}) {
            setups.push_back(under(rule, touch));
            setups.back().filters = static_cast<Filters>(setups.size() / 2 % 3);
        }
    }
    setups[1].axes = setups[3].axes = AxisSet::xy();
    setups[5].axes = {Axis::X, Axis::Z};
    setups[6].axes = {Axis::Y};
    setups[8].shape = setups[9].shape = Shape::Sphere;
    return setups;
}

QString eventText(const char* kind, std::uint32_t frame, std::uint32_t a, std::uint32_t b,
                  TermId reason = TermId::X) {
    return QString("%1 in frame %2 of %3 and %4 %5")
        .arg(kind)
        .arg(frame)
        .arg(a)
        .arg(b)
        .arg(isFilter(reason) ? idOf(reason) : "");
}

QStringList eventsOfEveryPair(const Recording& recording) {
    QStringList events;
    for (std::uint32_t a = 0; a < recording.rows.size(); ++a) {
        for (std::uint32_t b = a + 1; b % actorCount != 0; ++b) {
            const std::uint32_t frame = a / actorCount;
            const Verdict verdict = judge(recording.setup, recording.colliderAt(a), recording.colliderAt(b));
            const auto pairOf = [&](std::uint32_t back) {
                return PerRole<Geometry>{
                    {recording.rows[a - back].geometry(), recording.rows[b - back].geometry()}};
            };
            // Where `bodies` is only a remark, a scan passes over parts of one body altogether.
            const Term* bodies = verdict.find(TermId::Bodies);
            const bool passedOver = bodies && bodies->kind == Term::Kind::Remark;
            if (verdict.answer() == Answer::Ignored && !passedOver) {
                events << eventText("ignored", frame, a % actorCount, b % actorCount,
                                    verdict.decidingTerm().id);
            } else if (verdict.isFiltered()) {
                continue;
            } else if (verdict.hit()) {
                events << eventText("hit", frame, a % actorCount, b % actorCount);
            } else if (frame > 0 &&
                       !judge(recording.setup, recording.colliderAt(a - actorCount),
                              recording.colliderAt(b - actorCount))
                            .failsAFilter() &&
                       shapesTunnel(recording.setup, pairOf(actorCount), pairOf(0))) {
                events << eventText("tunnel", frame, a % actorCount, b % actorCount);
            }
        }
    }
    events.sort();
    return events;
}

QStringList eventsOfScan(const Recording& recording, const ScanResult& result) {
    QStringList events;
    for (const auto& [kind, list] :
         {std::pair("hit", &result.hits), {"ignored", &result.ignored}, {"tunnel", &result.tunnels}}) {
        for (const Encounter& each : *list) {
            const TermId reason =
                list == &result.ignored ? reasonIgnored(recording, recording.setup.filters, each) : TermId::X;
            for (std::uint32_t frame = list == &result.tunnels ? each.frames.hi : each.frames.lo;
                 frame <= each.frames.hi; ++frame) {
                events << eventText(kind, frame, each.rows[Role::A] % actorCount,
                                    each.rows[Role::B] % actorCount, reason);
            }
        }
    }
    events.sort();
    return events;
}

/// What judging every pair finds. The test fails if a scan finds anything else.
QStringList checkedEvents(const Recording& recording, unsigned seed) {
    const QStringList expected = eventsOfEveryPair(recording);
    QStringList differing;
    std::ranges::set_symmetric_difference(eventsOfScan(recording, scan(recording, {})), expected,
                                          std::back_inserter(differing));
    [&] {
        QVERIFY2(differing.empty(), qPrintable(QString("seed %1: %2").arg(seed).arg(differing.join(", "))));
    }();
    return expected;
}

Track lanesOf(const Recording& recording, const PerRole<BoxId>& pair) {
    Track track;
    extendTrack(track, recording, recording.setup, pair);
    return track;
}

bool showsEveryFactor(const Track& track, std::size_t frame, const Verdict& verdict) {
    return std::ranges::all_of(verdict.terms, [&](const Term& term) {
        return term.kind != Term::Kind::Factor ||
               (track.terms.contains(term.id) &&
                track.trueTerms[track.stretchAt(frame)].contains(term.id) == term.holds);
    });
}

} // namespace

class ShapeScanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aScanEqualsJudgingEveryPair() {
        QStringList all;
        unsigned seed = 0;
        for (int round = 0; round < effort(); ++round) {
            for (const Setup& setup : mixedSetups()) {
                all << checkedEvents(mixedRecording(seed, setup, 4), seed);
                ++seed;
            }
        }
        QVERIFY(all.filter("hit").size() > 500 && all.filter("tunnel").size() > 200);
        QVERIFY(all.filter("enabled").size() > 20 && all.filter("bodies").size() > 20 &&
                all.filter("layers").size() > 20);
    }

    void aScanOfDriftingShapesEqualsJudgingEveryPair() {
        const std::vector<Setup> setups = mixedSetups();
        QStringList all;
        for (unsigned seed = 0; seed < 16U * static_cast<unsigned>(effort()); ++seed) {
            all << checkedEvents(driftingRecording(seed, setups[seed / 2 % 8], 12), seed);
        }
        QVERIFY(all.filter("hit").size() > 500 && all.filter("tunnel").size() > 10);
    }

    void everyTunnelHasATimeAtWhichTheShapesMeet() {
        int timed = 0;
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Recording recording =
                mixedRecording(seed, under("exact", seed < 6 ? Touch::Hit : Touch::Miss), 4);
            for (const Encounter& tunnel : scan(recording, {}).tunnels) {
                const auto [a, b] = tunnel.rows.values;
                const auto time = timeOfTunnel(recording, recording.setup, tunnel);
                QVERIFY(time || (!recording.rows[a].shape() && !recording.rows[b].shape()));
                const auto then = [&](std::uint32_t row) {
                    return geometryBetween(recording.rows[row - actorCount].geometry(),
                                           recording.rows[row].geometry(), *time);
                };
                QVERIFY(!time || judge(recording.setup, then(a), then(b)).distance() < 1e-8);
                timed += int{time.has_value()};
            }
        }
        QVERIFY(timed > 100);
    }

    void aPairIsSweptOnlyIfItPassesTheFiltersInBothFrames() {
        for (const auto& [before, after] : {std::pair(true, true), {false, true}, {true, false}}) {
            Recording recording;
            const auto log = [&](const char* name, std::int64_t frame, const Box& place, bool enabled) {
                Row& row = recording.rows.emplace_back();
                row.setGeometry(place, {.enabled = enabled});
                row.frame = frame;
                row.name = frame == 1 ? recording.rows[1].name : recording.addText(name);
            };
            log("wall", Row::everyFrame, box("5 -5 1 10"), true);
            log("bullet", 0, box("0 0 1 1"), before);
            log("bullet", 1, box("10 0 1 1"), after);
            recording.index();
            const PerRole<BoxId> pair{{recording.idOf(0), recording.idOf(1)}};
            QCOMPARE(scan(recording, {}).tunnels.size(), before && after ? 1U : 0U);
            QCOMPARE(lanesOf(recording, pair).at(1).tunnel, before && after);
        }
    }

    void theLanesEqualJudgingEveryFrame() {
        unsigned seed = 0;
        std::multiset<Answer> answers;
        int tunnelsSeen = 0;
        for (const Setup& setup : mixedSetups()) {
            const Recording recording = mixedRecording(seed++, setup, 40);
            const PerRole<BoxId> pair{
                {static_cast<BoxId>(1 + seed % 5), static_cast<BoxId>(1 + (seed % 5 + 1 + seed % 4))}};
            const Track track = lanesOf(recording, pair);
            for (std::size_t frame = 0; frame < recording.frames().size(); ++frame) {
                const PairReport report = examine(sceneAt(recording, setup, frame, pair));
                const QByteArray place = QString("seed %1, frame %2").arg(seed - 1).arg(frame).toUtf8();
                QVERIFY2(track.at(frame).outcome == report.verdict.outcome, place);
                QVERIFY2(track.at(frame).tunnel == (report.passage && report.passage->tunnel), place);
                QVERIFY2(!report.verdict.isJudged() || report.verdict.radii ||
                             showsEveryFactor(track, frame, report.verdict),
                         place);
                answers.insert(report.verdict.answer());
                tunnelsSeen += int{track.at(frame).tunnel};
            }
        }
        QVERIFY(answers.count(Answer::Hit) > 80 && answers.count(Answer::Ignored) > 20 &&
                answers.count(Answer::Invalid) > 20 && tunnelsSeen > 40);
    }

    void aRecordingThatGrowsScansAsAWholeOne() {
        QStringList all;
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Setup setup{.rule = &exactRule(), .filters = Filters::All};
            const Recording whole = mixedRecording(seed, setup, 10);
            const PerRole<BoxId> pair{{BoxId{1}, static_cast<BoxId>(2 + seed % 8)}};
            Recording growing;
            Scanner scanner(growing, setup, {});
            ScanResult result;
            Track track;
            for (auto next = whole.rows.begin(); next != whole.rows.end();) {
                const auto end = next + std::min<std::ptrdiff_t>(3 + seed * 2, whole.rows.end() - next);
                Arrivals arrivals{setup, {next, end}};
                if (std::exchange(next, end) == whole.rows.begin()) {
                    arrivals.texts.assign(whole.texts.begin() + 1, whole.texts.end());
                }
                const bool isFirst = growing.rows.empty();
                QVERIFY(growing.append(std::move(arrivals)).onlyAtEnd || isFirst);
                scanner.advance();
                scanner.publishTo(result);
                extendTrack(track, growing, setup, pair);
            }
            const ScanResult atOnce = scan(whole, {});
            QCOMPARE(eventsOfScan(whole, result), eventsOfScan(whole, atOnce));
            QVERIFY(result.hits.size() == atOnce.hits.size() &&
                    result.ignored.size() == atOnce.ignored.size());
            all << eventsOfScan(whole, result);
            const Track lanes = lanesOf(whole, pair);
            QVERIFY(track.terms == lanes.terms && track.trueTerms == lanes.trueTerms);
            QCOMPARE(track.closestMiss.frame(), lanes.closestMiss.frame());
            for (std::size_t frame = 0; frame < lanes.frameCount(); ++frame) {
                QVERIFY(track.at(frame) == lanes.at(frame));
            }
        }
        QVERIFY(all.filter("hit").size() > 200 && all.filter("ignored").size() > 100 &&
                all.filter("tunnel").size() > 100);
    }

    void nearEqualsJudgingEveryNeighbour() {
        unsigned seed = 0;
        std::size_t listed = 0;
        for (const Setup& setup : mixedSetups()) {
            const Recording recording = mixedRecording(seed++, setup, 1);
            const Scene crowd = sceneAt(recording, setup, 0, {{BoxId{1}, BoxId{2}}});
            for (std::size_t index = 0; index < actorCount; index += 2) {
                std::vector<double> distances;
                for (const Collider& neighbour : crowd.boxes) {
                    const Verdict verdict = judge(setup, crowd.boxes[index], neighbour);
                    if (&neighbour != &crowd.boxes[index] && verdict.outcome == Outcome::Miss &&
                        !verdict.isFiltered()) {
                        distances.push_back(verdict.distance());
                    }
                }
                std::ranges::sort(distances);
                const std::vector<NearMiss> misses = nearestMisses(crowd, index, 3);
                QCOMPARE(misses.size(), std::min<std::size_t>(3, distances.size()));
                // Plain boxes are ranked by their numbers on paper, from which an engine's ends may differ.
                for (std::size_t rank = 0; rank < misses.size() && setup.rule->isExact(); ++rank) {
                    QVERIFY2(std::abs(misses[rank].verdict.distance() - distances[rank]) < 1e-8,
                             qPrintable(QString("seed %1").arg(seed - 1)));
                }
                listed += misses.size();
            }
        }
        QVERIFY(listed > 400);
    }
};

HITSCOPE_TEST(ShapeScanTest, QCoreApplication)
#include "shape_scan_test.moc"
