#pragma once

#include <QImage>

#include <memory>

class QOffscreenSurface;

namespace hitscope {

struct Stage;

/// The Qt3D engine and nodes that draw a stage. It is made, used and destroyed on one thread.
class StageScene {
public:
    static std::unique_ptr<StageScene> create(QOffscreenSurface& surface);
    virtual ~StageScene() = default;

    /// Draws the stage, or a `part` of it, for StageRenderer. The image is null if Qt3D delivers none.
    virtual QImage draw(const Stage& stage, const QColor& background, double pixelRatio,
                        const QRectF& part) = 0;
};

QSize pixelSizeOf(const Stage& stage, double pixelRatio);

} // namespace hitscope
