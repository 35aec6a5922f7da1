#pragma once

#include "ui/window/widgets/panel.h"

#include <QTimer>

class QProgressBar;

namespace hitscope {

struct Session;

/// The bar above the view. It shows loading and scanning progress, a live feed's state, or a file's summary.
class SourceBar final : public Panel {
    Q_OBJECT

public:
    explicit SourceBar(Session& session);

Q_SIGNALS:
    void copyWanted();
    void followWanted();
    void notesWanted();

protected:
    void refresh() override;

private:
    void present();
    QString summary() const;
    /// Says that a group filter is on, since it may have been restored from an earlier run of the program.
    QString filterNote() const;

    Session& m_session;
    QLabel* m_text;
    QProgressBar* m_progress;
    QToolButton* m_cancel = nullptr;
    QToolButton* m_rescan = nullptr;
    QToolButton* m_notes = nullptr;
    QToolButton* m_follow = nullptr;
    QToolButton* m_copy = nullptr;
    /// Runs during a load or scan. Progress shows from its first tick, so quick work causes no flicker.
    QTimer m_ticker;
    bool m_slow = false;
};

} // namespace hitscope
