#pragma once

#include "core/scene/pair_report.h"

#include <QString>

// These functions give the translated names that the user sees.

namespace hitscope {

QString nameOf(Role role);
QString nameOf(Axis axis);
/// "x", "x and y" or "x, y and z".
QString nameOf(AxisSet axes);
QString nameOf(TermId id);
QString nameOf(const Rule& rule);
QString nameOf(RuleGroup group);
QString nameOf(Method method);
QString nameOf(Form form);
QString nameOf(Shape shape);
/// How a list or a menu calls a kind of shape, such as "Circle".
QString titleOf(Primitive kind);
QString nameOf(Outcome outcome);
/// "HIT", "MISS", "NO EVENT" or "invalid, so no hit"; "?" when it is hidden.
QString nameOf(Answer answer);

QString symbolOf(Relation relation);
QString markOf(bool truth);

/// Removes line breaks and control characters from a user's text, and cuts it to 1000 characters.
QString oneLine(const QString& text);
/// The box's name on one line, or its letter if it has none.
QString boxName(const PairReport& report, Role role);
/// The box's letter and its name on one line, such as "A player". A box that is named by its letter gets it
/// once.
QString boxLabel(const PairReport& report, Role role);

/// How the rule compares, in a few words: "float32, touching misses".
QString ruleSummary(const Rule& rule);

} // namespace hitscope
