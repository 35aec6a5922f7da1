#include "ui/lessons/programs/entry_point.h"

#include "core/formats/translation.h"
#include "core/rules/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope {

namespace {

bool speaksOfCollisions(const QString& name) {
    static const QRegularExpression telling("coll?i|intersect|overlap|hit|touch|crash|check|aabb|test|atari",
                                            QRegularExpression::CaseInsensitiveOption);
    return name.contains(telling);
}

Argument wholeBox(Role role, const QString& parameter) {
    static const QRegularExpression word(R"(^[^\W_]\w*$)", QRegularExpression::UseUnicodePropertiesOption);
    return {role, parameter.contains(word) ? parameter : idOf(role), QStringLiteral("self")};
}

/// A method that tests its own box against another, which it takes whole or as numbers.
std::optional<EntryPoint> methodEntry(EntryPoint entry, const FoundFunction& method,
                                      const FoundFunction* setter) {
    const auto instance = [&](Role role, const QString& label) {
        OwnObject made{label, entry.index, numbersOf(role, *method.maker),
                       setter ? numbersOf(role, setter->parameters) : ArgumentList()};
        if (made.make.empty()) {
            made.make.resize(static_cast<std::size_t>(method.maker->size()));
        }
        return made;
    };
    const OwnObject own = instance(Role::A, QStringLiteral("this"));
    const bool canBeMade = !own.set.empty() || !numbersOf(Role::A, *method.maker).empty();
    entry.isOnA = true;
    if (method.parameters.size() == 1) {
        const Argument another = wholeBox(Role::B, method.parameters.front());
        if (canBeMade) {
            entry.instances = {own, instance(Role::B, another.label)};
        } else {
            entry.arguments = {wholeBox(Role::A, own.label), another};
        }
        return entry;
    }
    entry.instances = {own};
    entry.arguments = numbersOf(Role::B, method.parameters);
    return canBeMade && !entry.arguments.empty() && method.parameters.size() > 2 ? std::optional(entry)
                                                                                 : std::nullopt;
}

/// How likely a function is to be the test, the likeliest first.
enum class Likelihood { Hit, SetAndCheck, Usual, Unusual, Remote };

struct Candidate {
    EntryPoint entry;
    Likelihood likelihood = Likelihood::Usual;
};

std::optional<Candidate> candidateFor(const std::vector<FoundFunction>& functions, std::size_t index) {
    const FoundFunction& function = functions[index];
    const QStringList& parameters = function.parameters;
    const bool isMember = !function.owner.isEmpty();
    const bool isHit = function.name == u"hit" && !isMember;
    // A class has many members, so one counts only if its name speaks of collisions.
    const bool isRemote = isMember && !speaksOfCollisions(function.name);
    EntryPoint entry{index, function.fullName()};
    const auto setter = std::ranges::find_if(functions, [&](const FoundFunction& each) {
        return each.maker && each.owner == function.owner && each.name == u"set";
    });
    if (function.isClass) {
        return std::nullopt;
    }
    if (function.maker && function.name != u"set") {
        if (const auto method =
                methodEntry(entry, function, setter == functions.end() ? nullptr : &*setter)) {
            return Candidate{*method, method->isSetAndCheck() && function.name == u"check"
                                          ? Likelihood::SetAndCheck
                                      : isRemote ? Likelihood::Remote
                                                 : Likelihood::Usual};
        }
    }
    entry.arguments = numbersOfBoth(parameters);
    static const QRegularExpression reaction("^(update|report|print|show|draw|main)",
                                             QRegularExpression::CaseInsensitiveOption);
    const bool isUsual = (parameters.size() == 2 || parameters.size() == 8 || parameters.size() == 12) &&
                         !function.name.contains(reaction);
    if (entry.arguments.empty() && (parameters.size() == 2 || (isHit && parameters.size() < 6))) {
        entry.arguments = {wholeBox(Role::A, parameters.value(0)), wholeBox(Role::B, parameters.value(1))};
    }
    return entry.arguments.empty() ? std::nullopt
                                   : std::optional(Candidate{entry, isHit      ? Likelihood::Hit
                                                                    : isRemote ? Likelihood::Remote
                                                                    : isUsual  ? Likelihood::Usual
                                                                               : Likelihood::Unusual});
}

EntryPoint withDimensions(EntryPoint entry) {
    ArgumentList all = entry.arguments;
    for (const OwnObject& instance : entry.instances) {
        all.insert(all.end(), instance.make.begin(), instance.make.end());
        all.insert(all.end(), instance.set.begin(), instance.set.end());
    }
    if (std::ranges::count(all, QStringLiteral("0"), &Argument::field) > 0) {
        entry.dimensions = std::ranges::count(all, QStringLiteral("5"), &Argument::field) > 0 ? 3 : 2;
    }
    return entry;
}

/// The entry with its two boxes made by the program's one class for boxes, or else by its one function for
/// that.
std::optional<EntryPoint> withOwnObjects(EntryPoint entry, const std::vector<FoundFunction>& functions) {
    static const QRegularExpression factory("^(new|make|create)", QRegularExpression::CaseInsensitiveOption);
    std::vector<std::size_t> makers;
    for (const bool wantsClass : {true, false}) {
        for (std::size_t index = 0; index < functions.size(); ++index) {
            const FoundFunction& each = functions[index];
            if ((wantsClass ? each.isClass : each.name.contains(factory)) &&
                !numbersOf(Role::A, each.parameters, Unnamed::Refused).empty()) {
                makers.push_back(index);
            }
        }
        if (!makers.empty()) {
            break;
        }
    }
    if (makers.size() != 1 || entry.isOnA || entry.arguments.size() != 2) {
        return std::nullopt;
    }
    const FoundFunction& maker = functions[makers.front()];
    for (const Argument& box : std::exchange(entry.arguments, {})) {
        entry.instances.push_back({box.label, makers.front(), numbersOf(box.role, maker.parameters)});
    }
    entry.maker = maker.owner.isEmpty() ? maker.name : maker.owner;
    return entry;
}

/// Drops each candidate that is named as a unit test of another, as test_collide is of collide. A collision
/// test may itself be called testOverlap, and have a helper called overlap, so the underscore is needed.
void dropUnitTests(std::vector<Candidate>& candidates, const std::vector<FoundFunction>& functions) {
    QStringList names;
    for (const Candidate& each : candidates) {
        names << QRegularExpression::escape(functions[each.entry.index].name);
    }
    const QRegularExpression unitTest("^test_(" + names.join(u'|') + ")(_|$)",
                                      QRegularExpression::CaseInsensitiveOption);
    std::erase_if(candidates,
                  [&](const Candidate& each) { return functions[each.entry.index].name.contains(unitTest); });
}

/// Of equally likely candidates, chooses the one that no other calls. Throws a Problem unless there is just
/// one, and its name suits a collision test.
EntryPoint callerAmong(std::vector<Candidate> candidates, const std::vector<FoundFunction>& functions,
                       const QStringList& names) {
    const auto isCalled = [&, all = candidates](const Candidate& one) {
        return std::ranges::any_of(all, [&](const Candidate& caller) {
            return caller.entry.index != one.entry.index &&
                   functions[caller.entry.index].mentions.contains(functions[one.entry.index].name);
        });
    };
    std::erase_if(candidates, isCalled);
    static const QRegularExpression followUp("region|area|depth|amount|side|normal|resolve|handle",
                                             QRegularExpression::CaseInsensitiveOption);
    if (candidates.size() != 1 || !speaksOfCollisions(candidates.front().entry.name) ||
        candidates.front().entry.name.contains(followUp)) {
        throw severalFunctions(names);
    }
    candidates.front().entry.isGuess = true;
    return candidates.front().entry;
}

} // namespace

Problem severalFunctions(QStringList names) {
    names.sort();
    return {
        Text::tr("several functions could be the test: %1. Choose one with --function NAME, or call it hit.")
            .arg(names.join(QStringLiteral(", ")))};
}

std::vector<EntryPoint> chooseEntryPoint(const std::vector<FoundFunction>& functions, const QString& wanted) {
    std::vector<Candidate> candidates;
    QStringList all;
    for (std::size_t index = 0; index < functions.size(); ++index) {
        const FoundFunction& function = functions[index];
        const QString name = function.fullName();
        all << QStringLiteral("%1(%2)").arg(name, function.parameters.join(QStringLiteral(", ")));
        const std::optional<Candidate> candidate = candidateFor(functions, index);
        const bool isWanted = wanted.isEmpty()
                                  ? candidate && candidate->likelihood != Likelihood::Remote
                                  : wanted == function.name || wanted == name || wanted == function.owner;
        if (candidate && isWanted) {
            candidates.push_back(*candidate);
        }
    }
    if (candidates.empty()) {
        const QString has = all.empty()
                                ? QString()
                                : u' ' + Text::tr("It has %1.").arg(all.mid(0, 8).join(QStringLiteral(", ")));
        throw Problem{
            (wanted.isEmpty()
                 ? Text::tr("the program defines no function that takes two boxes, or 8 or 12 numbers in an "
                            "order that their names show.")
                 : Text::tr("the program has no function “%1” that takes two boxes, or 8 or 12 numbers.")
                       .arg(excerpt(wanted))) +
            has};
    }
    const std::vector<Candidate> offered = candidates;
    dropUnitTests(candidates, functions);
    const Likelihood best = std::ranges::min(candidates, {}, &Candidate::likelihood).likelihood;
    QStringList names;
    for (const Candidate& each : offered) {
        if (each.likelihood <= std::max(best, Likelihood::Usual)) {
            names << each.entry.name;
        }
    }
    std::erase_if(candidates, [&](const Candidate& each) { return each.likelihood != best; });
    EntryPoint entry = withDimensions(candidates.size() == 1 ? candidates.front().entry
                                                             : callerAmong(candidates, functions, names));
    names.removeAll(entry.name);
    entry.rivals = names;
    const auto own = withOwnObjects(entry, functions);
    // A function called `hit` is promised Hitscope's boxes, even if the program has a class for its own.
    if (!own || best == Likelihood::Hit) {
        entry.maker = own ? own->maker : QString();
        return {entry};
    }
    // A Player may have nothing to do with the test. A test that fails on the program's own Rect is at fault.
    static const QRegularExpression boxName("box|rect|aabb|bound|collider",
                                            QRegularExpression::CaseInsensitiveOption);
    return own->maker.contains(boxName) ? std::vector{*own} : std::vector{*own, entry};
}

} // namespace hitscope
