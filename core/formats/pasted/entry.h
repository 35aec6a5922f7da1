#pragma once

#include "core/rules/reading.h"

#include <QStringList>

#include <vector>

// The structure of a pasted text: values, the names that they are given, and brackets around them. One
// grammar serves every language, log and debugger, and whatever it does not know is passed over.

namespace hitscope::pasted {

/// The characters [start, end) of the text.
struct Span {
    qsizetype start = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - start; }
};

/// What stands between an entry and the one before it. Of several marks, the last in this list counts.
enum class Gap { Space, TightComma, Comma, Line, Semicolon, Dot, Other };

/// What ties a name to its value: `x = 1`, `x: 1`, `x 1` or `x += 1`.
enum class Link { None, Equals, Colon, Space, Change };

/// A value with its name, if it has one.
struct Entry {
    enum class Kind {
        Number,
        /// Something that starts like a number and is none, such as 3em or 1.#INF.
        BadNumber,
        /// A word or a path of words, such as `sf::Vector2f`.
        Word,
        /// Brackets or an XML tag, with the word before them: a call, a list, an object or a block.
        Group,
        /// Operands joined by operators.
        Formula,
        /// A name with no value of its own, such as `player:` in `player: x=1`.
        Heading,
    };

    Kind kind = Kind::Heading;
    Gap gap = Gap::Other;
    /// The name and the value.
    Span span{};
    Span value{};
    QString name{};
    Link link = Link::None;
    /// The word before the entry, which in source code is its type.
    QString declared{};
    /// A number's digits, a word, the word before a group, or a formula's operators with one character each.
    QString text{};
    bool isNegated = false;
    /// The code may give this variable a value that the text does not show, as in `measure(&w)`,
    /// `[w, h] = size` or `for w in widths`.
    bool isTarget = false;
    /// It starts in what looks like a comment. Only a text that is parsed with Comments::Read has such
    /// entries.
    bool isInComment = false;

    QChar bracket{};
    bool isClosed = true;
    bool followsNew = false;
    /// A group's entries or a formula's operands.
    std::vector<Entry> members{};

    // workOut fills these.

    /// One number, or those of a list or a vector. Empty if the value is anything else.
    QStringList numbers{};
    /// Why a value that should be a number is none, as a clause.
    QString fault{};
    /// The value is an angle in radians: it uses π, or a function that converts degrees.
    bool isRadians = false;
    /// Where the text sets the variables that the value uses.
    std::vector<Span> definitions{};

    // assignTypes fills these, for a group.

    /// The shape's type or the function that makes it, whether that stands before the brackets, before the
    /// variable, or in an earlier declaration.
    QString type{};
    QString variable{};

    bool isGroup() const { return kind == Kind::Group; }
    bool isScalar() const { return numbers.size() == 1; }
    /// Whether it is a number as it was written, with no name.
    bool isBareNumber() const { return kind == Kind::Number && link == Link::None; }
    /// A keyword may be taken for a name, as in `else:`, or for a value, as in `if (a)`.
    bool hasKeyword(bool (*isKeyword)(const QString&)) const { return isKeyword(name) || isKeyword(text); }
};

using Entries = std::vector<Entry>;

/// Calls `visit` with `entries` and then, in the order of the text, with the members of every entry in them.
/// Its second argument is the entry that has those members, or null.
template <class Visit>
void forEachLevel(const Entries& entries, const Visit& visit, const Entry* parent = nullptr) {
    visit(entries, parent);
    for (const Entry& entry : entries) {
        if (!entry.members.empty()) {
            forEachLevel(entry.members, visit, &entry);
        }
    }
}

/// Calls `visit` with every entry in the order of the text, and goes into an entry if that returns true.
template <class Visit>
void forEachEntry(const Entries& entries, const Visit& visit) {
    for (const Entry& entry : entries) {
        if (visit(entry)) {
            forEachEntry(entry.members, visit);
        }
    }
}

/// The operators of a formula that are not written as themselves.
namespace operators {
/// As in 32x32.
inline constexpr char16_t by = u'x';
/// As in `(0, 0) to (4, 4)`, also with `->` or `..`.
inline constexpr char16_t to = u'>';
inline constexpr char16_t floorDivision = u'\\';
inline constexpr char16_t shift = u'<';
inline constexpr char16_t power = u'p';
} // namespace operators

enum class Comments { Skipped, Read };

struct Syntax {
    Entries entries;
    /// The comments that were skipped.
    std::vector<Span> comments;
};

/// Takes any text, in time that is linear in its length.
Syntax parse(const QString& text, Comments comments);

/// Works out the arithmetic, and puts in the variables that the text itself sets to numbers. Returns whether
/// any whole number was divided by another with a remainder, so that `division` made a difference.
bool workOut(Entries& entries, const QString& text, Premises::Division division);

/// The numbers that a group's members give as one list or vector, whatever word stands before it. They may be
/// in order, be named by axis, or be in one inner list. Empty if the members are anything else.
QStringList numbersIn(const Entry& group);

} // namespace hitscope::pasted
