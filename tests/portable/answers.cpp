// Asks the core seeded questions, and prints a digest of every bit of its answers for each topic. Every
// system must print the same. With --all it prints the answers themselves, for diff to find where two systems
// part.
//
// No call may have two arguments that draw random numbers, since compilers take them in different orders.

#include "core/rules/caveats.h"
#include "core/rules/judge.h"
#include "core/rules/paper.h"
#include "core/rules/shapes/shape_sweep.h"
#include "tests/core/scene/random_levels.h"
#include "tests/support/shape_source.h"

#include <bit>
#include <cinttypes>
#include <cstdio>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

class Topic {
public:
    Topic(const char* name, bool printsAll) : m_name(name), m_printsAll(printsAll) {}
    ~Topic() { std::printf("%s: %d answers, digest %016" PRIx64 "\n", m_name, m_count, m_digest); }

    /// The digest is FNV-1a.
    void add(const std::string& answer) {
        for (const char each : answer + '\n') {
            m_digest = (m_digest ^ static_cast<unsigned char>(each)) * 0x100'0000'01b3;
        }
        if (++m_count; m_printsAll) {
            std::printf("%s %d:%s\n", m_name, m_count, answer.c_str());
        }
    }

private:
    const char* m_name;
    bool m_printsAll;
    int m_count = 0;
    std::uint64_t m_digest = 0xcbf2'9ce4'8422'2325;
};

std::string bits(double value) {
    return ' ' + std::to_string(std::bit_cast<std::uint64_t>(value));
}

std::string bits(const Decimal& value) {
    return ' ' + value.toString();
}

template <class Number>
std::string bits(const PerAxis<Number>& point) {
    return bits(point[Axis::X]) + bits(point[Axis::Y]) + bits(point[Axis::Z]);
}

std::string bits(const Verdict& verdict) {
    std::string text = " answer " + std::to_string(static_cast<int>(verdict.answer()));
    for (const Term& term : verdict.terms) {
        text += !term.holds ? " -" : *term.holds ? " true" : " false";
        if (const auto* axis = std::get_if<AxisEvidence>(&term.evidence)) {
            text += bits(axis->result.span.lo) + bits(axis->result.span.hi) + bits(axis->result.overlap);
        } else if (const auto* spheres = std::get_if<DistanceEvidence>(&term.evidence)) {
            text += bits(spheres->distanceSquared) + bits(spheres->limitSquared.value);
        } else if (const auto* shapes = std::get_if<ShapesEvidence>(&term.evidence)) {
            text += bits(shapes->decidingAxis().direction) + bits(shapes->decidingAxis().overlap) +
                    bits(shapes->points[Role::A]) + bits(shapes->points[Role::B]);
        }
    }
    return text + (verdict.move ? bits(*verdict.move) : "") +
           (verdict.isJudged() ? bits(verdict.distance()) : "");
}

std::string judged(const Setup& setup, const PerRole<Geometry>& pair) {
    const Verdict verdict = judgeShapes(setup, pair[Role::A], pair[Role::B]);
    std::string text = bits(verdict);
    for (const Fragility& each : findShapeCaveats(verdict, pair).dependsOn) {
        text += std::string(" ") + idOf(each.on);
    }
    return text;
}

void readNumbers(Topic& topic, ShapeSource& source) {
    std::vector<std::string> texts{"1e999",
                                   "-1e999",
                                   "1e-999",
                                   "4.9e-324",
                                   "2e-324",
                                   "inf",
                                   "nan",
                                   "infinity",
                                   "1e",
                                   "0x10",
                                   "1.",
                                   ".5",
                                   "",
                                   "+2",
                                   "--1",
                                   "1,5",
                                   "9007199254740993",
                                   "0.99999999999999999999",
                                   "1.00000000000000000001"};
    while (texts.size() < 20'000) {
        std::string& text = texts.emplace_back();
        for (int left = source.whole(1, 25); left > 0; --left) {
            text += static_cast<char>(source.whole('0', '9'));
        }
        text.insert(static_cast<std::size_t>(source.whole(0, static_cast<int>(text.size()))), ".");
        text += texts.size() % 2 == 0 ? "" : 'e' + std::to_string(source.whole(-340, 320));
    }
    for (const std::string& text : texts) {
        const std::optional<double> number = readNumber(text);
        if (!number || !std::isfinite(*number)) {
            topic.add(!number ? " none" : std::isnan(*number) ? " nan" : bits(*number));
            continue;
        }
        const Decimal paper = Decimal::paper(*number);
        topic.add(bits(*number) + bits(paper) + bits(paper.toFloat()) + bits((paper * paper).toDouble()));
    }
}

void judgeBoxes(Topic& topic, ShapeSource& source) {
    for (const Rule& rule : allRules()) {
        for (int round = 0; round < 600; ++round) {
            source.grid = {.divisor = round % 3 == 0 ? 1.0 : 10.0,
                           .origin = round % 5 == 0 ? 16'777'216.0 : 0.0};
            const bool flat = rule.dimensions == Dimensions::Flat || round % 4 == 0;
            const PerRole<Geometry> pair = source.pair({{{ShapeKind::Box, ShapeKind::Box}}, flat});
            topic.add(judged({.rule = &rule,
                              .touch = static_cast<Touch>(source.whole(0, 1)),
                              .method = static_cast<Method>(source.whole(0, 4)),
                              .shape = rule.isExact() && round % 7 == 0 ? Shape::Sphere : Shape::Box},
                             pair));
        }
    }
}

void judgeOtherShapes(Topic& topic, ShapeSource& source) {
    for (const KindPair& kinds : kindPairs()) {
        for (int round = 0; round < 200; ++round) {
            source.grid = round % 2 == 0 ? std::optional(ShapeSource::Grid{.divisor = 10}) : std::nullopt;
            const PerRole<Geometry> pair = source.pair(kinds);
            topic.add(judged({.rule = &exactRule(), .touch = static_cast<Touch>(source.whole(0, 1))}, pair));
        }
    }
}

/// A turned box's bounds are exact, so they show every bit of its sines and cosines.
void turnBoxes(Topic& topic, ShapeSource& source) {
    const Geometry wall = source.shape(ShapeKind::Box, true);
    for (int tenths = -1800; tenths <= 1800; ++tenths) {
        const Box box = std::get<Box>(source.shape(ShapeKind::Box, true));
        topic.add(
            judged({.rule = &exactRule()}, {{wall, TurnedBox{box, Orientation::ofDegrees(tenths / 10.0)}}}));
    }
}

void sweepPairs(Topic& topic, ShapeSource& source) {
    for (const KindPair& kinds : kindPairs()) {
        for (int round = 0; round < 30; ++round) {
            const PerRole<Geometry> pair = source.pair(kinds);
            const Geometry later =
                round % 2 == 0 ? pair[Role::B] : source.shape(kinds.kinds[Role::B], kinds.flat);
            const Vector step = source.offset(9, kinds.flat);
            const auto meeting =
                sweepShapes({{pair[Role::A], movedBy(pair[Role::B], step)}},
                            {{pair[Role::A], movedBy(later, step * -1)}}, kinds.axes(), Touch::Hit);
            topic.add(meeting ? bits(meeting->time) + bits(meeting->period.lo) + bits(meeting->period.hi)
                              : " none");
        }
    }
}

void scanLevels(Topic& topic, ShapeSource& /*source*/) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        // The long level is shared among threads.
        const LevelPlan plan = seed == 0
                                   ? LevelPlan{.boxes = 300, .frames = 400, .room = 30}
                                   : LevelPlan{.seed = seed, .rule = &allRules()[seed % allRules().size()]};
        for (const std::string& line : linesOfScan(scan(RandomLevel(plan).recording, {}))) {
            topic.add(' ' + line);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const bool printsAll = argc > 1 && std::string_view(argv[1]) == "--all";
    for (const auto& [name, ask] : {std::pair{"numbers", &readNumbers}, std::pair{"boxes", &judgeBoxes},
                                    std::pair{"shapes", &judgeOtherShapes}, std::pair{"turns", &turnBoxes},
                                    std::pair{"sweeps", &sweepPairs}, std::pair{"scans", &scanLevels}}) {
        Topic topic(name, printsAll);
        ShapeSource source(1);
        ask(topic, source);
    }
}
