#pragma once

#include "core/formats/result.h"
#include "core/scene/keep_going.h"
#include "core/scene/recording.h"

#include <QStringList>

#include <memory>

class QIODevice;

namespace hitscope {

inline constexpr qsizetype maxLineBytes = qsizetype{64} * 1024;

/// The endings that mark a file as a recording, without the dot.
QStringList recordingSuffixes();

/// Whether a file is CSV, TSV or JSON Lines rather than a scene or a figure, by its name or else its start.
bool isRecordingFile(const QString& path);

/// Whether the path is standard input ("-") or anything else that can be read only once.
bool isPipe(const QString& path);

/// What a recording's header says besides its Setup.
struct RecordingHeader {
    Up up = Up::Y;
    /// What is ignored or doubtful. They name no place.
    std::vector<Problem> warnings{};
    /// How many lines of JSON had nothing to do with boxes. One of the warnings says so.
    std::size_t ignoredLines = 0;
};

/// Reads CSV, TSV or JSON Lines as it arrives. A bad row becomes one of the problems. Text that cannot be
/// understood, or that reads two ways, throws a Problem.
class RecordingStream {
public:
    /// With no `encoding`, the text is UTF-8, UTF-16, UTF-32 or Windows-1252.
    explicit RecordingStream(QByteArray encoding);
    ~RecordingStream();

    /// Takes the next bytes, cut anywhere. It reads whole lines only.
    void feed(QByteArrayView bytes);

    /// How to treat a last line with no line end: it is whole in a file, but cut off if a game died.
    enum class LastLine { Whole, CutOff };
    void finish(LastLine lastLine);

    /// The number of a line that has begun and not ended.
    std::optional<std::uint32_t> unfinishedLine() const;
    /// The problem that finish() would throw now about an ambiguous number such as 1,234, if any.
    Failure ambiguity() const;
    /// The header, as far as it has been read. Doubts about times and names arise only in take().
    RecordingHeader header() const;
    /// If more than `rows` rows are waiting for take(), returns the line of the first row past that limit.
    std::optional<std::uint32_t> linePast(std::size_t rows) const;
    /// The rows since the last call, as a batch that brings all of its own texts. See TextIndex.
    Arrivals take();

private:
    class Lines;
    std::unique_ptr<Lines> m_lines;
};

/// Appends the arrivals and lists repeated names among the problems. Returns Growth::onlyAtEnd.
bool appendArrivals(Recording& recording, Arrivals arrivals);

/// Reads a whole recording. More than Recording::maxRows rows is a problem.
Result<Recording> readRecording(QIODevice& device, const QByteArray& encoding = {},
                                const KeepGoing& keepGoing = toTheEnd);
/// Reads a whole recording through a new `stream`, which then has its header.
Result<Recording> readRecording(QIODevice& device, RecordingStream& stream, const KeepGoing& keepGoing);

} // namespace hitscope
