#include "core/formats/files.h"
#include "core/formats/recording/line_reader.h"
#include "core/formats/translation.h"

#include <QJsonDocument>
#include <QStringDecoder>

#include <algorithm>
#include <utility>

namespace hitscope {
namespace {

using namespace recording;

/// The decoder for a named or wide encoding. Returns nothing if the bytes can be split without decoding.
std::optional<QStringDecoder> streamDecoder(const QByteArray& start, const QByteArray& encoding) {
    if (encoding.isEmpty()) {
        const auto wide = wideEncodingOf(start);
        return wide ? std::optional<QStringDecoder>(std::in_place, *wide) : std::nullopt;
    }
    QStringDecoder named(encoding.constData());
    if (!named.isValid()) {
        throw Problem{Text::tr("there is no encoding “%1”; names are like UTF-8, Shift-JIS and windows-1251")
                          .arg(excerpt(encoding))};
    }
    return named;
}

} // namespace

/// Cuts the text into lines at LF, CRLF or CR, and gives them to the reader that they call for.
class RecordingStream::Lines {
public:
    explicit Lines(QByteArray encoding) : m_encoding(std::move(encoding)) {}

    RowBuilder rows;
    std::unique_ptr<LineReader> reader;
    bool hasEnded = false;

    void feed(QByteArrayView bytes) {
        if (m_started) {
            return decode(bytes);
        }
        // Detecting the encoding takes four bytes.
        m_start += bytes;
        if (m_start.size() >= 4) {
            start();
        }
    }

    void finish(LastLine lastLine) {
        if (!m_started) {
            start();
        }
        if (lastLine == LastLine::Whole) {
            take(m_begun);
        } else if (const auto line = unfinishedLine()) {
            rows.report(*line, Text::tr("the line was cut off"));
        }
        m_begun.clear();
        if (!reader) {
            throw Problem{Text::tr("the file is empty"), 1};
        }
        readSetAside();
        reader->finish();
        hasEnded = true;
        if (const Failure ambiguity = reader->ambiguity()) {
            throw Problem(*ambiguity);
        }
    }

    std::optional<std::uint32_t> unfinishedLine() const {
        return m_begun.find_first_not_of(" \t") == std::string::npos ? std::nullopt
                                                                     : std::optional(m_line + 1);
    }

private:
    void start() {
        m_started = true;
        m_decoder = streamDecoder(m_start.left(4), m_encoding);
        decode(std::exchange(m_start, {}));
    }

    void decode(QByteArrayView bytes) {
        if (!m_decoder) {
            return cutIntoLines({bytes.data(), static_cast<std::size_t>(bytes.size())});
        }
        QString text = std::exchange(m_halfCharacter, {}) + QString((*m_decoder)(bytes));
        if (!text.isEmpty() && text.back().isHighSurrogate()) {
            m_halfCharacter = text.last(1);
            text.chop(1);
        }
        cutIntoLines(text.toStdString());
    }

    void cutIntoLines(std::string_view bytes) {
        if (std::exchange(m_afterReturn, bytes.empty() ? m_afterReturn : bytes.ends_with('\r')) &&
            bytes.starts_with('\n')) {
            bytes.remove_prefix(1);
        }
        while (!bytes.empty()) {
            const std::size_t firstEnd = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
            const QuickLayout* layout = m_begun.empty() && reader ? reader->quickLayout() : nullptr;
            const bool isQuick = layout && bytes[firstEnd - 1] == '\n';
            const std::string_view lines = bytes.substr(
                0, isQuick ? bytes.substr(0, std::max(firstEnd, pieceBytes)).rfind('\n') + 1 : firstEnd);
            isQuick ? takeQuickly(lines, QuickLayout(*layout)) : takeSlowly(lines);
            bytes.remove_prefix(lines.size());
        }
    }

    /// Takes whole lines. `layout` is a copy, since a later header changes the reader's.
    void takeQuickly(std::string_view text, const QuickLayout& layout) {
        m_parser.parse(text, layout, [&](std::span<const QuickLines> lines) {
            while (!lines.empty()) {
                const QuickLayout* inForce = reader->quickLayout();
                std::size_t count =
                    inForce && *inForce == layout ? rows.addQuick(lines, layout.form, m_line) : 0;
                m_line += static_cast<std::uint32_t>(count);
                if (count < lines.size()) {
                    takeSlowly(lines[count++].text);
                }
                lines = lines.subspan(count);
            }
        });
    }

    void takeSlowly(std::string_view bytes) {
        const bool hasReturns = bytes.find('\r') != std::string_view::npos;
        while (true) {
            const std::size_t end = hasReturns ? bytes.find_first_of("\r\n") : bytes.find('\n');
            if (m_begun.size() + std::min(end, bytes.size()) > maxLineBytes) {
                throw Problem{
                    Text::tr("the line is longer than the limit of %1 KiB").arg(maxLineBytes / 1024),
                    static_cast<int>(m_line) + 1};
            }
            if (end == std::string_view::npos) {
                break;
            }
            take(m_begun.empty() ? bytes.substr(0, end)
                                 : std::string_view(m_begun.append(bytes.substr(0, end))));
            m_begun.clear();
            bytes.remove_prefix(end + (bytes.substr(end).starts_with("\r\n") ? 2 : 1));
        }
        m_begun += bytes;
    }

    void readLine(std::string_view text, std::uint32_t line) {
        try {
            reader->read(text, line);
        } catch (const Problem& problem) {
            throw Problem{problem.cause, static_cast<int>(line)};
        }
    }

    void readSetAside() {
        for (const auto& [text, line] : std::exchange(m_setAside, {})) {
            readLine(text, line);
        }
    }

    /// Reads a line while the format is in doubt. A game's own log may come first, as text above JSON Lines
    /// or as JSON above a table, so other text is set aside until a row of JSON or a table's header has come.
    void readInDoubt(std::string_view text) {
        const std::size_t first = text.find_first_not_of(" \t");
        if (first == std::string_view::npos) {
            return;
        }
        const bool opensObject = text[first] == '{';
        if (!m_readsJson && opensObject &&
            (!reader || QJsonDocument::fromJson(decoded(text).toUtf8()).isObject())) {
            reader = jsonLinesReader(rows);
            m_readsJson = true;
        } else if (!reader || (m_readsJson && !opensObject && isTableHeader(text))) {
            reader = tableReader(rows);
            m_readsJson = false;
            readSetAside();
        }
        if (m_readsJson && !opensObject) {
            m_setAside.emplace_back(text, m_line);
        } else {
            readLine(text, m_line);
        }
        if (reader->isSure() || m_setAside.size() > mostLinesAboveHeader) {
            readSetAside();
        }
    }

    void take(std::string_view text) {
        ++m_line;
        while (text.starts_with("\xEF\xBB\xBF")) {
            text.remove_prefix(3);
        }
        // DOS ends a file with Ctrl-Z.
        if (text.ends_with('\x1A')) {
            text.remove_suffix(1);
        }
        reader && reader->isSure() ? readLine(text, m_line) : readInDoubt(text);
    }

    QByteArray m_encoding;
    QByteArray m_start;
    bool m_started = false;
    std::optional<QStringDecoder> m_decoder;
    /// The high half of a surrogate pair whose low half is in the next piece.
    QString m_halfCharacter;
    std::string m_begun;
    bool m_afterReturn = false;
    std::uint32_t m_line = 0;
    QuickParser m_parser;
    bool m_readsJson = false;
    std::vector<std::pair<std::string, std::uint32_t>> m_setAside;
};

RecordingStream::RecordingStream(QByteArray encoding)
    : m_lines(std::make_unique<Lines>(std::move(encoding))) {}

RecordingStream::~RecordingStream() = default;

void RecordingStream::feed(QByteArrayView bytes) {
    m_lines->feed(bytes);
}

void RecordingStream::finish(LastLine lastLine) {
    m_lines->finish(lastLine);
}

std::optional<std::uint32_t> RecordingStream::unfinishedLine() const {
    return m_lines->unfinishedLine();
}

Failure RecordingStream::ambiguity() const {
    return m_lines->reader ? m_lines->reader->ambiguity() : std::nullopt;
}

RecordingHeader RecordingStream::header() const {
    return m_lines->rows.header();
}

std::optional<std::uint32_t> RecordingStream::linePast(std::size_t rows) const {
    const std::deque<Row>& waiting = m_lines->rows.waiting();
    return waiting.size() > rows ? std::optional(waiting[rows].line) : std::nullopt;
}

Arrivals RecordingStream::take() {
    return m_lines->rows.take(m_lines->hasEnded);
}

} // namespace hitscope
