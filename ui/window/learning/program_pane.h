#pragma once

#include "core/formats/result.h"
#include "core/rules/setup.h"
#include "ui/picture/theme.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace hitscope {

class CodeEditor;

/// The editor for the learner's program, with the Starters menu and the latest report. The program is saved
/// to disk as it is typed.
class ProgramPane final : public QWidget {
    Q_OBJECT

public:
    ProgramPane();
    ~ProgramPane() override;

    QString source() const;
    void save();
    void report(const QString& text, Tone tone);
    /// Reports the problem, and marks its line in the editor.
    void report(const Problem& problem);

Q_SIGNALS:
    void edited();
    /// A starter program was put in the editor. It should be judged as this shape.
    void starterChosen(hitscope::Shape shape);
    void checkWanted();

private:
    QLayout* makeButtons();

    CodeEditor* m_editor;
    QLabel* m_report;
    /// The file as last read or written here.
    QByteArray m_stored;
    bool m_unsaved = false;
    QTimer m_saveSoon;
};

} // namespace hitscope
