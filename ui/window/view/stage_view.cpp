#include "ui/window/view/stage_view.h"

#include "ui/picture/drawing.h"
#include "ui/picture/stage/opening_view.h"
#include "ui/picture/stage/stage_painter.h"
#include "ui/picture/wording.h"

#include <QPainter>

namespace hitscope {

StageView::StageView(Document& document, Backend wanted) : Panel(document) {
    setObjectName("view");
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);

    setMinimumSize(200, 120);
    if (wanted == Backend::Qt3D) {
        if (auto renderer = StageRenderer::create()) {
            m_renderer = std::move(*renderer);
        } else {
            fallBack(renderer.problem());
        }
    }
    connect(&document, &Document::viewChanged, this, &StageView::invalidate);
    connect(&document, &Document::reframed, this, &StageView::reframe);
    reframe();
}

void StageView::fallBack(const Problem& problem) {
    m_renderer.reset();
    m_notice = tr("%1: drawn without Qt3D").arg(problem.cause);
    m_stage.reset();
}

Camera StageView::camera() const {
    Camera camera = document().scene().camera;
    camera.angles = camera.angles.value_or(m_openingAngles);
    return camera;
}

void StageView::lookFrom(const Angles& angles) {
    document().setCamera({.angles = angles, .lens = camera().lens, .fit = camera().fit});
}

void StageView::fit(Fit what) {
    m_frame = frameFor(document().findings(), what);
    document().setCamera({.angles = document().scene().camera.angles, .lens = camera().lens, .fit = what});
}

void StageView::fitRoom() {
    m_heldRoom = m_frame.room;
    invalidate();
}

void StageView::reframe() {
    m_frame = frameFor(document().findings(), camera().fit);
    m_openingAngles = openingAngles(document().findings().verdict, m_frame);
    invalidate();
}

void StageView::refresh() {
    const Findings& findings = document().findings();
    const AxisSet drawnBefore = m_frame.drawn;
    m_heldRoom = document().isDragging() ? std::optional(m_heldRoom.value_or(m_frame.room)) : std::nullopt;
    m_frame = m_heldRoom ? grownFrame(m_frame, findings)
                         : nextFrame(m_frame, findings, document().holdsStill() ? 2 : 0.35);
    if (m_frame.drawn != drawnBefore) {
        document().resetView();
    }
    invalidate();
}

void StageView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void StageView::invalidate() {
    if (m_frame.fit != camera().fit) {
        m_frame = frameFor(document().findings(), camera().fit);
    }
    m_stage.reset();
    m_image = {};
    setAccessibleDescription(
        QStringList{whySentence(document().findings().verdict), m_notice}.join(u' ').trimmed());
    // Most of the view is blank before and after. A crowd fills it, and takes too long to stage twice.
    update(isVisible() && document().findings().crowd.empty() ? (m_inked | inkedPart()) & inside()
                                                              : inside());
}

QRect StageView::inkedPart() {
    QRectF part = stage().extent();
    for (const Label& label : stage().labels) {
        part |= label.rect;
        if (label.leader) {
            part |= QRectF(label.leader->p1(), label.leader->p2()).normalized();
        }
    }
    return QRectF(part.topLeft() * drawingScale(*this), part.size() * drawingScale(*this))
        .toAlignedRect()
        .marginsAdded(QMargins() + 3);
}

const Stage& StageView::stage() {
    if (!m_stage) {
        const StageOptions options{QSizeF(size()) / drawingScale(*this),
                                   camera(),
                                   m_frame,
                                   m_heldRoom,
                                   document().highlight(),
                                   document().isReplay() ? std::nullopt : document().selection(),
                                   m_notice};
        m_stage = buildStage(document().findings(), options, themeOf(*this));
    }
    return *m_stage;
}

void StageView::paint(QPainter& painter, const Theme& theme) {
    const double scale = drawingScale(*this);
    if (m_renderer && m_image.isNull()) {
        const double pixelRatio = scale * devicePixelRatioF();
        if (const Result<QImage> image =
                m_renderer->render(stage(), theme.panel, pixelRatio, stage().extent())) {
            m_image = *image;
            m_image.setDevicePixelRatio(devicePixelRatioF());
        } else {
            fallBack(image.problem());
        }
    }
    m_inked = inkedPart();
    const bool keyboardFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    paintPanel(painter, rect(), theme, keyboardFocus ? palette().color(QPalette::Highlight) : QColor());
    painter.setClipRect(inside(), Qt::IntersectClip);
    if (m_renderer) {
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(QPointF(m_image.offset()) / devicePixelRatioF(), m_image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    painter.scale(scale, scale);
    if (!m_renderer) {
        paintShapes(painter, stage());
    }
    paintLabels(painter, stage(), theme);
}

} // namespace hitscope
