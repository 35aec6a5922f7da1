#pragma once

#include "ui/document/task.h"
#include "ui/figure/figure.h"
#include "ui/window/export/render_command.h"

#include <QImage>
#include <QPointer>
#include <QProgressDialog>
#include <QTimer>

namespace hitscope {

struct FigurePreview {
    QImage image;
    QString altText;
    QString command;
    /// The size of the figure itself.
    QSize pixels;
};

/// The space that a preview may fill, in the units of widgets.
struct PreviewRoom {
    QSizeF size;
    double pixelRatio = 1;
};

/// Draws figures for the window, off the GUI thread. An export that takes a while shows its progress, and can
/// be cancelled. Widgets and Qt3D can draw only on the GUI thread, which then handles events between frames.
class Exporter final : public QObject {
    Q_OBJECT

public:
    explicit Exporter(PaintingMaker make);

    // Each `done` is called on the GUI thread, unless the work is cancelled.

    /// Makes the first frame to fit `room`, and the command that would write the figure to `output`.
    void preview(ShownScene shown, const FigureOptions& options, const PreviewRoom& room,
                 const QString& output, const std::function<void(const Result<FigurePreview>&)>& done);
    /// `done` gets the path of the first file.
    void write(ShownScene shown, const FigureOptions& options, const QString& path, QWidget& parent,
               const std::function<void(const Result<QString>&)>& done);
    /// Puts the figure on the clipboard as an image, and as a PNG that carries its scene.
    void copyImage(ShownScene shown, FigureOptions options, QWidget& parent,
                   const std::function<void(const Failure&)>& done);

    /// Whether a file or a copy is being made.
    bool isExporting() const { return m_progress != nullptr; }
    bool isPreviewing() const { return m_previewing.isRunning(); }
    /// Waits for the preview, and calls its `done` now.
    void finishPreview() { m_previewing.finish(); }
    void cancel();

private:
    struct Request;
    struct Output;

    void run(Result<Output> (*work)(Request&&, const KeepGoing&), Request request, QWidget& parent,
             const std::function<void(Result<Output>)>& done);
    void showProgress();
    void closeProgress();

    PaintingMaker m_make;
    QPointer<QProgressDialog> m_progress;
    QTimer m_ticker;
    /// The progress, from 0 to 1, of an export that runs on the GUI thread.
    double m_share = 0;
    Task m_previewing;
    Task m_exporting;
};

} // namespace hitscope
