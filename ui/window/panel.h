#pragma once

#include "ui/document/document.h"
#include "ui/window/appearance.h"

#include <QWidget>

#include <functional>

class QLabel;
class QLayout;
class QLineEdit;
class QToolButton;

namespace hitscope {

/// A rounded part of the window that shows the document.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// A subclass calls refresh() once at the end of its own constructor.
    explicit Panel(Document& document);

protected:
    Document& document() const { return m_document; }

    /// Brings the panel up to date with the document, the palette and the font.
    virtual void refresh() = 0;

    /// The part that the border does not reach. Updating only this is quicker than updating all.
    QRect inside() const;
    /// Paints the whole panel, in pixels of the widget. The painter smooths, and is clipped to what is stale.
    virtual void paint(QPainter& painter, const Theme& theme);

    void paintEvent(QPaintEvent* event) final;
    void changeEvent(QEvent* event) override;

private:
    Document& m_document;
};

/// A label that wraps, and never takes its text for markup.
QLabel* plainLabel(const QString& text = {});

/// A small button at the end of `row`.
QToolButton* addToolButton(QLayout& row, const char* name, const QString& text, const QString& tip,
                           const std::function<void()>& act);

/// Undo and redo then act on the document while the field has the focus, and not on its text.
void leaveUndoToTheWindow(QLineEdit& field);

} // namespace hitscope
