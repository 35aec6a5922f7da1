#include "core/formats/importers/import.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace hitscope::importers {
namespace {

constexpr std::size_t mostListed = 100;
/// The limits for one image, and for all of an import's together.
constexpr qint64 maxImagePixels = 36'000'000;
constexpr qint64 maxArtPixels = 200'000'000;
constexpr std::size_t maxNameBytes = std::size_t{1} << 30;

} // namespace

QByteArray plainText(const QByteArray& bytes) {
    if (wideEncodingOf(bytes) || bytes.isValidUtf8()) {
        return toPlainUtf8(bytes);
    }
    QByteArray text;
    for (qsizetype at = bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0; at < bytes.size();) {
        const qsizetype lineEnd = bytes.indexOf('\n', at);
        const qsizetype next = lineEnd < 0 ? bytes.size() : lineEnd + 1;
        text += decodeWestern(bytes.mid(at, next - at)).toUtf8();
        at = next;
    }
    return toPlainUtf8(text);
}

Problem Origin::tooDeep() const {
    return problem(Text::tr("nested deeper than the limit of %1").arg(maxDepth));
}

QString Origin::resolve(const QString& reference) const {
    return QDir::cleanPath(QFileInfo(path).dir().filePath(QString(reference).replace(u'\\', u'/')));
}

QString identityOf(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

QByteArray Import::read(const QString& path) {
    addSource(path);
    // Opening a pipe would wait for a writer, and a device may never end.
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        throw Problem{Text::tr("this is not a regular file"), 0, path};
    }
    const QByteArray bytes = readFile(path).orThrow();
    m_bytesRead += bytes.size();
    if (m_bytesRead > maxFileBytes) {
        throw Problem{Text::tr("with the files that it refers to, it is larger than the limit of %1 MiB")
                          .arg(maxFileBytes >> 20)};
    }
    return plainText(bytes);
}

bool Import::findReferenced(const QString& path, const Origin& from, const QString& consequence) {
    const QFileInfo info(path);
    addSource(path);
    if (!info.exists()) {
        warn(from.problem(Text::tr("%1 is missing, so %2").arg(path, consequence)));
    } else if (!info.isFile()) {
        throw from.problem(Text::tr("%1 is not a regular file").arg(path));
    }
    return info.exists();
}

std::optional<QByteArray> Import::readReferenced(const QString& path, const Origin& from,
                                                 const QString& consequence) {
    return findReferenced(path, from, consequence) ? std::optional(read(path)) : std::nullopt;
}

Shared<Image> Import::readImage(const QString& path, const Origin& from) {
    if (!m_readImage || m_images.contains(path)) {
        return m_images.value(path);
    }
    Shared<Image>& kept = m_images[path];
    if (!findReferenced(path, from, Text::tr("it is not drawn"))) {
        return {};
    }
    m_pulses = 0;
    reportProgress();
    const Result<Shared<Image>> image =
        m_readImage(path, std::min(maxImagePixels, maxArtPixels - m_pixelsRead));
    if (!image) {
        warn(from.problem(Text::tr("%1 is not drawn: %2").arg(path, image.problem().cause)));
        return {};
    }
    countPixels(**image);
    return kept = (*image)->pixels.empty() ? Shared<Image>() : *image;
}

void Import::addSource(const QString& path) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (!m_sources.contains(absolute)) {
        m_sources.insert(absolute);
        file.sources << absolute;
    }
}

void Import::warn(const Problem& warning) {
    if (file.warnings.size() > mostListed || m_warnings.contains(warning.text())) {
        return;
    }
    m_warnings.insert(warning.text());
    file.warnings.push_back(file.warnings.size() < mostListed
                                ? warning
                                : Problem{Text::tr("more warnings are left out"), 0, warning.place});
}

void Import::skip(const QString& kind, const std::string& name) {
    if (!m_skippedKinds.contains(kind)) {
        m_skippedKinds.insert(kind, file.skipped.size());
        file.skipped.push_back({kind});
    }
    Skipped& skipped = file.skipped[m_skippedKinds.value(kind)];
    if (++skipped.count <= mostListed) {
        skipped.names << QString::fromStdString(name);
    }
    ++m_workDone;
    reportProgress();
}

std::uint32_t Import::sharedText(const std::string& text) {
    const auto [entry, isNew] = m_sharedTexts.try_emplace(text);
    return isNew ? entry->second = file.recording.addText(text) : entry->second;
}

std::uint32_t Import::uniqueName(const std::string& name) {
    m_nameBytes += name.size();
    if (m_nameBytes > maxNameBytes) {
        throw Problem{
            Text::tr("the names of the boxes take more than the limit of %1 MiB").arg(maxNameBytes >> 20)};
    }
    const std::uint32_t text = file.recording.addText(name);
    if (text != 0) {
        m_names.emplace_back(std::hash<std::string>()(name), text);
    }
    return text;
}

// Repeats are found by sorting, since a hash table of a million names misses the cache at every step.
void Import::numberRepeatedNames() {
    std::vector<std::string>& texts = file.recording.texts;
    std::ranges::sort(m_names);
    std::vector<std::uint32_t> repeated;
    for (auto first = m_names.begin(), each = first; each != m_names.end(); ++each) {
        first = first->first == each->first ? first : each;
        if (std::any_of(first, each,
                        [&](const auto& earlier) { return texts[earlier.second] == texts[each->second]; })) {
            repeated.push_back(each->second);
        }
    }
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(std::ranges::equal_range(m_names, std::hash<std::string>()(name), {},
                                                            &decltype(m_names)::value_type::first),
                                   [&](const auto& each) { return texts[each.second] == name; });
    };
    std::unordered_map<std::string, int> repeats;
    for (const std::uint32_t text : repeated) {
        int& count = repeats[texts[text]];
        const auto numbered = [&] { return texts[text] + " (" + std::to_string(count + 1) + ')'; };
        for (++count; isTaken(numbered()); ++count) {
            reportProgress();
        }
        texts[text] = numbered();
    }
    m_names = {};
}

void Import::expectRows(std::size_t count) {
    if (count > Recording::maxRows) {
        throw Problem{Text::tr("it would give more than the limit of %1 million rows")
                          .arg(Recording::maxRows / 1'000'000)};
    }
}

void Import::add(const Row& row) {
    expectRows(file.recording.rows.size() + 1);
    file.recording.rows.push_back(row);
    ++m_workDone;
    reportProgress();
}

void Import::add(Row row, const WorldShape& shape) {
    shape.giveTo(row);
    add(row);
}

void Import::explainEmptiness(const QString& reason, const QString& path) {
    file.whyEmpty = Text::tr("No collider: %1.").arg(reason);
    file.warnings.insert(file.warnings.begin(), {Text::tr("there is no collider: %1").arg(reason), 0, path});
}

bool Import::countPixels(const Image& image) {
    m_pixelsRead += qint64{image.width} * image.height;
    return m_pixelsRead <= maxArtPixels;
}

void Import::countSprites(std::size_t count) {
    m_sprites += count;
    if (m_sprites > Recording::maxRows) {
        throw Problem{Text::tr("it would give more than the limit of %1 million sprites and tiles")
                          .arg(Recording::maxRows / 1'000'000)};
    }
}

void Import::reportProgress() {
    if (m_pulses++ % 1024 != 0) {
        return;
    }
    const double share = m_work == 0 ? 0 : static_cast<double>(m_workDone) / static_cast<double>(m_work);
    if (!m_keepGoing(std::min(share, 1.0))) {
        throw Problem{Text::tr("cancelled")};
    }
}

void Import::expectWork(std::size_t boxes) {
    m_work = boxes;
    m_workDone = 0;
}

void Import::index(std::int64_t frames) {
    numberRepeatedNames();
    file.recording.index();
    file.recording.fillFrames(frames);
}

} // namespace hitscope::importers
