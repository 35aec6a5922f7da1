#pragma once

#include "ui/window/widgets/panel.h"

class QStackedWidget;
class QTabBar;

namespace hitscope {

struct Session;

/// The Boxes, Hits, Near and Notes tabs. They show with more than two boxes, with disagreements, or when
/// notes are asked for.
class Browser final : public Panel {
    Q_OBJECT

public:
    explicit Browser(Session& session);

    bool isWanted() const { return m_wanted; }
    void showNotes();
    /// Puts the focus into the search field of the boxes.
    void search();

Q_SIGNALS:
    void wantedChanged();

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    enum class Tab { Boxes, Hits, Near, Notes };

    bool hasLists() const;
    void followScan();
    void refreshPage();

    Session& m_session;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    bool m_wanted = false;
    bool m_notesAskedFor = false;
    /// Whether a tab has been chosen since the file was opened.
    bool m_tabChosen = false;
};

} // namespace hitscope
