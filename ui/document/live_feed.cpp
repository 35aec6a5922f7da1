#include "ui/document/live_feed.h"

#include "core/formats/recording/text_index.h"
#include "core/formats/translation.h"
#include "core/platform/platform.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace hitscope {
namespace {

constexpr std::chrono::milliseconds restTime{20};
constexpr qint64 pieceBytes = qint64{1} << 18;
/// A backlog is delivered in parts of this size, so that the window keeps responding while it catches up.
constexpr std::size_t rowsAtOnce = 50'000;

/// Tells whether a file still begins with what has been read of it.
class Bookmark {
public:
    qint64 offset = 0;

    void pass(const QByteArray& bytes, const QFile& file) {
        m_born = offset == 0 ? file.fileTime(QFile::FileBirthTime) : m_born;
        m_head += bytes.left(sampleBytes - m_head.size());
        m_tail = (m_tail + bytes.right(sampleBytes)).right(sampleBytes);
        offset += bytes.size();
    }

    /// Whether the file still matches what was read. If it does, its position is left at `offset`.
    bool fits(QFile& file) const {
        return offset == 0 ||
               (file.fileTime(QFile::FileBirthTime) == m_born && file.read(m_head.size()) == m_head &&
                file.seek(offset - m_tail.size()) && file.read(m_tail.size()) == m_tail);
    }

private:
    static constexpr qsizetype sampleBytes = 4096;

    QDateTime m_born;
    QByteArray m_head;
    QByteArray m_tail;
};

} // namespace

LiveFeed::LiveFeed(QString path, QByteArray encoding, std::size_t rowLimit)
    : m_path(std::move(path)), m_encoding(std::move(encoding)), m_rowLimit(rowLimit) {
    beginStream();
    m_thread = std::thread(isPipe(m_path) ? &LiveFeed::readPipe : &LiveFeed::followFile, this);
}

LiveFeed::~LiveFeed() {
    m_stopping = true;
    m_thread.join();
}

LiveFeed::Delivery LiveFeed::take() {
    const std::scoped_lock lock(m_mutex);
    // A backlog past the row limit may have lost its oldest rows. It is delivered whole, so that the replay
    // drops its own older frames and shows no hole.
    if (const std::size_t rows = m_waiting.arrivals.rows.size(); rows > rowsAtOnce && rows <= m_rowLimit) {
        return {.arrivals = takeFront(m_waiting.arrivals, rowsAtOnce),
                .startsOver = std::exchange(m_waiting.startsOver, false),
                .failure = m_waiting.failure,
                .header = m_waiting.header};
    }
    return std::exchange(m_waiting, {.arrivals = {.setup = m_waiting.arrivals.setup,
                                                  .reporting = m_waiting.arrivals.reporting},
                                     .ended = m_waiting.ended,
                                     .unfinishedLine = m_waiting.unfinishedLine,
                                     .failure = m_waiting.failure,
                                     .header = m_waiting.header});
}

void LiveFeed::beginStream() {
    m_stream = std::make_unique<RecordingStream>(m_encoding);
    const std::scoped_lock lock(m_mutex);
    m_waiting = {};
    m_waiting.startsOver = true;
}

void LiveFeed::setFailure(const Failure& failure) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.failure = failure;
}

void LiveFeed::feed(std::optional<QByteArrayView> bytes) {
    if (!m_stream) {
        return;
    }
    Failure refusal;
    try {
        bytes ? m_stream->feed(*bytes) : m_stream->finish(RecordingStream::LastLine::CutOff);
    } catch (const Problem& problem) {
        refusal = problem;
    }
    Arrivals arrivals = m_stream->take();

    const std::scoped_lock lock(m_mutex);
    std::deque<Row>& rows = m_waiting.arrivals.rows;
    appendBatch(m_waiting.arrivals, std::move(arrivals));
    // A row has three texts at most, so past this count at least half of the texts belong to rows that have
    // been delivered.
    if (m_waiting.arrivals.texts.size() > 6 * (rows.size() + rowsAtOnce)) {
        dropUnusedTexts(m_waiting.arrivals);
    }
    // More rows than the limit are kept, so that the replay drops all its older frames and leaves no hole.
    if (rows.size() > m_rowLimit + m_rowLimit / 4) {
        const auto firstKept = rows.end() - static_cast<std::ptrdiff_t>(m_rowLimit + m_rowLimit / 8);
        rows.erase(std::remove_if(rows.begin(), firstKept,
                                  [](const Row& row) { return row.frame != Row::everyFrame; }),
                   firstKept);
        dropUnusedTexts(m_waiting.arrivals);
        if (rows.size() > m_rowLimit + m_rowLimit / 4) {
            refusal = Problem{Text::tr("too many rows have no frame")};
        }
    }
    m_waiting.header = m_stream->header();
    m_waiting.unfinishedLine = refusal ? std::nullopt : m_stream->unfinishedLine();
    m_waiting.failure = refusal ? refusal : m_stream->ambiguity();
    if (refusal) {
        m_stream.reset();
    }
}

void LiveFeed::readPipe() {
    platform::PipeReader pipe(m_path.toStdU16String());
    std::vector<char> buffer(pieceBytes);
    while (pipe.isOpen() && !m_stopping) {
        if (const std::span<const char> piece = pipe.read(buffer, restTime); !piece.empty()) {
            feed(QByteArrayView(piece));
        }
    }
    pipe.error() != 0 ? setFailure(Problem{Text::tr("cannot be read: %1").arg(qt_error_string(pipe.error()))})
                      : feed(std::nullopt);
    const std::scoped_lock lock(m_mutex);
    m_waiting.ended = true;
}

void LiveFeed::followFile() {
    Bookmark bookmark;
    bool unreadable = false;
    while (!m_stopping) {
        // It is opened anew each time, so that a file which has been replaced is the one that is read.
        QFile file(m_path);
        QByteArray piece;
        if (QFileInfo(m_path).isFile() && file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            if (!bookmark.fits(file)) {
                bookmark = {};
                beginStream();
                continue;
            }
            piece = file.read(pieceBytes);
            if (std::exchange(unreadable, false)) {
                setFailure(std::nullopt);
            }
        } else if (bookmark.offset == 0) {
            unreadable = true;
            setFailure(Problem{file.exists() ? Text::tr("cannot be read: %1").arg(file.errorString())
                                             : Text::tr("there is no such file yet")});
        }
        if (piece.isEmpty()) {
            std::this_thread::sleep_for(restTime);
        } else {
            bookmark.pass(piece, file);
            feed(QByteArrayView(piece));
        }
    }
}

} // namespace hitscope
