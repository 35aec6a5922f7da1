#include "ui/view3d/stage_renderer.h"

#include "ui/picture/stage/stage.h"
#include "ui/view3d/crowd_material.h"
#include "ui/view3d/stage_material.h"

#include <QCoreApplication>
#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QVector3D>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>

#include <tuple>

namespace hitscope {

using namespace Qt3DCore;
using namespace Qt3DRender;

namespace {

struct Renderer {
    Q_DECLARE_TR_FUNCTIONS(Renderer)
};

QSurfaceFormat coreProfile() {
    QSurfaceFormat format;
    format.setVersion(3, 2);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

template <class Item>
QAttribute* addAttribute(QGeometryRenderer& mesh, Qt3DCore::QBuffer* buffer, const char* name, uint floats,
                         std::size_t offset) {
    auto* attribute =
        new QAttribute(buffer, name, QAttribute::Float, floats, 0, static_cast<uint>(offset), sizeof(Item));
    mesh.geometry()->addAttribute(attribute);
    return attribute;
}

/// The largest side that an image may have. Without this probe, Qt3D would wait for ever or crash.
Result<int> probeOpenGl() {
    QOpenGLContext context;
    context.setFormat(coreProfile());
    if (!context.create()) {
        return Problem{Renderer::tr("OpenGL is not available")};
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface) || context.isOpenGLES() ||
        context.format().version() < std::pair(3, 2)) {
        return Problem{Renderer::tr("OpenGL 3.2 is not available")};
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

/// Every node is made up front: one added later would miss the next capture.
struct StageRenderer::Scene3D {
    QOffscreenSurface surface;
    QAspectEngine engine;
    QEntity* root = new QEntity;
    QRenderSurfaceSelector* surfaceSelector = new QRenderSurfaceSelector;
    QTexture2D* target = new QTexture2D;
    QClearBuffers* clear = nullptr;
    QRenderCapture* capture = nullptr;
    Qt3DCore::QBuffer* vertices = new Qt3DCore::QBuffer;
    QGeometryRenderer* mesh = new QGeometryRenderer;
    Qt3DCore::QBuffer* instances = new Qt3DCore::QBuffer;
    QGeometryRenderer* crowd = new QGeometryRenderer;
    QParameter* viewer = new QParameter(QStringLiteral("viewer"), QVector4D());
    QParameter* crowdColor = new QParameter(QStringLiteral("crowdColor"), QColor());
    QParameter* discs = new QParameter(QStringLiteral("discs"), false);
    QParameter* discU = new QParameter(QStringLiteral("discU"), QVector3D());
    QParameter* discV = new QParameter(QStringLiteral("discV"), QVector3D());
    QParameter* clipMatrix = new QParameter(QStringLiteral("clipMatrix"), QMatrix4x4());
    QParameter* stageSize = new QParameter(QStringLiteral("stageSize"), QVector2D());
    QParameter* pixelRatio = new QParameter(QStringLiteral("pixelRatio"), 1.0F);

    Scene3D() {
        surface.setFormat(coreProfile());
        surface.create();
        root->addComponent(makeFrameGraph());
        makeMeshes();
        // They are drawn in this order.
        addEntity(crowd, crowdVertexShader(), crowdFragmentShader(),
                  {clipMatrix, pixelRatio, viewer, crowdColor, discs, discU, discV});
        addEntity(mesh, stageVertexShader(), stageFragmentShader(), {clipMatrix, pixelRatio, stageSize});
        engine.setRunMode(QAspectEngine::Manual);
        engine.registerAspect(new QRenderAspect);
        engine.setRootEntity(QEntityPtr(root));
        // The first capture is blank unless two frames have gone before it.
        engine.processFrame();
        engine.processFrame();
    }

    ~Scene3D() { engine.setRootEntity({}); }

    QRenderSettings* makeFrameGraph() {
        surfaceSelector->setSurface(&surface);
        surfaceSelector->setExternalRenderTargetSize({1, 1});
        target->setFormat(QAbstractTexture::RGBA8_UNorm);
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(QRenderTargetOutput::Color0);
        output->setTexture(target);
        auto* targetSelector = new QRenderTargetSelector(surfaceSelector);
        targetSelector->setTarget(new QRenderTarget);
        targetSelector->target()->addOutput(output);
        if (QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)) {
            // With one output, Qt3D 6.7 selects no draw buffer. A second, with no texture, avoids that.
            auto* spare = new QRenderTargetOutput;
            spare->setAttachmentPoint(QRenderTargetOutput::Color1);
            targetSelector->target()->addOutput(spare);
        }
        clear = new QClearBuffers(targetSelector);
        clear->setBuffers(QClearBuffers::ColorBuffer);
        capture = new QRenderCapture(clear);
        auto* settings = new QRenderSettings;
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        settings->setActiveFrameGraph(surfaceSelector);
        return settings;
    }

    void makeMeshes() const {
        vertices->setUsage(Qt3DCore::QBuffer::DynamicDraw);
        mesh->setGeometry(new QGeometry);
        addAttribute<StageVertex>(*mesh, vertices, "from", 3, offsetof(StageVertex, from));
        addAttribute<StageVertex>(*mesh, vertices, "to", 3, offsetof(StageVertex, to));
        addAttribute<StageVertex>(*mesh, vertices, "color", 4, offsetof(StageVertex, color));
        addAttribute<StageVertex>(*mesh, vertices, "corner", 2, offsetof(StageVertex, corner));
        addAttribute<StageVertex>(*mesh, vertices, "pen", 3, offsetof(StageVertex, pen));

        auto* faces = new Qt3DCore::QBuffer;
        faces->setData(crowdVertices());
        instances->setUsage(Qt3DCore::QBuffer::DynamicDraw);
        crowd->setGeometry(new QGeometry);

        crowd->setEnabled(false);
        addAttribute<CrowdVertex>(*crowd, faces, "axis", 1, offsetof(CrowdVertex, axis));
        addAttribute<CrowdVertex>(*crowd, faces, "corner", 2, offsetof(CrowdVertex, corner));
        QAttribute* low =
            addAttribute<CrowdInstance>(*crowd, instances, "low", 3, offsetof(CrowdInstance, low));
        low->setDivisor(1);
        // Nothing is culled, but Qt3D warns unless it finds points to take bounds from.
        crowd->geometry()->setBoundingVolumePositionAttribute(low);
        addAttribute<CrowdInstance>(*crowd, instances, "high", 3, offsetof(CrowdInstance, high))
            ->setDivisor(1);
        addAttribute<CrowdInstance>(*crowd, instances, "strength", 1, offsetof(CrowdInstance, strength))
            ->setDivisor(1);
    }

    void setCrowd(const Stage& stage) const {
        instances->setData(crowdInstances(stage));
        crowd->setInstanceCount(static_cast<int>(stage.crowd.size()));
        crowd->setVertexCount((stage.discPlane ? 1 : 3) * faceVertexCount);
        viewer->setValue(stage.projection.viewer());
        crowdColor->setValue(stage.crowdColor);
        discs->setValue(stage.discPlane.has_value());
        if (const auto& plane = stage.discPlane) {
            discU->setValue(std::make_from_tuple<QVector3D>(narrowed(plane->front())));
            discV->setValue(std::make_from_tuple<QVector3D>(narrowed(plane->back())));
        }
    }

    void addEntity(QGeometryRenderer* triangles, const QByteArray& vertexShader,
                   const QByteArray& fragmentShader, std::initializer_list<QParameter*> uniforms) const {
        auto* program = new QShaderProgram;
        program->setVertexShaderCode(vertexShader);
        program->setFragmentShaderCode(fragmentShader);
        auto* blend = new QBlendEquationArguments;
        blend->setSourceRgba(QBlendEquationArguments::One);
        blend->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        auto* noCulling = new QCullFace;
        noCulling->setMode(QCullFace::NoCulling);
        auto* pass = new QRenderPass;
        pass->setShaderProgram(program);
        pass->addRenderState(blend);
        pass->addRenderState(noCulling);
        auto* technique = new QTechnique;
        technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
        technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
        technique->graphicsApiFilter()->setMajorVersion(3);
        technique->graphicsApiFilter()->setMinorVersion(2);
        technique->addRenderPass(pass);
        auto* material = new QMaterial;
        material->setEffect(new QEffect);
        material->effect()->addTechnique(technique);
        for (QParameter* parameter : uniforms) {
            material->addParameter(parameter);
        }
        auto* entity = new QEntity(root);
        entity->addComponent(triangles);
        entity->addComponent(material);
    }
};

Result<std::unique_ptr<StageRenderer>> StageRenderer::create() {
    const Result<int> largestSide = probeOpenGl();
    if (!largestSide) {
        return largestSide.problem();
    }
    // Qt3D's other renderer, rhi, crashes off screen. Qt3D takes its context's format from the default one.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat::setDefaultFormat(coreProfile());
    std::unique_ptr<StageRenderer> renderer(new StageRenderer(*largestSide));
    if (!drawsCorrectly(*renderer)) {
        return Problem{Renderer::tr("Qt3D cannot draw with this OpenGL driver")};
    }
    return renderer;
}

StageRenderer::StageRenderer(int largestSide)
    : m_largestSide(largestSide), m_scene(std::make_unique<Scene3D>()) {}

StageRenderer::~StageRenderer() = default;

Result<QImage> StageRenderer::render(const Stage& stage, const QColor& background, double pixelRatio,
                                     const QRectF& part) {
    const QSizeF size = stage.projection.size();
    const QSize pixels = (size * pixelRatio).toSize().expandedTo({1, 1});
    if (std::max(pixels.width(), pixels.height()) > m_largestSide) {
        return Problem{Renderer::tr("OpenGL draws at most %1 pixels a side here").arg(m_largestSide)};
    }
    Scene3D& scene = *m_scene;
    scene.target->setSize(pixels.width(), pixels.height());
    scene.surfaceSelector->setExternalRenderTargetSize(pixels);
    scene.clear->setClearColor(background);
    const QByteArray vertices = stageVertices(stage);

    scene.mesh->setVertexCount(
        static_cast<int>(static_cast<std::size_t>(vertices.size()) / sizeof(StageVertex)));
    scene.vertices->setData(vertices);
    if (!stage.crowd.empty()) {
        scene.setCrowd(stage);
    }
    scene.clipMatrix->setValue(stage.projection.clipMatrix());
    scene.stageSize->setValue(QVector2D(static_cast<float>(size.width()), static_cast<float>(size.height())));
    scene.pixelRatio->setValue(static_cast<float>(pixelRatio));

    QRect wanted =
        QRectF(part.topLeft() * pixelRatio, part.size() * pixelRatio).toAlignedRect() & QRect({}, pixels);
    wanted = wanted.isEmpty() ? QRect({}, pixels) : wanted;
    // OpenGL counts rows from the bottom.
    const QRect fromBottom({wanted.x(), pixels.height() - wanted.y() - wanted.height()}, wanted.size());
    std::unique_ptr<QRenderCaptureReply> reply(scene.capture->requestCapture(fromBottom));
    constexpr int mostFrames = 20;
    for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame) {
        // One frame draws and captures; the next only hands the image over, and need not draw again.
        const bool draws = frame % 2 == 0;
        scene.mesh->setEnabled(draws && !vertices.isEmpty());
        scene.crowd->setEnabled(draws && !stage.crowd.empty());
        scene.capture->setEnabled(draws);
        scene.engine.processFrame();
    }
    QImage image = reply->image();
    // While the reply shares the image, changing it would copy it.
    reply.reset();
    if (image.size() != wanted.size()) {
        return Problem{Renderer::tr("Qt3D delivered no image")};
    }
    image.setOffset(wanted.topLeft());
    return image;
}

} // namespace hitscope
