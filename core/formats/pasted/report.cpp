#include "core/formats/pasted/names.h"
#include "core/formats/pasted/selection.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace hitscope::pasted {

namespace {

/// Whether the last "A:" or "b =" before a box is this letter.
bool isLabelled(const QString& text, const Found& box, QChar letter) {
    static const QRegularExpression label(R"(\b[AaBb]\\?"? *[:=])");
    const qsizetype at = text.lastIndexOf(label, box.span.start);
    return at >= 0 && text[at].toLower() == letter;
}

/// Drops the brackets at the end that close what the shape beside the stretch opened.
QString withoutStrayClosers(QString stretch) {
    static const QRegularExpression opener(R"([(\[{])");
    static const QRegularExpression closer(R"([)\]}])");
    while (stretch.right(1).contains(closer) && stretch.count(closer) > stretch.count(opener)) {
        stretch = stretch.chopped(1).trimmed();
    }
    return stretch;
}

/// The stretches with a number in them that no shape uses, each within one line.
QStringList leftoversOf(const Findings& findings, const std::vector<Span>& comments) {
    QString rest = findings.text();
    const auto cut = [&](Span span) {
        if (span.size() > 0 && (rest[span.start] != u'\n' || rest[span.end - 1] != u'\n')) {
            std::fill(rest.begin() + span.start, rest.begin() + span.end, u'\n');
        }
    };
    for (const Found& shape : findings.shapes) {
        std::ranges::for_each(shape.uses, cut);
        // The name in `crate = Rect(…)` is used too.
        const QStringView lead =
            QStringView(findings.text()).first(shape.span.start).right(shape.name.size() + 3);
        if (const qsizetype at = lead.lastIndexOf(shape.name); at >= 0 && !shape.name.isEmpty()) {
            const qsizetype start = shape.span.start - lead.size() + at;
            cut({start, start + shape.name.size()});
        }
    }
    std::ranges::for_each(comments, cut);
    for (const Flaw& flaw : findings.flaws) {
        cut(flaw.isSerious ? flaw.span : Span());
    }
    static const QRegularExpression stretch(R"([^\n;]++)");
    static const QRegularExpression number(R"((?<![\w.@\[#:$])\d++(?![A-Z]\b)|(?<!\w)[\[.:]\d|[A-Za-z]:\d)");
    static const QRegularExpression edges(R"(^[\s,)}\]>"'`\\]++|[\s,({\[<"'`\\=:]++$)");
    constexpr qsizetype enough = 300;
    constexpr qsizetype nearby = 32;
    QStringList leftovers;
    for (const QRegularExpressionMatch& match : stretch.globalMatch(rest)) {
        if (const qsizetype at = match.captured().indexOf(number); at >= 0) {
            // Of a long sentence, only the words near its number are shown.
            const qsizetype start =
                at < nearby ? 0
                            : std::clamp(match.captured().indexOf(u' ', at - nearby) + 1, at - nearby, at);
            leftovers << (start > 0 ? QStringLiteral("…") : QString()) +
                             excerpt(withoutStrayClosers(match.captured().mid(start, enough).remove(edges)));
        }
    }
    return leftovers;
}

QStringList unusedSentences(const Findings& findings, const std::vector<Span>& comments) {
    constexpr qsizetype mostShown = 3;
    QStringList sentences = findings.notes;
    for (const Flaw& flaw : findings.flaws) {
        if (flaw.isSerious && sentences.size() < mostShown) {
            sentences << Text::tr("Something else could not be read: %1.").arg(flaw.problem.cause);
        }
    }
    QStringList leftovers = leftoversOf(findings, comments);
    // A statement about one of the shapes matters more than a time stamp.
    QSet<QString> owners;
    for (const Found& shape : findings.shapes) {
        owners << shape.name;
    }
    std::ranges::stable_partition(leftovers, [&](const QString& each) {
        return each.contains(u'.') && owners.contains(each.section(u'.', 0, 0));
    });
    if (!leftovers.empty()) {
        const QString shown = u'“' + leftovers.mid(0, mostShown).join(QStringLiteral("”, “")) + u'”';
        sentences << (leftovers.size() > mostShown
                          ? Text::tr("Not used: %1, and %2 more with numbers.")
                                .arg(shown, QString::number(leftovers.size() - mostShown))
                          : Text::tr("Not used: %1.").arg(shown));
    }
    static const QRegularExpression digit(R"(\d)");
    if (std::ranges::any_of(comments, [&](Span each) {
            return findings.text().mid(each.start, each.size()).contains(digit);
        })) {
        sentences << Text::tr("The numbers in comments were not used.");
    }
    return sentences;
}

void choosePair(TextBoxes& report, const Findings& findings) {
    const std::vector<Found>& shapes = findings.shapes;
    const auto indexAt = [&](qsizetype start) {
        const auto found =
            std::ranges::lower_bound(shapes, start, {}, [](const Found& each) { return each.span.start; });
        return found != shapes.end() && found->span.start == start
                   ? static_cast<std::size_t>(found - shapes.begin())
                   : shapes.size();
    };
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    for (const PerRole<qsizetype>& starts : findings.tested) {
        const auto [a, b] = std::minmax({indexAt(starts[Role::A]), indexAt(starts[Role::B])});
        if (a != b && b < shapes.size()) {
            report.pair = pairs.empty() ? PerRole<std::size_t>{{a, b}} : report.pair;
            pairs.emplace(a, b);
        }
    }
    std::vector<std::size_t> stated;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        if (shapes[index].certainty == Certainty::Stated) {
            stated.push_back(index);
        }
    }
    if (pairs.empty() && stated.size() >= 2) {
        report.pair = {{stated[0], stated[1]}};
    }
    report.isPairClear = pairs.empty() ? stated.size() == 2 : pairs.size() == 1;
}

} // namespace

TextBoxes reportOf(const Findings& findings, const std::vector<Span>& comments) {
    const std::vector<Found>& shapes = findings.shapes;
    TextBoxes report{.unused = unusedSentences(findings, comments)};
    QHash<QString, int> nameCounts;
    for (const Found& shape : shapes) {
        ++nameCounts[shape.name];
    }
    for (const Found& shape : shapes) {
        const bool isTelling =
            !shape.name.isEmpty() && (shape.name.size() > 1 ? !isFiller(shape.name) : shapes.size() > 2);
        QString name = isTelling && nameCounts[shape.name] == 1 ? excerpt(shape.name) : QString();
        if (name.isEmpty() && shapes.size() > 2) {
            name = (isTelling ? excerpt(shape.name) + u'#' : QStringLiteral("box")) +
                   QString::number(report.boxes.size() + 1);
            while (nameCounts.contains(name)) {
                name += u'_';
            }
        }
        report.boxes.push_back({shape.readings.front(),
                                {shape.readings.begin() + 1, shape.readings.end()},
                                shape.spelling.toStdString(),
                                name,
                                shape.filtering,
                                shape.remarks,
                                shape.certainty == Certainty::Stated});
    }
    if (shapes.size() > 2) {
        choosePair(report, findings);
    } else if (shapes.size() == 2 && isLabelled(findings.text(), shapes[0], u'b') &&
               isLabelled(findings.text(), shapes[1], u'a')) {
        std::swap(report.boxes[0], report.boxes[1]);
    }
    return report;
}

} // namespace hitscope::pasted
