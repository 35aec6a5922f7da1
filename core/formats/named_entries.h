#pragma once

#include "core/formats/box_parts.h"

#include <QRegularExpression>
#include <QStringList>

#include <optional>
#include <vector>

namespace hitscope::printed {

/// One `name: value` that is part of a box. The value is a single number if `axis` is set, else a vector.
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

/// The value that starts at `offset`: a list of numbers, what a pair of brackets holds, or else one word. It
/// always matches, and its first capture is the value without brackets or quotes.
QRegularExpressionMatch valueAt(const QString& text, qsizetype offset);

/// Matches `pattern` only at exactly `offset`.
QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype offset);

} // namespace hitscope::printed
