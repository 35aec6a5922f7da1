// Times the load and the scan of a large file and on ten times it. Each load has a process of its own, for
// its peak memory.

#include "core/formats/box_file.h"
#include "core/scene/scan.h"
#include "tests/bench/measure.h"
#include "tests/bench/tile_maps.h"
#include "tests/support/cases.h"
#include "ui/document/image_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

QByteArray godotScene(int times) {
    QByteArray text = "[gd_scene format=3]\n[sub_resource type=\"RectangleShape2D\" id=\"1\"]\n[node "
                      "name=\"World\" type=\"Node2D\"]\n";
    for (int body = 0; body < 2500 * times; ++body) {
        text +=
            QString(
                "[node name=\"B%1\" type=\"Area2D\" parent=\".\"]\nposition = Vector2(%1.25, 7.1)\nrotation "
                "= %2\n"
                "[node name=\"S\" type=\"CollisionShape2D\" parent=\"B%1\"]\nshape = SubResource(\"1\")\n")
                .arg(body)
                .arg(body % 10 == 0 ? 0.3 : 0)
                .toUtf8();
    }
    return text;
}

QByteArray actions(int times) {
    const QByteArray element = "Clsn1: 1\n Clsn1[0] = 9,-70,60,-50\nClsn2: 2\n Clsn2[0] = -9,0,9,-60\n "
                               "Clsn2[1] = -4,-60,4,-80\n0,0, 0,0, 4\n";
    QByteArray text;
    for (int action = 0; action < 1000 * times; ++action) {
        text += "[Begin Action " + QByteArray::number(action) + "]\n" + element.repeated(8);
    }
    return text;
}

double peakMiB() {
    return QString(contentOf("/proc/self/status")).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void loadAndPrint(const QString& path) {
    const double before = peakMiB();
    // Processor time, which other work on the machine disturbs less.
    const std::clock_t start = std::clock();
    const Result<BoxFile> file = loadBoxFile(path, {.readImage = decodeImage});
    if (!file) {
        qFatal("%s", qPrintable(file.problem().text()));
    }
    const ScanResult result = scan(file->recording, {});
    const double time = 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (!file->warnings.empty()) {
        qFatal("%s", qPrintable(file->warnings.front().text()));
    }
    std::printf("%f %f %zu %zu", time, peakMiB() - before, file->recording.rowCount(), result.hits.size());
}

struct Runs {
    std::vector<double> milliseconds;
    std::vector<double> mebibytes;
    int rows = 0;
    int hits = 0;

    void add(const QString& path) {
        QProcess child;
        child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        child.start(QCoreApplication::applicationFilePath(), {path});
        child.waitForFinished(-1);
        const QByteArrayList figures = child.readAll().split(' ');
        if (figures.size() != 4) {
            qFatal("a run failed");
        }
        milliseconds.push_back(figures[0].toDouble());
        mebibytes.push_back(figures[1].toDouble());
        rows = figures[2].toInt();
        hits = figures[3].toInt();
    }
};

void compare(const char* title, const QString& suffix, QByteArray (*make)(int times)) {
    store("large." + suffix, make(1));
    store("tenfold." + suffix, make(10));
    Runs large;
    Runs tenfold;
    for (int round = 0; round < 5; ++round) {
        large.add("large." + suffix);
        tenfold.add("tenfold." + suffix);
    }
    const double time = bench::median(large.milliseconds);
    const double memory = bench::median(large.mebibytes);
    std::printf("%s: %d rows, %d hits, %.0f ms, %.1f MiB; ten times it takes %.1f times the time and %.1f "
                "times the memory\n",
                title, large.rows, large.hits, time, memory, bench::median(tenfold.milliseconds) / time,
                bench::median(tenfold.mebibytes) / memory);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc == 2) {
        loadAndPrint(QCoreApplication::arguments().last());
        return 0;
    }
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    bench::storeTiles();
    compare("500 x 500 tiles, XML", "tmx", bench::xmlMap);
    compare("500 x 500 tiles, JSON", "json", bench::jsonMap);
    compare("500 x 500 tiles, Godot", "tscn", bench::godotMap);
    compare("5,000 nodes", "tscn", godotScene);
    compare("1,000 actions", "air", actions);
}
