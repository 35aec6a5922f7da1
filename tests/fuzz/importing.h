#pragma once

#include "core/formats/box_file.h"

#include <QTemporaryDir>

namespace hitscope::fuzzing {

/// A file in a temporary copy of a folder of tests/cases/engines, so that its references lead somewhere.
class ImportedFile {
public:
    ImportedFile(const QString& engine, const QString& suffix);

    QString path() const { return m_path; }
    void write(const QByteArray& content) const;
    /// Imports the file and checks what it gives. A very large result is cancelled, to keep runs short.
    std::optional<BoxFile> check(LoadOptions options = {}) const;

private:
    QTemporaryDir m_folder;
    QString m_path;
    /// The same file under a name that does not tell its format.
    QString m_plainPath;
};

} // namespace hitscope::fuzzing
