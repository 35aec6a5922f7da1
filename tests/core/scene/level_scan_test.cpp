#include "core/rules/judge.h"
#include "core/rules/shapes/shape_errors.h"
#include "core/rules/sweep.h"
#include "core/scene/scan.h"
#include "tests/core/scene/random_levels.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>
#include <set>
#include <thread>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// A scan that judges every pair in every frame, except those that are plainly far apart.
class PlainScan {
public:
    PlainScan(const Recording& recording, ScanOptions options)
        : m_recording(recording), m_options(std::move(options)) {
        for (; result.frames < recording.frames().size() && !result.tooManyHits; ++result.frames) {
            m_before = std::exchange(m_now, boxesIn(result.frames));
            result.tooManyHits = !addFrame(static_cast<std::uint32_t>(result.frames));
        }
    }

    ScanResult result;

private:
    struct Seen {
        std::uint32_t index = 0;
        const Row* row = nullptr;
        /// These hold the box with room to spare, even as a sphere.
        Bounds reach;
    };
    using Boxes = std::map<BoxId, Seen>;
    using RunKey = std::tuple<BoxId, BoxId, std::optional<TermId>>;

    static Bounds reachOf(const Row& row, bool asSphere) {
        Bounds reach;
        for (const Axis axis : allAxes) {
            reach[axis] =
                endsOf(row.form, row.numbers[axis][Slot::Place], row.numbers[axis][Slot::Extent]).sorted();
        }
        const double spare = longestSide(reach) * (asSphere ? 1 : 0.1);
        for (Interval<double>& ends : reach.values) {
            const double more = spare + 1e-3 + 1e-6 * std::abs(ends.lo);
            ends = {ends.lo - more, ends.hi + more};
        }
        return reach;
    }

    static bool areNear(const Bounds& a, const Bounds& b) {
        return std::ranges::none_of(allAxes,
                                    [&](Axis axis) { return intersection(a[axis], b[axis]).reversed(); });
    }

    Boxes boxesIn(std::size_t frame) {
        Rule strict = *m_recording.setup.rule;
        strict.negativeSize = NegativeSize::Invalid;
        Boxes boxes;
        for (const std::uint32_t index : m_recording.rowsIn(frame)) {
            const Row& row = m_recording.rows[index];
            boxes[m_recording.idOf(index)] = {index, &row,
                                              reachOf(row, m_recording.setup.shape == Shape::Sphere)};
            if (m_examined.insert(index).second &&
                !findShapeErrors(strict, row.geometry(), Role::A).empty()) {
                result.oddRows.push_back({index, {}});
            }
        }
        return boxes;
    }

    bool plays(const Seen& box, Role role) const {
        const std::string& group = m_recording.texts[box.row->group];
        return (!m_options.between || (*m_options.between)[role] == group) &&
               std::ranges::count(m_options.skippedGroups, group) == 0;
    }

    std::optional<PerRole<std::uint32_t>> rowsOfPair(const Seen& a, const Seen& b) const {
        if (m_recording.setup.filters == Filters::ExceptBodies && a.row->body != 0 &&
            a.row->body == b.row->body) {
            return std::nullopt;
        }
        if (plays(a, Role::A) && plays(b, Role::B)) {
            return PerRole<std::uint32_t>{{a.index, b.index}};
        }
        return plays(b, Role::A) && plays(a, Role::B)
                   ? std::optional(PerRole<std::uint32_t>{{b.index, a.index}})
                   : std::nullopt;
    }

    bool tunnel(const Boxes::value_type& a, const Boxes::value_type& b) const {
        const auto wasA = m_before.find(a.first);
        const auto wasB = m_before.find(b.first);
        const auto tookPart = [&](Boxes::const_iterator was) {
            return was != m_before.end() && (plays(was->second, Role::A) || plays(was->second, Role::B));
        };
        return a.second.row->isSwept() && b.second.row->isSwept() && tookPart(wasA) && tookPart(wasB) &&
               !failsAFilter(m_recording.setup.filters, wasA->second.row->filter(),
                             wasB->second.row->filter()) &&
               areNear(hull(wasA->second.reach, a.second.reach), hull(wasB->second.reach, b.second.reach)) &&
               shapesTunnel(m_recording.setup, {{wasA->second.row->geometry(), wasB->second.row->geometry()}},
                            {{a.second.row->geometry(), b.second.row->geometry()}});
    }

    bool addFrame(std::uint32_t frame) {
        std::vector<std::pair<RunKey, PerRole<std::uint32_t>>> overlapping;
        std::vector<Encounter> tunnels;
        for (auto a = m_now.begin(); a != m_now.end(); ++a) {
            for (auto b = std::next(a); b != m_now.end(); ++b) {
                const auto rows = rowsOfPair(a->second, b->second);
                const Row& rowA = *a->second.row;
                const Row& rowB = *b->second.row;
                const auto reason = failedFilter(m_recording.setup.filters, rowA.filter(), rowB.filter());
                if (rows && areNear(a->second.reach, b->second.reach) &&
                    judgeShapes(m_recording.setup, rowA.geometry(), rowB.geometry()).hit()) {
                    overlapping.emplace_back(RunKey(a->first, b->first, reason), *rows);
                } else if (rows && !reason && tunnel(*a, *b)) {
                    tunnels.push_back({*rows, {frame - 1, frame}});
                }
            }
        }
        if (overlapping.size() > m_options.maxHits) {
            return false;
        }
        const std::map<RunKey, std::size_t> wasOpen = std::exchange(m_open, {});
        for (const auto& [key, rows] : overlapping) {
            std::vector<Encounter>& runs = std::get<2>(key) ? result.ignored : result.hits;
            const auto run = wasOpen.find(key);
            if (run == wasOpen.end() && runs.size() == m_options.maxHits) {
                return false;
            }
            m_open[key] = run == wasOpen.end() ? runs.size() : run->second;
            if (run == wasOpen.end()) {
                runs.push_back({rows, {frame, frame}});
            }
            runs[m_open[key]].frames.hi = frame;
        }
        if (result.tunnels.size() + tunnels.size() > m_options.maxHits) {
            return false;
        }
        result.tunnels.insert(result.tunnels.end(), tunnels.begin(), tunnels.end());
        return true;
    }

    const Recording& m_recording;
    ScanOptions m_options;
    Boxes m_before;
    Boxes m_now;
    std::map<RunKey, std::size_t> m_open;
    std::set<std::uint32_t> m_examined;
};

/// The first line in which two results differ, or else nothing.
QString differenceBetween(const ScanResult& found, const ScanResult& expected) {
    const std::vector<std::string> ours = linesOfScan(found);
    const std::vector<std::string> theirs = linesOfScan(expected);
    const auto [our, their] = std::ranges::mismatch(ours, theirs);
    return our == ours.end() && their == theirs.end()
               ? QString()
               : QString::fromStdString((our == ours.end() ? "nothing" : *our) + " in place of " +
                                        (their == theirs.end() ? "nothing" : *their));
}

QString faultOfScan(const Recording& recording, const ScanOptions& options) {
    return differenceBetween(scan(recording, options), PlainScan(recording, options).result);
}

ScanOptions optionsFor(unsigned seed) {
    ScanOptions options;
    if (seed % 5 == 1) {
        options.between = {{"blue", seed % 2 == 0 ? "red" : "blue"}};
    }
    if (seed % 7 == 2) {
        options.skippedGroups = {seed % 2 == 0 ? "red" : ""};
    }
    return options;
}

/// Scans the rows as they arrive in pieces. Only now and then is the result published, or the recording
/// replaced with a copy.
ScanResult scanInPieces(const Recording& whole, const ScanOptions& options, std::ptrdiff_t piece) {
    Recording growing;
    growing.texts = whole.texts;
    Scanner scanner(growing, whole.setup, options);
    ScanResult copy;
    int count = 0;
    for (auto next = whole.rows.begin(); next != whole.rows.end(); ++count) {
        const auto from = std::exchange(next, next + std::min(piece, whole.rows.end() - next));
        growing.append({whole.setup, {from, next}});
        if (count % 10 == 9) {
            growing = Recording(growing);
        }
        scanner.advance();
        if (count % 3 != 1) {
            scanner.publishTo(copy);
        }
    }
    scanner.publishTo(copy);
    return copy;
}

/// A growing scan lists odd rows as they arrive, and also those that a later row of the frame overrides.
ScanResult withoutOddRows(ScanResult result) {
    result.oddRows.clear();
    return result;
}

} // namespace

class LevelScanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelScansAsJudgingEveryPairUnderEveryRule() {
        std::size_t ignored = 0;
        std::size_t tunnels = 0;
        for (unsigned seed = 0; seed < 8 * allRules().size(); ++seed) {
            const Rule& rule = seed % 4 == 0 ? exactRule() : allRules()[seed / 8];
            const RandomLevel level({.seed = seed, .rule = &rule});
            const ScanResult result = scan(level.recording, optionsFor(seed));
            const QString fault =
                differenceBetween(result, PlainScan(level.recording, optionsFor(seed)).result);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
            ignored += result.ignored.size();
            tunnels += result.tunnels.size();
        }
        QVERIFY(ignored > 1000 && tunnels > 1000);
    }

    void largeFramesAndCrowdsThatJumpScanAsJudgingEveryPair() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const RandomLevel level(
                {.seed = seed, .boxes = seed < 3 ? 900U : 350U, .frames = 3, .room = 50, .crowds = seed % 3});
            QCOMPARE(faultOfScan(level.recording, {}), "");
        }
    }

    void theHitLimitCutsAScanWhereItIsMet() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const RandomLevel level({.seed = seed, .boxes = 24});
            QCOMPARE(faultOfScan(level.recording, {.maxHits = 2 * std::size_t{seed}}), "");
        }
    }

    void aLevelThatGrowsScansAsAWholeOne() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const RandomLevel level({.seed = seed, .frames = 30});
            QCOMPARE(differenceBetween(
                         withoutOddRows(scanInPieces(level.recording, optionsFor(seed), 1 + 3 * seed)),
                         withoutOddRows(scan(level.recording, optionsFor(seed)))),
                     "");
        }
    }

    void aRecordingThatThreadsShareScansAsJudgingEveryPair() {
        const RandomLevel level({.seed = 5, .boxes = 20, .frames = 3600});
        QVERIFY(level.recording.rows.size() > 50'000);
        const ScanResult expected = PlainScan(level.recording, {}).result;
        QCOMPARE(differenceBetween(scan(level.recording, {}), expected), "");
        QCOMPARE(differenceBetween(withoutOddRows(scanInPieces(level.recording, {}, 20'001)),
                                   withoutOddRows(expected)),
                 "");
        QCOMPARE(faultOfScan(level.recording, {.maxHits = expected.hits.size() / 2}), "");
    }

    void onlyTheCallersThreadIsAskedWhetherToGoOn() {
        const RandomLevel level({.seed = 5, .boxes = 20, .frames = 6000});
        Scanner scanner(level.recording, level.recording.setup, {});
        bool elsewhere = false;
        scanner.advance([&elsewhere, caller = std::this_thread::get_id()](double done) {
            elsewhere = elsewhere || std::this_thread::get_id() != caller;
            return done < 0.25;
        });
        QVERIFY(!elsewhere);
        QCOMPARE(scanner.result().frames, 1500);
    }

    void aFrameWithMillionsOfHitsIsWhole() {
        constexpr std::size_t count = 2900;
        const Recording pile = Recording::of({.boxes = std::vector<Collider>(count, {"", box("0 0 1 1")})});
        const std::vector<Encounter> hits = scan(pile, {}).hits;
        QCOMPARE(hits.size(), count * (count - 1) / 2);
        QVERIFY(std::ranges::adjacent_find(hits, [](const Encounter& a, const Encounter& b) {
                    return a.rows.values >= b.rows.values;
                }) == hits.end());
    }

    void theBoxesOfASkippedGroupAreInNoPair() {
        Scene pile{.boxes = std::vector<Collider>(4, {"", box("0 0 1 1")})};
        pile.boxes[0].group = pile.boxes[1].group = "wall";
        pile.boxes[2].group = "player";
        const auto hitsWithout = [&](std::vector<std::string> groups) {
            return scan(Recording::of(pile), {.skippedGroups = std::move(groups)}).hits.size();
        };
        QCOMPARE(hitsWithout({}), 6);
        QCOMPARE(hitsWithout({"wall"}), 1);
        QCOMPARE(hitsWithout({""}), 3);
        QCOMPARE(hitsWithout({"wall", "player"}), 0);
    }

    void aFrameHasItsOwnRowsAndThenThoseOfEveryFrame() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Recording recording = RandomLevel({.seed = seed}).recording;
            for (std::size_t frame = 0; frame < recording.frames().size(); ++frame) {
                std::vector<std::uint32_t> rows;
                std::map<BoxId, std::optional<std::uint32_t>> rowOf;
                for (const std::int64_t number : {recording.frames()[frame], Row::everyFrame}) {
                    for (std::uint32_t row = 0; row < recording.rows.size(); ++row) {
                        if (recording.rows[row].frame == number &&
                            rowOf.emplace(recording.idOf(row), row).second) {
                            rows.push_back(row);
                        }
                    }
                }
                QCOMPARE(recording.rowsIn(frame), rows);
                for (std::uint32_t row = 0; row < recording.rows.size(); ++row) {
                    QVERIFY(recording.rowOf(recording.idOf(row), frame) == rowOf[recording.idOf(row)]);
                }
            }
        }
    }
};

HITSCOPE_TEST(LevelScanTest, QCoreApplication)
#include "level_scan_test.moc"
