#include "core/scene/pair_report.h"
#include "tests/support/cases.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/lessons/lesson.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

using namespace hitscope;
using namespace hitscope::testing;

class LessonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTeachersFileIsReadAsEditorsSaveIt() {
        const QByteArray text = contentOf(SOURCE_ROOT "/tests/cases/lesson1.md");
        for (const QByteArray& bytes :
             {text, QByteArray("\xEF\xBB\xBF" + QByteArray(text).replace("\n", " \r\n"))}) {
            const Result<Lesson> lesson = readLesson(bytes);
            QVERIFY(lesson && lesson->title == "Doors" && lesson->steps.size() == 2);
            const auto& [first, second] = std::tie(lesson->steps[0], lesson->steps[1]);
            QVERIFY(first.asksPrediction && first.answer == "There is a gap." &&
                    first.text.contains("## not a step"));
            QVERIFY(second.scene == first.scene && second.highlight == TermId::Y &&
                    second.exhibit == Exhibit::Combinations && second.bug == Bug::OrForAnd);
            QVERIFY(second.isSolvedBy(scene("0 0 4 4", "1 9 2 2")) &&
                    !second.isSolvedBy(scene("0 0 4 4", "9 9 2 2")) &&
                    !second.isSolvedBy(scene("0 0 4 4", "1 9 2 -2")));
        }
    }

    void damageGetsItsLineAndCause() {
        const auto after = [](const char* from, const char* to) {
            const Result<Lesson> lesson =
                readLesson(contentOf(SOURCE_ROOT "/tests/cases/lesson1.md").replace(from, to));
            return lesson ? QString("accepted") : lesson.problem().text();
        };
        const QList<std::pair<QString, QString>> report{
            {after("# Doors", "Doors"), "line 1: a lesson needs a title"},
            {after("## Guess", "Guess"), "line 11: this belongs in a step"},
            {after("[6, 1]", "[6 1]"), "line 14: not valid JSON"},
            {after("\"miss\"", "\"hit\""), "line 11: the scene expects “hit”"},
            {after("```hitscope", "```json"), "line 5: the first step needs a scene"},
            {after("predict", "guess"), "line 18: “guess” is not one of"},
            {after("not y", "not w"), "line 28: “not w” is no condition"},
            {after("x, not y, fooled", "miss"),
             "line 28: the step's starting scene already solves this task"},
            {after("1 9 2 2", "1 1 2 2"), "line 29: this box does not do the task"},
            {after("combinations", "cube"), "line 30: “cube” is not one of"},
            {after("highlight: y\n```", "highlight: y"), "line 27: this block is never closed"}};
        for (const auto& [message, start] : report) {
            QCOMPARE(message.left(start.size()), start);
        }
    }

    void handoutsHoldAnswersOnlyWhenAsked() {
        const QTemporaryDir folder;
        QDir::setCurrent(folder.path());
        QCOMPARE(course().size(), 9U);
        for (const Lesson& lesson : course()) {
            QVERIFY(shell("hitscope lessons").out.contains(lesson.title));
            const Run run =
                shell(QString("hitscope lessons %1 -o 'my %1.md' && hitscope lessons %1 --answers -o key.md")
                          .arg(lesson.id));
            QVERIFY2(run.status == 0, qPrintable(run.err));
            const QString sheet = contentOf("my " + lesson.id + ".md");
            for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
                const Step& step = lesson.steps[index];
                QVERIFY(sheet.contains(step.text) && QString(contentOf("key.md")).contains(step.answer));
                QVERIFY(step.answer.isEmpty() || !sheet.contains(step.answer));
                const QString figure = contentOf(QString("my %1-%2.svg").arg(lesson.id).arg(index + 1));
                QVERIFY(!step.asksPrediction ||
                        (figure.contains("</svg>") &&
                         !figure.contains(QRegularExpression("HIT|MISS|✓|✗|expect|gap|shared"))));
            }
            for (const auto& image : QRegularExpression(R"(\]\((\S+\.svg)\))").globalMatch(sheet)) {
                QVERIFY(QFileInfo::exists(QUrl(image.captured(1)).path()));
            }
        }
    }
};

HITSCOPE_TEST(LessonTest, QCoreApplication)
#include "lesson_test.moc"
