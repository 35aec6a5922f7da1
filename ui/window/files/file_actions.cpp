#include "ui/window/files/file_actions.h"

#include "core/formats/translation.h"
#include "ui/document/edits.h"
#include "ui/lessons/lesson.h"
#include "ui/window/widgets/dialogs.h"
#include "ui/window/widgets/panel.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>
#include <QUndoStack>

namespace hitscope {

namespace {

constexpr const char* recentKey = "recentFiles";
constexpr qsizetype recentCount = 10;

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void remember(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, recentCount));
}

} // namespace

FileActions::FileActions(Session& session, QWidget& window)
    : m_document(session.document), m_loader(session.loader), m_source(session.source),
      m_playback(session.playback), m_window(window), m_file(session, session.loader),
      m_recovery(session, m_file) {
    m_loader.setHeldWhile([&window] { return isBehindDialog(window); });
    connect(&m_source, &ReplaySource::changed, this, [this, shown = QString()]() mutable {
        const QString& path = m_source.request().path;
        if (std::exchange(shown, path) != path) {
            showTitle();
            if (QFileInfo(path).isFile() && QFileInfo(path).isNativePath()) {
                remember(QFileInfo(path).absoluteFilePath());
            }
        }
    });
    connect(&m_file, &DocumentFile::pathChanged, this, [this] {
        showTitle();
        if (!m_file.path().isEmpty()) {
            remember(m_file.path());
        }
    });
    connect(&m_file, &DocumentFile::conflicted, this, &FileActions::askAboutConflict);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &FileActions::showTitle);
    showTitle();
}

void FileActions::addTo(QMenu& menu, QMenu& examples) {
    menu.addAction(Text::tr("&New"), QKeySequence::New, this, [this] {
        if (mayDiscard()) {
            m_file.adopt({startingScene()});
        }
    });
    menu.addAction(Text::tr("&Open…"), QKeySequence::Open, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            &m_window, Text::tr("Open"), recentFiles().value(0),
            Text::tr("Scenes, figures, recordings and engine files (%1);;All files (*)")
                .arg("*." + openableSuffixes().join(QStringLiteral(" *."))));
        if (!path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = menu.addMenu(Text::tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addMenu(&examples);
    menu.addAction(Text::tr("&Save"), QKeySequence::Save, this, &FileActions::save);
    menu.addAction(Text::tr("Save &as…"), QKeySequence(Text::tr("Ctrl+Shift+S")), this, &FileActions::saveAs);
}

void FileActions::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(literalLabel(path), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(Text::tr("No recent files"))->setEnabled(false);
    }
}

void FileActions::showTitle() {
    const QString path = m_document.isReadOnly() ? m_source.request().path : m_file.path();
    QString name = path.isEmpty() ? Text::tr("Untitled")
                   : path == u"-" ? Text::tr("Standard input")
                                  : QFileInfo(path).fileName();
    m_window.setWindowTitle(
        Text::tr("%1[*] – Hitscope").arg(name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
    m_window.setWindowModified(m_document.isModified());
}

void FileActions::open(const QString& path) {
    if (isLessonPath(path)) {
        Q_EMIT lessonWanted(path);
        return;
    }
    if (isPipe(path) || !isSceneFile(path)) {
        return open(ReplayRequest{path});
    }
    m_file.load(path, [this, path](const SceneSource& source) {
        const bool wasModified = m_document.isModified();
        if (mayDiscard()) {
            // The save in mayDiscard() may have rewritten this very file, so it is loaded again.
            if (wasModified && !m_document.isModified()) {
                return open(path);
            }
            m_file.adopt(source);
            // Someone else may have written the file while it loaded, or while the question was open.
            m_file.checkDisk();
        }
    });
}

void FileActions::open(const ReplayRequest& request) {
    m_source.load(request, [this] { return mayDiscard(); });
}

void FileActions::openUntitled(const QString& resource) {
    m_file.adopt({loadScene(resource).orThrow().scene});
}

bool FileActions::mayDiscard() {
    constexpr qsizetype saving = 0;
    constexpr qsizetype discarding = 1;
    const qsizetype answer = !m_document.isModified()
                                 ? discarding
                                 : ask(m_window, Text::tr("Save your changes to this scene?"),
                                       {Text::tr("&Save"), Text::tr("&Discard"), Text::tr("&Cancel")});
    const bool may = answer == discarding || (answer == saving && save());
    if (may) {
        m_loader.cancel(Loader::Job::Open);
    }
    return may;
}

bool FileActions::save() {
    m_playback.setPlaying(false);
    if (m_file.path().isEmpty()) {
        return saveAs();
    }
    if (m_file.changedOnDisk() &&
        ask(m_window, Text::tr("%1 has changed on disk. Replace it?").arg(m_file.path()),
            {Text::tr("&Replace"), Text::tr("&Cancel")}) != 0) {
        return false;
    }
    return saveTo(m_file.path());
}

bool FileActions::saveAs() {
    m_playback.setPlaying(false);
    QFileDialog dialog(&m_window, Text::tr("Save as"), m_file.path(), Text::tr("Scenes (*.hitscope)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("hitscope"));
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front());
}

bool FileActions::saveTo(const QString& path) {
    const Failure failure =
        m_source.reads(path) ? Problem{Text::tr("Hitscope never writes the file that it inspects"), 0, path}
                             : m_file.save(path);
    if (failure) {
        ask(m_window,
            Text::tr("Not saved: %1\n\nWhat was on the disk is unchanged, and your work is still open.")
                .arg(failure->text()),
            {Text::tr("&OK")});
    }
    return !failure;
}

void FileActions::askAboutConflict() {
    const QString question =
        Text::tr("%1 changed on disk, and you have unsaved changes here. Reloading can be undone.")
            .arg(m_file.path());
    ask(m_window, question, {Text::tr("&Reload"), Text::tr("&Keep mine")}) == 0 ? m_file.reload()
                                                                                : m_file.ignoreDiskChange();
}

} // namespace hitscope

#include "moc_file_actions.cpp"
