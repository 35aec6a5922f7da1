#pragma once

#include "core/formats/result.h"
#include "core/rules/setup.h"
#include "ui/picture/theme.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace hitscope {

class CodeEditor;

/// The learner's program, which is kept on disk as it is typed, with the starters and what was last said of
/// it.
class ProgramPane final : public QWidget {
    Q_OBJECT

public:
    ProgramPane();
    ~ProgramPane() override;

    QString source() const;
    void save();
    void report(const QString& text, Tone tone);
    /// Also marks its line.
    void report(const Problem& problem);

Q_SIGNALS:
    void edited();
    /// A starter is in the editor, to be judged as this shape.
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
