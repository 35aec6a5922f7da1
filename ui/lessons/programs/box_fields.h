#pragma once

#include "core/scene/scene.h"

#include <QJsonObject>

// The names under which a learner's program may read a box. Each is a formula, so that a harness needs to
// know none of them.

namespace hitscope {

/// What a program takes its boxes to be.
struct Convention {
    AxisSet axes = AxisSet::xyz();
    Shape shape = Shape::Box;
    /// The meaning of x, y and z, and of numbers that have no names.
    Form form = Form::CornerSize;
    /// Numbers that have no names come as x, y, x, y, or as x, x, y, y, or as (x, y), (x, y).
    enum class Order { ByVector, ByAxis, Nested } order = Order::ByVector;
    /// Which end of y is the top.
    Up up = Up::MinusY;

    int dimensions() const { return axes.contains(Axis::Z) ? 3 : 2; }
    bool operator==(const Convention&) const = default;
};

/// A number that is worked out from a box, as a weighted sum of its corner and its size.
struct Formula {
    /// How the program came by the number, which tells whether the convention's form changes its meaning.
    enum class Origin {
        Fixed,    ///< by a name with one meaning, such as `left` or `width`
        Place,    ///< by a name such as `x`, which may be the corner or the centre
        Position, ///< by its position in a list
    };

    /// The weights of x, y, z, w, h and d.
    std::array<double, 6> weights{};
    Origin origin = Origin::Fixed;

    /// A harness gets a formula as a list: the weights, and then the origin.
    static Formula fromJson(const QJsonValue& list);
    QJsonValue json() const;

    double valueFor(const Box& box) const;
    bool uses(Axis axis) const;
    bool isRadius() const;
    /// Whether it is a size or a half-size alone.
    bool isSize() const;
    /// Whether it is a whole size or a high end, either of which suggests that x is the corner.
    bool spansTheBox() const;
};

/// Every field of a box, by its name in lower case without underscores. A value is a Formula, a vector that
/// is an object of the same kind, or "self" for the box itself. The keys "0" and on make a box or vector a
/// tuple.
QJsonObject boxFields(const Convention& convention);

} // namespace hitscope
