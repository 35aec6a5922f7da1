// Times an edit and a drag, up to the finished window image, against an empty Qt3D frame of the view's size.
// Then it watches the idle window, and the memory over 10,000 edits. It needs an X server.

#include "tests/bench/measure.h"
#include "tests/bench/peers/plain_qt3d.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTest>
#include <QTimer>

#include <cstdio>
#include <ctime>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

class PaintCounter : public QObject {
public:
    explicit PaintCounter(QWidget& widget) { widget.installEventFilter(this); }

    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += int{event->type() == QEvent::Paint};
        return false;
    }
};

double residentMegabytes() {
    return QRegularExpression(R"(VmRSS:\s*(\d+))")
               .match(contentOf("/proc/self/status"))
               .captured(1)
               .toDouble() *
           1024 / 1e6;
}

/// B's z, from 30 to 230 and back: through an overlap, a touch and a gap. No number comes again while
/// its text is still cached.
int wave(int round) {
    return 30 + std::abs(round % 400 - 200);
}

Scene startScene() {
    return scene("0 0 0 100 100 100", QString("40 40 %1 100 100 60").arg(wave(0)));
}

/// They are timed in turns, so that all meet the same load. The tuned frame is Hitscope's own, with no stage.
template <class Edit>
void compareWithEmptyFrame(const char* name, Driver& ui, Edit edit) {
    constexpr int rounds = 800;
    const auto renderer = StageRenderer::create(StageRenderer::Thread::Own);
    const QSize size = ui.view().size();
    const auto plainFrame = bench::plainQt3D(size);
    const PaintCounter paints(ui.view());
    std::vector<double> edits;
    std::vector<double> frames;
    std::vector<double> plainFrames;
    for (int round = 0; round < rounds; ++round) {
        const int paintsBefore = paints.count;
        const double took = bench::milliseconds([&] {
            edit(round);
            settle();
        });
        // A small move of the pointer may snap to the same number, and then nothing is drawn.
        if (paints.count > paintsBefore) {
            edits.push_back(took);
        }
        Stage empty;
        empty.projection = ui.view().stage().projection;
        const QColor color = round % 2 ? Qt::white : Qt::gray;
        QImage plain;
        frames.push_back(
            bench::milliseconds([&] { static_cast<void>((*renderer)->render(empty, color, 1)); }));
        plainFrames.push_back(bench::milliseconds([&] { plain = plainFrame(color); }));
        if (round > 2 && (plain.size() != size || plain.pixelColor(9, 9) != color)) {
            qFatal("Qt3D did not deliver the empty frame");
        }
    }
    if (!ui.view().drawsWithQt3D() || edits.size() < rounds / 2) {
        qFatal("Qt3D drew %zu of %d edits in a view of %dx%d", edits.size(), rounds, size.width(),
               size.height());
    }
    const double time = bench::median(edits);
    std::printf("%-25s %5.2f ms; an empty %dx%d frame: plain %5.2f ms, ratio %.2f (bound 2); tuned %5.2f ms, "
                "ratio %.2f\n",
                name, time, size.width(), size.height(), bench::median(plainFrames),
                time / bench::median(plainFrames), bench::median(frames), time / bench::median(frames));
}

void stepSpinBox(QWidget& field, int round) {
    QTest::keyClick(&field, wave(round + 1) > wave(round) ? Qt::Key_Up : Qt::Key_Down);
}

void watchIdleAndMemory(Driver& ui) {
    for (int round = 0; round <= 10'000; ++round) {
        stepSpinBox(ui.find("b.z"), round);
        settle();
        if (round == 100 || (round > 0 && round % 5000 == 0)) {
            std::printf("memory after %5d edits    %.1f MB (bound 250)\n", round, residentMegabytes());
        }
    }
    ui.view().setFocus();
    QTest::qWait(1000);
    const PaintCounter paints(ui.view());
    QEventLoop loop;
    QTimer::singleShot(5000, &loop, &QEventLoop::quit);
    const std::clock_t start = std::clock();
    loop.exec();
    std::printf("idle for 5 s                %d frames, %.1f ms of CPU\n", paints.count,
                static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
}

void edit(const char* name, const Scene& given, const char* fieldName) {
    useFreshHome();
    Driver ui(given);
    ui.viewState().setFineStep(Decimal(1));
    QWidget& field = ui.find(fieldName);
    field.setFocus();
    compareWithEmptyFrame(name, ui, [&](int round) { stepSpinBox(field, round); });
}

void drag(const char* name, Scene given, Axis axis) {
    useFreshHome();
    // In a smaller picture the drag would snap to tens, and most moves would draw nothing.
    given.camera.zoom = 1.08;
    Driver ui(given);
    ui.press(Qt::Key_K, Qt::ControlModifier);
    ui.press(Qt::Key_B);
    const Stage stage = ui.view().stage();
    const Handle arrow = *std::ranges::find_if(stage.handles, [axis](const Handle& handle) {
        return handle.kind == Handle::Kind::Slide && handle.axis == axis && !handle.face;
    });
    const QPointF start = ui.view().mapTo(&ui.window, arrow.onScreen.center());
    const QPointF unit = stage.projection.toScreen(unitVector(axis) * (1 / ui.view().transform().unit)) -
                         stage.projection.toScreen({});
    QTest::mousePress(ui.window.windowHandle(), Qt::LeftButton, {}, start.toPoint());
    compareWithEmptyFrame(name, ui, [&](int round) {
        QTest::mouseMove(ui.window.windowHandle(), (start + unit * (wave(round) - wave(0) - 10)).toPoint());
    });
    QTest::mouseRelease(ui.window.windowHandle(), Qt::LeftButton);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    useFreshHome();

    if (!QApplication::arguments().contains("--speed-only")) {
        Driver ui(startScene());
        watchIdleAndMemory(ui);
    }
    const Scene solids = shapeScene("center=50,50,50 size=100,100,100 rotation=10,20,30",
                                    "center=90,90,30 size=100,100,60 rotation=40,5,70");
    const Scene rounds =
        shapeScene("capsule from=0,0,0 to=100,100,100 radius=40", "sphere center=90,90,30 radius=50");
    const Scene flats = shapeScene("polygon 0,0 150,0 150,150 110,150 110,40 40,40 40,150 0,150",
                                   "circle center=75,30 radius=40");
    edit("spin-box edit", startScene(), "b.z");
    drag("drag, engines compared", startScene(), Axis::Z);
    edit("edit, turned boxes", solids, "b.z");
    drag("drag, turned boxes", solids, Axis::Z);
    edit("edit, capsule and sphere", rounds, "b.center.z");
    drag("drag, capsule and sphere", rounds, Axis::Z);
    edit("edit, polygon and circle", flats, "b.center.y");
    drag("drag, polygon and circle", flats, Axis::Y);
}
