// Times `hitscope scan` on a million CSV rows, beside Python's csv module only iterating over them.

#include "tests/bench/measure.h"
#include "tests/support/cases.h"
#include "tests/support/program.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <cstdio>
#include <random>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// 100 boxes that bounce in a room. Every tenth is small and fast, so that some tunnel.
void writeTrace(const QString& path, int frames) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> unit;
    std::vector<std::array<double, 3>> draws(300);
    for (auto& each : draws) {
        each = {unit(random), unit(random), unit(random)};
    }
    QByteArray text = "frame,name,group,x,y,z,w,h,d\n";
    for (int row = 0; row < 100 * frames; ++row) {
        const int frame = row / 100;
        const bool bullet = row % 10 == 0;
        QByteArray corner;
        QByteArray size;
        for (int axis = 0; axis < 3; ++axis) {
            const auto [start, speed, extent] = draws[3 * (row % 100) + axis];
            corner +=
                ',' +
                QByteArray::number(
                    std::abs(std::remainder(200 * start + frame * speed * (bullet ? 12 : 0.5), 200)), 'f', 4);
            size += ',' + QByteArray::number(bullet ? 0.5 : 3 + 9 * extent, 'f', 4);
        }
        text += QByteArray::number(frame) + ",box" + QByteArray::number(row % 100) +
                (bullet ? ",attack" : ",hurt") + corner + size + '\n';
    }
    store(path, text);
}

Run timed(const QStringList& command, std::vector<double>& times) {
    Run run;
    times.push_back(bench::milliseconds(
        [&] { run = runProcess("/usr/bin/time", QStringList{"-q", "-f", "%M"} + command); }));
    return run;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    writeTrace("large.csv", 10'000);
    writeTrace("small.csv", 1000);
    const char* python = "import csv\nfor row in csv.reader(open('large.csv', newline='')): pass";
    std::array<std::vector<double>, 4> times;
    Run large;
    for (int round = 0; round < 5; ++round) {
        large = timed({PROGRAM, "scan", "large.csv"}, times[0]);
        if (large.status != 0 || timed({PROGRAM, "scan", "small.csv"}, times[1]).status != 0 ||
            timed({"/usr/bin/python3", "-c", python}, times[2]).status != 0) {
            qFatal("a run failed");
        }
    }
    const double ours = bench::median(times[0]);
    std::printf("%s\n", qPrintable(large.out.section('\n', -3, -3)));
    std::printf("10^6 rows %.0f ms, Python %.0f ms: %.2f times as fast (at least 3)\n", ours,
                bench::median(times[2]), bench::median(times[2]) / ours);
    std::printf("ten times the rows takes %.1f times as long (bound 12)\n", ours / bench::median(times[1]));
    std::printf("peak memory of the process: %.0f bytes a row (bound 150)\n",
                large.err.toDouble() * 1024 / 1e6);
    store("same.csv", "x,y,w,h\n" + QByteArray("0,0,1,1\n").repeated(100'000));
    if (!timed({PROGRAM, "scan", "same.csv"}, times[3]).err.contains("limit")) {
        qFatal("the hit limit was not met");
    }
    std::printf("100,000 identical boxes meet the hit limit in %.1f s\n", times[3].front() / 1000);
}
