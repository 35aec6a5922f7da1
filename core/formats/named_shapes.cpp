#include "core/formats/named_entries.h"
#include "core/formats/printed_box.h"
#include "core/formats/shape_fields.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::printed {

namespace {

/// Reads the vertices that stand at `at`, and moves `at` past them.
std::vector<double> readVertices(const QString& text, qsizetype& at) {
    static const QRegularExpression vertex(
        QString(R"((?:\s*(?:vertices|points)\s*[:=])?[\s,;]*+)"
                R"((?|[(\[][\s(\[]*+(#)\s*,\s*(#)\s*[)\]]++|(#),(#)(?![\w.:/]|,\S)))")
            .replace(u'#', numberPattern()));
    std::vector<double> numbers;
    for (auto match = matchAt(vertex, text, at); match.hasMatch(); match = matchAt(vertex, text, at)) {
        numbers.insert(numbers.end(), {readOne(match.captured(1)), readOne(match.captured(2))});
        holdVertexLimit(numbers.size() / 2);
        at = match.capturedEnd();
    }
    static const QRegularExpression stray(R"([ ,;]*+([(\[]?[-+.\d]\S*|[^\s=:,]+,[-+.\d]\S*))");
    if (const auto match = matchAt(stray, text, at); match.hasMatch() && !numbers.empty()) {
        throw Problem{Text::tr("“%1” is not a vertex, such as 4,0").arg(excerpt(match.captured(1)))};
    }
    return numbers;
}

/// Reads the numbers that follow a shape's name without a key, and moves `at` past them.
void readBareNumbers(const QString& text, qsizetype& at, ShapeParts& parts) {
    static const QRegularExpression point(
        QString(R"( *+[(\[]? *+(#(?:(?: *+, *+| ++)#){1,2}+)(?![\w.:/]|[, ]+[-+.\d]) *+[)\]]?)")
            .replace(u'#', numberPattern()));
    if (needsKey(parts.primitive, ShapeKey::Vertices)) {
        if (const std::vector<double> numbers = readVertices(text, at); !numbers.empty()) {
            parts.set(ShapeKey::Vertices, numbers);
        }
    } else if (const auto match = matchAt(point, text, at);
               match.hasMatch() && parts.primitive == Primitive::Point) {
        parts.set(ShapeKey::Center, numbersUnder(ShapeKey::Center, match.captured(1)));
        at = match.capturedEnd();
    }
}

/// Reads the shape whose name ends at `at`, and moves `at` past it. Returns nothing if the name is only a
/// word of the log: no place follows it, or a box does.
std::optional<Geometry> readShapeAt(const QString& text, qsizetype& at, Primitive primitive) {
    static const QRegularExpression nextKey(R"([\s,;:({]*+(\w++)\s*[:=]\s*)");
    ShapeParts parts;
    parts.primitive = primitive;
    readBareNumbers(text, at, parts);
    std::vector<std::pair<ShapeKey, QString>> entries;
    bool hasPlace = parts.has(ShapeKey::Center) || parts.has(ShapeKey::Vertices);
    for (auto match = matchAt(nextKey, text, at); match.hasMatch(); match = matchAt(nextKey, text, at)) {
        const std::optional<Part> part = partNamed(match.captured(1));
        if (part && slotOf(*part) == Slot::Extent && needsKey(primitive, ShapeKey::Radius)) {
            return std::nullopt;
        }
        const auto key = part == Part::Center ? ShapeKey::Center
                                              : fromId<ShapeKey>(match.captured(1).toLower().toStdString());
        if (!key || *key > ShapeKey::Radius || parts.has(*key) ||
            std::ranges::count(entries, *key, &std::pair<ShapeKey, QString>::first) > 0 ||
            (key != ShapeKey::Radius && !needsKey(primitive, *key))) {
            break;
        }
        const QRegularExpressionMatch value = valueAt(text, match.capturedEnd());
        entries.emplace_back(*key, value.captured(1));
        hasPlace = hasPlace || key != ShapeKey::Radius;
        at = value.capturedEnd();
    }
    if (!hasPlace) {
        return std::nullopt;
    }
    for (const auto& [key, value] : entries) {
        parts.set(key, numbersUnder(key, value));
    }
    return parts.geometry();
}

} // namespace

std::vector<double> numbersUnder(ShapeKey key, const QString& value) {
    try {
        const bool isNamed = value.contains(u':') || value.contains(u'=');
        const QStringList texts = isNamed && countsOf(key)[1] == 3
                                      ? componentsOf(value)
                                      : splitList(value, countsOf(key), DecimalComma::Refused);
        std::vector<double> numbers(static_cast<std::size_t>(texts.size()));
        std::ranges::transform(texts, numbers.begin(), readOne);
        return numbers;
    } catch (const Problem& problem) {
        throw Problem{Text::tr("%1: %2").arg(idOf(key), problem.cause)};
    }
}

QRegularExpressionMatch nextShapeName(const QString& text, qsizetype from) {
    static const QRegularExpression name(
        R"((?<![\w.])(?:point|circle|sphere|segment|capsule|polygon|chain)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return name.match(text, from);
}

std::vector<Found> findNamedShapes(const QString& text) {
    std::vector<Found> found;
    for (auto name = nextShapeName(text, 0); name.hasMatch();) {
        qsizetype end = name.capturedEnd();
        // Case folding also matches a few letters that are not ASCII, such as the long s.
        const std::optional<Primitive> primitive = primitiveNamed(name.captured().toStdString());
        if (auto geometry = primitive ? readShapeAt(text, end, *primitive) : std::nullopt) {
            found.push_back({name.capturedStart(), end, {std::move(*geometry), &exactRule()}});
        }
        name = nextShapeName(text, end);
    }
    return found;
}

} // namespace hitscope::printed
