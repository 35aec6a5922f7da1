#include "ui/window/help/manual.h"

#include "core/formats/translation.h"
#include "ui/window/help/manual_page.h"

#include <QDesktopServices>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QToolTip>

namespace hitscope {

namespace {

constexpr int placeRole = Qt::UserRole;

/// The README comes first, and its table gives the other pages their titles and their order.
void listPages(QListWidget& list) {
    const QUrl readme("qrc:/README.md");
    (new QListWidgetItem(QStringLiteral("Hitscope"), &list))->setData(placeRole, readme);
    static const QRegularExpression row(R"(^\| \[(.+?)\]\((docs/.+?)\))",
                                        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : row.globalMatch(ManualPage::sourceOf(readme))) {
        (new QListWidgetItem(match.captured(1), &list))
            ->setData(placeRole, readme.resolved(match.captured(2)));
    }
    list.setFixedWidth(list.sizeHintForColumn(0) + 2 * list.verticalScrollBar()->sizeHint().width());
}

} // namespace

void Manual::showFor(QWidget& window) {
    QWidget* manual = window.findChild<QDialog*>("manual");
    manual = manual ? manual : new Manual(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

Manual::Manual(QWidget& window)
    : QDialog(&window, Qt::Window), m_contents(new QListWidget), m_sought(new QLineEdit),
      m_back(new QPushButton(Text::tr("&Back"))), m_page(new ManualPage) {
    setObjectName("manual");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Text::tr("Manual"));
    m_contents->setObjectName("manual.contents");
    m_contents->setAccessibleName(Text::tr("Contents"));
    m_contents->setSpacing(2);
    listPages(*m_contents);
    m_sought->setObjectName("manual.find");
    m_sought->setPlaceholderText(Text::tr("Find in every page"));
    m_sought->setAccessibleName(m_sought->placeholderText());
    m_back->setObjectName("manual.back");
    m_back->setAutoDefault(false);
    m_page->setAccessibleName(windowTitle());

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_contents, 0, 0, 2, 1);
    grid->addWidget(m_back, 0, 1);
    grid->addWidget(m_sought, 0, 2);
    grid->addWidget(m_page, 1, 1, 1, 2);
    resize(window.size().boundedTo({1100, 900}) * 0.95);

    connect(m_contents, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { go(item->data(placeRole).toUrl()); });
    connect(m_page, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        link.isRelative() ? go(m_page->place().resolved(link)) : void(QDesktopServices::openUrl(link));
    });
    connect(m_back, &QPushButton::clicked, this, &Manual::goBack);
    connect(m_sought, &QLineEdit::returnPressed, this, &Manual::findNext);
    new QShortcut(QKeySequence::Back, this, this, &Manual::goBack);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_sought->setFocus();
        m_sought->selectAll();
    });
    present(m_contents->item(0)->data(placeRole).toUrl());
    m_page->setFocus();
}

void Manual::go(const QUrl& place) {
    m_history.push_back({m_page->place(), m_page->verticalScrollBar()->value()});
    present(place);
}

void Manual::goBack() {
    if (!m_history.empty()) {
        const Visit last = m_history.back();
        m_history.pop_back();
        present(last.page);
        m_page->verticalScrollBar()->setValue(last.scrolled);
    }
}

void Manual::present(const QUrl& place) {
    m_page->present(place);
    m_back->setEnabled(!m_history.empty());
    const QSignalBlocker quiet(m_contents);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(placeRole).toUrl() == m_page->place()) {
            m_contents->setCurrentRow(row);
        }
    }
}

void Manual::findNext() {
    const QString sought = m_sought->text();
    if (sought.isEmpty() || m_page->find(sought)) {
        return;
    }
    for (int step = 1; step <= m_contents->count(); ++step) {
        const QUrl page = m_contents->item((m_contents->currentRow() + step) % m_contents->count())
                              ->data(placeRole)
                              .toUrl();
        QTextDocument text;
        text.setMarkdown(ManualPage::sourceOf(page));
        if (!text.find(sought).isNull()) {
            go(page);
            m_page->find(sought);
            return;
        }
    }
    QToolTip::showText(m_sought->mapToGlobal(m_sought->rect().bottomLeft()),
                       Text::tr("No page has this text."), m_sought);
}

} // namespace hitscope
