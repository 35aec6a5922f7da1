#include "ui/view3d/stage_canvas.h"

#include "ui/picture/stage/stage.h"
#include "ui/view3d/stage_scene.h"

#include <QPainter>

#include <utility>

namespace hitscope {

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
        patcher.drawImage(patch->offset(), *patch);
    }
    painter.drawImage(QRectF({}, QSizeF(m_image.size()) / painter.device()->devicePixelRatio()), m_image);
    return std::nullopt;
}

} // namespace hitscope
