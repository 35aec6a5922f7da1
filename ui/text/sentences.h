#pragma once

#include "ui/text/names.h"
#include "ui/text/notation.h"
#include "ui/text/numbers.h"

// These functions put a verdict into words for the window, the command line and figures.

namespace hitscope {

/// One sentence that gives the reason for the verdict.
QString whySentence(const Verdict& verdict, Digits digits, const Notation& notation = {});

/// States the minimum translation of B, or for spheres their radii. The result may be empty.
QString followUpSentence(const Verdict& verdict, Digits digits);

/// The axes that the boxes have and the test leaves out.
AxisSet switchedOff(const Verdict& verdict);
/// "Not tested: z. Rule: Godot AABB.intersects." It is empty if the rule is exact and no axis is off.
QString setupSentence(const Verdict& verdict);

/// A rule's answer for a table of rules: "✓ hit", "✗ miss on y z" or "– flat only".
QString shortAnswer(const Verdict& verdict);

/// Says briefly why a field is invalid, for its tooltip and its card: "size −5 is negative".
QString faultText(const BoxError& error, const Rule& rule);

} // namespace hitscope
