#pragma once

#include "ui/text/term_wording.h"

namespace hitscope {

// Each kind of evidence needs an overload here, or wordingOf does not compile.

std::unique_ptr<TermWording> wordingFor(const NotJudged& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const Withheld& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const AxisEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const OffsetEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const DistanceEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const ShapesEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const EnabledEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const SameBodyEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const LayersEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const BodiesEvidence& evidence, const TermWording& base);
std::unique_ptr<TermWording> wordingFor(const MonitoringEvidence& evidence, const TermWording& base);

} // namespace hitscope
