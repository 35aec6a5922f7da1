#include "ui/text/bar_text.h"

#include "ui/text/remarks.h"
#include "ui/text/sentences.h"

#include <QStringList>

namespace hitscope {

QString BarText::formula() const {
    QStringList words;
    for (const Part& part : parts) {
        words << part.label.text << part.sign;
    }
    return (words << result).join(u' ');
}

QString BarText::text() const {
    return QStringList{formula(), why, followUp}.join(u'\n').trimmed();
}

BarText barText(const PairReport& report, Digits digits, const Notation& notation) {
    const Verdict& verdict = report.verdict;
    const QString sweep = sweepSentence(report);
    const QString followUp =
        remarksSentence(report) + u' ' +
        (sweep.isEmpty() && notation.showsValues() ? followUpSentence(verdict, digits) : sweep);
    BarText bar{
        {}, verdict.answer(), resultWord(report), whySentence(verdict, digits, notation), followUp.trimmed()};
    for (const Term& term : verdict.terms) {
        if (const std::optional<FormulaPart> part =
                wordingOf(verdict, term, digits, notation)->formulaPart()) {
            if (!bar.parts.empty()) {
                bar.parts.back().sign = part->joint;
            }
            bar.parts.push_back({part->label, part->conclusion});
        }
    }
    return bar;
}

} // namespace hitscope
