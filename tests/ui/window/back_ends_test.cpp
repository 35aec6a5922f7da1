#include "core/scene/shape_edits.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/picture/stage/stage_painter.h"
#include "ui/window/widgets/appearance.h"

#include <QApplication>
#include <QPainter>
#include <QScreen>
#include <QTest>

#include <random>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

int differingPixels(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height() - 2; ++y) {
        for (int x = 0; x < a.width() - 2; ++x) {
            count += int{!isNear(a.pixelColor(x, y), b.pixelColor(x, y), 60)};
        }
    }
    return count;
}

void compareBackEnds(StageRenderer& renderer, const Scene& given, Lens lens, TermId highlight) {
    const Theme theme = Theme::of(Scheme::Light, {});
    const Stage stage = buildStage(examine(given),
                                   {.size = {500, 400},
                                    .camera = {.lens = lens, .zoom = 1.1, .pan = {{0.02, 0, 0}}},
                                    .highlight = highlight,
                                    .selected = Role::A},
                                   theme);
    const int ratio = lens == Lens::Perspective ? 2 : 1;
    QImage painted(QSize(500, 400) * ratio, QImage::Format_RGB32);
    painted.fill(theme.panel);
    QPainter painter(&painted);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(ratio, ratio);
    paintShapes(painter, stage);
    const QImage rendered = *renderer.render(stage, theme.panel, ratio);
    QCOMPARE(rendered.size(), painted.size());
    const QImage part = *renderer.render(stage, theme.panel, ratio, {90, 50, 200, 150});
    QVERIFY(part == rendered.copy(QRect(part.offset(), part.size())) &&
            part.offset() == QPoint(90, 50) * ratio);
    // Smoothing differs a little along lines; a shift of two pixels must differ far more.
    const int differing = differingPixels(painted, rendered);
    QVERIFY2(differing * 20 < differingPixels(painted, painted.copy(painted.rect().translated(2, 2))),
             qPrintable(QString::number(differing)));
}

} // namespace

class BackEndsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// An edit repaints only what it changes, so this reads the X server's own pixels.
    void theScreenIsNeverStale() {
        useFreshHome();
        Driver ui(scene("0 0 0 100 100 100", "40 40 96 100 100 60"));
        QCOMPARE(ui.view().drawsWithQt3D(), liveBackend == Backend::Qt3D);
        const auto renderer = StageRenderer::create();
        std::mt19937 random(3);
        ui.view().setFocus();
        for (int step = 0; step < 120; ++step) {
            // Several edits may come between two paints.
            for (unsigned edit = random() % 3; edit < 3; ++edit) {
                const Role role = bothRoles[random() % 2];
                const Decimal distance(static_cast<int>(random() % 9) - 4);
                ui.document().editGeometry(
                    {}, role, movedShape(ui.document().geometry(role), allAxes[random() % 3], distance));
                if (random() % 8 == 0) {
                    ui.viewState().select(role);
                    ui.viewState().setHighlight(termOf(allAxes[random() % 3]));
                }
            }
            settle();
            const QImage screen = ui.window.screen()->grabWindow(ui.window.winId()).toImage();
            const auto placeOf = [&](const QWidget& widget) {
                return QRect(widget.mapTo(&ui.window, QPoint()), widget.size());
            };
            const auto onScreen = [&](const QWidget& widget) { return screen.copy(placeOf(widget)); };
            // The view is painted afresh in its place, since QPainter's smoothing of a line depends on where
            // it is.
            QImage whole =
                ui.window.grab().toImage().copy(placeOf(ui.view())).convertToFormat(screen.format());
            if (renderer) {
                const Theme theme = themeOf(ui.view());
                whole =
                    (*renderer)->render(ui.view().stage(), theme.panel, 1)->convertToFormat(screen.format());
                QPainter painter(&whole);
                painter.setRenderHint(QPainter::Antialiasing);
                paintLabels(painter, ui.view().stage(), theme);
            }
            const QRect inside = whole.rect().adjusted(8, 8, -8, -8);
            QVERIFY2(onScreen(ui.view()).copy(inside) == whole.copy(inside),
                     qPrintable(QString::number(step)));
            for (const char* name : {"bar", "card.x", "card.y", "card.z"}) {
                QVERIFY2(onScreen(ui.find(name)) ==
                             ui.find(name).grab().toImage().convertToFormat(screen.format()),
                         name);
            }
        }
    }

    void qt3dAndQPainterDrawTheSamePicture() {
        NEED_QT3D();
        const auto renderer = StageRenderer::create();
        QVERIFY(renderer);
        for (const char* b : {"7 7 14 5 5 3", "7 7 7 5 5 5", "10 10 10 1 1 1", "7 7 7 -5 5 5"}) {
            for (const Shape shape : allOf<Shape>()) {
                for (const Lens lens : allOf<Lens>()) {
                    Scene given = scene("5 5 5 5 5 5", b);
                    given.setup.shape = shape;
                    compareBackEnds(**renderer, given, lens, TermId::Z);
                }
            }
        }
    }

    void theyAlsoDrawShapesAlike() {
        NEED_QT3D();
        const auto renderer = StageRenderer::create();
        QVERIFY(renderer);
        const QList<std::pair<QString, QString>> pairs{
            {"center=0,0 size=60,8 rotation=45", "circle center=18,-14 radius=10"},
            {"polygon 0,0 10,0 10,10 7,10 7,3 3,3 3,10 0,10", "capsule from=1,6 to=9,8 radius=1"},
            {"center=0,0,0 size=6,2,1 rotation=10,20,30", "capsule from=1,0,0 to=3,3,1 radius=1"},
            {"center=0,0,0 size=6,2,1 rotation=10,20,30", "sphere center=0,4,0 radius=1"}};
        for (const auto& [a, b] : pairs) {
            for (const Lens lens : allOf<Lens>()) {
                compareBackEnds(**renderer, shapeScene(a, b), lens, TermId::Shapes);
            }
        }
    }
};

HITSCOPE_TEST(BackEndsTest, QApplication)
#include "back_ends_test.moc"
