#include "core/formats/pasted/named_fields.h"

#include "core/formats/pasted/arguments.h"
#include "core/formats/shape_fields.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace hitscope::pasted {

namespace {

bool isLoneNumber(Measure measure) {
    return measure == Measure::Radius || measure == Measure::Diameter;
}

/// Whether the brackets hold more than one vector's numbers. If so, the name before them is only a label, as
/// in `pos: (x:1, y:2, width:3, height:4)`.
bool holdsMoreThanVector(const Entry& value) {
    PerSlot<bool> has;
    for (const Entry& member : value.members) {
        if (const std::optional<Key> key = keyOf(member.name); key && key->owner.isEmpty() && !key->isWeak) {
            has[isPlace(key->measure) ? Slot::Place : Slot::Extent] = true;
        }
    }
    return (has[Slot::Place] && has[Slot::Extent]) || (value.numbers.size() > 3 && value.members.size() == 4);
}

/// Reads the vertices at the start of `rest`, as `0,0 4,0` or as vectors. Returns how many entries they are.
std::size_t readVertices(std::span<const Entry> rest, NamedField& named, const Findings& findings) {
    const auto isTight = [&](std::size_t index) {
        return index < rest.size() && rest[index].gap == Gap::TightComma;
    };
    std::size_t count = 0;
    for (; count < rest.size() &&
           (count == 0 || (rest[count].link == Link::None && rest[count].gap <= Gap::Semicolon));) {
        const Entry& next = rest[count];
        if (next.isGroup() && (count == 0 || (next.text.isEmpty() && next.numbers.size() == 2)) &&
            !verticesIn(next).empty()) {
            named.field.numbers << verticesIn(next);
            ++count;
        } else if (next.isScalar() && isTight(count + 1) && rest[count + 1].isScalar() &&
                   !isTight(count + 2)) {
            named.field.numbers << next.numbers << rest[count + 1].numbers;
            count += 2;
        } else {
            if (count > 0 && next.gap != Gap::Line && (next.isScalar() || isTight(count + 1))) {
                const Span stray{next.span.start, rest[count + (isTight(count + 1) ? 1 : 0)].span.end};
                throw Problem{Text::tr("“%1” is not a vertex, such as 4,0").arg(findings.excerptAt(stray))};
            }
            break;
        }
    }
    return count;
}

class FieldReader {
public:
    FieldReader(const Entries& entries, const Findings& findings) : m_entries(entries), m_findings(findings) {
        const auto has = [&](const char* letter) {
            return std::ranges::any_of(entries, [&](const Entry& each) {
                return each.name.compare(QLatin1String(letter), Qt::CaseInsensitive) == 0;
            });
        };
        m_hasEdgeLetters = has("l") && has("t") && has("r") && has("b");
        m_hasSmallX = std::ranges::count(entries, QStringLiteral("x"), &Entry::name) > 0;
    }

    std::vector<NamedField> read() {
        for (std::size_t index = 0; index < m_entries.size();) {
            const std::span<const Entry> rest = std::span(m_entries).subspan(index);
            const std::size_t taken = m_findings.isClaimed(rest.front()) ? 0 : take(rest);
            if (taken == 0) {
                passOver(rest.front(), rest.size() > 1 ? &rest[1] : nullptr);
            }
            index += std::max<std::size_t>(taken, 1);
        }
        return std::move(m_fields);
    }

private:
    /// Remembers what a word or a heading says of the fields after it.
    void passOver(const Entry& entry, const Entry* next) {
        const bool isWord = entry.kind == Entry::Kind::Word && entry.link == Link::None;
        if (m_findings.isClaimed(entry)) {
            m_next = {};
            m_vector.reset();
        }
        // The words of a string, as in "name": "the old wall", say nothing about the fields around it.
        const auto isQuote = [&](qsizetype at) {
            return at >= 0 && at < m_findings.text().size() && m_findings.text()[at] == u'"';
        };
        const bool isQuoted = m_isInString && isWord && entry.gap != Gap::Line;
        m_isInString = (isQuoted || (entry.link != Link::None && isQuote(entry.value.start - 1))) &&
                       !isQuote(entry.span.end);
        if (isQuoted || (!isWord && entry.kind != Entry::Kind::Heading)) {
            return;
        }
        const QString& word = isWord ? entry.text : entry.name;
        if (const std::optional<Key> key = keyOf(word); key && !key->axis && key->measure <= Measure::Half &&
                                                        key->owner.isEmpty() && key->word.size() > 1) {
            m_vector = key;
            m_vectorAxes = {};
        } else if (const std::optional<Primitive> shape = shapeNamed(word)) {
            m_next.announced = shape;
            m_next.announcement = entry.span;
        } else if (!isFiller(word) && !(isWord && isVectorType(word))) {
            const bool isType = next && next->declared == word && next->link == Link::Equals &&
                                m_findings.text()[next->span.start + next->name.size()] == u' ';
            m_next.label = isType ? m_next.label : word;
            m_next.strayWord = isWord && !isType && word.size() > 1 ? word : m_next.strayWord;
            m_next.announced = next && next->gap == Gap::Space && isWord ? m_next.announced : std::nullopt;
            m_vector.reset();
        }
    }

    std::optional<Key> keyOfEntry(const Entry& entry) const {
        static const QHash<QString, QString> edges{
            {"l", "left"}, {"t", "top"}, {"r", "right"}, {"b", "bottom"}};
        if (const std::optional<QString> part = partGivenBy(entry.type); part && !entry.members.empty()) {
            Key key = *keyOf(*part);
            key.owner = ownerOf(entry.variable);
            return key;
        }
        std::optional<Key> key =
            keyOf(m_hasEdgeLetters ? edges.value(entry.name.toLower(), entry.name) : entry.name);
        if (!key && entry.isGroup() && (entry.link == Link::None || entry.link == Link::Space)) {
            key = setsOrigin(entry) ? std::nullopt : keyOf(entry.text);
        }
        if (!key && entry.kind == Entry::Kind::Formula && entry.text.startsWith(operators::by)) {
            key = Key{.measure = Measure::Size, .isWeak = true, .word = QStringLiteral("by")};
        }
        // A constant such as WIDTH is the window's, and does not go with a variable x.
        if (key && key->owner.isEmpty() && m_hasSmallX && entry.name.size() > 1 &&
            entry.name == entry.name.toUpper()) {
            key->owner = QStringLiteral("constants");
        }
        if (key && (entry.link == Link::None || entry.link == Link::Space)) {
            key->isWeak = true;
        }
        return key;
    }

    /// Reads the field at the start of `rest`, if there is one. Returns how many entries it is.
    std::size_t take(std::span<const Entry> rest) {
        const Entry& entry = rest.front();
        if (entry.link == Link::Change || entry.kind == Entry::Kind::Heading) {
            return 0;
        }
        NamedField named = m_next;
        named.entry = &entry;
        std::optional<Key> key = keyOfEntry(entry);
        if (const auto next =
                !key && rest.size() > 1 && entry.numbers.size() > 1 ? keyOf(rest[1].name) : std::nullopt;
            next && next->measure == Measure::Radius && rest[1].gap <= Gap::Comma) {
            key = Key{.measure = Measure::Center, .isWeak = true, .word = QStringLiteral("unnamed")};
        }
        // The numbers of a point or a polygon follow its name directly.
        const QString& word = entry.link == Link::None && entry.isGroup() ? entry.text : entry.name;
        if (const auto shape =
                entry.link == Link::None || entry.link == Link::Space ? shapeNamed(word) : std::nullopt;
            shape && (shape == Primitive::Point || needsKey(*shape, ShapeKey::Vertices)) &&
            entry.bracket != u'{' &&
            (entry.link == Link::Space || m_findings.text()[entry.span.start + word.size()] == u' ')) {
            key =
                Key{.measure = shape == Primitive::Point ? Measure::Center : Measure::Vertices, .word = word};
            named.announced = shape;
            named.announcement = entry.span;
        }
        if (!key) {
            return 0;
        }
        named.field.key = *key;
        std::size_t count = 1;
        try {
            count = readValue(rest, named);
        } catch (const Problem& problem) {
            named.field.numbers.clear();
            named.fault = problem.cause;
        }
        if (count == 0) {
            return 0;
        }
        named.span = {entry.span.start, rest[count - 1].span.end};
        joinVector(named.field.key);
        m_fields.push_back(std::move(named));
        m_isInString = false;
        m_next = {};
        return count;
    }

    /// Returns how many entries the value is, or 0 if it is not of the kind that the key needs.
    std::size_t readValue(std::span<const Entry> rest, NamedField& named) const {
        const Entry& entry = rest.front();
        Field& field = named.field;
        if (field.key.measure == Measure::Vertices) {
            return readVertices(rest, named, m_findings);
        }
        const QStringList numbers =
            entry.link == Link::None && entry.isGroup() ? numbersIn(entry) : entry.numbers;
        const bool isTight =
            entry.link == Link::Equals && entry.value.start == entry.span.start + entry.name.size() + 1;
        if (field.key.axis || isLoneNumber(field.key.measure)) {
            if (numbers.size() > 1 || (entry.isGroup() && entry.link == Link::None && numbers.empty())) {
                return 0;
            }
            if (numbers.empty()) {
                throw Problem{Text::tr("%1: %2").arg(excerpt(entry.name), entry.fault)};
            }
            field.numbers = numbers;
            named.isOwn = isTight && field.key.word == u"radius";
            readOne(numbers.front());
            return 1;
        }
        if (const std::span<const Entry> list = listAtStart(rest); list.size() > 1) {
            // In prose, what follows two numbers may be a size.
            if (list.size() > 3 && named.announced == Primitive::Point) {
                return 0;
            }
            field.numbers = splitList(listText(list), {2, 3}, DecimalComma::Possible);
            named.isOwn = entry.link == Link::Equals;
            return list.size();
        }
        if (numbers.size() == 1 && field.key.measure == Measure::Size) {
            // A log's own `size=12` is no vector, but a square's is its side.
            field.numbers = numbers + numbers;
            field.key.isWeak = true;
            return 1;
        }
        if (numbers.size() == 1 || holdsMoreThanVector(entry) ||
            shapeOfType(entry.type == entry.text ? entry.type : QString())) {
            return 0;
        }
        field.numbers = vectorOf(entry, m_findings.text());
        std::ranges::for_each(field.numbers, readOne);
        return 1;
    }

    /// After a heading such as `min:`, one x, y and z are the axes of that vector.
    void joinVector(Key& key) {
        const bool isAxis =
            key.axis && key.word.size() == 1 && key.measure == Measure::Corner && key.owner.isEmpty();
        if (!m_vector || !isAxis || m_vectorAxes.contains(*key.axis)) {
            m_vector.reset();
            return;
        }
        m_vectorAxes.insert(*key.axis);
        key.measure = m_vector->measure;
        key.edge = key.axis == Axis::Y ? m_vector->edge : Edge::None;
        key.word.prepend(m_vector->word);
    }

    const Entries& m_entries;
    const Findings& m_findings;
    std::vector<NamedField> m_fields;
    /// What the words since the last field say of the next.
    NamedField m_next;
    std::optional<Key> m_vector;
    AxisSet m_vectorAxes;
    bool m_hasEdgeLetters = false;
    bool m_hasSmallX = false;
    bool m_isInString = false;
};

bool isLineWord(const QString& word) {
    return word.compare(u"line", Qt::CaseInsensitive) == 0 || shapeNamed(word) == Primitive::Segment;
}

/// The shape that the brackets are said to hold: by their type, or by a field such as `"type": "line"`.
std::optional<Primitive> shapeHeld(const Entries& entries, const Entry* parent, const Findings& findings) {
    const bool saysLine =
        parent && std::ranges::any_of(entries, [&](const Entry& each) {
            return (each.name == u"type" || each.name == u"kind" || each.name == u"shape") &&
                   isLineWord(findings.excerptAt(each.value).remove(u'"').remove(u'\''));
        });
    return saysLine ? Primitive::Segment : parent ? shapeOfGroup(*parent) : std::nullopt;
}

/// Settles whether the numbers in x1 and x2 tell two corners apart, or two shapes. They are shapes if they
/// also stand after sizes or radii.
void settleIndices(std::vector<NamedField>& fields, std::optional<Primitive> type) {
    struct Use {
        std::set<int> ofPlaces;
        bool hasOthers = false;
    };
    const auto mayBeEnd = [&](const Key& key) {
        return key.measure == Measure::Corner && (key.axis || type || key.word == u"corner");
    };
    std::map<QString, Use> uses;
    for (const NamedField& each : fields) {
        if (each.key().index && mayBeEnd(each.key())) {
            uses[each.key().owner].ofPlaces.insert(*each.key().index);
        } else if (each.key().index && !isPlace(each.measure())) {
            uses[each.key().owner].hasOthers = true;
        }
    }
    std::optional<Primitive> named = type;
    bool isAnnounced = false;
    for (NamedField& each : fields) {
        Key& key = each.field.key;
        if (each.announced || !each.label.isEmpty()) {
            named = each.announced ? each.announced : isLineWord(each.label) ? Primitive::Segment : type;
            isAnnounced = each.announced.has_value();
        }
        if (!key.index) {
            continue;
        }
        const Use& use = uses[key.owner];
        if (use.hasOthers || !mayBeEnd(key)) {
            key.owner = (key.owner + u' ' + QString::number(*key.index)).trimmed();
            continue;
        }
        const int order =
            use.ofPlaces.size() == 1 ? int{*key.index == 2} : *key.index - *use.ofPlaces.begin();
        const bool isLine = named == Primitive::Segment || named == Primitive::Capsule;
        key.measure =
            order % 2 == 0 ? (isLine ? Measure::From : Measure::Min) : (isLine ? Measure::To : Measure::Max);
        // Ends alone make no shape, so the first says which it is.
        if (isLine && !std::exchange(isAnnounced, true)) {
            each.announced = named;
            each.announcement = each.span;
        }
        key.word += QString::number(order % 2);
        key.isWeak = false;
        key.owner = order < 2 ? key.owner : (key.owner + u' ' + QString::number(order / 2 + 1)).trimmed();
        each.field.isAnyCorner = true;
    }
}

/// A word that stands before several kinds of field, as in `player x: 1, player y: 2`, is their owner.
void settleLabels(std::vector<NamedField>& fields) {
    QHash<QString, QSet<QString>> wordsByLabel;
    for (const NamedField& each : fields) {
        if (each.isOwn) {
            return;
        }
        if (!each.label.isEmpty() && each.key().owner.isEmpty()) {
            wordsByLabel[each.label] << each.key().word;
        }
    }
    QString owner;
    for (NamedField& each : fields) {
        if (!each.label.isEmpty()) {
            owner = wordsByLabel.value(each.label).size() > 1 && each.entry->link != Link::Space
                        ? ownerOf(each.label)
                        : QString();
        }
        each.field.key.owner = each.key().owner.isEmpty() ? owner : each.key().owner;
    }
}

} // namespace

std::vector<NamedField> namedFieldsIn(const Entries& entries, const Entry* parent, const Findings& findings) {
    std::vector<NamedField> fields = FieldReader(entries, findings).read();
    settleLabels(fields);
    settleIndices(fields, shapeHeld(entries, parent, findings));
    return fields;
}

} // namespace hitscope::pasted
