#include "tests/support/cases.h"
#include "tests/support/driver.h"
#include "tests/support/folders.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/lessons/lesson.h"
#include "ui/lessons/progress.h"
#include "ui/text/language.h"
#include "ui/window/language_choice.h"
#include "ui/window/learning/lesson_actions.h"
#include "ui/window/widgets/appearance.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>
#include <QUndoStack>
#include <QXmlStreamReader>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

/// Each source text with its translation, which is empty if it is unfinished.
QMap<QString, QString> messagesOf(const QString& path) {
    QMap<QString, QString> messages;
    QString source;
    for (QXmlStreamReader xml(contentOf(path)); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            messages[source] = xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
        }
    }
    return messages;
}

QSet<QString> placeholdersOf(const QString& text) {
    QSet<QString> found;
    for (const auto& match : QRegularExpression(R"(%L?\d)").globalMatch(text)) {
        found << match.captured();
    }
    return found;
}

auto answerOf(const Step& step) {
    const Question question = step.question.value_or(Question{.rightChoice = -1});
    return std::tuple(question.kind, question.choices.size(), question.rightChoice, question.number);
}

void chooseLanguage(Driver& ui, const QString& id) {
    ui.window.findChild<QAction*>("language." + id)->trigger();
    settle();
    settle();
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        useFreshFolder();
        useFreshHome();
        setLanguage(Language::English);
    }

    void everyTextOfTheSourceIsTranslated() {
        const QString folder = SOURCE_ROOT "/ui/text/translations/";
        store("ja.ts", contentOf(folder + "ja.ts"));
        QCOMPARE(runProcess(folder + "update.sh", {"ja.ts"}).status, 0);
        const QMap<QString, QString> messages = messagesOf("ja.ts");
        QVERIFY(messages.size() > 500);
        QCOMPARE(contentOf("ja.ts").count("<context>"), 1);
        for (const auto& [source, translation] : messages.asKeyValueRange()) {
            QVERIFY2(!translation.isEmpty() && placeholdersOf(source) == placeholdersOf(translation),
                     qPrintable(source));
        }
    }

    void theJapaneseCourseHasTheSameSteps() {
        const std::vector<Lesson>& english = course();
        setLanguage(Language::Japanese);
        QCOMPARE(course().size(), english.size());
        for (std::size_t index = 0; index < english.size(); ++index) {
            const Lesson& japanese = course()[index];
            QVERIFY(japanese.id == english[index].id && japanese.title != english[index].title);
            QVERIFY(std::ranges::equal(
                japanese.steps, english[index].steps, [](const Step& one, const Step& another) {
                    return one.text.screen != another.text.screen && one.text.paper != another.text.paper &&
                           one.scene.setup == another.scene.setup &&
                           std::ranges::equal(one.scene.boxes, another.scene.boxes, {}, &Collider::box,
                                              &Collider::box) &&
                           one.solution == another.solution && one.task.size() == another.task.size() &&
                           answerOf(one) == answerOf(another);
                }));
        }
    }

    void theMenuSwitchesAtOnceAndKeepsTheWork() {
        Driver ui(scene("0 0 2 2", "5 0 2 2"));
        ui.type("b.x", "1");
        const qsizetype menus = ui.window.menuBar()->actions().size();
        chooseLanguage(ui, "ja");
        QVERIFY(ui.says("bar").contains("ヒット"));
        QCOMPARE(ui.window.menuBar()->actions().size(), menus);
        QCOMPARE(QSettings().value("language"), "ja");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.says("bar").contains("ミス"));

        ui.window.lessonActions().start(course().front());
        ui.click("lesson.next");
        chooseLanguage(ui, "en");
        QVERIFY(ui.says("lesson.heading").startsWith("One axis · 2 of"));
        ui.click("lesson.leave");
        QCOMPARE(ui.box(Role::B), "5,0,2,2");
    }

    void theStepAndThePlaybackRateOutliveASwitch() {
        Driver ui(scene("0 0 2 2", "5 0 2 2"));
        ui.window.findChild<QComboBox*>("step")->setCurrentText("0.01");
        ui.trigger("rate.240");
        chooseLanguage(ui, "ja");
        QCOMPARE(ui.window.findChild<QComboBox*>("step")->currentText(), "0.01");
        QCOMPARE(ui.window.session().playback.framesPerSecond(), 240);
        auto& rate = ui.find<QAction>("rate.240");
        Q_EMIT qobject_cast<QMenu*>(rate.parent())->aboutToShow();
        QVERIFY(rate.isChecked());
    }

    void theSettingsOfTheFirstReleaseStillHold() {
        const QString path = QSettings().fileName();
        QFileInfo(path).dir().mkpath(".");
        store(path, contentOf(SOURCE_ROOT "/tests/cases/first_release/hitscope.conf"));
        QSettings().sync();
        QCOMPARE(storedLanguage(), Language::Japanese);
        QCOMPARE(storedAppearance(), Appearance::Dark);
        QVERIFY(Progress(course()[0]).isFinished());
        QCOMPARE(Progress(course()[1]).step(), 2);
    }

    void figuresTakeAFlagAndJsonNeverChanges() {
        const QString boxes = " --a 0,0,2,2 --b 5,0,2,2";
        const QString inJapan = "LANG=ja_JP.UTF-8 LANGUAGE=ja LC_ALL=ja_JP.UTF-8 hitscope ";
        QCOMPARE(shell(inJapan + "check --json" + boxes).out, shell("hitscope check --json" + boxes).out);
        QCOMPARE(shell(inJapan + "render -o en.svg" + boxes).status, 0);
        QVERIFY(contentOf("en.svg").contains(">MISS<"));
        QVERIFY(shell("hitscope render -o ja.svg --lang ja --alt" + boxes).out.contains("ミス"));
        QVERIFY(contentOf("ja.svg").contains(">ミス<"));
        QCOMPARE(shell("hitscope render ja.svg -o again.svg && cmp ja.svg again.svg").status, 0);
        QCOMPARE(shell("hitscope render -o ja.svg --check" + boxes).status, 1);
    }
};

HITSCOPE_TEST(LanguageTest, QApplication)
#include "language_test.moc"
