#include "ui/window/results/term_card.h"

#include "core/formats/translation.h"
#include "ui/picture/card_painter.h"
#include "ui/text/names.h"
#include "ui/window/view/nudge.h"

#include <QApplication>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace hitscope {

namespace {

/// When space is short, a card shrinks to this fraction of its height before its column starts to scroll.
constexpr double tightest = 0.85;
constexpr double gripReach = 5;

} // namespace

TermCard::TermCard(Workspace& workspace, TermId id) : Panel(workspace), m_id(id) {
    setObjectName(QStringLiteral("card.%1").arg(idOf(id)));
    setAccessibleName(axisOf(id) ? Text::tr("%1 axis").arg(nameOf(id)) : nameOf(id));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void TermCard::refresh() {
    if (!viewState().isDragging()) {
        m_grip.reset();
    }
    const Verdict& verdict = document().report().verdict;
    std::optional<CardContent> card = cardContent(verdict, m_id);
    if (!verdict.find(m_id) && (verdict.hasFurtherTerms() || verdict.shapes[Role::A])) {
        card.reset();
    }
    // A card that comes or goes during a drag would move the others under the pointer.
    if (!viewState().isDragging()) {
        setVisible(card.has_value());
    }
    CardContent content = card.value_or(CardContent{{m_id, {nameOf(m_id)}, {}, {}}, std::nullopt});
    if (viewState().isDragging() && content.line && m_whole.line) {
        content.line->range =
            hull(m_whole.line->range, {content.line->values.front(), content.line->values.back()});
    }
    content.isOpen = m_whole.isOpen;
    content.pointedClause = m_whole.pointedClause;
    m_whole = std::move(content);
    if (!isHidden()) {
        present();
    }
}

void TermCard::setDetail(CardDetail detail) {
    if (std::exchange(m_detail, detail) != detail) {
        present();
    }
}

void TermCard::present() {
    if (CardContent content = abridged(m_whole, m_detail); content != m_content) {
        update(content.label.holds == m_content.label.holds ? inside() : rect());
        m_content = std::move(content);
        fitHeight();
    } else if (!viewState().isDragging()) {
        fitHeight();
    }
    setAccessibleDescription(m_whole.text());
}

void TermCard::fitHeight() {
    const double full = drawingScale(*this);
    m_neededHeight = cardHeight(m_content, width() / full, themeOf(*this));
    const Verdict& verdict = document().report().verdict;
    // An empty card gives its space to the others, unless it is empty only because a frame lacks A or B.
    if (!viewState().isDragging() && !(verdict.lacksBox() && verdict.find(m_id))) {
        const bool shares = verdict.hasFurtherTerms();
        const double ease = !shares ? 160 : m_detail == CardDetail::Whole ? 80 : 36;
        setMaximumHeight(
            static_cast<int>(full * (m_content.line || !m_content.rows.empty() ? m_neededHeight + ease
                                     : shares                                  ? 44
                                                                               : 50)));
        setMinimumHeight(static_cast<int>(std::ceil(m_neededHeight * full * (shares ? 1 : tightest))));
    }
}

double TermCard::scale() const {
    return std::min(drawingScale(*this), std::max(height(), 1) / m_neededHeight);
}

QRectF TermCard::barRect(Role role) const {
    if (!m_content.line) {
        return {};
    }
    const QRectF bar = cardLineLayout(m_content, logicalRect(), themeOf(*this)).bars[role];
    return {bar.topLeft() * scale(), bar.size() * scale()};
}

std::optional<Axis> TermCard::axisToMove(Role role) const {
    const std::optional<Axis> axis = axisOf(m_id);
    return axis && axesOf(document().geometry(role)).contains(*axis) ? axis : std::nullopt;
}

std::vector<CardSpot> TermCard::spots() const {
    std::vector<CardSpot> all = cardSpots(m_content, logicalRect(), themeOf(*this));
    for (CardSpot& spot : all) {
        spot.rect = {spot.rect.topLeft() * scale(), spot.rect.size() * scale()};
    }
    return all;
}

std::optional<CardSpot> TermCard::spotAt(QPointF position) const {
    const std::vector<CardSpot> all = spots();
    const auto found =
        std::ranges::find_if(all, [&](const CardSpot& spot) { return spot.rect.contains(position); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

void TermCard::toggle() {
    m_whole.isOpen = !m_whole.isOpen;
    pointAt(std::nullopt);
    present();
    Q_EMIT opened();
}

void TermCard::pointAt(std::optional<std::size_t> clause) {
    if (std::exchange(m_whole.pointedClause, clause) != clause) {
        viewState().setHighlight(m_id, clause);
        present();
    }
}

bool TermCard::pressKeyOnRows(int key) {
    if (!m_whole.details.empty() && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        toggle();
        return true;
    }
    std::vector<CardSpot> all = spots();
    std::erase_if(all, [](const CardSpot& spot) { return !spot.clause; });
    // A clause that wraps has a spot for each line.
    all.erase(std::ranges::unique(all, {}, &CardSpot::clause).begin(), all.end());
    if (all.empty() || (key != Qt::Key_Up && key != Qt::Key_Down)) {
        return false;
    }
    // Above the first clause, none is pointed at.
    all.insert(all.begin(), {all.front().rect, std::nullopt});
    const auto current = std::ranges::find(all, m_whole.pointedClause, &CardSpot::clause) - all.begin();
    const CardSpot& next = all[static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(current + (key == Qt::Key_Up ? -1 : 1), 0, std::ssize(all) - 1))];
    pointAt(next.clause);
    if (auto* column = qobject_cast<QScrollArea*>(parentWidget()->parentWidget()->parentWidget())) {
        const QPoint place = mapToParent(next.rect.center().toPoint());
        column->ensureVisible(place.x(), place.y());
    }
    return true;
}

QString TermCard::fullText() const {
    const Verdict& verdict = document().report().verdict;
    const QString ticks = m_content.line ? m_content.line->labels.join(u' ') : QString();
    if (!verdict.find(m_id) || (!isMarkedRounded(m_content.text() + ticks) && !verdict.hasFurtherTerms())) {
        return {};
    }
    QStringList values;
    for (const std::size_t tick : m_content.line ? m_content.line->ticks : std::vector<std::size_t>()) {
        values << fullNumber(m_content.line->values[tick]);
    }
    const QString text = cardText(verdict, m_id, Digits::All).value_or(CardText()).text();
    return values.empty()
               ? text
               : text + "\n    " + Text::tr("number line: %1").arg(values.join(QStringLiteral(", ")));
}

bool TermCard::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn) {
        viewState().setHighlight(m_id);
    } else if ((type == QEvent::Leave || type == QEvent::FocusOut) && viewState().highlight() == m_id) {
        pointAt(std::nullopt);
        const auto* focused = qobject_cast<TermCard*>(QApplication::focusWidget());
        viewState().setHighlight(focused && type == QEvent::Leave ? std::optional(focused->m_id)
                                                                  : std::nullopt);
    } else if (type == QEvent::Resize) {
        fitHeight();
    } else if (type == QEvent::ToolTip) {
        showPlainToolTip(static_cast<QHelpEvent*>(event)->globalPos(), fullText(), *this);
        return true;
    }
    return Panel::event(event);
}

void TermCard::paint(QPainter& painter, const Theme& theme) {
    painter.scale(scale(), scale());
    paintCard(painter, logicalRect(), m_content, theme,
              hasFocus() ? palette().color(QPalette::Highlight) : QColor());
}

std::optional<TermCard::Grip> TermCard::gripAt(QPointF position) const {
    const PairReport& report = document().report();
    for (const Role role : bothRoles) {
        if (!m_content.line || !m_content.line->bars[role] || !axisToMove(role)) {
            continue;
        }
        const QRectF bar = barRect(role);
        if (!bar.adjusted(-gripReach, -2, gripReach, 2).contains(position)) {
            continue;
        }
        const NumberLine& line = *m_content.line;
        const Interval<std::size_t> ends = line.bars[role]->sorted();
        const double length = (line.values[ends.hi] - line.values[ends.lo]).toDouble();
        Grip grip{role, {.axis = *axisToMove(role)}, document().geometry(role), position.x()};
        grip.drag.perPixel =
            length > 0 ? length / bar.width() : line.range.length().toDouble() / (0.8 * width());
        const double inset = std::min(gripReach, bar.width() / 3);
        if (report.hasFacesToDrag(role) &&
            (position.x() < bar.left() + inset || position.x() > bar.right() - inset)) {
            grip.drag.face = position.x() < bar.center().x() ? End::Low : End::High;
        }
        return grip;
    }
    return std::nullopt;
}

void TermCard::mousePressEvent(QMouseEvent* event) {
    // A click anywhere on a card that has been cut short opens it, since its title is not there to click.
    const std::optional<CardSpot> spot = spotAt(event->position());
    const bool opens = spot ? !spot->clause : m_detail != CardDetail::Whole && !m_whole.details.empty();
    if (event->button() == Qt::LeftButton && opens) {
        toggle();
    } else if (event->button() == Qt::LeftButton) {
        m_grip = gripAt(event->position());
        viewState().setDragging(m_grip.has_value());
    }
}

void TermCard::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grip) {
        const auto grip = gripAt(event->position());
        const std::optional<CardSpot> spot = spotAt(event->position());
        pointAt(spot ? spot->clause : std::nullopt);
        setCursor(spot && !spot->clause ? Qt::PointingHandCursor
                  : !grip               ? Qt::ArrowCursor
                  : grip->drag.face     ? Qt::SizeHorCursor
                                        : Qt::OpenHandCursor);
        return;
    }
    m_grip->drag.distance = (event->position().x() - m_grip->startX) * m_grip->drag.perPixel;
    const Role role = m_grip->role;
    const Geometry shape = draggedShape(m_grip->before, m_grip->drag, document().geometry(other(role)),
                                        *document().scene().setup.rule);
    document().editGeometry(Text::tr("drag %1").arg(nameOf(role)), role, shape, this);
}

void TermCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_grip.reset();
        viewState().setDragging(false);
    }
}

void TermCard::keyPressEvent(QKeyEvent* event) {
    if (pressKeyOnRows(event->key())) {
        return;
    }
    const Role role = viewState().selection().value_or(Role::B);
    if ((event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) || !axisToMove(role)) {
        Panel::keyPressEvent(event);
        return;
    }
    nudge(document(), viewState(), role, *axisToMove(role),
          event->key() == Qt::Key_Left ? End::Low : End::High, *event);
}

} // namespace hitscope

#include "moc_term_card.cpp"
