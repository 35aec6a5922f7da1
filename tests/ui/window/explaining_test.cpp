#include "core/formats/scene_file.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"
#include "ui/document/edits.h"
#include "ui/window/results/term_card.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTest>
#include <QUndoStack>

using namespace hitscope;
using namespace hitscope::testing;

/// Notes and lit clauses in the real window.
class ExplainingTest : public QObject {
    Q_OBJECT

    static Label noteIn(Driver& ui) {
        const std::vector<Label>& labels = ui.view().stage().labels;
        const auto found = std::ranges::find(labels, PicturePart::Notes, &Label::part);
        return found == labels.end() ? Label() : *found;
    }

    static QPushButton& okButton(Driver& ui) {
        return *ui.find("note").findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    }

    static void closeWith(QAbstractButton& button) {
        button.click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle();
    }

    static void doubleClickNote(Driver& ui) {
        QTest::mouseDClick(ui.window.windowHandle(), Qt::LeftButton, {},
                           ui.view().mapTo(&ui.window, noteIn(ui).rect.center().toPoint()));
        settle();
    }

    /// The x of each face that is lit, in the scene's units.
    static QList<double> litEnds(Driver& ui) {
        QList<double> ends;
        const StageTransform& transform = ui.view().transform();
        for (const auto& shape : ui.view().stage().shapes) {
            if (const auto* stroke = std::get_if<Stroke>(&shape); stroke && stroke->width == 5) {
                ends << std::round(transform.origin[Axis::X].toDouble() +
                                   stroke->points.front()[Axis::X] * transform.unit);
            }
        }
        return ends;
    }

private Q_SLOTS:
    void init() { useFreshHome(); }

    void aNoteIsAddedDraggedEditedAndDeletedWithUndo() {
        Driver ui(scene("0 0 8 8", "4 4 8 8"));
        ui.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!okButton(ui).isEnabled());
        ui.type("note.text", "<b>both</b>");
        closeWith(okButton(ui));
        QVERIFY(ui.document().scene().notes == std::vector<Note>({{"<b>both</b>", NoteTarget::Overlap}}));

        const Label before = noteIn(ui);
        const Scene added = ui.document().scene();
        ui.drag(ui.view(), before.rect.center(), before.rect.center() + QPointF(-30, 60));
        QVERIFY(QLineF(noteIn(ui).rect.center(), before.rect.center() + QPointF(-30, 60)).length() < 2);
        QVERIFY(ui.document().scene().boxes == added.boxes && ui.viewState().camera() == Camera());
        QCOMPARE(ui.document().undoStack().index(), 2);
        QVERIFY(*readScene(sceneText(ui.document().scene())) == ui.document().scene());

        doubleClickNote(ui);
        ui.choose("note.at", "A point");
        ui.type("note.point", "3");
        QVERIFY(!okButton(ui).isEnabled());
        ui.type("note.point", "3, 1.5");
        ui.click("note.automatic");
        closeWith(okButton(ui));
        QVERIFY(ui.document().scene().notes ==
                std::vector<Note>({{"<b>both</b>", NoteTarget::Point, {{3, 1.5, 0}}}}));

        doubleClickNote(ui);
        closeWith(ui.find<QPushButton>("note.delete"));
        QVERIFY(noteIn(ui).text.isEmpty());
        for (int step = 0; step < 3; ++step) {
            ui.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(ui.document().scene() == added);
    }

    void aNoteFollowsTheScene() {
        Scene given = scene("0 0 8 8", "4 4 8 8");
        given.notes = {{"mine", NoteTarget::B}};
        Driver ui(given);
        const auto isOn = [&](Role role) {
            const Stage& stage = ui.view().stage();
            return distanceOutside(stage.projection.outlineOf(*stage.placement.boxes[role]),
                                   noteIn(ui).leader->p2()) == 0;
        };
        ui.type("b.x", "-20");
        QVERIFY(isOn(Role::B) && !isOn(Role::A));
        swapBoxes(ui.document());
        QVERIFY(isOn(Role::A) && !isOn(Role::B));
    }

    void pointingAtAClauseLightsItsEnds() {
        Scene given = scene("0 0 8 8", "3 4 9 8");
        given.setup.method = Method::MinMax;
        Driver ui(given);
        auto& card = ui.find<TermCard>("card.x");
        const QImage plain = card.grab().toImage();
        QTest::mouseMove(ui.window.windowHandle(),
                         card.mapTo(&ui.window, card.spots().back().rect.center().toPoint()));
        settle();
        QCOMPARE(litEnds(ui), QList<double>({3, 8}));
        QVERIFY(card.grab().toImage() != plain);
        card.setFocus();
        ui.press(Qt::Key_Up);
        QCOMPARE(litEnds(ui), QList<double>({0, 12}));
        ui.press(Qt::Key_Up);
        QCOMPARE(litEnds(ui), QList<double>());
    }
};

HITSCOPE_TEST(ExplainingTest, QApplication)
#include "explaining_test.moc"
