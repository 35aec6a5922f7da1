#pragma once

#include "core/formats/result.h"

#include <QImage>

#include <future>
#include <memory>

namespace hitscope {

struct Stage;

/// Draws a stage's shapes with Qt3D, off screen. An ordinary widget then shows the image, so labels can go
/// over it and nothing runs between frames.
class StageRenderer {
public:
    /// Which thread draws. Own needs the caller to have an event loop, and falls back to the caller's thread
    /// where the driver or the window system cannot draw on another.
    enum class Thread { Callers, Own };

    /// Fails, with the cause, where there is no usable OpenGL.
    static Result<std::unique_ptr<StageRenderer>> create(Thread thread = Thread::Callers);
    ~StageRenderer();

    /// Draws the stage at `pixelRatio` image pixels for each stage pixel. Reading back is most of the cost,
    /// so a `part` of the stage can be asked for; the image's offset then says where it lies.
    Result<QImage> render(const Stage& stage, const QColor& background, double pixelRatio,
                          const QRectF& part = {});
    /// Starts a render() and returns its future. It runs in the background only on a thread of its own.
    std::future<Result<QImage>> start(std::shared_ptr<const Stage> stage, const QColor& background,
                                      double pixelRatio, const QRectF& part);

private:
    struct Worker;

    StageRenderer(int largestSide, Thread thread);

    int m_largestSide;
    std::unique_ptr<Worker> m_worker;
};

} // namespace hitscope
