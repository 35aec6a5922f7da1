#include "core/formats/pasted/arguments.h"

#include "core/formats/number_text.h"
#include "core/formats/pasted/fields.h"
#include "core/formats/pasted/turns.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace hitscope::pasted {

namespace {

/// In a declared list such as `x1, y1, x2, y2`, the second of two like names is the high end.
Key keyOfParameter(const QString& parameter, const std::vector<Field>& earlier) {
    Key key = *keyOf(parameter == u"last"         ? QStringLiteral("max")
                     : parameter == u"sixteenths" ? QStringLiteral("corner")
                                                  : parameter);
    if (key.measure == Measure::Corner &&
        std::ranges::any_of(earlier, [&](const Field& each) { return each.key.word == key.word; })) {
        key.measure = Measure::Max;
    }
    key.isWeak = false;
    return key;
}

/// Whether the argument's own name or type says that it is some other measure.
bool contradicts(const Entry& argument, Measure measure) {
    const QString& word = !argument.name.isEmpty() ? argument.name : argument.text;
    const std::optional<Key> key = argument.kind == Entry::Kind::Formula ? std::nullopt : keyOf(word);
    if (!key || key->isWeak || key->measure > Measure::Half || key->measure == Measure::Corner) {
        return !isPlace(measure) && key && key->measure == Measure::Corner && !key->isWeak &&
               measure != Measure::Max;
    }
    const bool isLowCorner = key->measure == Measure::Min && measure == Measure::Corner;
    return key->measure != measure && !isLowCorner;
}

struct Filled {
    std::vector<Field> fields;
    const Entry* angle = nullptr;
    bool isContradicted = false;
};

/// Fills one parameter from the arguments at the start of `rest`, and drops those. Returns their numbers.
QStringList takeNumbers(std::span<const Argument>& rest, qsizetype count) {
    QStringList numbers;
    if (!rest.empty() && rest.front().numbers.size() > 1 && count > 1) {
        numbers = rest.front().numbers;
        rest = rest.subspan(1);
        return numbers.size() <= 3 ? numbers : QStringList();
    }
    for (; numbers.size() < count && !rest.empty() && rest.front().numbers.size() == 1;
         rest = rest.subspan(1)) {
        numbers << rest.front().numbers;
    }
    return numbers.size() == count ? numbers : QStringList();
}

std::optional<Filled> fill(std::span<const Argument> rest, const Constructor& constructor, qsizetype axes) {
    Filled filled;
    const bool startsWithVector = !rest.empty() && rest.front().numbers.size() > 1;
    for (const QString& parameter : QString(constructor.parameters).split(u' ')) {
        // An arc is a circle if its two angles are a full turn apart.
        if (parameter == u"turn") {
            const QStringList angles = takeNumbers(rest, 2);
            if (angles.size() != 2 || std::abs(readOne(angles.back()) - readOne(angles.front())) < 6.28) {
                return std::nullopt;
            }
            continue;
        }
        const Entry* first = rest.empty() ? nullptr : rest.front().entry;
        const Key key =
            parameter == u"angle" ? Key{Measure::Radius} : keyOfParameter(parameter, filled.fields);
        const bool takesOne = key.axis || key.measure == Measure::Radius || key.measure == Measure::Diameter;
        QStringList numbers = takeNumbers(rest, takesOne ? 1 : axes);
        // Only a position may have a z that the size lacks.
        const bool hasSpareZ = numbers.size() == 3 && filled.fields.empty();
        if (numbers.empty() || (!takesOne && numbers.size() != axes && !hasSpareZ)) {
            return std::nullopt;
        }
        if (parameter == u"angle") {
            filled.angle = first;
            continue;
        }
        if (parameter == u"last" || parameter == u"sixteenths") {
            for (QString& number : numbers) {
                number = QString::number(parameter == u"last" ? readOne(number) + 1 : readOne(number) / 16,
                                         'g', 17);
            }
        }
        filled.fields.push_back({key, numbers, parameter == u"corner"});
        // Two corners are written alike, so numbers after a vector are a size.
        const bool followsVector =
            filled.fields.size() == 2 && startsWithVector && first && first->isScalar();
        filled.isContradicted |=
            (first && contradicts(*first, key.measure)) || (followsVector && key.measure == Measure::Max);
    }
    return rest.empty() ? std::optional(filled) : std::nullopt;
}

std::optional<Filled> fill(std::span<const Argument> arguments, const Constructor& constructor) {
    if (QLatin1String(constructor.parameters) == u"vertices") {
        QStringList numbers;
        for (const Argument& each : arguments) {
            const QStringList more = verticesIn(*each.entry);
            if (more.empty()) {
                return std::nullopt;
            }
            numbers << more;
        }
        return numbers.size() < 4 ? std::nullopt : std::optional(Filled{{{{Measure::Vertices}, numbers}}});
    }
    for (const int axes : {3, 2}) {
        if (auto filled = constructor.axes == 0 || constructor.axes == axes
                              ? fill(arguments, constructor, axes)
                              : std::nullopt) {
            return filled;
        }
    }
    return std::nullopt;
}

} // namespace

Arguments argumentsOf(const Entry& call) {
    if (call.members.size() == 1 && call.members.front().isGroup() &&
        call.members.front().link == Link::None &&
        (call.members.front().text.isEmpty() || isVectorType(call.members.front().text)) &&
        call.members.front().members.size() > 1 && call.members.front().isClosed) {
        return argumentsOf(call.members.front());
    }
    Arguments arguments;
    for (const Entry& member : call.members) {
        // An operator that is not known leaves its operands apart, and neither may pass for an argument.
        const bool isApart = member.gap > Gap::Semicolon && !arguments.empty() && !member.numbers.empty();
        if (isApart) {
            arguments.push_back({{}, &member});
        }
        arguments.push_back({member.numbers, &member});
    }
    return arguments;
}

std::span<const Argument> withoutOtherArguments(std::span<const Argument> arguments) {
    const auto isOther = [](const Argument& each) {
        return each.numbers.empty() || (each.entry->link != Link::None && !keyOf(each.entry->name));
    };
    while (!arguments.empty() && isOther(arguments.back())) {
        arguments = arguments.first(arguments.size() - 1);
    }
    while (!arguments.empty() && isOther(arguments.front())) {
        arguments = arguments.subspan(1);
    }
    return arguments;
}

std::vector<Reading> readingsOf(std::span<const Argument> arguments,
                                const std::vector<Constructor>& constructors, Primitive primitive) {
    std::vector<std::pair<const Constructor*, Filled>> fits;
    for (const Constructor& constructor : constructors) {
        if (std::optional<Filled> filled = fill(arguments, constructor)) {
            fits.emplace_back(&constructor, std::move(*filled));
        }
    }
    const auto isContradicted = [](const auto& fit) { return fit.second.isContradicted; };
    const bool namesDecide =
        std::ranges::any_of(fits, isContradicted) && !std::ranges::all_of(fits, isContradicted);
    if (namesDecide) {
        std::erase_if(fits, isContradicted);
    }
    std::vector<Reading> readings;
    for (const auto& [constructor, filled] : fits) {
        const std::optional<Solution> solution =
            solve(filled.fields, primitive, constructor->library.rounding);
        if (!solution) {
            continue;
        }
        Reading reading = readingsUnder(constructor->library, solution->geometry, solution->layout).front();
        reading.isPlausible = constructor->isPlausible || readings.empty();
        if (constructor->isGeneric && !readings.empty() &&
            readings.front().premises.layout != solution->layout) {
            if (std::ranges::any_of(readings, [&](const Reading& each) {
                    return each.premises.layout == solution->layout;
                })) {
                continue;
            }
            reading.rule = readings.front().rule;
        }
        const std::vector<Reading> turned =
            filled.angle ? turnedReadings({reading}, turnOfAngle(*filled.angle)) : std::vector{reading};
        readings.insert(readings.end(), turned.begin(), turned.end());
    }
    return readings;
}

bool wouldFit(const Arguments& arguments, const std::vector<Constructor>& constructors) {
    for (const qsizetype count : {1, 2, 3}) {
        Arguments assumed = arguments;
        for (Argument& each : assumed) {
            // A vector with a variable in it has as many numbers as members.
            const bool isVector =
                each.entry->isGroup() && (each.entry->text.isEmpty() || isVectorType(each.entry->text));
            const qsizetype size = isVector ? std::min<qsizetype>(std::ssize(each.entry->members), 4) : count;
            each.numbers = each.numbers.empty() ? QStringList(size, QStringLiteral("0")) : each.numbers;
        }
        if (std::ranges::any_of(constructors,
                                [&](const Constructor& each) { return fill(assumed, each).has_value(); })) {
            return true;
        }
    }
    return false;
}

Found shapeOfArguments(const Entry& call, std::span<const Argument> arguments,
                       std::vector<Reading> readings) {
    Found shape{.span = call.value, .readings = std::move(readings), .name = call.variable};
    shape.uses.push_back({call.value.start, call.members.front().span.start});
    for (const Argument& each : arguments) {
        shape.uses.push_back(each.entry->span);
        std::ranges::copy(each.entry->definitions, std::back_inserter(shape.uses));
    }
    if (isFlat(shape.readings.front().geometry) && arguments.front().numbers.size() == 3) {
        shape.remark(Text::tr("The position's z was not used, because the size has none."));
    }
    static const QRegularExpression octal(R"(^-?0\d+$)");
    for (const Argument& each : arguments) {
        if (each.entry->kind == Entry::Kind::Number && each.entry->text.contains(octal)) {
            shape.remark(Text::tr("“%1” is taken as decimal, although C and Java take it as octal.")
                             .arg(excerpt(each.entry->text)));
        }
    }
    return shape;
}

qsizetype countOf(std::span<const Argument> arguments) {
    return std::accumulate(arguments.begin(), arguments.end(), qsizetype{0},
                           [](qsizetype sum, const Argument& each) { return sum + each.numbers.size(); });
}

bool hasVectors(std::span<const Argument> arguments) {
    return countOf(arguments) > std::ssize(arguments);
}

bool areFree(std::span<const Argument> arguments, const Findings& findings) {
    return !arguments.empty() && std::ranges::all_of(arguments, [&](const Argument& each) {
        return !each.numbers.empty() && !findings.isClaimed(*each.entry) &&
               (each.entry->kind != Entry::Kind::Word || each.entry->definitions.empty() ||
                findings.unclaimed()[each.entry->definitions.front().start] != Findings::claimMark);
    });
}

std::vector<Reading> pointReadings(const QStringList& numbers) {
    const std::array fields{Field{{Measure::Center}, numbers}};
    return readingsUnder({}, solve(fields, Primitive::Point, Rounding::None)->geometry, NumberLayout::Other);
}

QStringList verticesIn(const Entry& list) {
    if (list.numbers.size() == 1 || list.numbers.size() == 2 || !list.isGroup()) {
        return list.numbers.size() <= 2 ? list.numbers : QStringList();
    }
    QStringList numbers;
    for (const Entry& member : list.members) {
        const QStringList more = member.link == Link::None ? verticesIn(member) : QStringList();
        if (more.empty()) {
            return {};
        }
        numbers << more;
    }
    return list.isClosed && numbers.size() % 2 == 0 ? numbers : QStringList();
}

} // namespace hitscope::pasted
