#include "core/formats/box_text.h"

#include "core/formats/box_parts.h"
#include "core/formats/number_text.h"
#include "core/formats/printed_box.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope {

using namespace printed;

namespace {

Found plainBox(const QString& list, qsizetype start) {
    return {start, start, makeBox(Form::CornerSize, splitList(list, {4, 6}, DecimalComma::Refused), {})};
}

/// Bare numbers are a box only where they fill a line, or the whole text. Among other text they could be
/// anything.
std::vector<Found> findPlainBoxes(const QString& text) {
    static const QString list = QString(R"((?:[AaBb] *[:=])? *[(\[{]?\s*(#(?:[%1,;]++#)%2)[ ,;]*[)\]}]? *)")
                                    .replace(u'#', numberPattern());
    static const QRegularExpression line(u'^' + list.arg(" ", "{3,}+") + u'$',
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression whole(QRegularExpression::anchoredPattern(list.arg("\\s", "*+")));
    std::vector<Found> found;
    for (const QRegularExpressionMatch& match : line.globalMatch(text)) {
        found.push_back(plainBox(match.captured(1), match.capturedStart()));
    }
    if (const QRegularExpressionMatch all = whole.match(text); all.hasMatch()) {
        if (found.empty()) {
            return {plainBox(all.captured(1), 0)};
        }
        if (std::ssize(found) != text.split(u'\n', Qt::SkipEmptyParts).size()) {
            throw Problem{Text::tr("each line needs the 4 or 6 numbers of one box")};
        }
    }
    return found;
}

[[noreturn]] void explainAbsence(const QString& text) {
    static const QRegularExpression listLike(
        R"(^[-+.\d][^\s,;:/]*(?:[\s,;]+[^\s,;:]+){3,5}$|^[-+.,;\d\s]+$)");
    if (text.contains(listLike)) {
        splitList(text, {4, 6}, DecimalComma::Refused);
    }
    throw Problem{
        Text::tr("found no box in “%1”. Give x,y,z,w,h,d, or min=… max=…, or a box as an engine prints it")
            .arg(excerpt(text))};
}

/// Whether the last "A:" or "b =" before a box is this letter.
bool isLabelled(const QString& text, const Found& box, QChar letter) {
    static const QRegularExpression label(R"(\b[AaBb]\\?"? *[:=])");
    const qsizetype at = text.lastIndexOf(label, box.start);
    return at >= 0 && text[at].toLower() == letter;
}

std::vector<TextBox> findBoxes(const QString& original) {
    if (original.size() > maxTextBytes || original.toUtf8().size() > maxTextBytes) {
        throw Problem{Text::tr("the text is longer than the limit of %1 KiB").arg(maxTextBytes / 1024)};
    }
    static const QRegularExpression terminalColour(R"(\x1B\[[\d;]*m)");
    static const QRegularExpression escapedBreak(R"(\\[nrt])");
    const QString text =
        plainCharacters(original).remove(terminalColour).replace(escapedBreak, " ").trimmed();
    if (text.isEmpty()) {
        throw Problem{Text::tr("the text is empty")};
    }

    std::vector<Found> found;
    QString unclaimed = text;
    for (const auto scan : {findPositionalBoxes, findNamedBoxes, findPlainBoxes}) {
        for (const Found& each : scan(unclaimed)) {
            found.push_back(each);
            unclaimed.replace(each.start, each.end - each.start, QString(each.end - each.start, u'~'));
        }
    }
    if (found.empty()) {
        explainAbsence(text);
    }
    if (found.size() > 2) {
        throw Problem{Text::tr("the text holds %1 boxes. Give one or two").arg(found.size())};
    }
    std::ranges::sort(found, {}, &Found::start);
    if (found.size() == 2 && isLabelled(text, found[0], u'b') && isLabelled(text, found[1], u'a')) {
        std::swap(found[0], found[1]);
    }
    std::vector<TextBox> boxes;
    std::ranges::transform(found, std::back_inserter(boxes), &Found::box);
    return boxes;
}

} // namespace

Result<std::vector<TextBox>> readBoxText(const QString& text) {
    return attempt([&] { return findBoxes(text); });
}

Result<const Rule*> impliedRule(const std::vector<TextBox>& boxes) {
    const Rule* rule = nullptr;
    for (const TextBox& box : boxes) {
        if (rule && box.rule && box.rule != rule) {
            return Problem{
                Text::tr("the two boxes imply different rules, %1 and %2").arg(rule->id, box.rule->id)};
        }
        rule = rule ? rule : box.rule;
    }
    return rule;
}

QString boxText(const Box& box) {
    PerSlot<QStringList> numbers;
    Interval<QStringList> slack;
    for (const Axis axis : box.axes().list()) {
        for (const Slot slot : bothSlots) {
            numbers[slot] << numberText(box[{axis, slot}]);
        }
        slack.lo << numberText(box.uncertainty[axis].lo);
        slack.hi << numberText(box.uncertainty[axis].hi);
    }
    if (box.form == Form::CornerSize && !box.radius && !box.isUncertain()) {
        return (numbers[Slot::Place] + numbers[Slot::Extent]).join(u',');
    }
    QStringList words;
    for (const Slot slot : bothSlots) {
        words << keysOf(box.form)[slot] + (u'=' + numbers[slot].join(u','));
    }
    if (box.radius) {
        words << "radius=" + numberText(*box.radius);
    }
    if (box.isUncertain()) {
        const QStringList ends = slack.lo + slack.hi;
        words << "uncertainty=" + (ends.count(ends.front()) == ends.size() ? ends.front() : ends.join(u','));
    }
    return words.join(u' ');
}

} // namespace hitscope
