#include "ui/window/editors/box_editor.h"

#include "core/formats/result.h"
#include "core/formats/translation.h"
#include "core/scene/box_edits.h"
#include "ui/document/edits.h"
#include "ui/text/sentences.h"
#include "ui/window/editors/number_spin_box.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace hitscope {

namespace {

QString fieldLabel(Form form, Field field) {
    const QString axis = nameOf(field.axis);
    if (form == Form::MinMax) {
        return axis + (field.slot == Slot::Place ? u'₀' : u'₁');
    }
    if (form == Form::CornerSize || (form == Form::CenterSize && field.slot == Slot::Extent)) {
        return fieldId(field);
    }
    return (field.slot == Slot::Place ? u'c' : u'h') + axis;
}

/// Outlines the field if an error names it. An unset `field` means the radius. The cause is shown in the
/// tooltip, the card and the bar, because a line of text here would move the fields below.
void markIfInvalid(NumberSpinBox& spin, const Verdict& verdict, Role role, std::optional<Field> field,
                   const Theme& theme) {
    const auto error = std::ranges::find_if(
        verdict.errors, [&](const BoxError& each) { return each.box == role && each.field == field; });
    const bool invalid = error != verdict.errors.end();
    spin.setToolTip(invalid ? markOf(false) + u' ' + faultText(*error, *verdict.setup.rule) : QString());
    spin.setAccessibleDescription(spin.toolTip());
    spin.setMark(invalid ? theme.tone[Tone::False] : QColor());
}

} // namespace

std::optional<Role> boxOfEditor(const QWidget* widget) {
    for (; widget; widget = widget->parentWidget()) {
        if (const auto* editor = qobject_cast<const BoxEditor*>(widget)) {
            return editor->role();
        }
    }
    return std::nullopt;
}

BoxEditor::BoxEditor(Workspace& workspace, Role role)
    : Panel(workspace), m_role(role), m_form(new QComboBox) {
    setObjectName(QStringLiteral("editor.%1").arg(idOf(role)));
    setAccessibleName(Text::tr("Box %1").arg(nameOf(role)));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 12, 12);
    grid->addLayout(makeHeader(), 0, 0, 1, 4);

    for (const Form form : allOf<Form>()) {
        m_form->addItem(nameOf(form));
    }
    m_form->setObjectName(QStringLiteral("%1.form").arg(idOf(role)));
    m_form->setAccessibleName(Text::tr("How box %1 is shown").arg(nameOf(role)));
    connect(m_form, &QComboBox::currentIndexChanged, this, &BoxEditor::refresh);
    grid->addWidget(m_form, 1, 0, 1, 4);
    for (const Axis axis : allAxes) {
        addAxisRow(*grid, axis);
    }
    // Tab runs down each column, in the order that boxes are written: x y z w h d.
    QWidget* previous = m_form;
    for (const Slot slot : bothSlots) {
        for (const Axis axis : allAxes) {
            setTabOrder(std::exchange(previous, m_fields[axis][slot].spin), m_fields[axis][slot].spin);
        }
    }
    addRadiusRow(*grid);
    refresh();
}

QLayout* BoxEditor::makeHeader() {
    m_letter = new QLabel(QStringLiteral("■ ") + nameOf(m_role));
    m_name = new QLineEdit;
    QFont bold;
    bold.setBold(true);
    m_letter->setFont(bold);
    m_name->setFont(bold);
    m_name->setFrame(false);
    leaveUndoToTheWindow(*m_name);
    m_name->setTextMargins(0, 2, 0, 0);
    m_name->setAcceptDrops(false);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_name->setPlaceholderText(Text::tr("name"));
    m_name->setObjectName(QStringLiteral("%1.name").arg(idOf(m_role)));
    m_name->setAccessibleName(Text::tr("Name of box %1").arg(nameOf(m_role)));
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& name) { document().rename(m_role, name, m_name); });
    connect(m_name, &QLineEdit::editingFinished, &document(), &Document::endGesture);

    auto* paste = new QToolButton;
    paste->setText(Text::tr("Paste"));
    paste->setAutoRaise(true);
    paste->setObjectName(QStringLiteral("%1.paste").arg(idOf(m_role)));
    paste->setToolTip(Text::tr("Paste box %1 from a log, a debugger or plain numbers").arg(nameOf(m_role)));
    connect(paste, &QToolButton::clicked, this,
            [this] { pasteBoxes(this->workspace(), QGuiApplication::clipboard()->text(), m_role); });

    auto* header = new QHBoxLayout;
    header->addWidget(m_letter);
    header->addWidget(m_name, 1);
    header->addWidget(paste);
    return header;
}

void BoxEditor::reportGestures(NumberSpinBox* spin) {
    connect(spin, &NumberSpinBox::gestureEnded, &document(), &Document::endGesture);
    connect(spin, &NumberSpinBox::refused, this, [this, spin](const QString& text) {
        workspace().messages.announce(
            {Text::tr("“%1” is not a number, so %2 stays %3.")
                 .arg(excerpt(text), spin->accessibleName(), fullNumber(spin->value())),
             Message::Kind::Error});
    });
}

void BoxEditor::addAxisRow(QGridLayout& grid, Axis axis) {
    const int row = grid.rowCount();
    for (const Slot slot : bothSlots) {
        const Field field{axis, slot};
        auto* spin = new NumberSpinBox([this, field] {
            return document().scene().setup.rule->isWholeNumber() ? wholeStep(shownForm(), field)
                                                                  : viewState().step();
        });
        spin->setObjectName(QStringLiteral("%1.%2").arg(idOf(m_role), fieldId(field)));
        connect(spin, &NumberSpinBox::edited, this, [this, field, spin](const Decimal& value) {
            const QScopedValueRollback editing(m_editing, true);
            const Box box = withNumber(document().scene()[m_role].box, shownForm(), field, value);
            document().editGeometry(Text::tr("edit %1").arg(nameOf(m_role)), m_role, box, spin);
        });
        reportGestures(spin);
        m_fields[axis][slot] = {new QLabel, spin};
        grid.addWidget(m_fields[axis][slot].label, row, slot == Slot::Place ? 0 : 2);
        grid.addWidget(spin, row, slot == Slot::Place ? 1 : 3);
    }
}

void BoxEditor::addRadiusRow(QGridLayout& grid) {
    const int row = grid.rowCount();
    m_hasRadius = new QCheckBox(Text::tr("Own radius"));
    m_hasRadius->setToolTip(Text::tr("Without one, the radius is the mean of the half-sizes"));
    m_radius = new NumberSpinBox([this] { return viewState().step(); });
    m_radius->setObjectName(QStringLiteral("%1.radius").arg(idOf(m_role)));
    m_radius->setAccessibleName(Text::tr("Radius of %1").arg(nameOf(m_role)));

    connect(m_hasRadius, &QCheckBox::clicked, this, [this](bool own) {
        editRadius(own ? std::optional(m_radius->value().toDouble()) : std::nullopt, nullptr);
    });
    connect(m_radius, &NumberSpinBox::edited, this,
            [this](const Decimal& value) { editRadius(value.toDouble(), m_radius); });
    reportGestures(m_radius);
    grid.addWidget(m_hasRadius, row, 0, 1, 3);
    grid.addWidget(m_radius, row, 3);
}

Form BoxEditor::shownForm() const {
    return static_cast<Form>(m_form->currentIndex());
}

void BoxEditor::editRadius(std::optional<double> radius, const QObject* source) {
    Box box = document().scene()[m_role].box;
    box.radius = radius;
    document().editGeometry(Text::tr("edit %1").arg(nameOf(m_role)), m_role, box, source);
}

void BoxEditor::refresh() {
    const Collider& entry = document().scene()[m_role];
    const Theme theme = themeOf(*this);
    if (std::exchange(m_storedForm, entry.box.form) != entry.box.form && !m_editing) {
        const QSignalBlocker quiet(m_form);
        m_form->setCurrentIndex(static_cast<int>(entry.box.form));
    }
    setTextColor(*m_letter, theme.ink(m_role));
    m_name->setReadOnly(document().isReadOnly());
    if (const QString name = QString::fromStdString(entry.name); name != m_name->text()) {
        m_name->setText(name);
        m_name->setCursorPosition(0);
    }
    for (const Axis axis : allAxes) {
        refreshAxis(axis, theme);
    }
    refreshRadius(theme);
}

void BoxEditor::refreshAxis(Axis axis, const Theme& theme) {
    const Box& box = document().scene()[m_role].box;
    const Verdict& verdict = document().report().verdict;
    const PerSlot<Decimal> numbers = paperNumbers(box, axis, shownForm());
    for (const Slot slot : bothSlots) {
        const Field field{axis, slot};
        const auto [label, spin] = m_fields[axis][slot];
        label->setText(fieldLabel(shownForm(), field));
        label->setVisible(box.axes().contains(axis));
        spin->setVisible(box.axes().contains(axis));
        spin->setLocked(document().isReadOnly());
        spin->setBlank(verdict.absent[m_role]);
        spin->setAccessibleName(nameOf(m_role) + u' ' + label->text());
        markIfInvalid(*spin, verdict, m_role, field, theme);
        spin->setValue(numbers[slot]);
        if (!viewState().holdsLayout()) {
            spin->fitToText();
        }
    }
}

void BoxEditor::refreshRadius(const Theme& theme) {
    const Box& box = document().scene()[m_role].box;
    const Verdict& verdict = document().report().verdict;
    markIfInvalid(*m_radius, verdict, m_role, std::nullopt, theme);
    const bool relevant = verdict.setup.shape == Shape::Sphere || m_radius->isMarked();
    m_hasRadius->setVisible(relevant);
    m_hasRadius->setChecked(box.radius.has_value());
    m_radius->setVisible(relevant);
    m_radius->setEnabled(box.radius.has_value());
    m_radius->setLocked(document().isReadOnly());

    if (box.radius || verdict.radii) {
        m_radius->setValue(box.radius ? Decimal::paper(*box.radius) : (*verdict.radii)[m_role].value);
    }
    m_radius->fitToText();
}

} // namespace hitscope

#include "moc_box_editor.cpp"
