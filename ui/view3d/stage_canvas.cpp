#include "ui/view3d/stage_canvas.h"

#include "ui/picture/stage/stage.h"
#include "ui/view3d/stage_scene.h"

#include <QPainter>

#include <utility>

namespace hitscope {

namespace {

/// Paints the part of `image` that `hole` does not cover. Each lies at its own offset.
void paintAround(QPainter& painter, const QImage& image, const QImage& hole) {
    for (const QRect& part :
         QRegion(QRect(image.offset(), image.size())) - QRect(hole.offset(), hole.size())) {
        painter.drawImage(part.topLeft(), image, part.translated(-image.offset()));
    }
}

} // namespace

bool StageCanvas::canBuildOn(const Picture& picture) const {
    return m_drawn.stage && m_drawn.background == picture.background &&
           m_drawn.pixelRatio == picture.pixelRatio &&
           m_drawn.stage->projection.size() == picture.stage->projection.size();
}

void StageCanvas::prepare(const Picture& picture) {
    if (m_patch.valid() || picture == m_drawn) {
        return;
    }
    const Stage blank;
    if (const QRectF change = picture.stage->shapesChangedSince(canBuildOn(picture) ? *m_drawn.stage : blank);
        !change.isEmpty()) {
        m_patch = m_renderer->start(picture.stage, picture.background, picture.pixelRatio, change);
        m_coming = picture;
    }
}

Failure StageCanvas::paint(QPainter& painter, const Picture& picture) {
    if (m_coming != picture) {
        m_patch = {};
    }
    prepare(picture);
    // A format without alpha lets QPainter copy an opaque image without blending.
    const QImage::Format format =
        picture.background.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
    if (!canBuildOn(picture)) {
        m_image = QImage(pixelSizeOf(*picture.stage, picture.pixelRatio), format);
        m_image.fill(picture.background);
        m_latest = {};
    }
    m_drawn = picture;
    if (m_patch.valid()) {
        Result<QImage> patch = std::exchange(m_patch, {}).get();
        if (!patch) {
            return patch.problem();
        }
        patch->reinterpretAsFormat(format);
        QPainter patcher(&m_image);
        patcher.setCompositionMode(QPainter::CompositionMode_Source);
        paintAround(patcher, m_latest, *patch);
        m_latest = std::move(*patch);
    }
    const double pixel = 1 / painter.device()->devicePixelRatio();
    painter.save();
    painter.scale(pixel, pixel);
    paintAround(painter, m_image, m_latest);
    paintAround(painter, m_latest, {});
    painter.restore();
    return std::nullopt;
}

} // namespace hitscope
