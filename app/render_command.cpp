#include "app/advice_lines.h"
#include "app/commands.h"
#include "app/display.h"
#include "app/input.h"
#include "app/render_plan.h"
#include "core/formats/translation.h"

#include <QApplication>
#include <QDir>

namespace hitscope {

namespace {

void checkUsage(const Arguments& arguments) {
    const int outputs = int{arguments.has("o")} + int{arguments.has("out-dir")};
    const bool needsOutput = !arguments.has("alt") || arguments.has("check");
    if (outputs > 1 || (outputs == 0 && needsOutput)) {
        throw Problem{Text::tr("give either -o OUT.svg (or .png, .pdf, .gif, .html) or --out-dir DIR")};
    }
    if (arguments.has("out-dir") && (arguments.files().empty() || arguments.has("a") || arguments.has("b"))) {
        Arguments::refuse("out-dir", Text::tr("it takes one or more FILEs, which name the figures"));
    }
    if (!arguments.files().empty() && !arguments.has("out-dir") &&
        (arguments.has("a") || arguments.has("b") || arguments.has("form"))) {
        checkInputUsage(arguments);
    }
    if (arguments.has("o") && !formatOfPath(arguments.value("o"))) {
        throw Problem{Text::tr("the name must end in .svg, .png, .pdf, .gif or .html"), 0,
                      arguments.value("o")};
    }
    // The flags are tried here, so that a bad one is reported once and not for each file.
    FigureOptions trial;
    applyOptions(flaggedOptions(arguments), trial);
    if (arguments.has("o") && arguments.has("format") && formatOfPath(arguments.value("o")) != trial.format) {
        Arguments::refuse("format", Text::tr("it differs from the ending of -o"));
    }
}

void refuseSharedOutputs(const std::vector<RenderJob>& jobs) {
    QHash<QString, const RenderJob*> writers;
    for (const RenderJob& job : jobs) {
        for (std::size_t file = 0; file < job.figure.fileCount() && !job.output.isEmpty(); ++file) {
            // On many systems, names that differ only in letter case are one file.
            const QString path = job.figure.pathOf(file, job.output);
            if (const RenderJob* earlier = std::exchange(writers[path.toCaseFolded()], &job)) {
                throw Problem{Text::tr("both %1 and %2 would write this file").arg(earlier->input, job.input),
                              0, path};
            }
        }
    }
}

Status runRender(const Arguments& arguments) {
    checkUsage(arguments);
    Status status = Status::Yes;
    std::vector<RenderJob> jobs;
    const QStringList files = arguments.files().empty() ? QStringList{QString()} : arguments.files();
    const qsizetype filesInJob = arguments.has("out-dir") ? 1 : files.size();
    for (qsizetype first = 0; first < files.size(); first += filesInJob) {
        try {
            jobs.push_back(planJob(arguments, files.mid(first, filesInJob)));
        } catch (const Problem& problem) {
            if (!hasInput(arguments)) {
                throw;
            }
            printNote(problem.text());
            status = Status::Trouble;
        }
    }
    refuseSharedOutputs(jobs);
    // Checking needs no fonts, but alt text in another language needs an application too.
    const auto application =
        arguments.has("check") && !arguments.has("alt") ? nullptr : startWithoutDisplay();
    for (const RenderJob& job : jobs) {
        if (job.expectMismatch) {
            printNote(job.expectMismatch->text());
            status = std::max(status, Status::No);
        } else if (arguments.has("alt")) {
            printResult((arguments.has("out-dir") ? job.output + ": " : QString()) + job.figure.altText());
        }
    }
    std::erase_if(jobs, [](const RenderJob& job) { return job.expectMismatch || job.output.isEmpty(); });
    if (arguments.has("check") || jobs.empty()) {
        return std::max(status, checkFigures(jobs));
    }
    if (arguments.has("out-dir") && !QDir().mkpath(arguments.value("out-dir"))) {
        throw Problem{Text::tr("the folder cannot be made"), 0, arguments.value("out-dir")};
    }

    return std::max(status, writeFigures(jobs));
}

} // namespace

Command renderCommand() {
    Flags flags{
        {"o", "OUT",
         Text::tr("The file to write: .svg, .png, .pdf, .gif or .html. Several FILEs are its panels")},
        {"out-dir", "DIR", Text::tr("Write a figure for each FILE into this folder")},
        {"check", "", Text::tr("Write nothing, and fail on a missing or stale figure")},
        {"alt", "", Text::tr("Print the alt text")}};
    for (const FigureOption& option : figureOptions()) {
        // Of --NAME and --no-NAME, the help shows only the one that changes the default.
        const bool onByDefault = option.isSwitch() && option.get({}) == u"true";
        flags.push_back({option.name, option.value, onByDefault ? QString() : option.help});
        if (option.isSwitch()) {
            flags.push_back(
                {QByteArray("no-").append(option.name), "", onByDefault ? option.help : QString()});
        }
    }
    return {"render",
            "INPUT -o OUT | FILE... -o OUT | FILE... --out-dir DIR",
            Text::tr("Draw figures, with no display. Status 1 is a stale figure or a wrong “expect”"),
            flags,
            runRender,
            {"--a 0,0,4,4 --b 3,3,4,4 -o hit.svg", "scenes/*.hitscope --out-dir figures"}};
}

} // namespace hitscope
