#pragma once

#include "ui/picture/terms.h"

// A verdict in words. The window, the command line and figures all use these.

namespace hitscope {

/// "HIT", "MISS" or "invalid, so no hit"; "?" while it is concealed.
QString outcomeWord(const Verdict& verdict);

/// One plain sentence that says why.
QString whySentence(const Verdict& verdict);

/// The shortest move that leaves the boxes just touching, or the radii of spheres. It may be empty.
QString secondSentence(const Verdict& verdict);

/// The axes that the boxes have and the test leaves out.
AxisSet switchedOff(const Verdict& verdict);
/// "Not tested: z. Rule: Godot AABB.intersects." Empty where the boxes are judged just as they read.
QString setupSentence(const Verdict& verdict);

/// "overlap 3", "gap 2", "touching"; for spheres "dx = 4".
QString axisSummary(const Verdict& verdict, Axis axis);

/// "✓ hit", "✗ miss on y z", "– flat only": one rule's answer among many.
QString shortAnswer(const Verdict& verdict);

/// "size −5 is negative": short enough to stand beside a field.
QString faultText(const BoxError& error, const Rule& rule);

} // namespace hitscope
