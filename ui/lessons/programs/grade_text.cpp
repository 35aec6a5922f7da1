#include "ui/lessons/programs/grade_text.h"

#include "core/formats/box_text.h"
#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/scene/pair_report.h"
#include "ui/text/sentences.h"

#include <algorithm>

namespace hitscope {

namespace {

QString formText(const Marking& marking) {
    const Form form = marking.convention.form;
    if (!readsFrom(marking.reads, Formula::Origin::Position) || marking.convention.shape == Shape::Sphere) {
        return isPlacedByCenter(form) ? Text::tr("x is the centre") : QString();
    }
    if (marking.convention.order == Convention::Order::ByAxis) {
        return Text::tr("the numbers are min and max, axis by axis");
    }
    return EnumArray<Form, QString, 4>{{Text::tr("the numbers are corner and size"),
                                        Text::tr("the numbers are min and max"),
                                        Text::tr("the numbers are centre and size"),
                                        Text::tr("the numbers are centre and half-size")}}[form];
}

QString symptomSentence(const Grade& grade) {
    switch (grade.marking.result.symptom) {
    case Symptom::AlwaysHit:
        return grade.kind == ProgramKind::Statements
                   ? Text::tr("Any text in g.hitS counts as a hit. Leave it empty for a miss.")
                   : Text::tr("It says hit for every pair. Return true or false: a text or an object counts "
                              "as true.");
    case Symptom::NeverHit:
        return grade.kind == ProgramKind::Statements
                   ? Text::tr("It says miss for every pair.")
                   : Text::tr("It says miss for every pair. Does it return its answer?");
    case Symptom::Opposite:
        return Text::tr("It says the opposite for every pair. Return true for a hit.");
    case Symptom::MixedTouch:
        return Text::tr(
            "It is wrong only where the two just touch. Use < in every comparison, or <= in every one.");
    case Symptom::EmptyBoxesDiffer:
        return Text::tr(
            "It differs only for boxes of size 0, as engines do among themselves, which is accepted.");
    case Symptom::None:
        break;
    }
    return {};
}

QString extrasSentence(const Extras& extras) {
    const auto words = [](Extras::Handling handling, const QString& right) {
        return EnumArray<Extras::Handling, QString, 4>{{right, Text::tr("it gives wrong answers"),
                                                        Text::tr("it always says miss"),
                                                        Text::tr("it stops with an error")}}[handling];
    };
    return Text::tr("For information only: on fractions %1, and on negative sizes %2.")
        .arg(words(extras.fractions, Text::tr("it is right")),
             words(extras.negativeSizes, Text::tr("it answers as if the ends were sorted")));
}

QStringList counterexampleLines(const Grade& grade) {
    const Scene& scene = *grade.marking.result.counterexample;
    QStringList lines{(scene.expect == Outcome::Hit
                           ? Text::tr("The simplest is A = %1 and B = %2. You say miss, but they hit.")
                           : Text::tr("The simplest is A = %1 and B = %2. You say hit, but they miss."))
                          .arg(caseText(scene, Role::A), caseText(scene, Role::B)) +
                      u' ' + asPlainText(whySentence(examine(scene).verdict, Digits::All))};
    for (const Role role : bothRoles) {
        QStringList values;
        for (const auto& [name, value] : ownNames(grade, role)) {
            values << name + QStringLiteral(" = ") + numberText(value);
        }
        if (!values.empty()) {
            lines
                << Text::tr("In your names, %1 is: %2").arg(nameOf(role), values.join(QStringLiteral(", ")));
        }
    }
    return lines;
}

} // namespace

QString settingsText(const Marking& marking) {
    const auto& [axes, shape, form, order, up] = marking.convention;
    const bool isRound = shape == Shape::Sphere;
    QStringList parts{
        axes == AxisSet::xy()    ? (isRound ? Text::tr("circles") : Text::tr("2D boxes"))
        : axes == AxisSet::xyz() ? (isRound ? Text::tr("spheres") : Text::tr("3D boxes"))
                                 : (isRound ? Text::tr("circles on %1") : Text::tr("boxes on %1"))
                                       .arg(QString::fromStdString(axesId(axes))),
        marking.touch == Touch::Hit ? Text::tr("touching counts") : Text::tr("touching misses"),
        formText(marking), up == Up::Y && marking.readsTop() ? Text::tr("top is the larger y") : QString()};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(", "));
}

QStringList flagsToAgree(const Grade& grade) {
    const Marking& right = *grade.rightOtherwise;
    const GradingOptions& given = grade.options;
    const bool needsAuto =
        given.isAuto || right.sizes == Sizes::Positive || right.result.symptom == Symptom::EmptyBoxesDiffer;
    QStringList flags = needsAuto ? QStringList{"--auto"} : QStringList();
    // A flag is named if the setting differs from the one given, or from the default that would stand.
    const auto differs = [&](const auto& stated, auto usual, auto needed) {
        return stated ? *stated != needed : !needsAuto && usual != needed;
    };
    if (differs(given.axes, grade.kind == ProgramKind::Statements ? AxisSet::xy() : AxisSet::xyz(),
                right.convention.axes)) {
        flags << "--axes" << QString::fromStdString(axesId(right.convention.axes));
    }
    if (differs(given.touch, Touch::Hit, right.touch)) {
        flags << "--touch" << idOf(right.touch);
    }
    if (differs(given.shape, Shape::Box, right.convention.shape)) {
        flags << "--shape" << idOf(right.convention.shape);
    }
    if (given.form ? given.form != right.convention.form
                   : right.convention.form != Form::CornerSize && right.convention.shape == Shape::Box) {
        flags << "--form" << idOf(right.convention.form);
    }
    if (right.readsTop() && given.up != right.convention.up) {
        flags << "--up" << idOf(right.convention.up);
    }
    return flags;
}

QString hintSentence(const Grade& grade) {
    return Text::tr("Your test is right under other settings (%1): use %2.")
        .arg(settingsText(*grade.rightOtherwise), flagsToAgree(grade).join(u' '));
}

QString caseText(const Scene& counterexample, Role role) {
    const Box& box = counterexample[role].box;
    if (counterexample.setup.shape == Shape::Box) {
        return boxText(box);
    }
    const AxisSet axes = counterexample.setup.axes->contains(Axis::Z) ? AxisSet::xyz() : AxisSet::xy();
    std::vector<double> center;
    for (const Axis axis : axes.list()) {
        center.push_back(box[{axis, Slot::Place}] + box[{axis, Slot::Extent}] / 2);
    }
    return QStringLiteral("center=%1 radius=%2")
        .arg(joinNumbers(center, QStringLiteral(",")), numberText(*box.radius));
}

std::vector<std::pair<QString, double>> ownNames(const Grade& grade, Role role) {
    const Box& box = (*grade.marking.result.counterexample)[role].box;
    std::vector<std::pair<QString, double>> names;
    if (grade.kind == ProgramKind::Statements) {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            names.emplace_back((role == Role::A ? "g.player" : "g.ball") + QString(idOf(axis)).toUpper(),
                               box[{axis, Slot::Place}] + box[{axis, Slot::Extent}] / 2);
        }
    }
    std::vector<FieldRead> reads = grade.marking.reads;
    // Places go before sizes, and x before y.
    std::ranges::stable_sort(reads, {}, [](const FieldRead& read) {
        const auto [x, y, z, w, h, d] = read.formula.weights;
        return std::tuple(-x, -y, -z, x + y + z > 0 ? w + h + d : 0, -w, -h);
    });
    for (const FieldRead& read : reads) {
        if (read.role == role &&
            std::ranges::count(names, read.label, &std::pair<QString, double>::first) == 0) {
            names.emplace_back(read.label, read.formula.valueFor(box));
        }
    }
    return names;
}

QString gradeRemark(const Grade& grade) {
    const std::optional<Bug>& bug = grade.marking.result.bug;
    const QString gist = grade.rightOtherwise
                             ? Text::tr("right with %1").arg(flagsToAgree(grade).join(u' ')) +
                                   QStringLiteral(" (%1)").arg(settingsText(*grade.rightOtherwise))
                         : bug ? nameOf(*bug)
                               : symptomSentence(grade);
    QStringList parts = QStringList{gist} + grade.notes;
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" | "));
}

QString gradeText(const Grade& grade, Reader reader) {
    const Marking& marking = grade.marking;
    const TrialResult& result = marking.result;
    QStringList lines;
    if (grade.rightOtherwise) {
        lines << (reader == Reader::Terminal ? hintSentence(grade)
                                             : Text::tr("Your test would be right under other settings (%1).")
                                                   .arg(settingsText(*grade.rightOtherwise)));
    }
    lines << (marking.agrees() ? Text::tr("Your test agrees with Hitscope on all %1 cases that were tried.")
                                     .arg(result.cases)
              : grade.rightOtherwise
                  ? Text::tr("As it was checked, it is wrong on %1 of %2 cases.")
                        .arg(result.wrong)
                        .arg(result.cases)
                  : Text::tr("Your test is wrong on %1 of %2 cases.").arg(result.wrong).arg(result.cases));
    const bool isPlain = !grade.options.isAuto && formText(marking).isEmpty() && !grade.rightOtherwise;
    if (!grade.function.isEmpty() && (!isPlain || grade.function != u"hit")) {
        lines
            << Text::tr("%1 was checked on whole numbers as: %2.").arg(grade.function, settingsText(marking));
    } else if (!isPlain) {
        lines << Text::tr("It was checked on whole numbers as: %1.").arg(settingsText(marking));
    }
    if (result.symptom != Symptom::None && (result.symptom != Symptom::NeverHit || !grade.rightOtherwise)) {
        lines << symptomSentence(grade);
    } else if (result.bug && (!grade.rightOtherwise || result.bug == Bug::CenterForCorner)) {
        lines << Text::tr("Its answers match a classic bug: %1. %2")
                     .arg(nameOf(*result.bug), cureFor(*result.bug));
    }
    if (result.counterexample) {
        lines << counterexampleLines(grade);
    }
    if (!marking.agrees() && !grade.rightOtherwise && !result.bug && marking.readsTop() &&
        marking.convention.up == Up::MinusY) {
        lines << Text::tr("Here y runs down, so top is the smaller y.");
    }
    lines << grade.notes;
    if (grade.extras) {
        lines << extrasSentence(*grade.extras);
    }
    return lines.join(u'\n');
}

} // namespace hitscope
