#include "core/formats/number_text.h"
#include "core/formats/recording/row_builder.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// How RowBuilder reads the columns of format version 2.

namespace hitscope::recording {

namespace {

/// Cuts a field such as "0,30,45" or "[0, 30, 45]" into its numbers. One comma alone is a decimal mark.
std::vector<std::string_view> numbersListedIn(std::string_view field) {
    const bool commasSeparate =
        field.starts_with('[') ||
        (field.find_first_of(";|") == std::string_view::npos && std::ranges::count(field, ',') > 1);
    const char* separators = commasSeparate ? "[]() ;|," : "[]() ;|";
    std::vector<std::string_view> numbers;
    for (std::size_t at = 0; (at = field.find_first_not_of(separators, at)) != std::string_view::npos;) {
        numbers.push_back(field.substr(at, field.find_first_of(separators, at) - at));
        at += numbers.back().size();
    }
    return numbers;
}

std::optional<std::uint32_t> bitsIn(const char* key, std::string_view field) {
    const auto bits = field.empty() ? std::nullopt : readBits(field);
    if (!bits && !field.empty()) {
        throw BadRow{Text::tr("%1: %2").arg(key, notBitsText(decoded(field)))};
    }
    return bits;
}

} // namespace

void RowBuilder::readTurn(const Columns& columns, Fields fields, ShapeParts& parts) {
    for (std::size_t index = 0; index < turningKeys.size(); ++index) {
        const std::string_view field = fieldAt(fields, columns.turns[index]);
        if (field.empty()) {
            continue;
        }
        const std::size_t position = *columns.turns[index];
        const double unit = index == 0 && columns.inRadians ? 180 / std::numbers::pi : 1;
        if (readNumber(field)) {
            parts.set(turningKeys[index], std::array{number(columns, position, field) * unit});
            continue;
        }
        std::vector<double> values;
        std::ranges::transform(numbersListedIn(field), std::back_inserter(values),
                               [&](std::string_view text) { return number(columns, position, text) * unit; });
        try {
            parts.set(turningKeys[index], values);
        } catch (const Problem& problem) {
            throw BadRow{Text::tr("%1: %2").arg(idOf(turningKeys[index]), problem.cause)};
        }
    }
    if (!areEmpty(fields, columns.quaternion)) {
        std::array<double, 4> xyzw{};
        std::ranges::transform(columns.quaternion, xyzw.begin(),
                               [&](Columns::Position each) { return number(columns, fields, *each); });
        parts.set(ShapeKey::Quaternion, xyzw);
    }
}

Geometry RowBuilder::geometryIn(const Columns& columns, Fields fields) {
    ShapeParts parts;
    const std::string_view name = fieldAt(fields, columns.shape);
    const std::optional<Primitive> named = primitiveNamed(name);
    if (!name.empty() && !named) {
        throw BadRow{Text::tr("%1: “%2” is not one of %3")
                         .arg("shape", excerpt(decoded(name)), "box, circle, sphere, capsule, point")};
    }
    const bool hasRadius = !fieldAt(fields, columns.radius).empty();
    const auto& [x, y, z] = columns.numbers.values;
    const bool lacksExtent = areEmpty(fields, std::array{x[Slot::Extent], y[Slot::Extent], z[Slot::Extent]});
    const bool isRound = named ? needsKey(*named, ShapeKey::Center) : hasRadius;
    if ((!x[Slot::Extent] && !columns.whole) || (lacksExtent && isRound && columns.placeIsCenter)) {
        parts.primitive = named.value_or(Primitive::Circle);
        if (!needsKey(parts.primitive, ShapeKey::Center)) {
            throw BadRow{Text::tr("a %1 cannot be placed by x and y alone").arg(idOf(parts.primitive))};
        }
        const bool flat = fieldAt(fields, z[Slot::Place]).empty();
        const std::array center{number(columns, fields, *x[Slot::Place]),
                                number(columns, fields, *y[Slot::Place]),
                                flat ? 0 : number(columns, fields, *z[Slot::Place])};
        parts.set(ShapeKey::Center, std::span(center).first(flat ? 2 : 3));
    } else {
        parts.primitive = named.value_or(Primitive::Box);
        parts.box = plainRow(columns, fields).box();
        if (named == Primitive::Capsule && columns.hasNumberedEnds) {
            noteDoubt(Text::tr("“%1” and the like are taken as the edges of a box that the capsule fills. To "
                               "give its ends, use “from” and “to” in JSON Lines")
                          .arg(excerpt(columns.nameAt(*x[Slot::Place]))));
        }
    }
    if (hasRadius) {
        parts.set(ShapeKey::Radius, std::array{number(columns, fields, *columns.radius)});
    }
    try {
        readTurn(columns, fields, parts);
        Geometry geometry = parts.geometry();
        if (!hasFiniteNumbers(geometry)) {
            throw BadRow{Text::tr("the shape's numbers are too large")};
        }
        return geometry;
    } catch (const Problem& problem) {
        throw BadRow{problem.cause};
    }
}

Shared<RowExtras> RowBuilder::extrasFor(const Filtering& filtering) {
    if (!filtering.isSet()) {
        return {};
    }
    constexpr std::size_t mostRemembered = 4096;
    if (m_extras.size() > mostRemembered) {
        m_extras.clear();
    }
    Shared<RowExtras>& extras = m_extras[{filtering.layer, filtering.mask, filtering.enabled}];
    if (!extras) {
        extras = Shared(RowExtras{.filtering = filtering});
    }
    return extras;
}

void RowBuilder::addShape(Geometry geometry, const Columns& columns, Fields fields) {
    Filtering filtering{bitsIn("layer", fieldAt(fields, columns.layer)),
                        bitsIn("mask", fieldAt(fields, columns.mask))};
    if (const std::string_view disabled = fieldAt(fields, columns.disabled); !disabled.empty()) {
        filtering.enabled = !switchIn("disabled", disabled);
    }
    Row row;
    if (const Box* box = std::get_if<Box>(&geometry); box && box->isUncertain()) {
        Recording::SharedTexts none;
        row = Recording().rowFor({.name = {}, .box = *box, .filtering = filtering}, none);
    } else if (box) {
        row.setBox(*box);
        row.extras = extrasFor(filtering);
    } else {
        row.setGeometry(std::move(geometry), filtering);
    }
    row.marks.approximate = switchIn("approximate", fieldAt(fields, columns.approximate));
    append(std::move(row), columns, fields);
}

} // namespace hitscope::recording
