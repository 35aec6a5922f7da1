#pragma once

#include "app/grade_files.h"
#include "core/formats/json_writer.h"

// The forms in which `try` prints its grades.

namespace hitscope {

JsonObject gradeJson(const Grade& grade);

QString gradeListJson(const std::vector<GradedFile>& files);
QString gradeTable(const std::vector<GradedFile>& files);
QString gradeCsv(const std::vector<GradedFile>& files);

} // namespace hitscope
