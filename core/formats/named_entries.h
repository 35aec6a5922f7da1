#pragma once

#include "core/formats/box_parts.h"

#include <QRegularExpression>
#include <QStringList>

#include <optional>
#include <vector>

namespace hitscope::printed {

/// One `name: value` that is part of a box: a vector, or with an axis a single number.
struct Entry {
    qsizetype start = 0;
    qsizetype end = 0;
    Part part = Part::Corner;
    std::optional<Axis> axis;
    QString value;
};

std::vector<Entry> findEntries(const QString& text);

/// A vector's two or three numbers, whether listed or named. Throws a Problem.
QStringList componentsOf(const QString& vector);

/// A match that begins just at `offset`.
QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype offset);

} // namespace hitscope::printed
