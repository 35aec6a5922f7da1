#pragma once

#include "ui/window/export/exporter.h"

#include <QDialog>
#include <QTimer>

class QFormLayout;
class QLabel;
class QPlainTextEdit;

namespace hitscope {

/// Export figure: the render command's options, a live preview, and the command that gives the same figure.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    /// `path` is the document's file, or empty.
    ExportDialog(Session& session, Exporter& exporter, QString path, const FigureOptions& options,
                 QWidget* parent);

    /// The options as they last made sense.
    const FigureOptions& options() const { return m_options; }
    /// Returns before the file is written. The dialog closes once it is.
    void saveAs(const QString& path);

    /// Whether the preview is yet to catch up with the fields, or an export is running.
    bool isBusy() const;

    void done(int result) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QFormLayout* makeForm();
    QLayout* makeButtons();
    /// Takes the options from the fields, if they make sense.
    Failure readFields();
    QString suggestedName() const;
    void refresh();
    void showPreview(const Result<FigurePreview>& preview);
    void showStatus(const QString& text, Tone tone);
    void enableButtons();
    void chooseFile();

    Session& m_session;
    Exporter& m_exporter;
    QString m_path;
    FigureOptions m_options;
    /// Each field's option, and how to read its text.
    std::vector<std::pair<const FigureOption*, std::function<QString()>>> m_fields;
    QLabel* m_preview;
    QLabel* m_status;
    QPlainTextEdit* m_command;
    QList<QWidget*> m_needFigure;
    bool m_hasFigure = true;
    /// What a button asked for. It waits for the preview, which shows that the options are good.
    std::function<void()> m_onceGood;
    QTimer m_soon;
};

} // namespace hitscope
