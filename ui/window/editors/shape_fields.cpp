#include "ui/window/editors/shape_fields.h"

#include "core/rules/names.h"
#include "core/scene/shape_edits.h"

#include <algorithm>

namespace hitscope {

namespace {

QString boxFieldLabel(Form form, Field field) {
    const QString axis = idOf(field.axis);
    if (form == Form::MinMax) {
        return axis + (field.slot == Slot::Place ? u'₀' : u'₁');
    }
    if (form == Form::CornerSize || (form == Form::CenterSize && field.slot == Slot::Extent)) {
        return fieldId(field);
    }
    return (field.slot == Slot::Place ? u'c' : u'h') + axis;
}

bool blamesCoordinate(const BoxError& error, ShapeField field, Axis axis) {
    return error.shapeField == field && (!error.field || error.field->axis == axis);
}

EditorField boxField(Field field) {
    return {.id = fieldId(field),
            .row = static_cast<int>(field.axis),
            .column = static_cast<int>(field.slot),
            .applies =
                [field](const ShownShape& shown) {
                    return boxOf(shown.geometry) && axesOf(shown.geometry).contains(field.axis);
                },
            .label = [field](Form form, AxisSet) { return boxFieldLabel(form, field); },
            .value =
                [field](const ShownShape& shown) {
                    return paperNumbers(*boxOf(shown.geometry), field.axis, shown.form)[field.slot];
                },
            .with =
                [field](const ShownShape& shown, const Decimal& value) {
                    return withBox(shown.geometry,
                                   withNumber(*boxOf(shown.geometry), shown.form, field, value));
                },
            .isBlamedBy =
                [field](const BoxError& error) {
                    return error.field == field &&
                           (!error.shapeField || error.shapeField == ShapeField::BoundingBox);
                },
            .ofBox = field};
}

/// One coordinate of a sphere's centre or of a capsule's end. A question mark in the label stands for the
/// axis.
template <class Kind>
EditorField pointField(ShapeField point, const QString& label, Axis axis) {
    const std::size_t index = point == ShapeField::To ? 1 : 0;
    return {
        .id = QStringLiteral("%1.%2").arg(idOf(point), idOf(axis)),
        .row = static_cast<int>(axis),
        .column = static_cast<int>(index),
        .applies =
            [axis](const ShownShape& shown) {
                return std::holds_alternative<Kind>(shown.geometry) && axesOf(shown.geometry).contains(axis);
            },
        .label = [text = QString(label).replace(u'?', QLatin1StringView(idOf(axis)))](
                     Form, AxisSet) { return text; },
        .value =
            [index, axis](const ShownShape& shown) {
                return Decimal::paper(pointsOf(shown.geometry)[index][axis]);
            },
        .with =
            [index, axis](const ShownShape& shown, const Decimal& value) {
                return withPoint(shown.geometry, index,
                                 withCoordinate(pointsOf(shown.geometry)[index], axis, storedNumber(value)));
            },
        .isBlamedBy =
            [point, axis](const BoxError& error) {
                return blamesCoordinate(error, point, axis) ||
                       blamesCoordinate(error, ShapeField::BoundingBox, axis);
            }};
}

EditorField radiusField(Primitive kind, int row, int column) {
    return {.id = QStringLiteral("%1.radius").arg(idOf(kind)),
            .row = row,
            .column = column,
            .applies = [kind](const ShownShape& shown) { return shown.kind == kind; },
            .label = [](Form, AxisSet) { return QStringLiteral("r"); },
            .value = [](const ShownShape& shown) { return Decimal::paper(*radiusOf(shown.geometry)); },
            .with = [](const ShownShape& shown,
                       const Decimal& value) { return withRadius(shown.geometry, storedNumber(value)); },
            .isBlamedBy = blamesRadius};
}

EditorField angleField(Axis axis, int row, int column) {
    const auto angleOf = [axis](const ShownShape& shown) {
        return shownDegrees(std::get<TurnedBox>(shown.geometry).orientation)[axis];
    };
    return {
        .id = QStringLiteral("rotation.%1").arg(idOf(axis)),
        .row = row,
        .column = column,
        .applies =
            [axis, angleOf](const ShownShape& shown) {
                return std::holds_alternative<TurnedBox>(shown.geometry) &&
                       (axis == Axis::Z || !isFlat(shown.geometry) || angleOf(shown) != 0);
            },
        .label =
            [axis](Form, AxisSet axes) {
                return axis == Axis::Z && !axes.contains(Axis::Z) ? QStringLiteral("∠")
                                                                  : QStringLiteral("∠%1").arg(idOf(axis));
            },
        .value = [angleOf](const ShownShape& shown) { return Decimal::paper(angleOf(shown)); },
        .with =
            [axis](const ShownShape& shown, const Decimal& value) {
                return Geometry(withAngle(std::get<TurnedBox>(shown.geometry), axis, storedNumber(value)));
            },
        .isBlamedBy =
            [axis](const BoxError& error) {
                return blamesCoordinate(error, ShapeField::Rotation, axis) ||
                       error.shapeField == ShapeField::Quaternion || error.shapeField == ShapeField::Matrix;
            },
        .unit = EditorField::Unit::Degrees};
}

} // namespace

const std::vector<EditorField>& editorFields() {
    static const std::vector<EditorField> fields = [] {
        std::vector<EditorField> all;
        const auto forEachAxis = [&](const auto& make) {
            std::ranges::transform(allAxes, std::back_inserter(all), make);
        };
        forEachAxis([](Axis axis) { return boxField({axis, Slot::Place}); });
        forEachAxis([](Axis axis) { return boxField({axis, Slot::Extent}); });
        all.insert(all.end(),
                   {angleField(Axis::X, 3, 0), angleField(Axis::Y, 3, 1), angleField(Axis::Z, 4, 0)});
        forEachAxis([](Axis axis) { return pointField<SphereShape>(ShapeField::Center, "c?", axis); });
        all.push_back(radiusField(Primitive::Sphere, 0, 1));
        forEachAxis([](Axis axis) { return pointField<CapsuleShape>(ShapeField::From, "?₀", axis); });
        forEachAxis([](Axis axis) { return pointField<CapsuleShape>(ShapeField::To, "?₁", axis); });
        all.push_back(radiusField(Primitive::Capsule, 3, 0));
        return all;
    }();
    return fields;
}

} // namespace hitscope
