#include "ui/window/files/file_actions.h"

#include "ui/document/edits.h"
#include "ui/lessons/lesson.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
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

qsizetype ask(QWidget& parent, const QString& question, const QStringList& answers) {
    QMessageBox box(answers.size() > 1 ? QMessageBox::Question : QMessageBox::Warning,
                    QStringLiteral("Hitscope"), question, QMessageBox::NoButton, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setWindowModality(Qt::WindowModal);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    }
    box.setEscapeButton(buttons.back());
    box.exec();
    return buttons.contains(box.clickedButton()) ? buttons.indexOf(box.clickedButton()) : answers.size() - 1;
}

FileActions::FileActions(Session& session, QWidget& window)
    : m_document(session.document), m_source(session.source), m_playback(session.playback), m_window(window),
      m_file(m_document), m_recovery(m_document, m_file) {
    connect(&m_document, &Document::purposeChanged, this, [this] {
        if (m_document.isReplay()) {
            m_file.detach();
        }
    });
    connect(&m_source, &ReplaySource::changed, this, [this, shown = QString()]() mutable {
        const QString& path = m_source.request().path;
        if (std::exchange(shown, path) != path) {
            showTitle();
            if (QFileInfo(path).isFile()) {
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

void FileActions::addTo(QMenu& menu) {
    menu.addAction(tr("&New"), QKeySequence::New, this, [this] {
        if (mayDiscard()) {
            m_file.adopt({startingScene()});
        }
    });
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            &m_window, tr("Open"), recentFiles().value(0),
            tr("Scenes, figures, recordings and engine files (%1);;All files (*)")
                .arg("*.hitscope *.svg *.png *.csv *.tsv *.jsonl *.ndjson *.tscn *.air *.tmx *.tmj *.tsx "
                     "*.tsj *.json"));
        if (!path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addAction(tr("&Save"), QKeySequence::Save, this, &FileActions::save);
    menu.addAction(tr("Save &as…"), QKeySequence(tr("Ctrl+Shift+S")), this, &FileActions::saveAs);
}

void FileActions::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(QString(path).replace(u'&', QStringLiteral("&&")), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
    }
}

void FileActions::showTitle() {
    const QString path = m_document.isReplay() ? m_source.request().path : m_file.path();
    QString name = path.isEmpty() ? tr("Untitled")
                   : path == u"-" ? tr("Standard input")
                                  : QFileInfo(path).fileName();
    m_window.setWindowTitle(
        tr("%1[*] – Hitscope").arg(name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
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
    m_source.loadScene(path, [this, path](const SceneSource& source) {
        const bool wasModified = m_document.isModified();
        if (mayDiscard()) {
            // Saving may just have rewritten this very file.
            if (wasModified && !m_document.isModified()) {
                return open(path);
            }
            m_file.adopt(source);
            // So may someone else, while it loaded or the question stood.
            if (m_file.changedOnDisk()) {
                m_file.reload();
            }
        }
    });
}

void FileActions::open(const ReplayRequest& request) {
    m_source.load(request, [this] { return mayDiscard(); });
}

void FileActions::holdStill() {
    m_source.cancel();
    m_playback.setPlaying(false);
}

bool FileActions::mayDiscard() {
    m_source.cancel();
    if (!m_document.isModified()) {
        return true;
    }
    const qsizetype answer =
        ask(m_window, tr("Save your changes to this scene?"), {tr("&Save"), tr("&Discard"), tr("&Cancel")});
    return answer == 1 || (answer == 0 && save());
}

bool FileActions::save() {
    holdStill();
    if (m_file.path().isEmpty()) {
        return saveAs();
    }
    if (m_file.changedOnDisk() && ask(m_window, tr("%1 has changed on disk. Replace it?").arg(m_file.path()),
                                      {tr("&Replace"), tr("&Cancel")}) != 0) {
        return false;
    }
    return saveTo(m_file.path());
}

bool FileActions::saveAs() {
    holdStill();
    QFileDialog dialog(&m_window, tr("Save as"), m_file.path(), tr("Scenes (*.hitscope)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("hitscope"));
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front());
}

bool FileActions::saveTo(const QString& path) {
    const Failure failure = m_source.reads(path)
                                ? Problem{tr("Hitscope never writes the file that it inspects"), 0, path}
                                : m_file.save(path);
    if (failure) {
        ask(m_window,
            tr("Not saved: %1\n\nWhat was on the disk is unchanged, and your work is still open.")
                .arg(failure->text()),
            {tr("&OK")});
    }
    return !failure;
}

void FileActions::askAboutConflict() {
    if (m_asking) {
        return;
    }
    const QScopedValueRollback asking(m_asking, true);
    holdStill();
    const QString question =
        tr("%1 changed on disk, and you have unsaved changes here. Reloading can be undone.")
            .arg(m_file.path());
    ask(m_window, question, {tr("&Reload"), tr("&Keep mine")}) == 0 ? m_file.reload()
                                                                    : m_file.ignoreDiskChange();
}

} // namespace hitscope
