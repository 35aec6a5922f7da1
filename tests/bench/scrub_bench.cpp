// Times a step through a recording, up to the finished window image, with 2, 1,000 and 100,000 boxes a frame.
// It needs an X server.
#include "tests/bench/measure.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"

#include <QApplication>

#include <cstdio>
#include <random>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// A and B pass through each other, in a crowd of the density of the pair search's uniform workload.
Recording crowdOf(int boxes, int frames) {
    Recording recording;
    const double side = 100 * std::cbrt(4.0 * boxes);
    for (int index = 0; index < boxes; ++index) {
        recording.addText("box" + std::to_string(index));
    }
    for (int frame = 0; frame < frames; ++frame) {
        std::mt19937 random(1);
        const auto draw = [&](double from, double to) {
            return std::round(std::uniform_real_distribution(from, to)(random));
        };
        for (int index = 0; index < boxes; ++index) {
            const auto place = [&] { return draw(-side / 2, side / 2) + frame * draw(-1, 1); };
            const auto size = [&] { return draw(50, 150); };
            const Box placed = index == 0 ? Box::cornerSize(0, 0, 0, 100, 100, 100)
                               : index == 1
                                   ? Box::cornerSize(40, 40, 30 + frame, 100, 100, 60)
                                   : Box::cornerSize(place(), place(), place(), size(), size(), size());
            Row& row = recording.rows.emplace_back(Row::of(placed));
            row.frame = frame;
            row.name = static_cast<std::uint32_t>(index + 1);
        }
    }
    recording.index();
    return recording;
}

struct Subject {
    Subject(int boxes, int frames, Fit fit) : ui(scene("0 0 1 1", "0 0 1 1")) {
        ui.window.session().replay.open(crowdOf(boxes, frames), {.isGameLog = true});
        ui.waitUntilIdle();
        ui.view().fit(fit);
    }

    void step() {
        Replay& replay = ui.window.session().replay;
        times.push_back(bench::milliseconds([&] {
            replay.seek((replay.frame() + 1) % replay.frameCount());
            settle();
        }));
    }

    Driver ui;
    std::vector<double> times;
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    useFreshHome();
    for (const Fit fit : {Fit::Pair, Fit::All}) {
        for (const int boxes : {1000, 100'000}) {
            Subject two(2, 200, fit);
            Subject many(boxes, boxes > 1000 ? 5 : 200, fit);
            // Side by side, so that neither window is hidden.
            many.ui.window.move(two.ui.window.width(), 0);
            for (int round = 0; round < (boxes > 1000 ? 30 : 400); ++round) {
                two.step();
                many.step();
            }
            const std::size_t drawn =
                many.ui.view().stage().crowd.size() + many.ui.view().stage().specks.size();
            if (!many.ui.view().drawsWithQt3D() || drawn == 0) {
                qFatal("Qt3D did not draw the crowd");
            }
            std::printf("%6d boxes, fit %-4s, %5zu drawn: %6.1f ms, two boxes %4.1f ms, ratio %.2f%s\n",
                        boxes, idOf(fit), drawn, bench::median(many.times), bench::median(two.times),
                        bench::median(many.times) / bench::median(two.times),
                        boxes > 1000 ? (fit == Fit::All ? " (bound 15)" : "") : " (bound 3)");
        }
    }
}
