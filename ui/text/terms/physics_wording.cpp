#include "core/formats/signal_text.h"
#include "core/formats/translation.h"
#include "core/rules/filter.h"
#include "ui/text/names.h"
#include "ui/text/terms/filter_wording.h"
#include "ui/text/terms/kinds.h"

namespace hitscope {
namespace {

/// What a false term says on its card, in the sentence that explains it, and as the fix.
struct Complaint {
    QString summary;
    QString cause;
    QString fix;
};

/// A term that has a card only when it is false, since it usually holds and then has nothing to say.
class ComplainingWording : public FilterWording {
public:
    using FilterWording::FilterWording;

    bool hasCard() const override { return !*term().holds; }
    QString summary() const override { return hasCard() ? complaint().summary : QString(); }
    QString followUp() const override { return complaint().fix; }

private:
    QString cause() const override { return complaint().cause; }
    virtual Complaint complaint() const = 0;
};

class BodiesWording final : public ComplainingWording {
public:
    BodiesWording(const TermWording& base, const BodiesEvidence& evidence)
        : ComplainingWording(base, evidence.objects) {}

    QString remark() const override {
        const std::optional<Role> cast = roleOf(BodyKind::Cast);
        return verdict().hit() && cast ? Text::tr("%1 reports only the first thing in its way, and a ray "
                                                  "skips a shape that it starts in.")
                                             .arg(who(*cast))
                                       : FilterWording::remark();
    }

private:
    std::optional<Role> roleOf(BodyKind kind) const {
        return object(Role::A)->kind == kind   ? std::optional(Role::A)
               : object(Role::B)->kind == kind ? std::optional(Role::B)
                                               : std::nullopt;
    }

    Complaint complaint() const override {
        if (const auto loose = roleOf(BodyKind::None)) {
            return {Text::tr("%1 has no body").arg(nameOf(*loose)),
                    Text::tr("%1 is not right under an area or a body").arg(who(*loose)),
                    Text::tr("Make it a direct child of one.")};
        }
        if (object(Role::A)->world != object(Role::B)->world) {
            return {Text::tr("two worlds"),
                    Text::tr("they are in different viewports, and each has a world of its own"),
                    {}};
        }
        const auto isStatic = [&](Role role) {
            return object(role)->kind == BodyKind::Static || object(role)->kind == BodyKind::Animatable;
        };
        if (isUntestable(object(Role::A)->shapeClass, object(Role::B)->shapeClass) &&
            !(isStatic(Role::A) && isStatic(Role::B))) {
            return {
                Text::tr("untestable shapes"),
                object(Role::A)->shapeClass == ShapeClass::Concave
                    ? Text::tr("Godot cannot test one concave shape against another")
                    : Text::tr(
                          "Godot cannot test these separation rays or world boundaries against each other"),
                Text::tr("Give one of them a convex shape, or a polygon whose Build Mode is Solids.")};
        }
        const auto cast = roleOf(BodyKind::Cast);
        if (!cast) {
            return {Text::tr("two static bodies"), Text::tr("two static bodies are never paired"),
                    Text::tr("Make one of them an area, or a body that moves by itself.")};
        }
        const BodyKind seen = object(other(*cast))->kind;
        if (seen == BodyKind::Cast) {
            return {Text::tr("two casts"), Text::tr("one cast never sees another"), {}};
        }
        // Property names stay as the Inspector shows them by default.
        const QString property = seen == BodyKind::Area ? "Collide With ▸ Areas" : "Collide With ▸ Bodies";
        return {(seen == BodyKind::Area ? Text::tr("%1 skips areas") : Text::tr("%1 skips bodies"))
                    .arg(nameOf(*cast)),
                Text::tr("%1 has %2 off").arg(who(*cast), property),
                Text::tr("Tick %1 on %2.").arg(property, who(*cast))};
    }
};

class MonitoringWording final : public ComplainingWording {
public:
    MonitoringWording(const TermWording& base, const MonitoringEvidence& evidence)
        : ComplainingWording(base, evidence.objects), m_evidence(evidence) {}

    QString remark() const override {
        if (!verdict().hit()) {
            return FilterWording::remark();
        }
        const Directions& sees = m_evidence.sees;
        const QString silent = silentSignalsText(objects(), sees);
        const bool bothCouldSee = object(Role::A)->kind == object(Role::B)->kind;
        return silent.isEmpty() && bothCouldSee && sees[Role::A] != sees[Role::B] ? onlyOneSees(sees)
                                                                                  : silent;
    }

private:
    Complaint complaint() const override {
        // Of two directions, the one to mend is that of a connected signal, or else the one that lacks least.
        const auto clues = [&](Role role) {
            const bool isBlind = blindSpotOf(*object(role), *object(other(role))).has_value();
            return std::array{m_evidence.asked[role] && isBlind, !object(role)->signalNames.empty(),
                              object(role)->monitoring};
        };
        const Role watcher = clues(Role::B) > clues(Role::A) ? Role::B : Role::A;
        const std::optional<BlindSpot> spot = blindSpotOf(*object(watcher), *object(other(watcher)));
        const Role culprit = spot == BlindSpot::NotMonitorable ? other(watcher) : watcher;
        const bool isMonitoring = spot == BlindSpot::NotMonitoring;
        const QString property = isMonitoring ? "Monitoring" : "Monitorable";
        return {(isMonitoring ? Text::tr("%1 is not monitoring") : Text::tr("%1 is not monitorable"))
                    .arg(nameOf(culprit)),
                (spot == BlindSpot::StaticBody
                     ? Text::tr("%1 has %2 off, which also hides static bodies from it")
                     : Text::tr("%1 has %2 off"))
                    .arg(who(culprit), property),
                cureOf(spot.value_or(BlindSpot::StaticBody), who(watcher), who(other(watcher)))};
    }

    const MonitoringEvidence& m_evidence;
};

} // namespace

std::unique_ptr<TermWording> wordingFor(const BodiesEvidence& evidence, const TermWording& base) {
    return std::make_unique<BodiesWording>(base, evidence);
}

std::unique_ptr<TermWording> wordingFor(const MonitoringEvidence& evidence, const TermWording& base) {
    return std::make_unique<MonitoringWording>(base, evidence);
}

} // namespace hitscope
