#include "ui/window/view/stage_view.h"

#include "core/formats/translation.h"
#include "ui/picture/drawing.h"
#include "ui/picture/stage/opening_view.h"
#include "ui/picture/stage/stage_painter.h"
#include "ui/text/sentences.h"
#include "ui/window/view/world_of.h"

#include <QPainter>
#include <QTimer>

namespace hitscope {

StageView::StageView(Session& session, Backend wanted) : Panel(session), m_session(session) {
    setObjectName("view");
    setAccessibleName(Text::tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);

    setMinimumSize(200, 90);
    if (wanted == Backend::Qt3D) {
        if (auto renderer = StageRenderer::create(StageRenderer::Thread::Own)) {
            m_canvas.emplace(std::move(*renderer));
        } else {
            fallBack(renderer.problem());
        }
    }
    connect(&viewState(), &ViewState::changed, this, &StageView::invalidate);
    connect(&viewState(), &ViewState::reframed, this, &StageView::reframe);
    // The scan hears of an edit before the view does, when the transform does not fit the new scene yet.
    connect(
        &session.scan, &ScanController::changed, this,
        [this] {
            if (m_session.hasManyBoxes() || m_session.replay.isOpen()) {
                renewWorld();
            }
        },
        Qt::QueuedConnection);
    reframe();
}

QString StageView::fallbackNotice() const {
    return m_whyNotQt3D ? Text::tr("%1: drawn without Qt3D").arg(m_whyNotQt3D->cause) : QString();
}

void StageView::fallBack(const Problem& problem) {
    m_canvas.reset();
    m_whyNotQt3D = problem;
    m_stage.reset();
    QTimer::singleShot(0, this, qOverload<>(&QWidget::update));
}

Camera StageView::camera() const {
    Camera camera = viewState().camera();
    camera.angles = camera.angles.value_or(m_openingAngles);
    return camera;
}

void StageView::lookFrom(const Angles& angles) {
    viewState().setCamera({.angles = angles, .lens = camera().lens, .fit = camera().fit});
}

void StageView::fit(Fit what) {
    m_transform = freshTransform(what);
    viewState().setCamera({.angles = viewState().camera().angles, .lens = camera().lens, .fit = what});
}

void StageView::fitRoom() {
    m_heldRoom = m_transform.room;
    invalidate();
}

void StageView::showOutcome(bool shown) {
    m_showsOutcome = shown;
    invalidate();
}

void StageView::setSketch(const Sketch& sketch) {
    if (std::exchange(m_sketch, sketch) != sketch) {
        invalidate();
    }
}

StageTransform StageView::freshTransform(Fit what) const {
    const PairReport& report = document().report();
    const StageTransform fresh = transformFor(report, what);
    return m_session.replay.isGameLog() && what == Fit::All
               ? widenedTo(fresh, report, placesOfPair(m_session.replay))
               : fresh;
}

StageTransform StageView::steadyTransform() const {
    const PairReport& report = document().report();
    const bool isNewPair = m_framedPair != m_session.replay.pair();
    // The first rows of a live game may show too little of its world to go by.
    if (m_transform.drawn != drawnAxes(report.verdict) || m_transform.up != report.up ||
        (isNewPair && m_transform.fit == Fit::Pair) ||
        (m_session.source.isLive() && m_session.replay.frame() == 0 && viewState().isPlaying())) {
        return freshTransform(m_transform.fit);
    }
    StageTransform held = m_transform;
    held.trueDistances = true;
    const bool isUsersView = camera().zoom != 1 || camera().pan != Vector();
    if ((viewState().isPlaying() && !isNewPair) || viewState().followed() || isUsersView ||
        holdsPair(held, report.verdict)) {
        return held;
    }
    return held.fit == Fit::All ? roomyTransform(held, report) : freshTransform(Fit::Pair);
}

void StageView::renewWorld() {
    m_world.reset();
    invalidate();
}

void StageView::reframe() {
    m_levelCrowd.reset();
    m_world.reset();
    m_framedPair = m_session.replay.pair();
    m_transform = freshTransform(camera().fit);
    m_openingAngles = openingAngles(document().report().verdict, m_transform);
    invalidate();
}

void StageView::refresh() {
    const PairReport& report = document().report();
    m_levelCrowd.reset();
    m_world.reset();
    const AxisSet drawnBefore = m_transform.drawn;
    m_held = viewState().isDragging() ? m_held : Handle::Kind::Slide;
    m_heldRoom =
        viewState().isDragging() ? std::optional(m_heldRoom.value_or(m_transform.room)) : std::nullopt;
    m_transform = m_heldRoom ? roomyTransform(m_transform, report)
                  : m_session.replay.isGameLog()
                      ? steadyTransform()
                      : nextTransform(m_transform, report, viewState().holdsLayout() ? 2 : 0.35);
    m_framedPair = m_session.replay.pair();
    if (m_transform.drawn != drawnBefore) {
        viewState().resetCamera();
    }
    invalidate();
}

void StageView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void StageView::invalidate() {
    if (m_transform.fit != camera().fit) {
        m_transform = freshTransform(camera().fit);
    }
    if (const std::optional<Role> followed = viewState().followed()) {
        m_transform = centeredOn(m_transform, document().report().verdict, *followed);
    }
    if (const std::pair switches(viewState().showsTrails(), viewState().showsImages());
        std::exchange(m_worldSwitches, switches) != switches) {
        m_world.reset();
    }
    m_stage.reset();
    updateWhatChanged();
    setAccessibleDescription(
        QStringList{whySentence(document().report().verdict, Digits::Rounded), fallbackNotice()}
            .join(u' ')
            .trimmed());
}

void StageView::updateWhatChanged() {
    // Several changes may come before the next paint, and a huge crowd is too slow to rebuild for each.
    if (!isVisible() || !m_painted || document().report().crowd.size() > hugeCrowd ||
        m_painted->hasUnderlay() || document().report().art) {
        return update(inside());
    }
    if (m_canvas) {
        m_canvas->prepare(picture());
    }
    const double scale = drawingScale(*this);
    const QRectF change = stage().shapesChangedSince(*m_painted) | stage().labelsChangedSince(*m_painted);
    const QRect stale = QTransform::fromScale(scale, scale).mapRect(change).toAlignedRect() & inside();
    // Widgets are painted in the order in which they ask. The view asks last, as it must wait for its image.
    QMetaObject::invokeMethod(this, [this, stale] { update(stale); }, Qt::QueuedConnection);
}

StageCanvas::Picture StageView::picture() {
    stage();
    return {m_stage, m_stage->hasUnderlay() ? QColor(Qt::transparent) : withAlpha(themeOf(*this).panel, 1),
            drawingScale(*this) * devicePixelRatioF()};
}

const Stage& StageView::stage() {
    if (!m_stage) {
        StageOptions options{QSizeF(size()) / drawingScale(*this),
                             camera(),
                             m_transform,
                             m_heldRoom,
                             viewState().highlight(),
                             document().isReadOnly() ? std::nullopt : viewState().selection(),
                             fallbackNotice()};
        options.highlightedClause = viewState().highlightedClause();
        options.held = viewState().isDragging() ? std::optional(m_held) : std::nullopt;
        options.style.choose(PicturePart::Images, viewState().showsImages());
        const PairReport& report = document().report();
        constexpr std::size_t levelSize = 500;
        if (report.art && report.crowd.size() > levelSize && !m_levelCrowd) {
            m_levelCrowd = levelCrowdOf(report);
        }
        options.levelCrowd = m_levelCrowd;
        if (!m_world) {
            m_world = std::make_shared<const World>(worldOf(m_session, themeOf(*this)));
        }
        options.world = m_world;
        options.ghost = viewState().ghost();
        if (options.ghost) {
            // A gap that is drawn shorter than it is would put the ghost in the wrong place.
            options.transform->trueDistances = true;
            options.transform = grownTransform(grownTransform(*options.transform, report), *options.ghost);
        }
        options.sketch = m_sketch;
        options.showsOutcome = m_showsOutcome;
        // In a low view the pills would cover the shapes, and the cards beside it say the same.
        constexpr int leastHeightForPills = 180;
        if (!m_showsOutcome && height() < leastHeightForPills) {
            options.style.hidden.set(static_cast<std::size_t>(PicturePart::Pills));
        }
        if (m_showsOutcome && m_session.replay.frameCount() > 1) {
            options.footnote = frameSentence(m_session);
        }
        m_stage = std::make_shared<const Stage>(buildStage(report, options, themeOf(*this)));
    }
    return *m_stage;
}

void StageView::paint(QPainter& painter, const Theme& theme) {
    const bool keyboardFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    if (!m_canvas || !stage().haze.isNull() ||
        !inside().contains(painter.clipBoundingRect().toAlignedRect())) {
        paintPanel(painter, rect(), theme, keyboardFocus ? palette().color(QPalette::Highlight) : QColor());
    }
    painter.setClipRect(inside(), Qt::IntersectClip);
    if (const std::optional<Backdrop>& backdrop = stage().backdrop) {
        // Qt3D draws on its own thread meanwhile.
        if (m_canvas) {
            m_canvas->prepare(picture());
        }
        const QImage& image = m_backdrop.imageOf(*backdrop, m_stage->projection.size(), picture().pixelRatio);
        painter.drawImage(QRectF({}, QSizeF(image.size()) / painter.device()->devicePixelRatio()), image);
    }
    if (!stage().haze.isNull()) {
        painter.drawImage(QRectF({}, QSizeF(m_stage->haze.size()) * drawingScale(*this)), m_stage->haze);
    }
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

#include "moc_stage_view.cpp"
