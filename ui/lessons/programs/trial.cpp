#include "ui/lessons/programs/trial.h"

#include "core/geometry/orderings.h"

#include <algorithm>
#include <set>

namespace hitscope {

namespace {

using Pair = PerRole<Box>;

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
        onlyFar = onlyFar && (!isWrong[index] || intricacy(cases[index]).second > largestWholeFloat);
        onlyTouching = onlyTouching && (!isWrong[index] || touches);
    }
    return onlyFar || (onlyTouching && std::ranges::any_of(orderings[true], [&](const auto& each) {
                           return orderings[false].contains(each);
                       }));
}

std::pair<std::optional<Bug>, std::optional<Touch>>
recognise(const std::vector<Pair>& cases, const std::vector<bool>& answers, const Setup& setup) {
    const auto matches = [&](const WrongTest& test) {
        return std::ranges::equal(cases, answers, [&](const Pair& pair, bool answer) {
            return test(pair[Role::A], pair[Role::B]) == answer;
        });
    };
    for (const Bug bug : allOf<Bug>()) {
        for (const Touch touch : allOf<Touch>()) {
            if (std::ranges::any_of(variantsOf(bug, *setup.axes, touch), matches)) {
                return {bug, touch};
            }
        }
    }
    return {};
}

/// Whether either answer will do for this case.
bool isOpen(const TrialCases& cases, std::size_t index, EmptyBoxes empty) {
    return empty == EmptyBoxes::MayDiffer && cases.hits[Touch::Hit][index] && hasEmptyBox(cases.pairs[index]);
}

} // namespace

std::size_t countWrong(const TrialCases& cases, const std::vector<bool>& answers, Touch touch,
                       EmptyBoxes empty) {
    std::size_t wrong = 0;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        wrong += std::size_t{answers[index] != cases.hits[touch][index] && !isOpen(cases, index, empty)};
    }
    return wrong;
}

TrialResult judgeAnswers(const TrialCases& cases, const std::vector<bool>& answers, const TrialRules& rules) {
    const Setup& setup = rules.setup;
    const std::vector<bool>& hits = cases.hits[setup.touch];
    const std::vector<bool>& otherHits = cases.hits[other(setup.touch)];
    TrialResult result{cases.pairs.size(), countWrong(cases, answers, setup.touch, rules.emptyBoxes)};
    if (result.wrong == 0) {
        result.symptom = answers == hits ? Symptom::None : Symptom::EmptyBoxesDiffer;
        return result;
    }
    std::vector<bool> isWrong;
    std::ranges::transform(answers, hits, std::back_inserter(isWrong), std::not_equal_to());
    if (answers == otherHits) {
        result.bug = Bug::OtherTouch;
    } else if (setup.shape == Shape::Box) {
        std::tie(result.bug, result.touchOfBug) = recognise(cases.pairs, answers, setup);
        if (!result.bug && looksLikeRounding(cases.pairs, isWrong, setup)) {
            result.bug = Bug::FloatRounding;
        }
    }
    // A pair that is wrong under one touch setting alone would show that setting, and not the bug.
    const bool wantsBothWrong = result.bug || !rules.isTouchGiven;
    const auto rank = [&](std::size_t index) {
        const Pair& pair = cases.pairs[index];
        return std::tuple(wantsBothWrong && answers[index] == otherHits[index], intricacy(pair));
    };
    std::optional<std::size_t> simplest;
    bool onlyWhereTouching = true;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (isWrong[index] && !isOpen(cases, index, rules.emptyBoxes)) {
            simplest = !simplest || rank(index) < rank(*simplest) ? index : *simplest;
            onlyWhereTouching = onlyWhereTouching && answers[index] == otherHits[index];
        }
    }
    result.counterexample = Scene::ofPair(cases.pairs[*simplest][Role::A], cases.pairs[*simplest][Role::B]);
    result.counterexample->setup = setup;
    result.counterexample->expect = answers[*simplest] ? Outcome::Miss : Outcome::Hit;
    const auto isOpposite = [&](const std::vector<bool>& right) {
        return std::ranges::equal(answers, right, std::not_equal_to());
    };
    result.symptom = std::ranges::count(answers, false) == 0     ? Symptom::AlwaysHit
                     : std::ranges::count(answers, true) == 0    ? Symptom::NeverHit
                     : isOpposite(hits) || isOpposite(otherHits) ? Symptom::Opposite
                     : onlyWhereTouching && !result.bug          ? Symptom::MixedTouch
                                                                 : Symptom::None;
    return result;
}

} // namespace hitscope
