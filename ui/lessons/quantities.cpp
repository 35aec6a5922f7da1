#include "ui/lessons/quantities.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/scene/pair_report.h"

#include <cmath>

namespace hitscope {

namespace {

using Amount = std::optional<double>;

/// A quantity that is worked out from the ends of A and B on one axis.
struct AxisQuantity {
    const char* name;
    std::optional<Decimal> (*of)(const Interval<Decimal>& a, const Interval<Decimal>& b);
};

std::optional<Decimal> unlessNegative(const Decimal& value) {
    return value.sign() < 0 ? std::nullopt : std::optional(value);
}

constexpr std::array<AxisQuantity, 7> axisQuantities{
    {{"gap", [](const auto& a, const auto& b) { return unlessNegative(-intersection(a, b).length()); }},
     {"overlap", [](const auto& a, const auto& b) { return unlessNegative(intersection(a, b).length()); }},
     {"offset", [](const auto& a, const auto& b) { return std::optional(b.center() - a.center()); }},
     {"reach", [](const auto& a, const auto& b) { return std::optional(half(a.length() + b.length())); }},
     {"nearest", [](const auto& a, const auto& b) { return std::optional(nearestToCenter(a, b)); }},
     {"end of a", [](const auto& a, const auto& /*b*/) { return std::optional(a.hi); }},
     {"end of b", [](const auto& /*a*/, const auto& b) { return std::optional(b.hi); }}}};

struct PairQuantity {
    const char* name;
    Amount (*of)(const PairReport& report);
};

Amount meetingTime(const PairReport& report, End end) {
    return report.passage && report.passage->sweep.meeting
               ? Amount((*report.passage->sweep.meeting)[end].toDouble())
               : std::nullopt;
}

constexpr std::array<PairQuantity, 6> pairQuantities{
    {{"distance", [](const PairReport& report) { return Amount(report.verdict.distance()); }},
     {"squared offset",
      [](const PairReport& report) {
          Decimal sum;
          for (const Axis axis : report.verdict.tested.list()) {
              const Decimal offset = report.verdict.endsOn(axis, Role::B).center() -
                                     report.verdict.endsOn(axis, Role::A).center();
              sum = sum + offset * offset;
          }
          return Amount(sum.toDouble());
      }},
     {"move",
      [](const PairReport& report) {
          const auto& move = report.verdict.move;
          return move ? Amount(std::hypot((*move)[Axis::X].toDouble(), (*move)[Axis::Y].toDouble(),
                                          (*move)[Axis::Z].toDouble()))
                      : std::nullopt;
      }},
     {"enter", [](const PairReport& report) { return meetingTime(report, End::Low); }},
     {"leave", [](const PairReport& report) { return meetingTime(report, End::High); }},
     {"layers seen", [](const PairReport& report) {
          const auto* layers = report.verdict.evidence<LayersEvidence>(TermId::Layers);
          return layers ? Amount(layers->seenBy(Role::A)) : std::nullopt;
      }}}};

template <class Table>
QString namesIn(const Table& table) {
    QStringList names;
    std::ranges::for_each(table, [&](const auto& each) { names << each.name; });
    return names.join(QStringLiteral(", "));
}

Result<double> quantityIn(const Scene& scene, const QString& name) {
    const std::optional<Axis> axis = fromId<Axis>(name.section(u' ', 0, 0).toStdString());
    const QString word = axis ? name.section(u' ', 1) : name;
    const auto isNamed = [&](const auto& each) { return word == each.name; };
    const auto onAxis = std::ranges::find_if(axisQuantities, isNamed);
    const auto ofPair = std::ranges::find_if(pairQuantities, isNamed);
    if (axis ? onAxis == axisQuantities.end() : ofPair == pairQuantities.end()) {
        return Problem{
            Text::tr("“%1” is no quantity. Write a number, or one of %2, or an axis and then one of %3")
                .arg(excerpt(name), namesIn(pairQuantities), namesIn(axisQuantities))};
    }
    const PairReport report = examine(scene);
    const Verdict& verdict = report.verdict;
    Amount amount;
    if (verdict.isJudged() && !axis) {
        amount = ofPair->of(report);
    } else if (verdict.isJudged() && verdict.tested.contains(*axis)) {
        const auto exact = onAxis->of(verdict.endsOn(*axis, Role::A), verdict.endsOn(*axis, Role::B));
        amount = exact ? Amount(exact->toDouble()) : std::nullopt;
    }
    if (!amount || !std::isfinite(*amount)) {
        return Problem{Text::tr("this step's scene has no “%1”").arg(name)};
    }
    return *amount;
}

} // namespace

Result<Question> numberQuestion(const QString& setting, const Scene& scene) {
    const auto finite = [](const QString& text) {
        const std::optional<double> number = readTypedNumber(text.trimmed());
        return number && std::isfinite(*number) ? number : std::nullopt;
    };
    const QString name = setting.section(u'=', 0, 0).simplified().toLower();
    const Result<double> number = finite(name) ? *finite(name) : quantityIn(scene, name);
    if (!number) {
        return number.problem();
    }
    const Question question{.kind = Question::Kind::Number, .number = *number};
    const QString stated = setting.section(u'=', 1).trimmed();
    if (setting.contains(u'=') && !(finite(stated) && question.accepts(*finite(stated)))) {
        return Problem{
            Text::tr("“%1” is %2 in this scene, not “%3”").arg(name, question.answerText(), excerpt(stated))};
    }
    return question;
}

} // namespace hitscope
