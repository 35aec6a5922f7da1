#pragma once

#include "ui/picture/stage/labels.h"
#include "ui/picture/stage/shape_drawing.h"

namespace hitscope {

/// Holds a Stage while it is built, and the drawing helpers for it. Only buildStage and its steps use it.
struct StageBuilder {
    const PairReport& report;
    const Verdict& verdict;
    const StageTransform& transform;
    const Theme& theme;
    const PictureStyle& style;
    Notation notation;
    Stage stage;
    std::vector<LabelRequest> labelRequests{};
    /// The outlines that labels should not cover.
    std::vector<QPolygonF> obstacles{};
    /// The middle of the overlap or of the gap in the picture. The drawing of the pair sets it.
    QPointF contact{};
    /// Converts from the scene's coordinates to the stage's.
    CrowdPlacer onStage{transform, verdict.tested};

    /// Runs `draw` if the style shows this part, and marks what that adds as the part's.
    template <class Draw>
    void drawPart(PicturePart part, Draw draw) {
        if (style.shows(part)) {
            const std::size_t firstShape = stage.shapes.size();
            const std::size_t firstLabel = labelRequests.size();
            draw();
            markAs(part, firstShape, firstLabel);
        }
    }
    void markAs(PicturePart part, std::size_t firstShape, std::size_t firstLabel);
    /// Where a landmark lies on the stage. The box must have a placement.
    double placeOf(Axis axis, const Landmark& landmark) const;

    const Projection& projection() const { return stage.projection; }
    const ShapeDrawing& drawing() const { return drawingOf(verdict); }
    bool isInvalid(Role role) const { return std::ranges::count(verdict.errors, role, &BoxError::box) > 0; }
    /// The box must have a placement.
    const Bounds& box(Role role) const { return *stage.placement.boxes[role]; }
    /// Where to draw an axis's overlap or gap, or the stretch between two spheres' centres.
    Interval<double> spanOn(Axis axis) const {
        return drawing().spanOf(box(Role::A)[axis], box(Role::B)[axis]);
    }

    /// The convex outline of A or B in the picture. It reuses the pieces' outlines once the pair is drawn.
    QPolygonF outlineOf(Role role) const {
        return stage.outlines[role].empty() ? drawing().outline(projection(), stage.placement, role)
                                            : hullOfPieces(stage.outlines[role]);
    }
    /// The colour of what A and B share. It is neutral if they overlap and a filter ignores that.
    QColor contactColor() const {
        return theme.tone[verdict.answer() == Answer::Ignored ? Tone::Neutral : toneOf(verdict.hit())];
    }
    QColor overlapFill() const {
        return withAlpha(contactColor(), theme.scheme == Scheme::Print ? 0.4 : 0.5);
    }

    void face(std::vector<Vector> corners, const QColor& color) {
        stage.shapes.emplace_back(Face{std::move(corners), color});
    }
    void line(const Vector& from, const Vector& to, const QColor& color, double width, double dash = 0) {
        stage.shapes.emplace_back(Stroke{{from, to}, color, width, dash});
    }
    void dot(const Vector& at, const QColor& color, double width) { line(at, at, color, width); }
    void arrowHead(const Vector& tip, QPointF direction, double pixels, const QColor& color);
    /// Fills the faces that the viewer sees. A box with no thickness has at most one.
    void fillBox(const Bounds& bounds, const QColor& color);
    /// Hidden edges are thin and dashed. A box too small to see becomes a dot.
    void outlineBox(const Bounds& bounds, const QColor& color, double width, double dash = 0);
    /// Draws a dimension line with end ticks. Its label goes on the side that is nearer to `toward`.
    void dimension(const Vector& from, const Vector& to, const QString& text, const QColor& color,
                   QPointF toward);
    /// Draws the dimension line of a gap, with its length if that is given and the notation has values.
    void gapDimension(const Vector& from, const Vector& to, const std::optional<Decimal>& length);
    /// Converts an outline in pixels to stage points, and repeats the first point at the end.
    std::vector<Vector> cornersAt(const QPolygonF& outline) const;
    /// An empty text adds nothing.
    void textLabel(const QString& text, const QColor& color, const QPolygonF& target, QPointF side);
    /// Puts the pill of an axis that points at the viewer in the top right corner, and marks it as in depth.
    void depthPill(Label pill);
    /// Asks labels to stay off a strip of the picture.
    void keepClear(QPointF from, QPointF to, double width);
};

/// The factor on the opacity of a face with this unit normal. Unequal shades tell the faces apart.
double shadeOf(const Vector& normal);

/// The round numbers along an axis of the room: `first`, `first` + `step` and so on, in units of ten to the
/// power of `exponent`, counted from `base`.
struct GridLines {
    /// Where each lies on the stage.
    std::vector<double> places;
    /// A multiple of a hundred units.
    Decimal base;
    int exponent = 0;
    int first = 0;
    int step = 1;
};

GridLines gridLines(const StageTransform& transform, Axis axis);

// These steps each add one part of a stage. They are listed in drawing order.
void addBackdrop(StageBuilder& builder, const StageOptions& options);
/// Returns how many boxes in the picture had to be left out.
std::size_t addCrowd(StageBuilder& builder, const World* world);
void addFloor(StageBuilder& builder);
void addOtherHits(StageBuilder& builder, const World& world);
void addTrails(StageBuilder& builder, const World& world);
void addHighlight(StageBuilder& builder, TermId id);
void addPaths(StageBuilder& builder);
void addBall(StageBuilder& builder, Role role);
void addGhost(StageBuilder& builder, const PairReport& ghost);
void addPhantom(StageBuilder& builder, const Sketch::Phantom& phantom);
/// Draws both shadows on one axis of the `shapes` term: the one with this index, or else the deciding one.
void addShadows(StageBuilder& builder, std::optional<std::size_t> index);
void addOrigins(StageBuilder& builder);
void addHandles(StageBuilder& builder, Role role, std::optional<Handle::Kind> held);
/// Returns false if it left out a note whose target lies outside the picture.
bool addNotes(StageBuilder& builder);
/// The width or the height that the picture should leave free for its notes.
QSizeF roomForNotes(const PairReport& report, QSizeF picture, const Theme& theme);
/// The legend and the logged values, which have fixed places along the top.
std::vector<Label> worldCaptions(const StageBuilder& builder, const World& world);
/// Names the crowd's members where the stage's other labels have left room.
void addCrowdNames(StageBuilder& builder, const World& world);

} // namespace hitscope
