#pragma once

#include "ui/figure/figure.h"

#include <QDialog>
#include <QTimer>

class QFormLayout;
class QLabel;
class QPlainTextEdit;

namespace hitscope {

struct Session;

class Document;

/// Export figure: the render command's options, a live preview, and the command that gives the same figure.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    /// `path` is the document's file, or empty.
    ExportDialog(Session& session, QString path, const FigureOptions& options, QWidget* parent);

    /// The options as they last made sense.
    const FigureOptions& options() const { return m_options; }
    void saveAs(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QFormLayout* makeForm();
    QLayout* makeButtons();
    Result<Figure> planFigure();
    QString suggestedName() const;
    QString command() const;
    void refresh();
    void chooseFile();

    Session& m_session;
    Document& m_document;
    QString m_path;
    FigureOptions m_options;
    /// Each field's option, and how to read its text.
    std::vector<std::pair<const FigureOption*, std::function<QString()>>> m_fields;
    QLabel* m_preview;
    QLabel* m_status;
    QPlainTextEdit* m_command;
    QList<QWidget*> m_needFigure;
    QTimer m_soon;
};

/// Puts a figure on the clipboard as an image, and as a PNG that carries its scene.
[[nodiscard]] Failure copyImage(const Session& session, FigureOptions options);

} // namespace hitscope
