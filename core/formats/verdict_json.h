#pragma once

#include "core/formats/json_writer.h"
#include "core/scene/pair_report.h"

namespace hitscope {

/// The fields of `check --json`, except for the sentence.
JsonObject verdictJson(const PairReport& report);

/// For each rule true, false, or null where it cannot judge the boxes.
Json ruleAnswersJson(const std::vector<RuleAnswer>& answers);

/// The answer for a text that holds no readable box.
JsonObject unreadableBoxJson(Role role, const QString& message);

/// "approximate" and "disabled", where they are true.
JsonObject marksJson(const Marks& marks);

} // namespace hitscope
