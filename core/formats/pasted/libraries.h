#pragma once

#include "core/formats/pasted/findings.h"
#include "core/formats/pasted/numbers.h"

// What each library calls its shapes, how it orders their numbers, and how it prints them.

namespace hitscope::pasted {

/// A library, or none in particular.
struct Library {
    /// What the shape is called in messages, such as "Unity Bounds".
    const char* name = "";
    /// The id of the rule that it implies. Any further ids are for a text that the first cannot take, or for
    /// a user who asks for another rule or setting.
    const char* rules = "exact";
    Rounding rounding = Rounding::None;
};

/// One way to take a call's numbers.
struct Constructor {
    /// The names of the fields that the numbers fill, in order. A vector takes two or three numbers.
    /// Besides the names of keyOf there are `angle`, `turn` for an arc's two angles, `last` for a last pixel,
    /// and `sixteenths` for a corner in those.
    const char* parameters = "";
    Library library{};
    /// The count of axes, or 0 if it may be either.
    int axes = 0;
    bool isPlausible = true;
    /// It stands for no library, and so follows the rule of a likelier constructor with another form.
    bool isGeneric = false;
};

/// The shape that a type or a function makes, by the table or else by the words of its name.
std::optional<Primitive> shapeOfType(const QString& type);
/// Like shapeOfType. With no type, a variable such as `line` tells a segment from a box of two corners.
std::optional<Primitive> shapeOfGroup(const Entry& group);
bool isEllipse(const QString& type);
/// Whether the table has the type.
bool isKnownType(const QString& type);
/// The parameters that the text declares for a type, or null.
const char* declaredParameters(const QString& type, const Findings& findings);
/// Whether a method such as `set` or `setBounds` gives a whole shape its numbers.
bool isShapeSetter(const QString& method);
/// Whether it is a call of `setOrigin`, which gives the point of a shape by which it is placed, and not the
/// place.
bool setsOrigin(const Entry& entry);

/// For a type such as `RectangleShape`, whose arguments give only part of a shape: that part's name.
std::optional<QString> partGivenBy(const QString& type);

/// Whether both arguments are of a point type, and so are likelier to be corners than a corner and a size.
bool hasTwoPoints(const Entry& call);

/// The ways in which a call with this `type` may be meant, in groups. The first group with a constructor
/// that fits the call counts. Within a group, the likelier come first.
std::vector<std::vector<Constructor>> constructorsOf(const Entry& call, const Findings& findings);

/// The ways to take numbers of no known type as a box. `likeliest` is a form of ends or of a corner.
std::vector<Constructor> anyBoxConstructors(Form likeliest, bool mayBeCentred);

/// What surrounds the named fields of one box.
struct Print {
    /// The text from the first field on, with # in place of each number.
    QString opening;
    /// The bracket that stands right before the first field, if one does.
    QChar bracket{};
    /// The type before the brackets, or the one that the variable was declared with.
    QString type{};
    /// The folded names of the fields, and of the others within the same brackets. Phaser's is "type5".
    QSet<QString> names{};
    bool isFlat = false;
};

/// Whether a list, from its bracket up to its last number, is written as libGDX prints a rectangle.
bool isLibGdxPrint(const QString& list);

/// The library that prints or declares named fields like these.
Library libraryOf(const Print& print);

/// The readings that a library gives to one geometry: one for each of its rules.
std::vector<Reading> readingsUnder(const Library& library, const Geometry& geometry, NumberLayout layout);

} // namespace hitscope::pasted
