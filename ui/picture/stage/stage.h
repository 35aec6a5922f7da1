#pragma once

#include "ui/picture/stage/backdrop.h"
#include "ui/picture/stage/placement.h"
#include "ui/picture/stage/plane_geometry.h"
#include "ui/picture/stage/projection.h"
#include "ui/picture/stage/sketch.h"
#include "ui/picture/stage/world.h"
#include "ui/picture/style.h"
#include "ui/picture/theme.h"

#include <QLineF>

#include <variant>

namespace hitscope {

/// A filled convex polygon.
struct Face {
    std::vector<Vector> corners;
    QColor color;
    /// Further convex polygons, wound the same way, that are filled with it as one area with no seams.
    std::vector<std::vector<Vector>> moreParts{};
    std::optional<PicturePart> part{};

    bool operator==(const Face&) const = default;
};

/// A polyline whose width is in pixels. Solid lines have round ends, so one point given twice is a dot.
struct Stroke {
    /// A dash so long that the line is solid, but keeps the square ends of a dashed one.
    static constexpr double unbroken = 1e6;

    std::vector<Vector> points;
    QColor color;
    double width = 1;
    /// The length of a dash, and of the space after it, in pixels. 0 for a solid line.
    double dash = 0;
    std::optional<PicturePart> part{};

    bool operator==(const Stroke&) const = default;
};

struct Label {
    /// Only a note has more than one line.
    QString text;
    QRectF rect;
    int fontPixels = 13;
    QFont::Weight weight = QFont::Bold;
    /// If this is set, the label is a pill of this tone. Otherwise it is plain text in `color`.
    std::optional<Tone> pill;
    QColor color;
    /// A line from the label to its target, if the label had to be placed away from it.
    std::optional<QLineF> leader{};
    /// The text with every digit, for a label whose number may be rounded.
    QString tooltip{};
    /// For an entry of the legend, the index into World::groups.
    std::optional<std::size_t> group{};
    /// For a note, its index in the scene's notes. Its leader ends at what it points at.
    std::optional<std::size_t> note{};
    /// Whether a patch of the panel's colour sets the text off from the lines behind it.
    bool hasPatch = true;
    std::optional<PicturePart> part{};

    static Label ofText(const QString& words, const QColor& ink, int pixels,
                        QFont::Weight boldness = QFont::Normal) {
        return {words, {}, pixels, boldness, std::nullopt, ink};
    }
    static Label ofPill(const QString& words, Tone tone, int pixels = 13) {
        return {words, {}, pixels, QFont::Bold, tone, {}};
    }

    double lineHeight() const { return fontPixels + 4; }

    bool operator==(const Label&) const = default;
};

/// Something to drag: an arrow that moves the selected collider, or a knob that changes its shape.
struct Handle {
    enum class Kind {
        Slide,  ///< moves the collider, or a plain box's `face`, along `axis`
        Size,   ///< resizes a turned box across its own `axis`, outward along `direction`
        Radius, ///< changes a radius, outward along `direction`
        Turn,   ///< changes the angle about `axis`, by turning about `direction` through `anchor`
        Point,  ///< moves a centre, an end or a vertex in the plane across `axis`
    };

    Axis axis = Axis::X;
    std::optional<End> face{};
    Vector anchor{};
    QLineF onScreen{};
    Kind kind = Kind::Slide;
    Vector direction{};
    /// The index into pointsOf.
    std::size_t point = 0;
};

/// A crowd member as drawn: its faces toward the viewer are faint, and its edges thin.
struct FaintBox {
    static constexpr double faceAlpha = 0.07;
    static constexpr double edgeAlpha = 0.6;

    /// The index into the scene's boxes.
    std::size_t index = 0;
    Bounds bounds;
    /// A factor on the opacity, which is about 1. Distant boxes fade.
    double strength = 1;
    QRgb color = 0;
};

/// A crowd member that is no plain box. It is drawn among the stage's shapes, and is kept here to be picked.
struct FaintShape : FaintBox {
    /// The outlines of its convex pieces in the picture.
    std::vector<QPolygonF> outlines;
};

/// Everything that the 3D view shows. The Qt3D and QPainter back ends only draw it, and make no decisions.
struct Stage {
    // These are not inline, which shortens the build.
    Stage();
    Stage(const Stage& other);
    Stage(Stage&& other) noexcept;
    Stage& operator=(const Stage& other);
    Stage& operator=(Stage&& other) noexcept;
    ~Stage();

    Projection projection;
    Placement placement;
    /// The crowd is drawn behind the shapes.
    std::vector<FaintBox> crowd;
    /// The part of the picture that the crowd covers.
    QRectF crowdExtent;
    /// The colour of the members that are in no group.
    QColor crowdColor;
    /// Set when the crowd are spheres: each is drawn as a disc, in the plane of these two unit vectors.
    std::optional<std::array<Vector, 2>> discPlane;
    /// The shapes are ordered from back to front.
    std::vector<std::variant<Face, Stroke>> shapes;
    /// The labels lie inside the picture and do not overlap.
    std::vector<Label> labels;
    std::vector<Handle> handles;
    std::vector<FaintShape> crowdShapes;
    /// Where A and B are drawn as shapes: the outlines of their convex pieces in the picture.
    PerRole<std::vector<QPolygonF>> outlines;
    /// It goes behind everything. If it has a crowd, the stage's own lists have none.
    std::optional<Backdrop> backdrop;
    /// The places in the picture by which an opponent can be dragged.
    std::vector<QPolygonF> opponentGrips;
    /// The members of a huge crowd that are too small to draw one by one. `haze` shows them, behind the rest.
    std::vector<FaintBox> specks;
    QImage haze;

    /// Whether the back ends must leave the background clear.
    bool hasUnderlay() const { return backdrop || !haze.isNull(); }

    /// These return the area in which the shapes, or the labels, may look different from those of `before`.
    QRectF shapesChangedSince(const Stage& before) const;
    QRectF labelsChangedSince(const Stage& before) const;
};

/// A crowd with more members than this is slow to draw, so the window draws its smallest ones as a haze.
inline constexpr std::size_t hugeCrowd = 5000;

inline constexpr int circleSteps = 96;

/// Returns a circle in the plane of two unit vectors. The last point repeats the first.
std::vector<Vector> circleIn(const std::array<Vector, 2>& plane, const Vector& center, double radius,
                             int steps = circleSteps);

struct StageOptions {
    QSizeF size;
    Camera camera{};
    /// If this is unset, a transform is fitted to the report.
    std::optional<StageTransform> transform{};
    /// Bounds for the camera to fit in place of the room. They hold the camera still while the room grows.
    std::optional<Bounds> fitted{};
    /// The term whose overlap or gap is highlighted.
    std::optional<TermId> highlight{};
    /// The box that shows handles.
    std::optional<Role> selected{};
    /// A line of small print, such as how the picture was drawn.
    QString notice{};
    /// Whether to show HIT or MISS in a corner, for a picture that has no verdict bar.
    bool showsOutcome = false;
    /// Whether to label the result of an axis that points at the viewer, and so has no rail.
    bool showsDepthAxis = true;
    /// Which CardRow::clause of the highlighted term is pointed at. If unset, `shapes` shows its deciding
    /// axis.
    std::optional<std::size_t> highlightedClause{};
    /// The kind of handle that is being dragged. A shape's knobs of other kinds are not drawn meanwhile.
    std::optional<Handle::Kind> held{};
    PictureStyle style{};
    /// The report's crowd, if it is to go into the backdrop wherever there can be one.
    std::shared_ptr<const LevelCrowd> levelCrowd{};
    std::shared_ptr<const World> world{};
    /// A line for the bottom left corner.
    QString footnote{};
    /// The pair as some slip would leave it. Its shapes that differ are drawn dashed. The room must hold
    /// them.
    std::shared_ptr<const PairReport> ghost{};
    /// Pixels for each of the scene's units, in place of the scale that fits the picture.
    std::optional<double> scale{};
    Sketch sketch{};
};

/// The pixels for each of the scene's units that buildStage chooses, unless the options give a scale.
double fittingScale(const PairReport& report, const StageOptions& options, const Theme& theme);

/// Whether the pair has what the note points at. A note at the gap is not drawn while they overlap, for one.
bool hasTarget(const Verdict& verdict, const Note& note);

Stage buildStage(const PairReport& report, const StageOptions& options, const Theme& theme);

} // namespace hitscope
