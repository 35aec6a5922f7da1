#include "core/formats/box_parts.h"

#include "core/rules/names.h"

#include <QHash>

namespace hitscope {

namespace {

const QHash<QString, Part>& partNames() {
    using enum Part;
    static const QHash<QString, Part> names{
        {"position", Corner},  {"pos", Corner},      {"corner", Corner},  {"min", Min},
        {"mins", Min},         {"minimum", Min},     {"lowerbound", Min}, {"max", Max},
        {"maxs", Max},         {"maximum", Max},     {"upperbound", Max}, {"center", Center},
        {"centre", Center},    {"size", Size},       {"half", Half},      {"halfsize", Half},
        {"halfextents", Half}, {"halfextent", Half}, {"extents", Half},   {"extent", Half}};
    return names;
}

constexpr PerAxis<const char*> sizeWords{{"width", "height", "depth"}};

QHash<QString, PartOnAxis> makeComponentNames() {
    QHash<QString, PartOnAxis> names;
    for (const Axis axis : allAxes) {
        const QString letter = idOf(axis);
        for (auto each = partNames().begin(); each != partNames().end(); ++each) {
            names[each.key() + letter] = {each.value(), axis};
            names[letter + each.key()] = {each.value(), axis};
        }
        names[letter] = {Part::Corner, axis};
        names[fieldId(Field{axis, Slot::Extent})] = {Part::Size, axis};
        names[sizeWords[axis]] = {Part::Size, axis};
        names[u'c' + letter] = {Part::Center, axis};
        names[u'h' + letter] = {Part::Half, axis};
    }
    return names;
}

QHash<QString, PartOnAxis> makeLooseNames() {
    using enum Part;
    QHash<QString, PartOnAxis> names{{"left", {Min, Axis::X}},
                                     {"right", {Max, Axis::X}},
                                     {"top", {Min, Axis::Y}},
                                     {"bottom", {Max, Axis::Y}}};
    for (const Axis axis : allAxes) {
        const QString letter = idOf(axis);
        names[letter + u'0'] = {Min, axis};
        names[letter + u'1'] = {Min, axis};
        names[letter + u'2'] = {Max, axis};
        for (const char* word : {sizeWords[axis], fieldId(Field{axis, Slot::Extent})}) {
            names[QStringLiteral("size") + word] = {Size, axis};
            names[QStringLiteral("half") + word] = {Half, axis};
        }
    }
    return names;
}

template <class Value>
std::optional<Value> lookUp(const QHash<QString, Value>& names, const QString& name) {
    const auto found = names.constFind(foldedName(name));
    return found == names.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::optional<Form> formOf(Part place, Part extent) {
    if ((place == Part::Corner || place == Part::Min) && extent == Part::Size) {
        return Form::CornerSize;
    }
    if (place == Part::Min && extent == Part::Max) {
        return Form::MinMax;
    }
    if (place == Part::Center && extent != Part::Max) {
        return extent == Part::Size ? Form::CenterSize : Form::CenterHalf;
    }
    return std::nullopt;
}

PerSlot<const char*> keysOf(Form form) {
    constexpr EnumArray<Form, PerSlot<const char*>, 4> keys{
        {{{{"position", "size"}}, {{"min", "max"}}, {{"center", "size"}}, {{"center", "half"}}}}};
    return keys[form];
}

std::optional<Part> partNamed(const QString& name) {
    // Godot prints "P" and "S". They are so short that they are accepted only in upper case.
    if (name == u"P" || name == u"S") {
        return name == u"P" ? Part::Corner : Part::Size;
    }
    return lookUp(partNames(), name);
}

std::optional<PartOnAxis> componentNamed(const QString& name) {
    static const QHash<QString, PartOnAxis> names = makeComponentNames();
    return lookUp(names, name);
}

std::optional<PartOnAxis> looseComponentNamed(const QString& name) {
    static const QHash<QString, PartOnAxis> names = makeLooseNames();
    const std::optional<PartOnAxis> plain = componentNamed(name);
    return plain ? plain : lookUp(names, name);
}

std::optional<Holder> holderNamed(const QString& name) {
    using enum Holder;
    static const QHash<QString, Holder> names{{"rect", OfCornerAndSize}, {"rectangle", OfCornerAndSize},
                                              {"bounds", OfBox},         {"box", OfBox},
                                              {"bbox", OfBox},           {"bb", OfBox},
                                              {"aabb", OfBox},           {"hitbox", OfBox},
                                              {"hurtbox", OfBox},        {"collider", OfParts},
                                              {"collision", OfParts},    {"body", OfParts},
                                              {"transform", OfParts},    {"entity", OfParts},
                                              {"object", OfParts},       {"sprite", OfParts},
                                              {"data", OfParts}};
    return lookUp(names, name);
}

QString foldedName(const QString& name) {
    QString key = name.toLower();
    if (key.startsWith(u"m_")) {
        key.remove(0, 2);
    }
    return key.remove(u'_').remove(u' ').remove(u'.');
}

} // namespace hitscope
