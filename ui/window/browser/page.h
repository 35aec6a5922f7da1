#pragma once

#include "ui/document/session.h"
#include "ui/window/browser/list_table.h"

namespace hitscope {

/// One tab of the browser. Only the visible tab is kept up to date.
class Page : public QWidget {
public:
    virtual void refresh() = 0;

protected:
    explicit Page(Session& session) : m_session(session) {}

    Session& session() const { return m_session; }
    Document& document() const { return m_session.document; }
    ViewState& viewState() const { return m_session.view; }

private:
    Session& m_session;
};

/// Every box, to search, pick and edit.
Page* boxesPage(Session& session);
/// The scan's hits and tunnels, filtered by a pair of groups.
Page* hitsPage(Session& session);
/// The selected box's nearest misses.
Page* nearPage(Session& session);
/// Bad rows, warnings and skipped shapes.
Page* notesPage(Session& session);

std::size_t noteCount(const Session& session);

/// Returns a box's name on one line, or "box N" if it has no name.
QString labelOf(const Scene& scene, std::size_t index);

} // namespace hitscope
