#pragma once

#include "ui/document/workspace.h"
#include "ui/window/editors/shape_fields.h"

#include <QComboBox>

namespace hitscope {

/// An editor's list of the four forms of a box and the other kinds of shape. Choosing a form only changes how
/// a box is shown, and choosing another kind converts the collider. The last entries add or remove its
/// extras.
class ShapeChooser final : public QComboBox {
    Q_OBJECT

public:
    /// Whether a change of the collider's form or kind should change the entry that is shown.
    enum class Follow { Yes, No };

    ShapeChooser(Workspace& workspace, Role role);

    /// Brings the list up to date with the collider.
    void refresh(const Collider& collider, Follow follow);
    /// A circle counts as Primitive::Sphere.
    Primitive kind() const;
    Form form() const;

    void showPopup() override;

Q_SIGNALS:
    void chosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void choose(int entry);
    void convertTo(int entry);
    void showEntry(int entry);
    void offer(int entry, const QString& text, bool enabled);

    Workspace& m_workspace;
    Role m_role;
    int m_shown = 0;
    /// The entry that the collider itself had at the last refresh.
    std::optional<int> m_stored;
    /// A key is moving through the closed list.
    bool m_stepping = false;
    /// The last undo step is a conversion made by such a key. The next key takes it back first, so that
    /// passing "Point" on the way to "Capsule" loses nothing.
    bool m_passing = false;
};

} // namespace hitscope
