#include "ui/picture/report.h"

#include "core/formats/box_text.h"
#include "ui/picture/advice.h"
#include "ui/picture/card_content.h"
#include "ui/picture/remarks.h"
#include "ui/picture/verdict_bar.h"
#include "ui/picture/wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace hitscope {

namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

QString shellWord(QString word) {
    static const QRegularExpression harmless(QRegularExpression::anchoredPattern(R"([\w.,+/-][\w.,+/=-]*)"));
    return word.contains(harmless) ? word : u'\'' + word.replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

QString tableRow(const QStringList& cells) {
    return QStringLiteral("| %1 |").arg(cells.join(QStringLiteral(" | ")));
}

QStringList axisTable(const Findings& findings) {
    const Verdict& verdict = findings.verdict;
    QStringList lines{tableRow({Report::tr("Axis"), markdownText(boxLabel(findings, Role::A)),
                                markdownText(boxLabel(findings, Role::B)), Report::tr("Result")}),
                      QStringLiteral("|---|---|---|---|")};
    for (const Axis axis : verdict.tested.list()) {
        QStringList cells{axisPill(verdict, axis).text};
        for (const Role role : bothRoles) {
            cells << asPlainText(
                Report::tr("%1 to %2")
                    .arg(shown(verdict.endsOn(axis, role).lo), shown(verdict.endsOn(axis, role).hi)));
        }
        lines << tableRow(cells << asPlainText(axisSummary(verdict, axis)));
    }
    for (const Axis axis : switchedOff(verdict).list()) {
        lines << tableRow({nameOf(axis), {}, {}, axisSummary(verdict, axis)});
    }
    return lines;
}

} // namespace

QString markdownText(QString text) {
    static const QRegularExpression active(R"(([\\`*_\[\]<>|&~#@$!:]))");
    return text.replace(active, R"(\\1)");
}

QString setupText(const Setup& setup) {
    if (setup.rule->isEngine()) {
        return QStringLiteral("%1 (%2)").arg(setup.rule->id, setup.rule->function);
    }
    const QString text = Report::tr("%1, touch %2").arg(setup.rule->id, idOf(setup.touch));
    return setup.shape == Shape::Sphere ? Report::tr("%1, shape sphere").arg(text)
                                        : Report::tr("%1, method %2").arg(text, idOf(setup.methodInForce()));
}

QString plainReport(const Findings& findings) {
    const Verdict& verdict = findings.verdict;
    QStringList lines{barContent(findings).text()};
    if (verdict.outcome != Outcome::Invalid) {
        lines << QString();
        for (const Axis axis : verdict.tested.list()) {
            lines << cardContent(verdict, axis).text();
        }
        for (const Axis axis : switchedOff(verdict).list()) {
            lines << cardContent(verdict, axis).text();
        }
        lines << QString() << Report::tr("Rule: %1").arg(setupText(verdict.setup));
    }
    return asPlainText(lines.join(u'\n'));
}

QString markdownReport(const Scene& scene) {
    const Findings findings = examine(scene);
    const BarContent bar = barContent(findings);
    QStringList blocks{QStringLiteral("**%1**").arg(asPlainText(bar.formula())),
                       asPlainText(bar.why + u' ' + bar.move).trimmed()};
    if (findings.verdict.outcome != Outcome::Invalid) {
        blocks << axisTable(findings).join(u'\n');
    }
    for (const Advice& advice : adviceFor(findings)) {
        blocks << "> " + advice.text;
    }
    blocks << Report::tr("Rule: %1").arg(markdownText(setupText(scene.setup)));
    blocks << QStringLiteral("```sh\n%1\n```\n").arg(checkCommandLine(scene));
    return blocks.join(QStringLiteral("\n\n"));
}

QStringList sceneArguments(const Scene& scene) {
    return QStringList{"--a", boxText(scene[Role::A].box), "--b", boxText(scene[Role::B].box)} +
           setupArguments(scene.setup, {});
}

QStringList setupArguments(const Setup& setup, const Setup& usual) {
    QStringList arguments;
    if (setup.rule != usual.rule) {
        arguments << "--rule" << setup.rule->id;
    }
    if (setup.rule->takesTouch() && setup.touch != usual.touch) {
        arguments << "--touch" << idOf(setup.touch);
    }
    if (setup.shape != usual.shape) {
        arguments << "--shape" << idOf(setup.shape);
    } else if (setup.rule->isExact() && setup.method != usual.method) {
        arguments << "--method" << idOf(setup.method);
    }
    if (setup.axes) {
        arguments << "--axes" << QString::fromStdString(axesId(*setup.axes));
    }
    return arguments;
}

QStringList pictureArguments(const Scene& scene) {
    QStringList arguments;
    for (const Role role : bothRoles) {
        if (!scene[role].name.empty()) {
            arguments << QStringLiteral("--name-") + idOf(role) << QString::fromStdString(scene[role].name);
        }
    }
    return scene.up == Up::Y ? arguments : arguments << "--up" << idOf(scene.up);
}

QString commandLine(const QStringList& arguments) {
    QStringList words{"hitscope"};
    std::ranges::transform(arguments, std::back_inserter(words), shellWord);
    return words.join(u' ');
}

QString checkCommandLine(const Scene& scene) {
    const Findings findings = examine(scene);
    const QString beyondFlags = (marksSentence(findings) + u' ' + passageSentence(findings)).trimmed();
    return commandLine(QStringList{"check"} + sceneArguments(scene)) +
           (beyondFlags.isEmpty() ? QString() : " # " + beyondFlags);
}

} // namespace hitscope
