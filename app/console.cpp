#include "app/console.h"

#include "core/formats/translation.h"
#include "core/platform/platform.h"

#include <cstdio>
#include <utility>

namespace hitscope {

namespace {

bool writeLine(std::FILE* stream, const QString& text) {
    // A name from a file must not be able to send commands to the terminal.
    QString safe = text + u'\n';
    for (QChar& character : safe) {
        if (character.unicode() < u' ' && character != u'\n' && character != u'\t') {
            character = QChar::ReplacementCharacter;
        }
    }
    return std::fputs(safe.toUtf8().constData(), stream) >= 0 && std::fflush(stream) == 0;
}

} // namespace

void printResult(const QString& text) {
    if (!writeLine(stdout, text)) {
        throw Problem{Text::tr("cannot write to standard output: %1").arg(qt_error_string())};
    }
}

void ResultLines::add(const QString& line) {
    constexpr qsizetype mostWaiting = 1000;
    m_waiting << line;
    if (m_waiting.size() == mostWaiting) {
        print();
    }
}

void ResultLines::print() {
    if (!m_waiting.empty()) {
        printResult(std::exchange(m_waiting, {}).join(u'\n'));
    }
}

void printJson(const Json& json) {
    printResult(json.text());
}

void printNote(const QString& text) {
    writeLine(stderr, QStringLiteral("hitscope: ") + text);
}

void showProgress(const QString& text) {
    if (platform::errorsGoToTerminal()) {
        std::fprintf(stderr, "\r\x1B[K%s", text.toUtf8().constData());
    }
}

QString alignedTable(const std::vector<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column].leftJustified(widths[column] + 2);
        }
        lines << line.trimmed();
    }
    return lines.join(u'\n');
}

} // namespace hitscope
