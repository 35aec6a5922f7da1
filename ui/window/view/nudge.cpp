#include "ui/window/view/nudge.h"

#include "core/scene/shape_edits.h"
#include "ui/text/names.h"

#include <QKeyEvent>

namespace hitscope {

void nudge(Document& document, const ViewState& view, Role role, Axis axis, End toward,
           const QKeyEvent& key) {
    if (!key.isAutoRepeat()) {
        document.endGesture();
    }
    const int steps = (toward == End::High ? 1 : -1) * (key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    document.editGeometry(Text::tr("nudge %1").arg(nameOf(role)), role,
                          movedShape(document.geometry(role), axis, view.step() * Decimal(steps)), &view);
}

} // namespace hitscope
