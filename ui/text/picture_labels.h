#pragma once

#include "core/rules/sweep.h"

#include <QString>

namespace hitscope::labels {

// The words that stand in the view, on number lines and on lanes.

QString notToScale();
/// With no axes, it is the gap between two spheres.
QString gapNotToScale(AxisSet axes);
QString boxesNotDrawn(std::size_t count);
QString invalidBox(const QString& name);
/// For the label of an axis that points at the viewer.
QString inDepth(const QString& label);

QString gap();
QString thinOverlap();
/// What two touching shapes have in common, when that has so many dimensions: a point, an edge or a face.
QString contact(const Verdict& verdict, int dimensions);

QString frameBefore();
QString thisFrame();
QString meetAt(const Instant& instant);
/// The name of the lane that holds the outcome.
QString conjunction();
/// Beside that lane, for a pair that a filter keeps out of the scan.
QString notScanned();

} // namespace hitscope::labels
