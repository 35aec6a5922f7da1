#pragma once

#include "ui/window/export/exporter.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPlainTextEdit;

namespace hitscope {

class ExportForm;

/// The Export figure dialog: the render command's options, a live preview, and the matching command line.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    /// `path` is the document's file, or empty.
    ExportDialog(Session& session, Exporter& exporter, QString path, const FigureOptions& options,
                 QWidget* parent);

    /// The last valid options that the fields held.
    const FigureOptions& options() const { return m_options; }
    /// Returns before the file is written. The dialog closes once it is.
    void saveAs(const QString& path);

    /// Whether the preview is yet to catch up with the fields, or an export is running.
    bool isBusy() const;

    void done(int result) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeButtons();
    /// Reads the options from the fields. If they are invalid, the previous options stay.
    Failure readFields();
    ShownScene shown() const;
    QString suggestedName() const;
    void refresh();
    void showPreview(const Result<FigurePreview>& preview);
    void showStatus(const QString& text, Tone tone);
    /// Waits until the preview shows what the fields hold, and returns whether that is a valid figure.
    bool catchUp();
    void chooseFile();

    Session& m_session;
    Exporter& m_exporter;
    QString m_path;
    FigureOptions m_options;
    ExportForm* m_form;
    QLabel* m_preview;
    QLabel* m_status;
    QPlainTextEdit* m_command;
    QList<QWidget*> m_needFigure;
    bool m_hasFigure = true;

    QTimer m_soon;
};

} // namespace hitscope
