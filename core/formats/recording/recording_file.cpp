#include "core/formats/recording/recording_file.h"

#include "core/formats/embedded_scene.h"
#include "core/formats/files.h"
#include "core/formats/recording/row_builder.h"
#include "core/formats/translation.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace hitscope {

using namespace recording;

QStringList recordingSuffixes() {
    return {"csv", "tsv", "jsonl", "ndjson"};
}

bool isRecordingFile(const QString& path) {
    const QFileInfo info(path);
    if (path == u"-" || recordingSuffixes().contains(info.suffix(), Qt::CaseInsensitive)) {
        return true;
    }
    QFile file(path);
    if (info.suffix().compare(u"hitscope", Qt::CaseInsensitive) == 0 || !info.isFile() ||
        !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray start = file.read(maxLineBytes);
    if (isFigure(start)) {
        return false;
    }
    const QByteArray text = toPlainUtf8(start).trimmed();
    const auto jsonInLineFrom = [&](qsizetype lineStart) {
        return QJsonDocument::fromJson(text.mid(lineStart).split('\n').front());
    };
    if (const qsizetype key = text.indexOf("\"hitscope\""); key >= 0) {
        // A header of JSON Lines is a whole object on one line, and unlike a scene it has no boxes.
        const QJsonObject object = jsonInLineFrom(text.lastIndexOf('\n', key) + 1).object();
        return object.contains(u"hitscope") && !object.contains(u"boxes");
    }
    return !text.startsWith('{') || jsonInLineFrom(0).isObject();
}

bool isPipe(const QString& path) {
    const QFileInfo info(path);
    return path == u"-" || (info.exists() && !info.isFile() && !info.isDir());
}

bool appendArrivals(Recording& recording, Arrivals arrivals) {
    const Recording::Growth growth = recording.append(std::move(arrivals));
    for (const std::uint32_t row : growth.repeated) {
        if (recording.problems.size() >= mostProblems) {
            ++recording.unlistedProblems;
            continue;
        }
        const QString name = excerpt(QString::fromStdString(recording.labelOf(row)));
        recording.problems.push_back(
            leftOut(recording.rows[row].line, Text::tr("the name “%1” is repeated in this frame").arg(name)));
    }
    return growth.onlyAtEnd;
}

Result<Recording> readRecording(QIODevice& device, const QByteArray& encoding, const KeepGoing& keepGoing) {
    RecordingStream stream(encoding);
    return readRecording(device, stream, keepGoing);
}

Result<Recording> readRecording(QIODevice& device, RecordingStream& stream, const KeepGoing& keepGoing) {
    return attempt([&] {
        const auto holdLimit = [&] {
            if (const auto line = stream.linePast(Recording::maxRows)) {
                throw Problem{Text::tr("the recording has more than the limit of %1 million rows")
                                  .arg(Recording::maxRows / 1'000'000),
                              static_cast<int>(*line)};
            }
        };
        const auto total = static_cast<double>(device.isSequential() ? 0 : device.size());
        QByteArray buffer(qint64{pieceBytes}, Qt::Uninitialized);
        for (qint64 size = 0; (size = device.read(buffer.data(), qint64{pieceBytes})) != 0;) {
            if (size < 0) {
                throw Problem{Text::tr("cannot be read: %1").arg(device.errorString())};
            }
            if (!keepGoing(total > 0 ? static_cast<double>(device.pos()) / total : 0)) {
                throw Problem{Text::tr("cancelled")};
            }
            stream.feed({buffer.constData(), size});
            holdLimit();
        }
        stream.finish(RecordingStream::LastLine::Whole);
        holdLimit();
        Recording recording;
        recording.up = stream.header().up;
        appendArrivals(recording, stream.take());
        return recording;
    });
}

} // namespace hitscope
