#include "ui/document/document_file.h"

#include "core/formats/files.h"
#include "core/formats/scene_file.h"

#include <QFileInfo>
#include <QUndoStack>

namespace hitscope {

namespace {

std::optional<QByteArray> contentOf(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace

DocumentFile::DocumentFile(Document& document) : m_document(document) {
    connect(&m_watch, &FileWatch::changed, this, &DocumentFile::lookAtDisk);
}

void DocumentFile::adopt(const SceneSource& source) {
    m_document.reset(source.scene);
    attach(source.path, source.bytes);
}

Failure DocumentFile::save(const QString& path) {
    if (m_document.findings().verdict.lacksBox()) {
        return Problem{tr("a scene needs both A and B"), 0, path};
    }
    const QByteArray bytes = sceneText(m_document.scene());
    if (Failure failure = writeFile(path, bytes)) {
        return failure;
    }
    // A lesson's step or a recording's frame is saved as a copy, so that the next cannot be saved over it.
    if (!m_document.isScratch() && !m_document.isReplay()) {
        m_document.undoStack().setClean();
        attach(path, bytes);
    }
    return std::nullopt;
}

void DocumentFile::attach(const QString& path, const QByteArray& bytes) {
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_known = bytes;
    m_damaged = false;
    m_stranded.reset();
    m_watch.watch(m_path.isEmpty() ? QStringList() : QStringList{m_path});
    Q_EMIT pathChanged();
}

bool DocumentFile::changedOnDisk() const {
    const auto content = contentOf(m_path);
    return content && content != m_known;
}

void DocumentFile::strand() {
    if (!m_document.isModified()) {
        m_stranded = m_document.scene();
    }
    m_document.undoStack().resetClean();
}

void DocumentFile::lookAtDisk() {
    const auto content = contentOf(m_path);
    if (content && m_stranded) {
        // With no edit since, the mark was only for the file's sake.
        m_stranded->camera = m_document.scene().camera;
        m_stranded->pair = m_document.scene().pair;
        if (std::exchange(m_stranded, std::nullopt) == m_document.scene()) {
            m_document.undoStack().setClean();
        }
    }
    if (m_path.isEmpty() || content == m_known) {
        if (std::exchange(m_damaged, false)) {
            m_document.announce({tr("The file on disk is whole again.")});
        }
        return;
    }
    if (!content) {
        m_known.reset();
        strand();
        m_document.announce(
            {tr("%1 is gone from the disk. Save to write it again.").arg(m_path), Message::Kind::Error});
    } else if (m_document.isModified()) {
        Q_EMIT conflicted();
    } else {
        reload();
    }
}

void DocumentFile::reload() {
    const Result<SceneSource> source = loadScene(m_path);
    m_damaged = !source;
    if (!source) {
        strand();
        m_document.announce(
            {tr("The file changed on disk but was not reloaded: %1").arg(source.problem().text()),
             Message::Kind::Error});
        return;
    }
    const Result<Scene> before = readScene(m_known.value_or(QByteArray()));
    m_known = source->bytes;
    m_document.edit(tr("reload"), source->scene);
    if (before && before->camera != source->scene.camera) {
        m_document.setCamera(source->scene.camera);
    }
    m_document.undoStack().setClean();
    m_document.announce({tr("Reloaded %1, which changed on disk.").arg(QFileInfo(m_path).fileName())});
}

void DocumentFile::ignoreDiskChange() {
    m_known = contentOf(m_path);
    m_document.undoStack().resetClean();
}

} // namespace hitscope
