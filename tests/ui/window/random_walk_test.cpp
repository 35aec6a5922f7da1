#include "core/formats/box_text.h"
#include "core/formats/scene_file.h"
#include "core/formats/shape_fields.h"
#include "core/rules/judge_any.h"
#include "core/scene/shape_edits.h"
#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/lessons/lesson.h"
#include "ui/picture/card_painter.h"
#include "ui/picture/verdict_bar.h"
#include "ui/text/game_sentences.h"
#include "ui/window/editors/number_spin_box.h"
#include "ui/window/export/export_dialog.h"
#include "ui/window/learning/lesson_actions.h"
#include "ui/window/results/term_card.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

#include <random>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// The number that each field of a collider's editor should hold, by the field's name.
QMap<QString, Decimal> expectedFields(Driver& ui, Role role) {
    const QString prefix = idOf(role) + QString(".");
    const Collider& collider = ui.document().scene()[role];
    const Geometry shape = collider.geometry();
    const std::vector<Vector> points = pointsOf(shape);
    const auto* turned = std::get_if<TurnedBox>(&shape);
    QMap<QString, Decimal> fields;
    for (const Axis axis : axesOf(shape).list()) {
        if (const Box* box = boxOf(shape)) {
            const auto form = static_cast<Form>(ui.find<QComboBox>(prefix + "form").currentIndex());
            for (const Slot slot : bothSlots) {
                fields[prefix + fieldId({axis, slot})] = paperNumbers(*box, axis, form)[slot];
            }
        } else if (std::holds_alternative<PolygonShape>(shape)) {
            const auto first =
                static_cast<std::size_t>(ui.find<QScrollBar>(prefix + "vertices.scroll").value());
            for (std::size_t row = 0; row < std::min<std::size_t>(points.size(), 5); ++row) {
                fields[prefix + QString("vertex.%1.").arg(row + 1) + idOf(axis)] =
                    Decimal::paper(points[first + row][axis]);
            }
        } else {
            fields[prefix + (points.size() == 1 ? "center." : "from.") + idOf(axis)] =
                Decimal::paper(points.front()[axis]);
            fields[prefix + (points.size() == 1 ? "center." : "to.") + idOf(axis)] =
                Decimal::paper(points.back()[axis]);
        }
    }
    if (turned) {
        fields[prefix + "rotation.z"] = Decimal::paper(shownDegrees(turned->orientation)[Axis::Z]);
    }
    if (const double radius = radiusOf(shape).value_or(0); radius != 0) {
        fields[prefix + (points.size() == 1 ? "sphere.radius" : "capsule.radius")] = Decimal::paper(radius);
    }
    if (collider.filtering.layer || collider.filtering.mask) {
        fields[prefix + "layer"] = Decimal(collider.filtering.layer.value_or(1));
        fields[prefix + "mask"] = Decimal(collider.filtering.mask.value_or(1));
    }
    return fields;
}

/// A file keeps a box whose rotation is 0 as a plain box.
std::vector<Collider> asStored(std::vector<Collider> colliders) {
    for (Collider& each : colliders) {
        each.logged = {};
        each.readings = {};
        if (each.shape && isUnturnedBox(*each.shape)) {
            each.setGeometry(Box(*boxOf(*each.shape)));
        }
    }
    return colliders;
}

/// What the window shows that the core does not say. Empty if they agree.
QString disagreement(Driver& ui) {
    const Scene& scene = ui.document().scene();
    const PairReport report = examine(scene);
    const Verdict& verdict = report.verdict;
    const QString bar = ui.find("bar").accessibleDescription();
    const bool judged = !ui.document().isAnswerHidden() && !verdict.lacksBox();
    const bool hit = judged && judge(scene.setup, scene[Role::A], scene[Role::B]).hit();
    BarText expected = barText(report, Digits::Rounded);
    const Session& session = ui.window.session();
    if (const Disagreement* found =
            session.scan.disagreementAt(session.replay.pair(), session.replay.frame())) {
        expected.followUp =
            "▲ " + disagreementSentence(session.replay.recording(), scene.setup, *found, Digits::Rounded);
    }
    if (bar != expected.text() || bar.section(u'\n', 0, 0).endsWith("HIT") != hit) {
        return "the bar says " + bar;
    }
    const auto& [a, b] = ui.view().stage().placement.boxes.values;
    for (const Axis axis : allAxes) {
        // An axis that is not tested may give its place to further terms.
        if (const QWidget& card = ui.find(QString("card.") + idOf(axis));
            card.isHidden()
                ? verdict.find(termOf(axis)) != nullptr
                : card.accessibleDescription() != cardText(verdict, termOf(axis), Digits::Rounded)->text()) {
            return "a card is hidden, or says " + card.accessibleDescription();
        }
        if (const auto& result = verdict.axes[axis];
            result && result->contact != Contact::Reversed &&
            intersection((*a)[axis], (*b)[axis]).reversed() != (result->contact == Contact::Gap)) {
            return QString("the view is wrong on ") + idOf(axis);
        }
    }
    for (const Role role : bothRoles) {
        const QMap<QString, Decimal> fields =
            scene[role].absent ? QMap<QString, Decimal>() : expectedFields(ui, role);
        for (const auto& [name, value] : fields.asKeyValueRange()) {
            const auto& spin = ui.find<NumberSpinBox>(name);
            if (spin.value() != value || !spin.isVisibleTo(&ui.find(QString("editor.") + idOf(role)))) {
                return "the field " + name + " is stale";
            }
        }
    }
    if (!verdict.lacksBox() && !ui.document().isReadOnly()) {
        const Result<Scene> reloaded = readScene(sceneText(scene));
        if (!reloaded) {
            return "the saved scene does not open: " + reloaded.problem().cause;
        }
        if (reloaded->boxes != asStored(scene.boxes) || reloaded->setup != scene.setup) {
            return "saving and reloading gives " + sceneText(*reloaded);
        }
    }
    return {};
}

class Walker {
public:
    explicit Walker(unsigned seed) : m_random(seed), m_start(ui.document().scene()) {
        ui.window.resize(1024, 640);
    }

    Driver ui{scene("5 5 5 5 5 5", "7 7 14 5 5 3")};
    /// What went wrong besides a disagreement.
    QString fault;
    /// The kinds of handle whose drag has changed a shape.
    QSet<int> draggedKinds;

    /// Returns what it did.
    const char* step() {
        struct Move {
            const char* name;
            int weight;
            void (Walker::*make)();
        };
        static constexpr std::array moves{
            Move{"type", 50, &Walker::type},         Move{"nudge", 20, &Walker::nudge},
            Move{"drag", 10, &Walker::drag},         Move{"paste", 25, &Walker::paste},
            Move{"undo", 35, &Walker::undo},         Move{"choose", 30, &Walker::choose},
            Move{"click", 25, &Walker::click},       Move{"key", 15, &Walker::key},
            Move{"open", 4, &Walker::open},          Move{"export", 1, &Walker::exportFigure},
            Move{"lesson", 1, &Walker::startLesson}, Move{"shape", 20, &Walker::reshape},
            Move{"knob", 10, &Walker::dragKnob},     Move{"clip", 5, &Walker::chooseClip}};
        std::array<int, moves.size()> weights{};
        std::ranges::transform(moves, weights.begin(), &Move::weight);
        const Move& move =
            moves[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(m_random)];
        (this->*move.make)();
        settle();
        return move.name;
    }

    /// Undoes everything since the scene was last replaced, and compares.
    void rewind() {
        while (ui.document().undoStack().canUndo()) {
            ui.document().undoStack().undo();
        }
        const Scene& now = ui.document().scene();
        if (now.setup != m_start.setup || now.up != m_start.up ||
            (!ui.document().isReadOnly() && now.boxes != m_start.boxes) || ui.document().isModified()) {
            fault = "undoing everything gave " + sceneText(now) + "and not " + sceneText(m_start);
        }
    }

private:
    int below(qsizetype count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    template <class Item = QString>
    Item oneOf(const QList<Item>& items) {
        return items[below(items.size())];
    }
    QString number() {
        return below(4) > 0 ? QString::number(below(12))
                            : oneOf({"-", "-3", "0.1", "0,7", "1e-15", "1e15", "1e16", "16777217", "x", ""});
    }
    /// One of the number fields that an editor shows, or a hidden one if the editor is hidden.
    QString field() {
        QStringList names;
        for (const auto* spin : ui.find(oneOf({"editor.a", "editor.b"})).findChildren<NumberSpinBox*>()) {
            if (spin->isVisible()) {
                names << spin->objectName();
            }
        }
        return names.empty() ? "a.x" : oneOf(names);
    }
    bool usable(const QString& name) { return ui.find(name).isVisible() && ui.find(name).isEnabled(); }
    QPointF pointIn(const QWidget& widget) { return QPoint(below(widget.width()), below(widget.height())); }

    void type() {
        if (const QString name = field(); usable(name)) {
            ui.type(name, number());
        }
    }
    void nudge() {
        if (const QString name = field(); usable(name)) {
            ui.find(name).setFocus();
            ui.press(oneOf<Qt::Key>({Qt::Key_Up, Qt::Key_Down}));
        }
    }

    void drag() {
        const QString name = oneOf({"view", "view", "card.x", "card.y", "lanes"});
        if (!usable(name)) {
            return;
        }
        QWidget& widget = ui.find(name);
        QPointF from = pointIn(widget);
        if (auto* card = qobject_cast<TermCard*>(&widget);
            card && ui.document().report().verdict.axes[name == "card.x" ? Axis::X : Axis::Y]) {
            from = card->barRect(below(2) > 0 ? Role::A : Role::B).center();
        } else if (name == "view") {
            ui.viewState().select(below(2) > 0 ? Role::A : Role::B);
            const std::vector<Handle>& handles = ui.view().stage().handles;
            from = handles.empty() ? from : handles[below(std::ssize(handles))].onScreen.center();
        }
        if (widget.visibleRegion().contains(from.toPoint())) {
            ui.drag(widget, from, pointIn(widget));
        }
    }

    void dragKnob() {
        const Role role = below(2) > 0 ? Role::A : Role::B;
        ui.viewState().select(role);
        const std::vector<Handle> handles = ui.view().stage().handles;
        if (handles.empty() || !usable("view")) {
            return;
        }
        const auto untried = std::ranges::find_if(handles, [this](const Handle& each) {
            return !draggedKinds.contains(static_cast<int>(each.kind));
        });
        const Handle& handle = untried != handles.end() ? *untried : handles[below(std::ssize(handles))];
        const Geometry before = ui.document().geometry(role);
        if (const QPointF from = handle.onScreen.center();
            ui.view().visibleRegion().contains(from.toPoint())) {
            ui.drag(ui.view(), from, pointIn(ui.view()));
        }
        if (ui.document().geometry(role) != before) {
            draggedKinds << static_cast<int>(handle.kind);
        }
    }

    void reshape() {
        const QString prefix = oneOf({"a.", "b."});
        auto& combo = ui.find<QComboBox>(prefix + "form");
        const QString button = prefix + oneOf({"vertices.add", "vertices.add", "vertices.remove",
                                               "vertices.scroll", "layer.bits", "mask.bits", "enabled"});
        if (usable(button)) {
            QTest::mouseClick(&ui.find(button), Qt::LeftButton, {}, pointIn(ui.find(button)).toPoint());
        } else if (usable(prefix + "form") && below(4) == 0) {
            QTest::keyClick(&combo, oneOf<Qt::Key>({Qt::Key_Up, Qt::Key_Down, Qt::Key_Down, Qt::Key_End}));
        } else if (usable(prefix + "form")) {
            combo.setCurrentIndex(below(3) > 0 ? below(combo.count()) : combo.count() - 1 - below(3));
        }
    }

    void paste() {
        QString text =
            oneOf({"#,#,#,#,#,#", "# # # #", "Rect2(#, #, #, #)", "Center: (#, #, #), Extents: (#, #, #)",
                   "min=#,#,# max=#,#,#", "QRect(#,# #x#)", "hello #", "center=#,# size=#,# rotation=#",
                   "center=#,#,# half=#,#,# quaternion=#,#,#,#", "circle center=#,# radius=# layer=# mask=#",
                   "capsule from=#,#,# to=#,#,# radius=#", "polygon #,# #,# #,# #,#", "chain #,# #,# #,#",
                   "segment from=#,# to=#,#", "point #,#", "sphere center=#,#,# radius=#",
                   "IntRect{#, #, #, #} IntRect{#, #, #, #}", "pos: (#, #) size: (#, #)",
                   "p = [#, #, #, #]; q = [#, #, #, #]; r = Rect2(#, #, #, #)"});
        while (text.contains(u'#')) {
            text.replace(text.indexOf(u'#'), 1, number());
        }
        ui.view().setFocus();
        ui.paste(text);
    }

    void undo() {
        ui.press(Qt::Key_Z, below(3) > 0 ? Qt::ControlModifier : Qt::ControlModifier | Qt::ShiftModifier);
    }

    void choose() {
        if (const QString name = oneOf({"rule", "rule", "rule", "method", "shape", "a.form", "b.form"});
            usable(name)) {
            auto& combo = ui.find<QComboBox>(name);
            int index = below(below(2) > 0 ? combo.count() : 2);
            // A heading cannot be chosen, and a rule follows each.
            index += combo.model()->index(index, 0).flags().testFlag(Qt::ItemIsEnabled) ? 0 : 1;
            combo.setCurrentIndex(index);
            Q_EMIT combo.activated(index);
        }
    }

    void click() {
        const QString name =
            oneOf({"touch", "test.x", "test.y", "test.z", "swap", "move", "boxes.duplicate", "boxes.delete",
                   "boxes.a", "nextHit", "nextTunnel", "forward", "closestMiss", "lesson.hit", "lesson.show",
                   "lesson.choice.1", "lesson.back", "lesson.leave", "advice.0.button"});
        const bool replaces = name == "lesson.back" || name == "lesson.leave";
        // These buttons are made only when a question or a warning needs them.
        const bool mayLack = name == "lesson.hit" || name == "lesson.choice.1" || name == "advice.0.button";
        if ((!mayLack || ui.window.findChild<QWidget*>(name)) && usable(name)) {
            replaces ? replaceScene([&] { ui.click(name); }) : ui.click(name);
        }
    }

    void key() {
        const Qt::Key chosen = oneOf<Qt::Key>({Qt::Key_1, Qt::Key_2, Qt::Key_5, Qt::Key_6, Qt::Key_0,
                                               Qt::Key_9, Qt::Key_K, Qt::Key_I, Qt::Key_N});
        ui.press(chosen, chosen == Qt::Key_N ? Qt::ControlModifier | Qt::ShiftModifier : Qt::ControlModifier);
        if (auto& slips = ui.find<QListWidget>("whatIf.list"); usable("whatIf.list") && slips.count() > 0) {
            slips.setFocus();
            slips.setCurrentRow(below(slips.count()));
            QTest::keyClick(&slips, below(2) > 0 ? Qt::Key_Return : Qt::Key_Down);
        }
        if (usable("browser")) {
            ui.showTab(oneOf({"Boxes", "Hits", "Near"}));
        }
        if (usable("timeline")) {
            exploreRecording();
        }
    }

    void exploreRecording() {
        ui.press(Qt::Key_F11);
        ui.press(oneOf<Qt::Key>({Qt::Key_F3, Qt::Key_F4, Qt::Key_F6, Qt::Key_F9}));
        ui.press(Qt::Key_F11);
        ui.press(oneOf<Qt::Key>({Qt::Key_T, Qt::Key_BracketLeft, Qt::Key_Period}), Qt::ControlModifier);
        ui.press(oneOf<Qt::Key>({Qt::Key_A, Qt::Key_B}), Qt::ControlModifier | Qt::ShiftModifier);
        ui.choose("plot", oneOf({"No plot", "Plot gaps", "Plot min x"}));
        ScanController& scan = ui.window.session().scan;
        if (!scan.groups().empty()) {
            scan.showGroup(std::string(scan.groups()[below(std::ssize(scan.groups()))]), below(2) > 0);
        }
    }

    void replaceScene(const std::function<void()>& act) {
        ui.view().setFocus();
        rewind();
        act();
        m_start = ui.document().scene();
    }

    void open() {
        // Only scenes can be edited, so they are opened most.
        const QString file =
            below(5) > 1
                ? oneOf({"tests/cases/version1.hitscope", "tests/cases/version2.hitscope",
                         "docs/figures/hit.hitscope", "docs/figures/window.png",
                         "app/examples/figure.hitscope"})
                : oneOf({"tests/cases/recording1.csv", "tests/cases/recording2.jsonl",
                         "tests/cases/recorder_answers/pygame-planted.jsonl",
                         "tests/cases/engines/godot/flat.tscn", "tests/cases/engines/godot/knight.tscn",
                         "app/examples/duel/duel.tscn", "tests/cases/engines/air/fighter.air",
                         "tests/cases/engines/tiled/objects.tmx"});
        replaceScene([&] { ui.open(SOURCE_ROOT "/" + file); });
    }

    void chooseClip() {
        if (usable("action")) {
            auto& clips = ui.find<QComboBox>("action");
            replaceScene([&] {
                clips.setCurrentIndex(below(clips.count()));
                Q_EMIT clips.activated(clips.currentIndex());
                ui.waitUntilIdle();
            });
        }
    }

    void exportFigure() {
        // A text field would keep Ctrl+E for itself, and a lesson's plot hides the view.
        (ui.view().isVisible() ? ui.view() : ui.find("lesson")).setFocus();
        ui.press(Qt::Key_E, Qt::ControlModifier);
        auto* dialog = ui.window.findChild<ExportDialog*>();
        ui.type("export.size", "480x360");
        ui.choose("export.layout", oneOf({"full", "view", "axes", "projections", "line"}));
        const QString path = m_folder.filePath(oneOf({"figure.svg", "figure.png", "figure.pdf"}));
        if (!ui.saveFigure(path)) {
            fault = "the export said " + ui.says("status");
            dialog->reject();
        } else if (!ui.document().report().verdict.lacksBox() && !ui.document().isAnswerHidden()) {
            const auto carried = loadScene(path);
            fault = !carried ? "the figure does not open: " + carried.problem().cause
                    : carried->scene.boxes != asStored(ui.document().scene().boxes)
                        ? "the figure carries other boxes"
                        : "";
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        ui.window.activateWindow();
        static_cast<void>(QTest::qWaitForWindowActive(&ui.window));
    }

    void startLesson() {
        replaceScene([&] {
            ui.window.files().file().adopt({m_start.boxes.size() == 2 && !ui.document().isReadOnly()
                                                ? m_start
                                                : scene("0 0 2 2", "1 1 2 2")});
            ui.window.lessonActions().start(course()[below(std::ssize(course()))]);
            if (below(2) > 0 && ui.find<QAbstractButton>("lesson.next").text() == "Next") {
                ui.click("lesson.next");
            }
        });
    }

    std::mt19937 m_random;
    Scene m_start;
    QTemporaryDir m_folder;
};

} // namespace

class RandomWalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// WALK_STEPS and WALK_SEED in the environment give a longer or another walk.
    void theWindowAlwaysAgreesWithTheCore() {
        useFreshHome();
        const int steps = qEnvironmentVariable("WALK_STEPS", "2500").toInt();
        Walker walker(qEnvironmentVariable("WALK_SEED", "1").toUInt());
        QSet<int> outcomes;
        QSet<int> kinds;
        for (int step = 1; step <= steps; ++step) {
            const char* move = walker.step();
            const QString fault = walker.fault + disagreement(walker.ui);
            QVERIFY2(fault.isEmpty(),
                     qPrintable(QString("step %1, %2: %3\n%4")
                                    .arg(step)
                                    .arg(move, fault, sceneText(walker.ui.document().scene()))));
            if (step % 10'000 == 0) {
                qInfo("%d steps", step);
            }
            outcomes << static_cast<int>(walker.ui.document().report().verdict.outcome);
            kinds << static_cast<int>(primitiveOf(walker.ui.document().geometry(Role::A)))
                  << static_cast<int>(primitiveOf(walker.ui.document().geometry(Role::B)));
        }
        walker.rewind();
        QCOMPARE(walker.fault, QString());
        QCOMPARE(outcomes.size(), 3);
        QCOMPARE(kinds.size(), std::ssize(allOf<Primitive>()));
        QCOMPARE(walker.draggedKinds.size(), 5);
    }
};

HITSCOPE_TEST(RandomWalkTest, QApplication)
#include "random_walk_test.moc"
