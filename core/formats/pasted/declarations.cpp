#include "core/formats/pasted/findings.h"
#include "core/formats/pasted/names.h"

#include <algorithm>

// A post that brings its own type often brings its declaration too, which settles the order of the numbers.

namespace hitscope::pasted {

namespace {

/// The names that a parameter list or a struct declares, in order, up to the last that is a shape's field.
/// Empty if one that is none comes before that.
QStringList declaredFields(const Entries& members) {
    QStringList names;
    bool hasEnded = false;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Entry& member = members[index];
        const QString& name = member.link == Link::None ? member.text : member.name;
        const bool isType = index + 1 < members.size() && members[index + 1].declared == name &&
                            members[index + 1].gap == Gap::Space && member.link == Link::None;
        if (member.isGroup() || member.kind == Entry::Kind::Heading || isType || name == u"self") {
            continue;
        }
        const std::optional<Key> key = keyOf(name);
        if (key && hasEnded) {
            return {};
        }
        hasEnded = !key;
        if (key) {
            names << name;
        }
    }
    constexpr qsizetype most = 6;
    return names.size() >= 2 && names.size() <= most ? names : QStringList();
}

bool declaresParameters(const Entry& group) {
    static const QSet<QString> keywords{"public", "struct", "class", "record"};
    const bool hasTypes =
        std::ranges::any_of(group.members, [](const Entry& each) { return isNumberType(each.declared); });
    const bool hasValues = std::ranges::any_of(group.members, [](const Entry& each) {
        return each.link == Link::None && each.kind == Entry::Kind::Number;
    });
    return !hasValues && (startsFunction(group.declared) || keywords.contains(group.declared) || hasTypes ||
                          group.text == u"constructor");
}

} // namespace

void findDeclarations(const Entries& entries, Findings& findings) {
    QString lastClass;
    forEachEntry(entries, [&](const Entry& entry) {
        if (entry.declared == u"class" || entry.declared == u"struct" || entry.declared == u"impl") {
            lastClass = entry.link == Link::None ? entry.text : entry.name;
        }
        const QStringList path =
            entry.isGroup()
                ? segmentsOf(entry.followsNew && entry.text.isEmpty() ? QStringLiteral("new") : entry.text)
                : QStringList();
        if (path.empty() || !declaresParameters(entry)) {
            return true;
        }
        const bool isConstructor =
            path.back() == u"__init__" || path.back() == u"constructor" || path.back() == u"new";
        const QString type = !isConstructor    ? path.back()
                             : path.size() > 1 ? path[path.size() - 2]
                                               : lastClass;
        // A constructor stands within its class, and so has the last word.
        if (const QStringList names = declaredFields(entry.members); !names.empty() && !isTestName(type)) {
            findings.parametersOfType[type] = names.join(u' ').toUtf8();
        } else if (entry.bracket == u'(') {
            findings.parametersOfType.remove(type);
        }
        return true;
    });
}

} // namespace hitscope::pasted
