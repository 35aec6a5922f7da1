#pragma once

#include <QStringList>

class QWidget;

namespace hitscope {

/// Asks a question in plain text, and returns the index of the answer. The last answer is the safe one,
/// which Escape gives too.
qsizetype ask(QWidget& parent, const QString& question, const QStringList& answers);

/// Whether a modal dialog keeps the user from this window.
bool isBehindDialog(const QWidget& window);

} // namespace hitscope
