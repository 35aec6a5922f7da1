#include "ui/text/report.h"

#include "core/formats/translation.h"
#include "ui/text/advice.h"
#include "ui/text/bar_text.h"
#include "ui/text/card_text.h"
#include "ui/text/command_line.h"
#include "ui/text/sentences.h"

#include <QRegularExpression>

namespace hitscope {

namespace {

QString tableRow(const QStringList& cells) {
    return QStringLiteral("| %1 |").arg(cells.join(QStringLiteral(" | ")));
}

/// The cards of the terms, then those of the axes that are switched off.
std::vector<CardText> reportedCards(const Verdict& verdict) {
    std::vector<TermId> ids = termsWithCards(verdict);
    std::ranges::transform(switchedOff(verdict).list(), std::back_inserter(ids), termOf);
    std::vector<CardText> cards;
    cards.reserve(ids.size());
    for (const TermId id : ids) {
        cards.emplace_back(*cardText(verdict, id, Digits::All)).isOpen = true;
    }
    return cards;
}

QString endsCell(const Verdict& verdict, TermId id, Role role) {
    if (!axisOf(id) || !verdict.find(id)) {
        return {};
    }
    const Interval<Decimal>& ends = verdict.endsOn(*axisOf(id), role);
    return Text::tr("%1 to %2").arg(fullNumber(ends.lo), fullNumber(ends.hi));
}

QStringList termTable(const PairReport& report) {
    const Verdict& verdict = report.verdict;
    QStringList lines{tableRow({Text::tr("Axis"), markdownText(boxLabel(report, Role::A)),
                                markdownText(boxLabel(report, Role::B)), Text::tr("Result")}),
                      QStringLiteral("|---|---|---|---|")};
    for (const CardText& card : reportedCards(verdict)) {
        lines << asPlainText(tableRow({card.label.text, endsCell(verdict, card.id, Role::A),
                                       endsCell(verdict, card.id, Role::B), card.headline}));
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
    const QString text = Text::tr("%1, touch %2").arg(setup.rule->id, idOf(setup.touch));
    return setup.shape == Shape::Sphere ? Text::tr("%1, shape sphere").arg(text)
                                        : Text::tr("%1, method %2").arg(text, idOf(setup.methodInForce()));
}

QString plainReport(const PairReport& report) {
    const Verdict& verdict = report.verdict;
    QStringList lines{barText(report, Digits::All).text()};
    if (verdict.isJudged()) {
        lines << QString();
        for (const CardText& card : reportedCards(verdict)) {
            lines << card.text();
        }
        lines << QString() << Text::tr("Rule: %1").arg(setupText(verdict.setup));
    }
    return asPlainText(lines.join(u'\n'));
}

QString markdownReport(const Scene& scene) {
    const PairReport report = examine(scene);
    const BarText bar = barText(report, Digits::All);
    const QString sentences = asPlainText(bar.why + u' ' + bar.followUp).trimmed();
    // Only the sentences about an engine's objects hold the user's names.
    QStringList blocks{QStringLiteral("**%1**").arg(asPlainText(bar.formula())),
                       scene[Role::A].filtering.physics ? markdownText(sentences) : sentences};
    if (report.verdict.isJudged()) {
        blocks << termTable(report).join(u'\n');
    }
    for (const Advice& advice : adviceFor(report)) {
        blocks << "> " + advice.text;
    }
    blocks << Text::tr("Rule: %1").arg(markdownText(setupText(scene.setup)));
    blocks << QStringLiteral("```sh\n%1\n```\n").arg(checkCommandLine(scene));
    return blocks.join(QStringLiteral("\n\n"));
}

} // namespace hitscope
