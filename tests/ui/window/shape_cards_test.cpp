#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "ui/window/results/term_card.h"

#include <QApplication>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

class ShapeCardsTest : public QObject {
    Q_OBJECT

    static bool viewSays(Driver& ui, const QString& text) {
        return std::ranges::count(ui.view().stage().labels, text, &Label::text) > 0;
    }

private Q_SLOTS:
    void init() { useFreshHome(); }

    void sixTermsFitTheSmallestWindow() {
        Driver ui(shapeScene("center=0,0,0 size=6,2,1 rotation=10,20,30 layer=2 mask=2",
                             "sphere center=1,0,0 radius=1 disabled=true"));
        ui.window.resize(1024, 640);
        QTRY_COMPARE(ui.find("bar").width(), 1004);
        settle();
        for (const char* name :
             {"card.x", "card.y", "card.z", "card.shapes", "card.enabled", "card.layers"}) {
            const QWidget& card = ui.find(name);
            QVERIFY2(card.isVisible() && card.visibleRegion() == QRegion(card.rect()), name);
        }
        QVERIFY(ui.says("bar").contains("NO EVENT"));
    }

    void theCardThatDecidesGetsTheRoom() {
        Driver ui(shapeScene("center=0,0,0 size=60,8,8 rotation=0,0,45 layer=1",
                             "sphere center=18,-14,0 radius=10"));
        ui.window.resize(1024, 640);
        QTRY_COMPARE(ui.find("bar").width(), 1004);
        settle();
        for (const char* name : {"card.x", "card.y", "card.z", "card.layers"}) {
            QVERIFY2(ui.find("card.shapes").height() > ui.find(name).height(), name);
        }
    }

    void pointingAtAnAxisShowsItsShadows() {
        Driver ui(shapeScene("center=0,0 size=60,8 rotation=45", "circle center=18,-14 radius=10"));
        auto& card = ui.find<TermCard>("card.shapes");
        QCOMPARE(card.spots().size(), 1);
        QTest::mouseClick(&card, Qt::LeftButton, {}, card.spots().front().rect.center().toPoint());
        settle();
        QCOMPARE(card.spots().size(), 3);
        const auto pointAt = [&](std::size_t spot) {
            QTest::mouseMove(ui.window.windowHandle(),
                             card.mapTo(&ui.window, card.spots()[spot].rect.center().toPoint()));
            settle();
        };
        pointAt(1);
        QVERIFY(viewSays(ui, "depth 37.17") && !viewSays(ui, "gap 8.63"));
        pointAt(2);
        QVERIFY(viewSays(ui, "gap 8.63") && !viewSays(ui, "depth 37.17"));

        card.setFocus();
        ui.press(Qt::Key_Up);
        QVERIFY(viewSays(ui, "depth 37.17"));
        ui.press(Qt::Key_Space);
        QCOMPARE(card.spots().size(), 1);
    }

    void rowsOfFieldsKeepTheirSpacing() {
        for (const char* b : {"0 0 0 1 1 1", "capsule from=0,0,0 to=1,1,1 radius=1"}) {
            Driver ui(shapeScene("0 0 0 1 1 1", b));
            const QString field = ui.find("b.x").isVisible() ? "b.%1" : "b.from.%1";
            QVERIFY(ui.find(field.arg('y')).y() > ui.find(field.arg('x')).geometry().bottom() + 3);
        }
    }
};

HITSCOPE_TEST(ShapeCardsTest, QApplication)
#include "shape_cards_test.moc"
