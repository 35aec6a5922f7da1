#include "ui/lessons/condition.h"

#include "core/formats/translation.h"
#include "core/scene/pair_report.h"
#include "ui/lessons/lesson.h"

#include <QRegularExpression>

namespace hitscope {

namespace {

Condition readCondition(const QString& text) {
    static const QRegularExpression parts(R"(^(not )?(?:([xyz])\b ?)?(.*)$)");
    // The words are in the order of Condition::Kind. From the empty word on, they must follow an axis.
    static const QStringList words{
        "hit",           "miss",        "invalid",   "fooled",      "tunnel",  "ignored",
        "a sees b",      "b sees a",    "boxes hit", "spheres hit", "",        "touching",
        "starts within", "ends within", "covers",    "ends before", "shortest"};
    const QRegularExpressionMatch match = parts.match(text);
    const qsizetype index = words.indexOf(match.captured(3));
    if (index < 0 || (index >= words.indexOf("")) == match.captured(2).isEmpty()) {
        const qsizetype alone = words.indexOf("");
        throw Problem{
            Text::tr("“%1” is no condition. Write one of %2, or an axis, alone or before one of %3. "
                     "Any of them may follow “not”")
                .arg(excerpt(text), words.first(alone).join(u", "), words.mid(alone + 1).join(u", "))};
    }
    return {static_cast<Condition::Kind>(index),
            fromId<Axis>(match.captured(2).toStdString()).value_or(Axis::X), match.capturedLength(1) > 0};
}

/// Whether the condition holds, ignoring `negated`. Returns nothing if the scene gives it no meaning; then
/// neither the condition nor its negation is met.
std::optional<bool> truthOf(const Condition& condition, const Step& step, Scene scene) {
    scene.setup.method = Method::Endpoints;
    using enum Condition::Kind;
    const Shape shape = condition.kind == SpheresHit ? Shape::Sphere
                        : condition.kind >= BoxesHit ? Shape::Box
                                                     : scene.setup.shape;
    const Verdict verdict = judgedAs(scene, shape);
    if (condition.kind == Invalid) {
        return verdict.answer() == Answer::Invalid;
    }
    const auto* axis = verdict.evidence<AxisEvidence>(termOf(condition.axis));
    if (!verdict.isJudged() || (condition.kind >= AxisTrue && !axis)) {
        return std::nullopt;
    }
    const auto clauseHolds = [&](Claim claim) {
        return std::ranges::any_of(axis->result.clauses, [&](const Clause& clause) {
            return clause.claim == claim && clause.holds;
        });
    };
    switch (condition.kind) {
    case Miss:
        return !verdict.hit();
    case Fooled:
        return step.wrongAnswerFor(scene) == !verdict.hit();
    case Tunnel: {
        const std::optional<PairSweep> passage = examine(scene).passage;
        return passage && passage->tunnel;
    }
    case Ignored:
        return verdict.answer() == Answer::Ignored;
    case ASeesB:
    case BSeesA: {
        const auto* layers = verdict.evidence<LayersEvidence>(TermId::Layers);
        return !layers || layers->sees(condition.kind == ASeesB ? Role::A : Role::B);
    }
    case Shortest:
        return verdict.move && verdict.overlaps() && std::ranges::all_of(allAxes, [&](Axis each) {
                   return (*verdict.move)[each].isZero() == (each != condition.axis);
               });
    case AxisTrue:
        return axis->result.hit;
    case Touching:
        return axis->result.contact == Contact::Touch;
    case StartsWithin:
        return clauseHolds(Claim::StartsWithin);
    case EndsWithin:
        return clauseHolds(Claim::EndsWithin);
    case Covers:
        return clauseHolds(Claim::Covers);
    case EndsBefore:
        return axis->result.before == Role::B;
    default:
        return verdict.hit();
    }
}

} // namespace

bool Condition::isMet(const Step& step, const Scene& attempt) const {
    return truthOf(*this, step, attempt) == !negated;
}

Result<std::vector<Condition>> readConditions(const QString& list) {
    return attempt([&] {
        std::vector<Condition> conditions;
        for (const QString& text : list.split(u',')) {
            conditions.push_back(readCondition(text.simplified().toLower()));
        }
        return conditions;
    });
}

} // namespace hitscope
