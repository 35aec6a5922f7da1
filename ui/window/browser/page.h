#pragma once

#include "ui/document/session.h"
#include "ui/window/browser/list_table.h"

namespace hitscope {

/// One tab of the browser. Only the one on show is kept up to date.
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
/// What the selected box most nearly hits.
Page* nearPage(Session& session);
/// Bad rows, warnings and skipped shapes.
Page* notesPage(Session& session);

std::size_t noteCount(const Session& session);

/// Its name on one line, or else its number.
QString labelOf(const Scene& scene, std::size_t index);

} // namespace hitscope
