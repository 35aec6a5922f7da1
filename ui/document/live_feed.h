#pragma once

#include "core/formats/recording/recording_file.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace hitscope {

/// Reads a pipe, or a file that grows, on a thread of its own. It never waits for whoever takes the rows,
/// so the game that writes them never waits either.
class LiveFeed {
public:
    /// What has happened since the last call of take().
    struct Delivery {
        /// The batch is self-contained: its rows refer only to its own texts.
        Arrivals arrivals;
        /// The file was cut short or replaced, and these rows begin a new recording.
        bool startsOver = false;
        /// The pipe has closed.
        bool ended = false;
        std::optional<std::uint32_t> unfinishedLine{};
        /// Why nothing more can be read, or why what was read is in doubt.
        Failure failure;
        RecordingHeader header{};
    };

    /// "-" is standard input. A file need not exist yet.
    LiveFeed(QString path, QByteArray encoding, std::size_t rowLimit);
    ~LiveFeed();

    Delivery take();

private:
    void readPipe();
    void followFile();
    void beginStream();
    /// Passing std::nullopt ends the stream.
    void feed(std::optional<QByteArrayView> bytes);
    void setFailure(const Failure& failure);

    const QString m_path;
    const QByteArray m_encoding;
    const std::size_t m_rowLimit;
    /// The stream is null once it has refused its input.
    std::unique_ptr<RecordingStream> m_stream;

    std::mutex m_mutex;
    Delivery m_waiting;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace hitscope
