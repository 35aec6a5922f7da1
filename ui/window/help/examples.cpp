#include "ui/window/help/examples.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"
#include "ui/document/edits.h"
#include "ui/document/paste.h"
#include "ui/window/files/file_actions.h"
#include "ui/window/learning/lesson_actions.h"

#include <QMenu>
#include <QUndoStack>

namespace hitscope {

namespace {

QString examplePath(const char* name) {
    return QStringLiteral(":/app/examples/") + name;
}

} // namespace

void fillExamplesMenu(QMenu& menu, Session& session, FileActions& files, LessonActions& lessons) {
    // `open` returns what to tell the user. It must finish loading first, as a load clears the message.
    const auto add = [&](const char* id, const QString& title, const std::function<QString()>& open) {
        QAction* action = menu.addAction(title, &files, [&session, &files, open] {
            if (files.mayDiscard()) {
                session.messages.announce({open()});
            }
        });
        action->setObjectName(QStringLiteral("example.") + id);
    };
    add("log", Text::tr("Two boxes from a &log line"), [&] {
        const QString line = toPlainUtf8(readFile(examplePath("game.log")).orThrow()).trimmed();
        files.file().adopt({startingScene()});
        pasteBoxes(session, line, Role::A);
        session.document.undoStack().setClean();
        return Text::tr("This line was pasted, and yours can be too: %1").arg(line);
    });
    add("godot", Text::tr("A &Godot attack that does nothing"), [&] {
        session.source.loadAtOnce({examplePath("duel/duel.tscn"), {.clip = "thrust"}});
        session.view.setCamera({.fit = Fit::All});
        session.view.reframe();
        return Text::tr("Why is no signal sent? The bar says.");
    });
    add("recording", Text::tr("A &recording with three bugs"), [&] {
        session.source.loadAtOnce({examplePath("trace.jsonl")});
        return Text::tr(
            "Space plays it. F4 finds the late hit, and F7 the arrow that went through the fence.");
    });
    add("figure", Text::tr("A &figure for an article"), [&] {
        files.openUntitled(examplePath("figure.hitscope"));
        return Text::tr(
            "Drag the boxes or the note. File ▸ Export figure then writes SVG, PNG, PDF or GIF, and "
            "shows the command for CI.");
    });
    menu.addAction(Text::tr("A l&esson on one axis"), &lessons,
                   [&lessons] { lessons.start(course().front()); })
        ->setObjectName("example.lesson");
}

} // namespace hitscope
