#include "ui/window/view/stage_view.h"

#include "ui/picture/drawing.h"
#include "ui/picture/stage/opening_view.h"
#include "ui/picture/stage/stage_painter.h"
#include "ui/picture/wording.h"

#include <QPainter>
#include <QTimer>

namespace hitscope {

StageView::StageView(Document& document, Backend wanted) : Panel(document) {
    setObjectName("view");
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);

    setMinimumSize(200, 120);
    if (wanted == Backend::Qt3D) {
        if (auto renderer = StageRenderer::create(StageRenderer::Thread::Own)) {
            m_canvas.emplace(std::move(*renderer));
        } else {
            fallBack(renderer.problem());
        }
    }
    connect(&document, &Document::viewChanged, this, &StageView::invalidate);
    connect(&document, &Document::reframed, this, &StageView::reframe);
    reframe();
}

void StageView::fallBack(const Problem& problem) {
    m_canvas.reset();
    m_notice = tr("%1: drawn without Qt3D").arg(problem.cause);
    m_stage.reset();
    QTimer::singleShot(0, this, qOverload<>(&QWidget::update));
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
    m_frame = m_heldRoom ? roomyFrame(m_frame, findings)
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
    updateWhatChanged();
    setAccessibleDescription(
        QStringList{whySentence(document().findings().verdict), m_notice}.join(u' ').trimmed());
}

void StageView::updateWhatChanged() {
    // Several changes may come before the next paint, and a huge crowd takes too long to stage for each.
    constexpr std::size_t hugeCrowd = 5000;
    if (!isVisible() || !m_painted || document().findings().crowd.size() > hugeCrowd) {
        return update(inside());
    }
    if (m_canvas) {
        m_canvas->prepare(picture());
    }
    const double scale = drawingScale(*this);
    const QRectF change = stage().shapesChangedSince(*m_painted) | stage().labelsChangedSince(*m_painted);
    const QRect stale = QTransform::fromScale(scale, scale).mapRect(change).toAlignedRect() & inside();
    // Widgets are painted in the order in which they ask, and this one has to wait for its image.
    QMetaObject::invokeMethod(this, [this, stale] { update(stale); }, Qt::QueuedConnection);
}

StageCanvas::Picture StageView::picture() {
    stage();
    return {m_stage, withAlpha(themeOf(*this).panel, 1), drawingScale(*this) * devicePixelRatioF()};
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
        m_stage = std::make_shared<const Stage>(buildStage(document().findings(), options, themeOf(*this)));
    }
    return *m_stage;
}

void StageView::paint(QPainter& painter, const Theme& theme) {
    const bool keyboardFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    if (!m_canvas || !inside().contains(painter.clipBoundingRect().toAlignedRect())) {
        paintPanel(painter, rect(), theme, keyboardFocus ? palette().color(QPalette::Highlight) : QColor());
    }
    painter.setClipRect(inside(), Qt::IntersectClip);
    if (const Failure failure = m_canvas ? m_canvas->paint(painter, picture()) : Failure()) {
        fallBack(*failure);
    }
    painter.scale(drawingScale(*this), drawingScale(*this));
    if (!m_canvas) {
        paintShapes(painter, stage());
    }
    paintLabels(painter, stage(), theme);
    m_painted = m_stage;
}

} // namespace hitscope
