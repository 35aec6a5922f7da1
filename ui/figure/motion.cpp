#include "ui/figure/motion.h"

#include "core/formats/translation.h"
#include "core/rules/shapes/shape_sweep.h"
#include "core/scene/glide.h"
#include "core/scene/shape_edits.h"
#include "ui/picture/stage/placement.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"

namespace hitscope {
namespace {

void checkMotion(const Scene& scene, const FigureOptions& options) {
    const Geometry shape = scene[Role::B].geometry();
    const Rule& rule = *scene.setup.rule;
    if (options.to && isFlat(*options.to) != isFlat(shape)) {
        throw Problem{Text::tr("B and the box that it goes to must both be flat, or neither")};
    }
    if (options.to && !canSweep(shape, *options.to)) {
        throw Problem{Text::tr("B and the shape that it goes to must be of one kind, with as many vertices")};
    }
    if (options.smooth && options.to && rule.isWholeNumber() && rule.isEngine()) {
        throw Problem{Text::tr("%1 has no verdict between whole numbers, so the motion cannot be smooth")
                          .arg(nameOf(rule))};
    }
    if (options.turn != Vector() &&
        (std::holds_alternative<SphereShape>(shape) || scene.setup.shape == Shape::Sphere)) {
        throw Problem{Text::tr("only B turns, and it is round, so nothing would change")};
    }
    if (isFlat(shape) && (options.turn[Axis::X] != 0 || options.turn[Axis::Y] != 0)) {
        throw Problem{Text::tr("B is flat, so it turns about z only")};
    }
    const bool hasCamera = options.layout == Layout::Full || options.layout == Layout::View ||
                           options.layout == Layout::Timeline;
    if (options.orbit != 0 && (!hasCamera || drawnAxes(examine(scene).verdict).size() < 3)) {
        throw Problem{Text::tr("an orbit needs a 3D scene, in the layout full or view")};
    }
}

/// Turns a box about its centre, and another shape about that of its bounding box.
Geometry turnedShape(const Geometry& shape, const Vector& degrees) {
    if (const Box* box = boxOf(shape)) {
        const auto* already = std::get_if<TurnedBox>(&shape);
        TurnedBox turned = already ? inDegrees(*already) : TurnedBox{*box};
        Vector angles = shownDegrees(turned.orientation) + degrees;
        for (double& angle : angles.values) {
            angle = std::round(angle * 1000) / 1000;
        }
        turned.orientation = Orientation::ofDegrees(angles);
        return turned;
    }
    const auto [x, y, z] = middleOf(shape).values;
    const Vector middle{{x.toDouble(), y.toDouble(), z.toDouble()}};
    const Orientation orientation = Orientation::ofDegrees(degrees);
    std::vector<Vector> points = pointsOf(shape);
    for (Vector& point : points) {
        point = middle + orientation.turn(point - middle);
    }
    return withPoints(shape, points);
}

void refuseInvalid(const Scene& scene, const QString& message) {
    if (const Verdict verdict = examine(scene).verdict; verdict.answer() == Answer::Invalid) {
        throw Problem{message.arg(asPlainText(whySentence(verdict, Digits::All)))};
    }
}

} // namespace

std::vector<Scene> scenesInMotion(const Scene& scene, const FigureOptions& options) {
    checkMotion(scene, options);
    const bool turns = options.turn != Vector();
    Scene moving = scene;
    moving.expect.reset();
    // The exact rule agrees with that of whole numbers wherever both apply.
    if ((turns || (options.smooth && options.to)) && scene.setup.rule == &integerRule()) {
        moving.setup.rule = &exactRule();
    }
    std::vector<Scene> scenes = options.to ? glideShape(moving, *options.to, options.frames)
                                           : std::vector(static_cast<std::size_t>(options.frames), moving);
    if (options.to) {
        refuseInvalid(scenes.back(), Text::tr("the box that B goes to is invalid: %1"));
    }
    for (std::size_t frame = 1; turns && frame < scenes.size(); ++frame) {
        Collider& b = scenes[frame][Role::B];
        b.setGeometry(turnedShape(b.geometry(), options.turn * options.progressAt(frame)));
        refuseInvalid(scenes[frame], Text::tr("B is invalid once it turns: %1"));
    }
    scenes.front() = scene;
    return scenes;
}

} // namespace hitscope
