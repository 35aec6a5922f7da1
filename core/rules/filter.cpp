#include "core/rules/filter.h"

namespace hitscope {
namespace {

constexpr Directions bothWays{{true, true}};

bool any(const Directions& directions) {
    return directions[Role::A] || directions[Role::B];
}

/// The directions among `open` in which `sees(watcher)` is true.
template <class Sees>
Directions narrowed(const Directions& open, Sees sees) {
    return {{open[Role::A] && sees(Role::A), open[Role::B] && sees(Role::B)}};
}

bool kindSees(const PhysicsObject& watcher, const PhysicsObject& seen) {
    if (seen.kind == BodyKind::Cast || seen.kind == BodyKind::None || watcher.world != seen.world ||
        isUntestable(watcher.shapeClass, seen.shapeClass)) {
        return false;
    }
    const bool isArea = seen.kind == BodyKind::Area;
    switch (watcher.kind) {
    case BodyKind::Area:
        return true;
    case BodyKind::Cast:
        return isArea ? watcher.collidesWithAreas : watcher.collidesWithBodies;
    case BodyKind::Character:
    case BodyKind::Rigid:
        return !isArea;
    case BodyKind::Static:
    case BodyKind::Animatable:
    case BodyKind::None:
        break;
    }
    return false;
}

bool eitherMaskCounts(const PhysicsObject& object) {
    return object.maskTest == MaskTest::Either && object.kind != BodyKind::Cast;
}

/// Calls `visit(id, kind, holds, makeEvidence)` for each filter that applies to the pair, in the order of
/// TermId. Returns the directions that pass `bodies`, `layers` and `monitoring`.
///
/// Those three must hold for one and the same direction, so each is asked only about the directions that the
/// ones before it left open. A term that would leave none open is false but closes none, so that the
/// later terms still have answers of their own.
template <class Visit>
Directions forEachFilter(Filters filters, const Filter& a, const Filter& b, Visit visit) {
    if (filters == Filters::None) {
        return bothWays;
    }
    const PerRole<const Filtering*> of{{&a.filtering, &b.filtering}};
    const Filtering& ofA = a.filtering;
    const Filtering& ofB = b.filtering;
    const bool inEngine = ofA.physics && ofB.physics;
    const auto objects = [&] { return inEngine ? PhysicsPair{{ofA.physics, ofB.physics}} : PhysicsPair(); };
    Directions open = bothWays;
    bool passes = true;
    const auto ask = [&](TermId id, const Directions& left, const auto& makeEvidence) {
        visit(id, Term::Kind::Factor, any(left), makeEvidence);
        passes = passes && any(left);
        open = any(left) ? left : open;
    };

    if (ofA.enabled || ofB.enabled) {
        const PerRole<bool> on{{ofA.enabled.value_or(true), ofB.enabled.value_or(true)}};
        visit(TermId::Enabled, Term::Kind::Factor, on[Role::A] && on[Role::B],
              [&] { return EnabledEvidence{on, objects()}; });
    }
    if (a.body != 0 && a.body == b.body) {
        passes = false;
        visit(TermId::Bodies, filters == Filters::All || inEngine ? Term::Kind::Factor : Term::Kind::Remark,
              false, [] { return SameBodyEvidence(); });
    } else if (inEngine) {
        const Directions left = narrowed(
            open, [&](Role role) { return kindSees(*of[role]->physics, *of[other(role)]->physics); });
        ask(TermId::Bodies, left, [&] { return BodiesEvidence{objects(), left}; });
    }
    if (ofA.layer || ofA.mask || ofB.layer || ofB.mask) {
        LayersEvidence bits{{{ofA.layer.value_or(1), ofB.layer.value_or(1)}},
                            {{ofA.mask.value_or(1), ofB.mask.value_or(1)}},
                            open,
                            inEngine && eitherMaskCounts(*ofA.physics) && eitherMaskCounts(*ofB.physics)};
        ask(TermId::Layers, narrowed(open, [&](Role role) { return bits.sees(role); }), [&] {
            bits.objects = objects();
            return bits;
        });
    }
    if (inEngine && (ofA.physics->kind == BodyKind::Area || ofB.physics->kind == BodyKind::Area)) {
        const Directions left = narrowed(
            open, [&](Role role) { return !blindSpotOf(*of[role]->physics, *of[other(role)]->physics); });
        ask(TermId::Monitoring, left, [&] { return MonitoringEvidence{objects(), open, left}; });
    }
    return passes ? open : Directions();
}

} // namespace

std::optional<BlindSpot> blindSpotOf(const PhysicsObject& watcher, const PhysicsObject& seen) {
    if (watcher.kind != BodyKind::Area) {
        return std::nullopt;
    }
    if (!watcher.monitoring) {
        return BlindSpot::NotMonitoring;
    }
    if (seen.kind == BodyKind::Area && !seen.monitorable) {
        return BlindSpot::NotMonitorable;
    }
    return seen.kind == BodyKind::Static && !watcher.monitorable ? std::optional(BlindSpot::StaticBody)
                                                                 : std::nullopt;
}

PerRole<Filter> filtersOf(const Collider& a, const Collider& b) {
    return {{Filter{a.body.empty() ? 0U : 1U, a.filtering}, Filter{b.body.empty()     ? 0U
                                                                   : b.body == a.body ? 1U
                                                                                      : 2U,
                                                                   b.filtering}}};
}

std::vector<Term> filterTerms(Filters filters, const Filter& a, const Filter& b) {
    std::vector<Term> terms;
    forEachFilter(filters, a, b, [&](TermId id, Term::Kind kind, bool holds, const auto& makeEvidence) {
        terms.push_back({id, kind, holds, makeEvidence()});
    });
    return terms;
}

std::optional<TermId> failedFilter(Filters filters, const Filter& a, const Filter& b) {
    std::optional<TermId> first;
    forEachFilter(filters, a, b, [&](TermId id, Term::Kind /*kind*/, bool holds, const auto& /*evidence*/) {
        if (!holds && !first) {
            first = id;
        }
    });
    return first;
}

bool failsAFilter(Filters filters, const Filter& a, const Filter& b) {
    bool fails = false;
    forEachFilter(filters, a, b, [&](TermId /*id*/, Term::Kind kind, bool holds, const auto& /*evidence*/) {
        fails = fails || (kind == Term::Kind::Factor && !holds);
    });
    return fails;
}

Directions whoSees(const Filter& a, const Filter& b) {
    return forEachFilter(Filters::All, a, b, [](const auto&... /*term*/) {});
}

} // namespace hitscope
