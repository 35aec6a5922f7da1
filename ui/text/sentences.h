#pragma once

#include "ui/text/names.h"
#include "ui/text/numbers.h"

// A verdict in words. The window, the command line and figures all use these.

namespace hitscope {

/// One plain sentence that says why.
QString whySentence(const Verdict& verdict, Digits digits);

/// The shortest move that leaves the boxes just touching, or the radii of spheres. It may be empty.
QString followUpSentence(const Verdict& verdict, Digits digits);

/// The axes that the boxes have and the test leaves out.
AxisSet switchedOff(const Verdict& verdict);
/// "Not tested: z. Rule: Godot AABB.intersects." Empty where the boxes are judged just as they read.
QString setupSentence(const Verdict& verdict);

/// "✓ hit", "✗ miss on y z", "– flat only": one rule's answer among many.
QString shortAnswer(const Verdict& verdict);

/// "size −5 is negative": short enough to stand beside a field.
QString faultText(const BoxError& error, const Rule& rule);

} // namespace hitscope
