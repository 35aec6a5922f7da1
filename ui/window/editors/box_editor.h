#pragma once

#include "ui/window/editors/shape_fields.h"
#include "ui/window/widgets/panel.h"

#include <vector>

class QCheckBox;
class QGridLayout;
class QLineEdit;

namespace hitscope {

class FilterEditor;
class NumberSpinBox;
class ShapeChooser;
class VertexList;

/// One collider's name, the kind of its shape, that shape's numbers, and its filter if it has one.
class BoxEditor final : public Panel {
    Q_OBJECT

public:
    BoxEditor(Workspace& workspace, Role role);

    Role role() const { return m_role; }

protected:
    void refresh() override;

private:
    struct FieldWidgets {
        const EditorField* field = nullptr;
        QLabel* label = nullptr;
        NumberSpinBox* spin = nullptr;
    };

    QLayout* makeHeader();
    FieldWidgets makeField(const EditorField& field);
    void addRadiusRow(int row);
    ShownShape shown() const;
    void editRadius(std::optional<double> radius, const QObject* source);
    void placeField(const FieldWidgets& widgets, bool applies);
    void refreshField(const FieldWidgets& widgets, const ShownShape& shape, const Theme& theme);
    /// The radius with which a box is tested as a sphere. `box` is null for any other shape.
    void refreshRadius(const Box* box, const Theme& theme);

    Role m_role;
    QGridLayout* m_grid;
    /// The collider whose fields are shown. In a frame that lacks it, a shape's fields stay, and are blank.
    Collider m_collider;
    /// Set while one of the spin boxes changes the shape, so that the chooser keeps its entry.
    bool m_editing = false;
    QLabel* m_letter = nullptr;
    QLineEdit* m_name = nullptr;
    ShapeChooser* m_chooser;
    std::vector<FieldWidgets> m_fields;
    VertexList* m_vertices;
    FilterEditor* m_filter;

    QCheckBox* m_hasRadius = nullptr;
    NumberSpinBox* m_radius = nullptr;
};

/// The box whose editor holds this widget, if any does. The widget may be null.
std::optional<Role> boxOfEditor(const QWidget* widget);

} // namespace hitscope
