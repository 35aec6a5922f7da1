#include "ui/window/editors/tools_panel.h"

#include "core/formats/translation.h"
#include "ui/document/edits.h"
#include "ui/text/names.h"
#include "ui/text/numbers.h"
#include "ui/window/editors/mirror_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hitscope {

ToolsPanel::ToolsPanel(Workspace& workspace)
    : Panel(workspace), m_shapeLabel(new QLabel(Text::tr("Shape"))), m_shape(new QComboBox),
      m_stepLabel(new QLabel(Text::tr("Step"))), m_step(new QComboBox) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setColumnStretch(1, 1);
    grid->addWidget(new QLabel(Text::tr("Axes")), 0, 0);
    grid->addLayout(makeAxisRow(), 0, 1);

    for (const Shape shape : allOf<Shape>()) {
        m_shape->addItem(nameOf(shape));
    }
    m_shape->setObjectName("shape");
    m_shape->setAccessibleName(Text::tr("Shape"));
    m_shape->setToolTip(Text::tr("Test both boxes as they are, or both as spheres. To give one a shape of "
                                 "its own, use the list under its name."));
    connect(m_shape, &QComboBox::activated, this, [this](int index) {
        Setup setup = document().scene().setup;
        setup.shape = static_cast<Shape>(index);
        document().editSetup(Text::tr("change the shape"), setup);
    });
    grid->addWidget(m_shapeLabel, 1, 0);
    grid->addWidget(m_shape, 1, 1);

    for (const int exponent : {1, 0, -1, -2, -3, -4, -7, -15}) {
        m_step->addItem(fullNumber(Decimal(1, exponent)), exponent);
    }
    m_step->setCurrentText(fullNumber(viewState().fineStep()));
    m_step->setObjectName("step");
    m_step->setAccessibleName(Text::tr("Step of arrow keys and the wheel"));
    connect(m_step, &QComboBox::currentIndexChanged, this,
            [this] { viewState().setFineStep(Decimal(1, m_step->currentData().toInt())); });
    grid->addWidget(m_stepLabel, 2, 0);
    grid->addWidget(m_step, 2, 1);
    grid->addLayout(makeButtonRow(), 3, 0, 1, 2);
    refresh();
}

QLayout* ToolsPanel::makeAxisRow() {
    auto* row = new QHBoxLayout;
    for (const Axis axis : allAxes) {
        m_axes[axis] = new QCheckBox(nameOf(axis));
        m_axes[axis]->setObjectName(QStringLiteral("test.%1").arg(idOf(axis)));
        m_axes[axis]->setAccessibleName(Text::tr("Test %1").arg(nameOf(axis)));
        connect(m_axes[axis], &QCheckBox::clicked, this,
                [this, axis](bool tested) { setAxisTested(this->workspace(), axis, tested); });
        row->addWidget(m_axes[axis]);
    }
    return row;
}

QLayout* ToolsPanel::makeButtonRow() {
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const QString& tip, auto act) {
        QToolButton* button = addToolButton(*row, name, text, tip, act);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        return button;
    };
    addButton("swap", Text::tr("Swap"), Text::tr("Swap A and B"), [this] { swapBoxes(document()); });
    m_move = addButton("move", Text::tr("Apply move"), Text::tr("Move B until the two just touch"),
                       [this] { applyMove(this->workspace()); });
    addButton("mirror", Text::tr("Mirror…"), Text::tr("Mirror a box about a point"),
              [this] { openMirrorDialog(this->workspace(), this); });
    return row;
}

void ToolsPanel::refresh() {
    const Verdict& verdict = document().report().verdict;
    for (const Axis axis : allAxes) {
        m_axes[axis]->setChecked(verdict.tested.contains(axis));
        m_axes[axis]->setEnabled(verdict.tested != AxisSet{axis});
    }
    m_shape->setCurrentIndex(static_cast<int>(verdict.setup.shape));
    // The list is offered for two plain boxes. With other shapes it shows only so that Sphere can be undone.
    const Scene& scene = document().scene();
    if (!verdict.lacksBox()) {
        const bool offered =
            verdict.setup.shape == Shape::Sphere || (!scene[Role::A].shape && !scene[Role::B].shape);
        m_shapeLabel->setVisible(offered);
        m_shape->setVisible(offered);
    }
    m_stepLabel->setVisible(!verdict.setup.rule->isWholeNumber());
    m_step->setVisible(!verdict.setup.rule->isWholeNumber());
    m_move->setEnabled(canApplyMove(verdict) && !document().isReadOnly());
}

} // namespace hitscope
