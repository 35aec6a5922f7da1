#pragma once

#include "ui/document/session.h"
#include "ui/view3d/backend.h"

#include <QWidget>

class QAction;

namespace hitscope {

class BoxEditor;
class Browser;
class ExhibitPanel;

class LessonPanel;
class PanelColumn;
class RuleComparison;
class StageView;
class TimelinePanel;

/// Holds the main window's three columns and its verdict bar, and decides which panels are visible.
class Panels final : public QWidget {
    Q_OBJECT

public:
    Panels(Session& session, Backend backend);
    ~Panels() override;

    StageView& view() const { return *m_view; }
    LessonPanel& lesson() const { return *m_lesson; }
    TimelinePanel& timeline() const { return *m_timeline; }
    /// The action that shows and hides the table of every rule's answer.
    QAction& compareAction() const { return *m_compare; }

    void setPresenting(bool presenting);

Q_SIGNALS:
    void copyWanted();
    void followWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    QWidget* makeLeftColumn();
    QWidget* makeMiddleColumn();
    /// Shows the panels that suit the lesson, the presentation or plain editing, and sizes the columns.
    void arrange();

    Session& m_session;

    QAction* m_compare;
    bool m_presenting = false;

    QWidget* m_left = nullptr;
    LessonPanel* m_lesson = nullptr;
    Browser* m_browser = nullptr;
    PanelColumn* m_editorColumn = nullptr;
    PerRole<BoxEditor*> m_editors;
    QWidget* m_tools = nullptr;

    ExhibitPanel* m_exhibit = nullptr;
    StageView* m_view = nullptr;
    TimelinePanel* m_timeline = nullptr;
    PanelColumn* m_cards = nullptr;
    RuleComparison* m_comparison = nullptr;
    QWidget* m_bar = nullptr;
};

} // namespace hitscope
