#include "ui/picture/stage/stage.h"
#include "ui/view3d/qt3d/crowd_material.h"
#include "ui/view3d/qt3d/stage_material.h"
#include "ui/view3d/stage_scene.h"

#include <QMatrix4x4>
#include <QOffscreenSurface>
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
#include <Qt3DRender/QScissorTest>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>

#include <tuple>

namespace hitscope {
namespace {

using namespace Qt3DCore;
using namespace Qt3DRender;

template <class Item>
QAttribute* addAttribute(QGeometryRenderer& mesh, Qt3DCore::QBuffer* buffer, const char* name, uint floats,
                         std::size_t offset) {
    auto* attribute =
        new QAttribute(buffer, name, QAttribute::Float, floats, 0, static_cast<uint>(offset), sizeof(Item));
    mesh.geometry()->addAttribute(attribute);
    return attribute;
}

/// Every node is made up front: one added later would miss the next capture.
class Nodes final : public StageScene {
public:
    explicit Nodes(QOffscreenSurface& surface) {
        m_surfaceSelector->setSurface(&surface);
        m_root->addComponent(makeFrameGraph());
        makeMeshes();
        // The entities are drawn in the order in which they are added.
        addEntity(m_crowd, crowdVertexShader(), crowdFragmentShader(),
                  {m_clipMatrix, m_pixelRatio, m_viewer, m_discs, m_discU, m_discV});
        addEntity(m_mesh, stageVertexShader(), stageFragmentShader(),
                  {m_clipMatrix, m_pixelRatio, m_stageSize});
        m_engine.setRunMode(QAspectEngine::Manual);
        m_engine.registerAspect(new QRenderAspect);
        m_engine.setRootEntity(QEntityPtr(m_root));
        // The first capture is blank unless two frames have gone before it.
        m_engine.processFrame();
        m_engine.processFrame();
    }

    ~Nodes() override { m_engine.setRootEntity({}); }

    QImage draw(const Stage& stage, const QColor& background, double ratio, const QRectF& part) override {
        const QSizeF size = stage.projection.size();
        const QSize pixels = pixelSizeOf(stage, ratio);
        m_target->setSize(pixels.width(), pixels.height());
        m_surfaceSelector->setExternalRenderTargetSize(pixels);
        m_clear->setClearColor(background);
        QRect wanted =
            QRectF(part.topLeft() * ratio, part.size() * ratio).toAlignedRect() & QRect({}, pixels);
        wanted = wanted.isEmpty() ? QRect({}, pixels) : wanted;
        const QByteArray bytes =
            stageVertices(stage, ratio, {QPointF(wanted.topLeft()) / ratio, QSizeF(wanted.size()) / ratio});

        m_mesh->setVertexCount(
            static_cast<int>(static_cast<std::size_t>(bytes.size()) / sizeof(StageVertex)));
        m_vertices->setData(bytes);
        m_mesh->setEnabled(!bytes.isEmpty());
        m_crowd->setEnabled(!stage.crowd.empty());
        if (!stage.crowd.empty()) {
            setCrowd(stage);
        }
        m_clipMatrix->setValue(stage.projection.clipMatrix());
        m_stageSize->setValue(QVector2D(static_cast<float>(size.width()), static_cast<float>(size.height())));
        m_pixelRatio->setValue(static_cast<float>(ratio));

        // OpenGL counts rows from the bottom.
        const QRect fromBottom({wanted.x(), pixels.height() - wanted.y() - wanted.height()}, wanted.size());
        m_scissor->setLeft(fromBottom.left());
        m_scissor->setBottom(fromBottom.top());
        m_scissor->setWidth(fromBottom.width());
        m_scissor->setHeight(fromBottom.height());
        std::unique_ptr<QRenderCaptureReply> reply(m_capture->requestCapture(fromBottom));
        constexpr int mostFrames = 20;
        for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame) {
            // One frame draws and captures; the next only hands the image over, and need not draw again.
            m_surfaceSelector->setEnabled(frame % 2 == 0);
            m_engine.processFrame();
        }
        QImage image = reply->image();
        // While the reply shares the image, changing it would copy it.
        reply.reset();
        image.setOffset(wanted.topLeft());
        return image.size() == wanted.size() ? image : QImage();
    }

private:
    QRenderSettings* makeFrameGraph() {
        m_surfaceSelector->setExternalRenderTargetSize({1, 1});
        m_target->setFormat(QAbstractTexture::RGBA8_UNorm);
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(QRenderTargetOutput::Color0);
        output->setTexture(m_target);
        auto* targetSelector = new QRenderTargetSelector(m_surfaceSelector);
        targetSelector->setTarget(new QRenderTarget);
        targetSelector->target()->addOutput(output);
        if (QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)) {
            // With one output, Qt3D 6.7 selects no draw buffer. A second, with no texture, avoids that.
            auto* spare = new QRenderTargetOutput;
            spare->setAttachmentPoint(QRenderTargetOutput::Color1);
            targetSelector->target()->addOutput(spare);
        }
        m_clear = new QClearBuffers(targetSelector);
        m_clear->setBuffers(QClearBuffers::ColorBuffer);

        m_capture = new QRenderCapture(m_clear);
        auto* settings = new QRenderSettings;
        settings->setRenderPolicy(QRenderSettings::OnDemand);
        settings->setActiveFrameGraph(m_surfaceSelector);
        return settings;
    }

    void makeMeshes() const {
        m_vertices->setUsage(Qt3DCore::QBuffer::DynamicDraw);
        m_mesh->setGeometry(new QGeometry);
        addAttribute<StageVertex>(*m_mesh, m_vertices, "from", 3, offsetof(StageVertex, from));
        addAttribute<StageVertex>(*m_mesh, m_vertices, "to", 3, offsetof(StageVertex, to));
        addAttribute<StageVertex>(*m_mesh, m_vertices, "color", 4, offsetof(StageVertex, color));
        addAttribute<StageVertex>(*m_mesh, m_vertices, "corner", 2, offsetof(StageVertex, corner));
        addAttribute<StageVertex>(*m_mesh, m_vertices, "pen", 3, offsetof(StageVertex, pen));

        auto* faces = new Qt3DCore::QBuffer;
        faces->setData(crowdVertices());
        m_instances->setUsage(Qt3DCore::QBuffer::DynamicDraw);
        m_crowd->setGeometry(new QGeometry);

        m_crowd->setEnabled(false);
        addAttribute<CrowdVertex>(*m_crowd, faces, "axis", 1, offsetof(CrowdVertex, axis));
        addAttribute<CrowdVertex>(*m_crowd, faces, "corner", 2, offsetof(CrowdVertex, corner));
        QAttribute* low =
            addAttribute<CrowdInstance>(*m_crowd, m_instances, "low", 3, offsetof(CrowdInstance, low));
        low->setDivisor(1);
        // Nothing is culled, but Qt3D warns unless it finds points to take bounds from.
        m_crowd->geometry()->setBoundingVolumePositionAttribute(low);
        addAttribute<CrowdInstance>(*m_crowd, m_instances, "high", 3, offsetof(CrowdInstance, high))
            ->setDivisor(1);
        addAttribute<CrowdInstance>(*m_crowd, m_instances, "tint", 4, offsetof(CrowdInstance, tint))
            ->setDivisor(1);
    }

    void setCrowd(const Stage& stage) const {
        m_instances->setData(crowdInstances(stage));
        m_crowd->setInstanceCount(static_cast<int>(stage.crowd.size()));
        m_crowd->setVertexCount((stage.discPlane ? 1 : 3) * faceVertexCount);
        m_viewer->setValue(stage.projection.viewer());
        m_discs->setValue(stage.discPlane.has_value());
        if (const auto& plane = stage.discPlane) {
            m_discU->setValue(std::make_from_tuple<QVector3D>(narrowed(plane->front())));
            m_discV->setValue(std::make_from_tuple<QVector3D>(narrowed(plane->back())));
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
        pass->addRenderState(m_scissor);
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
        auto* entity = new QEntity(m_root);
        entity->addComponent(triangles);
        entity->addComponent(material);
    }

    QAspectEngine m_engine;
    QEntity* m_root = new QEntity;
    QRenderSurfaceSelector* m_surfaceSelector = new QRenderSurfaceSelector;
    QTexture2D* m_target = new QTexture2D;
    QClearBuffers* m_clear = nullptr;
    QRenderCapture* m_capture = nullptr;
    QScissorTest* m_scissor = new QScissorTest;
    Qt3DCore::QBuffer* m_vertices = new Qt3DCore::QBuffer;
    QGeometryRenderer* m_mesh = new QGeometryRenderer;
    Qt3DCore::QBuffer* m_instances = new Qt3DCore::QBuffer;
    QGeometryRenderer* m_crowd = new QGeometryRenderer;
    QParameter* m_viewer = new QParameter(QStringLiteral("viewer"), QVector4D());
    QParameter* m_discs = new QParameter(QStringLiteral("discs"), false);
    QParameter* m_discU = new QParameter(QStringLiteral("discU"), QVector3D());
    QParameter* m_discV = new QParameter(QStringLiteral("discV"), QVector3D());
    QParameter* m_clipMatrix = new QParameter(QStringLiteral("clipMatrix"), QMatrix4x4());
    QParameter* m_stageSize = new QParameter(QStringLiteral("stageSize"), QVector2D());
    QParameter* m_pixelRatio = new QParameter(QStringLiteral("pixelRatio"), 1.0F);
};

} // namespace

std::unique_ptr<StageScene> StageScene::create(QOffscreenSurface& surface) {
    return std::make_unique<Nodes>(surface);
}

} // namespace hitscope
