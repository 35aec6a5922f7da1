#include "core/formats/pasted/attributes.h"

#include "core/formats/number_text.h"
#include "core/formats/pasted/libraries.h"
#include "core/formats/pasted/names.h"
#include "core/formats/pasted/numbers.h"
#include "core/formats/pasted/turns.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::pasted {

namespace {

enum class Side { Before, After };

/// How loosely the text between a shape and an attribute on this side of it ties the two. Returns nothing if
/// it parts them.
std::optional<int> looseness(QStringView text, Side side) {
    constexpr qsizetype reach = 400;
    static const QRegularExpression divider(R"(\b[AaBb]\\?"? *[:=]|\bvs\b)");
    static const QRegularExpression field(R"(\w++\\?["']?\s*[:=] *(?:\\?"[^"]*"|[^\s,;(){}\[\]]*))");
    static const QRegularExpression word(R"([^\W\d_]{2,})");
    QString between = text.left(reach + 1).toString();
    if (between.size() > reach || between.contains(divider)) {
        return std::nullopt;
    }
    int depth = 0;
    int lowest = 0;
    for (const QChar character : std::as_const(between.remove(field))) {
        depth += int{QStringView(u"([{").contains(character)} - int{QStringView(u")]}").contains(character)};
        lowest = std::min(lowest, depth);
    }
    const bool inOtherBrackets = side == Side::After ? depth > lowest : lowest < 0;
    const bool breaks = between.contains(u'\n');
    const bool hasWord = between.contains(word);
    if (inOtherBrackets || (breaks && hasWord)) {
        return std::nullopt;
    }
    return (breaks ? 1 : 0) + (depth != 0 ? 2 : 0) + (hasWord ? 4 : 0);
}

Found* nearestShape(QStringView text, Span attribute, std::vector<Found>& found) {
    const auto next = std::ranges::upper_bound(found, attribute.start, {},
                                               [](const Found& each) { return each.span.start; });
    std::optional<int> after;
    if (next != found.begin()) {
        const qsizetype end = std::min(std::prev(next)->span.end, attribute.start);
        after = looseness(text.mid(end, attribute.start - end), Side::After);
    }
    const std::optional<int> before =
        next == found.end()
            ? std::nullopt
            : looseness(text.mid(attribute.end, next->span.start - attribute.end), Side::Before);
    if (after && (!before || *after <= *before)) {
        return &*std::prev(next);
    }
    return before ? &*next : nullptr;
}

/// The numbers in a group, in a list without brackets, or in the one value.
QStringList numbersOfAttribute(const Attribute& attribute) {
    const Entry& entry = attribute.entries.front();
    QStringList numbers = entry.numbers.empty() && entry.isGroup() ? numbersIn(entry) : entry.numbers;
    for (const Entry& more : attribute.entries.subspan(1)) {
        numbers << more.numbers.value(0, more.text);
    }
    return numbers;
}

/// Whether the value says that there is no turn and no scaling, or that the shape is a box, or is on.
bool changesNothing(const Attribute& attribute, const Found* shape, const QString& text) {
    if (attribute.key == u"shape" || attribute.key == u"type" || attribute.key == u"kind") {
        const QString word = wordOf(attribute, text);
        return !isEllipse(word) && (!shapeNamed(word) || (shape && !boxOf(shape->readings.front().geometry)));
    }
    if (attribute.key == u"enabled") {
        return readSwitchWord(wordOf(attribute, text)) == true;
    }
    const QStringList numbers = numbersOfAttribute(attribute);
    const double idle = attribute.key == u"scale" ? 1 : 0;
    const auto isIdle = [&](const QString& number) { return readTypedNumber(number) == idle; };
    const bool isIdleQuaternion = numbers.size() == 4 && std::ranges::all_of(numbers.first(3), isIdle) &&
                                  readTypedNumber(numbers.back()) == 1;
    return (attribute.kind == Attribute::Kind::Turn || attribute.kind == Attribute::Kind::Unread) &&
           attribute.key != u"matrix" &&
           (isIdleQuaternion ||
            (attribute.key != u"quaternion" && !numbers.empty() && std::ranges::all_of(numbers, isIdle)));
}

/// Returns nothing for three angles or a value with no numbers in another program's words, since libraries
/// differ in the order of their axes. Throws a Problem.
std::optional<Turn> turnOf(const Attribute& attribute, const Found& shape) {
    const Entry& entry = attribute.entries.front();
    QStringList numbers = numbersOfAttribute(attribute);
    // Unity prints a rotation as its quaternion.
    const bool isQuaternion = attribute.key == u"rotation" && entry.isGroup() && numbers.size() == 4;
    const ShapeKey key = isQuaternion
                             ? ShapeKey::Quaternion
                             : fromId<ShapeKey>(attribute.key.toStdString()).value_or(ShapeKey::Rotation);
    if (!attribute.isOwn && key == ShapeKey::Rotation &&
        (numbers.size() != 1 || !isFlat(shape.readings.front().geometry))) {
        const auto zeros =
            std::ranges::count_if(numbers, [](const QString& each) { return readTypedNumber(each) == 0; });
        if (numbers.size() != 3 || zeros != 2 || entry.text.contains(u"Quaternion(")) {
            return std::nullopt;
        }
    }
    try {
        if (numbers.empty() && entry.kind != Entry::Kind::Heading) {
            throw Problem{entry.fault};
        }
        numbers = splitList(attribute.entries.size() > 1 ? listText(attribute.entries)
                                                         : numbers.join(QStringLiteral("; ")),
                            countsOf(key), DecimalComma::Refused);
    } catch (const Problem& problem) {
        throw Problem{Text::tr("%1: %2").arg(attribute.key, problem.cause)};
    }
    Turn turn = turnOfAngle({.numbers = numbers, .isRadians = entry.isRadians});
    turn.key = key;
    if (key != ShapeKey::Rotation) {
        turn.units = {Premises::Angle::None};
    } else if (attribute.unit != Premises::Angle::None || (attribute.isOwn && !entry.isRadians)) {
        turn.units = {attribute.unit == Premises::Angle::None ? Premises::Angle::Degrees : attribute.unit};
    }
    // Hitscope's own spelling turns about the centre. SFML, Tiled and SVG turn about the corner.
    if (!attribute.isOwn) {
        turn.pivots.push_back(Premises::Pivot::Corner);
    }
    return turn;
}

/// Returns whether the shape took the turn.
bool applyTurn(Found& shape, const Attribute& attribute, const Findings& findings) {
    const bool isRound = std::holds_alternative<SphereShape>(shape.readings.front().geometry);
    if (!attribute.isOwn && !boxOf(shape.readings.front().geometry)) {
        return isRound;
    }
    std::optional<Turn> turn = turnOf(attribute, shape);
    if (!turn || shape.spelling == u"gid") {
        return false;
    }
    if (findings.words().contains(QStringLiteral("sf")) ||
        findings.words().contains(QStringLiteral("object"))) {
        std::ranges::reverse(turn->pivots);
    }
    shape.readings = turnedReadings(shape.readings, *turn);
    const Reading& reading = shape.readings.front();
    const Form form = boxOf(reading.geometry)->form;
    if (isUnturnedBox(reading.geometry) || (attribute.isOwn && isPlacedByCenter(form))) {
        return true;
    }
    const bool isAboutCorner = reading.premises.pivot == Premises::Pivot::Corner;
    const QString about = isAboutCorner ? Text::tr("the box's corner") : Text::tr("the box's centre");
    shape.remark((reading.premises.angle == Premises::Angle::Radians
                      ? Text::tr("The rotation is taken as radians about %1.")
                  : reading.premises.angle == Premises::Angle::Degrees
                      ? Text::tr("The rotation is taken as degrees about %1.")
                      : Text::tr("The box is turned about %1."))
                     .arg(about));
    return true;
}

/// Returns false if the value is a word that a log may mean otherwise, such as a layer's name.
bool setFilter(Found& shape, const Attribute& attribute, const QString& value) {
    const Reading& reading = shape.readings.front();
    const auto assign = [&](auto& member, const auto& given, const QString& complaint) {
        const bool isWord = value.isEmpty() || value.front().isLetter();
        if (!given && (isWord || !attribute.isOwn) && reading.rule && isUnturnedBox(reading.geometry)) {
            return false;
        }
        if (!given || member) {
            throw Problem{given ? Text::tr("“%1” is given twice for one shape").arg(attribute.key)
                                : complaint};
        }
        member = given;
        return true;
    };
    if (attribute.kind != Attribute::Kind::Disabled) {
        return assign(attribute.kind == Attribute::Kind::Layer ? shape.filtering.layer : shape.filtering.mask,
                      readBits(value.toStdString()),
                      Text::tr("%1: %2").arg(attribute.key, notBitsText(value)));
    }
    const std::optional<bool> disabled = readSwitchWord(value);
    return assign(shape.filtering.enabled, disabled ? std::optional(!*disabled) : std::nullopt,
                  badSwitchText(attribute.key, value));
}

/// Returns whether the shape took the attribute.
bool give(Found& shape, const Attribute& attribute, const Findings& findings) {
    // An engine prints bounds that already hold the rotation, and may mean something else by a layer.
    if (attribute.kind == Attribute::Kind::Unread || (shape.isPrinted && !attribute.isOwn)) {
        return false;
    }
    return attribute.kind == Attribute::Kind::Turn
               ? applyTurn(shape, attribute, findings)
               : setFilter(shape, attribute, wordOf(attribute, findings.text()));
}

} // namespace

void applyAttributes(const std::vector<Attribute>& attributes, Findings& findings) {
    std::vector<Found>& found = findings.shapes;
    const ShapesByName named(found);
    for (const Attribute& attribute : attributes) {
        // A key whose value is a whole shape is only that shape's label.
        const auto next = std::ranges::upper_bound(found, attribute.span.start, {},
                                                   [](const Found& each) { return each.span.start; });
        const bool isLabel = (next != found.end() && next->span.start < attribute.span.end) ||
                             (attribute.entries.front().kind == Entry::Kind::Heading && !attribute.isOwn);
        if (isLabel) {
            continue;
        }
        Found* owner = attribute.owner.isEmpty() ? nearestShape(findings.text(), attribute.span, found)
                                                 : named.before(attribute.owner, attribute.span.start);
        Found& addressee = owner ? *owner : found.front();
        addressee.uses.push_back(attribute.span);
        if (!changesNothing(attribute, owner, findings.text()) &&
            !(owner && give(*owner, attribute, findings))) {
            addressee.remark(
                Text::tr("“%1” was ignored. A shape takes rotation=DEGREES, layer=BITS and mask=BITS "
                         "right after its numbers.")
                    .arg(findings.excerptAt(attribute.span).remove(u'"')));
        }
    }
}

} // namespace hitscope::pasted
