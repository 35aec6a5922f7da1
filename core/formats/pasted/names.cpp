#include "core/formats/pasted/names.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <numbers>

namespace hitscope::pasted {

namespace {

QSet<QString> setOf(const char* words) {
    const QStringList list = QString(words).split(u' ');
    return {list.begin(), list.end()};
}

struct NameRow {
    const char* words;
    Measure measure;
    Edge edge = Edge::None;
    bool isWeak = false;
};

// These add to the names that recordings share, in box_parts.cpp. An axis's letter may follow or precede
// each.
constexpr std::array nameRows{
    NameRow{"topleft upperleft lefttop", Measure::Min, Edge::Top},
    NameRow{"bottomleft lowerleft leftbottom", Measure::Min, Edge::Bottom},
    NameRow{"topright upperright righttop", Measure::Max, Edge::Top},
    NameRow{"bottomright lowerright rightbottom", Measure::Max, Edge::Bottom},
    NameRow{"minpoint mincorner minpos minbound minbounds boundsmin minedge", Measure::Min},
    NameRow{"maxpoint maxcorner maxpos maxbound maxbounds boundsmax maxedge", Measure::Max},
    NameRow{"halfsizes halfdimensions halfdimension halfwidths boxextent", Measure::Half},
    NameRow{"dimensions dimension dims", Measure::Size},
    NameRow{"radius", Measure::Radius},
    NameRow{"diameter", Measure::Diameter},
    NameRow{"vertices points verts", Measure::Vertices},
    NameRow{"from", Measure::From},
    NameRow{"to", Measure::To},
    NameRow{"location loc origin translation coords coordinates xy at p", Measure::Corner, Edge::None, true},
    NameRow{"tl", Measure::Min, Edge::Top, true},
    NameRow{"br", Measure::Max, Edge::Bottom, true},
    NameRow{"lo low lower ll", Measure::Min, Edge::None, true},
    NameRow{"hi high upper ur", Measure::Max, Edge::None, true},
    NameRow{"c mid middle centroid", Measure::Center, Edge::None, true},
    NameRow{"dim wh makegraphic", Measure::Size, Edge::None, true},
    NameRow{"r rad", Measure::Radius, Edge::None, true},
    NameRow{"start begin", Measure::From, Edge::None, true},
    NameRow{"end", Measure::To, Edge::None, true},
};

QHash<QString, Key> makeKeys() {
    QHash<QString, Key> keys;
    for (const NameRow& row : nameRows) {
        for (const QString& word : setOf(row.words)) {
            keys[word] = {row.measure, std::nullopt, row.edge, row.isWeak};
            const bool hasAxes =
                row.measure <= Measure::Half || row.measure == Measure::From || row.measure == Measure::To;
            if (!hasAxes || word.size() <= 2) {
                continue;
            }
            for (const Axis axis : allAxes) {
                const QString letter = idOf(axis);
                const Key key{row.measure, axis, axis == Axis::Y ? row.edge : Edge::None, row.isWeak};
                keys[word + letter] = key;
                keys[letter + word] = key;
            }
        }
    }
    keys[QStringLiteral("length")] = {Measure::Size, Axis::Z, Edge::None, true};
    return keys;
}

/// The meaning of one folded word that has no digits.
std::optional<Key> meaningOf(const QString& word) {
    static const QHash<QString, Key> keys = makeKeys();
    std::optional<Key> key;
    if (const auto part = partNamed(word)) {
        key = {static_cast<Measure>(*part)};
    } else if (const auto component = looseComponentNamed(word)) {
        key = {static_cast<Measure>(component->part), component->axis,
               word == u"top"      ? Edge::Top
               : word == u"bottom" ? Edge::Bottom
                                   : Edge::None};
    } else if (const auto found = keys.constFind(word); found != keys.cend()) {
        key = *found;
    }
    if (key) {
        key->word = word;
    }
    return key;
}

QString ownerOfWords(QStringList words) {
    static const QSet<QString> empty = setOf("this self m get set global world");
    words.removeIf([](const QString& word) { return empty.contains(word); });
    while (words.size() > 1 && (holderNamed(words.back()) || words.back() == u"shape")) {
        words.removeLast();
    }
    return words.join(u' ');
}

std::optional<Key> keyOfWords(const QStringList& words) {
    constexpr qsizetype mostWords = 3;
    const auto owned = [](std::optional<Key> key, const QStringList& owner) {
        key->owner = ownerOfWords(owner);
        return key;
    };
    for (qsizetype count = std::min(words.size(), mostWords); count > 0; --count) {
        if (const auto key = meaningOf(words.last(count).join(QString()))) {
            // In boxC or maxP, the letter is a name of its own.
            if (words.size() == 1 || !key->isWeak || key->word.size() > 1 || key->word == u"r" ||
                !meaningOf(words.front())) {
                return owned(key, words.first(words.size() - count));
            }
        }
    }
    if (const auto key = words.size() > 1 && words.size() <= mostWords + 1
                             ? meaningOf(words.first(words.size() - 1).join(QString()))
                             : std::nullopt;
        key && !key->isWeak) {
        return owned(key, words.last(1));
    }
    static const QRegularExpression glued("^(.+?)(width|height|[xyzwh])$");
    const QRegularExpressionMatch match = glued.match(words.size() == 1 ? words.front() : QString());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    std::optional<Key> key = owned(meaningOf(match.captured(2)), {match.captured(1)});
    // `ballx` is an x, but `matrix` is none.
    key->isWeak = match.capturedLength(1) > 1 && match.capturedLength(2) == 1;
    return key;
}

QString lastSegmentOf(const QString& path) {
    static const QSet<QString> factories = setOf("new splat create make of from");
    QStringList segments = segmentsOf(path);
    if (segments.size() > 1 && factories.contains(segments.back().toLower())) {
        segments.removeLast();
    }
    return segments.empty() ? QString() : segments.back().toLower();
}

} // namespace

QStringList wordsOf(const QString& name) {
    static const QRegularExpression word(R"(\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+)");
    if (std::ranges::all_of(name, [](QChar each) { return each.isLower(); })) {
        return name.isEmpty() ? QStringList() : QStringList{name};
    }
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
        words << match.captured().toLower();
    }
    return words;
}

QString ownerOf(const QString& name) {
    return ownerOfWords(wordsOf(name));
}

QStringList segmentsOf(const QString& path) {
    static const QRegularExpression separator(R"(<[^>]*>+|\[\d*\]$|[.:]+|->)");
    // Most paths are one word or none, for which the pattern is not worth its cost.
    if (std::ranges::all_of(path, [](QChar each) { return each.isLetterOrNumber(); })) {
        return path.isEmpty() ? QStringList() : QStringList{path};
    }
    return path.split(separator, Qt::SkipEmptyParts);
}

std::optional<Key> keyOf(const QString& name) {
    constexpr qsizetype longest = 100;
    if (name.isEmpty() || name.size() > longest) {
        return std::nullopt;
    }
    // The whole name is tried before it is cut into lower-case words, since Godot's P and S must be capitals.
    if (const auto part = partNamed(name)) {
        return Key{.measure = static_cast<Measure>(*part), .word = foldedName(name)};
    }
    if (componentNamed(name)) {
        return meaningOf(foldedName(name));
    }
    QStringList words = wordsOf(name);
    if (words.size() > 1 && words.back() == u"set") {
        words.removeLast();
    }
    std::optional<int> index;
    if (words.size() > 1 && words.back().front().isDigit()) {
        index = words.takeLast().left(4).toInt();
    }
    std::optional<Key> key = keyOfWords(words);
    if (key) {
        key->index = index;
    }
    return key;
}

std::optional<Primitive> shapeNamed(const QString& word) {
    constexpr qsizetype longest = 9;
    const auto primitive =
        word.size() <= longest && !word.isEmpty() ? primitiveNamed(word.toStdString()) : std::nullopt;
    return primitive == Primitive::Box ? std::nullopt : primitive;
}

bool isVectorType(const QString& type) {
    static const QRegularExpression pattern(
        R"(vec|point|size|coord|dimension|offset|pair|tuple|array|tensor|^(?:c2)?(?:v|p|pt|pos|xyz?)\d?[fid]?$|)"
        R"(^(?:float|int|double|uint|udim)[23]$|^(?:cc|block)?pos(?:ition)?$|^ccp$|^cpv$|^listof$|^list$)");
    return !type.isEmpty() && lastSegmentOf(type).contains(pattern) && !isTestName(type);
}

qsizetype dimensionOf(const QString& type) {
    static const QRegularExpression digit(R"((?<!^[bc])[23](?!\d))");
    return type == u"FVector" ? 3 : digit.match(lastSegmentOf(type)).captured().toInt();
}

bool isNumberType(const QString& type) {
    static const QSet<QString> types = setOf("float double number f32 f64 int long short i32 i64 u32 usize");
    return types.contains(type);
}

bool isTypeName(const QString& word) {
    const std::optional<Key> key = keyOf(word);
    return isNumberType(word) ||
           (segmentsOf(word).value(segmentsOf(word).size() - 1, "a").front().isUpper() &&
            !(key && key->owner.isEmpty()));
}

bool isCopula(const QString& word) {
    return word == u"is" || word == u"of" || word == u"was";
}

bool startsBranch(const QString& word) {
    static const QSet<QString> words =
        setOf("for foreach do while until if unless elif else loop repeat switch match case catch except");
    return words.contains(word) || word == directive;
}

bool startsFunction(const QString& word) {
    static const QSet<QString> words = setOf("function def fn func");
    return words.contains(word);
}

bool isFiller(const QString& word) {
    static const QSet<QString> words = setOf(
        "var let const val local auto mut static final public private protected readonly constexpr export "
        "define unsigned return if else print println log debug info warn and or with has have its a an "
        "the is of vs for in to true false");
    return words.contains(word.toLower()) || isNumberType(word);
}

bool isTestName(const QString& function) {
    static const QRegularExpression pattern("intersect|collid(?!er)|colliderect|collision(?!s?(?:box|rect|"
                                            "shape|area|circle|mask)$)|overlap|contain(?!er)|"
                                            "has_?point|enclos|touch|hit_?test|inside|point_?in");
    return !function.isEmpty() && lastSegmentOf(function).contains(pattern);
}

bool namesNoShape(const QString& name) {
    static const QSet<QString> words =
        setOf("color colour colors rgb rgba hsl hsv fill stroke tint background vel velocity speed accel "
              "acceleration force gravity dir direction normal scale offset pivot anchor delta move motion "
              "transform translate rotation rotate quat quaternion euler matrix mat margin padding thickness "
              "uv version "
              "date time range random rand min max clamp lerp viewport");
    return std::ranges::any_of(wordsOf(name), [](const QString& word) { return words.contains(word); });
}

std::optional<Constant> constantNamed(const QString& path) {
    static const QHash<QString, double> angles{{"pi", 1},           {"m_pi", 1},           {"tau", 2},
                                               {"m_pi_2", 0.5},     {"m_pi_4", 0.25},      {"frac_pi_2", 0.5},
                                               {"frac_pi_4", 0.25}, {"deg2rad", 1.0 / 180}};
    QStringList segments = segmentsOf(path);
    const QString last = segments.empty() ? QString() : segments.takeLast().toLower();
    if (angles.contains(last)) {
        return Constant{angles[last] * std::numbers::pi, 1, true};
    }
    const QString type = segments.join(u'.');
    if (last == u"int_max" || (last.startsWith(u"max") && setOf("int Int32 Integer i32").contains(type))) {
        return Constant{std::numeric_limits<std::int32_t>::max()};
    }
    const bool isOne = last == u"one" || last == u"onevector";
    if ((isOne || last == u"zero" || last == u"zerovector") && isVectorType(type)) {
        const qsizetype count = dimensionOf(type);
        return Constant{isOne ? 1.0 : 0.0, count > 0 ? count : 2};
    }
    return std::nullopt;
}

std::optional<Conversion> conversionNamed(const QString& function) {
    static const QSet<QString> toRadians = setOf("radians toradians degtorad deg2rad rad");
    const QString last = lastSegmentOf(function);
    if (isNumberType(last)) {
        return last.startsWith(u'f') || last == u"double" || last == u"number" ? Conversion::ToFraction
                                                                               : Conversion::ToWhole;
    }
    if (last == u"floor" || last == u"ceil" || last == u"ceiling") {
        return last == u"floor" ? Conversion::Floor : Conversion::Ceiling;
    }
    return toRadians.contains(foldedName(last)) ? std::optional(Conversion::ToRadians) : std::nullopt;
}

} // namespace hitscope::pasted
