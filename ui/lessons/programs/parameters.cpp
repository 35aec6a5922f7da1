#include "ui/lessons/programs/parameters.h"

#include "ui/lessons/programs/box_fields.h"

#include <algorithm>
#include <set>

namespace hitscope {

namespace {

const QJsonObject& namedFields() {
    static const QJsonObject fields = boxFields({});
    return fields;
}

QString plainName(const QString& name) {
    return name.toLower().remove(u'_');
}

/// What the names of two parameters have in common, at their start and their end: "x" for ax and bx.
QString sharedPart(const QString& one, const QString& another) {
    const qsizetype start = std::ranges::mismatch(one, another).in1 - one.begin();
    qsizetype end = 0;
    while (start + end < std::min(one.size(), another.size()) &&
           one[one.size() - 1 - end] == another[another.size() - 1 - end]) {
        ++end;
    }
    return one.left(start) + one.right(end);
}

/// The longest field whose name ends this one, or else starts it. It is empty if there is none.
QString fieldNamedIn(const QString& name) {
    QString atEnd;
    QString atStart;
    for (const QString& key : namedFields().keys()) {
        if (!key.front().isDigit() && !namedFields()[key].isString()) {
            atEnd = name.endsWith(key) && key.size() > atEnd.size() ? key : atEnd;
            atStart = name.startsWith(key) && key.size() > atStart.size() ? key : atStart;
        }
    }
    return atEnd.size() >= atStart.size() ? atEnd : atStart;
}

/// Whether these fields, and no fewer of them, give a box or a circle.
bool describeABox(const QStringList& fields) {
    PerAxis<std::set<std::array<double, 6>>> known;
    int radii = 0;
    for (const QString& field : fields) {
        const QJsonValue spec = namedFields()[field];
        for (const QJsonValue& each : spec.isObject() ? QList{spec["x"], spec["y"]} : QList{spec}) {
            const Formula formula = Formula::fromJson(each);
            const auto axis = std::ranges::find_if(allAxes, [&](Axis one) { return formula.uses(one); });
            if (formula.isRadius()) {
                ++radii;
            } else if (axis == allAxes.end() || !known[*axis].insert(formula.weights).second) {
                return false;
            }
        }
    }
    const std::size_t wanted = radii == 0 ? 2 : 1;
    return radii <= 1 && known[Axis::X].size() == wanted && known[Axis::Y].size() == wanted &&
           (known[Axis::Z].empty() || known[Axis::Z].size() == wanted);
}

/// The fields that the parameters of one box stand for. It is empty if their names do not tell.
QStringList fieldsFor(const QStringList& names) {
    QStringList fields;
    std::ranges::transform(names, std::back_inserter(fields), fieldNamedIn);
    if (describeABox(fields)) {
        return fields;
    }
    // x1, y1, x2, y2 may have lost their digits to the marks of A and B, and l, t, r, b are initials.
    for (const char* axis : {"x", "y", "z"}) {
        if (fields.count(axis) == 2) {
            fields[fields.lastIndexOf(axis)] = QStringLiteral("max") + axis;
            fields[fields.indexOf(axis)] = QStringLiteral("min") + axis;
        }
    }
    QStringList sides;
    for (const QString& name : names) {
        sides << QStringList{"left", "top", "right", "bottom"}.value(
            QStringLiteral("ltrb").indexOf(name.right(1)));
    }
    return describeABox(fields) ? fields : describeABox(sides) ? sides : QStringList();
}

QStringList positions(qsizetype count) {
    QStringList fields;
    while (fields.size() < count) {
        fields << QString::number(fields.size());
    }
    return fields;
}

/// For each of a box's numbers, the places of A's and of B's among the parameters.
using Pairing = std::vector<PerRole<qsizetype>>;

/// Parameters come in runs, each with some of A's numbers and then the same of B's. Bit n of `cuts` ends a
/// run after number n.
Pairing pairingOf(qsizetype count, unsigned cuts) {
    Pairing pairing;
    for (qsizetype start = 0, end = 1; end <= count; ++end) {
        if (end == count || (cuts >> (end - 1) & 1U) != 0) {
            for (qsizetype number = start; number < end; ++number) {
                pairing.push_back({{start + number, end + number}});
            }
            start = end;
        }
    }
    return pairing;
}

ArgumentList pairedArguments(const QStringList& parameters, const Pairing& pairing,
                             const QStringList& fields) {
    ArgumentList arguments(2 * pairing.size());
    for (qsizetype number = 0; number < fields.size(); ++number) {
        for (const Role role : bothRoles) {
            const qsizetype place = pairing[static_cast<std::size_t>(number)][role];
            arguments[static_cast<std::size_t>(place)] = {role, parameters[place], fields[number]};
        }
    }
    return arguments;
}

} // namespace

ArgumentList numbersOfBoth(const QStringList& parameters) {
    const qsizetype half = parameters.size() / 2;
    if (half < 2 || half > 6 || parameters.size() % 2 != 0) {
        return {};
    }
    for (unsigned cuts = 0; cuts < 1U << (half - 1); ++cuts) {
        const Pairing pairing = pairingOf(half, cuts);
        QStringList shared;
        for (const PerRole<qsizetype>& places : pairing) {
            shared << sharedPart(plainName(parameters[places[Role::A]]),
                                 plainName(parameters[places[Role::B]]));
        }
        if (const QStringList fields = fieldsFor(shared); !fields.empty()) {
            return pairedArguments(parameters, pairing, fields);
        }
    }
    // Numbers passed by position start with x and y, so names that put x or y elsewhere rule that out.
    const auto hasX = [](const QString& name) { return name.contains(u'x', Qt::CaseInsensitive); };
    const bool fits =
        std::ranges::count_if(parameters, hasX) < 2 ||
        (hasX(parameters[0]) && hasX(parameters[half]) && parameters[1].contains(u'y', Qt::CaseInsensitive));
    return fits && (half == 4 || half == 6) ? pairedArguments(parameters, pairingOf(half, 0), positions(half))
                                            : ArgumentList();
}

ArgumentList numbersOf(Role role, const QStringList& parameters, Unnamed unnamed) {
    QStringList names;
    QStringList fields;
    for (const QString& parameter : parameters) {
        names << plainName(parameter);
        fields << (namedFields().contains(names.back()) ? names.back() : QString());
    }
    QStringList known = fields;
    known.removeAll(QString());
    fields = describeABox(known) ? fields : QStringList();
    for (qsizetype count = std::min<qsizetype>(names.size(), 6); count >= 2 && fields.empty(); --count) {
        fields = fieldsFor(names.first(count));
    }
    if (fields.empty() && unnamed == Unnamed::ByPosition && (names.size() == 4 || names.size() == 6)) {
        fields = positions(names.size());
    }
    ArgumentList arguments;
    for (qsizetype index = 0; index < parameters.size() && !fields.empty(); ++index) {
        arguments.push_back({role, parameters[index], fields.value(index)});
    }
    return arguments;
}

} // namespace hitscope
