#include "core/formats/named_entries.h"
#include "core/formats/printed_box.h"
#include "core/formats/translation.h"
#include "core/rules/names.h"
#include "core/rules/paper.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::printed {

namespace {

/// Entries that belong to one box.
using Record = std::vector<Entry>;

struct Signature {
    /// The pattern is matched against: the text before the record, @, the record, §, the text after it.
    const char* pattern;
    Printer printer;
};

constexpr std::array signatures{
    Signature{R"(@(?:Center:[^§]*Extents|m_Center:[^§]*m_Extent):)",
              {"Unity Bounds", "unity-bounds", Rounding::FixedDecimals}},
    Signature{R"(\(\s*@x:[^ ]+,[^§]*width:)", {"Unity Rect", "unity-rect", Rounding::FixedDecimals}},
    Signature{R"(@P:\s*\([^,]*,[^,]*\))", {"Godot Rect2", "godot-rect2"}},
    Signature{R"(@P:)", {"Godot AABB", "godot-aabb"}},
    Signature{R"(Box3\s*\{[^{}]*@)", {"three.js Box3", "three-box3"}},
    Signature{R"(Aabb3d\s*\{[^{}]*@)", {"Bevy Aabb3d", "bevy-aabb"}},
    Signature{R"(Aabb(?:2d)?\s*\{[^{}]*@)", {"Bevy Aabb", "float32"}},
    Signature{R"((?="type\\?":\s*5\b[^{}]*@|@[^{}]*"type\\?":\s*5\b)[^{}]*width)",
              {"Phaser Rectangle", "phaser-rect"}},
    Signature{R"(\{@X:-?\d+\s+Y:-?\d+\s+Width:-?\d+\s+Height:-?\d+§)",
              {"MonoGame Rectangle", "monogame-rect"}},
    Signature{R"(@Min:\{X:|\{@X:\S+\s+Y:\S+\s+Width:)", {".NET", "float32"}},
    Signature{R"(@Min=\(X=)", {"Unreal FBox", "float64", Rounding::FixedDecimals}},
    Signature{R"("@m(?:in|ax)\\?":\s*\[)", {"JSON", "float64"}},
    Signature{R"(@\w+\s*=\s*[-+.\d][^\s=]*(?:\s+[-+.\d]\S*)*\s+\w+\s*=[^=({\[§]*§)", {"", ""}},
};
constexpr Printer byFieldName{"", "exact"};

Printer printerOf(const QString& text, const Record& record) {
    constexpr qsizetype reach = 80;
    const qsizetype start = record.front().start;
    const QString context = text.left(start).right(reach).remove(u'@') + u'@' +
                            text.mid(start, record.back().end - start) + u'§' +
                            text.mid(record.back().end, reach);
    for (const Signature& signature : signatures) {
        if (context.contains(
                QRegularExpression(signature.pattern, QRegularExpression::DotMatchesEverythingOption))) {
            return signature.printer;
        }
    }
    return byFieldName;
}

/// Whether the text between two entries leaves them inside the same brackets.
bool keepsLevel(QStringView between) {
    int depth = 0;
    for (const QChar character : between) {
        depth += int{QStringView(u"([{").contains(character)} - int{QStringView(u")]}").contains(character)};
        if (depth < 0) {
            return false;
        }
    }
    return depth == 0;
}

std::vector<Record> groupIntoRecords(const QString& text, const std::vector<Entry>& entries) {
    std::vector<Record> records;
    for (const Entry& entry : entries) {
        const auto clashes = [&](const Entry& held) {
            return held.axis.has_value() != entry.axis.has_value() ||
                   (held.axis == entry.axis && slotOf(held.part) == slotOf(entry.part));
        };
        if (records.empty() || std::ranges::any_of(records.back(), clashes) ||
            !keepsLevel(QStringView(text).first(entry.start).sliced(records.back().back().end))) {
            records.emplace_back();
        }
        records.back().push_back(entry);
    }
    return records;
}

/// Whether the record's entries show that a box was meant. Logs are full of stray positions and sizes.
bool promisesBox(const Record& record) {
    return std::ranges::any_of(record,
                               [&](const Entry& entry) {
                                   if (entry.axis) {
                                       return record.size() > 2 && slotOf(entry.part) == Slot::Extent &&
                                              entry.axis != Axis::X;
                                   }
                                   return record.size() > 1 ||
                                          (entry.part != Part::Corner && entry.part != Part::Size);
                               }) ||
           (record.size() == 3 && std::ranges::count(record, Part::Size, &Entry::part) == 1);
}

/// Throws if the nearby text suggests that the position is not a corner or does not go with the size.
void refuseLooseCorner(const QString& text, const Record& record) {
    static const QRegularExpression otherField(R"(\w+\\?["']?\s*[:=]\s*(?:\\?"[^"]*"|[^\s,;]*))");
    static const QRegularExpression word(R"([^\W\d_]{2,})");
    for (std::size_t index = 1; index < record.size(); ++index) {
        const QString between =
            text.mid(record[index - 1].end, record[index].start - record[index - 1].end).remove(otherField);
        if (const QRegularExpressionMatch stray = word.match(between); stray.hasMatch()) {
            throw Problem{
                Text::tr("“%1” stands between the position and the size, so they may not be one box")
                    .arg(excerpt(stray.captured()))};
        }
    }
    static const QRegularExpression anchor(
        R"(\b(?:cent(?:er|re)|pivot|anchor)\w*\W*@|§\W*(?:pivot|anchor)\w*)",
        QRegularExpression::CaseInsensitiveOption);
    if (QString(text.left(record.front().start).right(40) + QStringLiteral("@§") +
                text.mid(record.back().end, 40))
            .contains(anchor)) {
        throw Problem{Text::tr("the text speaks of a centre or a pivot, so x and y may not be the corner. "
                               "Write center=X,Y size=W,H or position=X,Y size=W,H")};
    }
}

TextBox boxOfRecord(const QString& text, Record record) {
    const QString shown = excerpt(text.mid(record.front().start, record.back().end - record.front().start));
    const Printer printer = printerOf(text, record);
    if (*printer.name == 0 && std::ranges::count(record, Part::Corner, &Entry::part) > 0) {
        refuseLooseCorner(text, record);
    }
    std::ranges::sort(record, {},
                      [](const Entry& entry) { return std::pair(slotOf(entry.part), entry.axis); });
    PerSlot<QStringList> numbers;
    PerSlot<std::optional<Part>> parts;
    bool orderly = true;
    for (const Entry& entry : record) {
        const Slot slot = slotOf(entry.part);
        orderly = orderly && parts[slot].value_or(entry.part) == entry.part &&
                  (!entry.axis || static_cast<int>(*entry.axis) == numbers[slot].size());
        parts[slot] = entry.part;
        numbers[slot] += entry.axis ? QStringList{entry.value} : componentsOf(entry.value);
    }
    if (!orderly || numbers[Slot::Place].size() != numbers[Slot::Extent].size() ||
        numbers[Slot::Place].size() < 2) {
        throw Problem{Text::tr("“%1” is only part of a box: each of its two or three axes needs two numbers")
                          .arg(shown)};
    }
    const auto form = formOf(*parts[Slot::Place], *parts[Slot::Extent]);
    if (!form) {
        throw Problem{Text::tr("“%1” is no known form. Give a corner and a size, a min and a max, or a "
                               "center with a size or a half")
                          .arg(shown)};
    }
    const QStringList all = numbers[Slot::Place] + numbers[Slot::Extent];
    static const QRegularExpression maybeThousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
    if (const QStringList unclear = all.filter(maybeThousands); !unclear.empty() && *printer.name == 0) {
        throw Problem{
            Text::tr("“%1” reads two ways: its comma may mark decimals or thousands").arg(unclear.front())};
    }
    return makeBox(*form, all, printer);
}

/// Throws if a position stands between two sizes, since it could belong to either.
void refuseRivalSize(const QString& text, const Record& record, const Record& next) {
    const auto isExtent = [](const Entry& entry) { return slotOf(entry.part) == Slot::Extent; };
    if (isExtent(record.front()) && !isExtent(record.back()) && std::ranges::all_of(next, isExtent) &&
        keepsLevel(QStringView(text).first(next.front().start).sliced(record.back().end))) {
        throw Problem{
            Text::tr("“%1” reads two ways: a size stands before the position, and another after it")
                .arg(excerpt(text.mid(record.front().start, next.back().end - record.front().start)))};
    }
}

/// Reads `radius=` and `uncertainty=`, which boxText writes right after a box.
void readExtras(const QString& text, Found& found) {
    static const QRegularExpression extra(
        R"((?: +(?:rotation|quaternion|matrix|layer|mask|disabled)=\S*){0,4} +(radius|uncertainty)=(\S*))");
    Box& box = std::get<Box>(found.box.geometry);
    for (auto match = matchAt(extra, text, found.end); match.hasMatch();
         match = matchAt(extra, text, found.end)) {
        found.end = match.capturedEnd();
        if (match.captured(1) == u"radius") {
            box.radius = readOne(match.captured(2));
            continue;
        }
        const qsizetype count = box.axes().size();
        const QStringList slack = splitList(match.captured(2), {1, 2 * count}, DecimalComma::Refused);
        for (const Axis axis : box.axes().list()) {
            const qsizetype index = static_cast<qsizetype>(axis);
            const Interval<double> ends{readOne(slack[index % slack.size()]),
                                        readOne(slack[(index + count) % slack.size()])};
            if (!isInRange(ends.lo) || !isInRange(ends.hi) || ends.lo < 0 || ends.hi < 0) {
                throw Problem{Text::tr("an uncertainty must be from 0 to 1e15")};
            }
            box.uncertainty[axis] = ends;
        }
    }
}

} // namespace

std::vector<Found> findNamedBoxes(const QString& text) {
    std::vector<Found> found;
    const std::vector<Record> records = groupIntoRecords(text, findEntries(text));
    for (std::size_t index = 0; index < records.size(); ++index) {
        if (const Record& record = records[index]; promisesBox(record)) {
            if (index + 1 < records.size()) {
                refuseRivalSize(text, record, records[index + 1]);
            }
            found.push_back({record.front().start, record.back().end, boxOfRecord(text, record)});
            if (!found.back().box.rule) {
                readExtras(text, found.back());
            }
        }
    }
    return found;
}

} // namespace hitscope::printed
