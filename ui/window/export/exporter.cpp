#include "ui/window/export/exporter.h"

#include "core/formats/translation.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QProgressBar>

namespace hitscope {

struct Exporter::Output {
    QString firstPath{};
    QByteArray png{};
    QImage image{};
};

struct Exporter::Request {
    ShownScene shown;
    FigureOptions options;
    PaintingMaker make = nullptr;
    QString path{};
    PreviewRoom room{};

    Figure plan() const { return Figure::plan(panelsOf(shown, options)).orThrow(); }

    static Result<FigurePreview> preview(Request&& request, const KeepGoing& keepGoing) {
        return attempt([&] {
            Figure figure = request.plan();
            FigurePreview preview{{},
                                  figure.altText(),
                                  renderCommandFor(request.shown, request.options, request.path),
                                  figure.options().pixelSize()};
            const QSizeF size = figure.options().designSize();
            const auto [room, pixelRatio] = request.room;
            const double scale =
                std::min({1.0, room.width() / size.width(), room.height() / size.height()}) * pixelRatio;
            if (request.options.needsMainThread()) {
                // Fitting the picture to every frame of an animation would hold up the window.
                request.makeStill();
                figure = request.plan();
            }
            preview.image = figure.preview(request.make, scale, keepGoing).orThrow();
            return preview;
        });
    }

    static Result<Output> write(Request&& request, const KeepGoing& keepGoing) {
        return attempt([&] {
            const Figure figure = request.plan();
            if (const Failure failure = figure.write(request.make, request.path, keepGoing)) {
                throw Problem(*failure);
            }
            return Output{figure.pathOf(0, request.path)};
        });
    }

    static Result<Output> encodeStill(Request&& request, const KeepGoing& keepGoing) {
        return attempt([&] {
            request.makeStill();
            Output output;
            const auto keep = [&](std::size_t /*file*/, const QByteArray& png) {
                output = {{}, png, QImage::fromData(png)};
                return Failure();
            };
            if (const Failure failure = request.plan().encode(request.make, keep, keepGoing)) {
                throw Problem(*failure);
            }
            return output;
        });
    }

    void makeStill() {
        options.format = Format::Png;
        options.removeMotion();
        options.range = options.layout == Layout::Timeline ? options.range : std::nullopt;
    }
};

Exporter::Exporter(PaintingMaker make) : m_make(make) {
    // The progress shows from the first tick, so that a quick export causes no flicker.
    m_ticker.setInterval(200);
    connect(&m_ticker, &QTimer::timeout, this, &Exporter::showProgress);
}

void Exporter::preview(ShownScene shown, const FigureOptions& options, const PreviewRoom& room,
                       const QString& output, const std::function<void(const Result<FigurePreview>&)>& done) {
    Request request{std::move(shown), options, m_make, output, room};
    if (options.needsMainThread()) {
        m_previewing.cancel();
        done(Request::preview(std::move(request), toTheEnd));
    } else {
        m_previewing.start(Request::preview, std::move(request), done);
    }
}

void Exporter::write(ShownScene shown, const FigureOptions& options, const QString& path, QWidget& parent,
                     const std::function<void(const Result<QString>&)>& done) {
    run(Request::write, {std::move(shown), options, m_make, path}, parent,
        [done](const Result<Output>& output) {
            done(output ? Result<QString>(output->firstPath) : output.problem());
        });
}

void Exporter::copyImage(ShownScene shown, FigureOptions options, QWidget& parent,
                         const std::function<void(const Failure&)>& done) {
    run(Request::encodeStill, {std::move(shown), std::move(options), m_make}, parent,
        [done](const Result<Output>& output) {
            if (!output) {
                return done(output.problem());
            }
            auto* data = new QMimeData;
            data->setData(QStringLiteral("image/png"), output->png);
            data->setImageData(output->image);
            QApplication::clipboard()->setMimeData(data);
            done(std::nullopt);
        });
}

void Exporter::run(Result<Output> (*work)(Request&&, const KeepGoing&), Request request, QWidget& parent,
                   const std::function<void(Result<Output>)>& done) {
    cancel();
    m_progress = new QProgressDialog(Text::tr("Drawing the figure…"), Text::tr("Cancel"), 0, 100, &parent);
    m_progress->setObjectName("export.progress");
    m_progress->setWindowTitle(Text::tr("Export figure"));
    // This stops the dialog's own timer, which would show it.
    m_progress->reset();
    connect(m_progress, &QProgressDialog::canceled, this, &Exporter::cancel);
    connect(m_progress, &QDialog::rejected, this, &Exporter::cancel);
    m_share = 0;
    m_ticker.start();
    const auto finish = [this, done](Result<Output> output) {
        closeProgress();
        done(std::move(output));
    };
    if (!request.options.needsMainThread()) {
        return m_exporting.start(work, std::move(request), finish);
    }
    const QPointer<Exporter> self(this);
    const auto goesOn = [self, progress = m_progress] {
        return self && progress && self->m_progress == progress;
    };
    Result<Output> output = work(std::move(request), [&, language = currentLanguage()](double share) {
        if (goesOn()) {
            m_share = share;
            const LanguageScope ofTheWindow(language);
            QCoreApplication::processEvents(m_progress->isVisible() ? QEventLoop::AllEvents
                                                                    : QEventLoop::ExcludeUserInputEvents);
        }
        return goesOn();
    });
    if (goesOn()) {
        finish(std::move(output));
    }
}

void Exporter::cancel() {
    m_previewing.cancel();
    m_exporting.cancel();
    closeProgress();
}

void Exporter::showProgress() {
    if (!m_progress) {
        return cancel();
    }
    // QProgressDialog::setValue would handle events from inside this call.
    m_progress->findChild<QProgressBar*>()->setValue(
        qRound(100 * (m_exporting.isRunning() ? m_exporting.progress() : m_share)));
    if (!m_progress->isVisible()) {
        m_progress->QDialog::open();
    }
}

void Exporter::closeProgress() {
    m_ticker.stop();
    if (QProgressDialog* progress = std::exchange(m_progress, nullptr)) {
        progress->disconnect(this);
        progress->hide();
        progress->deleteLater();
    }
}

} // namespace hitscope

#include "moc_exporter.cpp"
