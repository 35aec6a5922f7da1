#include "ui/picture/drawing.h"
#include "ui/picture/stage/builder.h"
#include "ui/picture/stage/opening_view.h"
#include "ui/picture/stage/rails.h"
#include "ui/text/names.h"
#include "ui/text/picture_labels.h"
#include "ui/text/remarks.h"
#include "ui/text/term_wording.h"

#include <algorithm>

namespace hitscope {

namespace {

void addNames(StageBuilder& builder) {
    const QPointF middle = builder.projection().toScreen(centerOf(builder.transform.room));
    for (const Role role : bothRoles) {
        if (!builder.stage.placement.boxes[role]) {
            continue;
        }
        const QPolygonF outline = builder.outlineOf(role);
        QString text = withMarks(builder.style.labelOf(builder.report, role), builder.report.marks[role]);
        if (builder.isInvalid(role)) {
            text = labels::invalidBox(text);
        }
        const QPointF away =
            unitOr(outline.boundingRect().center() - middle, {role == Role::A ? -1.0 : 1.0, 0});
        builder.obstacles.push_back(outline);
        builder.drawPart(PicturePart::Names, [&] {
            builder.textLabel(text, builder.theme.ink(role), outline,
                              unitOr(away * 0.45 + QPointF(0, -1), {0, -1}));
            builder.labelRequests.back().namesBox = true;
        });
    }
}

/// The verdict goes in the top right corner. Beside it go the false terms that have no rail to speak for
/// them.
void addOutcome(StageBuilder& builder, double width) {
    const Verdict& verdict = builder.verdict;
    double right = width - 4;
    const auto addPill = [&](const QString& text, int pixels, Tone tone, double top) {
        builder.labelRequests.push_back(
            {Label::ofPill(text, tone, pixels), QPolygonF{{QPointF(right, top)}}, {-0.7, 0.7}, 8});
        right -= pillSize(builder.theme, text, pixels).width() + 6;
    };
    addPill(resultWord(builder.report), 17, verdict.isJudged() ? toneOf(verdict.answer()) : Tone::Warning, 4);
    for (const Term& term : verdict.terms) {
        if (verdict.hasFurtherTerms() && term.separates() && !axisOf(term.id)) {
            addPill(wordingOf(verdict, term, Digits::Brief)->label().text, 13, Tone::False, 8);
        }
    }
}

void addSmallPrint(StageBuilder& builder, const QString& text) {
    if (!text.isEmpty()) {
        builder.labelRequests.push_back(
            {Label::ofText(text, builder.theme.muted, 11), QPolygonF{{QPointF(0, 0)}}, {1, 0}, 6});
    }
}

/// The clause of an axis that is pointed at, or null.
const Clause* pointedClause(const Verdict& verdict, const StageOptions& options, Axis axis) {
    const auto* evidence = verdict.evidence<AxisEvidence>(termOf(axis));
    return evidence && options.highlight == termOf(axis) && options.highlightedClause &&
                   *options.highlightedClause < evidence->result.clauses.size()
               ? &evidence->result.clauses[*options.highlightedClause]
               : nullptr;
}

void addRails(StageBuilder& builder, const std::vector<Rail>& rails, const StageOptions& options) {
    for (const Rail& rail : rails) {
        const Clause* clause = pointedClause(builder.verdict, options, rail.axis);
        if (!clause) {
            builder.drawPart(PicturePart::Ticks, [&] { addTicks(builder, rail); });
        }
        addRail(builder, rail);
        if (clause) {
            addCompared(builder, rail, *clause);
        }
    }
    if (options.showsDepthAxis) {
        builder.drawPart(PicturePart::Pills, [&] { addDepthAxis(builder); });
    }
}

/// The lines that a note or a length should not cover: all but those of the grid and the crowd.
std::vector<QLineF> linesInPicture(const Stage& stage) {
    std::vector<QLineF> lines;
    for (const auto& shape : stage.shapes) {
        const auto* stroke = std::get_if<Stroke>(&shape);
        if (stroke && stroke->part != PicturePart::Grid && stroke->part != PicturePart::Crowd) {
            const QPolygonF points = stage.projection.polygonOf(stroke->points);
            for (qsizetype index = 1; index < points.size(); ++index) {
                lines.emplace_back(points[index - 1], points[index]);
            }
        }
    }
    return lines;
}

void placeAllLabels(StageBuilder& builder, const StageOptions& options) {
    const bool avoidsLines = std::ranges::any_of(
        builder.labelRequests, [](const LabelRequest& each) { return each.label.note || each.measures; });
    const auto placed = [&] {
        return placeLabels(builder.labelRequests, builder.obstacles, options.size, builder.theme,
                           options.world ? worldCaptions(builder, *options.world) : std::vector<Label>(),
                           avoidsLines ? linesInPicture(builder.stage) : std::vector<QLineF>());
    };
    const auto isNote = [](const Label& label) { return label.note.has_value(); };
    builder.stage.labels = placed();
    if (std::ranges::count_if(builder.stage.labels, isNote) <
        std::ranges::count_if(builder.labelRequests, isNote, &LabelRequest::label)) {
        addSmallPrint(builder, labels::notesNotDrawn());
        std::ranges::rotate(builder.labelRequests, builder.labelRequests.end() - 1);
        builder.stage.labels = placed();
    }
}

/// A small picture has no room to spare for round numbers.
PictureStyle styleThatFits(const StageOptions& options) {
    constexpr QSizeF leastSize{360, 240};
    PictureStyle style = options.style;
    if (style.labels == Labels::Values && options.size.expandedTo(leastSize) != options.size) {
        style.hidden.set(static_cast<std::size_t>(PicturePart::Ticks));
    }
    return style;
}

StageTransform transformOf(const PairReport& report, const StageOptions& options) {
    StageTransform transform =
        options.transform ? *options.transform : transformFor(report, options.camera.fit);
    for (const Sketch::Phantom& phantom : options.sketch.phantoms) {
        transform = widenedTo(transform, report, phantom.parts);
    }
    return transform;
}

/// `style` comes from styleThatFits, and `notation` from that style.
Projection projectionOf(const PairReport& report, const StageTransform& transform,
                        const StageOptions& options, const PictureStyle& style, const Notation& notation,
                        const Theme& theme) {
    Camera camera = options.camera;
    if (!camera.angles) {
        camera.angles = openingAngles(report.verdict, transform);
    }
    QMarginsF margins = marginsForRails(style, notation, theme);
    const Bounds fitted = options.fitted.value_or(transform.room);
    const auto scaleWithin = [&](const QMarginsF& trial) {
        return Projection(camera, transform.up, fitted, options.size, trial).pixelsPerUnit();
    };
    if (style.shows(PicturePart::Notes) && !report.notes.empty()) {
        // The room goes above the stage or beside it, whichever shrinks it less.
        const QSizeF room = roomForNotes(report, options.size, theme);
        margins = std::ranges::max(
            {margins + QMarginsF(0, 0, room.width(), 0), margins + QMarginsF(0, room.height(), 0, 0)}, {},
            scaleWithin);
    }
    if (options.scale) {
        camera.zoom *= *options.scale * transform.unit / scaleWithin(margins);
    }
    return {camera, transform.up, fitted, options.size, margins};
}

} // namespace

double fittingScale(const PairReport& report, const StageOptions& options, const Theme& theme) {
    const StageTransform transform = transformOf(report, options);
    const PictureStyle style = styleThatFits(options);
    return projectionOf(report, transform, options, style, style.notationOf(report), theme).pixelsPerUnit() /
           transform.unit;
}

Stage buildStage(const PairReport& report, const StageOptions& options, const Theme& theme) {
    const Verdict& verdict = report.verdict;
    const StageTransform transform = transformOf(report, options);
    const PictureStyle style = styleThatFits(options);
    StageBuilder builder{report, verdict, transform, theme, style, style.notationOf(report), {}};
    builder.stage.projection = projectionOf(report, transform, options, style, builder.notation, theme);
    builder.stage.placement = place(verdict, transform);

    const bool isHidden = verdict.answer() == Answer::Hidden;
    if (options.showsOutcome && !isHidden) {
        builder.drawPart(PicturePart::Verdict, [&] { addOutcome(builder, options.size.width()); });
    }
    addSmallPrint(builder, options.notice);
    if (!options.footnote.isEmpty()) {
        builder.labelRequests.push_back({Label::ofText(options.footnote, theme.text, 14),
                                         QPolygonF{{QPointF(0, options.size.height())}},
                                         {1, 0},
                                         6});
    }
    if (const AxisSet stretched = builder.stage.placement.notToScale; !stretched.empty() && !isHidden) {
        addSmallPrint(builder, builder.drawing().notToScaleNote(stretched));
    }
    builder.stage.crowdColor = theme.muted;
    addBackdrop(builder, options);
    builder.drawPart(PicturePart::Crowd, [&] {
        if (const std::size_t left = addCrowd(builder, options.world.get()); left > 0) {
            addSmallPrint(builder, labels::boxesNotDrawn(left));
        }
    });
    builder.drawPart(PicturePart::Grid, [&] { addFloor(builder); });
    if (options.world) {
        addOtherHits(builder, *options.world);
        addTrails(builder, *options.world);
    }
    if (options.highlight) {
        addHighlight(builder, *options.highlight);
    }
    if (report.passage) {
        builder.drawPart(PicturePart::Paths, [&] { addPaths(builder); });
    }
    const std::vector<Rail> rails = railsOf(builder);
    for (const Rail& rail : rails) {
        builder.drawPart(PicturePart::Drops, [&] { addDrops(builder, rail); });
    }
    if (options.sketch.ball) {
        addBall(builder, *options.sketch.ball);
    }
    builder.drawing().drawPair(builder);
    builder.drawPart(PicturePart::Centers, [&] { addCenters(builder, rails, options.highlight); });
    if (options.ghost) {
        addGhost(builder, *options.ghost);
    }
    for (const Sketch::Phantom& phantom : options.sketch.phantoms) {
        addPhantom(builder, phantom);
    }
    if (options.highlight == TermId::Shapes) {
        addShadows(builder, options.highlightedClause);
    }
    addRails(builder, rails, options);
    addNames(builder);
    builder.drawPart(PicturePart::Names, [&] { addOrigins(builder); });
    if (options.selected) {
        addHandles(builder, *options.selected, options.held);
    }
    builder.drawPart(PicturePart::Notes, [&] {
        if (!addNotes(builder)) {
            addSmallPrint(builder, labels::notesOutside());
        }
    });
    placeAllLabels(builder, options);
    if (options.world) {
        addCrowdNames(builder, *options.world);
    }
    return std::move(builder.stage);
}

} // namespace hitscope
