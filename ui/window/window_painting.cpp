#include "ui/window/window_painting.h"

#include "core/formats/translation.h"
#include "ui/window/export/vector_style.h"
#include "ui/window/main_window.h"
#include "ui/window/view/stage_view.h"

#include <QCoreApplication>
#include <QPainter>
#include <QStyleFactory>
#include <QUndoStack>

namespace hitscope {

namespace {

constexpr QSizeF smallestWindow{1024, 640};
constexpr QSizeF usualWindow{1280, 800};

/// A main window that is never put on screen, and paints the frames of a figure with the layout `window`.
class HiddenWindow {
public:
    HiddenWindow(const FigureFrames& frames, const FigureOptions& options, const KeepGoing& keepGoing)
        : m_frames(frames), m_options(options), m_theme(figureTheme(options)),
          m_style(options.isRaster() ? QStyleFactory::create(QStringLiteral("Fusion")) : new VectorStyle),
          m_window({withOptions(frames.scenes.front(), options)}, anyPainting, options.renderer) {
        auto& view = *m_window.findChild<StageView*>();
        if (options.renderer == Backend::Qt3D) {
            if (const Failure& failure = view.whyNotQt3D()) {
                throw Problem(*failure);
            }
            // Qt3D queues a call when it starts, which crashes if it arrives after this window has gone.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        }
        dressAs(m_window, m_theme);
        if (options.transparent) {
            QPalette palette = m_window.palette();
            palette.setColor(QPalette::Window, withAlpha(m_theme.window, 0));
            m_window.setPalette(palette);
        }
        for (QWidget* widget : m_window.findChildren<QWidget*>()) {
            widget->setStyle(m_style.get());
        }
        if (frames.recorded) {
            openRecording();
        }
        m_window.session().view.setHighlight(options.highlight);
        m_window.session().view.showImages(options.style.shows(PicturePart::Images));

        const QSizeF size = options.designSize();
        const auto scaleToFit = [&](QSizeF window) {
            return std::min(size.width() / window.width(), size.height() / window.height());
        };
        m_scale = std::max(scaleToFit(usualWindow), std::min(1.0, scaleToFit(smallestWindow)));
        m_titleHeight = std::ceil(titleHeight(options.title, size.width() / m_scale, m_theme));
        m_window.setAttribute(Qt::WA_DontShowOnScreen);
        m_window.setFixedSize((size / m_scale - QSizeF(0, m_titleHeight)).toSize());
        m_window.show();
        view.clearFocus();
        showFrame(0);
        if (frames.scenes.size() > 1) {
            // As in a drag, nothing resizes. The room first grows to hold every frame.
            m_window.session().view.setDragging(true);
            for (std::size_t frame = 0; frame < frames.scenes.size(); ++frame) {
                checkpoint(keepGoing, 0);
                showFrame(frame);
            }
            view.fitRoom();
        }
    }

    void paint(QPainter& painter, std::size_t frame) {
        showFrame(frame);
        painter.scale(m_scale, m_scale);
        paintTitle(painter, QRectF(0, 0, m_window.width(), m_titleHeight), m_options.title, m_theme);
        painter.translate(0, m_titleHeight);
        m_window.render(&painter, {}, {}, QWidget::DrawChildren);
    }

private:
    void openRecording() {
        const Scene& scene = m_frames.scenes.front();
        Recording recording = *m_frames.recorded->recording;
        recording.setup = scene.setup;
        recording.up = scene.up;
        const PerRole<std::string> pair{{recording.labelOf(m_frames.recorded->pair[Role::A]),
                                         recording.labelOf(m_frames.recorded->pair[Role::B])}};
        m_window.session().replay.open(std::move(recording),
                                       {.pair = pair, .isGameLog = m_frames.recorded->isGameLog});
        m_window.session().replay.seek(m_frames.recorded->frame);
        m_window.session().view.setCamera(m_options.camera);
        m_window.session().view.reframe();
    }

    void showFrame(std::size_t frame) {
        if (m_frames.recorded) {
            m_window.session().replay.seek(m_frames.recorded->frame + frame);
        } else {
            m_window.document().editSetup({}, m_frames.scenes[frame].setup);
            m_window.document().editGeometry({}, Role::B, m_frames.scenes[frame][Role::B].geometry(),
                                             &m_window);
        }
        m_window.document().undoStack().setClean();
        // The picture must not depend on how fast the scan is.
        while (m_window.session().isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents |
                                            QEventLoop::ExcludeUserInputEvents);
        }
        // One layout may ask the one around it to run again, so they take a few rounds to settle.
        for (int round = 0; round < 4; ++round) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
    }

    FigureFrames m_frames;
    FigureOptions m_options;
    Theme m_theme;
    std::unique_ptr<QStyle> m_style;
    MainWindow m_window;
    double m_scale = 1;
    double m_titleHeight = 0;
};

} // namespace

Painting anyPainting(const FigureFrames& frames, const FigureOptions& options, const KeepGoing& keepGoing) {
    if (options.layout != Layout::Window) {
        return paintingOf(frames, options, keepGoing);
    }
    return [window = std::make_shared<HiddenWindow>(frames, options, keepGoing)](
               QPainter& painter, std::size_t frame) { window->paint(painter, frame); };
}

} // namespace hitscope
