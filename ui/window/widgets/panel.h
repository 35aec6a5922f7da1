#pragma once

#include "ui/document/workspace.h"
#include "ui/window/widgets/appearance.h"

#include <QWidget>

#include <functional>

class QLabel;
class QLayout;
class QLineEdit;
class QToolButton;

namespace hitscope {

/// A rounded part of the window that shows the document.
class Panel : public QWidget {
public:
    /// This does not call refresh(). A subclass that must be filled at once calls it in its own constructor.
    explicit Panel(Workspace& workspace);

protected:
    Workspace& workspace() const { return m_workspace; }
    Document& document() const { return m_workspace.document; }
    ViewState& viewState() const { return m_workspace.view; }

    /// Brings the panel up to date with the document, the palette and the font.
    virtual void refresh() = 0;

    /// The area inside the border. Updating only this area is quicker than updating the whole panel.
    QRect inside() const;
    /// Paints the whole panel, in widget pixels. The painter antialiases, and is clipped to the dirty area.
    virtual void paint(QPainter& painter, const Theme& theme);

    void paintEvent(QPaintEvent* event) final;
    void changeEvent(QEvent* event) override;

private:
    Workspace& m_workspace;
};

/// A label that wraps, and never takes its text for markup.
QLabel* plainLabel(const QString& text = {});

/// A text for a menu's entry or a button, in which no & marks a key.
QString literalLabel(QString text);

/// A small button at the end of `row`.
QToolButton* addToolButton(QLayout& row, const char* name, const QString& text, const QString& tip,
                           const std::function<void()>& act);

/// Shows a text as a tooltip, never as markup. An empty text hides the tooltip.
void showPlainToolTip(const QPoint& globalPosition, const QString& text, QWidget& widget);

/// Makes undo and redo act on the document, not on the field's text, while the field has the focus.
void leaveUndoToTheWindow(QLineEdit& field);

} // namespace hitscope
