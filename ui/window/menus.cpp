#include "ui/window/menus.h"

#include "core/formats/box_text.h"
#include "core/formats/translation.h"
#include "core/scene/shape_edits.h"
#include "ui/document/box_list_edits.h"
#include "ui/document/collider_edits.h"
#include "ui/document/edits.h"
#include "ui/document/paste.h"
#include "ui/text/command_line.h"
#include "ui/text/names.h"
#include "ui/text/reading_sentences.h"
#include "ui/text/report.h"
#include "ui/window/editors/box_editor.h"
#include "ui/window/editors/mirror_dialog.h"
#include "ui/window/editors/note_dialog.h"
#include "ui/window/help/key_list.h"
#include "ui/window/help/manual.h"
#include "ui/window/language_choice.h"
#include "ui/window/view/stage_view.h"
#include "ui/window/widgets/menu_switch.h"
#include "ui/window/widgets/panel.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QToolBar>
#include <QUndoStack>

#include <ranges>

namespace hitscope {

namespace {

void addPaste(QMenu& menu, Workspace& workspace) {
    // With no editor focused and no box selected, single boxes go to A and B in turn.
    menu.addAction(
        Text::tr("&Paste boxes"), QKeySequence::Paste, &workspace.document,
        [&workspace, next = Role::A]() mutable {
            const Role target =
                boxOfEditor(QApplication::focusWidget()).value_or(workspace.view.selection().value_or(next));
            if (const std::size_t taken = pasteBoxes(workspace, QApplication::clipboard()->text(), target);
                taken > 0) {
                next = taken == 1 ? other(target) : Role::A;
            }
        });
}

/// The submenu is there only while the pasted pair has other readings.
void addReadings(QMenu& menu, Workspace& workspace) {
    QMenu* readings = menu.addMenu(Text::tr("R&ead the pasted text"));
    readings->setObjectName("edit.readings");
    readings->menuAction()->setVisible(false);
    QObject::connect(&menu, &QMenu::aboutToShow, readings, [readings, &workspace] {
        readings->clear();
        for (const PairReading& reading : otherReadings(workspace.document.scene())) {
            readings->addAction(readingTitle(reading), &workspace.document, [&workspace, reading] {
                switchReading(workspace.document, reading);
                workspace.view.resetCamera();
            });
        }
        readings->menuAction()->setVisible(!readings->isEmpty());
    });
}

/// A box keeps its rotation and its filter. Any other shape gives its bounding box.
QString textInForm(Collider collider, Form form) {
    const Geometry shape = collider.geometry();
    if (!boxOf(shape)) {
        return boxText(isFinite(collider.box) ? inForm(collider.box, form) : collider.box);
    }
    collider.setGeometry(withBox(shape, inForm(*boxOf(shape), form)));
    return colliderText(collider);
}

template <class Copy>
void addCopyAs(QMenu& menu, Document& document, Role role, Copy copy) {
    QAction* itself = menu.addAction(QString(), &document,
                                     [&document, copy, role] { copy(colliderText(document.scene()[role])); });
    itself->setObjectName(QStringLiteral("copy.%1.shape").arg(idOf(role)));
    QObject::connect(&menu, &QMenu::aboutToShow, itself, [itself, &document, role] {
        const Primitive kind = primitiveOf(document.geometry(role));
        itself->setText(titleOf(kind));
        itself->setVisible(kind != Primitive::Box);
    });
    for (const Form form : allOf<Form>()) {
        QAction* action = menu.addAction(nameOf(form), &document, [&document, copy, role, form] {
            copy(textInForm(document.scene()[role], form));
        });
        action->setObjectName(QStringLiteral("copy.%1.%2").arg(idOf(role), idOf(form)));
        QObject::connect(&menu, &QMenu::aboutToShow, action, [action, itself, form] {
            action->setText(itself->isVisible() ? Text::tr("Bounding box, %1").arg(nameOf(form).toLower())
                                                : nameOf(form));
        });
    }
}

void addCopies(QMenu& menu, Workspace& workspace) {
    const auto copy = [&workspace](const QString& text) {
        if (workspace.document.report().verdict.lacksBox()) {
            return workspace.messages.announce(
                {Text::tr("Nothing was copied: A or B is not here."), Message::Kind::Error});
        }
        QApplication::clipboard()->setText(text);
    };
    for (const Role role : bothRoles) {
        addCopyAs(*menu.addMenu(Text::tr("Copy &%1 as").arg(nameOf(role))), workspace.document, role, copy);
    }
    menu.addAction(Text::tr("Copy verdict as Mark&down"), QKeySequence(Text::tr("Ctrl+Shift+C")),
                   &workspace.document,
                   [&workspace, copy] { copy(markdownReport(workspace.document.scene())); });
    menu.addAction(Text::tr("Copy command &line"), QKeySequence(Text::tr("Ctrl+Shift+L")),
                   &workspace.document,
                   [&workspace, copy] { copy(checkCommandLine(workspace.document.scene())); });
}

void addExtras(QMenu& menu, Workspace& workspace, Role role) {
    QMenu* extras = menu.addMenu(Text::tr("Rotation and filter of %1").arg(nameOf(role)));
    for (const Extra extra : allExtras) {
        QAction* action =
            extras->addAction(toggleText({}, extra), &workspace.document,
                              [&workspace, role, extra] { toggleExtra(workspace, role, extra); });
        action->setObjectName(QStringLiteral("extra.%1.%2").arg(idOf(role)).arg(static_cast<int>(extra)));
        QObject::connect(extras, &QMenu::aboutToShow, action, [action, &workspace, role, extra] {
            const Collider& collider = workspace.document.scene()[role];
            action->setText(toggleText(collider, extra));
            action->setEnabled(canHave(collider, extra) && !workspace.document.isReadOnly());
        });
    }
}

void addGroups(QMenu& menu, ScanController& scan) {
    QMenu* groups = menu.addMenu(Text::tr("&Groups"));
    groups->setObjectName("view.groups");
    groups->menuAction()->setVisible(false);
    QObject::connect(&menu, &QMenu::aboutToShow, groups, [groups, &scan] {
        constexpr std::size_t mostListed = 200;
        groups->clear();
        groups->menuAction()->setVisible(!scan.groups().empty());
        for (const std::string& group : scan.groups() | std::views::take(mostListed)) {
            addSwitch(
                *groups, literalLabel(oneLine(QString::fromStdString(group)).left(60)),
                [&scan, group] { return scan.isShown(group); },
                [&scan, group](bool on) { scan.showGroup(group, on); });
        }
    });
}

void addAppearance(QMenu& menu) {
    QMenu* choices = menu.addMenu(Text::tr("&Appearance"));
    auto* group = new QActionGroup(choices);
    const EnumArray<Appearance, QString, 3> names{
        {Text::tr("&System"), Text::tr("&Light"), Text::tr("&Dark")}};
    for (const Appearance appearance : allOf<Appearance>()) {
        group->addAction(addSwitch(
            *choices, names[appearance], [appearance] { return storedAppearance() == appearance; },
            [appearance](bool) { setAppearance(appearance); }));
    }
}

} // namespace

void fillEditMenu(QMenu& menu, Workspace& workspace) {
    QAction* undo = workspace.document.undoStack().createUndoAction(&menu, Text::tr("&Undo"));
    QAction* redo = workspace.document.undoStack().createRedoAction(&menu, Text::tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Text::tr("Ctrl+Shift+Z")), QKeySequence(Text::tr("Ctrl+Y"))});
    menu.addActions({undo, redo});
    menu.addSeparator();
    addPaste(menu, workspace);
    addReadings(menu, workspace);
    addCopies(menu, workspace);
    menu.addSeparator();
    menu.addAction(Text::tr("Add a b&ox"), QKeySequence(Text::tr("Ctrl+Shift+N")), &workspace.document,
                   [&workspace] { addBox(workspace.document); });
    menu.addAction(Text::tr("&Swap A and B"), &workspace.document,
                   [&workspace] { swapBoxes(workspace.document); });
    QAction* move = menu.addAction(Text::tr("Apply the mo&ve"), &workspace.document,
                                   [&workspace] { applyMove(workspace); });
    QObject::connect(&menu, &QMenu::aboutToShow, move, [move, &workspace] {
        move->setEnabled(canApplyMove(workspace.document.report().verdict));
    });
    menu.addAction(Text::tr("&Mirror…"), &workspace.document,
                   [&workspace, &menu] { openMirrorDialog(workspace, menu.parentWidget()); });
    addNoteActions(menu, workspace);
    menu.addSeparator();
    for (const Role role : bothRoles) {
        addExtras(menu, workspace, role);
    }
}

void fillViewMenu(QMenu& menu, QToolBar& toolBar, Session& session, StageView& view) {
    const auto addView = [&](const QString& text, const QString& keys, auto act) {
        QAction* action = menu.addAction(text, QKeySequence(keys), &view, act);
        // Japanese puts the mnemonic in brackets, which a button has no use for.
        action->setIconText(text.section(QStringLiteral("(&"), 0, 0).remove(u'&'));
        toolBar.addAction(action);
    };
    addView(Text::tr("&3D"), Text::tr("Ctrl+1"), [&session] { session.view.resetCamera(); });
    addView(Text::tr("&Front"), Text::tr("Ctrl+2"), [&view] { view.lookFrom(frontView); });
    addView(Text::tr("&Top"), Text::tr("Ctrl+3"), [&view] { view.lookFrom(topView); });
    addView(Text::tr("&Side"), Text::tr("Ctrl+4"), [&view] { view.lookFrom(sideView); });
    addView(Text::tr("F&it"), Text::tr("Ctrl+0"), [&view] { view.fit(Fit::Pair); });
    addView(Text::tr("A&ll"), Text::tr("Ctrl+9"), [&view] { view.fit(Fit::All); });
    QAction* all = menu.actions().back();
    all->setToolTip(Text::tr("Fit every box"));
    QObject::connect(&session.document, &Document::changed, all, [all, &session] {
        all->setVisible(session.document.isReadOnly() || !session.document.report().crowd.empty());
    });
    menu.addSeparator();
    addSwitch(
        menu, Text::tr("&Perspective"), [&view] { return view.camera().lens == Lens::Perspective; },
        [&session](bool on) {
            Camera camera = session.view.camera();
            camera.lens = on ? Lens::Perspective : Lens::Orthographic;
            session.view.setCamera(camera);
        })
        ->setShortcut(QKeySequence(Text::tr("Ctrl+5")));
    addSwitch(
        menu, Text::tr("&y points down"), [&session] { return session.document.scene().up == Up::MinusY; },
        [&session](bool on) { setUp(session.document, on ? Up::MinusY : Up::Y); })
        ->setShortcut(QKeySequence(Text::tr("Ctrl+6")));
    QAction* images = addSwitch(
        menu, Text::tr("I&mages"), [&session] { return session.view.showsImages(); },
        [&session](bool on) { session.view.showImages(on); });
    images->setObjectName("view.images");
    images->setShortcut(QKeySequence(Text::tr("Ctrl+7")));
    images->setVisible(false);
    QObject::connect(&session.document, &Document::changed, images, [images, &session] {
        const Shared<Art>& art = session.document.scene().art;
        images->setVisible(art && !art->layers.empty());
    });
    addGroups(menu, session.scan);
    addAppearance(menu);
    addLanguageMenu(menu);
}

void fillHelpMenu(QMenu& menu, QMainWindow& window) {
    menu.addAction(Text::tr("Ma&nual"), QKeySequence(Text::tr("Ctrl+F1")), &menu,
                   [&window] { Manual::showFor(window); })
        ->setObjectName("help.manual");
    menu.addAction(Text::tr("&Mouse and keys"), Qt::Key_F1, &menu, [&window] { showKeyList(window); });
    menu.addAction(Text::tr("&About Hitscope"), &menu, [&menu] {
        QMessageBox::about(menu.parentWidget(), Text::tr("About Hitscope"),
                           Text::tr("Hitscope %1 shows whether two hitboxes hit, and why. They may be boxes, "
                                    "turned boxes, circles, spheres, capsules or polygons.")
                               .arg(QApplication::applicationVersion()));
    });
}

} // namespace hitscope
