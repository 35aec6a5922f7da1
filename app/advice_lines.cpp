#include "app/advice_lines.h"

#include "core/formats/result.h"
#include "core/formats/translation.h"
#include "core/rules/names.h"
#include "ui/text/advice.h"
#include "ui/text/command_line.h"
#include "ui/text/sentences.h"

#include <algorithm>

namespace hitscope {

namespace {

QString flagFor(Remedy remedy, const Setup& setup) {
    switch (remedy) {
    case Remedy::UseExactRule:
        return QStringLiteral("--rule exact");
    case Remedy::TestXAndY:
        return QStringLiteral("--axes xy");
    case Remedy::TestAsBoxes:
        return QStringLiteral("--shape box");
    case Remedy::FlipTouch:
        return QStringLiteral("--touch ") + idOf(other(setup.touch));
    case Remedy::CompareRules:
        return QStringLiteral("check --all-rules");
    case Remedy::SortEnds:
    case Remedy::SwitchReading:
        break;
    }
    return {};
}

/// The --form that gives the reading, if one does. It applies to both texts, and settles nothing but the
/// form.
std::optional<Form> formThatGives(const PairReading& reading) {
    std::optional<NumberLayout> wanted;
    for (const Role role : bothRoles) {
        const Reading& to = reading.to[role];
        Premises before = reading.from[role].premises;
        if (before.layout == NumberLayout::Other) {
            continue;
        }
        before.layout = to.premises.layout;
        if (before != to.premises || before.layout > NumberLayout::CenterHalf ||
            wanted.value_or(before.layout) != before.layout) {
            return std::nullopt;
        }
        wanted = before.layout;
    }
    return wanted ? std::optional(static_cast<Form>(*wanted)) : std::nullopt;
}

/// The flags that switch from the setup in force to another reading. Where --form cannot, they give the
/// shapes anew.
QStringList flagsFor(const PairReading& reading, const Setup& setup) {
    const bool changesShapes = !std::ranges::equal(reading.from.values, reading.to.values, {},
                                                   &Reading::geometry, &Reading::geometry);
    const std::optional<Form> form = formThatGives(reading);
    QStringList flags;
    if (changesShapes && !form) {
        Scene spelledOut{
            {Collider::of(reading.to[Role::A].geometry), Collider::of(reading.to[Role::B].geometry)}};
        spelledOut.setup = reading.setup;
        return sceneArguments(spelledOut);
    }
    if (changesShapes) {
        flags << "--form" << idOf(*form);
    }
    if (reading.setup.rule != setup.rule) {
        flags << "--rule" << reading.setup.rule->id;
    }
    if (reading.setup.rule->takesTouch() && reading.setup.touch != setup.touch) {
        flags << "--touch" << idOf(reading.setup.touch);
    }
    return flags;
}

} // namespace

void refuseConflict(const PairReport& report) {
    for (const Role role : bothRoles) {
        if (report.verdict.absent[role]) {
            throw Problem{report.names[role].empty()
                              ? Text::tr("there are fewer than two boxes to judge. In a recording, "
                                         "choose another frame with --frame")
                              : Text::tr("“%1” is not in this frame. Choose another with --frame")
                                    .arg(excerpt(QString::fromStdString(report.names[role])))};
        }
    }
    if (report.verdict.conflict) {
        throw Problem{whySentence(report.verdict, Digits::All) + u' ' + adviceLines(report).front()};
    }
}

QStringList adviceLines(const PairReport& report) {
    QStringList lines;
    for (const Advice& advice : adviceFor(report)) {
        const QString flag =
            advice.reading  ? commandLine(flagsFor(*advice.reading, report.verdict.setup)).section(u' ', 1)
            : advice.remedy ? flagFor(*advice.remedy, report.verdict.setup)
                            : QString();
        lines << (flag.isEmpty() ? advice.text : Text::tr("%1 Try %2").arg(advice.text, flag));
    }
    return lines;
}

} // namespace hitscope
