#include "core/formats/importers/importers.h"

#include "core/formats/files.h"
#include "core/formats/importers/readers.h"
#include "core/formats/importers/unread_formats.h"
#include "core/formats/translation.h"

#include <QFile>
#include <QFileInfo>

namespace hitscope {
namespace {

using namespace importers;

enum class ClipCount { None, Many };

struct Format {
    QStringList suffixes;
    FormatMatch (*looksLike)(const QByteArray& start);
    BoxFile (*read)(const QString& path, const LoadOptions& options, Import& import);
    ClipCount clips;
};

const std::vector<Format>& formats() {
    static const std::vector<Format> table{
        {{"tscn", "escn", "tres"}, looksLikeGodot, readGodot, ClipCount::Many},
        {{"tmx", "tmj", "tsx", "tsj", "tx", "tj"}, looksLikeTiled, readTiled, ClipCount::None},
        {{"air"}, looksLikeAir, readAir, ClipCount::Many},
    };
    return table;
}

const Format* formatByContent(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return nullptr;
    }
    const QByteArray start = file.read(qint64{1} << 16);
    const QByteArray text = plainText(start);
    for (const Format& format : formats()) {
        FormatMatch match = format.looksLike(text);
        if (match == FormatMatch::NeedsMore && file.size() <= maxFileBytes && file.seek(0)) {
            match = format.looksLike(plainText(file.read(file.size())));
        }
        if (match == FormatMatch::Yes) {
            return &format;
        }
    }
    return nullptr;
}

const Format* formatOf(const QString& path) {
    const QFileInfo info(path);
    const QString suffix = info.suffix().toLower();
    for (const Format& format : formats()) {
        if (format.suffixes.contains(suffix)) {
            return &format;
        }
    }
    const bool isOurs =
        QStringList{"hitscope", "csv", "tsv", "jsonl", "ndjson", "svg", "png", "pdf", "gif", "html"}.contains(
            suffix);
    return isOurs || path == u"-" || !info.isFile() ? nullptr : formatByContent(path);
}

/// Only a file on disk is looked into, since a pipe cannot be read twice.
Failure refuseUnreadFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? refuseUnreadFormat(file.read(4096))
                                                                      : std::nullopt;
}

} // namespace

QStringList engineSuffixes() {
    QStringList suffixes;
    for (const Format& format : formats()) {
        suffixes += format.suffixes;
    }
    return suffixes;
}

bool isEngineFile(const QString& path) {
    return formatOf(path) != nullptr || refuseUnreadFile(path);
}

Failure refuseClips(const QString& path, const LoadOptions& options) {
    if (!options.clip && !options.versus) {
        return std::nullopt;
    }
    return Problem{
        options.clip
            ? Text::tr("this file has no actions or animations. Only an .air file or a Godot scene has them")
            : Text::tr("this file cannot meet an opponent. Only an .air file or a Godot scene can"),
        0, path};
}

Result<BoxFile> importFile(const QString& path, const LoadOptions& options, const KeepGoing& keepGoing) {
    const Format* format = formatOf(path);
    if (!format) {
        return refuseUnreadFile(path)
            .value_or(Problem{Text::tr("this is no Godot, MUGEN or Tiled file")})
            .at(path);
    }
    if (const Failure failure = refuseClips(path, options); failure && format->clips == ClipCount::None) {
        return *failure;
    }
    if (const Format* second = options.versus ? formatOf(options.versus->path) : nullptr;
        second && second != format) {
        return Problem{Text::tr("an opponent must be from the same engine as %1").arg(path), 0,
                       options.versus->path};
    }
    Result<BoxFile> file = attempt([&] {
        Import import(keepGoing, options.readImage);
        import.reportProgress();
        return format->read(path, options, import);
    });
    if (!file && file.problem().place.isEmpty()) {
        return file.problem().at(path);
    }
    return file;
}

} // namespace hitscope
