#pragma once

#include "ui/lessons/lesson.h"

namespace hitscope {

enum class Answers { Hidden, Shown };

/// Writes a lesson as Markdown at `path`, with its SVG figures beside it. With answers hidden, neither the
/// text nor a figure gives a prediction away.
[[nodiscard]] Failure writeHandout(const Lesson& lesson, const QString& path, Answers answers);

} // namespace hitscope
