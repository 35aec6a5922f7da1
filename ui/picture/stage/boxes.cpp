#include "ui/picture/stage/builder.h"
#include "ui/text/picture_labels.h"

#include <algorithm>

namespace hitscope {

namespace {

/// A box that is invalid or inside out encloses nothing, so it is drawn empty and dashed.
bool isHollow(const StageBuilder& builder, Role role) {
    const Verdict& verdict = builder.verdict;
    return builder.isInvalid(role) || std::ranges::any_of(verdict.tested.list(), [&](Axis axis) {
               return verdict.endsOn(axis, role).reversed();
           });
}

const AxisVerdict& resultOn(const StageBuilder& builder, Axis axis) {
    return builder.verdict.evidence<AxisEvidence>(termOf(axis))->result;
}

Bounds sharedBounds(const StageBuilder& builder) {
    return {{builder.spanOn(Axis::X), builder.spanOn(Axis::Y), builder.spanOn(Axis::Z)}};
}

/// Draws one dimension line for each gap, end to end, from the nearest point of A to the nearest point of B.
void addGaps(StageBuilder& builder, const std::vector<Axis>& gaps) {
    Vector point = centerOf(sharedBounds(builder));
    const auto endNear = [&](Role role, Axis axis) {
        return builder.spanOn(axis)[resultOn(builder, axis).before == role ? End::Low : End::High];
    };
    for (const Axis axis : gaps) {
        point[axis] = endNear(Role::A, axis);
    }
    for (const Axis axis : gaps) {
        const Vector next = withCoordinate(point, axis, endNear(Role::B, axis));
        if (builder.projection().directionOf(axis)) {
            builder.gapDimension(point, next, -resultOn(builder, axis).overlap);
        }
        point = next;
    }
}

/// Whether an overlap is drawn so thin that it looks like touching.
bool isSliver(const StageBuilder& builder) {
    return std::ranges::any_of(builder.verdict.axesWith(Contact::Overlap).list(), [&](Axis axis) {
        // Boxes that are themselves tiny in a wide world may overlap by a great deal.
        const double length = builder.spanOn(axis).length();
        const double longer =
            std::max(builder.box(Role::A)[axis].length(), builder.box(Role::B)[axis].length());
        return length * builder.projection().pixelsPerUnit() < 3 &&
               (builder.report.crowd.empty() || length < longer / 2);
    });
}

void drawBoxes(StageBuilder& builder) {
    const Verdict& verdict = builder.verdict;
    const Theme& theme = builder.theme;
    for (const Role role : bothRoles) {
        if (builder.stage.placement.boxes[role] && !isHollow(builder, role)) {
            builder.fillBox(builder.box(role), withAlpha(theme.box[role], 0.2));
        }
    }
    const std::vector<Axis> gaps = verdict.axesWith(Contact::Gap).list();
    const std::vector<Axis> touching = verdict.axesWith(Contact::Touch).list();
    const bool touches =
        !touching.empty() && std::ranges::includes(touching, verdict.falseTerms().axes().list());
    if (verdict.isJudged()) {
        builder.contact = builder.projection().toScreen(centerOf(sharedBounds(builder)));
    }
    if (verdict.overlaps()) {
        builder.drawPart(PicturePart::Overlap,
                         [&] { builder.fillBox(sharedBounds(builder), builder.overlapFill()); });
    }
    const auto outlineShared = [&] {
        builder.outlineBox(sharedBounds(builder), builder.contactColor(), touches ? 3.6 : 2.4,
                           verdict.overlaps() ? 0 : 5);
    };
    // The shared volume's edges are drawn first, or they would cover those of a box inside the other.
    const bool sliver = !touches && verdict.overlaps() && isSliver(builder);
    if (verdict.overlaps() && !touches && !sliver) {
        builder.drawPart(PicturePart::Overlap, outlineShared);
    }
    for (const Role role : bothRoles) {
        if (builder.stage.placement.boxes[role]) {
            builder.outlineBox(builder.box(role), theme.box[role], 2, isHollow(builder, role) ? 6 : 0);
        }
    }
    if (touches || sliver) {
        builder.drawPart(PicturePart::Overlap, [&] {
            outlineShared();
            builder.textLabel(sliver ? labels::thinOverlap()
                                     : labels::contact(verdict, verdict.axesWith(Contact::Overlap).size()),
                              builder.contactColor(), builder.projection().outlineOf(sharedBounds(builder)),
                              {0, 1});
        });
    }
    if (!gaps.empty()) {
        addGaps(builder, gaps);
    }
}

class BoxDrawing final : public ShapeDrawing {
public:
    Interval<Decimal> extentOn(const Verdict& verdict, Role role, Axis axis) const override {
        return verdict.endsOn(axis, role).sorted();
    }

    double thickness(const Verdict& /*verdict*/, Role role, double /*unit*/) const override {
        return role == Role::A ? 0.4 : 0.28;
    }

    PerAxis<Decimal> shiftOfB(const Verdict& verdict,
                              const std::function<double(double)>& drawnGap) const override {
        PerAxis<Decimal> shift;
        for (const Axis axis : verdict.tested.list()) {
            const Interval<Decimal> a = extentOn(verdict, Role::A, axis);
            const Interval<Decimal> b = extentOn(verdict, Role::B, axis);
            const Decimal gap = -intersection(a, b).length();
            if (const double drawn = drawnGap(gap.toDouble()); gap.sign() > 0 && drawn != gap.toDouble()) {
                shift[axis] = a.lo < b.lo ? Decimal::paper(drawn) - gap : gap - Decimal::paper(drawn);
            }
        }
        return shift;
    }

    Interval<double> spanOf(const Interval<double>& a, const Interval<double>& b) const override {
        return intersection(a, b).sorted();
    }

    QPolygonF outline(const Projection& projection, const Placement& placement, Role role) const override {
        return projection.outlineOf(*placement.boxes[role]);
    }

    double clearance(const Projection& projection, const Placement& placement) const override {
        double widest = -projection.size().width();
        for (const Axis axis : allAxes) {
            const QPointF across = perpendicular(projection.directionOf(axis).value_or(QPointF(1, 0)));
            const auto shadowOf = [&](const Bounds& bounds) {
                std::array<double, 8> places{};
                std::ranges::transform(cornersOf(bounds), places.begin(), [&](const Vector& corner) {
                    return QPointF::dotProduct(projection.toScreen(corner), across);
                });
                return Interval<double>{std::ranges::min(places), std::ranges::max(places)};
            };
            widest = std::max(widest, -intersection(shadowOf(*placement.boxes[Role::A]),
                                                    shadowOf(*placement.boxes[Role::B]))
                                           .length());
        }
        return widest;
    }

    std::optional<Interval<double>> pick(const Ray& ray, const Bounds& bounds, double slack) const override {
        Bounds grown = bounds;
        for (Interval<double>& side : grown.values) {
            side = {side.lo - slack, side.hi + slack};
        }
        return rayInterval(ray, grown);
    }

    void drawPair(StageBuilder& builder) const override { drawBoxes(builder); }

    void drawEarlierPlace(StageBuilder& builder, const Placement& earlier, Role role) const override {
        builder.outlineBox(*earlier.boxes[role], builder.theme.box[role], 1.4, 4);
    }

    void drawShadow(StageBuilder& builder, Role role, Axis normal, double level,
                    const QColor& color) const override {
        Bounds shadow = builder.box(role);
        shadow[normal] = {level, level};
        builder.fillBox(shadow, color);
    }

    QString notToScaleNote(AxisSet axes) const override { return labels::gapNotToScale(axes); }
};

} // namespace

const ShapeDrawing& boxDrawing() {
    static const BoxDrawing drawing;
    return drawing;
}

} // namespace hitscope
