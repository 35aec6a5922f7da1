#pragma once

#include <QTextBrowser>

namespace hitscope {

/// One file that is built into the program. Markdown is typeset, with its pictures fitted to the width, and
/// any other file is shown as code.
class ManualPage final : public QTextBrowser {
public:
    ManualPage();

    static QString sourceOf(const QUrl& place);

    /// Shows the file at a qrc address, scrolled to the heading that the fragment names as GitHub would.
    void present(const QUrl& place);
    /// The address of the file, without a fragment.
    const QUrl& place() const { return m_place; }

protected:
    QVariant loadResource(int type, const QUrl& name) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    /// Typesets again, and stays as far down the page.
    void typesetInPlace();
    void scrollTo(double top);
    int textWidth() const;

    QUrl m_place;
    int m_typesetWidth = 0;
};

} // namespace hitscope
