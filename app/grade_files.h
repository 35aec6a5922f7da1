#pragma once

#include "ui/lessons/programs/grading.h"

namespace hitscope {

/// How `try` runs and grades each of its FILEs.
struct GradingRequest {
    GradingOptions options;
    /// The command line of --run. Without one, a FILE is source code or a folder of it.
    std::optional<QString> command;
    /// The function to call. If this is empty, it is worked out.
    QString function;
};

struct GradedFile {
    QString file;
    Result<Grade> grade;

    bool agrees() const { return grade && grade->marking.agrees(); }
};

/// Grades the files on every core. Each program has a process of its own, so none can spoil another's grade.
/// With no paths, the request's command is graded by itself.
std::vector<GradedFile> gradeFiles(const QStringList& paths, const GradingRequest& request);

} // namespace hitscope
