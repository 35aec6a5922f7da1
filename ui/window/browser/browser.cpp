#include "ui/window/browser/browser.h"

#include "core/formats/translation.h"
#include "ui/window/browser/page.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace hitscope {
namespace {

/// Appends the count to the title, capped at "999+" so that it fits a tab.
QString withCount(const QString& title, std::size_t count) {
    return count == 0 ? title
                      : title + u' ' + (count > 999 ? QStringLiteral("999+") : QString::number(count));
}

} // namespace

Browser::Browser(Session& session)
    : Panel(session), m_session(session), m_tabs(new QTabBar), m_pages(new QStackedWidget) {
    setObjectName("browser");
    m_tabs->setObjectName("browser.tabs");
    m_tabs->setAccessibleName(Text::tr("Lists"));
    m_tabs->setDocumentMode(true);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    for (const QString& title : {Text::tr("Boxes"), Text::tr("Hits"), Text::tr("Near"), Text::tr("Notes")}) {
        m_tabs->addTab(title);
    }
    for (Page* page : {boxesPage(session), hitsPage(session), nearPage(session), notesPage(session)}) {
        m_pages->addWidget(page);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_tabChosen = true;
        m_pages->setCurrentIndex(index);
        refreshPage();
    });
    connect(&session.scan, &ScanController::changed, this, &Browser::followScan);
    connect(&session.source, &ReplaySource::changed, this, &Browser::followScan);
    connect(&session.replay, &Replay::recordingChanged, this, &Browser::followScan);
    connect(&session.document, &Document::purposeChanged, this, [this] { m_notesAskedFor = false; });

    connect(&session.document, &Document::opened, this, [this] { m_tabChosen = false; });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_tabs);
    column->addWidget(m_pages, 1);
    setMinimumHeight(170);
    hide();
    followScan();
}

void Browser::showNotes() {
    m_notesAskedFor = true;
    followScan();
    m_tabs->setCurrentIndex(static_cast<int>(Tab::Notes));
}

void Browser::search() {
    m_tabs->setCurrentIndex(static_cast<int>(Tab::Boxes));
    m_tabChosen = true;
    m_pages->currentWidget()->setFocus(Qt::ShortcutFocusReason);
}

void Browser::showEvent(QShowEvent* /*event*/) {
    refreshPage();
}

bool Browser::hasLists() const {
    return m_session.hasManyBoxes() || m_notesAskedFor || !m_session.scan.disagreements().empty();
}

void Browser::refresh() {
    const bool wanted = hasLists() && !document().isAnswerHidden();
    if (std::exchange(m_wanted, wanted) != wanted) {
        Q_EMIT wantedChanged();
    }
    if (const auto tab = static_cast<Tab>(m_tabs->currentIndex()); tab == Tab::Boxes || tab == Tab::Near) {
        refreshPage();
    }
}

void Browser::followScan() {
    const ScanResult& result = m_session.scan.result();
    const auto setTitle = [this](Tab tab, const QString& title) {
        if (m_tabs->tabText(static_cast<int>(tab)) != title) {
            m_tabs->setTabText(static_cast<int>(tab), title);
        }
    };
    setTitle(Tab::Hits, withCount(Text::tr("Hits"), result.hits.size()) +
                            (result.tunnels.empty() ? QString() : QStringLiteral(" ◆")) +
                            (m_session.scan.disagreements().empty() ? QString() : QStringLiteral(" ▲")));
    if (!m_session.scan.disagreements().empty() && !std::exchange(m_tabChosen, true)) {
        m_tabs->setCurrentIndex(static_cast<int>(Tab::Hits));
    }
    setTitle(Tab::Notes, withCount(Text::tr("Notes"), noteCount(m_session)));
    m_tabs->setTabVisible(
        static_cast<int>(Tab::Notes),
        noteCount(m_session) > 0 ||
            (m_session.scan.isBusy() && m_tabs->currentIndex() == static_cast<int>(Tab::Notes)));
    if (m_wanted != hasLists()) {
        refresh();
    }
    if (const auto tab = static_cast<Tab>(m_tabs->currentIndex()); tab == Tab::Hits || tab == Tab::Notes) {
        refreshPage();
    }
}

void Browser::refreshPage() {
    if (isVisible()) {
        static_cast<Page*>(m_pages->currentWidget())->refresh();
    }
}

} // namespace hitscope

#include "moc_browser.cpp"
