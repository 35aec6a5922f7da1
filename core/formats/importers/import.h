#pragma once

#include "core/formats/box_file.h"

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

/// As toPlainUtf8, but a comment in an old encoding does not garble the UTF-8 on other lines.
QByteArray plainText(const QByteArray& bytes);

/// The same for every path that leads to one file.
QString identityOf(const QString& path);

/// What the readers share: it fetches their files, gathers what they find, and holds the limits.
/// Like them, it throws a Problem.
class Import {
public:
    explicit Import(const KeepGoing& keepGoing) : m_keepGoing(keepGoing) {}
    Q_DISABLE_COPY_MOVE(Import)
    ~Import() = default;

    BoxFile file;

    /// As UTF-8 with LF line ends.
    QByteArray read(const QString& path);
    /// Nothing if the file is missing, and then a warning that ends in `consequence`.
    std::optional<QByteArray> readReferenced(const QString& path, const Origin& from,
                                             const QString& consequence);
    void addSource(const QString& path);

    void warn(const Problem& warning);
    void skip(const QString& kind, const std::string& name);

    /// A text that rows share, such as a group.
    std::uint32_t sharedText(const std::string& text);
    /// A name that no other box has: this one, with a number that finish() adds if need be.
    std::uint32_t uniqueName(const std::string& name);
    /// Refuses a file that would give this many rows, before they are made.
    static void expectRows(std::size_t count);
    void add(const Row& row);

    /// Call it for each small piece of work. It throws once the caller wants no more.
    void pulse();
    /// From here on, progress is the share of so many boxes that have been added or skipped.
    void expectWork(std::size_t boxes);

    BoxFile finish(std::int64_t frames);

private:
    void numberRepeatedNames();

    const KeepGoing& m_keepGoing;
    std::size_t m_work = 0;
    std::size_t m_workDone = 0;
    std::size_t m_pulses = 0;
    qint64 m_bytesRead = 0;
    std::size_t m_nameBytes = 0;
    QSet<QString> m_sources;
    QSet<QString> m_warnings;
    QHash<QString, std::size_t> m_skippedKinds;
    std::unordered_map<std::string, std::uint32_t> m_sharedTexts;
    /// The hash and the text of each uniqueName.
    std::vector<std::pair<std::size_t, std::uint32_t>> m_names;
};

} // namespace hitscope::importers
