#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "ui/picture/stage/stage_painter.h"

#include <QPainter>
#include <QTest>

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

} // namespace

class BackEndsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void qt3dAndQPainterDrawTheSamePicture() {
        const auto renderer = StageRenderer::create();
        QVERIFY(renderer);
        const Theme theme = Theme::of(Scheme::Light, {});
        for (const char* b : {"7 7 14 5 5 3", "7 7 7 5 5 5", "10 10 10 1 1 1", "7 7 7 -5 5 5"}) {
            for (const Shape shape : allOf<Shape>()) {
                for (const Lens lens : allOf<Lens>()) {
                    Scene given = scene("5 5 5 5 5 5", b);
                    given.setup.shape = shape;
                    const Stage stage =
                        buildStage(examine(given),
                                   {.size = {500, 400},
                                    .camera = {.lens = lens, .zoom = 1.1, .pan = {{0.02, 0, 0}}},
                                    .highlight = Axis::Z,
                                    .selected = Role::A},
                                   theme);
                    const int ratio = lens == Lens::Perspective ? 2 : 1;
                    QImage painted(QSize(500, 400) * ratio, QImage::Format_RGB32);
                    painted.fill(theme.panel);
                    QPainter painter(&painted);
                    painter.setRenderHint(QPainter::Antialiasing);
                    painter.scale(ratio, ratio);
                    paintShapes(painter, stage);
                    const QImage rendered = *(*renderer)->render(stage, theme.panel, ratio);
                    QCOMPARE(rendered.size(), painted.size());
                    const QImage part = *(*renderer)->render(stage, theme.panel, ratio, {90, 50, 200, 150});
                    QVERIFY(part == rendered.copy(QRect(part.offset(), part.size())) &&
                            part.offset() == QPoint(90, 50) * ratio);
                    // Smoothing differs a little along lines; a shift of two pixels must differ far more.
                    const int differing = differingPixels(painted, rendered);
                    QVERIFY2(differing * 20 <
                                 differingPixels(painted, painted.copy(painted.rect().translated(2, 2))),
                             qPrintable(QString::number(differing)));
                }
            }
        }
    }
};

QTEST_MAIN(BackEndsTest)
#include "back_ends_test.moc"
