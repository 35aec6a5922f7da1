#include "ui/view3d/stage_canvas.h"

#include "ui/picture/stage/stage.h"
#include "ui/view3d/stage_scene.h"

#include <QPainter>

#include <utility>

namespace hitscope {
namespace {

void copyOnto(QPainter& painter, const QImage& image) {
    const double ratio = painter.device()->devicePixelRatio();
    painter.drawImage(QRectF(QPointF(image.offset()) / ratio, QSizeF(image.size()) / ratio), image);
}

} // namespace

bool StageCanvas::canBuildOn(const Picture& picture) const {
    return m_drawn.stage && m_drawn.background == picture.background &&
           m_drawn.pixelRatio == picture.pixelRatio &&
           m_drawn.stage->projection.size() == picture.stage->projection.size();
}

void StageCanvas::prepare(const Picture& picture) {
    if (m_nextPatch.valid() || picture == m_drawn) {
        return;
    }
    const Stage blank;
    if (const QRectF change = picture.stage->shapesChangedSince(canBuildOn(picture) ? *m_drawn.stage : blank);
        !change.isEmpty()) {
        m_nextPatch = m_renderer->start(picture.stage, picture.background, picture.pixelRatio, change);
        m_coming = picture;
    }
}

Failure StageCanvas::paint(QPainter& painter, const Picture& picture) {
    if (m_coming != picture) {
        m_nextPatch = {};
    }
    prepare(picture);
    // All of this is done in the time that Qt3D needs anyway.
    if (!canBuildOn(picture)) {
        m_image = QImage(pixelSizeOf(*picture.stage, picture.pixelRatio), QImage::Format_RGB32);
        m_image.fill(picture.background);
    } else if (!m_patch.isNull()) {
        QPainter canvas(&m_image);
        copyOnto(canvas, m_patch);
    }
    m_patch = {};
    m_drawn = picture;
    copyOnto(painter, m_image);

    if (m_nextPatch.valid()) {
        Result<QImage> patch = std::exchange(m_nextPatch, {}).get();
        if (!patch) {
            return patch.problem();
        }
        m_patch = std::move(*patch);
        // It is opaque, and saying so spares blending it.
        m_patch.reinterpretAsFormat(QImage::Format_RGB32);
        copyOnto(painter, m_patch);
    }
    return std::nullopt;
}

} // namespace hitscope
