#include "core/formats/box_text.h"

#include "core/formats/number_text.h"
#include "core/formats/printed_box.h"
#include "core/formats/shape_fields.h"
#include "core/formats/text_attributes.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope {

using namespace printed;

namespace {

Found plainBox(const QRegularExpressionMatch& match) {
    return {match.capturedStart(), match.capturedEnd(1),
            makeBox(Form::CornerSize, splitList(match.captured(1), {4, 6}, DecimalComma::Refused), {})};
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
        found.push_back(plainBox(match));
    }
    if (const QRegularExpressionMatch all = whole.match(text); all.hasMatch()) {
        if (found.empty()) {
            return {plainBox(all)};
        }
        static const QRegularExpression filledLine(R"(^ *\S)", QRegularExpression::MultilineOption);
        if (std::ssize(found) != text.count(filledLine)) {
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
    if (nextShapeName(text, 0).hasMatch()) {
        throw Problem{
            Text::tr("found no shape in “%1”. Write one like “circle center=0,0 radius=1”, “capsule "
                     "from=0,0 to=0,4 radius=1”, “point 3,4” or “polygon 0,0 4,0 0,3”")
                .arg(excerpt(text))};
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

/// Whether a shape is a point that a log mentions beside its boxes, as in "contact point 3,4".
bool isMentionedPoint(const QString& text, const Found& shape, std::size_t boxCount) {
    static const QRegularExpression wordBefore(R"((?<![\w=])(?!vs |and )[A-Za-z]+ +$)");
    return text[shape.start].toLower() == u'p' && primitiveOf(shape.box.geometry) == Primitive::Point &&
           (boxCount > 1 || (boxCount == 1 && text.left(shape.start).right(40).contains(wordBefore)));
}

/// Remarks on a word such as "circle" that stands right before a box which no engine printed.
void remarkOnShapeName(const QString& text, Found& box) {
    static const QRegularExpression name(
        R"((?<!shape=|shape: |\x22)\b(circle|sphere|capsule|ellipse)\W{1,3}$)",
        QRegularExpression::CaseInsensitiveOption);
    if (const auto match = name.match(text.left(box.start).right(20));
        match.hasMatch() && box.box.source.isEmpty()) {
        box.box.remarks
            << Text::tr("“%1” was ignored, because the numbers are those of a box.").arg(match.captured(1));
    }
}

/// The shapes of a text in their order, without their attributes.
std::vector<Found> findShapes(const QString& text, const std::vector<Attribute>& attributes) {
    QString unclaimed = text;
    const auto claim = [&](std::vector<Found>& all, const std::vector<Found>& more) {
        for (const Found& each : more) {
            all.push_back(each);
            unclaimed.replace(each.start, each.end - each.start, QString(each.end - each.start, u'~'));
        }
    };
    std::vector<Found> shapes;
    std::vector<Found> boxes;
    claim(shapes, findNamedShapes(withoutAttributes(text, attributes)));
    claim(boxes, findPositionalBoxes(unclaimed));
    claim(boxes, findNamedBoxes(unclaimed));
    claim(boxes, findPlainBoxes(withoutAttributes(unclaimed, attributes)));
    for (Found& box : boxes) {
        remarkOnShapeName(text, box);
    }
    std::erase_if(shapes, [&](const Found& shape) { return isMentionedPoint(text, shape, boxes.size()); });
    shapes.insert(shapes.end(), boxes.begin(), boxes.end());
    std::ranges::sort(shapes, {}, &Found::start);
    return shapes;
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

    const std::vector<Attribute> attributes = findAttributes(text);
    std::vector<Found> found = findShapes(text, attributes);
    if (found.empty()) {
        explainAbsence(text);
    }
    if (found.size() > 2) {
        throw Problem{Text::tr("the text holds %1 boxes. Give one or two").arg(found.size())};
    }
    applyAttributes(text, attributes, found);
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
    const Rule* ofShapes = nullptr;
    for (const TextBox& box : boxes) {
        if (box.rule == &exactRule() && !isUnturnedBox(box.geometry)) {
            ofShapes = box.rule;
            continue;
        }
        if (rule && box.rule && box.rule != rule) {
            return Problem{
                Text::tr("the two boxes imply different rules, %1 and %2").arg(rule->id, box.rule->id)};
        }
        rule = rule ? rule : box.rule;
    }
    return rule ? rule : ofShapes;
}

} // namespace hitscope
