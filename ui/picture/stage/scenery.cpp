#include "ui/picture/stage/builder.h"
#include "ui/text/picture_labels.h"

// The steps that add what an engine's file has besides colliders: its art, and the origins of its characters.

namespace hitscope {
namespace {

/// From the scene's x and y to the picture. Returns nothing unless the picture shows that plane face on.
std::optional<QTransform> faceOnTransform(const StageBuilder& builder) {
    const StageTransform& transform = builder.transform;
    const auto [right, down] = builder.projection().picturePlane();
    if (builder.verdict.tested != AxisSet::xy() ||
        std::abs(right[Axis::Z]) + std::abs(down[Axis::Z]) > 1e-9) {
        return std::nullopt;
    }
    const double scale = builder.projection().pixelsPerUnit() / transform.unit;
    const QPointF origin = builder.projection().toScreen({});
    QTransform toPicture(scale * std::round(right[Axis::X]), 0, 0, scale * std::round(down[Axis::Y]),
                         origin.x(), origin.y());
    return toPicture.translate(-transform.origin[Axis::X].toDouble(), -transform.origin[Axis::Y].toDouble());
}

QPointF markOrigin(StageBuilder& builder, const Vector& place, const QString& text) {
    constexpr double arm = 8;
    const Vector point = centerOf(builder.onStage(pointBounds(place)));
    const Projection& projection = builder.projection();
    for (const auto& [color, width] :
         {std::pair(builder.theme.panel, 4.0), std::pair(builder.theme.text, 1.6)}) {
        for (const QPointF reach : {QPointF(arm, 0), QPointF(0, arm)}) {
            builder.line(projection.shifted(point, -reach), projection.shifted(point, reach), color, width);
        }
    }
    const QPointF pixel = projection.toScreen(point);
    // In a small picture the label would be pushed too far from its mark.
    constexpr double leastHeight = 320;
    if (QRectF({}, projection.size()).contains(pixel) && projection.size().height() >= leastHeight) {
        builder.labelRequests.push_back(
            {Label::ofText(text, builder.theme.text, 11), QPolygonF{{pixel}}, {0, 1}, arm + 2});
    }
    return pixel;
}

} // namespace

void addBackdrop(StageBuilder& builder, const StageOptions& options) {
    const Shared<Art>& art = builder.report.art;
    const bool hasImages = options.style.shows(PicturePart::Images) && art && !art->layers.empty();
    const auto crowd = builder.verdict.setup.shape == Shape::Box ? options.levelCrowd : nullptr;
    if (const std::optional<QTransform> toPicture =
            hasImages || crowd ? faceOnTransform(builder) : std::nullopt) {
        // The usual grey would be lost on art.
        builder.stage.crowdColor = hasImages ? builder.theme.text : builder.stage.crowdColor;
        builder.stage.backdrop = {hasImages ? art : Shared<Art>(),
                                  crowd,
                                  *toPicture,
                                  builder.theme.panel,
                                  builder.stage.crowdColor,
                                  builder.onStage,
                                  crowd ? options.world : nullptr};
    }
}

void addOrigins(StageBuilder& builder) {
    const Shared<Art>& art = builder.report.art;
    if (art && art->marksOrigin) {
        markOrigin(builder, {}, labels::origin());
    }
    if (art && art->opponent) {
        builder.stage.opponentGrips = {
            QPolygonF{{markOrigin(builder, art->opponent->origin, labels::opponent())}}};
        if (art->opponent->grip && builder.transform.isFlat()) {
            builder.stage.opponentGrips.push_back(
                builder.projection().outlineOf(builder.onStage(*art->opponent->grip)));
        }
    }
}

} // namespace hitscope
