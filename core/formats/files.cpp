#include "core/formats/files.h"

#include "core/formats/translation.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <cerrno>

namespace hitscope {

Result<QByteArray> readFile(const QString& path) {
    if (QFileInfo(path).isDir()) {
        return Problem{Text::tr("this is a folder, not a file"), 0, path};
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Problem{Text::tr("cannot be read: %1").arg(file.errorString()), 0, path};
    }
    QByteArray content;
    // A pipe has no size, so the limit is also checked while reading.
    while (std::max<qint64>(file.size(), content.size()) <= maxFileBytes) {
        const QByteArray piece = file.read(qint64{1} << 16);
        if (file.error() != QFile::NoError) {
            return Problem{Text::tr("cannot be read: %1").arg(file.errorString()), 0, path};
        }
        if (piece.isEmpty()) {
            return content;
        }
        content += piece;
    }
    return Problem{Text::tr("the file is larger than the limit of %1 MiB").arg(maxFileBytes >> 20), 0, path};
}

Failure writeFile(const QString& path, const QByteArray& content) {
    const QFileInfo existing(path);
    if (existing.exists() && !existing.isFile()) {
        return Problem{Text::tr("cannot be written: it is not a regular file"), 0, path};
    }
    QSaveFile file(path);
    // commit() alone does not notice a full disk when the last bytes were still buffered.
    if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush() &&
        file.commit()) {
        return std::nullopt;
    }
    // A failed flush reports its cause only in errno.
    const bool flushFailed = file.isOpen() && errno != 0;
    return Problem{
        Text::tr("cannot be written: %1").arg(flushFailed ? qt_error_string(errno) : file.errorString()), 0,
        path};
}

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& start) {
    if (const auto marked = QStringConverter::encodingForData(start);
        marked && marked != QStringConverter::Utf8) {
        return marked;
    }
    if (start.size() >= 2 && (start[0] == 0) != (start[1] == 0)) {
        return start[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return std::nullopt;
}

QString decodeWestern(const QByteArray& bytes) {
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    // A Qt built without ICU lacks Windows-1252. Latin-1 differs from it only in 27 characters.
    QStringDecoder western("windows-1252");
    return western.isValid() ? QString(western(bytes)) : QString::fromLatin1(bytes);
}

QByteArray toPlainUtf8(const QByteArray& bytes) {
    const auto wide = wideEncodingOf(bytes);
    QByteArray text = (wide ? QString(QStringDecoder(*wide)(bytes)) : decodeWestern(bytes)).toUtf8();
    while (text.startsWith("\xEF\xBB\xBF")) {
        text.remove(0, 3);
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace hitscope
