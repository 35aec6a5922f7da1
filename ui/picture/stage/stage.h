#pragma once

#include "ui/picture/stage/placement.h"
#include "ui/picture/stage/projection.h"
#include "ui/picture/theme.h"

#include <QLineF>

#include <variant>

namespace hitscope {

/// A filled convex polygon.
struct Face {
    std::vector<Vector> corners;
    QColor color;

    bool operator==(const Face&) const = default;
};

/// A line through its points, of a width in pixels. Solid lines have round ends, so one point twice is a dot.
struct Stroke {
    /// A dash so long that the line is solid, but keeps the square ends of a dashed one.
    static constexpr double unbroken = 1e6;

    std::vector<Vector> points;
    QColor color;
    double width = 1;
    /// The length of a dash, and of the space after it, in pixels. 0 for a solid line.
    double dash = 0;

    bool operator==(const Stroke&) const = default;
};

struct Label {
    QString text;
    QRectF rect;
    int fontPixels = 13;
    QFont::Weight weight = QFont::Bold;
    /// A pill of this tone, or else plain text in `color`.
    std::optional<Tone> pill;
    QColor color;
    /// From the label to what it names, if it had to stand apart.
    std::optional<QLineF> leader{};
    /// The text with every digit, for a label whose number may be rounded.
    QString tooltip{};

    bool operator==(const Label&) const = default;
};

/// Something to drag: an arrow that moves the selected box, or a knob on one of its faces.
struct Handle {
    Axis axis = Axis::X;
    std::optional<End> face;
    Vector anchor;
    QLineF onScreen;
};

/// A box that is neither A nor B. The faces toward the viewer are drawn, faintly and with thin edges.
struct FaintBox {
    static constexpr double faceAlpha = 0.07;
    static constexpr double edgeAlpha = 0.6;

    /// Among the scene's boxes.
    std::size_t index = 0;
    Bounds bounds;
    /// From 0 to 1. Distant boxes fade.
    double strength = 1;
};

/// All that the 3D view shows. Two back ends draw it and decide nothing.
struct Stage {
    Projection projection;
    Placement placement;
    /// Behind the shapes.
    std::vector<FaintBox> crowd;
    QColor crowdColor;
    /// Set when the crowd are spheres: each is drawn as a disc, in the plane of these two unit vectors.
    std::optional<std::array<Vector, 2>> discPlane;
    /// Back to front.
    std::vector<std::variant<Face, Stroke>> shapes;
    /// Clear of each other, and inside the picture.
    std::vector<Label> labels;
    std::vector<Handle> handles;

    /// The parts of the picture in which they may look different from those of `before`.
    QRectF shapesChangedSince(const Stage& before) const;
    QRectF labelsChangedSince(const Stage& before) const;
};

/// In the plane of two unit vectors. Closed: the last point repeats the first.
std::vector<Vector> circleIn(const std::array<Vector, 2>& plane, const Vector& center, double radius);

struct StageOptions {
    QSizeF size;
    Camera camera{};
    /// Without one, the scene is framed afresh.
    std::optional<StageTransform> transform{};
    /// What the camera fits, if not the frame's room. It holds the camera still while the room grows.
    std::optional<Bounds> fitted{};
    /// The term whose part of the scene is lit.
    std::optional<TermId> highlight{};
    /// The box that shows handles.
    std::optional<Role> selected{};
    /// A line of small print, such as how the picture was drawn.
    QString notice{};
    /// HIT or MISS in a corner, for a picture that has no bar.
    bool showsOutcome = false;
    /// The result of an axis that points at the viewer, and so has no rail.
    bool showsDepthAxis = true;
};

Stage buildStage(const PairReport& report, const StageOptions& options, const Theme& theme);

} // namespace hitscope
