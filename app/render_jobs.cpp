#include "app/render_jobs.h"

#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/formats/translation.h"
#include "ui/window/window_painting.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThreadPool>

#include <mutex>

namespace hitscope {

namespace {

/// Says why a panel is stale. The text is empty if it is up to date.
QString staleness(const Embedded& found, const Embedded& wanted) {
    Scene before = readScene(found.scene).orThrow();
    const Scene now = readScene(wanted.scene).orThrow();
    QJsonObject verdictBefore = QJsonDocument::fromJson(found.verdict).object();
    QJsonObject verdictNow = QJsonDocument::fromJson(wanted.verdict).object();
    const bool hasSameArt = verdictBefore.take(u"art") == verdictNow.take(u"art");
    if (verdictBefore != verdictNow) {
        return Text::tr("out of date: the verdict or its numbers have changed");
    }
    if (before == now) {
        return hasSameArt ? QString() : Text::tr("out of date: the images have changed");
    }
    before.camera = now.camera;
    if (before == now) {
        return Text::tr("out of date: the camera has changed. Give the same --view, --zoom and --pan, or "
                        "keep them in the scene");
    }
    before.figure = now.figure;
    return before == now ? Text::tr("out of date: the options have changed")
                         : Text::tr("out of date: the scene has changed");
}

/// Says why the figure at `path` is missing or stale. The text is empty if the figure is up to date.
Result<QString> staleness(const QString& path, const EmbeddedPanels& wanted) {
    return attempt([&] {
        if (!QFileInfo::exists(path)) {
            return Text::tr("missing");
        }
        const EmbeddedPanels found = readEmbedded(readFile(path).orThrow()).orThrow();
        if (wanted.empty()) {
            throw Problem{Text::tr("with --no-embed there is nothing to compare")};
        }
        if (found.size() != wanted.size()) {
            return Text::tr("out of date: the number of panels has changed");
        }
        for (std::size_t panel = 0; panel < found.size(); ++panel) {
            if (const QString cause = staleness(found[panel], wanted[panel]); !cause.isEmpty()) {
                return found.size() == 1 ? cause : Text::tr("panel %1 is %2").arg(panel + 1).arg(cause);
            }
        }
        return QString();
    });
}

/// Reports a frame that a longer animation left behind. It may be the user's own file, so it stays.
bool reportLeftover(const RenderJob& job) {
    const QString next = job.figure.pathOf(job.figure.fileCount(), job.output);
    const bool found = job.figure.fileCount() > 1 && QFileInfo::exists(next);
    if (found) {
        printNote(
            Text::tr("%1: this and any later frames are not part of the animation; remove them").arg(next));
    }
    return found;
}

} // namespace

Status writeFigures(const std::vector<RenderJob>& jobs) {
    std::vector<Failure> failures(jobs.size());
    std::mutex progress;
    std::size_t done = 0;
    const auto write = [&](std::size_t index) {
        failures[index] = jobs[index].figure.write(anyPainting, jobs[index].output);
        const std::scoped_lock lock(progress);
        if (jobs.size() > 1) {
            showProgress(++done == jobs.size() ? QString()
                                               : Text::tr("%1 of %2 figures").arg(done).arg(jobs.size()));
        }
    };
    QThreadPool pool;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (jobs.size() == 1 || jobs[index].figure.options().needsMainThread()) {
            write(index);
        } else {
            pool.start([&write, index] { write(index); });
        }
    }
    pool.waitForDone();
    Status status = Status::Yes;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        reportLeftover(jobs[index]);
        if (const Failure& failure = failures[index]) {
            printNote((failure->place.isEmpty() ? failure->at(jobs[index].output) : *failure).text());
            status = Status::Trouble;
        }
    }
    return status;
}

Status checkFigures(const std::vector<RenderJob>& jobs) {
    Status status = Status::Yes;
    for (const RenderJob& job : jobs) {
        if (reportLeftover(job)) {
            status = std::max(status, Status::No);
        }
        for (std::size_t file = 0; file < job.figure.fileCount(); ++file) {
            const QString path = job.figure.pathOf(file, job.output);
            if (const Result<QString> stale = staleness(path, job.figure.embeddedIn(file)); !stale) {
                printNote(Text::tr("%1: cannot be checked: %2").arg(path, stale.problem().cause));
                status = Status::Trouble;
            } else if (!stale->isEmpty()) {
                printNote(QStringLiteral("%1: %2").arg(path, *stale));
                status = std::max(status, Status::No);
            }
        }
    }
    return status;
}

} // namespace hitscope
