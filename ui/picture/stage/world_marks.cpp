#include "ui/picture/stage/outlines.h"

#include <algorithm>

// The steps that draw what a World adds to the boxes: the other hits of the frame, and the trails.

namespace hitscope {
namespace {

/// Returns null for A and B, which are not in the crowd.
const CrowdMember* crowdMemberOf(const PairReport& report, std::size_t collider) {
    const auto found = std::ranges::lower_bound(report.crowd, collider, {}, &CrowdMember::index);
    return found != report.crowd.end() && found->index == collider ? &*found : nullptr;
}

} // namespace

void addOtherHits(StageBuilder& builder, const World& world) {
    const QColor color = builder.theme.tone[Tone::True];
    const QRectF picture({}, builder.projection().size());
    // Any more marks would only hide the world, so those nearest the middle of the picture are chosen.
    constexpr std::size_t mostMarks = 60;
    std::vector<std::pair<double, const CrowdMember*>> members;
    for (const std::size_t collider : world.hitting) {
        const CrowdMember* member = crowdMemberOf(builder.report, collider);
        const auto outline =
            member ? builder.projection().roughOutlineOf(builder.onStage(member->bounds)) : std::nullopt;
        if (outline && (*outline + QMarginsF(1, 1, 1, 1)).intersects(picture)) {
            members.emplace_back((outline->center() - picture.center()).manhattanLength(), member);
        }
    }
    std::ranges::sort(members);
    members.resize(std::min(members.size(), mostMarks));
    for (const auto& [distance, member] : members) {
        const Bounds bounds = builder.onStage(member->bounds);
        // The mark is dashed, so that the group's own colour shows between the dashes.
        constexpr double width = 2;
        constexpr double dash = 4;
        if (const auto& plane = builder.stage.discPlane) {
            builder.stage.shapes.emplace_back(
                Stroke{circleIn(*plane, centerOf(bounds), longestSide(bounds) / 2), color, width, dash});
        } else if (member->shape && builder.verdict.tested.size() > 1) {
            const PlacedShape shape = builder.onStage(*member->shape);
            outlineShape(builder, OutlinedShape(builder, shape), {color, width, dash, ShapeLines::Bare});
        } else {
            builder.stage.shapes.emplace_back(
                Stroke{builder.cornersAt(builder.projection().outlineOf(bounds)), color, width, dash});
        }
    }
}

void addTrails(StageBuilder& builder, const World& world) {
    for (const Role role : bothRoles) {
        const std::vector<Vector>& centers = world.trails[role];
        const auto placed = [&](std::size_t index) {
            return centerOf(builder.onStage(pointBounds(centers[index])));
        };
        for (std::size_t index = 0; index + 1 < centers.size(); ++index) {
            if (centers[index] == centers[index + 1]) {
                continue;
            }
            // Older places fade.
            const QColor color =
                withAlpha(builder.theme.box[role],
                          0.2 + 0.7 * static_cast<double>(index + 1) / static_cast<double>(centers.size()));
            builder.line(placed(index), placed(index + 1), color, 1.4);
            builder.dot(placed(index), color, 4);
        }
    }
}

} // namespace hitscope
