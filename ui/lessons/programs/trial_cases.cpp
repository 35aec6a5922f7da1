#include "ui/lessons/programs/trial_cases.h"

#include "core/geometry/orderings.h"
#include "core/rules/judge.h"
#include "core/rules/names.h"

#include <QLocale>

#include <cmath>
#include <map>
#include <mutex>
#include <random>

namespace hitscope {

namespace {

using Pair = PerRole<Box>;

constexpr int randomCases = 3000;

Pair unitPair() {
    return {{Box::cornerSize(0, 0, 0, 1, 1, 1), Box::cornerSize(0, 0, 0, 1, 1, 1)}};
}

std::vector<Pair> everyOrdering(AxisSet axes) {
    const auto orderings = allOrderings();
    std::vector<Pair> pairs{unitPair()};
    for (const Axis axis : axes.list()) {
        for (Pair pair : std::exchange(pairs, {})) {
            for (const auto& ends : orderings) {
                for (const Role role : bothRoles) {
                    pair[role].numbers[axis] = {
                        {static_cast<double>(ends[role].lo), static_cast<double>(ends[role].length())}};
                }
                pairs.push_back(pair);
            }
        }
    }
    return pairs;
}

/// Adds small pairs that vary one axis at a time, so that a bug in the sizes has a simple counterexample.
void addSmallPairs(std::vector<Pair>& pairs, AxisSet axes) {
    for (const Axis axis : axes.list()) {
        for (int offset = -4; offset <= 4; ++offset) {
            for (const double sizeOfA : {1, 2, 3, 4}) {
                for (const double sizeOfB : {1, 2, 3, 4}) {
                    Pair& pair = pairs.emplace_back(unitPair());
                    pair[Role::A].numbers[axis] = {{0, sizeOfA}};
                    pair[Role::B].numbers[axis] = {{static_cast<double>(offset), sizeOfB}};
                }
            }
        }
    }
}

/// Adds random pairs of every scale that are near each other, and often just touch or are one apart.
void addRandomPairs(std::vector<Pair>& pairs, AxisSet axes) {
    std::mt19937 random(1);
    const auto upTo = [&](double bound) {
        return static_cast<double>(random() % (static_cast<unsigned>(bound) + 1));
    };
    for (int index = 0; index < randomCases; ++index) {
        const double scale = std::pow(10, 1 + index % 5);
        const double origin = index % 10 == 0 ? 2 * largestWholeFloat : 0;
        Pair& pair = pairs.emplace_back(unitPair());
        for (const Axis axis : axes.list()) {
            const double corner = origin + upTo(4 * scale) - 2 * scale;
            const PerRole<double> size{{upTo(scale), upTo(scale)}};
            const double beside = upTo(1) == 0 ? size[Role::A] + upTo(1) : -size[Role::B] - upTo(1);
            const double offset =
                upTo(3) == 0 ? beside
                             : upTo(1.2 * (size[Role::A] + size[Role::B])) - std::floor(1.2 * size[Role::B]);
            pair[Role::A].numbers[axis] = {{corner, size[Role::A]}};
            pair[Role::B].numbers[axis] = {{corner + offset, size[Role::B]}};
        }
    }
}

/// A circle near the box's place and size. Its box is a cube, so that `w / 2` is the radius too.
Box circleNear(Box box, AxisSet axes) {
    const double radius = std::floor((box[{Axis::X, Slot::Extent}] + box[{Axis::Y, Slot::Extent}] + 2) / 4);
    for (const Axis axis : allAxes) {
        const double center = std::floor(box[{axis, Slot::Place}] + box[{axis, Slot::Extent}] / 2);
        box.numbers[axis] = {{(axes.contains(axis) ? center : 0) - radius, 2 * radius}};
    }
    return box;
}

std::vector<Pair> pairsFor(ProgramKind kind, AxisSet axes, Shape shape) {
    std::vector<Pair> pairs;
    if (kind == ProgramKind::Statements) {
        constexpr int reach = 70;
        for (int dy = -reach; dy <= reach; ++dy) {
            for (int dx = -reach; dx <= reach; ++dx) {
                pairs.push_back(characterAndBall(100, 120, 100 + dx, 120 + dy));
            }
        }
        return pairs;
    }
    pairs = everyOrdering(axes);
    addSmallPairs(pairs, axes);
    addRandomPairs(pairs, axes);
    for (Pair& pair : pairs) {
        if (shape == Shape::Sphere) {
            pair = {{circleNear(pair[Role::A], axes), circleNear(pair[Role::B], axes)}};
        }
    }
    return pairs;
}

QByteArray linesOf(const std::vector<Pair>& pairs) {
    QByteArray text;
    for (const Pair& pair : pairs) {
        for (const Box& box : pair.values) {
            for (const Slot slot : bothSlots) {
                for (const Axis axis : allAxes) {
                    const double number = box[{axis, slot}];
                    text += number == std::floor(number)
                                ? QByteArray::number(std::llround(number))
                                : QByteArray::number(number, 'f', QLocale::FloatingPointShortest);
                    text += ' ';
                }
            }
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace

TrialCases TrialCases::of(std::vector<Pair> pairs, AxisSet axes, Shape shape) {
    TrialCases cases{std::move(pairs), {}, {}};
    cases.text = linesOf(cases.pairs);
    for (Pair& pair : cases.pairs) {
        // Spheres get a stated radius: a mean of three could be a third, which doubles cannot hold exactly.
        for (Box& box : pair.values) {
            if (shape == Shape::Sphere) {
                box.radius = (box[{Axis::X, Slot::Extent}] + box[{Axis::Y, Slot::Extent}]) / 4;
            }
        }
        const auto hits = [&](Touch touch) {
            return judge({&exactRule(), touch, Method::MinMax, shape, axes}, pair[Role::A], pair[Role::B])
                .hit();
        };
        cases.hits[Touch::Hit].push_back(hits(Touch::Hit));
        cases.hits[Touch::Miss].push_back(cases.hits[Touch::Hit].back() && hits(Touch::Miss));
    }
    return cases;
}

Pair characterAndBall(double playerX, double playerY, double ballX, double ballY) {
    return {{Box::cornerSize(playerX - 16, playerY - 32, 0, 32, 64, 1),
             Box::cornerSize(ballX - 16, ballY - 16, 0, 32, 32, 1)}};
}

bool hasEmptyBox(const Pair& pair) {
    return std::ranges::any_of(allAxes, [&](Axis axis) {
        return pair[Role::A][{axis, Slot::Extent}] == 0 || pair[Role::B][{axis, Slot::Extent}] == 0;
    });
}

const TrialCases& trialCases(ProgramKind kind, AxisSet axes, Shape shape, Sizes sizes) {
    static std::mutex mutex;
    static std::map<std::tuple<ProgramKind, std::string, Shape, Sizes>, TrialCases> known;
    const std::scoped_lock lock(mutex);
    TrialCases& cases = known[{kind, axesId(axes), shape, sizes}];
    if (cases.pairs.empty()) {
        std::vector<Pair> pairs = pairsFor(kind, axes, shape);
        if (sizes == Sizes::Positive) {
            std::erase_if(pairs, hasEmptyBox);
        }
        cases = TrialCases::of(std::move(pairs), axes, shape);
    }
    return cases;
}

TrialCases casesAtThreeDepths() {
    std::vector<Pair> flat;
    addSmallPairs(flat, AxisSet::xy());
    std::vector<Pair> pairs;
    for (Pair pair : flat) {
        for (const double z : {0, 20, -20}) {
            pair[Role::B][{Axis::Z, Slot::Place}] = z;
            pairs.push_back(pair);
        }
    }
    return TrialCases::of(pairs, AxisSet::xy(), Shape::Box);
}

TrialCases casesWithFractions(AxisSet axes) {
    std::vector<Pair> pairs;
    addSmallPairs(pairs, axes);
    for (Pair& pair : pairs) {
        for (Box& box : pair.values) {
            for (auto& numbers : box.numbers.values) {
                std::ranges::for_each(numbers.values, [](double& number) { number /= 4; });
            }
        }
    }
    return TrialCases::of(pairs, axes, Shape::Box);
}

TrialCases casesWithNegativeSizes(AxisSet axes) {
    std::vector<Pair> pairs;
    addSmallPairs(pairs, axes);
    TrialCases cases = TrialCases::of(pairs, axes, Shape::Box);
    for (Pair& pair : cases.pairs) {
        for (const Axis axis : axes.list()) {
            Box& box = pair[Role::B];
            box[{axis, Slot::Place}] += box[{axis, Slot::Extent}];
            box[{axis, Slot::Extent}] *= -1;
        }
    }
    cases.text = linesOf(cases.pairs);
    return cases;
}

} // namespace hitscope
