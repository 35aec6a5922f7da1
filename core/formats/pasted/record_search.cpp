#include "core/formats/pasted/libraries.h"
#include "core/formats/pasted/record.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <map>

// Which of a text's named fields belong together.

namespace hitscope::pasted {

namespace {

using Sequence = std::vector<const NamedField*>;

bool isPlaceField(const NamedField* field) {
    return isPlace(field->measure());
}

// A shape in Hitscope's own spelling is whole, so no field beside it may join it. A radius is dropped before
// the fields are split into records, and a record that isOwnPair keeps the split as it is.

/// Whether the two are a whole box as Hitscope writes it, such as `min=1,2 max=3,4`, in either order.
bool isOwnBox(const NamedField& one, const NamedField& another) {
    return one.isOwn && another.isOwn && one.measure() <= Measure::Half &&
           another.measure() <= Measure::Half && isPlaceField(&one) != isPlaceField(&another);
}

/// Whether it is a radius with no word such as `circle` before it.
bool isUnannouncedRadius(const NamedField& field) {
    return field.measure() == Measure::Radius && !field.announced;
}

/// Whether it is the radius in `center=2,2 half=1,1 radius=2`, which shapeOfRecord reads with the box.
bool isRadiusAfterOwnBox(const NamedField& field, const Sequence& before) {
    if (!field.isOwn || !isUnannouncedRadius(field) || before.size() < 2) {
        return false;
    }
    const NamedField& first = *before[before.size() - 2];
    const NamedField& second = *before.back();
    return isOwnBox(first, second) && first.announced != Primitive::Capsule &&
           second.announced != Primitive::Capsule && !(second.announced && isPlaceField(&second));
}

/// Whether it is the radius in `radius=2 center=2,2 half=1,1`, which would make a circle of the box's centre.
bool isRadiusBeforeOwnBox(const NamedField& field, std::span<const NamedField> after) {
    return isUnannouncedRadius(field) && after.size() >= 2 && isOwnBox(after[0], after[1]) &&
           isPlaceField(&after.front()) && !after[1].announced;
}

/// Whether it is like the last two fields of `x=1 y=2 position=3,4 size=4,4`. All four would also pass for
/// one box that is described by both its corner and its centre.
bool isOwnPair(const Record& record) {
    return record.fields.size() == 2 && std::ranges::all_of(record.fields, &NamedField::isOwn);
}

/// Whether two fields give the same thing, so that one box has no use for both.
bool fillSameSlot(const NamedField& one, const NamedField& another) {
    const Key& a = one.key();
    const Key& b = another.key();
    const auto slotOf = [](const Key& key) {
        return key.measure == Measure::To ? 2 : int{isPlace(key.measure)};
    };
    const auto isOfBox = [](const Key& key) { return key.measure <= Measure::Half; };
    return (isOfBox(a) && isOfBox(b) && a.axis.has_value() != b.axis.has_value()) ||
           (slotOf(a) == slotOf(b) && (a.axis == b.axis || !a.axis || !b.axis));
}

/// Whether two fields have the same name. A debugger shows a stored `m_Width` beside the derived `width`.
bool haveSameName(const NamedField& one, const NamedField& another) {
    const auto isMember = [](const NamedField& each) {
        return each.entry->name.startsWith(u"m_") || each.entry->name.startsWith(u'_');
    };
    return one.key().word == another.key().word && isMember(one) == isMember(another);
}

/// Whether the fields show that a shape was meant. Logs are full of stray positions and sizes.
bool promisesShape(const Sequence& fields) {
    const auto count = std::ranges::count(fields, false, &NamedField::isWeak);
    const auto extents = std::ranges::count_if(
        fields, [](const NamedField* each) { return !isPlaceField(each) && !each->isWeak(); });
    const auto promises = [&](const NamedField* each) {
        const Key& key = each->key();
        if (key.isWeak || (key.measure > Measure::Half && count < 2)) {
            return each->announced && each->hasFault();
        }
        if (key.axis) {
            return count > 2 && extents > 0 && (extents == 1 ? count == 3 : extents < count);
        }
        const bool isOnlyVariable = each->hasFault() && each->entry->kind == Entry::Kind::Word;
        return count > 1 ||
               (key.measure != Measure::Corner && key.measure != Measure::Size && !isOnlyVariable);
    };
    return std::ranges::any_of(fields, promises) || (fields.front()->announced && fields.front()->hasFault());
}

struct Split {
    std::vector<Record> records;
    /// How many numbers are in no shape, or contradict theirs. Numbers are counted, not fields, so that a
    /// log's stray x and y weigh no more than the box's own position.
    qsizetype misfits = 0;
};

class RecordFinder {
public:
    RecordFinder(const Entries& entries, const Entry* parent, Findings& findings)
        : m_entries(entries), m_parent(parent), m_findings(findings) {}

    void find() {
        const std::vector<NamedField> fields = namedFieldsIn(m_entries, m_parent, m_findings);
        std::map<QString, Sequence> byOwner;
        for (const NamedField& field : fields) {
            Sequence& sequence = byOwner[field.key().owner];
            const std::span<const NamedField> after(&field + 1, fields.data() + fields.size());
            if (!isRadiusAfterOwnBox(field, sequence) &&
                !(sequence.empty() && isRadiusBeforeOwnBox(field, after))) {
                sequence.push_back(&field);
            }
        }
        for (auto& [owner, all] : byOwner) {
            // Names that could mean other things get their turn only after the clear ones.
            Sequence rest;
            Sequence clear;
            std::ranges::partition_copy(all, std::back_inserter(rest), std::back_inserter(clear),
                                        &NamedField::isWeak);
            std::vector<Record> unsolved = takeShapes(clear);
            if (!rest.empty()) {
                for (const Record& record : unsolved) {
                    // A doubtful field must not stand in for a clear one that could not be read.
                    if (promisesShape(record.fields) &&
                        std::ranges::any_of(record.fields, &NamedField::hasFault)) {
                        noteFlaw(record);
                    } else {
                        rest.insert(rest.end(), record.fields.begin(), record.fields.end());
                    }
                }
                std::ranges::sort(rest);
                unsolved = takeShapes(rest);
            }
            for (const Record& record : unsolved) {
                noteFlaw(record);
            }
        }
    }

private:
    template <class Clash>
    Split splitBy(const Sequence& sequence, Clash clash) const {
        Split split;
        for (const NamedField* field : sequence) {
            if (split.records.empty() || field->announced ||
                std::ranges::any_of(split.records.back().fields,
                                    [&](const NamedField* held) { return clash(*held, *field); })) {
                split.records.push_back({{}, m_parent});
            }
            split.records.back().fields.push_back(field);
        }
        for (const Record& record : split.records) {
            const auto solution = record.solution(m_findings);
            for (std::size_t index = 0; index < record.fields.size(); ++index) {
                if (!solution || !*solution || std::ranges::count((*solution)->contrary, index) > 0) {
                    split.misfits += std::clamp<qsizetype>(record.fields[index]->field.numbers.size(), 1, 3);
                }
            }
        }
        return split;
    }

    /// A new shape starts where a field gives something for the second time, unless the fields make more
    /// sense as one box that is described in several ways, as in a debugger.
    std::vector<Record> split(const Sequence& sequence) const {
        Split bySlot = splitBy(sequence, fillSameSlot);
        if (bySlot.records.size() < 2 || std::ranges::all_of(sequence, &NamedField::isOwn) ||
            std::ranges::any_of(bySlot.records, isOwnPair)) {
            return std::move(bySlot.records);
        }
        Split byName = splitBy(sequence, haveSameName);
        return std::move(byName.misfits == 0 || byName.misfits < bySlot.misfits ? byName : bySlot).records;
    }

    /// Throws if a record's last field could as well belong to the next, or its first to the one before.
    void refuseRivals(std::span<const Record> records, std::size_t index) const {
        const Sequence& fields = records[index].fields;
        const auto isOnly = [&](std::size_t other, bool places) {
            return other < records.size() && records[other].fields.size() <= 3 &&
                   !records[other].fields.front()->announced &&
                   std::ranges::all_of(
                       records[other].fields,
                       [&](const NamedField* each) {
                           return isPlaceField(each) == places && each->measure() <= Measure::Half &&
                                  !each->isWeak();
                       });
        };
        const bool startsWithPlace = isPlaceField(fields.front());
        if (startsWithPlace == isPlaceField(fields.back()) || fields.front()->announced) {
            return;
        }
        const bool sizeFollows = !startsWithPlace && isOnly(index + 1, false);
        if (sizeFollows || (isOnly(index - 1, startsWithPlace) && isOnly(index + 1, !startsWithPlace))) {
            throw Problem{
                (sizeFollows
                     ? Text::tr(
                           "“%1” reads two ways: a size stands before the position, and another after it")
                     : Text::tr(
                           "“%1” does not say which position goes with which size. Paste one box at a time"))
                    .arg(m_findings.excerptAt({records[index].span().start, records[index + 1].span().end}))};
        }
    }

    const QSet<QString>& siblings() {
        if (m_siblings.empty()) {
            for (const Entry& entry : m_entries) {
                m_siblings << foldedName(entry.name) + (entry.name == u"type" ? entry.text : QString());
            }
        }
        return m_siblings;
    }

    /// Returns the records that make no shape.
    std::vector<Record> takeShapes(const Sequence& sequence) {
        const std::vector<Record> records = split(sequence);
        std::vector<Record> unsolved;
        for (std::size_t index = 0; index < records.size(); ++index) {
            const Record& record = records[index];
            if (const auto solution = record.solution(m_findings); !solution || !*solution) {
                unsolved.push_back(record);
                continue;
            }
            const auto shape = attempt([&] {
                refuseRivals(records, index);
                return shapeOfRecord(record, siblings(), m_findings);
            });
            if (!shape) {
                addSeriousFlaw(record, shape.problem());
            } else {
                m_findings.add(*shape);
            }
        }
        return unsolved;
    }

    void addSeriousFlaw(const Record& record, const Problem& problem) {
        m_findings.flaws.push_back({record.span(), problem});
        for (const NamedField* each : record.fields) {
            m_findings.claim(each->span);
        }
    }

    void noteFlaw(const Record& record) {
        const bool isTyped = !record.owner().isEmpty() && shapeOfType(record.type(m_findings));
        // A debugger cuts its summary short, and shows the rest in the rows below.
        const QString after = m_findings.text().mid(record.span().end, 5);
        if (m_parent && (after.contains(u"...") || after.contains(u'…'))) {
            m_findings.flaws.push_back({record.span(),
                                        {Text::tr("“%1” starts like a box, but is cut short")
                                             .arg(m_findings.excerptAt(m_parent->value))},
                                        false});
            return;
        }
        const auto solution = record.solution(m_findings);
        const bool isMeant = promisesShape(record.fields) || (!solution && record.fields.front()->announced);
        if (!isMeant || (!record.owner().isEmpty() && !isTyped && record.fields.size() < 4)) {
            return;
        }
        const auto faulty = std::ranges::find_if(record.fields, &NamedField::hasFault);
        const auto has = [&](Measure measure) {
            return std::ranges::count(record.fields, measure, &NamedField::measure) > 0;
        };
        const bool isOddPair =
            (has(Measure::Center) && has(Measure::Max)) || (has(Measure::Min) && has(Measure::Half));
        const QString shown = m_findings.excerptAt(record.span());
        const Problem problem =
            faulty != record.fields.end() ? Problem{(*faulty)->fault}
            : !solution                   ? solution.problem()
            : isOddPair
                ? Problem{Text::tr("“%1” is no known form. Give a corner and a size, a min and a max, or a "
                                   "center with a size or a half")
                              .arg(shown)}
                : Problem{
                      Text::tr("“%1” is only part of a box: each of its two or three axes needs two numbers")
                          .arg(shown)};
        const auto isUnknownValue = [](const NamedField* each) {
            return each->hasFault() &&
                   (each->entry->kind == Entry::Kind::Word || each->entry->kind == Entry::Kind::Formula);
        };
        if (std::ranges::all_of(record.fields, isUnknownValue)) {
            m_findings.flaws.push_back({.span = record.span(), .problem = problem, .isSerious = false});
        } else {
            addSeriousFlaw(record, problem);
        }
    }

    const Entries& m_entries;
    const Entry* m_parent;
    Findings& m_findings;
    QSet<QString> m_siblings;
};

} // namespace

void findRecords(const Entries& entries, Findings& findings) {
    forEachLevel(entries, [&](const Entries& level, const Entry* parent) {
        if (!parent || (parent->isGroup() && !findings.isClaimed(*parent))) {
            RecordFinder(level, parent, findings).find();
        }
    });
}

} // namespace hitscope::pasted
