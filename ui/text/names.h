#pragma once

#include "core/scene/pair_report.h"

#include <QString>

// The names that people read.

namespace hitscope {

QString nameOf(Role role);
QString nameOf(Axis axis);
/// "x", "x and y" or "x, y and z".
QString nameOf(AxisSet axes);
QString nameOf(TermId id);
QString nameOf(const Rule& rule);
QString nameOf(Method method);
QString nameOf(Form form);
QString nameOf(Shape shape);
QString nameOf(Outcome outcome);
/// "HIT", "MISS" or "invalid, so no hit"; "?" when it is hidden.
QString nameOf(Answer answer);

QString symbolOf(Relation relation);
QString markOf(bool truth);

/// A user's text without line breaks or control characters, and cut if it is longer than any picture.
QString oneLine(const QString& text);
/// "A player", on one line.
QString boxLabel(const PairReport& report, Role role);

/// How the rule compares, in a few words: "float32, touching misses".
QString ruleSummary(const Rule& rule);

} // namespace hitscope
