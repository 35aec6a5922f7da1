#include "ui/window/menus.h"

#include "core/formats/box_text.h"
#include "core/scene/box_edits.h"
#include "ui/document/box_list_edits.h"
#include "ui/document/edits.h"
#include "ui/picture/report.h"
#include "ui/picture/terms.h"
#include "ui/window/editors/box_editor.h"
#include "ui/window/editors/mirror_dialog.h"
#include "ui/window/language_choice.h"
#include "ui/window/view/stage_view.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMessageBox>
#include <QToolBar>
#include <QUndoStack>

namespace hitscope {

namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

void addPaste(QMenu& menu, Document& document) {
    // With no editor focused and no box selected, single boxes go to A and B in turn.
    menu.addAction(
        Menus::tr("&Paste boxes"), QKeySequence::Paste, &document, [&document, next = Role::A]() mutable {
            const Role target =
                boxOfEditor(QApplication::focusWidget()).value_or(document.selection().value_or(next));
            if (const std::size_t taken = pasteBoxes(document, QApplication::clipboard()->text(), target);
                taken > 0) {
                next = taken == 1 ? other(target) : Role::A;
            }
        });
}

void addCopies(QMenu& menu, Document& document) {
    const auto copy = [&document](const QString& text) {
        if (document.findings().verdict.lacksBox()) {
            return document.announce(
                {Menus::tr("Nothing was copied: A or B is not here."), Message::Kind::Error});
        }
        QApplication::clipboard()->setText(text);
    };
    for (const Role role : bothRoles) {
        QMenu* forms = menu.addMenu(Menus::tr("Copy &%1 as").arg(nameOf(role)));
        for (const Form form : allOf<Form>()) {
            forms
                ->addAction(
                    nameOf(form), &document,
                    [&document, copy, role, form] { copy(boxText(inForm(document.box(role), form))); })
                ->setObjectName(QStringLiteral("copy.%1.%2").arg(idOf(role), idOf(form)));
        }
    }
    menu.addAction(Menus::tr("Copy verdict as Mark&down"), QKeySequence(Menus::tr("Ctrl+Shift+C")), &document,
                   [&document, copy] { copy(markdownReport(document.scene())); });
    menu.addAction(Menus::tr("Copy command &line"), QKeySequence(Menus::tr("Ctrl+Shift+L")), &document,
                   [&document, copy] { copy(checkCommandLine(document.scene())); });
}

/// A checkable action that shows `isOn` whenever its menu opens, and calls `set` with the opposite.
template <class IsOn, class Set>
QAction* addSwitch(QMenu& menu, const QString& text, IsOn isOn, Set set) {
    QAction* action = menu.addAction(text, &menu, [isOn, set] { set(!isOn()); });
    action->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, action, [action, isOn] { action->setChecked(isOn()); });
    return action;
}

void addAppearance(QMenu& menu) {
    QMenu* choices = menu.addMenu(Menus::tr("&Appearance"));
    auto* group = new QActionGroup(choices);
    const EnumArray<Appearance, QString, 3> names{
        {Menus::tr("&System"), Menus::tr("&Light"), Menus::tr("&Dark")}};
    for (const Appearance appearance : allOf<Appearance>()) {
        group->addAction(addSwitch(
            *choices, names[appearance], [appearance] { return storedAppearance() == appearance; },
            [appearance](bool) { setAppearance(appearance); }));
    }
}

} // namespace

void fillEditMenu(QMenu& menu, Document& document) {
    QAction* undo = document.undoStack().createUndoAction(&menu, Menus::tr("&Undo"));
    QAction* redo = document.undoStack().createRedoAction(&menu, Menus::tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Menus::tr("Ctrl+Shift+Z")), QKeySequence(Menus::tr("Ctrl+Y"))});
    menu.addActions({undo, redo});
    menu.addSeparator();
    addPaste(menu, document);
    addCopies(menu, document);
    menu.addSeparator();
    menu.addAction(Menus::tr("Add a b&ox"), QKeySequence(Menus::tr("Ctrl+Shift+N")), &document,
                   [&document] { addBox(document); });
    menu.addAction(Menus::tr("&Swap A and B"), &document, [&document] { swapBoxes(document); });
    QAction* move =
        menu.addAction(Menus::tr("Apply the mo&ve"), &document, [&document] { applyMove(document); });
    QObject::connect(&menu, &QMenu::aboutToShow, move,
                     [move, &document] { move->setEnabled(canApplyMove(document.findings().verdict)); });
    menu.addAction(Menus::tr("&Mirror…"), &document,
                   [&document, &menu] { openMirrorDialog(document, menu.parentWidget()); });
}

void fillViewMenu(QMenu& menu, QToolBar& toolBar, Document& document, StageView& view) {
    const auto addView = [&](const QString& text, const QString& keys, auto act) {
        QAction* action = menu.addAction(text, QKeySequence(keys), &view, act);
        // Japanese puts the mnemonic in brackets, which a button has no use for.
        action->setIconText(text.section(QStringLiteral("(&"), 0, 0).remove(u'&'));
        toolBar.addAction(action);
    };
    addView(Menus::tr("&3D"), Menus::tr("Ctrl+1"), [&document] { document.resetView(); });
    addView(Menus::tr("&Front"), Menus::tr("Ctrl+2"), [&view] { view.lookFrom(frontView); });
    addView(Menus::tr("&Top"), Menus::tr("Ctrl+3"), [&view] { view.lookFrom(topView); });
    addView(Menus::tr("&Side"), Menus::tr("Ctrl+4"), [&view] { view.lookFrom(sideView); });
    addView(Menus::tr("F&it"), Menus::tr("Ctrl+0"), [&view] { view.fit(Fit::Pair); });
    addView(Menus::tr("A&ll"), Menus::tr("Ctrl+9"), [&view] { view.fit(Fit::All); });
    QAction* all = menu.actions().back();
    all->setToolTip(Menus::tr("Fit every box"));
    QObject::connect(&document, &Document::changed, all, [all, &document] {
        all->setVisible(document.isReplay() || !document.findings().crowd.empty());
    });
    menu.addSeparator();
    addSwitch(
        menu, Menus::tr("&Perspective"), [&view] { return view.camera().lens == Lens::Perspective; },
        [&document](bool on) {
            Camera camera = document.scene().camera;
            camera.lens = on ? Lens::Perspective : Lens::Orthographic;
            document.setCamera(camera);
        })
        ->setShortcut(QKeySequence(Menus::tr("Ctrl+5")));
    addSwitch(
        menu, Menus::tr("&y points down"), [&document] { return document.scene().up == Up::MinusY; },
        [&document](bool on) { setUp(document, on ? Up::MinusY : Up::Y); })
        ->setShortcut(QKeySequence(Menus::tr("Ctrl+6")));
    addAppearance(menu);
    addLanguageMenu(menu);
}

void fillHelpMenu(QMenu& menu) {
    menu.addAction(Menus::tr("&Mouse and keys"), QKeySequence::HelpContents, &menu, [&menu] {
        QMessageBox::information(
            menu.parentWidget(), Menus::tr("Mouse and keys"),
            Menus::tr("<table cellspacing=6>"
                      "<tr><td><b>Drag</b><td>Orbit. In a flat scene, move a box or pan"
                      "<tr><td><b>Shift-drag, right-drag</b><td>Pan"
                      "<tr><td><b>Wheel, + and −</b><td>Zoom"
                      "<tr><td><b>Click, A, B</b><td>Select a box; Esc lets it go"
                      "<tr><td><b>Click a faint box</b><td>Make it B; with Ctrl, A"
                      "<tr><td><b>Arrows and knobs</b><td>Move the selected box, or one of its faces"
                      "<tr><td><b>Arrow keys, Page Up, Page Down</b><td>Nudge the selected box; ten steps "
                      "with Shift. With none selected, orbit"
                      "<tr><td><b>Bars on a card</b><td>Drag a bar or its end. Left and Right nudge on a "
                      "focused card"
                      "<tr><td><b>Ctrl+V</b><td>Paste one or two boxes from a log"
                      "</table>"));
    });
    menu.addAction(Menus::tr("&About Hitscope"), &menu, [&menu] {
        QMessageBox::about(menu.parentWidget(), Menus::tr("About Hitscope"),
                           Menus::tr("Hitscope %1 shows whether two axis-aligned boxes hit, and why.")
                               .arg(QApplication::applicationVersion()));
    });
}

} // namespace hitscope
