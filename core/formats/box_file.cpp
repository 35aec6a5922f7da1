#include "core/formats/box_file.h"

#include "core/formats/importers/importers.h"
#include "core/formats/recording/recording_file.h"
#include "core/formats/scene_source.h"
#include "core/formats/translation.h"
#include "core/scene/frame_scene.h"

#include <QFile>

#include <algorithm>

namespace hitscope {
namespace {

Result<BoxFile> loadRecording(const QString& path, const LoadOptions& options, const KeepGoing& keepGoing) {
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return Problem{Text::tr("cannot be read: %1").arg(file.errorString()), 0, path};
    }
    RecordingStream stream(options.encoding);
    Result<Recording> recording = readRecording(file, stream, keepGoing);
    if (!recording) {
        return recording.problem().at(path);
    }
    const RecordingHeader header = stream.header();
    if (recording->rowCount() == 0 && !recording->problems.empty()) {
        const RowProblem& first = *std::ranges::min_element(recording->problems, {}, &RowProblem::line);
        return Problem{
            Text::tr("no row could be read. In this one, %1").arg(QString::fromStdString(first.message)),
            static_cast<int>(first.line), path};
    }
    if (recording->rowCount() == 0 && header.ignoredLines > 0) {
        return Problem{Text::tr("no line holds a box, such as {\"frame\": 0, \"name\": \"a\", \"x\": 0, "
                                "\"y\": 0, \"w\": 1, \"h\": 1}"),
                       0, path};
    }
    BoxFile read{std::move(*recording), header.warnings};
    for (Problem& warning : read.warnings) {
        warning.place = path;
    }
    if (read.recording.frames().size() > 1 &&
        std::ranges::all_of(read.recording.rows, [](const Row& row) { return row.name == 0; })) {
        read.warnings.push_back({Text::tr("no box has a “name” or an “id”, so none is followed from "
                                          "frame to frame and no tunnel can be found"),
                                 0, path});
    }
    return read;
}

} // namespace

bool isSceneFile(const QString& path) {
    return !isEngineFile(path) && !isRecordingFile(path);
}

QStringList openableSuffixes() {
    return QStringList{"hitscope", "svg", "png", "pdf", "gif", "html"} + recordingSuffixes() +
           engineSuffixes() + QStringList{"json"};
}

Result<BoxFile> loadBoxFile(const QString& path, const LoadOptions& options, const KeepGoing& keepGoing) {
    if (isEngineFile(path)) {
        const QDateTime begun = QDateTime::currentDateTimeUtc();
        Result<BoxFile> file = importFile(path, options, keepGoing);
        if (file) {
            file->readAt = begun;
        }
        return file;
    }
    if (const Failure failure = refuseClips(path, options)) {
        return *failure;
    }
    // A pipe cannot be looked into and then read again, so it is taken for a recording.
    if (isPipe(path) || isRecordingFile(path)) {
        return loadRecording(path, options, keepGoing);
    }
    const Result<SceneSource> source = loadScene(path, keepGoing);
    return source ? Result<BoxFile>({framesOf(source->scene), source->warnings}) : source.problem();
}

} // namespace hitscope
