// Times whole processes that draw two boxes at 1600x900, beside matplotlib and OpenSCAD.
// OpenSCAD needs an X server, and does not pay for starting it.

#include "core/formats/scene_file.h"
#include "tests/bench/measure.h"
#include "tests/support/cases.h"
#include "tests/support/program.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// Every run starts with no output in place, so that it really writes.
double timeOf(QStringList command) {
    QDir("out").removeRecursively();
    QDir().mkdir("out");
    const QString program = command.takeFirst();
    Run run;
    const double took = bench::milliseconds(
        [&] { run = runProcess(program, command, QProcessEnvironment::systemEnvironment()); });
    if (run.status != 0 || QDir("out").isEmpty()) {
        qFatal("%s failed: %s", qPrintable(program), qPrintable(run.err));
    }
    return took;
}

/// Medians of runs taken in turns.
std::pair<double, double> compare(const QStringList& ours, const QStringList& theirs, int rounds = 11) {
    std::vector<double> ourTimes;
    std::vector<double> theirTimes;
    for (int round = 0; round < rounds; ++round) {
        ourTimes.push_back(timeOf(ours));
        theirTimes.push_back(timeOf(theirs));
    }
    return {bench::median(ourTimes), bench::median(theirTimes)};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    store("boxes.scad", "color([0, 0.45, 0.7, 0.3]) translate([5, 5, 5]) cube(5);\ncolor([0.85, 0.5, 0, "
                        "0.3]) translate([7, 7, 14]) cube([5, 5, 3]);\n");
    QStringList batch{PROGRAM, "render", "--size", "1600x900", "--out-dir", "out"};
    for (int index = 0; index < 100; ++index) {
        batch << QString("%1.hitscope").arg(index);
        store(batch.back(),
              sceneText(
                  scene("5 5 5 5 5 5", QString("%1 7 %2 5 5 3").arg(7 - index / 10).arg(14 - index % 10))));
    }
    const auto single = [](const char* output) {
        return QStringList{PROGRAM, "render", "0.hitscope", "--size", "1600x900", "-o", output};
    };

    const auto [svg, matplotlib] =
        compare(single("out/f.svg"),
                {"/usr/bin/python3", SOURCE_ROOT "/tests/bench/boxes_matplotlib.py", "out/f.svg"});
    std::printf("SVG %.0f ms, matplotlib %.0f ms: %.1f times as fast (bound 15)\n", svg, matplotlib,
                matplotlib / svg);
    const auto [png, openscad] =
        compare(single("out/f.png"), {"openscad", "--imgsize=1600,900", "-o", "out/f.png", "boxes.scad"});
    std::printf("PNG %.0f ms, OpenSCAD %.0f ms: %.1f times as fast (bound 3)\n", png, openscad,
                openscad / png);
    timeOf(single("out/f.png"));
    QBuffer byQt;
    QImage("out/f.png").save(&byQt, "PNG");
    std::printf(
        "PNG %lld bytes, the same pixels through Qt's libpng %lld: %.2f times the size (bound 1.25)\n",
        QFileInfo("out/f.png").size(), byQt.size(),
        static_cast<double>(QFileInfo("out/f.png").size()) / static_cast<double>(byQt.size()));
    for (const char* output : {"out/f.gif", "out/f.png", "out/f.html"}) {
        const QStringList animation =
            single(output) + QStringList{"--to", "7,7,2,5,5,3", "--smooth", "--frames", "120"};
        const auto [allCores, oneCore] = compare(animation, QStringList{"taskset", "-c", "0"} + animation, 3);
        std::printf("120 frames as %s %.0f ms, on one core %.0f ms: %.2f times as fast on %d cores\n",
                    output + 6, allCores, oneCore, oneCore / allCores, QThread::idealThreadCount());
    }
    const auto [hundred, one] = compare(batch, single("out/f.svg"));
    std::printf("batch of 100 SVGs %.0f ms, one SVG %.0f ms: %.3f of 100 single runs (bound 0.25)\n", hundred,
                one, hundred / (100 * one));
    for (const char* output : {"out/f.svg", "out/f.png"}) {
        const Run run = runProcess("/usr/bin/time", QStringList{"-f", "%M"} + single(output));
        std::printf("peak memory for %s: %.0f MB (bound 100)\n", output + 4, run.err.toDouble() * 1024 / 1e6);
    }
}
