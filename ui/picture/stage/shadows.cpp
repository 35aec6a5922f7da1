#include "core/rules/shapes/convex.h"
#include "ui/picture/stage/balls.h"
#include "ui/picture/stage/outlines.h"
#include "ui/text/terms/shape_axes.h"

#include <algorithm>
#include <limits>

namespace hitscope {
namespace {

/// The pieces that the `shapes` term tested, with the line on which their shadows are drawn.
class ShadowDrawing {
public:
    ShadowDrawing(StageBuilder& builder, const ShapesEvidence& evidence, const Vector& direction)
        : m_builder(builder), m_pieces(evidence.pieces), m_direction(direction) {}

    /// Finds the side of the shapes on which the line is most in view. Returns false if the axis points at
    /// the viewer.
    bool place() {
        const Projection& projection = m_builder.projection();
        const Vector center = centerOf(m_builder.transform.room);
        m_aside = cross(m_direction, m_builder.transform.isFlat() ? flatNormal(m_builder.transform.drawn)
                                                                  : projection.towardViewer(center));
        if (norm(m_aside) < 0.1) {
            return false;
        }
        m_aside = m_aside * (1 / norm(m_aside));
        const QRectF picture = QRectF({}, projection.size()).marginsRemoved(QMarginsF() + 34);
        const Interval<double> both = hull(shadowOf(Role::A, m_direction), shadowOf(Role::B, m_direction));
        double least = std::numeric_limits<double>::infinity();
        const Vector first = m_aside;
        Vector bestAside;
        Vector bestBase;
        for (const Vector& aside : {first, -first}) {
            const double clear = std::max(shadowOf(Role::A, aside).hi, shadowOf(Role::B, aside).hi) -
                                 dot(center, aside) + 16 / projection.pixelsPerUnit();
            // The line comes closer, over the shapes if it must, until both shadows are in the picture.
            constexpr int steps = 16;
            for (int step = 0; step <= steps; ++step) {
                const Vector base = center + aside * (clear * (steps - step) / steps) -
                                    m_direction * dot(center, m_direction);
                const bool inView = picture.contains(projection.toScreen(base + m_direction * both.lo)) &&
                                    picture.contains(projection.toScreen(base + m_direction * both.hi));
                if (const double cost = step * 100 + clear; (inView || step == steps) && cost < least) {
                    least = cost;
                    bestAside = aside;
                    bestBase = base;
                }
            }
        }
        m_aside = bestAside;
        m_base = bestBase;
        return true;
    }

    void draw(const QString& label, Tone tone) {
        const Theme& theme = m_builder.theme;
        const PerRole<Interval<double>> shadows{
            {shadowOf(Role::A, m_direction), shadowOf(Role::B, m_direction)}};
        const Interval<double> both = hull(shadows[Role::A], shadows[Role::B]);
        const double overhang = 18 / m_builder.projection().pixelsPerUnit();
        for (const Role role : bothRoles) {
            const double lane = role == Role::A ? -8 : 8;
            for (const End end : {End::Low, End::High}) {
                m_builder.line(extremeOf(role, end == End::High ? m_direction : -m_direction),
                               at(shadows[role][end], lane), withAlpha(theme.box[role], 0.75), 1, 3);
            }
            bar(shadows[role], lane, theme.box[role], 5, Stroke::unbroken);
        }
        const Vector tip = at(both.hi + overhang, 0);
        const QPointF tail = m_builder.projection().toScreen(at(both.lo - overhang, 0));
        m_builder.line(at(both.lo - overhang, 0), tip, theme.muted, 1.2);
        m_builder.arrowHead(tip, unitOr(m_builder.projection().toScreen(tip) - tail, {1, 0}), 7, theme.muted);
        const Interval<double> span = intersection(shadows[Role::A], shadows[Role::B]).sorted();
        bar(span, 0, theme.tone[tone], 7, tone == Tone::False ? 3 : Stroke::unbroken);
        m_builder.keepClear(tail, m_builder.projection().toScreen(tip), 24);
        const QPointF anchor = m_builder.projection().toScreen(at(span.center(), 12));
        m_builder.labelRequests.push_back(
            {Label::ofPill(label, tone), QPolygonF{{anchor}},
             unitOr(anchor - m_builder.projection().toScreen(at(span.center(), 0)), {0, 1}), 3});
    }

private:
    const ShapeProxy<double>& proxyOf(Role role) const {
        return m_builder.stage.placement.shapes[role]->proxy;
    }

    /// The piece's furthest point in a direction. Of several, it is the one nearest to the line.
    Vector extremeOf(Role role, const Vector& direction) const {
        const ShapeProxy<double>& proxy = proxyOf(role);
        return proxy.center +
               ConvexCore<double>::of(proxy, m_pieces[role]).support(direction + m_aside * 1e-7) +
               direction * proxy.radius;
    }

    Interval<double> shadowOf(Role role, const Vector& direction) const {
        return {dot(extremeOf(role, -direction), direction), dot(extremeOf(role, direction), direction)};
    }

    Vector at(double place, double pixelsAside) const {
        return m_base + m_direction * place +
               m_aside * (pixelsAside / m_builder.projection().pixelsPerUnit());
    }

    void bar(const Interval<double>& span, double pixelsAside, const QColor& color, double width,
             double dash) {
        if (span.length() * m_builder.projection().pixelsPerUnit() < 3) {
            m_builder.dot(at(span.center(), pixelsAside), color, width + 3);
        } else {
            m_builder.line(at(span.lo, pixelsAside), at(span.hi, pixelsAside), color, width, dash);
        }
    }

    StageBuilder& m_builder;
    PerRole<std::size_t> m_pieces;
    Vector m_direction;
    /// The unit vector from the shapes toward the line, and the point of the line at which the axis is 0.
    Vector m_aside;
    Vector m_base;
};

/// Shows how a concave shape is cut up, and which piece was tested.
void addPieces(StageBuilder& builder, Role role, std::size_t deciding) {
    const std::vector<QPolygonF>& pieces = builder.stage.outlines[role];
    if (pieces.size() < 2) {
        return;
    }
    const QColor color = builder.theme.box[role];
    for (const QPolygonF& piece : pieces) {
        builder.stage.shapes.emplace_back(Stroke{builder.cornersAt(piece), withAlpha(color, 0.35), 1});
    }
    fillOutlines(builder, {pieces[deciding]}, withAlpha(color, 0.25));
    builder.stage.shapes.emplace_back(Stroke{builder.cornersAt(pieces[deciding]), color, 3});
}

} // namespace

void addShadows(StageBuilder& builder, std::optional<std::size_t> index) {
    const auto* evidence = builder.verdict.evidence<ShapesEvidence>(TermId::Shapes);
    if (!evidence || !builder.stage.placement.shapes[Role::A]) {
        return;
    }
    const TestedAxis& axis = index && *index < evidence->testedAxes.size() ? evidence->testedAxes[*index]
                                                                           : evidence->decidingAxis();
    const QString label = overlapText(builder.verdict, axis, Digits::Rounded, builder.notation);
    if (axis.source == TestedAxis::Source::WayOut) {
        PlacedShape freed = *builder.stage.placement.shapes[Role::B];
        freed.proxy.center = freed.proxy.center + axis.direction * (axis.overlap / builder.transform.unit);
        return outlineShape(builder, {builder, freed},
                            {builder.theme.box[Role::B], 1.4, 4, ShapeLines::Bare});
    }
    for (const Role role : bothRoles) {
        addPieces(builder, role, evidence->pieces[role]);
    }
    const Tone tone = toneOf(shadowsMeet(builder.verdict, axis));
    if (ShadowDrawing drawing(builder, *evidence, axis.direction); drawing.place()) {
        drawing.draw(label, tone);
    } else {
        builder.depthPill(Label::ofPill(label, tone));
    }
}

} // namespace hitscope
