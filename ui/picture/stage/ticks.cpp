#include "ui/picture/drawing.h"
#include "ui/picture/stage/rails.h"
#include "ui/text/terms/axis_rows.h"

#include <numeric>

// The labels along a rail: round numbers, symbols, or the values that a clause compares.

namespace hitscope {
namespace {

constexpr int tickPixels = 11;
constexpr int landmarkPixels = 13;

/// The length of rail that a label of this size takes.
double lengthAlong(const Rail& rail, QSizeF size) {
    return std::min((size.width() + 3) / std::max(std::abs(rail.direction.x()), 0.01),
                    (size.height() + 3) / std::max(std::abs(rail.direction.y()), 0.01));
}

/// From a point just outside the rail's bars to the middle of a label that stands there.
QPointF standOff(const Rail& rail, QSizeF size) {
    if (rail.isUpright()) {
        return {std::copysign(size.width() / 2, rail.outward.x()), 0};
    }
    // Beside a sloping rail, the label's nearest corner comes to the point.
    return {std::clamp(rail.outward.x() * 3, -1.0, 1.0) * size.width() / 2, size.height() / 2};
}

void addNumbers(StageBuilder& builder, const Rail& rail) {
    // A gap that is not to scale puts B where the numbers would be wrong about it.
    const GridLines grid = gridLines(builder.transform, rail.axis);
    if (builder.stage.placement.notToScale.contains(rail.axis) || grid.places.size() < 2) {
        return;
    }
    const auto unitsAt = [&](std::size_t index) { return grid.first + static_cast<int>(index) * grid.step; };
    const auto labelAt = [&](std::size_t index) {
        return Label::ofText(fullNumber(grid.base + Decimal(unitsAt(index), grid.exponent)),
                             builder.theme.muted, tickPixels);
    };
    const QSizeF widest =
        sizeOf(labelAt(0), builder.theme).expandedTo(sizeOf(labelAt(grid.places.size() - 1), builder.theme));
    const double needed = lengthAlong(rail, widest + QSizeF(2, 6));
    const double pixelsPerUnit =
        QLineF(rail.pixelAt(grid.places[0], 0), rail.pixelAt(grid.places[1], 0)).length() / grid.step;
    int stride = 100;
    for (const int round : {50, 20, 10, grid.step == 2 ? 4 : 5, 2, 1}) {
        stride = round % grid.step == 0 && round * pixelsPerUnit >= needed ? round : stride;
    }
    const bool isSloping = !rail.isUpright() && std::abs(rail.outward.x()) > 0.05;
    const double roomLeft = builder.projection().outlineOf(builder.transform.room).boundingRect().left();
    for (std::size_t index = 0; index < grid.places.size(); ++index) {
        // Beside a sloping rail, the eye needs a line to carry it past the bars to the number.
        builder.line(rail.at(grid.places[index], -3),
                     rail.at(grid.places[index], isSloping ? Rail::breadth : 5),
                     isSloping ? withAlpha(builder.theme.muted, 0.55) : builder.theme.muted, 1);
        if (unitsAt(index) % stride != 0) {
            continue;
        }
        const QPointF foot = rail.pixelAt(grid.places[index], Rail::breadth);
        const Label label = labelAt(index);
        const QPointF place = foot + standOff(rail, sizeOf(label, builder.theme));
        // Further left, it would pass for one of the upright rail's numbers.
        if (!isSloping || place.x() > roomLeft - Rail::breadth / 2) {
            builder.labelRequests.push_back(
                {.label = label, .target = QPolygonF{{foot}}, .place = place, .isOptional = true});
        }
    }
}

/// Labels each landmark in its box's colour. Labels that would meet move apart along the rail.
template <class TextOf>
void addLandmarks(StageBuilder& builder, const Rail& rail, const std::vector<Landmark>& landmarks,
                  const TextOf& textOf) {
    std::vector<LabelRequest> requests;
    const auto along = [&](QPointF point) { return QPointF::dotProduct(point, rail.direction); };
    for (const Landmark& landmark : landmarks) {
        const Label label = Label::ofText(textOf(landmark), builder.theme.ink(landmark.box), landmarkPixels);
        const QPointF foot = rail.pixelAt(builder.placeOf(rail.axis, landmark), Rail::breadth + 2);
        const bool isInPicture = QRectF({}, builder.projection().size()).contains(foot);
        if (isInPicture &&
            std::ranges::none_of(requests, [&](const LabelRequest& each) { return each.label == label; })) {
            requests.push_back({label, QPolygonF{{foot}}, rail.outward, 2});
        }
    }
    std::ranges::stable_sort(requests, {},
                             [&](const LabelRequest& each) { return along(each.target.front()); });
    std::vector<double> centers;
    std::vector<double> lengths;
    for (const LabelRequest& request : requests) {
        centers.push_back(along(request.target.front()));
        lengths.push_back(lengthAlong(rail, sizeOf(request.label, builder.theme)));
    }
    const Interval<double>& room = builder.transform.room[rail.axis];
    const double overhang =
        std::max(24.0, std::accumulate(lengths.begin(), lengths.end(), 0.0) / 2 -
                           (along(rail.pixelAt(room.hi, 0)) - along(rail.pixelAt(room.lo, 0))) / 2);
    spread(centers, lengths,
           {along(rail.pixelAt(room.lo, Rail::breadth)) - overhang,
            along(rail.pixelAt(room.hi, Rail::breadth)) + overhang});
    for (std::size_t index = 0; index < requests.size(); ++index) {
        LabelRequest& request = requests[index];
        const QPointF foot = request.target.front();
        request.place = foot + rail.direction * (centers[index] - along(foot)) +
                        standOff(rail, sizeOf(request.label, builder.theme));
        builder.labelRequests.push_back(request);
    }
}

} // namespace

void addTicks(StageBuilder& builder, const Rail& rail) {
    if (builder.notation.showsValues()) {
        addNumbers(builder, rail);
    } else if (builder.notation.showsSymbols()) {
        addLandmarks(builder, rail, landmarksOnRails(builder),
                     [&](const Landmark& landmark) { return builder.notation.symbol(rail.axis, landmark); });
    }
}

void addCompared(StageBuilder& builder, const Rail& rail, const Clause& clause) {
    const std::vector<Landmark> landmarks = landmarksOf(clause);
    for (const Landmark& landmark : landmarks) {
        const QColor color = builder.theme.ink(landmark.box);
        const double place = builder.placeOf(rail.axis, landmark);
        Bounds face = builder.box(landmark.box);
        face[rail.axis] = {place, place};
        if (landmark.place == Landmark::Place::Center) {
            builder.dot(centerOf(face), color, 13);
        } else {
            builder.outlineBox(face, color, 5);
        }
        addDrop(builder, rail, landmark, {{}, color, 1.6});
        builder.dot(rail.at(place, Rail::laneOffset[landmark.box]), color, 10);
    }
    const AxisEvidence& axis = *builder.verdict.evidence<AxisEvidence>(termOf(rail.axis));
    addLandmarks(builder, rail, landmarks,
                 [&, format = endsFormat(axis, Digits::Rounded)](const Landmark& landmark) {
                     return format(landmark.valueIn(axis.ends[landmark.box]));
                 });
}

QMarginsF marginsForRails(const PictureStyle& style, const Notation& notation, const Theme& theme) {
    QMarginsF margins = Projection::railMargins;
    if (!style.shows(PicturePart::Pills)) {
        margins.setBottom(margins.right());
    }
    if (!style.shows(PicturePart::Ticks) || style.labels == Labels::None) {
        return margins;
    }
    double widest = textWidth(theme.font(tickPixels), QStringLiteral("−000"));
    for (const Role role : bothRoles) {
        for (const Landmark::Place place : {Landmark::Place::Center, Landmark::Place::End}) {
            widest = std::max(widest,
                              textWidth(theme.font(landmarkPixels), notation.symbol(Axis::Y, {role, place})));
        }
    }
    margins.setLeft(Rail::breadth + widest + 16);
    margins.setBottom(margins.bottom() + Rail::labelRow);
    return margins;
}

} // namespace hitscope
