#pragma once

#include "core/formats/result.h"

#include <QByteArray>
#include <QStringConverter>

namespace hitscope {

inline constexpr qint64 maxFileBytes = qint64{256} << 20;

/// The whole file, if it is within maxFileBytes.
Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step: whatever goes wrong, it holds either all of the old or all of the new.
[[nodiscard]] Failure writeFile(const QString& path, const QByteArray& content);

/// UTF-16 or UTF-32, if the first bytes of a text show it.
std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& start);

/// As UTF-8 if the bytes are valid as that, else as Windows-1252.
QString decodeWestern(const QByteArray& bytes);

/// Text as editors save it, as UTF-8 with LF line ends and no byte order mark. Takes UTF-8, UTF-16 and
/// UTF-32, and reads anything else as Windows-1252.
QByteArray toPlainUtf8(const QByteArray& bytes);

} // namespace hitscope
