#include "ui/window/editors/field_feedback.h"

#include "core/formats/result.h"
#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/numbers.h"
#include "ui/text/sentences.h"
#include "ui/window/editors/number_spin_box.h"

#include <algorithm>

namespace hitscope {

void reportGestures(NumberSpinBox& spin, Workspace& workspace) {
    QObject::connect(&spin, &NumberSpinBox::gestureEnded, &workspace.document, &Document::endGesture);
    QObject::connect(
        &spin, &NumberSpinBox::refused, &workspace.messages, [&spin, &workspace](const QString& text) {
            const QString complaint =
                spin.holdsBits()
                    ? Text::tr("“%1” is not a whole number from 0 to 4294967295, so %2 stays %3.")
                    : Text::tr("“%1” is not a number, so %2 stays %3.");
            workspace.messages.announce(
                {complaint.arg(excerpt(text), spin.accessibleName(), fullNumber(spin.value())),
                 Message::Kind::Error});
        });
}

const BoxError* findError(const Verdict& verdict, Role role,
                          const std::function<bool(const BoxError&)>& blames) {
    const auto error = std::ranges::find_if(
        verdict.errors, [&](const BoxError& each) { return each.box == role && blames(each); });
    return error == verdict.errors.end() ? nullptr : &*error;
}

void markField(NumberSpinBox& spin, const BoxError* error, const Rule& rule, const Theme& theme,
               const QString& hint) {
    spin.setToolTip(error ? markOf(false) + u' ' + faultText(*error, rule) : hint);
    spin.setAccessibleDescription(spin.toolTip());
    spin.setMark(error ? theme.tone[Tone::False] : QColor());
}

void showNumber(NumberSpinBox& spin, const Decimal& value, const Workspace& workspace, Role role) {
    spin.setLocked(workspace.document.isReadOnly());
    spin.setBlank(workspace.document.report().verdict.absent[role]);
    spin.setValue(value);
    if (!workspace.view.holdsLayout()) {
        spin.fitToText();
    }
}

} // namespace hitscope
