#include "ui/window/help/key_list.h"

#include "core/formats/translation.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBrowser>

namespace hitscope {
namespace {

using KeyRows = QList<std::pair<QString, QString>>;

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&|…)");
    return text.remove(mnemonic);
}

KeyRows shortcutsIn(const QMenu& menu) {
    KeyRows rows;
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = QMenu::menuInAction(action)) {
            rows += shortcutsIn(*inner);
        } else if (!action->shortcut().isEmpty()) {
            rows.append({QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                         withoutMnemonic(action->text())});
        }
    }
    return rows;
}

KeyRows keysOfView() {
    return {{Text::tr("Drag"), Text::tr("Orbit. In a flat scene, move a box or pan")},
            {Text::tr("Shift-drag, right-drag"), Text::tr("Pan")},
            {Text::tr("Wheel, + and −"), Text::tr("Zoom")},
            {Text::tr("Click, A, B"), Text::tr("Select a box; Esc deselects it")},
            {Text::tr("Click a faint box"), Text::tr("Make it B; with Ctrl, A")},
            {Text::tr("Click a group in the legend"), Text::tr("Hide or show it")},
            {Text::tr("Drag an opponent"), Text::tr("Move the second file into place")},
            {Text::tr("Drag an arrow"), Text::tr("Move the selected box or shape")},
            {Text::tr("Hollow knobs"), Text::tr("Move a face, a radius, a capsule's end or a vertex")},
            {Text::tr("Knob on a curved arrow"),
             Text::tr("Turn a box that has a rotation. It snaps to multiples of 15°")},
            {Text::tr("Drag or double-click a note"), Text::tr("Move it, or edit it")},
            {Text::tr("Esc during a drag"), Text::tr("Cancel the drag")},
            {Text::tr("Arrow keys, Page Up, Page Down"),
             Text::tr("Nudge the selected box; ten steps with Shift. With none selected, orbit")}};
}

KeyRows keysOfPanels() {
    return {
        {Text::tr("Space"), Text::tr("Play or pause a recording. In a lesson, go on")},
        {Text::tr("Alt+Left"), Text::tr("In a lesson, go back")},
        {Text::tr("Alt+Right"), Text::tr("In a lesson, go on")},
        {Text::tr("Arrow keys, Page Up, Page Down"), Text::tr("When presenting, go back or on; Esc ends it")},
        {Text::tr("Left, Right, Home, End"),
         Text::tr("On the lanes, step through the frames; ten with Shift")},
        {Text::tr("Wheel, + and −"), Text::tr("On the lanes, zoom")},
        {Text::tr("Bars on a card"),
         Text::tr("Drag a bar or its end. Left and Right nudge on a focused card")},
        {Text::tr("List under a name"),
         Text::tr("Choose the shape, or add a rotation, layers or an on/off switch")},
        {Text::tr("Enter, F2, Delete"), Text::tr("In a list, choose the row, rename its box, or delete it")},
        {Text::tr("Enter, double-click"), Text::tr("In the list of slips, give A and B the slip's shapes")},
        {Text::tr("Drag between panels"), Text::tr("Resize a panel, or fold it away")}};
}

QString keySection(const QString& title, const KeyRows& rows) {
    QString html = rows.empty() ? QString() : "<tr><td colspan=2><h3>" + title.toHtmlEscaped() + "</h3>";
    for (const auto& [keys, effect] : rows) {
        html += "<tr><td><b>" + keys.toHtmlEscaped() + "</b><td>" + effect.toHtmlEscaped();
    }
    return html;
}

} // namespace

void showKeyList(QMainWindow& window) {
    QString html = keySection(Text::tr("In the view"), keysOfView()) +
                   keySection(Text::tr("In the panels"), keysOfPanels());
    for (const QAction* entry : window.menuBar()->actions()) {
        html += keySection(withoutMnemonic(entry->text()), shortcutsIn(*QMenu::menuInAction(entry)));
    }
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Mouse and keys"));
    auto* text = new QTextBrowser;
    text->setObjectName("keys");
    text->setAccessibleName(dialog->windowTitle());
    text->setHtml("<table cellspacing=5>" + html + "</table>");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    dialog->resize(window.width() * 2 / 3, window.height() * 9 / 10);
    dialog->open();
}

} // namespace hitscope
