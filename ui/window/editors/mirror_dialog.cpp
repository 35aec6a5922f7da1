#include "ui/window/editors/mirror_dialog.h"

#include "core/formats/translation.h"
#include "core/scene/shape_edits.h"
#include "ui/text/names.h"
#include "ui/window/editors/number_spin_box.h"
#include "ui/window/widgets/panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace hitscope {

namespace {

class MirrorDialog : public QDialog {
public:
    MirrorDialog(Workspace& workspace, QWidget* parent) : QDialog(parent), m_document(workspace.document) {
        setWindowTitle(Text::tr("Mirror a box"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* form = new QFormLayout(this);
        form->addRow(plainLabel(Text::tr("By default the box is mirrored about the other box's centre, so it "
                                         "lands on the opposite side.")));
        for (const Role role : bothRoles) {
            m_box->addItem(boxLabel(m_document.report(), role));
        }
        m_box->setCurrentIndex(static_cast<int>(workspace.view.selection().value_or(Role::B)));
        form->addRow(Text::tr("Box"), m_box);
        for (const Axis axis : allAxes) {
            m_axes[axis] = new QCheckBox(Text::tr("About %1 =").arg(nameOf(axis)));
            m_axes[axis]->setChecked(axis == Axis::X);
            m_point[axis] = new NumberSpinBox([&workspace] { return workspace.view.step(); });
            m_point[axis]->setObjectName(QStringLiteral("mirror.%1").arg(idOf(axis)));
            m_point[axis]->setAccessibleName(m_axes[axis]->text());
            form->addRow(m_axes[axis], m_point[axis]);
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_box, &QComboBox::currentIndexChanged, this, &MirrorDialog::suggestPoint);
        connect(this, &QDialog::accepted, this, &MirrorDialog::mirror);
        suggestPoint();
    }

private:
    Role role() const { return static_cast<Role>(m_box->currentIndex()); }

    void suggestPoint() {
        for (const Axis axis : allAxes) {
            m_point[axis]->setValue(middleOf(m_document.geometry(other(role())))[axis]);
            m_point[axis]->fitToText();
            m_point[axis]->setEnabled(axesOf(m_document.geometry(role())).contains(axis));
            m_axes[axis]->setEnabled(m_point[axis]->isEnabled());
        }
    }

    void mirror() {
        AxisSet axes;
        PerAxis<Decimal> point;
        for (const Axis axis : allAxes) {
            point[axis] = m_point[axis]->value();
            if (m_axes[axis]->isChecked()) {
                axes.insert(axis);
            }
        }
        m_document.editGeometry(Text::tr("mirror %1").arg(nameOf(role())), role(),
                                mirroredShape(m_document.geometry(role()), axes, point));
    }

    Document& m_document;
    QComboBox* m_box = new QComboBox;
    PerAxis<QCheckBox*> m_axes;
    PerAxis<NumberSpinBox*> m_point;
};

} // namespace

void openMirrorDialog(Workspace& workspace, QWidget* parent) {
    (new MirrorDialog(workspace, parent))->open();
}

} // namespace hitscope
