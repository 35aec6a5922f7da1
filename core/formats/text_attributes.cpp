#include "core/formats/text_attributes.h"

#include "core/formats/named_entries.h"
#include "core/formats/number_text.h"
#include "core/formats/shape_fields.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::printed {

namespace {

enum class Side { Before, After };

/// How loosely the text between a shape and an attribute on this side of it ties the two. Returns nothing if
/// it parts them.
std::optional<int> looseness(QString between, Side side) {
    constexpr qsizetype reach = 400;
    static const QRegularExpression divider(R"(\b[AaBb]\\?"? *[:=]|\bvs\b)");
    static const QRegularExpression field(R"(\w++\\?["']?\s*[:=] *(?:\\?"[^"]*"|[^\s,;(){}\[\]]*))");
    static const QRegularExpression word(R"([^\W\d_]{2,})");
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

Found* ownerOf(const QString& text, const Attribute& attribute, std::vector<Found>& found) {
    const auto next = std::ranges::upper_bound(found, attribute.start, {}, &Found::start);
    std::optional<int> after;
    if (next != found.begin()) {
        const qsizetype end = std::min(std::prev(next)->end, attribute.start);
        after = looseness(text.mid(end, attribute.start - end), Side::After);
    }
    const std::optional<int> before =
        next == found.end() ? std::nullopt
                            : looseness(text.mid(attribute.end, next->start - attribute.end), Side::Before);
    if (after && (!before || *after <= *before)) {
        return &*std::prev(next);
    }
    return before ? &*next : nullptr;
}

/// Whether the value says that there is no turn, or that the shape is a box.
bool changesNothing(const Attribute& attribute) {
    static const QRegularExpression zeros(R"(^(?:[-+0.,\s]|[xyz]\W?[:=])+$|^(?:-?0\.?0*,\s*){3}1\.?0*$)");
    if (attribute.key == u"shape") {
        return primitiveNamed(attribute.value.toStdString()).value_or(Primitive::Box) == Primitive::Box;
    }
    return (attribute.key == u"rotation" || attribute.kind == Attribute::Kind::Unread) &&
           attribute.value.contains(zeros);
}

void turn(TextBox& shape, const Attribute& attribute) {
    const ShapeKey key = *fromId<ShapeKey>(attribute.key.toStdString());
    const Box* box = boxOf(shape.geometry);
    if (!box) {
        throw Problem{Text::tr("a %1 takes no “%2”").arg(idOf(primitiveOf(shape.geometry)), idOf(key))};
    }
    if (!isUnturnedBox(shape.geometry)) {
        throw Problem{Text::tr("give only one rotation, quaternion or matrix")};
    }
    const std::vector<double> numbers = numbersUnder(key, attribute.value);
    const bool isCentred = box->form == Form::CenterSize || box->form == Form::CenterHalf;
    ShapeParts parts;
    parts.box = *box;
    parts.set(key, numbers);
    shape.geometry = parts.geometry();
    if (isUnturnedBox(shape.geometry)) {
        return;
    }
    shape.rule = shape.rule ? shape.rule : &exactRule();
    if (!isCentred || !attribute.isOwn) {
        shape.remarks << (key == ShapeKey::Rotation
                              ? Text::tr("The rotation is taken as degrees about the box's centre.")
                              : Text::tr("The box is turned about its centre."));
    }
}

/// Returns false if the value is a word that a log may mean otherwise, such as a layer's name.
bool setFilter(TextBox& shape, const Attribute& attribute) {
    const auto assign = [&](auto& member, const auto& value, const QString& complaint) {
        const bool isWord = attribute.value.isEmpty() || attribute.value.front().isLetter();
        if (!value && isWord && shape.rule && boxOf(shape.geometry) && isUnturnedBox(shape.geometry)) {
            return false;
        }
        if (!value || member) {
            throw Problem{value ? Text::tr("“%1” is given twice for one shape").arg(attribute.key)
                                : complaint};
        }
        member = value;
        return true;
    };
    if (attribute.kind != Attribute::Kind::Disabled) {
        return assign(attribute.kind == Attribute::Kind::Layer ? shape.filtering.layer : shape.filtering.mask,
                      readBits(attribute.value.toStdString()),
                      Text::tr("%1: %2").arg(attribute.key, notBitsText(attribute.value)));
    }
    const std::optional<bool> disabled = readSwitchWord(attribute.value);
    return assign(shape.filtering.enabled, disabled ? std::optional(!*disabled) : std::nullopt,
                  badSwitchText(attribute.key, attribute.value));
}

/// Returns whether the shape took the attribute.
bool give(TextBox& shape, const Attribute& attribute) {
    // An engine prints bounds that already hold the rotation, and may mean something else by a layer.
    const bool isEngines = !shape.source.isEmpty() && shape.source != u"JSON";
    if (attribute.kind == Attribute::Kind::Unread || (isEngines && !attribute.isOwn)) {
        return false;
    }
    if (attribute.kind != Attribute::Kind::Turn) {
        return setFilter(shape, attribute);
    }
    turn(shape, attribute);
    return true;
}

} // namespace

std::vector<Attribute> findAttributes(const QString& text) {
    static const QRegularExpression name(
        R"((?<!\w)(?:(rotation(?:_?degrees)?|quaternion|matrix)|(layer)|(mask)|(disabled)|)"
        R"(([a-z_]{0,9}(?:rotation|euler)\w{0,9}|angle\w{0,9}|rot|quat|orientation|yaw|pitch|roll|)"
        R"(transform|shape))\\?["']?( *[:=] *))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression radians(R"( *rad(?:ians?)?\b(?! *[:=]))");
    static const QRegularExpression unitOfKey("_?degrees$");
    std::vector<Attribute> attributes;
    for (auto match = name.match(text); match.hasMatch(); match = name.match(text, match.capturedEnd())) {
        int group = 1;
        while (match.capturedLength(group) == 0) {
            ++group;
        }
        const QRegularExpressionMatch value = valueAt(text, match.capturedEnd());
        const QRegularExpressionMatch unit = matchAt(radians, text, value.capturedEnd());
        attributes.push_back({match.capturedStart(), value.capturedEnd(),
                              static_cast<Attribute::Kind>(group - 1),
                              match.captured(group).toCaseFolded().remove(unitOfKey),
                              value.captured(1) + unit.captured(), match.captured(6) == u"="});
    }
    return attributes;
}

QString withoutAttributes(QString text, const std::vector<Attribute>& attributes) {
    for (const Attribute& each : attributes) {
        if (each.kind != Attribute::Kind::Unread) {
            std::fill(text.begin() + each.start, text.begin() + each.end, u' ');
        }
    }
    return text;
}

void applyAttributes(const QString& text, const std::vector<Attribute>& attributes,
                     std::vector<Found>& found) {
    constexpr qsizetype mostRemarks = 4;
    for (const Attribute& attribute : attributes) {
        // A key whose value is a whole shape is only that shape's label.
        const bool isLabel = std::ranges::any_of(found, [&](const Found& each) {
            return attribute.start < each.start && each.start < attribute.end;
        });
        if (isLabel || changesNothing(attribute)) {
            continue;
        }
        Found* owner = ownerOf(text, attribute, found);
        QStringList& remarks = (owner ? *owner : found.front()).box.remarks;
        if (!(owner && give(owner->box, attribute)) && remarks.size() < mostRemarks) {
            remarks << Text::tr("“%1” was ignored. A shape takes rotation=DEGREES, layer=BITS and mask=BITS "
                                "right after its numbers.")
                           .arg(excerpt(
                               text.mid(attribute.start, attribute.end - attribute.start).remove(u'"')));
        }
    }
}

} // namespace hitscope::printed
