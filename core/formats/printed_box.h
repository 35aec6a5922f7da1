#pragma once

#include "core/formats/box_text.h"
#include "core/formats/shape_fields.h"

#include <QRegularExpression>
#include <QStringList>

// What the scanners behind readBoxText share. Their functions throw a Problem.

namespace hitscope::printed {

/// How a printer loses digits.
enum class Rounding { None, FixedDecimals, SixDigits };

/// The engine or library that printed a box.
struct Printer {
    const char* name = "";
    /// The id of the rule that the printer implies, or empty if it implies none.
    const char* rule = "";
    Rounding rounding = Rounding::None;
};

/// A box found at [start, end) of the text.
struct Found {
    qsizetype start = 0;
    qsizetype end = 0;
    TextBox box;
};

/// A regular expression for one number, or for a word that stands in for one.
QString numberPattern();

/// Reads one number as readTypedNumber does, but throws if the text is not a number.
double readOne(const QString& text);

enum class DecimalComma { Refused, Possible };

/// Splits a list that must hold one of two counts of numbers. A comma between digits may be a separator
/// or a decimal mark, and a list that has a right count both ways is refused.
QStringList splitList(const QString& list, std::array<qsizetype, 2> counts, DecimalComma comma);

/// `numbers` holds the places of two or three axes, then their extents.
TextBox makeBox(Form form, const QStringList& numbers, const Printer& printer);

/// Boxes whose numbers are known by their order: `AABB(1, 2, 3, 4, 5, 6)`.
std::vector<Found> findPositionalBoxes(const QString& text);

/// Boxes whose numbers are known by their names: `{x = 1, y = 2, w = 3, h = 4}`, `min=1,2 max=3,4`.
std::vector<Found> findNamedBoxes(const QString& text);

/// Shapes that follow their name: `circle center=1,2 radius=3`, `polygon 0,0 4,0 0,3`.
std::vector<Found> findNamedShapes(const QString& text);

/// The next word that names a shape other than a box.
QRegularExpressionMatch nextShapeName(const QString& text, qsizetype from);

/// Reads the numbers that a shape's key has as its value.
std::vector<double> numbersUnder(ShapeKey key, const QString& value);

} // namespace hitscope::printed
