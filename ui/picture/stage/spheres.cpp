#include "ui/picture/stage/sketch.h"

#include <algorithm>
#include <numbers>

namespace hitscope {

namespace {

constexpr int circleSteps = 96;

struct Ball {
    Vector center;
    double radius = 0;

    bool holds(const Vector& point) const { return length(point - center) <= radius * (1 + 1e-9); }
};

Ball ballOf(const Sketch& sketch, Role role) {
    return {centerOf(sketch.box(role)), longestSide(sketch.box(role)) / 2};
}

Vector cross(const Vector& a, const Vector& b) {
    using enum Axis;
    return {{a[Y] * b[Z] - a[Z] * b[Y], a[Z] * b[X] - a[X] * b[Z], a[X] * b[Y] - a[Y] * b[X]}};
}

std::vector<Vector> circle(const Vector& center, const Vector& normal, double radius) {
    Vector u = cross(normal, unitVector(std::abs(normal[Axis::Y]) < 0.9 ? Axis::Y : Axis::X));
    u = u * (1 / length(u));
    return circleIn({u, cross(normal, u)}, center, radius);
}

Vector flatNormal(const Frame& frame) {
    return unitVector(*std::ranges::find_if(allAxes, [&](Axis axis) { return !frame.drawn.contains(axis); }));
}

/// A circle's rim, or where the lines of sight graze a sphere.
std::vector<Vector> silhouette(const Sketch& sketch, const Ball& ball) {
    if (sketch.frame.isFlat()) {
        return circle(ball.center, flatNormal(sketch.frame), ball.radius);
    }
    const Vector toward = sketch.projection().towardViewer(ball.center);
    const double sine = std::min(ball.radius / sketch.projection().viewerDistance(ball.center), 0.99);
    return circle(ball.center + toward * (ball.radius * sine), toward,
                  ball.radius * std::sqrt(1 - sine * sine));
}

void addEquator(Sketch& sketch, const Ball& ball, const QColor& color) {
    const std::vector<Vector> points = circle(ball.center, unitVector(Axis::Y), ball.radius);
    const auto dashAt = [&](const Vector& point) {
        return dot(point - ball.center, sketch.projection().towardViewer(point)) < 0 ? 4.0 : 0.0;
    };
    Stroke run{{}, color, 1, dashAt(points.front())};
    for (const Vector& point : points) {
        run.points.push_back(point);
        if (dashAt(point) != run.dash) {
            sketch.stage.shapes.emplace_back(run);
            run = {{point}, color, 1, dashAt(point)};
        }
    }
    sketch.stage.shapes.emplace_back(run);
}

/// The shared part is convex, so its outline is the hull of the rims that bound it.
void addLens(Sketch& sketch, const Ball& a, const Ball& b) {
    std::vector<Vector> rim;
    std::ranges::copy_if(silhouette(sketch, a), std::back_inserter(rim),
                         [&](const Vector& point) { return b.holds(point); });
    std::ranges::copy_if(silhouette(sketch, b), std::back_inserter(rim),
                         [&](const Vector& point) { return a.holds(point); });
    if (const double distance = length(b.center - a.center); distance > std::abs(a.radius - b.radius)) {
        const Vector along = (b.center - a.center) * (1 / distance);
        const double offset =
            (distance * distance + a.radius * a.radius - b.radius * b.radius) / (2 * distance);
        const double radius = std::sqrt(std::max(0.0, a.radius * a.radius - offset * offset));
        const Vector middle = a.center + along * offset;
        if (sketch.frame.isFlat()) {
            const Vector aside = cross(along, flatNormal(sketch.frame)) * radius;
            rim.insert(rim.end(), {middle + aside, middle - aside});
        } else {
            std::ranges::copy(circle(middle, along, radius), std::back_inserter(rim));
        }
    }
    const QPolygonF onScreen = sketch.projection().polygonOf(rim);
    std::vector<Vector> outline;
    for (const QPointF corner : convexHull(onScreen)) {
        outline.push_back(rim[static_cast<std::size_t>(onScreen.indexOf(corner))]);
    }
    if (outline.empty()) {
        return;
    }
    const QColor color = sketch.theme.tone[Tone::True];
    sketch.face(outline, withAlpha(color, 0.5));
    outline.push_back(outline.front());
    sketch.stage.shapes.emplace_back(Stroke{outline, color, 2.4});
}

} // namespace

std::vector<Vector> circleIn(const std::array<Vector, 2>& plane, const Vector& center, double radius) {
    std::vector<Vector> points;
    for (int step = 0; step <= circleSteps; ++step) {
        const double angle = 2 * std::numbers::pi * step / circleSteps;
        points.push_back(center + (plane[0] * std::cos(angle) + plane[1] * std::sin(angle)) * radius);
    }
    return points;
}

void addSpheres(Sketch& sketch) {
    const Theme& theme = sketch.theme;
    const auto shows = [&](Contact contact) {
        return !sketch.verdict.concealed && sketch.verdict.sphere->contact == contact;
    };
    const Ball a = ballOf(sketch, Role::A);
    const Ball b = ballOf(sketch, Role::B);
    for (const Role role : bothRoles) {
        sketch.face(silhouette(sketch, ballOf(sketch, role)), withAlpha(theme.box[role], 0.2));
    }
    if (shows(Contact::Overlap)) {
        addLens(sketch, a, b);
    }
    sketch.line(a.center, b.center, theme.muted, 1.2, 4);
    for (const Role role : bothRoles) {
        const Ball ball = ballOf(sketch, role);
        if (!sketch.frame.isFlat()) {
            addEquator(sketch, ball, theme.box[role]);
        }
        sketch.stage.shapes.emplace_back(Stroke{silhouette(sketch, ball), theme.box[role], 2});
        sketch.dot(ball.center, theme.box[role], 7);
    }
    const double distance = length(b.center - a.center);
    const Vector along = distance > 0 ? (b.center - a.center) * (1 / distance) : Vector();
    const Vector surface = a.center + along * a.radius;
    if (shows(Contact::Gap)) {
        sketch.dimension(surface, b.center - along * b.radius, Sketch::tr("gap"));
    } else if (shows(Contact::Touch)) {
        const QColor color = theme.tone[toneOf(sketch.verdict.hit())];
        sketch.dot(surface, color, 12);
        sketch.textLabel(sketch.verdict.hit() ? Sketch::tr("shared point") : Sketch::tr("only touching"),
                         color, QPolygonF{{sketch.projection().toScreen(surface)}}, {0, 1});
    }
}

} // namespace hitscope
