#include "ui/lessons/programs/trial.h"

#include "core/formats/box_text.h"
#include "core/formats/translation.h"
#include "core/geometry/orderings.h"
#include "core/scene/pair_report.h"
#include "ui/text/sentences.h"

#include <QStringList>

#include <random>
#include <set>

namespace hitscope {

namespace {

using Pair = PerRole<Box>;

/// Above this, a float32 no longer holds every whole number.
constexpr double floatLimit = 1 << 24;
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
        const double origin = index % 10 == 0 ? 2 * floatLimit : 0;
        Pair& pair = pairs.emplace_back(unitPair());
        for (const Axis axis : axes.list()) {
            const double corner = origin + upTo(4 * scale) - 2 * scale;
            const PerRole<double> size{{upTo(scale), upTo(scale)}};
            const double near = upTo(1) == 0 ? size[Role::A] + upTo(1) : -size[Role::B] - upTo(1);
            const double offset =
                upTo(3) == 0 ? near
                             : upTo(1.2 * (size[Role::A] + size[Role::B])) - std::floor(1.2 * size[Role::B]);
            pair[Role::A].numbers[axis] = {{corner, size[Role::A]}};
            pair[Role::B].numbers[axis] = {{corner + offset, size[Role::B]}};
        }
    }
}

/// Ranks counterexamples, lowest first: fewest zero sizes, then small numbers with A nearest the origin.
std::pair<int, double> intricacy(const Pair& pair) {
    std::pair<int, double> score;
    for (const Axis axis : allAxes) {
        for (const Box& box : pair.values) {
            score.first += int{box[{axis, Slot::Extent}] == 0};
            score.second += std::abs(box[{axis, Slot::Place}]) + box[{axis, Slot::Extent}];
        }
        score.second += std::abs(pair[Role::A][{axis, Slot::Place}]);
    }
    return score;
}

/// Rounding bugs take many forms, so they are known by their symptoms: the program is wrong only far from the
/// origin, or only for touching boxes and then not for every pair with the same ordering of ends.
bool looksLikeRounding(const std::vector<Pair>& cases, const std::vector<bool>& isWrong, const Setup& setup) {
    bool onlyFar = true;
    bool onlyTouching = true;
    EnumArray<bool, std::set<std::array<unsigned, 3>>, 2> orderings;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        std::array<unsigned, 3> ordering{};
        bool touches = false;
        for (const Axis axis : setup.axes->list()) {
            const auto endsOfBox = [&](Role role) {
                return endsOf(Form::CornerSize, cases[index][role][{axis, Slot::Place}],
                              cases[index][role][{axis, Slot::Extent}]);
            };
            ordering[static_cast<std::size_t>(axis)] = orderingOf(endsOfBox(Role::A), endsOfBox(Role::B));
            touches = touches || endsOfBox(Role::A).hi == endsOfBox(Role::B).lo ||
                      endsOfBox(Role::B).hi == endsOfBox(Role::A).lo;
        }
        orderings[isWrong[index]].insert(ordering);
        onlyFar = onlyFar && (!isWrong[index] || intricacy(cases[index]).second > floatLimit);
        onlyTouching = onlyTouching && (!isWrong[index] || touches);
    }
    return onlyFar || (onlyTouching && std::ranges::any_of(orderings[true], [&](const auto& each) {
                           return orderings[false].contains(each);
                       }));
}

std::optional<Bug> recognise(const std::vector<Pair>& cases, const std::vector<bool>& answers,
                             const Setup& setup) {
    const auto matches = [&](const WrongTest& test) {
        return std::ranges::equal(cases, answers, [&](const Pair& pair, bool answer) {
            return test(pair[Role::A], pair[Role::B]) == answer;
        });
    };
    // The plainest explanation is tried first, since several bugs can give the same answers on these cases.
    if (matches(variantsOf(Bug::OtherTouch, *setup.axes, setup.touch).front())) {
        return Bug::OtherTouch;
    }
    for (const Bug bug : allOf<Bug>()) {
        for (const Touch touch : allOf<Touch>()) {
            if (std::ranges::any_of(variantsOf(bug, *setup.axes, touch), matches)) {
                return bug;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Pair characterAndBall(double playerX, double playerY, double ballX, double ballY) {
    return {{Box::cornerSize(playerX - 16, playerY - 32, 0, 32, 64, 1),
             Box::cornerSize(ballX - 16, ballY - 16, 0, 32, 32, 1)}};
}

Setup trialSetup(ProgramKind kind, Setup wanted) {
    wanted.axes = wanted.axes.value_or(kind == ProgramKind::Function ? AxisSet::xyz() : AxisSet::xy());
    return wanted;
}

std::vector<Pair> trialCases(ProgramKind kind, const Setup& setup) {
    std::vector<Pair> pairs;
    if (kind == ProgramKind::Function) {
        pairs = everyOrdering(*setup.axes);
        addSmallPairs(pairs, *setup.axes);
        addRandomPairs(pairs, *setup.axes);
    }
    constexpr int reach = 70;
    for (int dy = -reach; dy <= reach && kind == ProgramKind::Statements; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            pairs.push_back(characterAndBall(100, 120, 100 + dx, 120 + dy));
        }
    }
    // Spheres get a stated radius: a mean of three could be a third, which doubles cannot hold exactly.
    for (Pair& pair : pairs) {
        for (Box& box : pair.values) {
            if (setup.shape == Shape::Sphere) {
                box.radius = (box[{Axis::X, Slot::Extent}] + box[{Axis::Y, Slot::Extent}]) / 4;
            }
        }
    }
    return pairs;
}

TrialResult judgeAnswers(ProgramKind kind, const Setup& setup, const std::vector<bool>& answers) {
    const std::vector<Pair> cases = trialCases(kind, setup);
    TrialResult result{cases.size(), 0, std::nullopt, std::nullopt};
    std::vector<bool> isWrong;
    std::optional<std::size_t> simplest;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        isWrong.push_back(judge(setup, cases[index][Role::A], cases[index][Role::B]).hit() != answers[index]);
        result.wrong += std::size_t{isWrong.back()};
        if (isWrong.back() && (!simplest || intricacy(cases[index]) < intricacy(cases[*simplest]))) {
            simplest = index;
        }
    }
    if (simplest) {
        result.counterexample = Scene::ofPair(cases[*simplest][Role::A], cases[*simplest][Role::B]);
        result.counterexample->setup = setup;
        result.counterexample->up = kind == ProgramKind::Statements ? Up::MinusY : Up::Y;
        result.textIsAlwaysHit = kind == ProgramKind::Statements && std::ranges::count(answers, false) == 0;
        result.counterexample->expect = answers[*simplest] ? Outcome::Miss : Outcome::Hit;
    }
    if (simplest && setup.shape == Shape::Box) {
        result.bug = recognise(cases, answers, setup);
        if (!result.bug && looksLikeRounding(cases, isWrong, setup)) {
            result.bug = Bug::FloatRounding;
        }
    }
    return result;
}

QString TrialResult::text() const {
    if (!counterexample) {
        return Text::tr("Your test agrees with Hitscope on all %1 cases that were tried.").arg(cases);
    }
    const Scene& scene = *counterexample;
    const bool hits = scene.expect == Outcome::Hit;
    QStringList lines{Text::tr("Your test is wrong on %1 of %2 cases.").arg(wrong).arg(cases)};
    if (textIsAlwaysHit) {
        lines << Text::tr("Any text in g.hitS counts as a hit. Leave it empty for a miss.");
    } else if (bug) {
        lines << Text::tr("Its answers match a classic bug: %1. %2").arg(nameOf(*bug), cureFor(*bug));
    }
    lines << (hits ? Text::tr("The simplest is A = %1 and B = %2. You say miss, but they hit.")
                   : Text::tr("The simplest is A = %1 and B = %2. You say hit, but they miss."))
                     .arg(boxText(scene[Role::A].box), boxText(scene[Role::B].box)) +
                 u' ' + asPlainText(whySentence(examine(scene).verdict, Digits::All));
    return lines.join(u'\n');
}

} // namespace hitscope
