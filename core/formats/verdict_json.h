#pragma once

#include "core/formats/json.h"
#include "core/scene/findings.h"

namespace hitscope {

/// The fields of `check --json`, except for the sentence.
JsonObjectText verdictJson(const Findings& findings);

/// true, false, or null where a rule cannot judge the boxes.
QString ruleAnswersJson(const std::vector<RuleAnswer>& answers);

/// The answer for a text that holds no readable box.
JsonObjectText unreadableBoxJson(Role role, const QString& message);

/// Adds "approximate" and "disabled", where they are true.
JsonObjectText& addMarks(JsonObjectText& object, const Marks& marks);

} // namespace hitscope
