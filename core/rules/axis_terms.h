#pragma once

#include "core/rules/verdict.h"

namespace hitscope {

// The steps of `judge` that make the terms x, y and z. This header is not installed.

/// Judges each tested axis. A box is first put through the rule's arithmetic, which sets the verdict's ends.
/// For a null box, the verdict's ends are compared as they are.
void addAxisTerms(Verdict& verdict, const PerRole<const Box*>& boxes);

/// Adds a term with no answer for each tested axis.
void addUnjudgedTerms(Verdict& verdict);

/// The minimum translation of B, for a verdict whose only terms are those of addAxisTerms.
std::optional<PerAxis<Decimal>> shortestMove(const Verdict& verdict);

} // namespace hitscope
