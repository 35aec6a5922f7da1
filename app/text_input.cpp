#include "app/text_input.h"

#include "app/console.h"
#include "app/pair_flag.h"
#include "core/formats/reading_choice.h"
#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/reading_sentences.h"

#include <algorithm>

namespace hitscope {

namespace {

ReadingChoice choiceOf(const Arguments& arguments) {
    const SetupOverrides overrides = setupOverrides(arguments);
    return {arguments.choice<Form>("form"), overrides.rule, overrides.touch.has_value(),
            overrides.method.has_value()};
}

/// The shapes of both texts, and the flag that gave each.
struct GivenBoxes : TextBoxes {
    std::vector<Role> flags;
};

GivenBoxes readTexts(const Arguments& arguments, const ReadingChoice& choice) {
    GivenBoxes given;
    for (const Role role : bothRoles) {
        if (!arguments.has(idOf(role))) {
            continue;
        }
        const bool hasOther = arguments.has(idOf(other(role)));
        const auto read =
            readBoxText(arguments.value(idOf(role)), hasOther ? Wanted::One : Wanted::Pair, choice);
        if (!read) {
            throw UnreadableBox{read.problem().at(QStringLiteral("--") + idOf(role)), role};
        }
        if (read->boxes.size() > 1 && hasOther) {
            Arguments::refuse(idOf(role), Text::tr("the text holds %1 boxes, so leave out --%2")
                                              .arg(QString::number(read->boxes.size()), idOf(other(role))));
        }
        given.boxes.insert(given.boxes.end(), read->boxes.begin(), read->boxes.end());
        given.flags.resize(given.boxes.size(), role);
        given.pair = read->pair;
        given.isPairClear = read->isPairClear;
        for (const QString& sentence : read->unused) {
            given.unused << QStringLiteral("--%1: %2").arg(idOf(role), sentence);
        }
    }
    if (given.boxes.size() < 2) {
        for (const QString& sentence : std::as_const(given.unused)) {
            printNote(sentence);
        }
        throw Problem{Text::tr("give two boxes: --a BOX --b BOX, or a FILE. See hitscope --help.")};
    }
    settleReadings(given.boxes, choice);
    return given;
}

/// How A or B was read, unless its text can be read in only one way and that needs no remark.
QStringList notesOn(const TextBox& box, Role role, const ReadingChoice& choice) {
    QStringList notes;
    const bool ignoresForm =
        choice.form && boxOf(box.geometry) && box.premises.layout != layoutOf(*choice.form);
    const bool isOpen = std::ranges::any_of(box.others, &Reading::isPlausible);
    if (isOpen || ignoresForm || (choice.form && !box.spelling.empty()) || !box.isStated) {
        notes << readingSentence(box, nameOf(role));
    }
    if (ignoresForm) {
        notes << Text::tr("--form was not used for %1, because its text says which form it has. To give "
                          "another, write min=… max=… or center=… size=….")
                     .arg(nameOf(role));
    }
    return notes + box.remarks;
}

} // namespace

Input inputFromTexts(const Arguments& arguments, ManyBoxes many) {
    const ReadingChoice choice = choiceOf(arguments);
    const GivenBoxes given = readTexts(arguments, choice);
    const bool hasMany = given.boxes.size() > 2;
    if (hasMany && !given.isPairClear && many == ManyBoxes::NeedPair && !arguments.has("pair")) {
        const QString names =
            namesOnOffer(given.boxes.size(), [&](std::size_t index) { return given.boxes[index].name; });
        throw UnreadableBox{{Text::tr("the text holds %1 boxes: %2. Choose two with --pair NAME,NAME")
                                 .arg(QString::number(given.boxes.size()), names),
                             0, QStringLiteral("--") + idOf(given.flags.front())},
                            given.flags.front()};
    }
    Input input;
    Scene& scene = input.scene;
    scene.pair = given.pair;
    for (const TextBox& box : given.boxes) {
        scene.boxes.push_back(box.collider());
        // Two boxes stay unnamed, so that their figures do not depend on the text around them.
        scene.boxes.back().name = hasMany ? box.name.toStdString() : std::string();
    }
    if (hasMany && arguments.has("pair")) {
        choosePair(arguments, scene);
    }
    std::vector<TextBox> pair{given.boxes[scene.pair[Role::A]], given.boxes[scene.pair[Role::B]]};
    if (const auto rule = impliedRule(pair); rule && *rule) {
        scene.setup.rule = *rule;
    } else if (!rule && !arguments.has("rule")) {
        throw Problem{Text::tr("%1. Choose one with --rule.").arg(rule.problem().cause)};
    }
    for (const Role role : bothRoles) {
        for (const QString& note : notesOn(given.boxes[scene.pair[role]], role, choice)) {
            input.notes << QStringLiteral("--%1: %2").arg(idOf(given.flags[scene.pair[role]]), note);
        }
    }
    if (hasMany) {
        input.notes << Text::tr("The text holds %1 shapes. A and B are %2 and %3.")
                           .arg(QString::number(given.boxes.size()), pair.front().name, pair.back().name);
    }
    input.notes << given.unused;
    return input;
}

} // namespace hitscope
