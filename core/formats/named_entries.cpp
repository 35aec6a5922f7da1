#include "core/formats/named_entries.h"

#include "core/formats/printed_box.h"
#include "core/formats/translation.h"

#include <algorithm>

namespace hitscope::printed {
namespace {

/// Matches numbers without brackets. The match ends before a time stamp, or at a space after 1,2,3.
const QRegularExpression& bareList() {
    static const QRegularExpression list(
        QString(R"((#(?:,#){2,}+(?= )|#(?:[ ,;]++#(?![:/-]\d))*+)(?![\w.]))").replace(u'#', numberPattern()));
    return list;
}

/// Matches brackets with no others inside them, after an optional type name.
const QRegularExpression& bracketedList() {
    static const QRegularExpression list(
        R"((?:new )?(?:[A-Za-z_](?:[\w.<>]|::)*+\s*)?[({\[]([^(){}\[\]]*+)[)}\]])");
    return list;
}

/// Whether the brackets hold both a place and an extent. If so, the name before them is only a label, as in
/// `pos: (x:1, y:2, width:3, height:4)`.
bool holdsWholeBox(const QString& inBrackets) {
    const std::vector<Entry> entries = findEntries(inBrackets);
    return std::ranges::all_of(bothSlots, [&](Slot slot) {
        return std::ranges::any_of(entries, [&](const Entry& each) { return slotOf(each.part) == slot; });
    });
}

} // namespace

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype offset) {
    return pattern.match(text, offset, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption);
}

QRegularExpressionMatch valueAt(const QString& text, qsizetype offset) {
    static const QRegularExpression plainWord(R"((true|false)\b)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(R"(\\?["']?([^\s,;)}\]"'\\]{0,80})\\?["']?)");
    static const QRegularExpression beforeBareBox(
        QString(R"((#(?:,#)*+)(?= +#(?:,#){3}))").replace(u'#', numberPattern()));
    for (const QRegularExpression* pattern : {&plainWord, &beforeBareBox, &bracketedList(), &bareList()}) {
        // A number that goes on, as 1/2 or 1|4 does, is taken whole and so refused.
        if (const auto value = matchAt(*pattern, text, offset);
            value.hasMatch() &&
            !QStringView(u"/|*<^+-:").contains(text.mid(value.capturedEnd(), 1).append(u' ')[0])) {
            return value;
        }
    }
    return matchAt(word, text, offset);
}

std::vector<Entry> findEntries(const QString& text) {
    static const QRegularExpression name(R"((?<!\w)([A-Za-z_]\w*+)\\?["']?\s*[:=]\s*)");
    // All that could belong to the number is taken, so that 1.#INF, 1/2 or 1 234 is refused and not cut
    // short.
    static const QRegularExpression single(
        R"(\\?["']?((?:[-+.\d∞]|(?i:inf|nan|null))(?:[^\s,;.:!?)}\]>|"'\\]|[.,'](?=[\d#])| (?=\d{3}(?![\w:/-])))*+))");
    std::vector<Entry> entries;
    for (auto key = name.match(text); key.hasMatch();) {
        qsizetype next = key.capturedEnd();
        if (const auto part = partNamed(key.captured(1))) {
            const auto inBrackets = matchAt(bracketedList(), text, next);
            const auto value = inBrackets.hasMatch() ? inBrackets : matchAt(bareList(), text, next);
            // A log's own `size=12` is no vector.
            static const QRegularExpression separator("[ ,;]");
            if (inBrackets.hasMatch() ? !holdsWholeBox(inBrackets.captured(1))
                                      : value.captured().contains(separator)) {
                next = value.capturedEnd();
                entries.push_back({key.capturedStart(), next, *part, std::nullopt, value.captured(1)});
            }
        } else if (const auto component = componentNamed(key.captured(1))) {
            if (const auto value = matchAt(single, text, next); value.hasMatch()) {
                next = value.capturedEnd();
                entries.push_back(
                    {key.capturedStart(), next, component->part, component->axis, value.captured(1)});
            }
        }
        key = name.match(text, next);
    }
    return entries;
}

QStringList componentsOf(const QString& vector) {
    if (!vector.contains(u':') && !vector.contains(u'=')) {
        return splitList(vector, {2, 3}, DecimalComma::Possible);
    }
    PerAxis<QStringList> found;
    for (const Entry& entry : findEntries(vector)) {
        if (entry.axis && (entry.part == Part::Corner || entry.part == Part::Size)) {
            found[*entry.axis] << entry.value;
        }
    }
    static const QRegularExpression namesZ(R"(\b(?:z|d|depth)\W*[:=])",
                                           QRegularExpression::CaseInsensitiveOption);
    if (found[Axis::X].size() != 1 || found[Axis::Y].size() != 1 ||
        found[Axis::Z].size() != vector.count(namesZ) || found[Axis::Z].size() > 1) {
        throw Problem{Text::tr("“%1” needs one number for each axis").arg(excerpt(vector))};
    }
    return found[Axis::X] + found[Axis::Y] + found[Axis::Z];
}

} // namespace hitscope::printed
