#include "core/formats/pasted/attributes.h"
#include "core/formats/pasted/names.h"
#include "core/formats/pasted/numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::pasted {

namespace {

std::optional<Attribute> attributeAt(std::span<const Entry> rest, const QString& text) {
    using Kind = Attribute::Kind;
    static const QHash<QString, Kind> kinds{
        {"rotation", Kind::Turn},      {"angle", Kind::Turn},       {"quaternion", Kind::Turn},
        {"matrix", Kind::Turn},        {"layer", Kind::Layer},      {"mask", Kind::Mask},
        {"disabled", Kind::Disabled},  {"rot", Kind::Turn},         {"rotate", Kind::Unread},
        {"euler", Kind::Unread},       {"angles", Kind::Unread},    {"quat", Kind::Unread},
        {"orientation", Kind::Unread}, {"yaw", Kind::Unread},       {"pitch", Kind::Unread},
        {"roll", Kind::Unread},        {"transform", Kind::Unread}, {"shape", Kind::Unread},
        {"type", Kind::Unread},        {"kind", Kind::Unread},      {"scale", Kind::Unread},
        {"enabled", Kind::Unread}};
    const Entry& entry = rest.front();
    const bool isSetter =
        entry.isGroup() && entry.link == Link::None && entry.text.contains(u'.') && !entry.members.empty();
    if (entry.link != Link::Equals && entry.link != Link::Colon && !isSetter) {
        return std::nullopt;
    }
    QStringList words = wordsOf((isSetter ? entry.text : entry.name).right(100));
    Attribute attribute;
    const auto unitNamed = [](const QString& word) {
        return word == u"degrees" || word == u"deg"   ? Premises::Angle::Degrees
               : word == u"radians" || word == u"rad" ? Premises::Angle::Radians
                                                      : Premises::Angle::None;
    };
    if (words.size() > 1 && unitNamed(words.back()) != Premises::Angle::None) {
        attribute.unit = unitNamed(words.takeLast());
    }
    if (words.empty() || !kinds.contains(words.back())) {
        return std::nullopt;
    }
    attribute.key = words.takeLast();
    attribute.kind = kinds[attribute.key];
    words.removeAll(u"collision");
    attribute.owner = ownerOf(words.join(u' '));
    const bool isList = attribute.kind == Kind::Turn || attribute.kind == Kind::Unread;
    attribute.entries = isList ? listAtStart(rest) : rest.first(1);
    attribute.span = {entry.span.start, attribute.entries.back().span.end};
    attribute.isOwn =
        entry.name.compare(attribute.key, Qt::CaseInsensitive) == 0 && attribute.key != u"angle" &&
        attribute.key != u"rot" && text[entry.span.start + entry.name.size()] == u'=' &&
        (entry.kind == Entry::Kind::Heading || entry.value.start == entry.span.start + entry.name.size() + 1);
    if (const std::size_t next = attribute.entries.size();
        next < rest.size() && rest[next].gap == Gap::Space && rest[next].link == Link::None &&
        unitNamed(rest[next].text) != Premises::Angle::None) {
        attribute.unit = unitNamed(rest[next].text);
        attribute.span.end = rest[next].span.end;
    }
    if (!isList && attribute.isOwn && entry.kind == Entry::Kind::Number) {
        attribute.span.end = entry.value.start + wordOf(attribute, text).size();
    }
    if (entry.text.endsWith(u"Euler")) {
        attribute.unit = Premises::Angle::Degrees;
    }
    return attribute;
}

} // namespace

QString wordOf(const Attribute& attribute, const QString& text) {
    static const QRegularExpression word(R"([^\s,;)}\]"'\\]*)");
    constexpr qsizetype longest = 80;
    const Entry& entry = attribute.entries.front();
    if (entry.kind == Entry::Kind::Formula && entry.isScalar()) {
        return entry.numbers.front();
    }
    return entry.kind == Entry::Kind::Heading ? QString()
                                              : word.match(text.mid(entry.value.start, longest)).captured();
}

std::vector<Attribute> findAttributes(const Entries& entries, const QString& text) {
    std::vector<Attribute> attributes;
    forEachLevel(entries, [&](const Entries& level, const Entry* /*parent*/) {
        for (std::size_t index = 0; index < level.size(); ++index) {
            if (const std::optional<Attribute> attribute =
                    attributeAt(std::span(level).subspan(index), text)) {
                attributes.push_back(*attribute);
            }
        }
    });
    std::ranges::sort(attributes, {}, [](const Attribute& each) { return each.span.start; });
    return attributes;
}

} // namespace hitscope::pasted
