#include "ui/picture/remarks.h"
#include "ui/picture/stage/opening_view.h"
#include "ui/picture/stage/sketch.h"
#include "ui/picture/terms.h"

#include <algorithm>

namespace hitscope {

namespace {

void addNames(Sketch& sketch) {
    const QPointF middle = sketch.projection().toScreen(centerOf(sketch.frame.room));
    for (const Role role : bothRoles) {
        if (!sketch.stage.placement.boxes[role]) {
            continue;
        }
        const QPolygonF outline = sketch.outlineOf(sketch.box(role));
        QString text = withMarks(boxLabel(sketch.findings, role), sketch.findings.marks[role]);
        if (std::ranges::count(sketch.verdict.errors, role, &BoxError::box) > 0) {
            text = Sketch::tr("%1 (invalid)").arg(text);
        }
        const QPointF away =
            unitOr(outline.boundingRect().center() - middle, {role == Role::A ? -1.0 : 1.0, 0});
        sketch.obstacles.push_back(outline);
        sketch.textLabel(text, sketch.theme.ink(role), outline,
                         unitOr(away * 0.45 + QPointF(0, -1), {0, -1}));
        sketch.wishes.back().namesBox = true;
    }
}

void addSmallPrint(Sketch& sketch, const QString& text) {
    if (!text.isEmpty()) {
        sketch.wishes.push_back({{text, {}, 11, QFont::Normal, std::nullopt, sketch.theme.muted},
                                 QPolygonF{{QPointF(0, 0)}},
                                 {1, 0},
                                 6});
    }
}

} // namespace

Stage buildStage(const Findings& findings, const StageOptions& options, const Theme& theme) {
    const Verdict& verdict = findings.verdict;
    const Frame frame = options.frame ? *options.frame : frameFor(findings, options.camera.fit);
    Camera camera = options.camera;
    if (!camera.angles) {
        camera.angles = openingAngles(verdict, frame);
    }
    Sketch sketch{findings, verdict, frame, theme, {}};
    sketch.stage.projection = Projection(camera, frame.up, options.fitted.value_or(frame.room), options.size);
    sketch.stage.placement = place(verdict, frame);

    if (options.showsOutcome && !verdict.concealed) {
        const Tone tone = verdict.outcome == Outcome::Invalid ? Tone::Warning : toneOf(verdict.hit());
        sketch.wishes.push_back({{resultWord(findings), {}, 17, QFont::Bold, tone, {}},
                                 QPolygonF{{QPointF(options.size.width() - 4, 4)}},
                                 {-0.7, 0.7},
                                 8});
    }
    addSmallPrint(sketch, options.notice);
    if (const AxisSet stretched = sketch.stage.placement.notToScale;
        !stretched.empty() && !verdict.concealed) {
        addSmallPrint(sketch, verdict.sphere ? Sketch::tr("Gap not to scale")
                                             : Sketch::tr("Gap on %1 not to scale").arg(nameOf(stretched)));
    }
    if (const std::size_t left = addCrowd(sketch); left > 0) {
        addSmallPrint(sketch, Sketch::tr("Boxes not drawn: %1").arg(left));
    }
    addFloor(sketch);
    if (options.highlight) {
        addSlab(sketch, *options.highlight);
    }
    if (findings.passage) {
        addPaths(sketch);
    }
    if (verdict.sphere) {
        addSpheres(sketch);
    } else {
        addBoxes(sketch);
    }
    addRails(sketch);
    if (options.showsDepthAxis) {
        addDepthAxis(sketch);
    }
    addNames(sketch);
    if (options.selected) {
        addHandles(sketch, *options.selected);
    }
    sketch.stage.labels = placeLabels(sketch.wishes, sketch.obstacles, options.size, theme);
    return std::move(sketch.stage);
}

} // namespace hitscope
