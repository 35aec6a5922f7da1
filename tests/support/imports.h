#pragma once

#include "core/formats/box_file.h"
#include "core/formats/box_text.h"
#include "core/formats/number_text.h"
#include "core/rules/paper.h"
#include "tests/support/cases.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace hitscope::testing {

/// A copy of one folder of tests/cases/engines, to read and to add to.
class EngineCases {
public:
    explicit EngineCases(const QString& engine) {
        const QDir cases(SOURCE_ROOT "/tests/cases/engines/" + engine);
        QDir(m_folder.path()).mkdir("parts");
        for (QDirIterator each(cases.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QString original = each.next();
            write(cases.relativeFilePath(original), contentOf(original));
        }
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    void write(const QString& name, const QByteArray& content) const { store(path(name), content); }

    /// Aborts the test program if it does not load.
    BoxFile load(const QString& name, const LoadOptions& options = {}) const {
        Result<BoxFile> file = loadBoxFile(path(name), options);
        if (!file) {
            qFatal("%s", qPrintable(file.problem().text()));
        }
        return std::move(*file);
    }

    /// Writes a file again with one change, under the name "changed" and its own suffix. Gives that name.
    QString changed(const QString& name, const QByteArray& from, const QByteArray& to) const {
        QByteArray content = contentOf(path(name));
        if (!content.contains(from)) {
            qFatal("%s has no %s", qPrintable(name), from.constData());
        }
        const QString copy = "changed." + QFileInfo(name).suffix();
        write(copy, content.replace(from, to));
        return copy;
    }

    /// Empty if the file loads.
    QString refusal(const QString& name, const LoadOptions& options = {}) const {
        const Result<BoxFile> file = loadBoxFile(path(name), options);
        return file ? QString() : textOf(file.problem());
    }

    QStringList warnings(const BoxFile& file) const {
        QStringList texts;
        for (const Problem& warning : file.warnings) {
            texts << textOf(warning);
        }
        return texts;
    }

private:
    QString textOf(const Problem& problem) const { return problem.text().remove(m_folder.path() + '/'); }

    QTemporaryDir m_folder;
};

/// Such as "Body/Shape 0..2 -1..1 approximate".
inline QStringList boxesOf(const BoxFile& file, std::size_t frame = 0) {
    QStringList texts;
    for (const std::uint32_t index : file.recording.rowsIn(frame)) {
        const Row& row = file.recording.rows[index];
        QString text = QString::fromStdString(file.recording.labelOf(index));
        for (const Axis axis : row.box().axes().list()) {
            const Interval<Decimal> ends = paperEnds(row.box(), axis);
            text += ' ' + numberText(ends.lo) + ".." + numberText(ends.hi);
        }
        texts << text + (row.marks.approximate ? " approximate" : "") +
                     (row.filter().filtering.enabled == false ? " disabled" : "");
    }
    return texts;
}

/// Aborts the test program if the frame has no such collider.
inline Collider colliderOf(const BoxFile& file, const std::string& name, std::size_t frame = 0) {
    const std::optional<std::uint32_t> row = file.recording.rowOf(file.recording.boxLabelled(name), frame);
    if (!row) {
        qFatal("there is no %s", name.c_str());
    }
    return file.recording.colliderAt(*row);
}

inline QString shapeOf(const BoxFile& file, const std::string& name, std::size_t frame = 0) {
    return geometryText(colliderOf(file, name, frame).geometry());
}

inline QStringList skippedOf(const BoxFile& file) {
    QStringList texts;
    for (const Skipped& each : file.skipped) {
        texts << QString("%1 %2: %3").arg(each.count).arg(each.kind, each.names.join("; "));
    }
    return texts;
}

inline QString groupOf(const BoxFile& file, std::size_t row) {
    return QString::fromStdString(file.recording.texts[file.recording.rows[row].group]);
}

/// The text with CRLF, with a byte order mark, and with its first comment in Shift-JIS and in Latin-1.
inline QByteArrayList asEditorsSaveIt(const QByteArray& text, const QByteArray& commentStart) {
    const auto commented = [&](const char* bytes) {
        return QByteArray(text).insert(text.indexOf(commentStart) + commentStart.size(), bytes);
    };
    return {QByteArray(text).replace("\n", "\r\n"), "\xEF\xBB\xBF" + text,
            commented("\x83\x5C\x81\x5B\x97\xA7"),
            "\xEF\xBB\xBF" + commented("d\xE9j\xE0").replace("\n", "\r\n")};
}

} // namespace hitscope::testing
