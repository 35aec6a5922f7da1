#include "ui/lessons/programs/box_fields.h"

#include "core/rules/names.h"

#include <QJsonArray>

#include <algorithm>

namespace hitscope {

namespace {

constexpr std::array<double, 6> radiusWeights{0, 0, 0, 0.25, 0.25, 0};

/// One kind of number that a box has on every axis.
struct Measure {
    double ofCorner = 0;
    double ofSize = 0;
    Formula::Origin origin = Formula::Origin::Fixed;

    QJsonValue on(Axis axis) const {
        Formula formula{{}, origin};
        formula.weights[static_cast<std::size_t>(axis)] = ofCorner;
        formula.weights[3 + static_cast<std::size_t>(axis)] = ofSize;
        return formula.json();
    }
};

constexpr Measure lowEnd{1, 0};
constexpr Measure highEnd{1, 1};
constexpr Measure midpoint{1, 0.5};
constexpr Measure wholeSize{0, 1};
constexpr Measure halfSize{0, 0.5};

/// Spells out names in which @ stands for the axis, # for the letter of its size, and $ for that size's word.
QStringList spelledFor(Axis axis, const char* patterns) {
    constexpr PerAxis<const char*> words{{"width", "height", "depth"}};
    return QString(patterns)
        .replace(u'@', idOf(axis))
        .replace(u'#', QString(words[axis]).front())
        .replace(u'$', words[axis])
        .split(u' ');
}

void addNumbers(QJsonObject& fields, const char* patterns, const Measure& measure) {
    for (const Axis axis : allAxes) {
        for (const QString& name : spelledFor(axis, patterns)) {
            fields[name] = measure.on(axis);
        }
    }
}

QJsonObject vectorOf(const PerAxis<Measure>& measures) {
    QJsonObject vector;
    for (const Axis axis : allAxes) {
        vector[QString::number(static_cast<int>(axis))] = measures[axis].on(axis);
        for (const QString& name : spelledFor(axis, measures[axis].ofCorner == 0 ? "@ # $" : "@")) {
            vector[name] = measures[axis].on(axis);
        }
    }
    return vector;
}

void addVectors(QJsonObject& fields, const char* names, const PerAxis<Measure>& measures) {
    const QJsonObject vector = vectorOf(measures);
    for (const QString& name : QString(names).split(u' ')) {
        fields[name] = vector;
    }
}

void addTuple(QJsonObject& fields, const Convention& convention, const Measure& place) {
    const Measure second = convention.form == Form::MinMax       ? highEnd
                           : convention.form == Form::CenterHalf ? halfSize
                                                                 : wholeSize;
    const int dimensions = convention.dimensions();
    const bool isByAxis = convention.order == Convention::Order::ByAxis;
    const bool isNested = convention.order == Convention::Order::Nested;
    const auto add = [&](Measure measure, int slot) {
        measure.origin = Formula::Origin::Position;
        if (isNested) {
            fields[QString::number(slot)] = vectorOf({{measure, measure, measure}});
            return;
        }
        for (int axis = 0; axis < dimensions; ++axis) {
            fields[QString::number(isByAxis ? 2 * axis + slot : dimensions * slot + axis)] =
                measure.on(static_cast<Axis>(axis));
        }
    };
    add(place, 0);
    if (convention.shape == Shape::Sphere) {
        fields[QString::number(isNested ? 1 : dimensions)] =
            Formula{radiusWeights, Formula::Origin::Position}.json();
    } else {
        add(second, 1);
    }
}

} // namespace

Formula Formula::fromJson(const QJsonValue& list) {
    Formula formula{{}, static_cast<Origin>(std::clamp(list[6].toInt(), 0, 2))};
    for (std::size_t index = 0; index < formula.weights.size(); ++index) {
        formula.weights[index] = std::clamp(list[static_cast<qsizetype>(index)].toDouble(), 0.0, 1.0);
    }
    return formula;
}

QJsonValue Formula::json() const {
    QJsonArray list;
    std::ranges::for_each(weights, [&](double weight) { list << weight; });
    return list << static_cast<int>(origin);
}

double Formula::valueFor(const Box& box) const {
    double sum = 0;
    for (const Axis axis : allAxes) {
        sum += weights[static_cast<std::size_t>(axis)] * box[{axis, Slot::Place}] +
               weights[3 + static_cast<std::size_t>(axis)] * box[{axis, Slot::Extent}];
    }
    return sum;
}

bool Formula::uses(Axis axis) const {
    return weights[static_cast<std::size_t>(axis)] != 0 || weights[3 + static_cast<std::size_t>(axis)] != 0;
}

bool Formula::isRadius() const {
    return weights == radiusWeights;
}

bool Formula::isSize() const {
    return weights[0] + weights[1] + weights[2] == 0 && !isRadius();
}

bool Formula::spansTheBox() const {
    return weights[3] + weights[4] + weights[5] == 1;
}

QJsonObject boxFields(const Convention& convention) {
    const Measure place{1, isPlacedByCenter(convention.form) ? 0.5 : 0, Formula::Origin::Place};
    QJsonObject fields;
    addNumbers(fields, "@ pos@ @pos position@ @position", place);
    addNumbers(fields, "min@ @min @1 start@ @start", lowEnd);
    addNumbers(fields, "max@ @max @2 end@ @end", highEnd);
    addNumbers(fields, "center@ centre@ c@ mid@ @center @centre", midpoint);
    addNumbers(fields, "# $ size@ @size", wholeSize);
    addNumbers(fields, "half@ half# half$ h# halfsize@ halfextent@", halfSize);
    fields["left"] = lowEnd.on(Axis::X);
    fields["right"] = highEnd.on(Axis::X);
    const Measure top = convention.up == Up::Y ? highEnd : lowEnd;
    const Measure bottom = convention.up == Up::Y ? lowEnd : highEnd;
    fields["top"] = top.on(Axis::Y);
    fields["bottom"] = bottom.on(Axis::Y);
    fields["radius"] = fields["rad"] = fields["r"] = Formula{radiusWeights}.json();

    const auto addVector = [&](const char* names, const Measure& measure) {
        addVectors(fields, names, {{measure, measure, measure}});
    };
    addVector("position pos location origin", place);
    addVector("min mins minimum lower lowerbound", lowEnd);
    addVector("max maxs maximum upper upperbound end", highEnd);
    addVector("center centre", midpoint);
    addVector("size dimensions", wholeSize);
    addVector("half halfsize halfsizes halfextents extents", halfSize);
    addVectors(fields, "topleft", {{lowEnd, top, lowEnd}});
    addVectors(fields, "topright", {{highEnd, top, lowEnd}});
    addVectors(fields, "bottomleft", {{lowEnd, bottom, lowEnd}});
    addVectors(fields, "bottomright", {{highEnd, bottom, highEnd}});
    for (const char* name :
         {"rect", "box", "bounds", "hitbox", "aabb", "boundingbox", "boundingclientrect"}) {
        fields[QLatin1String(name)] = "self";
    }
    addTuple(fields, convention, place);
    return fields;
}

} // namespace hitscope
