#include "core/formats/camera_text.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"

#include <algorithm>
#include <cmath>

namespace hitscope {

namespace {

struct NamedView {
    const char* name;
    std::optional<Angles> angles;
};

constexpr std::array namedViews{NamedView{"3d", std::nullopt}, NamedView{"front", frontView},
                                NamedView{"top", topView}, NamedView{"side", sideView}};

} // namespace

Result<std::optional<Angles>> readAngles(const QString& text) {
    for (const NamedView& view : namedViews) {
        if (text.compare(view.name, Qt::CaseInsensitive) == 0) {
            return view.angles;
        }
    }
    const auto yaw = readTypedNumber(text.section(u',', 0, 0));
    const auto pitch = readTypedNumber(text.section(u',', 1, 1));
    if (!yaw || !pitch || text.count(u',') != 1) {
        return Problem{Text::tr("“%1” is not one of 3d, front, top, side, or two angles such as 30,20")
                           .arg(excerpt(text))};
    }
    const Camera camera{.angles = Angles{*yaw, *pitch}};
    if (const Failure failure = checkCamera(camera)) {
        return *failure;
    }
    return camera.angles;
}

QString anglesText(const std::optional<Angles>& angles) {
    const auto named = std::ranges::find(namedViews, angles, &NamedView::angles);
    return named != namedViews.end() ? QString(named->name)
                                     : numberText(angles->yaw) + u',' + numberText(angles->pitch);
}

Failure checkCamera(const Camera& camera) {
    const bool anglesFit =
        !camera.angles || (std::abs(camera.angles->yaw) <= 360 && std::abs(camera.angles->pitch) <= 90);
    if (!anglesFit) {
        return Problem{Text::tr("the yaw must be from -360 to 360 degrees, and the pitch from -90 to 90")};
    }
    if (std::isnan(camera.zoom) || camera.zoom < Camera::zoomRange.lo || camera.zoom > Camera::zoomRange.hi) {
        return Problem{
            Text::tr("the zoom must be from %1 to %2").arg(Camera::zoomRange.lo).arg(Camera::zoomRange.hi)};
    }
    if (!std::ranges::all_of(camera.pan.values,
                             [](double each) { return std::abs(each) <= Camera::maxPan; })) {
        return Problem{Text::tr("each number of the pan must be from -%1 to %1").arg(Camera::maxPan)};
    }
    return std::nullopt;
}

} // namespace hitscope
