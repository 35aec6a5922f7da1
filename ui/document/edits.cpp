#include "ui/document/edits.h"

#include "core/formats/box_text.h"
#include "core/formats/translation.h"
#include "core/scene/shape_edits.h"
#include "ui/document/collider_edits.h"
#include "ui/text/names.h"

#include <QStringList>

#include <algorithm>

namespace hitscope {

namespace {

QString readingOf(const TextBox& text, Role role) {
    const Box* box = boxOf(text.geometry);
    if (!box) {
        return Text::tr("Read %1 as a %2.").arg(nameOf(role), titleOf(primitiveOf(text.geometry)).toLower());
    }
    QString form = nameOf(box->form).toLower();
    // The text's own remarks may say this already.
    if (std::holds_alternative<TurnedBox>(text.geometry) && text.remarks.empty()) {
        form = Text::tr("%1, turned about its centre").arg(form);
    }
    const QString source = text.source.isEmpty()
                               ? (text.rule ? Text::tr("named fields") : Text::tr("plain numbers"))
                               : text.source;
    return (box->isUncertain() ? Text::tr("Read %1 as %2: %3, rounded when printed.")
                               : Text::tr("Read %1 as %2: %3."))
        .arg(nameOf(role), source, form);
}

/// A text that says nothing of a filter leaves the collider's as it is.
void pasteInto(Collider& collider, const TextBox& text) {
    collider.setGeometry(text.geometry);
    collider.setPreviousGeometry(std::nullopt);
    collider.marks = {};
    if (text.filtering.layer || text.filtering.mask || text.filtering.enabled.has_value()) {
        collider.filtering = {text.filtering.layer, text.filtering.mask, text.filtering.enabled,
                              collider.filtering.physics};
    }
}

Result<std::vector<TextBox>> readFiniteBoxes(const QString& text) {
    auto boxes = readBoxText(text);
    if (boxes && !std::ranges::all_of(*boxes, hasFiniteNumbers, &TextBox::geometry)) {
        return Problem{Text::tr("the box holds NaN or infinity, which is invalid and never hits")};
    }
    return boxes;
}

} // namespace

Scene startingScene() {
    return {.boxes = {{Text::tr("player").toStdString(), Box::cornerSize(5, 5, 5, 5, 5, 5)},
                      {Text::tr("sword").toStdString(), Box::cornerSize(7, 7, 14, 5, 5, 3)}}};
}

std::size_t pasteBoxes(Workspace& workspace, const QString& text, Role target) {
    Document& document = workspace.document;
    const auto boxes = readFiniteBoxes(text);
    if (!boxes) {
        workspace.messages.announce(
            {Text::tr("Nothing was pasted: %1.").arg(boxes.problem().text()), Message::Kind::Error});
        return 0;
    }
    Scene scene = document.scene();
    QStringList notes;
    bool dimensionsChanged = false;
    for (std::size_t index = 0; index < boxes->size(); ++index) {
        const Role role = boxes->size() == 1 ? target : bothRoles[index];
        dimensionsChanged |= scene[role].box.flat != isFlat((*boxes)[index].geometry);
        pasteInto(scene[role], (*boxes)[index]);
        notes << readingOf((*boxes)[index], role) << (*boxes)[index].remarks;
    }

    const Result<const Rule*> rule = impliedRule(*boxes);
    if (!rule) {
        workspace.messages.announce(
            {Text::tr("Nothing was pasted: %1. Paste them one at a time, then choose the rule.")
                 .arg(rule.problem().text()),
             Message::Kind::Error});
        return 0;
    }
    if (*rule) {
        notes << Text::tr("That implies the rule %1.")
                     .arg((*rule)->isEngine() ? QStringLiteral("%1 (%2)").arg((*rule)->id, (*rule)->function)
                                              : QString((*rule)->id));
        scene.setup.rule = *rule;
    } else {
        notes << Text::tr("The text names no engine, so the rule stays %1.").arg(scene.setup.rule->id);
    }
    if (dimensionsChanged) {
        chooseAxes(scene,
                   scene[Role::A].box.flat || scene[Role::B].box.flat ? AxisSet::xy() : AxisSet::xyz());
        if (scene.setup.axes) {
            notes << Text::tr("One box is flat, so z is not tested.");
        }
    }
    testShapesAsTheyAre(scene, notes);
    document.edit(Text::tr("paste"), scene);
    if (document.isReadOnly()) {
        return 0;
    }
    workspace.view.resetCamera();
    workspace.messages.announce({notes.join(u' ')});
    return boxes->size();
}

void swapBoxes(Document& document) {
    if (document.isReadOnly() || document.scene().boxes.size() > 2) {
        return document.choose(Role::A, document.scene().pair[Role::B]);
    }
    Scene scene = document.scene();
    std::swap(scene[Role::A], scene[Role::B]);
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
