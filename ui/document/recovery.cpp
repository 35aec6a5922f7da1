#include "ui/document/recovery.h"

#include "core/formats/files.h"
#include "core/formats/json.h"
#include "core/formats/scene_file.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QUndoStack>
#include <QUuid>

namespace hitscope {

namespace {

/// A copy is an ordinary scene file whose last key says where the work belongs.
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
        // If the file is newer than the copy, it stays unknown, and saving over it will ask first.
        const QFileInfo original(source.path);
        if (original.isFile() && original.lastModified() <= QFileInfo(copyPath).lastModified()) {
            const Result<QByteArray> bytes = readFile(source.path);
            source.bytes = bytes ? *bytes : QByteArray();
        }
        return source;
    });
}

} // namespace

void Orphan::discard() const {
    QFile::remove(copyPath);
}

std::vector<Orphan> claimOrphans() {
    std::vector<Orphan> orphans;
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.hitscope"}, QDir::Files, QDir::Time)) {
        const auto lock = std::make_shared<QLockFile>(lockPathFor(copy.filePath()));
        // A lock is stale only once its process is gone, however old it is.
        lock->setStaleLockTime(0);
        if (!lock->tryLock()) {
            continue;
        }
        if (const Result<SceneSource> source = readCopy(copy.filePath())) {
            orphans.push_back({*source, copy.filePath(), lock});
        }
    }
    return orphans;
}

Recovery::Recovery(Document& document, DocumentFile& file)
    : m_document(document), m_file(file),
      m_copyPath(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".hitscope")),
      m_lock(lockPathFor(m_copyPath)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    const auto flushSoon = [this] {
        if (!m_delay.isActive()) {
            m_delay.start();
        }
    };
    connect(&m_delay, &QTimer::timeout, this, [this] {
        // A huge scene takes long to write, and must still leave most of the time to the user.
        QElapsedTimer clock;
        clock.start();
        flush();
        m_delay.setInterval(std::max(250, 10 * static_cast<int>(clock.elapsed())));
    });
    connect(&document, &Document::changed, this, flushSoon);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, flushSoon);
    connect(&file, &DocumentFile::pathChanged, this, &Recovery::flush);
}

Recovery::~Recovery() {
    flush();
}

void Recovery::restore(const Orphan& orphan) {
    m_file.adopt(orphan.source);
    m_document.undoStack().resetClean();
    m_document.announce({tr("Recovered unsaved work from a run that did not close.")});
    if (flush()) {
        orphan.discard();
    }
}

bool Recovery::flush() {
    if (!m_document.isModified()) {
        QFile::remove(m_copyPath);
        m_lock.unlock();
        return true;
    }
    Scene scene = m_document.scene();
    std::erase_if(scene.unknown, [](const RawEntry& entry) { return entry.key == originKey; });
    scene.unknown.push_back({originKey, jsonArray({jsonString(m_file.path())}).toStdString()});
    const bool locked = m_lock.isLocked() || (recoveryFolder().mkpath(".") && m_lock.tryLock());
    const Failure failure = locked ? writeFile(m_copyPath, sceneText(scene))
                                   : Problem{tr("cannot be written"), 0, recoveryFolder().path()};
    if (failure && !m_warned) {
        m_document.announce(
            {tr("Unsaved work would not survive a crash: %1").arg(failure->text()), Message::Kind::Error});
    }
    m_warned = failure.has_value();
    return !failure;
}

} // namespace hitscope
