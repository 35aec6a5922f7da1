#include "core/formats/pasted/change.h"

#include "core/formats/pasted/numbers.h"
#include "core/rules/paper.h"
#include "core/scene/shape_edits.h"

#include <cmath>

namespace hitscope::pasted {

namespace {

/// Setting an edge moves a pygame rectangle, and resizes one of Qt's. Unity's xMin resizes too.
std::optional<Box> withCornerOrSizeSet(Box box, const Reading& reading, const Key& key, Axis axis,
                                       double number) {
    const bool isPygame = reading.source.starts_with("pygame");
    auto& [corner, size] = box.numbers[axis].values;
    if (key.measure == Measure::Size) {
        size = number;
        return box;
    }
    const bool isHighEdge =
        axis == Axis::Y && key.edge != Edge::None ? key.edge == Edge::Bottom : key.measure == Measure::Max;
    const bool isLowEdge = key.measure == Measure::Corner || key.edge != Edge::None || key.word == u"left";
    const bool resizesInQt = reading.source.starts_with("QRect") && key.axis;
    if (key.measure == Measure::Half || resizesInQt ||
        (isHighEdge ? !isPygame : !isLowEdge && key.measure != Measure::Center)) {
        return std::nullopt;
    }
    const bool isWhole = reading.rule && reading.rule->isInt32();
    const double reach = key.measure == Measure::Center ? (isWhole ? std::trunc(size / 2) : size / 2)
                         : isHighEdge                   ? size
                                                        : 0;
    corner = storedNumber(Decimal::paper(isWhole ? std::trunc(number) : number) - Decimal::paper(reach));
    return box;
}

std::optional<Geometry> changedOnAxis(const Reading& reading, const Change& change, Axis axis,
                                      double number) {
    const Geometry& shape = reading.geometry;
    const Measure measure = change.key ? change.key->measure : Measure::Corner;
    const bool setsPlace = measure == Measure::Corner || measure == Measure::Center;
    if (measure == Measure::Radius) {
        return radiusOf(shape) && !change.isRelative ? std::optional(withRadius(shape, number))
                                                     : std::nullopt;
    }
    if (change.isRelative) {
        return setsPlace ? std::optional(movedShape(shape, axis, Decimal::paper(number))) : std::nullopt;
    }
    const Box* box = boxOf(shape);
    if (box && box->form == Form::CornerSize) {
        const std::optional<Box> changed = withCornerOrSizeSet(*box, reading, *change.key, axis, number);
        return changed ? std::optional(withBox(shape, *changed)) : std::nullopt;
    }
    const bool hasEnds = box && box->form == Form::MinMax;
    if (measure == Measure::Center || (setsPlace && !hasEnds)) {
        return movedShape(shape, axis, Decimal::paper(number) - middleOf(shape)[axis]);
    }
    const Measure extent = hasEnds                                ? Measure::Max
                           : box && box->form == Form::CenterHalf ? Measure::Half
                                                                  : Measure::Size;
    const bool isStored = measure == extent || (hasEnds && measure == Measure::Min);
    if (!box || !isStored) {
        return std::nullopt;
    }
    Box changed = *box;
    changed[{axis, isPlace(measure) ? Slot::Place : Slot::Extent}] = number;
    return withBox(shape, changed);
}

bool storesWholeNumbers(const Reading& reading) {
    return reading.rule && reading.rule->arithmetic == Arithmetic::Int32Truncated;
}

/// pygame stores whole numbers, so it cuts off the fractions at every step.
void storeAsEngineDoes(Reading& reading) {
    if (auto* box = std::get_if<Box>(&reading.geometry); box && storesWholeNumbers(reading)) {
        for (PerSlot<double>& numbers : box->numbers.values) {
            numbers = {{std::trunc(numbers[Slot::Place]), std::trunc(numbers[Slot::Extent])}};
        }
    }
}

std::optional<Reading> changed(Reading reading, const Change& change) {
    storeAsEngineDoes(reading);
    // pygame's `move` cuts off the fraction of its offset, where `x += …` cuts off that of the sum.
    const bool cutsOffset = !change.key && storesWholeNumbers(reading);
    for (const Axis axis : allAxes) {
        if (!change.numbers[axis]) {
            continue;
        }
        const bool canChange = hasFiniteNumbers(reading.geometry) && isInRange(*change.numbers[axis]) &&
                               axesOf(reading.geometry).contains(axis);
        const double number = cutsOffset ? std::trunc(*change.numbers[axis]) : *change.numbers[axis];
        const auto next = canChange ? changedOnAxis(reading, change, axis, number) : std::nullopt;
        if (!next) {
            return std::nullopt;
        }
        reading.geometry = *next;
    }
    storeAsEngineDoes(reading);
    return reading;
}

} // namespace

std::optional<Change> changeOf(const Entry& entry, const std::optional<Key>& key, const QString& text) {
    const QStringList numbers = entry.link == Link::None || !key ? numbersIn(entry) : entry.numbers;
    const bool takesOne = key && (key->axis || key->measure == Measure::Radius);
    const QString mark = text.mid(entry.span.start + entry.name.size(), 3).trimmed();
    const bool isSubtracted = entry.link == Link::Change && mark.startsWith(u'-');
    if (takesOne ? numbers.size() != 1 : numbers.size() != 2 && numbers.size() != 3) {
        return std::nullopt;
    }
    if ((entry.link == Link::Change && !isSubtracted && !mark.startsWith(u"+=")) ||
        (key && ((key->isWeak && key->word != u"location") || key->measure > Measure::Radius))) {
        return std::nullopt;
    }
    Change change{key, {}, entry.link == Link::Change || !key};
    for (qsizetype index = 0; index < numbers.size(); ++index) {
        change.numbers[key && key->axis ? *key->axis : static_cast<Axis>(index)] =
            readOne(numbers[index]) * (isSubtracted ? -1 : 1);
    }
    return change;
}

bool applyChange(const Change& change, Found& shape) {
    std::vector<Reading> readings;
    for (const Reading& reading : shape.readings) {
        if (std::optional<Reading> next = changed(reading, change)) {
            readings.push_back(std::move(*next));
        } else if (readings.empty()) {
            return false;
        }
    }
    shape.readings = std::move(readings);
    return true;
}

} // namespace hitscope::pasted
