#include "ui/picture/stage/builder.h"

#include "ui/text/numbers.h"
#include "ui/text/picture_labels.h"

#include <algorithm>

namespace hitscope {

namespace {

bool facesViewer(const Projection& projection, const Bounds& bounds, Axis axis, End end) {
    const double toward =
        projection.towardViewer(withCoordinate(centerOf(bounds), axis, bounds[axis][end]))[axis];
    return (end == End::High ? toward : -toward) > 1e-9;
}

bool isThin(const Bounds& bounds, Axis axis) {
    return bounds[axis].length() == 0;
}

/// Returns both ends of an axis, or only one if they coincide.
std::vector<End> distinctEnds(const Bounds& bounds, Axis axis) {
    return isThin(bounds, axis) ? std::vector{End::Low} : std::vector{End::Low, End::High};
}

} // namespace

double shadeOf(const Vector& normal) {
    return 1.25 * normal[Axis::X] * normal[Axis::X] + 0.7 * normal[Axis::Y] * normal[Axis::Y] +
           normal[Axis::Z] * normal[Axis::Z];
}

void StageBuilder::markAs(PicturePart part, std::size_t firstShape, std::size_t firstLabel) {
    const auto mark = [part](auto& item) { item.part = item.part.value_or(part); };
    for (auto& shape : std::span(stage.shapes).subspan(firstShape)) {
        std::visit(mark, shape);
    }
    std::ranges::for_each(std::span(labelRequests).subspan(firstLabel), mark, &LabelRequest::label);
}

double StageBuilder::placeOf(Axis axis, const Landmark& landmark) const {
    const Interval<double>& drawn = box(landmark.box)[axis];
    if (landmark.place == Landmark::Place::Center) {
        return drawn.center();
    }
    // A box is drawn with its ends sorted, though the rule may compare them reversed.
    const bool isReversed = verdict.endsOn(axis, landmark.box).reversed();
    return (landmark.place == Landmark::Place::Start) != isReversed ? drawn.lo : drawn.hi;
}

std::vector<Vector> StageBuilder::cornersAt(const QPolygonF& outline) const {
    const Vector anchor = centerOf(transform.room);
    std::vector<Vector> corners;
    for (const QPointF point : outline) {
        corners.push_back(projection().shifted(anchor, point - projection().toScreen(anchor)));
    }
    corners.push_back(corners.empty() ? anchor : corners.front());
    return corners;
}

void StageBuilder::arrowHead(const Vector& tip, QPointF direction, double pixels, const QColor& color) {
    const QPointF back = -direction * pixels;
    const QPointF aside = perpendicular(direction) * pixels * 0.4;
    const std::vector corners{tip, projection().shifted(tip, back + aside),
                              projection().shifted(tip, back - aside), tip};
    face(corners, color);
    stage.shapes.emplace_back(Stroke{corners, color, 1});
}

void StageBuilder::fillBox(const Bounds& bounds, const QColor& color) {
    for (const Axis axis : allAxes) {
        const auto [u, v] = axesAcross(axis);
        for (const End end : distinctEnds(bounds, axis)) {
            if (isThin(bounds, u) || isThin(bounds, v) ||
                (!isThin(bounds, axis) && !facesViewer(projection(), bounds, axis, end))) {
                continue;
            }
            face(faceOf(bounds, axis, end),
                 withAlpha(color, color.alphaF() * (isThin(bounds, axis) ? 1 : shadeOf(unitVector(axis)))));
        }
    }
}

void StageBuilder::outlineBox(const Bounds& bounds, const QColor& color, double width, double dash) {
    if (longestSide(bounds) * projection().pixelsPerUnit() < 4) {
        dot(centerOf(bounds), color, 3 * width + 2);
        return;
    }
    const bool solid = std::ranges::none_of(allAxes, [&](Axis axis) { return isThin(bounds, axis); });
    for (const Axis axis : allAxes) {
        const auto [u, v] = axesAcross(axis);
        for (const End uEnd : isThin(bounds, axis) ? std::vector<End>() : distinctEnds(bounds, u)) {
            for (const End vEnd : distinctEnds(bounds, v)) {
                const Vector base =
                    withCoordinate(withCoordinate({}, u, bounds[u][uEnd]), v, bounds[v][vEnd]);
                const bool hidden = solid && !facesViewer(projection(), bounds, u, uEnd) &&
                                    !facesViewer(projection(), bounds, v, vEnd);
                line(withCoordinate(base, axis, bounds[axis].lo), withCoordinate(base, axis, bounds[axis].hi),
                     color, hidden ? 1 : width, hidden ? 4 : dash);
            }
        }
    }
}

void StageBuilder::dimension(const Vector& from, const Vector& to, const QString& text, const QColor& color,
                             QPointF toward) {
    const QPointF start = projection().toScreen(from);
    const QPointF end = projection().toScreen(to);
    QPointF across = perpendicular(unitOr(end - start, {1, 0}));
    across = QPointF::dotProduct(across, toward) < 0 ? -across : across;
    line(from, to, color, 2.2);
    for (const Vector& point : {from, to}) {
        line(projection().shifted(point, across * 6), projection().shifted(point, across * -6), color, 2.2);
    }
    keepClear(start, end, 12);
    textLabel(text, color, QPolygonF{{(start + end) / 2}}, across);
}

void StageBuilder::gapDimension(const Vector& from, const Vector& to, const std::optional<Decimal>& length) {
    contact = projection().toScreen((from + to) * 0.5);
    drawPart(PicturePart::Gap, [&] {
        const bool isNumbered = length && notation.showsValues();
        dimension(from, to,
                  isNumbered ? NumberFormat(digitsFor(verdict, Digits::Rounded))(*length)
                             : notation.either(labels::gap(), labels::gap()),
                  theme.tone[Tone::False], {0, -1});
        if (isNumbered) {
            labelRequests.back().label.tooltip = fullNumber(*length);
        }
    });
}

void StageBuilder::textLabel(const QString& text, const QColor& color, const QPolygonF& target,
                             QPointF side) {
    if (!text.isEmpty()) {
        labelRequests.push_back({Label::ofText(text, color, 14, QFont::Bold), target, side, 7});
    }
}

void StageBuilder::depthPill(Label pill) {
    pill.text = labels::inDepth(pill.text);
    labelRequests.push_back(
        {std::move(pill), QPolygonF{{QPointF(projection().size().width(), 0)}}, {-1, 0}, 10});
}

void StageBuilder::keepClear(QPointF from, QPointF to, double width) {
    const QPointF aside = perpendicular(unitOr(to - from, {1, 0})) * width / 2;
    obstacles.push_back(convexHull({{from + aside, from - aside, to + aside, to - aside}}));
}

} // namespace hitscope
