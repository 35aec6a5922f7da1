#pragma once

#include "core/scene/pair_report.h"

namespace hitscope {

// Earlier names of what core/scene/pair_report.h declares.

using Findings [[deprecated("use PairReport")]] = PairReport;
using Passage [[deprecated("use PairSweep")]] = PairSweep;
using Bystander [[deprecated("use CrowdMember")]] = CrowdMember;

} // namespace hitscope
