#pragma once

#include "ui/text/term_wording.h"

namespace hitscope {

// One overload for each kind of evidence. A kind that has none does not compile.

std::unique_ptr<TermWording> wordingFor(const NotJudged& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const Withheld& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const AxisEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const OffsetEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const DistanceEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const SameBodyEvidence& evidence, const TermWording& base);

} // namespace hitscope
