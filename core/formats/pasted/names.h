#pragma once

#include "core/formats/box_parts.h"
#include "core/formats/shape_fields.h"

#include <QSet>
#include <QStringList>

// What the names in a pasted text mean. The types of shapes are in libraries.h.

namespace hitscope::pasted {

/// What a field gives. The first six are the parts of a box, in the order of Part.
enum class Measure { Corner, Min, Center, Max, Size, Half, Radius, Diameter, From, To, Vertices };

/// Whether the measure says where a shape is, and not how large.
constexpr bool isPlace(Measure measure) {
    return measure < Measure::Max || measure == Measure::From;
}

/// A name of y that does not say which end is the smaller, since y may run up or down.
enum class Edge { None, Top, Bottom };

/// What the name of a field says.
struct Key {
    Measure measure = Measure::Corner;
    /// It is unset for a vector and for a radius.
    std::optional<Axis> axis{};
    Edge edge = Edge::None;
    /// The name also means other things, and so counts only where clearer names make no shape.
    bool isWeak = false;
    /// The words that gave the meaning, folded.
    QString word{};
    /// The rest of the name, as ownerOf gives it: "player" for playerMinX.
    QString owner{};
    /// The number that ends a name such as x1.
    std::optional<int> index{};
};

std::optional<Key> keyOf(const QString& name);

/// The words of a name or a path, in lower case. Digits are words of their own.
QStringList wordsOf(const QString& name);
/// A variable's name in the form that its fields' keys give it: "player" for `this.player.hitbox`.
QString ownerOf(const QString& name);
/// The parts of a path such as `sf::Rect<float>::new`, without any template arguments.
QStringList segmentsOf(const QString& path);

/// The shape that a word such as "circle" names, unless that is a box.
std::optional<Primitive> shapeNamed(const QString& word);
bool isVectorType(const QString& type);
/// The count of axes that a vector type's name gives, or else 0.
qsizetype dimensionOf(const QString& type);
bool isNumberType(const QString& type);
/// Whether a word between a colon and an equals sign is a type, as in `var a: Rect2 = …`.
bool isTypeName(const QString& word);
/// Whether a word may stand between a name and its value in prose: "width of 5".
bool isCopula(const QString& word);
/// Whether a word is a keyword of some language, or a small word of prose, and so names nothing.
bool isFiller(const QString& word);
/// The word that stands for the whole line of an `#if`, an `#else` or the like.
inline constexpr QLatin1StringView directive("#if");
/// Whether a word starts a condition or a loop, after which nobody can tell how often a statement runs.
bool startsBranch(const QString& word);
/// Whether a word starts the definition of a function.
bool startsFunction(const QString& word);
/// Whether a function's name says that it tests shapes against each other.
bool isTestName(const QString& function);
/// Whether a list or a vector under this name is no shape: a colour, a speed, a rotation.
bool namesNoShape(const QString& name);

struct Constant {
    double value = 0;
    /// 1 for a number, or else the count of a vector's axes.
    qsizetype count = 1;
    bool isAngle = false;
};
/// A constant such as `Math.PI` or `Vector3.one`.
std::optional<Constant> constantNamed(const QString& path);

enum class Conversion { ToFraction, ToWhole, Floor, Ceiling, ToRadians };
/// What a function or a cast does to one number.
std::optional<Conversion> conversionNamed(const QString& function);

} // namespace hitscope::pasted
