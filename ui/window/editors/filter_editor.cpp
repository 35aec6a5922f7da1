#include "ui/window/editors/filter_editor.h"

#include "core/formats/translation.h"
#include "ui/document/collider_edits.h"
#include "ui/text/names.h"
#include "ui/window/editors/bit_grid.h"
#include "ui/window/editors/field_feedback.h"
#include "ui/window/editors/number_spin_box.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace hitscope {

FilterEditor::FilterEditor(Workspace& workspace, Role role)
    : m_workspace(workspace), m_role(role), m_layers(new QWidget),
      m_allBits(new QCheckBox(Text::tr("All 32 bits"))), m_enabled(new QCheckBox(Text::tr("Enabled"))) {
    hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_layers);
    auto* grid = new QGridLayout(m_layers);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(10);
    addBitSet(*grid, 0, "layer", Text::tr("Layer"), Text::tr("Layer of %1").arg(nameOf(role)));
    addBitSet(*grid, 1, "mask", Text::tr("Mask"), Text::tr("Mask of %1").arg(nameOf(role)));
    m_sets[0].bits->setToolTip(Text::tr("The layers that %1 is on").arg(nameOf(role)));
    m_sets[1].bits->setToolTip(Text::tr("The layers that %1 looks for").arg(nameOf(role)));

    auto* switches = new QHBoxLayout;
    column->addLayout(switches);
    switches->addWidget(m_allBits);
    switches->addWidget(m_enabled);
    m_allBits->setObjectName(QStringLiteral("%1.allBits").arg(idOf(role)));
    connect(m_allBits, &QCheckBox::toggled, this, [this](bool all) {
        for (const BitSet& set : m_sets) {
            set.bits->setShownBits(all ? BitGrid::allBits : BitGrid::fewBits);
        }
    });
    m_enabled->setObjectName(QStringLiteral("%1.enabled").arg(idOf(role)));
    m_enabled->setAccessibleName(Text::tr("%1 is enabled").arg(nameOf(role)));
    connect(m_enabled, &QCheckBox::clicked, this, [this](bool enabled) {
        Filtering filtering = m_workspace.document.scene()[m_role].filtering;
        filtering.enabled = enabled;
        m_workspace.document.editFiltering(Text::tr("edit %1").arg(nameOf(m_role)), m_role, filtering);
    });
    auto* ofArea = new QHBoxLayout;
    column->addLayout(ofArea);
    for (AreaSwitch& each : m_areaSwitches) {
        // These two keep the names that they have in Godot's Inspector.
        each.box = new QCheckBox(each.name);
        each.box->setObjectName(QStringLiteral("%1.%2").arg(idOf(role), QString(each.name).toLower()));
        each.box->setAccessibleName(QStringLiteral("%1: %2").arg(nameOf(role), each.name));
        ofArea->addWidget(each.box);
        connect(each.box, &QCheckBox::clicked, this, [this, &each](bool on) {
            Filtering filtering = m_workspace.document.scene()[m_role].filtering;
            PhysicsObject area = *filtering.physics;
            area.*each.member = on;
            filtering.physics = Shared(std::move(area));
            m_workspace.document.editFiltering(Text::tr("edit %1").arg(nameOf(m_role)), m_role, filtering);
        });
    }
}

void FilterEditor::addBitSet(QGridLayout& grid, std::size_t index, const QString& id, const QString& label,
                             const QString& name) {
    BitSet& set = m_sets[index];
    set.number = new NumberSpinBox([] { return Decimal(1); }, NumberSpinBox::Content::Bits);
    set.number->setObjectName(QStringLiteral("%1.%2").arg(idOf(m_role), id));
    set.number->setAccessibleName(name);
    connect(set.number, &NumberSpinBox::edited, this, [this, &set](const Decimal& value) {
        editBits(set, static_cast<std::uint32_t>(value.toDouble()), set.number);
    });
    reportGestures(*set.number, m_workspace);
    set.bits = new BitGrid;
    set.bits->setObjectName(set.number->objectName() + ".bits");
    set.bits->setAccessibleName(Text::tr("%1, as bits").arg(name));
    connect(set.bits, &BitGrid::edited, this,
            [this, &set](std::uint32_t bits) { editBits(set, bits, nullptr); });

    const int column = static_cast<int>(index);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(4);
    grid.addLayout(heading, 0, column);
    heading->addWidget(new QLabel(label));
    heading->addWidget(set.number);
    grid.addWidget(set.bits, 1, column);
    grid.setColumnStretch(column, 1);
}

void FilterEditor::editBits(const BitSet& set, std::uint32_t bits, const QObject* source) {
    Filtering filtering = m_workspace.document.scene()[m_role].filtering;
    filtering.*set.member = bits;
    m_workspace.document.editFiltering(Text::tr("edit %1").arg(nameOf(m_role)), m_role, filtering, source);
}

void FilterEditor::refresh(const Collider& collider, const Theme& theme) {
    // A file's own colliders cannot be edited, and their `monitoring` card says all that matters.
    const PhysicsObject* area =
        m_workspace.document.isReadOnly() ? nullptr : collider.filtering.physics.get();
    area = area && area->kind == BodyKind::Area ? area : nullptr;
    setVisible(has(collider, Extra::Layers) || has(collider, Extra::Enabled) || area != nullptr);
    for (const AreaSwitch& each : m_areaSwitches) {
        each.box->setVisible(area != nullptr);
        each.box->setChecked(area != nullptr && area->*each.member);
    }
    if (isHidden()) {
        return;
    }
    const bool absent = m_workspace.document.report().verdict.absent[m_role];
    m_layers->setVisible(has(collider, Extra::Layers));
    m_allBits->setVisible(has(collider, Extra::Layers));
    bool highBits = false;
    for (const BitSet& set : m_sets) {
        const std::uint32_t bits = (collider.filtering.*set.member).value_or(1);
        highBits = highBits || bits >> BitGrid::fewBits != 0;
        showNumber(*set.number, Decimal(bits), m_workspace, m_role);
        set.bits->setBits(bits, theme.ink(m_role));
        set.bits->setEnabled(!absent);
    }
    if (!m_workspace.view.holdsLayout() && !std::exchange(m_hadHighBits, highBits) && highBits) {
        m_allBits->setChecked(true);
    }
    m_enabled->setVisible(has(collider, Extra::Enabled));
    m_enabled->setChecked(collider.filtering.enabled.value_or(true));
    m_enabled->setEnabled(!m_workspace.document.isReadOnly());
}

} // namespace hitscope
