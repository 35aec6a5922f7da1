#include "core/formats/pasted/arguments.h"
#include "core/formats/pasted/names.h"
#include "core/rules/paper.h"

#include <algorithm>
#include <set>

// Shapes that no type and no field names announce: lists, calls of unknown types, and lone vectors.

namespace hitscope::pasted {

namespace {

/// The box whose eight corners these vectors are, if they are those of one that is not turned.
std::vector<Reading> boxOfCorners(std::span<const Argument> arguments) {
    constexpr std::size_t cornerCount = 8;
    if (arguments.size() != cornerCount) {
        return {};
    }
    std::set<std::array<double, 3>> corners;
    PerAxis<std::set<double>> ends;
    for (const Argument& each : arguments) {
        Vector corner;
        for (const Axis axis : each.numbers.size() == 3 ? AxisSet::xyz().list() : std::vector<Axis>()) {
            const double number = readOne(each.numbers[static_cast<int>(axis)]);
            corner[axis] = isInRange(number) ? number : 0;
            ends[axis].insert(corner[axis]);
        }
        corners.insert(corner.values);
    }
    if (corners.size() != cornerCount ||
        std::ranges::any_of(ends.values, [](const auto& each) { return each.size() != 2; })) {
        return {};
    }
    Box box{.form = Form::MinMax};
    for (const Axis axis : allAxes) {
        box.numbers[axis] = {{*ends[axis].begin(), *ends[axis].rbegin()}};
    }
    return readingsUnder({}, box, NumberLayout::MinMax);
}

class Guesser {
public:
    explicit Guesser(Findings& findings) : m_findings(findings) {}

    /// Returns whether shapes may still be within the entry.
    bool visit(const Entry& entry) {
        if (!entry.isGroup() || !entry.isClosed || entry.members.empty() || isTestName(entry.text)) {
            return true;
        }
        if (m_findings.isClaimed(entry) || namesNoShape(entry.name) || namesNoShape(entry.text) ||
            namesNoShape(entry.declared)) {
            return entry.numbers.empty();
        }
        // The vector in `RectangleShape wall(Vector2f(9, 9))` is a size, and no point.
        if (partGivenBy(entry.type)) {
            return false;
        }
        if (takeList(entry) || (!m_arguments.contains(&entry) && takePoint(entry))) {
            return false;
        }
        const bool hasScalars = std::ranges::any_of(
            entry.members, [](const Entry& each) { return each.isScalar() && each.link == Link::None; });
        if (hasScalars) {
            for (const Entry& member : entry.members) {
                m_arguments << &member;
            }
        }
        return true;
    }

    /// Reads a name with four or six numbers and no brackets, as in `player: 10, 20, 30, 40`.
    void visitLevel(std::span<const Entry> level) {
        for (std::size_t index = 0; index < level.size(); ++index) {
            const Entry& first = level[index];
            if ((first.link != Link::Colon && first.link != Link::Equals) || namesNoShape(first.name)) {
                continue;
            }
            Arguments arguments;
            for (const Entry& each : listAtStart(level.subspan(index))) {
                arguments.push_back({each.numbers, &each});
            }
            if (areFree(arguments, m_findings) && (arguments.size() == 4 || arguments.size() == 6)) {
                const Span span{first.value.start, arguments.back().entry->span.end};
                add({.span = span,
                     .readings =
                         readingsOf(arguments, anyBoxConstructors(Form::CornerSize, false), Primitive::Box),
                     .name = first.name,
                     .uses = {span}},
                    Certainty::Guessed, QStringLiteral("list"));
            }
        }
    }

private:
    void add(Found shape, Certainty certainty, const QString& spelling) {
        shape.certainty = certainty;
        shape.spelling = boxOf(shape.readings.front().geometry) ? spelling : QString();
        m_findings.add(std::move(shape));
    }

    /// A word with a space after it is one of a sentence, and calls nothing.
    bool hasHead(const Entry& group) const {
        return !group.text.isEmpty() && (group.followsNew || group.bracket == u'<' ||
                                         m_findings.text()[group.value.start + group.text.size()] != u' ');
    }

    /// What a list or a call of no known type may be, by its numbers and by the name of its variable.
    Guess guessFor(const Entry& group, std::span<const Argument> arguments, bool isList) const {
        const bool hasCenterAndRadius =
            arguments.size() == 2 && hasVectors(arguments) && arguments.back().numbers.size() == 1;
        if (shapeOfType(group.variable) == Primitive::Sphere || hasCenterAndRadius) {
            return {{{"center radius"}}, Primitive::Sphere};
        }
        // OpenCV writes a turned box as a centre, a size and an angle.
        if (arguments.size() == 3 && countOf(arguments) == 5 && arguments.back().numbers.size() == 1) {
            return {{{"center size angle"}}};
        }
        if (isList && arguments.size() > 2 &&
            std::ranges::all_of(arguments, [](const Argument& each) { return each.numbers.size() == 2; })) {
            return {{{"vertices"}}, Primitive::Polygon};
        }
        // Square brackets mostly hold two corners. Round ones and braces hold a corner and a size, as in
        // pygame.
        const bool isEnds =
            hasTwoPoints(group) ||
            (isList && (group.bracket == u'[' || hasVectors(arguments) || isVectorType(group.text)) &&
             !m_findings.words().contains(QStringLiteral("pygame")));
        Guess box{
            anyBoxConstructors(isEnds ? Form::MinMax : Form::CornerSize, hasVectors(arguments) || !isList)};
        if (isLibGdxPrint(
                m_findings.excerptAt({group.members.front().span.start - 1, group.value.end - 1}))) {
            box.constructors.insert(box.constructors.begin(),
                                    {"position size", {"libGDX Rectangle", "libgdx-rect"}});
        }
        return box;
    }

    bool takeList(const Entry& group) {
        const Arguments all = argumentsOf(group);
        const std::span<const Argument> arguments = withoutOtherArguments(all);
        const bool isCall = hasHead(group) && !isVectorType(group.text);
        const bool isVector = group.text.contains(u"vec", Qt::CaseInsensitive) && !hasVectors(arguments);
        const bool hasNames = std::ranges::any_of(
            arguments, [](const Argument& each) { return each.entry->link != Link::None; });
        if (!areFree(arguments, m_findings) || isVector || hasNames) {
            return false;
        }
        const Guess guess = guessFor(group, arguments, !isCall);
        if (arguments.size() < all.size() && (!isCall || wouldFit(all, guess.constructors))) {
            return false;
        }
        const auto readings = attempt([&] {
            const std::vector<Reading> box = boxOfCorners(arguments);
            return box.empty() ? readingsOf(arguments, guess.constructors, guess.primitive) : box;
        });
        if (!readings || readings->empty()) {
            return false;
        }
        add(shapeOfArguments(group, arguments, *readings), Certainty::Guessed,
            isCall ? QStringLiteral("call") : QString(group.bracket));
        return true;
    }

    bool takePoint(const Entry& group) {
        const QStringList numbers =
            !hasHead(group) || isVectorType(group.type) || isVectorType(group.declared) ? numbersIn(group)
                                                                                        : QStringList();
        const std::optional<Key> key = keyOf(group.name.isEmpty() ? group.text : group.name);
        const bool isSize = std::ranges::any_of(group.members, [](const Entry& each) {
            return keyOf(each.name) && !isPlace(keyOf(each.name)->measure);
        });
        const bool isAlone = group.value.size() == m_findings.text().size();
        const bool saysPoint =
            m_findings.words().contains(QStringLiteral("point")) || wordsOf(group.name).contains(u"point");
        const bool isPlainList = !hasHead(group) && !isVectorType(group.text) &&
                                 group.members.front().link == Link::None && !isVectorType(group.declared);
        if ((numbers.size() != 2 && numbers.size() != 3) || isSize || (key && !key->axis && !key->isWeak) ||
            (isPlainList && !isAlone && !saysPoint) || !areFree(argumentsOf(group), m_findings)) {
            return false;
        }
        std::vector<Span> uses;
        for (const Entry& member : group.members) {
            if (const std::optional<Key> axis = keyOf(member.name);
                member.link == Link::None || (axis && axis->owner.isEmpty())) {
                uses.push_back(member.span);
            }
        }
        add({.span = group.value, .readings = pointReadings(numbers), .name = group.name, .uses = uses},
            Certainty::Stray, {});
        return true;
    }

    Findings& m_findings;
    /// Vectors that stand beside numbers in some call, and so are part of something larger than a point.
    QSet<const Entry*> m_arguments;
};

} // namespace

void findGuesses(const Entries& entries, Findings& findings) {
    Guesser guesser(findings);
    forEachEntry(entries, [&](const Entry& entry) { return guesser.visit(entry); });
    forEachLevel(entries, [&](const Entries& level, const Entry* /*parent*/) { guesser.visitLevel(level); });
}

} // namespace hitscope::pasted
