#pragma once

#include "core/formats/json_writer.h"
#include "core/formats/result.h"

#include <QStringList>

namespace hitscope {

/// Exit statuses. Each command defines what Yes and No mean.
enum class Status { Yes = 0, No = 1, Trouble = 2 };

/// Prints a line on standard output. Throws a Problem if it cannot be written.
void printResult(const QString& text);
void printJson(const Json& json);

/// Prints a long result many lines at a time, which is far quicker than line by line.
class ResultLines {
public:
    void add(const QString& line);
    /// Prints the lines that are still waiting. Call it at the end.
    void print();

private:
    QStringList m_waiting;
};

/// Prints a line on standard error, after the program's name.
void printNote(const QString& text);

/// Replaces the progress line on standard error, if that is a terminal. Empty text clears it.
void showProgress(const QString& text);

/// Rows as text, with their columns lined up.
QString alignedTable(const std::vector<QStringList>& rows);

} // namespace hitscope
