#pragma once

#include "ui/window/widgets/panel.h"

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLineEdit;

namespace hitscope {

class NumberSpinBox;

/// One box's name and six numbers, in the form that the user chooses to see.
class BoxEditor final : public Panel {
    Q_OBJECT

public:
    BoxEditor(Workspace& workspace, Role role);

    Role role() const { return m_role; }

protected:
    void refresh() override;

private:
    struct FieldWidgets {
        QLabel* label = nullptr;
        NumberSpinBox* spin = nullptr;
    };

    QLayout* makeHeader();
    /// Ends the undo step when an edit ends, and says so when typed text is not a number.
    void reportGestures(NumberSpinBox* spin);
    void addAxisRow(QGridLayout& grid, Axis axis);
    void addRadiusRow(QGridLayout& grid);
    Form shownForm() const;
    void editRadius(std::optional<double> radius, const QObject* source);
    void refreshAxis(Axis axis, const Theme& theme);
    void refreshRadius(const Theme& theme);

    Role m_role;
    /// The form that the box had at the last refresh. The editor follows it when it changes.
    std::optional<Form> m_storedForm;
    bool m_editing = false;
    QLabel* m_letter = nullptr;
    QLineEdit* m_name = nullptr;
    QComboBox* m_form;
    PerAxis<PerSlot<FieldWidgets>> m_fields;

    QCheckBox* m_hasRadius = nullptr;
    NumberSpinBox* m_radius = nullptr;
};

/// The box whose editor holds this widget, if any does. The widget may be null.
std::optional<Role> boxOfEditor(const QWidget* widget);

} // namespace hitscope
