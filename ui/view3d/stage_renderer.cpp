#include "ui/view3d/stage_renderer.h"

#include "core/formats/translation.h"
#include "ui/picture/stage/stage.h"
#include "ui/view3d/backend.h"
#include "ui/view3d/stage_scene.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QThread>

namespace hitscope {
namespace {

QSurfaceFormat coreProfile() {
    QSurfaceFormat format;
    format.setVersion(3, 2);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

/// Checks for OpenGL 3.2, without which Qt3D would hang or crash. Returns the largest side of an image.
Result<int> probeOpenGl() {
    QOpenGLContext context;
    context.setFormat(coreProfile());
    if (!context.create()) {
        return Problem{Text::tr("OpenGL is not available")};
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface) || context.isOpenGLES() ||
        context.format().version() < std::pair(3, 2)) {
        return Problem{Text::tr("OpenGL 3.2 is not available")};
    }
    int largestSide = 0;
    context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largestSide);
    context.doneCurrent();
    return largestSide;
}

/// A broken shader or driver gives a blank image and no error, so one known face is drawn and read back.
bool drawsCorrectly(StageRenderer& renderer) {
    const Bounds square{{{{-1, 1}, {-1, 1}, {0, 0}}}};
    Stage stage;
    stage.projection = Projection({.angles = frontView}, Up::Y, square, {64, 64});
    stage.shapes.emplace_back(Face{{{{-9, -9, 0}}, {{9, -9, 0}}, {{0, 9, 0}}}, Qt::red});
    const Result<QImage> image = renderer.render(stage, Qt::black, 1);
    return image && image->pixelColor(32, 32).red() > 200;
}

} // namespace

QSize pixelSizeOf(const Stage& stage, double pixelRatio) {
    return (stage.projection.size() * pixelRatio).toSize().expandedTo({1, 1});
}

struct StageRenderer::Worker {
    QThread thread;
    /// The surface lives on the thread that draws.
    QOffscreenSurface surface;
    std::unique_ptr<StageScene> scene;

    /// Runs `work` on the thread that draws, at once if that is the caller's, and returns its future.
    template <class Work>
    auto run(Work work) {
        const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
        auto result = task->get_future();
        QMetaObject::invokeMethod(&surface, [task] { (*task)(); });
        return result;
    }
};

Result<std::unique_ptr<StageRenderer>> StageRenderer::create(Thread thread) {
    if (liveBackend != Backend::Qt3D) {
        return Problem{Text::tr("this build of Hitscope has no Qt3D; use the renderer painter")};
    }
    const Result<int> largestSide = probeOpenGl();
    if (!largestSide) {
        return largestSide.problem();
    }
    // Qt3D's other renderer, rhi, crashes off screen. Qt3D takes its context's format from the default one.
    qputenv("QT3D_RENDERER", "opengl");
    // With two entities, handing Qt3D's jobs to several threads takes longer than doing them.
    qputenv("QT3D_MAX_THREAD_COUNT", "1");
    QSurfaceFormat::setDefaultFormat(coreProfile());
    std::unique_ptr<StageRenderer> renderer(new StageRenderer(*largestSide, thread));
    if (!drawsCorrectly(*renderer)) {
        return Problem{Text::tr("Qt3D cannot draw with this OpenGL driver")};
    }
    return renderer;
}

StageRenderer::StageRenderer(int largestSide, Thread thread)
    : m_largestSide(largestSide), m_worker(std::make_unique<Worker>()) {
    Worker& worker = *m_worker;
    worker.surface.setFormat(coreProfile());
    worker.surface.create();
    // A surface with no handle is a hidden window, as under Wayland and Windows. Qt3D makes one more of its
    // own, and only the GUI thread may make windows.
    if (thread == Thread::Own && QOpenGLContext::supportsThreadedOpenGL() && worker.surface.handle()) {
        worker.surface.moveToThread(&worker.thread);
        worker.thread.start();
    }
    if constexpr (liveBackend == Backend::Qt3D) {
        worker.run([&worker] { worker.scene = StageScene::create(worker.surface); });
    }
}

StageRenderer::~StageRenderer() {
    Worker& worker = *m_worker;
    // Only the GUI thread may make or destroy a surface.
    worker
        .run([&worker, home = QThread::currentThread()] {
            worker.scene.reset();
            worker.surface.moveToThread(home);
        })
        .wait();
    worker.thread.quit();
    worker.thread.wait();
}

std::future<Result<QImage>> StageRenderer::start(std::shared_ptr<const Stage> stage, const QColor& background,
                                                 double pixelRatio, const QRectF& part) {
    return m_worker->run([=, this, stage = std::move(stage)]() -> Result<QImage> {
        if (const QSize pixels = pixelSizeOf(*stage, pixelRatio);
            std::max(pixels.width(), pixels.height()) > m_largestSide) {
            return Problem{Text::tr("OpenGL draws at most %1 pixels a side here").arg(m_largestSide)};
        }
        QImage image = m_worker->scene->draw(*stage, background, pixelRatio, part);
        if (image.isNull()) {
            return Problem{Text::tr("Qt3D delivered no image")};
        }
        return image;
    });
}

Result<QImage> StageRenderer::render(const Stage& stage, const QColor& background, double pixelRatio,
                                     const QRectF& part) {
    return start(std::make_shared<const Stage>(stage), background, pixelRatio, part).get();
}

} // namespace hitscope
