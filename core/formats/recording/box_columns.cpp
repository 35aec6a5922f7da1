#include "core/formats/box_parts.h"
#include "core/formats/number_text.h"
#include "core/formats/recording/columns.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

// How the columns of a box are found by their names, which box_parts.h knows.

namespace hitscope::recording {

namespace {

/// A column that may be part of a box.
struct PartColumn {
    std::size_t position = 0;
    /// The end of the column's name, folded: "left" for rect.left.
    QString word;
    bool isVector = false;
};
using PartColumns = std::map<Part, PerAxis<std::vector<PartColumn>>>;
/// The words before a part's name, such as "rect" in rect.x. Those with fewer words sort first.
using Owner = std::pair<qsizetype, QStringList>;

QStringList wordsOfName(const QString& name) {
    static const QRegularExpression boundary(R"((?:^|[._\s]+)m_|[._\s]+|(?<=[a-z])(?=[A-Z]))");
    return withoutUnit(name).split(boundary, Qt::SkipEmptyParts);
}

QStringList lowerWords(const QStringList& words) {
    QStringList lower = words.join(u' ').toLower().split(u' ', Qt::SkipEmptyParts);
    lower.removeIf([](const QString& each) { return each == u"global" || each == u"world"; });
    return lower;
}

PartColumns plainParts(const QStringList& names, const BoxSearch& search) {
    PartColumns parts;
    for (qsizetype index = 0; index < std::min(names.size(), search.firstNested); ++index) {
        if (const auto component = componentNamed(withoutUnit(names[index]))) {
            parts[component->part][component->axis].push_back({static_cast<std::size_t>(index), {}});
        }
    }
    return parts;
}

/// What a name such as rect.x or half_extents says of its column.
struct LoosePart {
    QStringList owner;
    QString word;
    Part part = Part::Corner;
    /// It is unset for a vector.
    std::optional<Axis> axis;
};

/// Reads the longest end of the name that is a part's name.
std::optional<LoosePart> loosePartOf(const QString& name, bool takesVectors) {
    constexpr qsizetype mostWordsOfPart = 3;
    const QStringList words = wordsOfName(name);
    for (qsizetype count = std::max<qsizetype>(words.size() - mostWordsOfPart, 0); count < words.size();
         ++count) {
        const QString word = words.mid(count).join(QString());
        const auto component = looseComponentNamed(word);
        const auto vector = takesVectors ? partNamed(word) : std::nullopt;
        if (component || vector) {
            return LoosePart{lowerWords(words.first(count)), foldedName(word),
                             vector ? *vector : component->part,
                             vector ? std::nullopt : std::optional(component->axis)};
        }
    }
    return std::nullopt;
}

void addLoosePart(std::map<Owner, PartColumns>& owners, const LoosePart& loose, std::size_t position) {
    for (const Axis axis : allAxes) {
        if (loose.axis.value_or(axis) == axis) {
            owners[{loose.owner.size(), loose.owner}][loose.part][axis].push_back(
                {position, loose.word, !loose.axis});
        }
    }
}

/// Settles the names whose meaning depends on the others: x1 beside x0, and bottom without top.
void settleEnds(PartColumns& parts) {
    for (const Axis axis : allAxes) {
        std::vector<PartColumn>& low = parts[Part::Min][axis];
        std::vector<PartColumn>& high = parts[Part::Max][axis];
        std::ranges::sort(low, {}, &PartColumn::word);
        if (high.empty() && low.size() == 2 && low[0].word.endsWith(u'0') && low[1].word.endsWith(u'1')) {
            high.push_back(low.back());
            low.pop_back();
        } else if (low.empty() && high.size() == 1 && high[0].word == u"bottom") {
            low.swap(high);
        }
    }
}

bool coversXAndY(const PartColumns& parts, Part part) {
    const auto found = parts.find(part);
    return found != parts.end() && !found->second[Axis::X].empty() && !found->second[Axis::Y].empty();
}

/// The pair of parts that makes the box. Returns nothing if no pair does, and throws if several do.
std::optional<PerSlot<Part>> chooseParts(const QStringList& names, const PartColumns& parts) {
    std::optional<PerSlot<Part>> chosen;
    for (const Part place : {Part::Corner, Part::Min, Part::Center}) {
        for (const Part extent : {Part::Max, Part::Size, Part::Half}) {
            if (!coversXAndY(parts, place) || !coversXAndY(parts, extent) || !formOf(place, extent)) {
                continue;
            }
            if (chosen) {
                const Slot differing = (*chosen)[Slot::Place] != place ? Slot::Place : Slot::Extent;
                refuseBoth(names, parts.at((*chosen)[differing])[Axis::X].front().position,
                           parts.at(differing == Slot::Place ? place : extent)[Axis::X].front().position);
            }
            chosen = PerSlot<Part>{{place, extent}};
        }
    }
    return chosen;
}

/// Takes the columns of this part as the place or the extent.
void takePart(BoxColumns& box, const QStringList& names, const PartColumns& parts, Part part) {
    const Slot slot = slotOf(part);
    for (const Axis axis : allAxes) {
        const std::vector<PartColumn>& found = parts.at(part)[axis];
        if (found.size() > 1) {
            refuseBoth(names, found[0].position, found[1].position);
        }
        if (!found.empty() && found[0].isVector) {
            box.vectors[slot] = found[0].position;
            box.numbers[axis][slot] = componentPosition(static_cast<std::size_t>(names.size()), {axis, slot});
        } else if (!found.empty()) {
            box.numbers[axis][slot] = found[0].position;
        }
    }
    box.placeIsCenter = box.placeIsCenter || part == Part::Corner || part == Part::Center;
}

enum class ColumnNames { Plain, Loose };

BoxColumns boxAmong(const QStringList& names, const PartColumns& parts, ColumnNames kind) {
    const bool isLoose = kind == ColumnNames::Loose;
    // An engine's whole object may be logged, with its centre and size beside its ends. The ends leave no
    // doubt.
    const bool hasEnds = isLoose && coversXAndY(parts, Part::Min) && coversXAndY(parts, Part::Max);
    const auto chosen = hasEnds ? PerSlot<Part>{{Part::Min, Part::Max}} : chooseParts(names, parts);
    BoxColumns box;
    if (!chosen) {
        return box;
    }
    box.form = *formOf((*chosen)[Slot::Place], (*chosen)[Slot::Extent]);
    box.isLoose = isLoose;
    box.hasTopAndBottom = hasEnds && parts.at(Part::Max)[Axis::Y].front().word == u"bottom";
    box.hasNumberedEnds = hasEnds && parts.at(Part::Max)[Axis::X].front().word.back().isDigit();
    for (const Part part : chosen->values) {
        takePart(box, names, parts, part);
    }
    auto& [z, depth] = box.numbers[Axis::Z].values;
    if (box.hasVectors()) {
        // Only a row can show whether its vector has a z, and whether the other number is then missing.
        const auto count = static_cast<std::size_t>(names.size());
        z = z.value_or(componentPosition(count, {Axis::Z, Slot::Place}));
        depth = depth.value_or(componentPosition(count, {Axis::Z, Slot::Extent}));
    } else if (z.has_value() != depth.has_value()) {
        throw Problem{Text::tr("z needs two columns, such as z and d, but there is only “%1”. Add the other, "
                               "or remove it for flat boxes")
                          .arg(excerpt(names[static_cast<qsizetype>(z ? *z : *depth)]))};
    }
    return box;
}

/// The box of the owner with the shortest name. Throws if two such owners each have one.
BoxColumns looseBox(const QStringList& names, std::map<Owner, PartColumns>& owners) {
    BoxColumns chosen;
    qsizetype chosenWords = 0;
    const auto firstColumn = [](const BoxColumns& box) {
        return box.vectors[Slot::Place].value_or(*box.numbers[Axis::X][Slot::Place]);
    };
    for (auto& [owner, parts] : owners) {
        if (chosen.holdsBox() && owner.first > chosenWords) {
            break;
        }
        settleEnds(parts);
        if (const BoxColumns box = boxAmong(names, parts, ColumnNames::Loose); box.holdsBox()) {
            if (chosen.holdsBox()) {
                refuseBoth(names, firstColumn(chosen), firstColumn(box));
            }
            chosen = box;
            chosenWords = owner.first;
        }
    }
    return chosen;
}

BoxColumns centerAmong(const QStringList& names, const PartColumns& parts) {
    BoxColumns box;
    for (const Part part : {Part::Center, Part::Corner}) {
        if (!box.holdsBox() && coversXAndY(parts, part)) {
            takePart(box, names, parts, part);
        }
    }
    return box;
}

BoxColumns wholeBox(const QStringList& names) {
    BoxColumns box{.isLoose = true};
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const auto holder = holderNamed(withoutUnit(names[index])); holder && holder != Holder::OfParts) {
            if (box.whole) {
                refuseBoth(names, *box.whole, static_cast<std::size_t>(index));
            }
            box.whole = index;
            box.wholeIsRect = holder == Holder::OfCornerAndSize;
        }
    }
    return box;
}

/// The name of the column that gives the box's place. Columns that hold no box are taken to have a shape's
/// points, and without any the name is empty.
QString nameOfPlace(const Columns& columns) {
    if (!columns.holdsBox()) {
        static const QStringList keys{"vertices", "points", "from"};
        const auto found = std::ranges::find_first_of(columns.names, keys);
        return found == columns.names.end() ? QString() : *found;
    }
    return columns.nameAt(columns.whole.value_or(
        columns.vectors[Slot::Place].value_or(columns.numbers[Axis::X][Slot::Place].value_or(0))));
}

} // namespace

QStringList lowerWordsOf(const QString& name) {
    return lowerWords(wordsOfName(name));
}

QStringList ownerOfBox(const Columns& columns) {
    const QString place = nameOfPlace(columns);
    return !columns.holdsBox() ? QStringList()
           : columns.whole     ? QStringList{place}
                               : loosePartOf(place, true).value_or(LoosePart()).owner;
}

QString withoutUnit(const QString& name) {
    static const QRegularExpression unit(R"(\s*[(\[].*$)");
    return plainCharacters(name).remove(unit).trimmed().replace(u'-', u'_');
}

void refuseBoth(const QStringList& names, std::size_t one, std::size_t another) {
    throw Problem{Text::tr("the columns “%1” and “%2” give the same thing twice. Remove or rename one")
                      .arg(excerpt(names[static_cast<qsizetype>(one)]),
                           excerpt(names[static_cast<qsizetype>(another)]))};
}

BoxColumns findBoxColumns(const QStringList& names, const BoxSearch& search, bool takesCenter) {
    const PartColumns plain = plainParts(names, search);
    BoxColumns box = boxAmong(names, plain, ColumnNames::Plain);
    std::map<Owner, PartColumns> owners;
    if (!box.holdsBox() && search.takesLoose) {
        for (qsizetype index = 0; index < names.size(); ++index) {
            // A camera or a window has an x, a y, a width and a height too.
            if (const auto loose = loosePartOf(names[index], search.takesVectors);
                loose && (loose->owner.empty() || holderNamed(loose->owner.back()))) {
                addLoosePart(owners, *loose, static_cast<std::size_t>(index));
            }
        }
        box = looseBox(names, owners);
    }
    if (!box.holdsBox() && takesCenter) {
        box = centerAmong(names, plain);
    }
    if (!box.holdsBox() && takesCenter) {
        box = centerAmong(names, owners[{}]);
        box.isLoose = true;
    }
    return box.holdsBox() || !search.takesLoose || !search.takesVectors ? box : wholeBox(names);
}

QStringList doubtsAboutBox(const Columns& columns) {
    const auto nameOfPart = [&](const PartColumns& parts, Slot slot) -> std::optional<QString> {
        for (const auto& [part, axes] : parts) {
            if (slotOf(part) == slot && coversXAndY(parts, part)) {
                return excerpt(columns.nameAt(axes[Axis::X].front().position));
            }
        }
        return std::nullopt;
    };
    const auto anotherBox = [](const QString& name) {
        const QString text = Text::tr("“%1” looks like part of a second box, which is not judged. Give each "
                                      "box a row of its own");
        return text.arg(name);
    };
    const QString place = nameOfPlace(columns);
    // A shape's points are often logged as offsets, so any other place may be that of its owner.
    const bool hasPoints = !columns.holdsBox() && !place.isEmpty();
    const QStringList ownOwner = ownerOfBox(columns);
    QStringList doubts;
    std::map<Owner, PartColumns> owners;
    for (const std::size_t position : columns.others) {
        const QString name = columns.nameAt(position);
        if (const auto loose = loosePartOf(name, true); loose && (hasPoints || loose->owner != ownOwner)) {
            addLoosePart(owners, *loose, position);
        } else if (holderNamed(withoutUnit(name)).value_or(Holder::OfParts) != Holder::OfParts) {
            doubts << anotherBox(excerpt(name));
        }
    }
    for (const auto& [owner, parts] : owners) {
        const std::optional<QString> otherPlace = nameOfPart(parts, Slot::Place);
        const bool isOfObject = owner.second.empty() || holderNamed(owner.second.back()) == Holder::OfParts;
        if (otherPlace && nameOfPart(parts, Slot::Extent)) {
            doubts << anotherBox(*otherPlace);
        } else if (otherPlace && isOfObject && (hasPoints || !ownOwner.empty())) {
            doubts
                << Text::tr(
                       "“%1” is not added to “%2”, which is taken as a place in the world. If the box is an "
                       "offset from its owner, log their sum")
                       .arg(*otherPlace, excerpt(place));
        }
    }
    return doubts;
}

} // namespace hitscope::recording
