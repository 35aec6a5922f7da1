#include "core/formats/recording/recording_file.h"
#include "tests/fuzz/fuzzing.h"

#include <QBuffer>

#include <algorithm>

namespace hitscope::fuzzing {

namespace {

Result<Recording> readInPieces(const QByteArray& input, qsizetype piece) {
    return attempt([&] {
        RecordingStream stream({});
        for (qsizetype at = 0; at < input.size(); at += piece) {
            stream.feed(QByteArrayView(input).sliced(at, std::min(piece, input.size() - at)));
        }
        stream.finish(RecordingStream::LastLine::Whole);
        Recording recording;
        appendArrivals(recording, stream.take());
        return recording;
    });
}

bool isSame(const Recording& a, const Recording& b) {
    const auto ofRow = [](const Row& row) {
        return std::tuple(row.geometry(), row.filter(), row.frame, row.name, row.group, row.body, row.line,
                          row.teleport, row.unread, row.logged() ? *row.logged() : Logged());
    };
    const auto ofProblem = [](const RowProblem& problem) { return std::tie(problem.line, problem.message); };
    return a.setup == b.setup && a.reporting == b.reporting && a.texts == b.texts &&
           std::ranges::equal(a.rows, b.rows, {}, ofRow, ofRow) &&
           std::ranges::equal(a.problems, b.problems, {}, ofProblem, ofProblem);
}

} // namespace

bool tryInput(const QByteArray& input) {
    QBuffer device;
    device.setData(input);
    device.open(QIODevice::ReadOnly);
    const Result<Recording> whole = readRecording(device);
    const Result<Recording> pieced = readInPieces(input, 1 + input.size() % 7);
    if (!taken(whole)) {
        require(!pieced && pieced.problem().text() == whole.problem().text(),
                "what is refused whole is refused in pieces, for the same cause");
        return false;
    }
    require(pieced && isSame(*whole, *pieced), "a recording fed in pieces equals it fed whole");
    checkScanning(*whole);
    return true;
}

} // namespace hitscope::fuzzing
