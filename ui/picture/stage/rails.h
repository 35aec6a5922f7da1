#pragma once

#include "ui/picture/stage/builder.h"

namespace hitscope {

/// The line along the edge of the room on which one axis is measured.
struct Rail {
    /// How far outside the rail each box's bar runs, in pixels.
    static constexpr PerRole<double> laneOffset{{9, 16}};
    /// The pixels that the bars take beside the rail, and then those of a row of ticks' labels.
    static constexpr double breadth = 20;
    static constexpr double labelRow = 22;

    const Projection* projection = nullptr;
    Axis axis = Axis::X;
    /// A point of the rail.
    Vector base;
    /// Unit vectors in the picture: along the axis, and away from the room.
    QPointF direction;
    QPointF outward;
    /// The step that moves a bar one pixel outward.
    QPointF aside;

    /// The point at a place on the axis, `offset` pixels outside the rail.
    Vector at(double place, double offset) const {
        return projection->shifted(withCoordinate(base, axis, place), aside * offset);
    }
    QPointF pixelAt(double place, double offset) const { return projection->toScreen(at(place, offset)); }
    bool isUpright() const { return std::abs(outward.y()) < 0.05; }
};

/// One rail for each tested axis that does not point at the viewer.
std::vector<Rail> railsOf(const StageBuilder& builder);

/// Whether the picture measures from centres, and not from ends.
bool measuresFromCenters(const StageBuilder& builder);
/// The places that a rail marks: the ends of the boxes that are on the stage, or their centres.
std::vector<Landmark> landmarksOnRails(const StageBuilder& builder);

/// Draws the line from a box's landmark to its place on the rail.
void addDrop(StageBuilder& builder, const Rail& rail, const Landmark& landmark, const Stroke& look);
void addDrops(StageBuilder& builder, const Rail& rail);
/// Draws what the method measures from the centres: half-sizes or radii, and the distance between them.
void addCenters(StageBuilder& builder, const std::vector<Rail>& rails, std::optional<TermId> highlight);
void addRail(StageBuilder& builder, const Rail& rail);
/// Labels a rail with round numbers, or in a notation of symbols with those of the landmarks.
void addTicks(StageBuilder& builder, const Rail& rail);
/// Lights the landmarks that a clause compares, and labels them in place of the ticks.
void addCompared(StageBuilder& builder, const Rail& rail, const Clause& clause);
/// Gives each axis that has no rail its pill in a corner.
void addDepthAxis(StageBuilder& builder);

/// The margins that the rails need around the stage, with all that stands along them.
QMarginsF marginsForRails(const PictureStyle& style, const Notation& notation, const Theme& theme);

} // namespace hitscope
