#pragma once

#include "core/formats/result.h"

#include <QImage>

#include <memory>

namespace hitscope {

struct Stage;

/// Draws a stage's shapes with Qt3D, off screen. An ordinary widget then shows the image, so labels can go
/// over it and nothing runs between frames.
class StageRenderer {
public:
    /// Fails, with the cause, where there is no usable OpenGL.
    static Result<std::unique_ptr<StageRenderer>> create();
    ~StageRenderer();

    /// An image with `pixelRatio` pixels for each of the stage's. Reading it back is most of the cost, so a
    /// `part` of the stage can be asked for; the image's offset then says where it lies.
    Result<QImage> render(const Stage& stage, const QColor& background, double pixelRatio,
                          const QRectF& part = {});

private:
    struct Scene3D;

    explicit StageRenderer(int largestSide);

    int m_largestSide;
    std::unique_ptr<Scene3D> m_scene;
};

} // namespace hitscope
