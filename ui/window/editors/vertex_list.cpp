#include "ui/window/editors/vertex_list.h"

#include "core/formats/translation.h"
#include "core/scene/shape_edits.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"
#include "ui/window/editors/field_feedback.h"
#include "ui/window/editors/number_spin_box.h"
#include "ui/window/widgets/panel.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>
#include <QWheelEvent>

#include <algorithm>

namespace hitscope {

namespace {

constexpr std::array flatAxes{Axis::X, Axis::Y};

/// The one vertex in which two polygons differ, if there is just one.
std::optional<std::size_t> onlyMovedVertex(const std::vector<Vector>& before,
                                           const std::vector<Vector>& now) {
    const auto [old, moved] = std::ranges::mismatch(before, now);
    if (before.size() != now.size() || moved == now.end() || !std::equal(old + 1, before.end(), moved + 1)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(moved - now.begin());
}

} // namespace

VertexList::VertexList(Workspace& workspace, Role role)
    : m_workspace(workspace), m_role(role), m_scroll(new QScrollBar), m_count(new QLabel) {
    setObjectName(QStringLiteral("%1.vertices").arg(idOf(role)));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (const Axis axis : flatAxes) {
        grid->addWidget(new QLabel(nameOf(axis)), 0, static_cast<int>(axis) + 1, Qt::AlignHCenter);
    }
    for (std::size_t row = 0; row < rowCount; ++row) {
        const int line = static_cast<int>(row) + 1;
        m_rows[row] = {new QLabel, {makeSpin(row, Axis::X), makeSpin(row, Axis::Y)}};
        grid->addWidget(m_rows[row].number, line, 0, Qt::AlignRight);
        grid->addWidget(m_rows[row].spins[0], line, 1);
        grid->addWidget(m_rows[row].spins[1], line, 2);
    }
    m_scroll->setObjectName(objectName() + ".scroll");
    m_scroll->setAccessibleName(Text::tr("Scroll the vertices of %1").arg(nameOf(role)));
    m_scroll->setFocusPolicy(Qt::StrongFocus);
    m_scroll->setPageStep(rowCount);
    connect(m_scroll, &QScrollBar::valueChanged, this, [this] {
        m_workspace.document.endGesture();
        m_current = std::clamp(m_current, vertexIn(0), vertexIn(rowCount - 1));
        present();
    });
    grid->addWidget(m_scroll, 1, 3, rowCount, 1);
    grid->addLayout(makeFooter(), rowCount + 1, 0, 1, 4);
}

NumberSpinBox* VertexList::makeSpin(std::size_t row, Axis axis) {
    auto* spin = new NumberSpinBox([this] { return m_workspace.view.step(); });
    spin->setObjectName(
        QStringLiteral("%1.vertex.%2.%3").arg(idOf(m_role), QString::number(row + 1), idOf(axis)));
    spin->installEventFilter(this);
    connect(spin, &NumberSpinBox::edited, this, [this, spin, row, axis](const Decimal& value) {
        const Vector point = withCoordinate(m_polygon.vertices()[vertexIn(row)], axis, storedNumber(value));
        m_workspace.document.editGeometry(Text::tr("edit %1").arg(nameOf(m_role)), m_role,
                                          withPoint(m_polygon, vertexIn(row), point), spin);
    });
    reportGestures(*spin, m_workspace);
    return spin;
}

QLayout* VertexList::makeFooter() {
    auto* footer = new QHBoxLayout;
    m_count->setObjectName(objectName() + ".count");
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    footer->addWidget(m_count, 1);
    m_add = addToolButton(*footer, qPrintable(objectName() + ".add"), Text::tr("Add"), {}, [this] {
        replace(Text::tr("add a vertex"), withVertexAfter(m_polygon, m_current), m_current + 1);
    });
    m_remove = addToolButton(*footer, qPrintable(objectName() + ".remove"), Text::tr("Remove"), {}, [this] {
        replace(Text::tr("remove a vertex"), withoutVertex(m_polygon, m_current), m_current);
    });
    return footer;
}

std::size_t VertexList::vertexIn(std::size_t row) const {
    return static_cast<std::size_t>(m_scroll->value()) + row;
}

void VertexList::replace(const QString& description, const PolygonShape& polygon, std::size_t current) {
    m_workspace.document.editGeometry(description, m_role, polygon);
    makeCurrent(current);
    present();
}

void VertexList::makeCurrent(std::size_t vertex) {
    m_current = std::min(vertex, std::max<std::size_t>(m_polygon.vertices().size(), 1) - 1);
    const int index = static_cast<int>(m_current);
    // A scroll that follows an edit must not end that edit's gesture.
    const QSignalBlocker quiet(m_scroll);
    m_scroll->setRange(0, static_cast<int>(std::max(m_polygon.vertices().size(), rowCount) - rowCount));
    m_scroll->setValue(std::clamp(m_scroll->value(), index - static_cast<int>(rowCount) + 1, index));
}

void VertexList::refresh(const PolygonShape& polygon, const Theme& theme) {
    std::size_t current = m_current;
    if (const auto moved = onlyMovedVertex(m_polygon.vertices(), polygon.vertices())) {
        current = *moved;
    } else if (const BoxError* error = findError(m_workspace.document.report().verdict, m_role,
                                                 [](const BoxError& each) { return !each.vertices.empty(); });
               error && polygon != m_polygon) {
        current = error->vertices.front();
    }
    m_polygon = polygon;
    m_theme = theme;
    makeCurrent(current);
    present();
}

void VertexList::present() {
    const Document& document = m_workspace.document;
    const std::size_t count = m_polygon.vertices().size();
    for (std::size_t row = 0; row < rowCount; ++row) {
        presentRow(row);
    }
    m_scroll->setVisible(count > rowCount);

    const BoxError* error =
        findError(document.report().verdict, m_role, [](const BoxError&) { return true; });
    const QString counted = Text::tr("Vertices: %1").arg(count);
    m_count->setText(error ? markOf(false) + u' ' + counted : counted);
    m_count->setToolTip(error ? faultText(*error, *document.scene().setup.rule) : QString());
    setTextColor(*m_count, error ? m_theme.tone[Tone::False] : m_theme.muted);

    const QString number = QString::number(m_current + 1);
    m_add->setToolTip(Text::tr("Add a vertex after vertex %1").arg(number));
    m_remove->setToolTip(Text::tr("Remove vertex %1").arg(number));
    m_add->setEnabled(count < maxVertices);
    m_remove->setEnabled(count > m_polygon.leastVertices());
    for (QToolButton* button : {m_add, m_remove}) {
        button->setAccessibleName(button->toolTip());
        button->setVisible(!document.isReadOnly());
    }
}

void VertexList::presentRow(std::size_t row) {
    const Verdict& verdict = m_workspace.document.report().verdict;
    const std::size_t vertex = vertexIn(row);
    const bool exists = vertex < m_polygon.vertices().size();
    QLabel& number = *m_rows[row].number;
    number.setVisible(exists);
    number.setText(QString::number(vertex + 1));
    // The column is as wide as the last number, so that scrolling moves no field.
    number.setMinimumWidth(fontMetrics().horizontalAdvance(QString::number(m_polygon.vertices().size())) + 2);
    number.setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const bool current = vertex == m_current && !m_workspace.document.isReadOnly();
    number.setAutoFillBackground(current);
    number.setBackgroundRole(current ? QPalette::Highlight : QPalette::NoRole);
    number.setForegroundRole(current ? QPalette::HighlightedText : QPalette::WindowText);
    for (const Axis axis : flatAxes) {
        NumberSpinBox& spin = *m_rows[row].spins[static_cast<std::size_t>(axis)];
        spin.setVisible(exists);
        if (!exists) {
            continue;
        }
        spin.setAccessibleName(Text::tr("%1 vertex %2 %3").arg(nameOf(m_role), number.text(), nameOf(axis)));
        const BoxError* error = findError(verdict, m_role, [&](const BoxError& each) {
            return std::ranges::count(each.vertices, vertex) > 0 && (!each.field || each.field->axis == axis);
        });
        markField(spin, error, *verdict.setup.rule, m_theme);
        showNumber(spin, Decimal::paper(m_polygon.vertices()[vertex][axis]), m_workspace, m_role);
    }
}

bool VertexList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FocusIn) {
        return false;
    }
    for (std::size_t row = 0; row < rowCount; ++row) {
        if (std::ranges::count(m_rows[row].spins, watched) > 0 &&
            vertexIn(row) < m_polygon.vertices().size()) {
            m_current = vertexIn(row);
            present();
        }
    }
    return false;
}

void VertexList::wheelEvent(QWheelEvent* event) {
    if (m_scroll->isVisible()) {
        QCoreApplication::sendEvent(m_scroll, event);
    } else {
        event->ignore();
    }
}

} // namespace hitscope
