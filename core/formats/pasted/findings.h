#pragma once

#include "core/formats/pasted/entry.h"
#include "core/formats/result.h"
#include "core/rules/collider.h"

#include <QHash>
#include <QSet>

// What the steps of readBoxText share.

namespace hitscope::pasted {

/// How clearly a text says that some numbers are a shape.
enum class Certainty {
    Stated,  ///< by a known type, by the usual names of its fields, or in Hitscope's own spelling
    Likely,  ///< by names that could mean something else
    Guessed, ///< only by their count; such a shape is taken only if the text has too few others
    Stray,   ///< a lone vector, which is taken as a point if there are still too few
};

struct Found {
    Span span;
    Certainty certainty = Certainty::Stated;
    /// The likeliest reading comes first.
    std::vector<Reading> readings{};
    QString spelling{};
    /// The variable or label that it goes by.
    QString name{};
    /// The parts of the text that it uses.
    std::vector<Span> uses{};
    Filtering filtering{};
    QStringList remarks{};
    /// An engine printed it, so it already holds any rotation.
    bool isPrinted = false;

    /// Adds a sentence for the user, up to a few for one shape.
    void remark(const QString& sentence);
};

/// Something that looks like a shape and cannot be read.
struct Flaw {
    Span span;
    Problem problem;
    /// It has numbers of its own and a clear type or clear names, unlike `Rect(x, y, w, h)` in a function.
    bool isSerious = true;
};

class Findings {
public:
    Findings(const QString& text, const std::vector<Span>& comments);

    const QString& text() const { return m_text; }
    QString excerptAt(Span span) const;
    /// The text's words in lower case, which may name its library. A word after a dot is also there as it
    /// stands, with the dot.
    const QSet<QString>& words() const { return m_words; }

    /// Adds a shape, and keeps later steps away from what it uses.
    void add(Found shape);
    void claim(Span span);
    bool isClaimed(const Entry& entry) const;
    /// The text with a mark in place of each claimed character, and spaces in place of the comments.
    const QString& unclaimed() const { return m_unclaimed; }

    std::vector<Found> shapes;
    std::vector<Flaw> flaws;
    /// Sentences for the user that are about no one shape.
    QStringList notes;
    /// The shapes that each call such as `a.intersects(b)` tests, by the starts of their spans.
    std::vector<PerRole<qsizetype>> tested;
    /// The type with which each variable was declared, under its ownerOf.
    QHash<QString, QString> typeOfOwner;
    /// The variables on which `setOrigin` is called, each by its ownerOf.
    QSet<QString> ownersWithOrigin;
    /// The names of the parameters that the text itself declares for a type, with spaces between them.
    QHash<QString, QByteArray> parametersOfType;

    static constexpr char16_t claimMark = u'\1';

private:
    const QString& m_text;
    QString m_unclaimed;
    QSet<QString> m_words;
};

/// Finds shapes by their variables' names.
class ShapesByName {
public:
    explicit ShapesByName(std::vector<Found>& shapes);
    /// The last shape before `place` whose name has this ownerOf, or null.
    Found* before(const QString& owner, qsizetype place) const;

private:
    QHash<QString, std::vector<Found*>> m_shapes;
};

// The steps, in the order in which they run. Each takes only what those before it have left.

/// The types that the text declares: `struct Box { float x, y, w, h; }`, `function Box(x, y, w, h)`.
void findDeclarations(const Entries& entries, Findings& findings);
void assignTypes(Entries& entries, Findings& findings);
/// Calls and initialisers of a shape's type: `new Rect(1, 2, 3, 4)`, `SDL_Rect a = {1, 2, 3, 4}`.
void findCalls(const Entries& entries, Findings& findings);
/// Godot 3's `1, 2, 3 - 4, 5, 6`.
void findGodot3Boxes(Findings& findings);
/// Applies statements such as `a.x = 5` or `a.move(1, 0)` to the shapes that are found so far.
void applyStatements(const Entries& entries, Findings& findings);
/// Named fields: `{x = 1, y = 2, w = 3, h = 4}`, `circle center=1,2 radius=3`.
void findRecords(const Entries& entries, Findings& findings);
/// Numbers alone on their line. `passedOver` is taken for spaces. Throws a Problem.
void findBareBoxes(const Entries& entries, Findings& findings, const std::vector<Span>& passedOver);
/// Which shapes each test is given, by name or as numbers.
void findOperands(const Entries& entries, Findings& findings);
/// Lists, calls of unknown types, and lone vectors.
void findGuesses(const Entries& entries, Findings& findings);

} // namespace hitscope::pasted
