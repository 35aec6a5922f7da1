#pragma once

#include "core/rules/verdict.h"

#include <QString>

#include <functional>
#include <vector>

namespace hitscope {

/// A shape, and how its editor shows it.
struct ShownShape {
    Geometry geometry;
    /// This may differ from the geometry's own: a circle stays one while its radius is typed as "0.5".
    Primitive kind = Primitive::Box;
    Form form = Form::CornerSize;
};

/// One spin box of an editor. Only `applies` may be called for a shape to which the field does not apply.
struct EditorField {
    enum class Unit { Length, Degrees };

    /// The end of the spin box's object name.
    QString id;
    int row = 0;
    int column = 0;
    std::function<bool(const ShownShape&)> applies;
    std::function<QString(Form, AxisSet)> label;
    std::function<Decimal(const ShownShape&)> value;
    std::function<Geometry(const ShownShape&, const Decimal&)> with;
    std::function<bool(const BoxError&)> isBlamedBy;
    Unit unit = Unit::Length;
    /// The box's own field, if this is one.
    std::optional<Field> ofBox{};
};

/// The fields of every kind of shape, in the order in which Tab visits them. Those of different kinds share
/// cells. A polygon's vertices are a list, and not among them.
const std::vector<EditorField>& editorFields();
inline constexpr int editorFieldRows = 5;

/// Whether the error is about a radius, which has no field of its own in BoxError.
inline bool blamesRadius(const BoxError& error) {
    return !error.field && !error.shapeField;
}

} // namespace hitscope
