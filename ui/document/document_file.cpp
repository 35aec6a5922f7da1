#include "ui/document/document_file.h"

#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/formats/translation.h"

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

struct DocumentFile::Reading {
    struct Request {
        QString path;
        std::optional<QByteArray> known;
    };

    /// This is unset if the file is gone or cannot be read.
    std::optional<QByteArray> content;
    /// The scene is parsed only if the content differs from the known content.
    Result<Scene> scene = Problem();

    static Reading of(Request&& request, const KeepGoing& keepGoing) {
        Reading reading{contentOf(request.path)};
        if (reading.content && reading.content != request.known) {
            reading.scene = readScene(*reading.content, keepGoing);
        }
        return reading;
    }
};

DocumentFile::DocumentFile(Workspace& workspace, Loader& loader)
    : m_document(workspace.document), m_view(workspace.view), m_messages(workspace.messages),
      m_loader(loader) {
    connect(&m_watch, &FileWatch::changed, this, &DocumentFile::checkDisk);
    connect(&m_document, &Document::purposeChanged, this, [this] {
        if (m_document.isReadOnly()) {
            attach({}, {});
        }
    });
}

void DocumentFile::adopt(const SceneSource& source) {
    m_document.reset(source.scene);
    // A file's time moves on in steps, so a change just after the reading can seem to come before it. Looking
    // once too often does no harm, since the contents are compared.
    constexpr int longestStepMs = 20;
    attach(source.path, source.bytes, source.readAt.addMSecs(-longestStepMs));
    m_messages.warn(source.warnings);
}

void DocumentFile::load(const QString& path, const std::function<void(const SceneSource&)>& use) {
    const auto work = +[](QString&& file, const KeepGoing& keepGoing) { return loadScene(file, keepGoing); };
    m_loader.start(Loader::Job::Open, work, path, [this, use](const Result<SceneSource>& source) {
        source ? use(*source)
               : m_messages.announce(
                     {Text::tr("Not opened: %1").arg(source.problem().text()), Message::Kind::Error});
    });
    m_loader.finishIfSmall(Loader::Job::Open, path);
}

Failure DocumentFile::save(const QString& path) {
    if (m_document.report().verdict.lacksBox()) {
        return Problem{Text::tr("a scene needs both A and B"), 0, path};
    }
    const QByteArray bytes = sceneText(m_view.sceneInView());
    if (Failure failure = writeFile(path, bytes)) {
        return failure;
    }
    // A lesson's step or a recording's frame is saved as a copy and not tied to the file. Otherwise Save
    // would overwrite that file with a later step or frame.
    if (m_document.purpose() == Document::Purpose::Work) {
        m_document.undoStack().setClean();
        attach(path, bytes);
    }
    return std::nullopt;
}

void DocumentFile::attach(const QString& path, const QByteArray& bytes, const QDateTime& readAt) {
    if (!m_path.isEmpty()) {
        m_loader.cancel(Loader::Job::Reload);
    }
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_known = bytes;
    m_knownCamera = m_view.camera();
    m_conflicting.reset();
    m_damaged = false;
    m_whenLost.reset();
    m_watch.watch(m_path.isEmpty() ? QStringList() : QStringList{m_path}, readAt);
    Q_EMIT pathChanged();
}

bool DocumentFile::changedOnDisk() const {
    const auto content = contentOf(m_path);
    return content && content != m_known;
}

void DocumentFile::checkDisk() {
    readDisk(m_known, &DocumentFile::compareWith);
}

void DocumentFile::reload() {
    readDisk(std::nullopt, &DocumentFile::take);
}

void DocumentFile::readDisk(const std::optional<QByteArray>& known,
                            void (DocumentFile::*then)(const Reading&)) {
    if (!m_path.isEmpty()) {
        m_loader.start(Loader::Job::Reload, Reading::of, {m_path, known},
                       [this, then](const Reading& reading) { (this->*then)(reading); });
        m_loader.finishIfSmall(Loader::Job::Reload, m_path);
    }
}

void DocumentFile::compareWith(const Reading& reading) {
    if (reading.content) {
        unmarkFileLost();
    }
    if (reading.content == m_known) {
        if (std::exchange(m_damaged, false)) {
            m_messages.announce({Text::tr("The file on disk can be read again.")});
        }
    } else if (reading.content && m_document.isModified()) {
        m_conflicting = reading.content;
        Q_EMIT conflicted();
    } else {
        take(reading);
    }
}

void DocumentFile::take(const Reading& reading) {
    if (!reading.content) {
        m_known.reset();
        markFileLost();
        return m_messages.announce({Text::tr("%1 is gone from the disk. Save to write it again.").arg(m_path),
                                    Message::Kind::Error});
    }
    m_damaged = !reading.scene;
    if (m_damaged) {
        markFileLost();
        return m_messages.announce({Text::tr("The file changed on disk but was not reloaded: %1")
                                        .arg(reading.scene.problem().at(m_path).text()),
                                    Message::Kind::Error});
    }
    m_known = reading.content;
    m_document.edit(Text::tr("reload"), *reading.scene);
    if (std::exchange(m_knownCamera, reading.scene->camera) != reading.scene->camera) {
        m_view.setCamera(m_knownCamera);
    }
    m_document.undoStack().setClean();
    m_messages.announce({Text::tr("Reloaded %1, which changed on disk.").arg(QFileInfo(m_path).fileName())});
    m_messages.warn(sceneWarnings(*reading.scene));
}

void DocumentFile::ignoreDiskChange() {
    m_known = std::exchange(m_conflicting, std::nullopt);
    m_document.undoStack().resetClean();
    // The file may have changed again while the user was deciding.
    checkDisk();
}

void DocumentFile::markFileLost() {
    if (!m_document.isModified()) {
        m_whenLost = m_document.scene();
    }
    m_document.undoStack().resetClean();
}

void DocumentFile::unmarkFileLost() {
    if (std::optional<Scene> before = std::exchange(m_whenLost, std::nullopt)) {
        before->pair = m_document.scene().pair;
        if (before == m_document.scene()) {
            m_document.undoStack().setClean();
        }
    }
}

} // namespace hitscope

#include "moc_document_file.cpp"
