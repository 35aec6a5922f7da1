#include "core/formats/pasted/targets.h"

#include "core/formats/pasted/names.h"

#include <QSet>

#include <algorithm>

namespace hitscope::pasted {

namespace {

bool isBareWord(const Entry& entry) {
    return entry.kind == Entry::Kind::Word && entry.link == Link::None;
}

void markNamesIn(Entry& pattern) {
    for (Entry& member : pattern.members) {
        member.isTarget = true;
        if (member.link != Link::Equals) {
            markNamesIn(member);
        }
    }
}

class TargetMarker {
public:
    explicit TargetMarker(std::span<const Token> tokens) : m_tokens(tokens) {}

    void markLevel(Entries& entries, QChar bracket) const {
        // The list in `w, name = f()` or `for w, name in sizes` is marked from its end. A call's arguments,
        // as in `f(w, name=1)`, are no such list.
        bool listGoesOn = false;
        for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
            const bool isListed = isBareWord(*entry) && (listGoesOn || startsLoop(after(*entry)));
            listGoesOn = bracket != u'(' && bracket != u'[' && (isListed || entry->link == Link::Equals) &&
                         (entry->gap == Gap::Comma || entry->gap == Gap::TightComma);
            entry->isTarget = isListed || isArrowParameter(*entry, bracket) || isTarget(*entry);
            markLevel(entry->members, entry->bracket);
            if (isPattern(*entry)) {
                markNamesIn(*entry);
            }
        }
    }

private:
    using Kind = Token::Kind;

    /// The token `count` places from the first one that starts at `place` or later.
    const Token& tokenFrom(qsizetype place, std::ptrdiff_t count) const {
        static const Token none;
        const auto first = std::ranges::partition_point(
            m_tokens, [place](const Token& each) { return each.span.start < place; });
        const std::ptrdiff_t index = first - m_tokens.begin() + count;
        return index >= 0 && index < std::ssize(m_tokens) ? m_tokens[static_cast<std::size_t>(index)] : none;
    }
    const Token& before(const Entry& entry, int count = 1) const {
        return tokenFrom(entry.span.start, -count);
    }
    const Token& after(const Entry& entry) const { return tokenFrom(entry.span.end, 0); }

    static bool startsLoop(const Token& token) {
        return token.is(Kind::Word, u"in") || token.is(Kind::Word, u"of");
    }
    static bool assigns(const Token& token) {
        return token.kind == Kind::Change || (token.kind == Kind::Assign && token.text != u":");
    }

    /// As in `f(&w)` and `int& alias = w`, but not in `flags & w`.
    bool isReferenced(const Entry& entry) const {
        const Kind left = before(entry, 2).kind;
        return before(entry).is(Kind::Other, u"&") &&
               (entry.link == Link::Equals || (left != Kind::Word && left != Kind::Number));
    }

    /// As in `map(w => …)` and `draw = w => …`. Elsewhere the arrow gives a name its value.
    bool isArrowParameter(const Entry& entry, QChar bracket) const {
        return tokenFrom(entry.span.start, 1).is(Kind::Assign, u"=>") &&
               (bracket == u'(' || before(entry).is(Kind::Assign, u"="));
    }

    bool isTarget(const Entry& entry) const {
        if (entry.isGroup()) {
            // As in `place[axis] = 1`.
            return entry.link == Link::None && entry.bracket == u'[' &&
                   (assigns(after(entry)) || isReferenced(entry));
        }
        if (entry.link == Link::Equals && before(entry).is(Kind::Other, u"?")) {
            return true;
        }
        static const QSet<QString> passedOn{"out", "ref", "mut"};
        const bool isStreamed = before(entry).is(Kind::Other, u">") && before(entry, 2).is(Kind::Other, u">");
        // A name that is declared again, as in `for (int w : widths)`, hides the earlier one.
        const bool isDeclared = isNumberType(entry.declared) || isVectorType(entry.declared);
        return entry.kind == Entry::Kind::Word &&
               (isReferenced(entry) || (entry.link != Link::Equals &&
                                        (isStreamed || isDeclared || passedOn.contains(entry.declared))));
    }

    /// Whether the names in a group are given values, as in `[w, h] = size` and `def draw(w, h)`.
    bool isPattern(const Entry& group) const {
        const bool isIndex = group.bracket == u'[' && !group.text.isEmpty() && group.members.size() == 1;
        if (!group.isGroup() || isIndex) {
            return false;
        }
        const bool isParameterList =
            group.bracket == u'(' && (startsFunction(group.text) || startsFunction(group.declared));
        // As in `big && (w = 8)`.
        const bool isAssignment = group.bracket == u'(' &&
                                  (group.text.isEmpty() || startsBranch(group.text)) &&
                                  group.members.size() == 1 && group.members.front().link == Link::Equals;
        const Token& next = after(group);
        return isParameterList || isAssignment || next.is(Kind::Assign, u"=>") ||
               (group.link == Link::None &&
                (next.is(Kind::Assign, u"=") || (startsLoop(next) && !shapeNamed(group.text)) ||
                 (group.text.isEmpty() && group.members.size() == 1 && isReferenced(group))));
    }

    std::span<const Token> m_tokens;
};

} // namespace

void markTargets(Entries& entries, std::span<const Token> tokens) {
    TargetMarker(tokens).markLevel(entries, {});
}

} // namespace hitscope::pasted
