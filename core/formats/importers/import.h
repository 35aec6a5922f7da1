#pragma once

#include "core/formats/box_file.h"
#include "core/formats/importers/world_shape.h"

#include <QHash>
#include <QSet>

#include <unordered_map>

namespace hitscope::importers {

inline constexpr int maxDepth = 64;

/// A line of a file.
struct Origin {
    QString path;
    int line = 0;

    Problem problem(const QString& cause) const { return {cause, line, path}; }
    Problem tooDeep() const;
    /// The path of a file that this one refers to.
    QString resolve(const QString& reference) const;
};

/// Converts a text file to UTF-8 with LF line ends. Unlike toPlainUtf8 it decodes line by line, so that a
/// comment in a legacy encoding does not garble the UTF-8 on other lines.
QByteArray plainText(const QByteArray& bytes);

/// A key that is equal for all paths to one file: its canonical path, or its absolute path if it is missing.
QString identityOf(const QString& path);

/// The state of one import. It reads files for the format's reader, gathers what that finds, and enforces the
/// limits. Like the readers, it throws a Problem.
class Import {
public:
    Import(const KeepGoing& keepGoing, ImageReader reader) : m_keepGoing(keepGoing), m_readImage(reader) {}
    Q_DISABLE_COPY_MOVE(Import)
    ~Import() = default;

    BoxFile file;

    /// Reads a file as UTF-8 with LF line ends, and lists it among the sources.
    QByteArray read(const QString& path);
    /// Reads a file that `from` refers to. If it is missing, this returns nothing and adds a warning that
    /// ends in `consequence`.
    std::optional<QByteArray> readReferenced(const QString& path, const Origin& from,
                                             const QString& consequence);
    /// Reads an image that `from` refers to, once. Returns no value if the import makes no art, or with a
    /// warning if the image is missing, unreadable or too large.
    Shared<Image> readImage(const QString& path, const Origin& from);
    bool readsImages() const { return m_readImage != nullptr; }
    void addSource(const QString& path);

    void warn(const Problem& warning);
    /// Records a shape that was not imported, under its kind.
    void skip(const QString& kind, const std::string& name);

    /// The index of a text that rows share, such as a group. The text is added on first use.
    std::uint32_t sharedText(const std::string& text);
    /// Adds a box's name and returns its text index. index() appends a number to a name that is repeated.
    std::uint32_t uniqueName(const std::string& name);
    /// Throws if `count` rows would exceed Recording::maxRows. Call it before making the rows.
    static void expectRows(std::size_t count);
    void add(const Row& row);
    /// Adds a row that takes its geometry from `shape`, and all else, its filter too, from `row`.
    void add(Row row, const WorldShape& shape);
    /// Gives the reason why the file has no collider, as a clause.
    void explainEmptiness(const QString& reason, const QString& path);

    /// Counts sprites toward their limit, which is that of rows. A sprite counts in each frame that lists it.
    void countSprites(std::size_t count);
    /// Counts an image toward the limit of pixels, and returns whether it fits. readImage counts its own.
    bool countPixels(const Image& image);

    /// Reports progress, and throws if the import was cancelled. Call it for each small piece of work.
    void reportProgress();
    /// Restarts the progress count: the work is done once this many boxes have been added or skipped.
    void expectWork(std::size_t boxes);

    /// Makes the names unique, and indexes the recording as frames 0 to `frames` − 1.
    void index(std::int64_t frames);

private:
    void numberRepeatedNames();
    /// Whether a referenced file exists. It warns if not, and throws for a folder, a pipe or a device.
    bool findReferenced(const QString& path, const Origin& from, const QString& consequence);

    const KeepGoing& m_keepGoing;
    ImageReader m_readImage;
    QHash<QString, Shared<Image>> m_images;
    qint64 m_pixelsRead = 0;
    std::size_t m_sprites = 0;
    std::size_t m_work = 0;
    std::size_t m_workDone = 0;
    std::size_t m_pulses = 0;
    qint64 m_bytesRead = 0;
    std::size_t m_nameBytes = 0;
    QSet<QString> m_sources;
    QSet<QString> m_warnings;
    QHash<QString, std::size_t> m_skippedKinds;
    std::unordered_map<std::string, std::uint32_t> m_sharedTexts;
    /// The hash and the text index of each name given to uniqueName().
    std::vector<std::pair<std::size_t, std::uint32_t>> m_names;
};

} // namespace hitscope::importers
