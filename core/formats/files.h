#pragma once

#include "core/formats/result.h"

#include <QByteArray>
#include <QStringConverter>

namespace hitscope {

inline constexpr qint64 maxFileBytes = qint64{256} << 20;

/// Reads the whole file. A file larger than maxFileBytes is a problem.
Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step: whatever goes wrong, it holds either all of the old or all of the new.
[[nodiscard]] Failure writeFile(const QString& path, const QByteArray& content);

/// Detects UTF-16 or UTF-32 from a text's first bytes. Returns nothing for any other encoding.
std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& start);

/// Decodes the bytes as UTF-8 if they are valid UTF-8, and otherwise as Windows-1252.
QString decodeWestern(const QByteArray& bytes);

/// Converts a text file to UTF-8 with LF line ends and no byte order mark. Takes UTF-8, UTF-16 and UTF-32,
/// and reads anything else as Windows-1252.
QByteArray toPlainUtf8(const QByteArray& bytes);

} // namespace hitscope
