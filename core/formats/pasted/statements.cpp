#include "core/formats/pasted/change.h"
#include "core/formats/translation.h"

#include <algorithm>

// Which statements and calls change a shape after it is made.

namespace hitscope::pasted {

namespace {

/// Whether a method's name says that it moves its shape by its arguments, or returns one so moved.
bool isMove(const QString& method) {
    static const QSet<QString> names{"move", "moveip", "translate", "translated", "offset", "shift"};
    return names.contains(foldedName(method));
}

/// Whether a function's name says that it gives some other shape than it is given.
bool isReshaping(const QString& function) {
    static const QSet<QString> verbs{"move",    "translate", "translated", "offset", "shift",  "inflate",
                                     "deflate", "grow",      "expand",     "shrink", "inset",  "contract",
                                     "clamp",   "transform", "xform",      "apply",  "abs",    "normalize",
                                     "union",   "merge",     "fit",        "flip",   "mirror", "resize"};
    return std::ranges::any_of(wordsOf(function), [](const QString& word) { return verbs.contains(word); });
}

class Statements {
public:
    Statements(const Entries& entries, Findings& findings) : m_findings(findings), m_shapes(findings.shapes) {
        forEachEntry(entries, [&](const Entry& entry) {
            if (entry.hasKeyword(startsBranch) && !findings.isClaimed(entry)) {
                m_branches.push_back(entry.span.start);
            }
            return true;
        });
        for (Found& shape : findings.shapes) {
            m_byEnd[shape.span.end] = &shape;
        }
    }

    /// Returns whether changes may still be within the entry.
    bool visit(const Entry& entry) {
        if (entry.isGroup() && isTestName(entry.text)) {
            m_tested << m_shapes.before(ownerOf(entry.text.chopped(segmentsOf(entry.text).back().size())),
                                        entry.span.start);
            for (const Entry& argument : entry.members) {
                m_tested << m_shapes.before(ownerOf(argument.text), entry.span.start);
            }
            return true;
        }
        if (m_findings.isClaimed(entry)) {
            return true;
        }
        if (takeChained(entry)) {
            return false;
        }
        remarkOnWrapping(entry);
        return !takeStatement(entry);
    }

private:
    /// Applies the change if there is one and it can be made. Either way, the user is told.
    void settle(Found& shape, const Entry& entry, const std::optional<Change>& change) {
        const auto branch = std::ranges::upper_bound(m_branches, shape.span.end);
        const bool isCertain = !entry.isTarget && (branch == m_branches.end() || *branch > entry.span.start);
        const bool isApplied = change && isCertain && applyChange(*change, shape);
        // In `a.x, a.y = 1, 2` and `a.x = a.y = 0`, a name does not stand beside its value.
        const QString statement = entry.link == Link::Equals && entry.kind != Entry::Kind::Heading
                                      ? excerpt(entry.name) + " = " + m_findings.excerptAt(entry.value)
                                      : m_findings.excerptAt(entry.span);
        shape.remark((isApplied ? Text::tr("“%1” was applied.")
                                : Text::tr("“%1” was not applied, and may change the shape."))
                         .arg(statement));
        shape.uses.push_back(entry.span);
        std::ranges::copy(entry.definitions, std::back_inserter(shape.uses));
        m_findings.claim(entry.span);
    }

    /// A call on the shape itself, as in `Rect(0, 0, 1, 1).move(5, 0)`.
    bool takeChained(const Entry& call) {
        Found* shape = call.isGroup() && call.gap == Gap::Dot ? m_byEnd.value(call.span.start - 1) : nullptr;
        const std::optional<Key> key = shape && !call.members.empty() ? keyOf(call.text) : std::nullopt;
        if (!shape || !(key || isReshaping(call.text))) {
            return false;
        }
        settle(*shape, call,
               key || isMove(call.text) ? changeOf(call, key, m_findings.text()) : std::nullopt);
        m_byEnd[call.span.end] = shape;
        return true;
    }

    /// Warns of something around the shape, as in `transform * Rect2(…)` or `xform(Rect2(…))`.
    void remarkOnWrapping(const Entry& entry) {
        const bool wraps = entry.kind == Entry::Kind::Formula
                               ? entry.text.contains(u'*')
                               : entry.members.size() == 1 && isReshaping(entry.text);
        if (!wraps) {
            return;
        }
        for (const Entry& member : entry.members) {
            if (Found* shape = member.isGroup() ? m_byEnd.value(member.value.end) : nullptr) {
                shape->remark(Text::tr("“%1” was not applied, and may change the shape.")
                                  .arg(m_findings.excerptAt(entry.value)));
            }
        }
    }

    /// A statement on the shape's variable: `a.x = 5`, `a.translate(1, 0)` or `a = a.move(1, 0)`.
    bool takeStatement(const Entry& entry) {
        const bool isAssignedBack =
            entry.isGroup() && !entry.name.isEmpty() && entry.text.startsWith(entry.name + u'.');
        const bool isCall = entry.isGroup() && (entry.link == Link::None || isAssignedBack);
        const QString& target = isCall ? entry.text : entry.name;
        const QStringList path = segmentsOf(target);
        if (path.size() < 2 || (!isCall && entry.link != Link::Equals && entry.link != Link::Change)) {
            return false;
        }
        const std::optional<Key> key = isCall && entry.members.empty() ? std::nullopt : keyOf(target);
        Found* shape =
            m_shapes.before(key ? key->owner : ownerOf(target.chopped(path.back().size())), entry.span.start);
        // What comes after a shape's first test is about some later test.
        if (!shape || m_tested.contains(shape) || !(key || (isCall && isReshaping(path.back())))) {
            return false;
        }
        // `move` alone returns a copy in most libraries, and moves the shape in some.
        const bool moves = isMove(path.back()) &&
                           (isAssignedBack || (path.back() != u"move" && path.back() != u"translated"));
        settle(*shape, entry, key || moves ? changeOf(entry, key, m_findings.text()) : std::nullopt);
        return true;
    }

    Findings& m_findings;
    ShapesByName m_shapes;
    QHash<qsizetype, Found*> m_byEnd;
    /// Where each loop or condition starts.
    std::vector<qsizetype> m_branches;
    QSet<const Found*> m_tested;
};

} // namespace

void applyStatements(const Entries& entries, Findings& findings) {
    Statements statements(entries, findings);
    forEachEntry(entries, [&](const Entry& entry) { return statements.visit(entry); });
}

} // namespace hitscope::pasted
