#include "ui/document/edits.h"

#include "core/formats/translation.h"
#include "core/scene/shape_edits.h"
#include "ui/document/collider_edits.h"
#include "ui/text/names.h"

namespace hitscope {

Scene startingScene() {
    return {.boxes = {{Text::tr("player").toStdString(), Box::cornerSize(5, 5, 5, 5, 5, 5)},
                      {Text::tr("sword").toStdString(), Box::cornerSize(7, 7, 14, 5, 5, 3)}}};
}

void swapBoxes(Document& document) {
    if (document.isReadOnly() || document.scene().boxes.size() > 2) {
        return document.choose(Role::A, document.scene().pair[Role::B]);
    }
    Scene scene = document.scene();
    std::swap(scene[Role::A], scene[Role::B]);
    for (Note& note : scene.notes) {
        if (note.target == NoteTarget::A || note.target == NoteTarget::B) {
            note.target = note.target == NoteTarget::A ? NoteTarget::B : NoteTarget::A;
        }
    }
    document.edit(Text::tr("swap A and B"), scene);
}

void setUp(Document& document, Up up) {
    Scene scene = document.scene();
    scene.up = up;
    document.edit(Text::tr("flip the y axis"), scene);
}

bool canApplyMove(const Verdict& verdict) {
    return verdict.move && *verdict.move != PerAxis<Decimal>();
}

void applyMove(Workspace& workspace) {
    Document& document = workspace.document;
    const Verdict& verdict = document.report().verdict;
    if (!canApplyMove(verdict)) {
        return;
    }
    Geometry shape = document.geometry(Role::B);
    for (const Axis axis : verdict.tested.list()) {
        shape = movedShape(shape, axis, (*verdict.move)[axis]);
    }
    document.editGeometry(Text::tr("move B to touch"), Role::B, shape);
    if (canApplyMove(document.report().verdict)) {
        workspace.messages.announce({Text::tr("B was moved, but rounding keeps it from touching exactly.")});
    }
}

void setAxisTested(Workspace& workspace, Axis axis, bool tested) {
    Document& document = workspace.document;
    Scene scene = document.scene();
    AxisSet axes = document.report().verdict.tested;
    tested ? axes.insert(axis) : axes.erase(axis);
    for (const Role role : bothRoles) {
        if (!axes.contains(Axis::Z)) {
            break;
        }
        const std::optional<Geometry> solid = withDepth(scene[role].geometry());
        if (!solid) {
            // The check box goes back to the true value.
            document.republish();
            return workspace.messages.announce(
                {Text::tr(
                     "z cannot be tested, because polygons and chains are flat. Give %1 another shape first.")
                     .arg(nameOf(role)),
                 Message::Kind::Error});
        }
        scene[role].setGeometry(*solid);
    }
    chooseAxes(scene, axes);
    if (!axes.empty()) {
        document.edit(Text::tr("turn axis %1 on or off").arg(nameOf(axis)), scene);
    }
}

void applyRemedy(Document& document, Remedy remedy) {
    Scene scene = document.scene();
    switch (remedy) {
    case Remedy::UseExactRule:
        scene.setup.rule = &exactRule();
        break;
    case Remedy::TestXAndY:
        chooseAxes(scene, AxisSet::xy());
        break;
    case Remedy::TestAsBoxes:
        scene.setup.shape = Shape::Box;
        break;
    case Remedy::FlipTouch:
        scene.setup.touch = other(scene.setup.touch);
        break;
    case Remedy::CompareRules:
    case Remedy::SwitchReading:
        break;
    case Remedy::SortEnds:
        for (const Role role : bothRoles) {
            if (const Geometry shape = scene[role].geometry(); boxOf(shape)) {
                scene[role].setGeometry(withBox(shape, withSortedEnds(*boxOf(shape))));
            }
        }
        break;
    }
    document.edit(nameOf(remedy).toLower(), scene);
}

} // namespace hitscope
