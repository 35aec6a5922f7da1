#include "ui/picture/stage/sketch.h"
#include "ui/picture/terms.h"

#include <algorithm>

namespace hitscope {

namespace {

/// A box that is invalid or inside out encloses nothing, so it is drawn empty and dashed.
bool isHollow(const Verdict& verdict, Role role) {
    return std::ranges::count(verdict.errors, role, &BoxError::box) > 0 ||
           std::ranges::any_of(verdict.tested.list(),
                               [&](Axis axis) { return verdict.endsOn(axis, role).reversed(); });
}

std::vector<Axis> axesWith(const Verdict& verdict, Contact contact) {
    std::vector<Axis> axes = verdict.tested.list();
    std::erase_if(axes,
                  [&](Axis axis) { return !verdict.axes[axis] || verdict.axes[axis]->contact != contact; });
    return axes;
}

Bounds sharedBounds(const Sketch& sketch) {
    return {{sketch.spanOn(Axis::X), sketch.spanOn(Axis::Y), sketch.spanOn(Axis::Z)}};
}

/// A staircase of dimension lines, from the nearest point of A to the nearest point of B.
void addGaps(Sketch& sketch, const std::vector<Axis>& gaps) {
    Vector point = centerOf(sharedBounds(sketch));
    const auto endNear = [&](Role role, Axis axis) {
        return sketch.spanOn(axis)[sketch.verdict.axes[axis]->before == role ? End::Low : End::High];
    };
    for (const Axis axis : gaps) {
        point[axis] = endNear(Role::A, axis);
    }
    for (const Axis axis : gaps) {
        const Vector next = withCoordinate(point, axis, endNear(Role::B, axis));
        if (sketch.projection().directionOf(axis)) {
            sketch.dimension(point, next, shown(-sketch.verdict.axes[axis]->overlap));
        }
        point = next;
    }
}

/// An overlap too thin to tell from touching.
bool isSliver(const Sketch& sketch) {
    return std::ranges::any_of(axesWith(sketch.verdict, Contact::Overlap), [&](Axis axis) {
        return sketch.spanOn(axis).length() * sketch.projection().pixelsPerUnit() < 3;
    });
}

QString touchWord(const Verdict& verdict) {
    if (!verdict.hit()) {
        return Sketch::tr("only touching");
    }
    const std::size_t extended = axesWith(verdict, Contact::Overlap).size();
    if (verdict.tested.size() == 1) {
        return Sketch::tr("touching");
    }
    return extended == 0   ? Sketch::tr("shared point")
           : extended == 1 ? Sketch::tr("shared edge")
                           : Sketch::tr("shared face");
}

} // namespace

void addBoxes(Sketch& sketch) {
    const Verdict& verdict = sketch.verdict;
    const Theme& theme = sketch.theme;
    for (const Role role : bothRoles) {
        if (sketch.stage.placement.boxes[role] && !isHollow(verdict, role)) {
            sketch.fillBox(sketch.box(role), withAlpha(theme.box[role], 0.2));
        }
    }
    const std::vector<Axis> gaps = axesWith(verdict, Contact::Gap);
    const std::vector<Axis> touching = axesWith(verdict, Contact::Touch);
    const bool touches = !touching.empty() && std::ranges::includes(touching, verdict.separating().list());
    if (verdict.hit()) {
        sketch.fillBox(sharedBounds(sketch),
                       withAlpha(theme.tone[Tone::True], theme.scheme == Scheme::Print ? 0.4 : 0.5));
    }
    const auto outlineShared = [&] {
        sketch.outlineBox(sharedBounds(sketch), theme.tone[toneOf(verdict.hit())], touches ? 3.6 : 2.4,
                          verdict.hit() ? 0 : 5);
    };
    // A shared volume's edges go beneath the boxes' own, which would vanish for a box inside the other.
    const bool sliver = !touches && verdict.hit() && isSliver(sketch);
    if (verdict.hit() && !touches && !sliver) {
        outlineShared();
    }
    for (const Role role : bothRoles) {
        if (sketch.stage.placement.boxes[role]) {
            sketch.outlineBox(sketch.box(role), theme.box[role], 2, isHollow(verdict, role) ? 6 : 0);
        }
    }
    if (touches || sliver) {
        outlineShared();
        sketch.textLabel(sliver ? Sketch::tr("thin overlap") : touchWord(verdict),
                         theme.tone[toneOf(verdict.hit())],
                         sketch.projection().outlineOf(sharedBounds(sketch)), {0, 1});
    }
    if (!gaps.empty()) {
        addGaps(sketch, gaps);
    }
}

} // namespace hitscope
