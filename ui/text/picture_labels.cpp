#include "ui/text/picture_labels.h"

#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/remarks.h"

namespace hitscope::labels {

QString notToScale() {
    return Text::tr("not to scale");
}

QString gapNotToScale(AxisSet axes) {
    return axes.empty() ? Text::tr("Gap not to scale") : Text::tr("Gap on %1 not to scale").arg(nameOf(axes));
}

QString boxesNotDrawn(std::size_t count) {
    return Text::tr("Boxes not drawn: %1").arg(count);
}

QString notesNotDrawn() {
    return Text::tr("Some notes have no room");
}

QString notesOutside() {
    return Text::tr("Some notes point outside the picture");
}

QString invalidBox(const QString& name) {
    return Text::tr("%1 (invalid)").arg(name);
}

QString inDepth(const QString& label) {
    return Text::tr("%1, in depth").arg(label);
}

QString sameAsBounds() {
    return Text::tr("same as the bounding boxes");
}

QString gap() {
    return Text::tr("gap");
}

QString thinOverlap() {
    return Text::tr("thin overlap");
}

QString touching(const Verdict& verdict) {
    return verdict.overlaps() ? Text::tr("touching") : Text::tr("only touching");
}

QString contact(const Verdict& verdict, int dimensions) {
    if (!verdict.overlaps() || (verdict.tested.size() == 1 && verdict.shape() == Shape::Box)) {
        return touching(verdict);
    }
    return dimensions == 0   ? Text::tr("shared point")
           : dimensions == 1 ? Text::tr("shared edge")
                             : Text::tr("shared face");
}

QString withSlip(Role role, const Verdict& verdict) {
    return Text::tr("%1 with the slip: %2").arg(nameOf(role), nameOf(verdict.answer()));
}

QString frameBefore() {
    return Text::tr("frame before");
}

QString thisFrame() {
    return Text::tr("this frame");
}

QString meetAt(const Instant& instant) {
    return Text::tr("meet at %1").arg(instantText(instant));
}

QString conjunction() {
    return Text::tr("AND");
}

QString groupSwitch(const QString& group) {
    return Text::tr("A click hides or shows “%1” and its hits").arg(group);
}

QString moreGroups() {
    return Text::tr("View ▸ Groups has every group");
}

QString otherHits() {
    return Text::tr("╍ other hits");
}

QString gameLane() {
    return Text::tr("game");
}

QString disagreementLane() {
    return Text::tr("disagree");
}

QString noteLane() {
    return Text::tr("notes");
}

QString nothingToPlot() {
    return Text::tr("Neither A nor B has such a number in these frames");
}

QString origin() {
    return Text::tr("origin");
}

QString opponent() {
    return Text::tr("opponent");
}

QString notScanned() {
    return Text::tr("not scanned");
}

} // namespace hitscope::labels
