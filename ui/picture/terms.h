#pragma once

#include "core/scene/findings.h"

#include <QString>

// The names and numbers that people read.

namespace hitscope {

/// With a true minus sign. Every digit of any double is kept; a longer exact result loses its middle.
QString shown(const Decimal& value);

/// In brackets when negative, for use after an operator.
QString shownAsOperand(const Decimal& value);
/// With ASCII minus signs, for terminals and files.
QString asPlainText(QString text);

QString nameOf(Role role);
QString nameOf(Axis axis);
/// "x", "x and y" or "x, y and z".
QString nameOf(AxisSet axes);
QString nameOf(const Rule& rule);
QString nameOf(Method method);
QString nameOf(Form form);
QString nameOf(Shape shape);
QString nameOf(Outcome outcome);
QString symbolOf(Relation relation);
QString markOf(bool truth);

/// A user's text without line breaks or control characters, and cut if it is longer than any picture.
QString oneLine(const QString& text);
/// "A player", on one line.
QString boxLabel(const Findings& findings, Role role);

/// How the rule compares, in a few words: "float32, touching misses".
QString ruleSummary(const Rule& rule);

} // namespace hitscope
