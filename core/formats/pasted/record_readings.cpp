#include "core/formats/pasted/libraries.h"
#include "core/formats/pasted/record.h"
#include "core/formats/shape_fields.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"
#include "core/scene/shape_edits.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::pasted {

namespace {

QString textAt(const Findings& findings, qsizetype start, qsizetype count) {
    return findings.text().mid(std::max<qsizetype>(start, 0), count + std::min<qsizetype>(start, 0));
}

/// The fields that give the shape, in the order of the text.
std::vector<const NamedField*> usedFields(const Record& record, Solution solution) {
    std::ranges::sort(solution.used);
    const auto repeats = std::ranges::unique(solution.used);
    solution.used.erase(repeats.begin(), repeats.end());
    std::vector<const NamedField*> used(solution.used.size());
    std::ranges::transform(solution.used, used.begin(),
                           [&](std::size_t index) { return record.fields[index]; });
    return used;
}

Print printOf(const Record& record, const NamedField& first, const QSet<QString>& siblings,
              const Findings& findings) {
    static const QRegularExpression number(
        R"((?<![\w.])[-+]?(?:[\d.][\w.+-]*+|NaN|Infinity)(?:,\d++(?= Y))?)");
    static const QRegularExpression jsonSpace(R"(\\(?=")|(?<=":)\s+)");
    constexpr qsizetype enough = 60;
    const qsizetype prefix = first.entry->name.lastIndexOf(u'.') + 1;
    Print print{textAt(findings, first.span.start + prefix, enough).remove(jsonSpace).replace(number, "#")};
    print.type = record.type(findings);
    print.names = siblings;
    // A type after `new` is source code, and no engine's print.
    if (record.parent && !record.parent->followsNew && first.entry == &record.parent->members.front()) {
        print.bracket = record.parent->bracket;
    }
    return print;
}

bool isOwnSpelling(const std::vector<const NamedField*>& used, const Findings& findings) {
    if (used.size() != 2 || !std::ranges::all_of(used, &NamedField::isOwn) ||
        !used[0]->key().owner.isEmpty()) {
        return false;
    }
    return QStringView(findings.text())
        .sliced(used[0]->span.end, used[1]->span.start - used[0]->span.end)
        .trimmed()
        .isEmpty();
}

/// Reads `radius=` and `uncertainty=`, which boxText writes right after a box.
void readExtras(Found& found, const QString& text) {
    static const QRegularExpression extra(
        R"((?: +(?:rotation|quaternion|matrix|layer|mask|disabled)=\S*){0,4} +((radius|uncertainty)=(\S*)))");
    constexpr qsizetype enough = 2000;
    Box& box = std::get<Box>(found.readings.front().geometry);
    for (int round = 0; round < 2; ++round) {
        const QRegularExpressionMatch match =
            extra.match(text.mid(found.span.end, enough), 0, QRegularExpression::NormalMatch,
                        QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch()) {
            return;
        }
        found.uses.push_back({found.span.end + match.capturedStart(1), found.span.end + match.capturedEnd()});
        found.span.end += match.capturedEnd();
        if (match.captured(2) == u"radius") {
            box.radius = readOne(match.captured(3));
            continue;
        }
        const qsizetype count = box.axes().size();
        const QStringList slack = splitList(match.captured(3), {1, 2 * count}, DecimalComma::Refused);
        for (const Axis axis : box.axes().list()) {
            const auto index = static_cast<qsizetype>(axis);
            const Interval<double> ends{readOne(slack[index % slack.size()]),
                                        readOne(slack[(index + count) % slack.size()])};
            if (!isInRange(ends.lo) || !isInRange(ends.hi) || ends.lo < 0 || ends.hi < 0) {
                throw Problem{Text::tr("an uncertainty must be from 0 to 1e15")};
            }
            box.uncertainty[axis] = ends;
        }
    }
}

/// Throws if the text suggests that a position does not go with its size, or that a comma marks thousands.
void refuseDoubtfulFields(const Record& record, const std::vector<const NamedField*>& used) {
    static const QRegularExpression maybeThousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
    const bool isLogged =
        record.owner().isEmpty() && std::ranges::none_of(used, &NamedField::isWeak) &&
        std::ranges::any_of(used, [](const NamedField* each) { return each->measure() == Measure::Corner; });
    for (const NamedField* each : used) {
        if (isLogged && each != used.front() && !each->strayWord.isEmpty() &&
            each->entry->link != Link::Space) {
            throw Problem{
                Text::tr("“%1” stands between the position and the size, so they may not be one box")
                    .arg(excerpt(each->strayWord))};
        }
        if (const QStringList unclear = each->field.numbers.filter(maybeThousands); !unclear.empty()) {
            throw Problem{Text::tr("“%1” reads two ways: its comma may mark decimals or thousands")
                              .arg(unclear.front())};
        }
    }
}

/// The text near a record, with @ in place of its fields. It stops at the brackets of any other object.
QString surroundingsOf(const Record& record, const Findings& findings) {
    constexpr qsizetype reach = 60;
    const QString before = textAt(findings, record.span().start - reach, reach);
    const QString after = textAt(findings, record.span().end, 2 * reach);
    return before.mid(before.lastIndexOf(u'}') + 1) + u'@' + after.left(after.indexOf(u'{'));
}

/// A position is a corner in most libraries, and a centre in some. A plain x and y is taken for a centre only
/// if the text speaks of one.
void addOtherForms(Found& found, const Record& record, const NamedField& place, const Findings& findings) {
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption;
    // In these, @ stands for the fields. A `center` with numbers after it is some box's field.
    static const QRegularExpression saysCentre(
        R"(\bcent(?:er|re)\w*[^\w\n]*@|(?:origin|anchor|pivot)\w*\W+(?:\w+\.)?cent(?:er|re)|cent(?:er|re)e?d\W+true)",
        options);
    static const QRegularExpression hintsAtCentre(
        R"(pivot|anchor|\bcent(?:er|re)(?:e?d)?\b(?!\W{0,3}[-\d(\[{]))", options);
    const Reading corner = found.readings.front();
    if (corner.premises.layout == NumberLayout::CenterHalf) {
        found.readings.push_back(inOtherForm(corner, Form::CornerSize));
        return;
    }
    const QString around = surroundingsOf(record, findings);
    const bool isLikelyCentre =
        around.contains(saysCentre) ||
        (findings.words().contains("vector3") && findings.words().contains(".new")) ||
        std::ranges::any_of(std::array{"collisionshape2d", "rectangleshape2d", "boxshape3d", "boxcollider",
                                       "boxcollider2d", "cframe"},
                            [&](const char* word) { return findings.words().contains(word); });
    const bool isSquare = std::ranges::any_of(record.fields, [](const NamedField* each) {
        return each->measure() == Measure::Size && each->entry->isScalar() && each->isWeak();
    });
    found.readings.push_back(inOtherForm(corner, Form::CenterSize));
    found.readings.back().isPlausible = isLikelyCentre || isSquare || around.contains(hintsAtCentre) ||
                                        (place.key().word.size() > 1 && place.key().word != u"corner");
    // What the text says beside one box need not hold for the next.
    found.spelling += found.readings.back().isPlausible ? "centred?" : "";
    if (isLikelyCentre) {
        std::swap(found.readings.front(), found.readings.back());
    }
    found.readings.push_back(inOtherForm(corner, Form::CenterHalf));
    found.readings.back().isPlausible = false;
}

/// SFML places a shape by its corner, unless its origin is moved, and that is mostly to its centre.
bool hasOrigin(const Record& record, const Findings& findings) {
    return findings.ownersWithOrigin.contains(record.owner());
}

void readAsBox(Found& found, const Record& record, const Solution& plain, const QSet<QString>& siblings,
               const Findings& findings) {
    const std::vector<const NamedField*> used = usedFields(record, plain);
    Print print = printOf(record, *used.front(), siblings, findings);
    print.isFlat = isFlat(plain.geometry);
    const Library library = libraryOf(print);
    const bool isOwn = *library.name == 0 && isOwnSpelling(used, findings);
    found.readings = readingsUnder(library, (*record.solution(findings, library.rounding).orThrow()).geometry,
                                   plain.layout);
    found.isPrinted = *library.name != 0 && QLatin1String(library.name) != u"JSON" &&
                      record.owner().isEmpty() && !(record.parent && isKnownType(record.parent->declared));
    if (*library.name != 0) {
        // Named fields say all about their box, so the user may also have them judged without the engine.
        if (found.readings.back().rule->isEngine() && library.rounding == Rounding::None) {
            found.readings.push_back({plain.geometry, &exactRule(), library.name, {plain.layout}, false});
        }
        found.spelling = library.name;
        return;
    }
    refuseDoubtfulFields(record, used);
    const auto place = std::ranges::find(used, Measure::Corner, &NamedField::measure);
    if (isOwn) {
        found.readings.front().rule = nullptr;
        found.spelling.clear();
        readExtras(found, findings.text());
    } else if (siblings.contains(QStringLiteral("gid")) && plain.layout == NumberLayout::CornerSize &&
               isFinite(std::get<Box>(plain.geometry))) {
        const Box& box = std::get<Box>(plain.geometry);
        found.readings.front().geometry = moved(box, Axis::Y, -Decimal::paper(box[{Axis::Y, Slot::Extent}]));
        found.readings.front().source = "Tiled tile object";
        found.spelling = QStringLiteral("gid");
        found.remark(Text::tr("An object with a gid stands on its y, so it reaches up from there."));
    } else if (partGivenBy(print.type) == QStringLiteral("size") && hasOrigin(record, findings)) {
        found.readings.insert(found.readings.begin(), inOtherForm(found.readings.front(), Form::CenterSize));
    } else if (place != used.end() && plain.layout != NumberLayout::MinMax &&
               record.fields.size() == used.size() && !partGivenBy(print.type) &&
               !(record.parent && shapeOfType(print.type) && isKnownType(print.type))) {
        addOtherForms(found, record, **place, findings);
    }
}

} // namespace

QString Record::type(const Findings& findings) const {
    return !owner().isEmpty() ? findings.typeOfOwner.value(owner()) : parent ? parent->type : QString();
}

Result<std::optional<Solution>> Record::solution(const Findings& findings, Rounding rounding) const {
    std::vector<Field> values;
    for (const NamedField* each : fields) {
        // A z that cannot be read must not leave a flat box.
        if (each->hasFault() && (each->key().axis == Axis::Z || each->announced) && !each->isWeak() &&
            fields.size() > 4) {
            return Problem{each->fault};
        }
        values.push_back(each->field);
    }
    const std::optional<Primitive> named = fields.front()->announced     ? fields.front()->announced
                                           : parent && owner().isEmpty() ? shapeOfGroup(*parent)
                                                                         : shapeOfType(type(findings));
    return attempt([&] { return solve(values, named, rounding); });
}

Found shapeOfRecord(const Record& record, const QSet<QString>& siblings, const Findings& findings) {
    static const QRegularExpression spaceBeforeDigit(R"( (?=\d))");
    const Solution solution = *record.solution(findings).orThrow();
    const NamedField& first = *record.fields.front();
    const std::vector<const NamedField*> used = usedFields(record, solution);
    Found found{.span = record.span(), .remarks = solution.remarks};
    const bool isClear = std::ranges::none_of(used, &NamedField::isWeak);
    found.certainty =
        first.announced || (isClear && (record.owner().isEmpty() || !record.type(findings).isEmpty()))
            ? Certainty::Stated
            : Certainty::Likely;
    found.name = !record.owner().isEmpty() ? QString(record.owner()).replace(spaceBeforeDigit, QString())
                 : record.parent && first.entry->declared.isEmpty() && first.label.isEmpty()
                     ? (record.parent->variable.isEmpty() && !shapeOfType(record.parent->text)
                            ? record.parent->text
                            : record.parent->variable)
                     : first.label;
    for (std::size_t index = 0; index < record.fields.size(); ++index) {
        const NamedField& each = *record.fields[index];
        if (std::ranges::count(solution.contrary, index) == 0 || each.hasFault()) {
            found.uses.push_back(each.span);
            std::ranges::copy(each.entry->definitions, std::back_inserter(found.uses));
        } else if (boxOf(solution.geometry) && each.measure() <= Measure::Half) {
            found.uses.push_back(each.span);
            found.remark(Text::tr("“%1” does not agree with the other fields, and was not used.")
                             .arg(findings.excerptAt(each.span)));
        }
    }
    for (const NamedField* each : used) {
        found.spelling += each->key().word + u' ';
    }
    if (boxOf(solution.geometry)) {
        readAsBox(found, record, solution, siblings, findings);
        const QString named = first.announced ? findings.excerptAt(first.announcement)
                              : record.parent ? record.parent->text
                                              : QString();
        if (found.readings.front().source.empty() &&
            (first.announced || named.compare(u"ellipse", Qt::CaseInsensitive) == 0 ||
             shapeOfType(named) == Primitive::Sphere)) {
            found.remark(Text::tr("“%1” was ignored, because the numbers are those of a box.").arg(named));
        }
        // In a Tiled map, the object's own shape is an element within it.
        static const QRegularExpression element(R"(^>\s*<(ellipse|capsule)\b)");
        constexpr qsizetype enough = 40;
        if (const auto inner = element.match(
                record.parent ? textAt(findings, record.parent->value.end - 1, enough) : QString());
            inner.hasMatch()) {
            found.remark(
                Text::tr("“%1” was ignored, because the numbers are those of a box.").arg(inner.captured(1)));
        }
        return found;
    }
    found.readings = readingsUnder({}, solution.geometry, solution.layout);
    found.spelling = first.announced ? QString() : found.spelling;
    found.span.start = first.announced ? first.announcement.start : found.span.start;
    // SFML places a circle by the corner of the square around it.
    if (partGivenBy(record.type(findings)) == QStringLiteral("radius") &&
        hasFiniteNumbers(solution.geometry)) {
        Reading byCorner = found.readings.front();
        for (const Axis axis : {Axis::X, Axis::Y}) {
            byCorner.geometry =
                movedShape(byCorner.geometry, axis, Decimal::paper(radiusOf(solution.geometry).value_or(0)));
        }
        byCorner.premises.layout = NumberLayout::CornerRadius;
        found.readings.insert(hasOrigin(record, findings) ? found.readings.end() : found.readings.begin(),
                              byCorner);
    }
    return found;
}

} // namespace hitscope::pasted
