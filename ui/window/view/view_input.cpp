#include "ui/window/view/view_input.h"

#include "core/formats/translation.h"
#include "core/scene/shape_edits.h"
#include "ui/text/game_sentences.h"
#include "ui/text/names.h"
#include "ui/text/numbers.h"
#include "ui/window/view/handle_drag.h"
#include "ui/window/view/nudge.h"
#include "ui/window/view/picking.h"

#include <QMouseEvent>

namespace hitscope {

namespace {

constexpr double degreesPerPixel = 0.4;

/// Camera numbers are rounded, so that a saved scene or a copied command stays readable.
double rounded(double value, double perUnit) {
    return std::round(value * perUnit) / perUnit;
}

std::optional<QPointF> arrowDirection(int key) {
    switch (key) {
    case Qt::Key_Left:
        return QPointF(-1, 0);
    case Qt::Key_Right:
        return QPointF(1, 0);
    case Qt::Key_Up:
        return QPointF(0, -1);
    case Qt::Key_Down:
        return QPointF(0, 1);
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return QPointF();
    default:
        return std::nullopt;
    }
}

/// Dragging the body of a flat shape acts like dragging all of its arrows at once.
std::vector<Handle> bodyGrips(const Stage& stage) {
    std::vector<Handle> grips;
    std::ranges::copy_if(stage.handles, std::back_inserter(grips), [](const Handle& handle) {
        return handle.kind == Handle::Kind::Slide && !handle.face;
    });
    return grips;
}

} // namespace

ViewInput::ViewInput(StageView& view, Session& session)
    : QObject(&view), m_view(view), m_document(session.document), m_state(session.view),
      m_scan(session.scan) {
    view.setMouseTracking(true);
    view.installEventFilter(this);
}

bool ViewInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(inStage(static_cast<QMouseEvent*>(event)->position()));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        showPlainToolTip(help->globalPos(), toolTipAt(inStage(help->pos())), m_view);
        return true;
    }
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        zoom(std::pow(1.2, wheel->angleDelta().y() / 120.0), inStage(wheel->position()));
        return true;
    }
    default:
        return false;
    }
}

QString ViewInput::toolTipAt(QPointF position) {
    for (const Label& label : m_view.stage().labels) {
        if (label.rect.contains(position) && !label.tooltip.isEmpty() && label.tooltip != label.text) {
            return label.tooltip;
        }
    }
    const auto index = crowdMemberAt(m_view.stage(), m_document.scene().setup.shape, position);
    if (!index) {
        return {};
    }
    const Collider& box = m_document.scene().boxes[*index];
    return oneLine(QString::fromStdString(box.name)) +
           (box.logged ? ": " + loggedText(*box.logged) : QString());
}

void ViewInput::press(const QMouseEvent& event) {
    if (m_mode != Mode::Idle) {
        return;
    }
    m_pressed = m_last = inStage(event.position());
    m_moved = false;
    const bool plain = event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::ShiftModifier);
    if (const std::optional<std::size_t> group = plain ? groupAt(m_view.stage(), m_pressed) : std::nullopt;
        group && *group < m_scan.groups().size()) {
        const std::string name = m_scan.groups()[*group];
        return m_scan.showGroup(name, !m_scan.isShown(name));
    }
    const std::optional<Handle> handle = plain ? handleAt(m_view.stage(), m_pressed) : std::nullopt;
    m_crowdMember = plain && !handle
                        ? crowdMemberAt(m_view.stage(), m_document.scene().setup.shape, m_pressed)
                        : std::nullopt;
    if (plain && isOnOpponent(m_view.stage(), m_pressed)) {
        m_mode = Mode::Opponent;
        m_opponentBefore = m_document.report().art->opponent->origin;
        return m_state.setDragging(true);
    }
    if (m_crowdMember) {
        m_grips.clear();
    } else if (plain && m_view.transform().isFlat() && !handle) {
        m_state.select(boxAt(m_view.stage(), m_document.scene().setup.shape, m_pressed));
        m_grips = bodyGrips(m_view.stage());
    } else {
        m_grips = handle ? std::vector{*handle} : std::vector<Handle>();
    }
    if (m_grips.empty()) {
        m_mode = plain && !m_view.transform().isFlat() ? Mode::Orbit : Mode::Pan;
        return;
    }
    m_mode = Mode::Edit;
    m_held = *m_state.selection();
    m_before = m_document.geometry(m_held);
    m_view.hold(m_grips.front().kind);
    m_state.setDragging(true);
}

void ViewInput::move(QPointF position) {
    m_moved = m_moved || (position - m_pressed).manhattanLength() > clickSlack;
    if (m_mode == Mode::Idle) {
        m_view.setCursor(handleAt(m_view.stage(), position) || isOnOpponent(m_view.stage(), position)
                             ? Qt::SizeAllCursor
                         : groupAt(m_view.stage(), position) ? Qt::PointingHandCursor
                                                             : Qt::ArrowCursor);
    } else if (m_moved && m_mode == Mode::Edit) {
        dragBox(position);
    } else if (m_moved && m_mode == Mode::Opponent) {
        dragOpponent(position);
    } else if (m_moved) {
        const QPointF pixels = position - std::exchange(m_last, position);
        m_mode == Mode::Orbit ? orbit(pixels) : pan(pixels);
    }
}

void ViewInput::release(const QMouseEvent& event) {
    if (event.buttons() != Qt::NoButton) {
        return;
    }
    const Mode mode = std::exchange(m_mode, Mode::Idle);
    if (mode != Mode::Idle && !m_moved && m_crowdMember && *m_crowdMember < m_document.scene().boxes.size()) {
        m_document.choose(event.modifiers().testFlag(Qt::ControlModifier) ? Role::A : Role::B,
                          *m_crowdMember);
    } else if (mode == Mode::Orbit && !m_moved) {
        m_state.select(boxAt(m_view.stage(), m_document.scene().setup.shape, m_pressed));
    }
    m_state.setDragging(false);
}

void ViewInput::dragBox(QPointF position) {
    if (!m_state.isDragging()) {
        return;
    }
    const Projection projection = m_view.stage().projection;
    const PointerDrag pointer{projection, m_view.transform().unit, m_pressed, position};
    Geometry shape = m_before;
    for (const Handle& grip : m_grips) {
        shape = draggedByHandle(shape, grip, pointer, m_document.geometry(other(m_held)),
                                *m_document.scene().setup.rule);
    }
    m_document.editGeometry(Text::tr("drag %1").arg(nameOf(m_held)), m_held, shape, this);
}

void ViewInput::dragOpponent(QPointF position) {
    if (!m_state.isDragging()) {
        return;
    }
    const Projection& projection = m_view.stage().projection;
    const double unit = m_view.transform().unit;
    const Vector middle = centerOf(m_view.transform().room);
    Vector place = m_opponentBefore + (projection.shifted(middle, position - m_pressed) - middle) * unit;
    // A flat scene snaps to whole units. In 3D, the step is the power of ten that is about two pixels long.
    const double perUnit =
        m_view.transform().isFlat()
            ? 1
            : std::pow(10.0, std::round(std::log10(projection.pixelsPerUnit() / unit / 2)));
    for (const Axis axis : allAxes) {
        place[axis] = m_document.report().verdict.tested.contains(axis) ? rounded(place[axis], perUnit) + 0.0
                                                                        : m_opponentBefore[axis];
    }
    Q_EMIT m_state.opponentDragged(place);
}

bool ViewInput::pressKey(const QKeyEvent& event) {
    const int key = event.key();
    const auto direction = arrowDirection(key);
    if (m_mode == Mode::Edit && m_state.isDragging() && key == Qt::Key_Escape) {
        m_document.editGeometry({}, m_held, m_before, this);
        m_grips.clear();
        return true;
    }
    if (m_mode == Mode::Opponent && m_state.isDragging() && key == Qt::Key_Escape) {
        m_state.setDragging(false);
        Q_EMIT m_state.opponentDragged(m_opponentBefore);
        return true;
    }
    if (m_mode != Mode::Idle || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    if (direction && m_state.selection() && !m_document.isReadOnly()) {
        nudgeOnScreen(*m_state.selection(), event, *direction);
    } else if (direction) {
        event.modifiers().testFlag(Qt::ShiftModifier) || m_view.transform().isFlat()
            ? pan(*direction * 20)
            : orbit(*direction * 5 / degreesPerPixel);
    } else if (key == Qt::Key_A || key == Qt::Key_B || key == Qt::Key_Escape) {
        m_state.select(key == Qt::Key_Escape ? std::nullopt
                                             : std::optional(key == Qt::Key_A ? Role::A : Role::B));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / 1.2 : 1.2, inStage(m_view.rect().center()));
    } else {
        return false;
    }
    return true;
}

void ViewInput::nudgeOnScreen(Role role, const QKeyEvent& event, QPointF direction) {
    const Projection& projection = m_view.stage().projection;
    const auto agreement = [&](Axis axis) {
        return QPointF::dotProduct(projection.directionOf(axis).value_or(QPointF()), direction);
    };
    // Left and right are x, up and down are y, the page keys are z; z stands in for an axis that points at
    // the viewer.
    Axis axis = direction.isNull() ? Axis::Z : direction.x() != 0 ? Axis::X : Axis::Y;
    axis = std::abs(agreement(axis)) < 0.05 ? Axis::Z : axis;
    const bool isForward = direction.isNull() ? event.key() == Qt::Key_PageUp : agreement(axis) >= 0;
    if (!m_document.report().verdict.tested.contains(axis) ||
        !axesOf(m_document.geometry(role)).contains(axis)) {
        return;
    }
    nudge(m_document, m_state, role, axis, isForward ? End::High : End::Low, event);
}

void ViewInput::orbit(QPointF pixels) {
    Camera camera = m_view.camera();
    camera.angles = {
        rounded(std::remainder(camera.angles->yaw - pixels.x() * degreesPerPixel, 360), 10),
        rounded(std::clamp(camera.angles->pitch + pixels.y() * degreesPerPixel, -90.0, 90.0), 10)};
    m_state.setCamera(camera);
}

void ViewInput::pan(QPointF pixels) {
    Camera camera = m_view.camera();
    camera.pan = camera.pan + m_view.stage().projection.panFor(pixels);
    for (double& each : camera.pan.values) {
        each = rounded(std::clamp(each, -Camera::maxPan, Camera::maxPan), 1e6);
    }
    m_state.setCamera(camera);
}

void ViewInput::zoom(double factor, QPointF about) {
    const Ray ray = m_view.stage().projection.rayThrough(about);
    const Vector held =
        ray.origin + ray.direction * dot(centerOf(m_view.transform().room) - ray.origin, ray.direction);
    Camera camera = m_view.camera();
    camera.zoom = rounded(std::clamp(camera.zoom * factor, Camera::zoomRange.lo, Camera::zoomRange.hi), 1000);
    m_state.setCamera(camera);
    pan(about - m_view.stage().projection.toScreen(held));
}

} // namespace hitscope
