#pragma once

#include "core/rules/sweep.h"

#include <QString>

namespace hitscope::labels {

// These functions give the labels for the 3D view, the number lines and the lanes.

QString notToScale();
/// With no axes, the note is about the gap between two spheres or shapes.
QString gapNotToScale(AxisSet axes);
QString boxesNotDrawn(std::size_t count);
QString notesNotDrawn();
QString notesOutside();
QString invalidBox(const QString& name);
/// Extends the label of an axis that points at the viewer.
QString inDepth(const QString& label);

/// The headline of the shapes' card in a frame in which both are plain boxes.
QString sameAsBounds();
QString gap();
QString thinOverlap();
/// "touching", or "only touching" where that does not count.
QString touching(const Verdict& verdict);
/// Names the contact of two touching shapes: a point, an edge or a face for 0, 1 or 2 `dimensions`.
QString contact(const Verdict& verdict, int dimensions);

/// Names the shape that a slip would give, with the answer that the pair would then have.
QString withSlip(Role role, const Verdict& verdict);

QString frameBefore();
QString thisFrame();
QString meetAt(const Instant& instant);
/// The name of the lane that holds the outcome.
QString conjunction();
/// The note beside the outcome's lane for a pair that scans skip, such as two parts of one body.
QString notScanned();
QString origin();
QString groupSwitch(const QString& group);
QString moreGroups();
/// The legend's entry for the marks on other pairs that hit.
QString otherHits();
/// The names of the lanes for the game's own reports, its disagreements and its notes.
QString gameLane();
QString disagreementLane();
QString noteLane();
QString nothingToPlot();
QString opponent();

} // namespace hitscope::labels
