#include "core/formats/pasted/libraries.h"
#include "core/formats/pasted/names.h"

#include <algorithm>

// Which type and which variable each group has, wherever the text writes them.

namespace hitscope::pasted {

namespace {

void assignType(Entry& entry, const Entry* previous, const QString& inherited, Findings& findings) {
    const QStringList path = segmentsOf(entry.text);
    const std::optional<Key> key = keyOf(entry.name.isEmpty() ? entry.text : entry.name);
    const bool isField = key && key->owner.isEmpty() && (!key->isWeak || key->word == u"at") && !key->axis;
    const bool isDeclared = !isField && (shapeOfType(entry.declared) || partGivenBy(entry.declared) ||
                                         declaredParameters(entry.declared, findings));
    entry.variable = entry.link == Link::Space && isFiller(entry.name) ? QString() : entry.name;
    entry.type = entry.text;
    if (entry.text.isEmpty()) {
        entry.type = isDeclared ? entry.declared : findings.typeOfOwner.value(ownerOf(entry.name), inherited);
    } else if (isDeclared && entry.link == Link::None && !entry.followsNew && path.size() == 1 &&
               (isKnownType(entry.declared) || !isKnownType(entry.text))) {
        entry.type = entry.declared;
        entry.variable = entry.text;
    } else if (entry.gap == Gap::Dot && previous && previous->members.empty() && isShapeSetter(entry.text)) {
        entry.type = previous->type + u'.' + entry.text;
        entry.variable = previous->variable;
    } else if (path.size() > 1 && isShapeSetter(path.back()) && !isKnownType(entry.text) &&
               !keyOf(entry.text)) {
        entry.variable = path.first(path.size() - 1).join(u'.');
        entry.type = findings.typeOfOwner.value(ownerOf(entry.variable), QStringLiteral("rectangle")) + u'.' +
                     path.back();
    }
    // A word before a shape names it in a log, but not in the middle of a sentence.
    if (entry.variable.isEmpty() && !isDeclared && !isFiller(entry.declared) &&
        !isVectorType(entry.declared) && entry.link == Link::None && previous &&
        (previous->declared.isEmpty() || isFiller(previous->declared))) {
        entry.variable = entry.declared;
    }
}

void assignTypesIn(Entries& entries, const QString& inherited, Findings& findings) {
    const Entry* previous = nullptr;
    for (Entry& entry : entries) {
        if (entry.isGroup()) {
            assignType(entry, previous, inherited, findings);
        }
        // Visual Studio's watch window has the type in the column after the value.
        if (const Entry* next = &entry == &entries.back() ? nullptr : &entry + 1;
            entry.bracket == u'{' && next && next->kind == Entry::Kind::Word && next->link == Link::None &&
            next->gap == Gap::Space && !shapeOfType(entry.type) && isKnownType(next->text)) {
            entry.variable = std::exchange(entry.type, next->text);
        }
        const bool isBare = entry.kind == Entry::Kind::Word && entry.link == Link::None;
        const QString& type = isBare ? entry.declared : entry.type;
        const QString& variable = isBare ? entry.text : entry.variable;
        if (!variable.isEmpty() && (shapeOfType(type) || partGivenBy(type))) {
            findings.typeOfOwner[ownerOf(variable)] = type;
        }
        if (const std::optional<Key> key = setsOrigin(entry) ? keyOf(entry.text) : std::nullopt) {
            findings.ownersWithOrigin << key->owner;
        }
        // The braces within an array of shapes are those shapes.
        const bool isArray = entry.isGroup() && entry.bracket == u'{' && isKnownType(entry.type) &&
                             std::ranges::all_of(entry.members, [](const Entry& each) {
                                 return each.isGroup() && each.link == Link::None &&
                                        (each.numbers.size() > 3 || each.numbers.empty());
                             });
        assignTypesIn(entry.members, isArray ? entry.type : QString(), findings);
        previous = &entry;
    }
}

} // namespace

void assignTypes(Entries& entries, Findings& findings) {
    assignTypesIn(entries, {}, findings);
}

} // namespace hitscope::pasted
