#pragma once

#include "core/rules/judge.h"

#include <QString>

namespace hitscope {

/// Every rule's answer, one a line.
QString answerTable(const std::vector<RuleAnswer>& answers);

} // namespace hitscope
