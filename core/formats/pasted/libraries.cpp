#include "core/formats/pasted/libraries.h"

#include "core/formats/pasted/library_table.h"
#include "core/formats/pasted/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::pasted {

namespace {

using library_table::Claim;
using library_table::TypeRow;

bool listHas(const char* list, const QString& word) {
    return std::ranges::any_of(QLatin1String(list).tokenize(u' '), [&](auto each) { return each == word; });
}

/// A path such as `sf::Rect<float>::new`, taken apart.
struct TypePath {
    /// The type itself: "Rect".
    QString name;
    /// Every segment in lower case.
    QSet<QString> words;
    /// The parameters, if the method's name gives them.
    const char* parameters = nullptr;
};

const char* parametersOfFactory(const QString& method) {
    static const auto byName = [] {
        QHash<QString, const char*> all;
        for (const library_table::Factory& row : library_table::factories) {
            for (const QString& name : QString(row.names).split(u' ')) {
                all[name] = row.parameters;
            }
        }
        return all;
    }();
    return byName.value(foldedName(method));
}

bool isUsualFactory(const QString& method) {
    return listHas("new set setto create make init of get weak from double float", method.toLower());
}

std::vector<const TypeRow*> rowsOf(const QString& name) {
    static const auto byName = [] {
        QHash<QString, std::vector<const TypeRow*>> all;
        for (const TypeRow& row : library_table::typeRows) {
            for (const QString& type : QString(row.types).split(u' ')) {
                all[type].push_back(&row);
            }
        }
        return all;
    }();
    return byName.value(name);
}

TypePath pathOf(const QString& type) {
    constexpr qsizetype longest = 200;
    static const QRegularExpression container(R"(\b(?:vector|array|List|ArrayList|Array|Vec)<([\w:.]+))");
    const QString element =
        type.contains(u'<') ? container.match(type.right(longest)).captured(1) : QString();
    QStringList segments = segmentsOf(element.isEmpty() ? type.right(longest) : element);
    TypePath path;
    for (const QString& segment : std::as_const(segments)) {
        path.words << segment.toLower();
    }
    path.parameters = segments.empty() || (segments.size() == 1 && !rowsOf(segments.back()).empty())
                          ? nullptr
                          : parametersOfFactory(segments.back());
    if (segments.size() > 1 && (path.parameters || isUsualFactory(segments.back()))) {
        segments.removeLast();
    }
    path.name = segments.empty() ? QString() : segments.back();
    return path;
}

const library_table::ShapeWords* shapeWordsOf(const QString& name) {
    QStringList words = wordsOf(name);
    words.removeIf([](const QString& word) { return word.front().isDigit(); });
    const auto found = std::ranges::find_if(library_table::shapeWords, [&](const auto& row) {
        return std::ranges::any_of(words, [&](const QString& word) { return listHas(row.words, word); });
    });
    return found == library_table::shapeWords.end() ? nullptr : &*found;
}

/// The languages in which a call can be written as this one is.
unsigned languagesOf(const Entry& call, const Findings& findings) {
    using namespace library_table;
    static const QRegularExpression floatSuffix(R"([\d.][fF]\b)");
    constexpr qsizetype enough = 200;
    const bool hasType = !call.declared.isEmpty() && pathOf(call.declared).name == pathOf(call.type).name;
    unsigned languages = C | Python | Rust;
    if (call.followsNew) {
        languages = CSharp | Java | (hasType ? 0U : Script);
    } else if (call.type.contains(u"::")) {
        languages = call.type.endsWith(u"::new") ? Rust : C | Rust;
    } else if (call.bracket == u'{' || hasType) {
        languages = C;
    } else if (call.type.contains(u'.')) {
        languages = Any;
    }
    if (findings.text().mid(call.value.start, std::min(call.value.size(), enough)).contains(floatSuffix)) {
        languages &= C | CSharp | Java;
    }
    if (call.followsNew && (call.declared == u"const" || call.declared == u"let")) {
        languages = Script;
    }
    // Only C# starts the names of its methods with a capital.
    const QSet<QString>& words = findings.words();
    const auto hasAny = [&](const char* list) {
        return std::ranges::any_of(QLatin1String(list).tokenize(u' '),
                                   [&](auto word) { return words.contains(word); });
    };
    if (call.followsNew && hasAny("writeline .Intersects .Intersect .Contains .Overlaps")) {
        return languages & CSharp;
    }
    return call.followsNew && hasAny("println .intersects .contains .overlaps") ? languages & ~CSharp
                                                                                : languages;
}

/// What the call itself says of its library: its path, and the types of its arguments.
QSet<QString> cuesIn(const Entry& call, const TypePath& path) {
    QSet<QString> cues = path.words + pathOf(call.declared).words;
    if (hasTwoPoints(call)) {
        cues << QStringLiteral("points");
    }
    if (!call.members.empty() && call.members.back().text == QChar(operators::by)) {
        cues << QStringLiteral("printed");
    }
    return cues;
}

std::vector<Constructor> constructorsByWords(const Entry& call, const TypePath& path) {
    const library_table::ShapeWords* words = shapeWordsOf(path.name);
    if (path.parameters) {
        return {{path.parameters}};
    }
    switch (words ? words->primitive : Primitive::Box) {
    case Primitive::Sphere:
        if (path.name == u"arc") {
            return {{"center radius turn", {}, 2}};
        }
        // Java gives an ellipse by the corner of its bounding box, and most others by its centre.
        if (isEllipse(path.name)) {
            const bool isJavas = path.name == u"Ellipse2D" || path.name.endsWith(u"Oval");
            return isJavas ? std::vector<Constructor>{{"position size", {}, 2}}
                           : std::vector<Constructor>{
                                 {"center size", {}, 2}, {"position size", {}, 2}, {"center half", {}, 2}};
        }
        // p5.js and Processing draw a circle by its diameter.
        return {{.parameters = "center radius",
                 .axes = path.name.contains(u"sphere", Qt::CaseInsensitive) ? 3 : 0},
                {.parameters = "center diameter", .isPlausible = call.type == u"circle"}};
    case Primitive::Capsule:
        return {{"from to radius"}};
    case Primitive::Segment:
        return {{"from to"}};
    case Primitive::Polygon:
    case Primitive::Chain:
        return {{"vertices"}};
    default:
        break;
    }
    if (words && words->form == Form::CenterSize) {
        return {{"center size angle"}, {"center half angle"}};
    }
    const bool hasVectors =
        std::ranges::any_of(call.members, [](const Entry& each) { return each.numbers.size() > 1; });
    // A box of two vectors mostly has two corners, and so has Shapely's `box`.
    const bool isOfCorners = hasTwoPoints(call) || (words && QLatin1String(words->words) == u"box" &&
                                                    (hasVectors || path.name == u"box"));
    const Form likeliest = isOfCorners ? Form::MinMax : words ? words->form : Form::CornerSize;
    // A function of some library that is not known may well place its rectangle by the centre.
    const bool isForeign =
        call.type.contains(u'.') && rowsOf(path.name).empty() && !call.type.startsWith(u"rectangle.");
    return anyBoxConstructors(likeliest,
                              isForeign || (hasVectors && !path.name.contains(u"rect", Qt::CaseInsensitive)));
}

} // namespace

bool isEllipse(const QString& type) {
    const QStringList words = wordsOf(type);
    return words.contains(u"ellipse") || words.contains(u"oval");
}

bool hasTwoPoints(const Entry& call) {
    return call.members.size() == 2 &&
           std::ranges::all_of(call.members, [](const Entry& each) { return each.text.contains(u"Point"); });
}

std::optional<Primitive> shapeOfType(const QString& type) {
    if (type.isEmpty() || (isTestName(type) && !isKnownType(type))) {
        return std::nullopt;
    }
    const TypePath path = pathOf(type);
    if (path.parameters || !rowsOf(path.name).empty()) {
        return Primitive::Box;
    }
    const std::optional<Key> key = keyOf(type);
    const library_table::ShapeWords* words =
        key && !key->axis && !key->isWeak ? nullptr : shapeWordsOf(path.name);
    return words ? std::optional(words->primitive) : std::nullopt;
}

std::optional<Primitive> shapeOfGroup(const Entry& group) {
    const std::optional<Primitive> typed = shapeOfType(group.type);
    return typed || shapeOfType(group.variable) != Primitive::Segment ? typed : Primitive::Segment;
}

bool isKnownType(const QString& type) {
    return std::ranges::any_of(rowsOf(pathOf(type).name),
                               [](const TypeRow* row) { return row->claim != Claim::OnCue; });
}

const char* declaredParameters(const QString& type, const Findings& findings) {
    const auto found = findings.parametersOfType.empty()
                           ? findings.parametersOfType.cend()
                           : findings.parametersOfType.constFind(pathOf(type).name);
    return found == findings.parametersOfType.cend() ? nullptr : found->constData();
}

bool isShapeSetter(const QString& method) {
    return listHas("set setto init", method.toLower()) || parametersOfFactory(method);
}

bool setsOrigin(const Entry& entry) {
    return entry.isGroup() &&
           (entry.text.endsWith(u"setOrigin", Qt::CaseInsensitive) || entry.text.endsWith(u"set_origin"));
}

std::optional<QString> partGivenBy(const QString& type) {
    static const QHash<QString, QString> parts{
        {"RectangleShape", "size"}, {"CircleShape", "radius"}, {"FlxSprite", "position"}};
    const auto found = type.isEmpty() ? parts.cend() : parts.constFind(pathOf(type).name);
    return found == parts.cend() ? std::nullopt : std::optional(*found);
}

std::vector<Constructor> anyBoxConstructors(Form likeliest, bool mayBeCentred) {
    using namespace library_table;
    std::vector<Constructor> all{
        {cornerSize}, {minMax}, {centerSize, {}, 0, mayBeCentred}, {centerHalf, {}, 0, mayBeCentred}};
    if (likeliest == Form::MinMax) {
        std::swap(all[0], all[1]);
    }
    for (Constructor& each : all) {
        each.isGeneric = true;
    }
    return all;
}

std::vector<std::vector<Constructor>> constructorsOf(const Entry& call, const Findings& findings) {
    const TypePath path = pathOf(call.type);
    const std::vector<const TypeRow*> rows = rowsOf(path.name);
    const auto choose = [&](auto wanted) {
        std::vector<Constructor> chosen;
        for (const TypeRow* row : rows) {
            if (wanted(*row)) {
                chosen.push_back(row->constructor);
                chosen.back().parameters = path.parameters ? path.parameters : row->constructor.parameters;
            }
        }
        return chosen;
    };
    const auto hasCue = [](const TypeRow& row, const QSet<QString>& words) {
        return std::ranges::any_of(QLatin1String(row.cues).tokenize(u' '),
                                   [&](auto cue) { return words.contains(cue); });
    };
    const unsigned languages = rows.empty() ? 0 : languagesOf(call, findings);
    const QSet<QString> ownCues = rows.empty() ? QSet<QString>() : cuesIn(call, path);
    // Prose may quote a call without its `new`.
    const bool mayBeQuoted =
        (languages & library_table::Python) != 0 && std::ranges::none_of(rows, [](const TypeRow* row) {
            return row->claim == Claim::Shared && (row->languages & library_table::Python) != 0;
        });
    std::vector<std::vector<Constructor>> groups{
        choose([&](const TypeRow& row) { return ownCues.contains("points") && listHas(row.cues, "points"); }),
        choose([&](const TypeRow& row) { return hasCue(row, ownCues); }),
        choose([](const TypeRow& row) { return row.claim == Claim::Sole; }), choose([&](const TypeRow& row) {
            return (mayBeQuoted || (row.languages & languages) != 0) &&
                   !listHas("points add printed block physics display", row.cues) &&
                   hasCue(row, findings.words());
        })};
    if (const char* declared = declaredParameters(call.type, findings); declared && !path.parameters) {
        groups.insert(groups.begin() + 2, {{declared}});
    }
    if (std::ranges::count(rows, Claim::Sole, &TypeRow::claim) == 0) {
        groups.push_back(choose([&](const TypeRow& row) {
            return row.claim == Claim::Shared && (row.languages & languages) != 0 && !path.parameters &&
                   // Any library may have a Rectangle, and raylib's is written with braces.
                   (row.languages != library_table::C || call.bracket == u'{');
        }));
        std::ranges::copy(constructorsByWords(call, path), std::back_inserter(groups.back()));
    }
    return groups;
}

bool isLibGdxPrint(const QString& list) {
    static const QRegularExpression print(R"(^\[(?:-?\d+\.\d+(?:E-?\d+)?(?:,|$)){4}$)");
    return list.contains(print);
}

Library libraryOf(const Print& print) {
    const TypePath path = pathOf(print.type);
    for (const library_table::PrintRow& row : library_table::printRows) {
        if (print.opening.startsWith(QLatin1String(row.opening)) &&
            (row.bracket == 0 || print.bracket == QLatin1Char(row.bracket)) &&
            (*row.name == 0 || print.names.contains(row.name)) && (*row.type == 0 || path.name == row.type) &&
            (row.axes == 0 || (row.axes == 2) == print.isFlat)) {
            return row.library;
        }
    }
    for (const TypeRow* row : rowsOf(path.name)) {
        const bool isMeant =
            row->claim == Claim::Sole ||
            std::ranges::any_of(path.words, [&](const QString& word) { return listHas(row->cues, word); });
        if (isMeant && (row->constructor.axes == 0 || (row->constructor.axes == 2) == print.isFlat)) {
            return {row->constructor.library.name, row->constructor.library.rules};
        }
    }
    return {};
}

std::vector<Reading> readingsUnder(const Library& library, const Geometry& geometry, NumberLayout layout) {
    std::vector<Reading> readings;
    for (const QByteArray& id : QByteArray(library.rules).split(' ')) {
        readings.push_back({geometry, findRule(id.toStdString()), library.name, {layout}, readings.empty()});
    }
    return readings;
}

} // namespace hitscope::pasted
