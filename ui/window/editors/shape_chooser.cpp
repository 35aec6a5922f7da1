#include "ui/window/editors/shape_chooser.h"

#include "core/formats/translation.h"
#include "ui/document/collider_edits.h"
#include "ui/text/names.h"

#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QUndoStack>
#include <QWheelEvent>

#include <algorithm>

namespace hitscope {

namespace {

constexpr std::array listedKinds{Primitive::Sphere,  Primitive::Point,   Primitive::Capsule,
                                 Primitive::Segment, Primitive::Polygon, Primitive::Chain};
// A separator comes before the kinds, and another before the extras.
constexpr int formCount = static_cast<int>(allOf<Form>().size());
constexpr int firstKind = formCount + 1;
constexpr int firstExtra = firstKind + static_cast<int>(listedKinds.size()) + 1;

Primitive kindAt(int entry) {
    return entry < formCount ? Primitive::Box : listedKinds[static_cast<std::size_t>(entry - firstKind)];
}

Form formAt(int entry) {
    return entry < formCount ? static_cast<Form>(entry) : Form::CornerSize;
}

int entryFor(const Geometry& shape) {
    if (const Box* box = boxOf(shape)) {
        return static_cast<int>(box->form);
    }
    const Primitive kind = primitiveOf(shape) == Primitive::Circle ? Primitive::Sphere : primitiveOf(shape);
    return firstKind + static_cast<int>(std::ranges::find(listedKinds, kind) - listedKinds.begin());
}

} // namespace

ShapeChooser::ShapeChooser(Workspace& workspace, Role role) : m_workspace(workspace), m_role(role) {
    setObjectName(QStringLiteral("%1.form").arg(idOf(role)));
    setAccessibleName(Text::tr("Shape and form of %1").arg(nameOf(role)));
    for (const Form form : allOf<Form>()) {
        addItem(nameOf(form));
    }
    insertSeparator(count());
    for (const Primitive kind : listedKinds) {
        addItem(titleOf(kind));
    }
    insertSeparator(count());
    for (const Extra extra : allExtras) {
        addItem(toggleText({}, extra));
    }
    setMaxVisibleItems(count());
    connect(this, &QComboBox::currentIndexChanged, this, &ShapeChooser::choose);
    connect(&workspace.document, &Document::changed, this, [this] { m_passing = false; });
}

Primitive ShapeChooser::kind() const {
    return kindAt(m_shown);
}

Form ShapeChooser::form() const {
    return formAt(m_shown);
}

void ShapeChooser::refresh(const Collider& collider, Follow follow) {
    const Geometry shape = collider.geometry();
    if (const int stored = entryFor(shape);
        std::exchange(m_stored, stored) != stored && follow == Follow::Yes) {
        showEntry(stored);
    }
    const bool editable = !m_workspace.document.isReadOnly();
    for (const Form form : allOf<Form>()) {
        offer(static_cast<int>(form), nameOf(form), editable || boxOf(shape));
    }
    int entry = firstKind;
    for (const Primitive kind : listedKinds) {
        offer(entry, titleOf(kind == Primitive::Sphere && isFlat(shape) ? Primitive::Circle : kind),
              editable || entry == m_shown);
        ++entry;
    }
    entry = firstExtra;
    for (const Extra extra : allExtras) {
        offer(entry++, toggleText(collider, extra), editable && canHave(collider, extra));
    }
}

void ShapeChooser::offer(int entry, const QString& text, bool enabled) {
    QStandardItem* item = static_cast<QStandardItemModel*>(model())->item(entry);
    if (item->text() != text || item->isEnabled() != enabled) {
        item->setText(text);
        item->setEnabled(enabled);
    }
}

void ShapeChooser::showEntry(int entry) {
    const QSignalBlocker quiet(this);
    m_shown = entry;
    setCurrentIndex(entry);
}

void ShapeChooser::choose(int entry) {
    const bool offered = model()->flags(model()->index(entry, 0)).testFlag(Qt::ItemIsEnabled);
    showEntry(m_shown);
    if (offered && entry < firstExtra) {
        convertTo(entry);
    } else if (offered && !m_stepping) {
        toggleExtra(m_workspace, m_role, allExtras[static_cast<std::size_t>(entry - firstExtra)]);
    }
    Q_EMIT chosen();
}

void ShapeChooser::convertTo(int entry) {
    if (m_stepping && m_passing) {
        m_workspace.document.undoStack().undo();
    }
    const bool converts = kindAt(entry) != kindAt(entryFor(m_workspace.document.geometry(m_role)));
    if (converts) {
        changeShape(m_workspace, m_role, kindAt(entry), formAt(entry));
    }
    m_passing = converts && m_stepping;
    showEntry(entry);
}

void ShapeChooser::showPopup() {
    m_passing = false;
    QComboBox::showPopup();
}

void ShapeChooser::keyPressEvent(QKeyEvent* event) {
    const QScopedValueRollback stepping(m_stepping, true);
    QComboBox::keyPressEvent(event);
}

void ShapeChooser::wheelEvent(QWheelEvent* event) {
    // The wheel goes only through the forms, so that scrolling the column past this list edits nothing.
    if (m_shown < formCount - (event->angleDelta().y() < 0 ? 1 : 0)) {
        QComboBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

void ShapeChooser::focusOutEvent(QFocusEvent* event) {
    m_passing = false;
    QComboBox::focusOutEvent(event);
}

} // namespace hitscope

#include "moc_shape_chooser.cpp"
