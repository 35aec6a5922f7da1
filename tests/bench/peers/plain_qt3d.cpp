#include "tests/bench/peers/plain_qt3d.h"

#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>

#include <memory>

namespace hitscope::bench {
namespace {

using namespace Qt3DRender;

class EmptyScene {
public:
    explicit EmptyScene(QSize size) {
        m_surface.create();
        auto* texture = new QTexture2D;
        texture->setSize(size.width(), size.height());
        texture->setFormat(QAbstractTexture::RGBA8_UNorm);
        auto* color = new QRenderTargetOutput;
        color->setTexture(texture);
        auto* graph = new QRenderSurfaceSelector;
        graph->setSurface(&m_surface);
        graph->setExternalRenderTargetSize(size);
        auto* offscreen = new QRenderTargetSelector(graph);
        offscreen->setTarget(new QRenderTarget);
        offscreen->target()->addOutput(color);
        m_clear = new QClearBuffers(offscreen);
        m_clear->setBuffers(QClearBuffers::ColorBuffer);
        m_capture = new QRenderCapture(m_clear);

        auto* settings = new QRenderSettings;
        settings->setActiveFrameGraph(graph);
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        const auto root = Qt3DCore::QEntityPtr::create();
        root->addComponent(settings);
        m_engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_engine.registerAspect(new QRenderAspect);
        m_engine.setRootEntity(root);
        for (int warmUp = 0; warmUp < 2; ++warmUp) {
            m_engine.processFrame();
        }
    }

    ~EmptyScene() { m_engine.setRootEntity({}); }

    QImage deliver(const QColor& color) {
        m_clear->setClearColor(color);
        const std::unique_ptr<QRenderCaptureReply> reply(m_capture->requestCapture());
        for (int frame = 0; frame < 20 && !reply->isComplete(); ++frame) {
            m_engine.processFrame();
        }
        return reply->image();
    }

private:
    QOffscreenSurface m_surface;
    Qt3DCore::QAspectEngine m_engine;
    QClearBuffers* m_clear = nullptr;
    QRenderCapture* m_capture = nullptr;
};

} // namespace

std::function<QImage(const QColor&)> plainQt3D(QSize size) {
    return
        [scene = std::make_shared<EmptyScene>(size)](const QColor& color) { return scene->deliver(color); };
}

} // namespace hitscope::bench
