#include "core/formats/box_parts.h"
#include "core/formats/box_text.h"
#include "core/formats/number_text.h"
#include "core/formats/shape_fields.h"

#include <span>

namespace hitscope {

namespace {

QString namedBoxText(const Box& box) {
    QStringList words;
    for (const Slot slot : bothSlots) {
        QStringList numbers;
        for (const Axis axis : box.axes().list()) {
            numbers << numberText(box[{axis, slot}]);
        }
        words << keysOf(box.form)[slot] + (u'=' + numbers.join(u','));
    }
    if (box.radius) {
        words << "radius=" + numberText(*box.radius);
    }
    if (box.isUncertain()) {
        QStringList ends;
        for (const End end : {End::Low, End::High}) {
            for (const Axis axis : box.axes().list()) {
                ends << numberText(box.uncertainty[axis][end]);
            }
        }
        words << "uncertainty=" + (ends.count(ends.front()) == ends.size() ? ends.front() : ends.join(u','));
    }
    return words.join(u' ');
}

} // namespace

QString boxText(const Box& box) {
    if (box.form != Form::CornerSize || box.radius || box.isUncertain()) {
        return namedBoxText(box);
    }
    QStringList numbers;
    for (const Slot slot : bothSlots) {
        for (const Axis axis : box.axes().list()) {
            numbers << numberText(box[{axis, slot}]);
        }
    }
    return numbers.join(u',');
}

QString geometryText(const Geometry& geometry) {
    const Box* box = boxOf(geometry);
    if (isUnturnedBox(geometry)) {
        return boxText(*box);
    }
    const Primitive primitive = primitiveOf(geometry);
    QStringList words{box ? namedBoxText(*box) : QString(idOf(primitive))};
    for (const auto& [key, numbers] : valuesOf(geometry)) {
        if (key != ShapeKey::Vertices) {
            const QString name = primitive == Primitive::Point ? QString() : QString(idOf(key)) + u'=';
            words << name + joinNumbers(numbers, ",");
            continue;
        }
        for (std::size_t index = 0; index < numbers.size(); index += 2) {
            words << joinNumbers(std::span(numbers).subspan(index, 2), ",");
        }
    }
    return words.join(u' ');
}

QString colliderText(const Collider& collider) {
    const Filtering& filtering = collider.filtering;
    QStringList words{geometryText(collider.geometry())};
    if (filtering.layer) {
        words << "layer=" + QString::number(*filtering.layer);
    }
    if (filtering.mask) {
        words << "mask=" + QString::number(*filtering.mask);
    }
    if (filtering.enabled) {
        words << (*filtering.enabled ? "disabled=false" : "disabled=true");
    }
    return words.join(u' ');
}

} // namespace hitscope
