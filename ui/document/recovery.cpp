#include "ui/document/recovery.h"

#include "core/formats/files.h"
#include "core/formats/json.h"
#include "core/formats/json_writer.h"
#include "core/formats/scene_file.h"
#include "core/formats/translation.h"

#include <QDir>
#include <QStandardPaths>
#include <QUndoStack>
#include <QUuid>

namespace hitscope {

namespace {

/// A recovery file is an ordinary scene file whose last key names the document's own file.
constexpr const char* originKey = "recoveredFrom";

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QString lockPathFor(const QString& copyPath) {
    return copyPath + ".lock";
}

Result<SceneSource> readCopy(const QString& copyPath) {
    return attempt([&] {
        SceneSource source{loadScene(copyPath).orThrow().scene};
        if (RawEntries& unknown = source.scene.unknown; !unknown.empty() && unknown.back().key == originKey) {
            for (const JsonValue& path :
                 JsonValue::parse(QByteArray::fromStdString(unknown.back().json)).items()) {
                source.path = path.string();
            }
            unknown.pop_back();
        }
        // If the original is newer than the copy, `bytes` stays empty, so that saving over it will ask first.
        const QFileInfo original(source.path);
        if (original.isFile() && original.lastModified() <= QFileInfo(copyPath).lastModified()) {
            const Result<QByteArray> bytes = readFile(source.path);
            source.bytes = bytes ? *bytes : QByteArray();
        }
        return source;
    });
}

/// A lock is stale only once its process is gone, whatever its age. A lock that names no process was left by
/// a crash, and is removed too.
bool claim(QLockFile& lock) {
    lock.setStaleLockTime(0);
    qint64 process = 0;
    return lock.tryLock() ||
           (!lock.getLockInfo(&process, nullptr, nullptr) && lock.removeStaleLockFile() && lock.tryLock());
}

struct CopyToWrite {
    Scene scene;
    QString origin;
    QString copyPath;
};

Failure writeCopy(CopyToWrite&& copy, const KeepGoing& keepGoing) {
    std::erase_if(copy.scene.unknown, [](const RawEntry& entry) { return entry.key == originKey; });
    copy.scene.unknown.push_back({originKey, Json::list(std::array{copy.origin}).text().toStdString()});
    const QByteArray bytes = sceneText(copy.scene);
    return keepGoing(1) ? writeFile(copy.copyPath, bytes) : Failure();
}

} // namespace

void RecoveryFile::discard() const {
    QFile::remove(copyPath);
}

std::vector<RecoveryFile> claimRecoveryFiles() {
    std::vector<RecoveryFile> claimed;
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.hitscope"}, QDir::Files, QDir::Time)) {
        const auto lock = std::make_shared<QLockFile>(lockPathFor(copy.filePath()));
        if (!claim(*lock)) {
            continue;
        }
        if (const Result<SceneSource> source = readCopy(copy.filePath())) {
            claimed.push_back({*source, copy.filePath(), lock});
        }
    }
    return claimed;
}

Recovery::Recovery(Workspace& workspace, DocumentFile& file)
    : m_workspace(workspace), m_file(file),
      m_copyPath(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".hitscope")),
      m_lock(lockPathFor(m_copyPath)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    const auto flushSoon = [this] {
        if (!m_delay.isActive()) {
            m_delay.start();
        }
    };
    const Document& document = workspace.document;
    connect(&m_delay, &QTimer::timeout, this, &Recovery::flushInBackground);
    connect(&document, &Document::changed, this, flushSoon);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, flushSoon);
    connect(&file, &DocumentFile::pathChanged, this, &Recovery::flush);
}

Recovery::~Recovery() {
    flush();
}

void Recovery::restore(const RecoveryFile& recovered) {
    m_file.adopt(recovered.source);
    m_workspace.document.undoStack().resetClean();
    m_workspace.messages.announce({Text::tr("Recovered unsaved work from a run that did not close.")});
    if (flush()) {
        recovered.discard();
    }
}

bool Recovery::flush() {
    m_writing.stop();
    if (!m_workspace.document.isModified()) {
        QFile::remove(m_copyPath);
        m_lock.unlock();
        return true;
    }
    return lock() &&
           noteOutcome(writeCopy({m_workspace.view.sceneInView(), m_file.path(), m_copyPath}, toTheEnd));
}

void Recovery::flushInBackground() {
    if (m_writing.isRunning()) {
        // The running write is left to finish. Restarting it at every edit would never finish a large scene.
        m_delay.start();
    } else if (!m_workspace.document.isModified()) {
        flush();
    } else if (lock()) {
        m_writing.start(writeCopy, {m_workspace.view.sceneInView(), m_file.path(), m_copyPath},
                        [this](const Failure& failure) { noteOutcome(failure); });
    }
}

bool Recovery::lock() {
    return m_lock.isLocked() || (recoveryFolder().mkpath(".") && m_lock.tryLock()) ||
           noteOutcome(Problem{Text::tr("cannot be written"), 0, recoveryFolder().path()});
}

bool Recovery::noteOutcome(const Failure& failure) {
    if (failure && !m_warned) {
        m_workspace.messages.announce(
            {Text::tr("Unsaved work would not survive a crash: %1").arg(failure->text()),
             Message::Kind::Error});
    }
    m_warned = failure.has_value();
    return !failure;
}

} // namespace hitscope
