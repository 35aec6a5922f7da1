// Times a step of panning, up to the finished window image, over two boxes and over a map of 500 x 500 tiles
// with its images. It needs an X server.
#include "tests/bench/measure.h"
#include "tests/bench/tile_maps.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <numeric>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

struct Panner {
    Panner() : ui(scene("0 0 4 4", "3 1 4 4")) {}

    /// Drags with the right button, ten pixels at a step.
    void sweep(QPoint direction) {
        QWindow* window = ui.window.windowHandle();
        QPoint at = ui.view().mapTo(&ui.window, ui.view().rect().center()) - direction * 10;
        const Camera before = ui.view().camera();
        QTest::mousePress(window, Qt::RightButton, {}, at);
        for (int step = 0; step < 20; ++step) {
            at += direction;
            times.push_back(bench::milliseconds([&] {
                QTest::mouseMove(window, at);
                settle();
            }));
        }
        QTest::mouseRelease(window, Qt::RightButton, {}, at);
        settle();
        if (ui.view().camera() == before) {
            qFatal("the view did not pan");
        }
    }

    double mean() const {
        return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    }

    Driver ui;
    std::vector<double> times;
};

void compare(const QString& path, Fit fit, int zoomSteps) {
    Panner two;
    Panner map;
    // Side by side, so that neither window is hidden.
    map.ui.window.move(two.ui.window.width(), 0);
    map.ui.open(path);
    map.ui.view().fit(fit);
    for (int step = 0; step < zoomSteps; ++step) {
        map.ui.press(Qt::Key_Plus);
    }
    settle();
    for (int round = 0; round < 20; ++round) {
        const QPoint direction = QPoint(8, 6) * (round % 4 < 2 ? 1 : -1);
        two.sweep(direction);
        map.sweep(direction);
    }
    const double zoom = map.ui.view().camera().zoom;
    const double afresh = bench::milliseconds([&] {
        map.ui.press(Qt::Key_Plus);
        settle();
    });
    if (!map.ui.view().stage().backdrop) {
        qFatal("the map's images were not drawn");
    }
    std::printf("%-8s fit %-4s, zoom %5.1f: mean %5.1f ms, worst %5.1f ms, two boxes %4.1f ms, ratio %.2f "
                "(bound 3); a zoom step %.0f ms\n",
                qPrintable(path), idOf(fit), zoom, map.mean(), std::ranges::max(map.times), two.mean(),
                map.mean() / two.mean(), afresh);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    useFreshHome();
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    bench::storeTiles();
    store("map.tmx", bench::xmlMap(1));
    store("map.tscn", bench::godotMap(1));
    for (const char* path : {"map.tmx", "map.tscn"}) {
        compare(path, Fit::All, 0);
        compare(path, Fit::All, 10);
        compare(path, Fit::Pair, 0);
    }
}
