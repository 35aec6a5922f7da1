#pragma once

#include <QDialog>
#include <QUrl>

class QLineEdit;
class QListWidget;

namespace hitscope {

class ManualPage;

/// The README and the pages of docs, as they are built into the program.
class Manual final : public QDialog {
public:
    /// Shows the window's manual, which it makes at the first call.
    static void showFor(QWidget& window);

    /// `place` is a qrc address, with a heading as its fragment. The page that was open can be gone back to.
    void go(const QUrl& place);

private:
    struct Visit {
        QUrl page;
        int scrolled = 0;
    };

    explicit Manual(QWidget& window);

    void present(const QUrl& place);
    void goBack();
    /// Finds the next match, on this page or else on those that follow.
    void findNext();

    QListWidget* m_contents;
    QLineEdit* m_sought;
    QPushButton* m_back;
    ManualPage* m_page;
    std::vector<Visit> m_history;
};

} // namespace hitscope
