#pragma once

#include "ui/document/workspace.h"
#include "ui/picture/theme.h"

#include <functional>

// What every number field of an editor tells the document and the user.

namespace hitscope {

class NumberSpinBox;

/// Ends the undo step when an edit ends, and says so when typed text is not a number.
void reportGestures(NumberSpinBox& spin, Workspace& workspace);

/// The first of the collider's errors that `blames` accepts, or null.
const BoxError* findError(const Verdict& verdict, Role role,
                          const std::function<bool(const BoxError&)>& blames);

/// Outlines the field if there is an error, and else gives it `hint` as its tooltip. The cause is shown in
/// the tooltip, the card and the bar, because a line of text here would move the fields below.
void markField(NumberSpinBox& spin, const BoxError* error, const Rule& rule, const Theme& theme,
               const QString& hint = {});

/// Shows a number, and locks or blanks the field as the collider requires.
void showNumber(NumberSpinBox& spin, const Decimal& value, const Workspace& workspace, Role role);

} // namespace hitscope
