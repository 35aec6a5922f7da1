#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

constexpr const char* plain = R"({"hitscope": 1, "rule": "integer",
 "boxes": [
  {"name": "player", "position": [5, 5, 5], "size": [5, 5, 5]},
  {"name": "sword", "min": [7, 7, 12], "max": [12, 12, 16]}]})";

} // namespace

class SceneFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void notesAreReadAndSavedInVersionOne() {
        const Result<Scene> read = readScene(contentOf(SOURCE_ROOT "/tests/fuzz/seeds/scene/notes.hitscope"));
        QVERIFY(read->notes ==
                std::vector<Note>({{"here", NoteTarget::Overlap, {}, std::nullopt, {{"by", "1"}}},
                                   {"there", NoteTarget::Point, {{1, 2.5, 0}}, Note::Offset{40, -8}}}));
        QVERIFY(sceneText(*read).contains("\"hitscope\": 1") && *readScene(sceneText(*read)) == *read);
    }

    void aStoredKeyNamedNotesIsKept() {
        const auto withNotes = [](const char* notes) {
            return QByteArray(plain).replace("\"rule\"", QByteArray("\"notes\": ") + notes + ", \"rule\"");
        };
        Scene read = *readScene(withNotes("\"ask the artist\""));
        QVERIFY(read.notes.empty() && sceneWarnings(read).empty() && *readScene(sceneText(read)) == read);
        read.notes = {{"new", NoteTarget::Gap}};
        QVERIFY(*readScene(sceneText(read)) == read);

        QByteArray slip = withNotes(R"([{"text": "x", "at": "middle"}])");
        QVERIFY(sceneWarnings(*readScene(slip)).at(0).cause.contains("middle"));
        const Result<Scene> strict = readScene(slip.replace("\"hitscope\": 1", "\"hitscope\": 2"));
        QVERIFY(!strict && strict.problem().line == 1 && strict.problem().cause.contains("middle"));
    }

    void aVersionOneFileIsReadWholeAndSavedUnchanged() {
        const QByteArray bytes = contentOf(SOURCE_ROOT "/tests/cases/version1.hitscope");
        const Result<Scene> read = readScene(bytes);
        QVERIFY(read);
        QVERIFY(read->setup ==
                (Setup{&exactRule(), Touch::Miss, Method::Squared, Shape::Sphere, AxisSet::xy()}));
        QVERIFY(read->camera == (Camera{Angles{-30, 12.5}, Lens::Perspective, 1.5, {{0.1, 0, -0.2}}}));
        QVERIFY((*read)[Role::A].box ==
                box("center=0.1,1e-7 half=0.30000000000000004,2 radius=3 uncertainty=0.005,0.005,0.01,0.01"));
        QCOMPARE((*read)[Role::A].name.c_str(), "剣 \"<b>\"");
        QCOMPARE((*read)[Role::B].group.c_str(), "hurt");
        QVERIFY(read->up == Up::MinusY && read->expect == Outcome::Miss);
        QCOMPARE(sceneText(*read), bytes);
    }

    void everyRuleAndFormSurvivesSaving() {
        for (const Rule& rule : allRules()) {
            for (const Form form : allOf<Form>()) {
                Scene given = scene("0.1 -1e15 5e-324 -4", "1 2 3 4 5 1e300", rule.id);
                given.setup.touch = Touch::Miss;
                given[Role::A].box.form = form;
                given.pair = {{1, 0}};
                QVERIFY(*readScene(sceneText(given)) == given);
            }
        }
    }

    void filesAsEditorsSaveThemReadTheSame() {
        const QString text = QString(plain).replace("sword", "épée €");
        const Scene expected = *readScene(text.toUtf8());
        const auto encoded = [&](const char* name, QStringConverter::Flags flags) {
            return QByteArray(QStringEncoder(name, flags)(QString(text).replace("\n", "\r\n")));
        };
        for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            QVERIFY(*readScene(encoded(name, QStringConverter::Flag::WriteBom)) == expected);
            QVERIFY(*readScene(encoded(name, {})) == expected);
        }
        QVERIFY(*readScene(QByteArray(plain).replace("sword", "\xE9p\xE9"
                                                              "e \x80")) == expected);
    }

    void oddCharactersInNamesAndKeysSurviveSaving() {
        for (const char* text : {"\\ufeffa", "\uFEFF\uFEFF\uFEFF", "\\ud800", "a\x1C"}) {
            const QByteArray entry = QByteArray("#\", \"#\": \"#").replace('#', text);
            const Result<Scene> read = readScene(QByteArray(plain).replace("sword", entry));
            QVERIFY2(read && *readScene(sceneText(*read)) == *read, text);
        }
        // Half a surrogate pair is read as a stand-in character, so these two keys would be saved as one.
        const Result<Scene> twice =
            readScene(QByteArray(plain).replace("sword", "\", \"\\ud800\": 1, \"\\ud801\": \""));
        QVERIFY(!twice && twice.problem().cause.contains("appears twice"));
    }

    void unknownKeysAreSavedAsStrictJson() {
        const QList<std::pair<QByteArray, QByteArray>> spellings{{"\x01\t\uFFFF", "\\u0001\\u0009\\uffff"},
                                                                 {"\\\x02\\q", "\\u0002q"},
                                                                 {"\\\"\\n\\\\", "\\\"\\n\\\\"}};
        for (const auto& [given, saved] : spellings) {
            const Result<Scene> read =
                readScene(QByteArray(plain).replace("\"sword\"", "\"\", \"k\": [\"" + given + "\",\n\t1]"));
            QVERIFY(read && sceneText(*read).contains("[\"" + saved + "\",\n\t1]"));
        }
    }

    void aFractionInAFileNeverPassesAsWhole() {
        QVERIFY(readScene(QByteArray(plain).replace("[7,", "[7.00000000000000000001,"))
                    ->boxes[1]
                    .box.numbers[Axis::X][Slot::Place] > 7);
    }

    void damageGetsItsLineAndCause() {
        const auto after = [](const QByteArray& from, const QByteArray& to) {
            const Result<Scene> read = readScene(QByteArray(plain).replace(from, to));
            return read ? QString("accepted") : read.problem().text();
        };
        const QList<std::pair<QString, QString>> report{
            {after("16]}", "16]},"), "line 4: not valid JSON: a comma before"},
            {after("]}]}", ""), "line 4: not valid JSON"},
            {after(plain, " \n"), "line 1: the file is empty"},
            {after(": 1,", ": 3,"), "line 1: \"hitscope\": the file has format version 3"},
            {after("\"hitscope\": 1,", ""), "line 1: not a Hitscope scene"},
            {after("integer", "integr"), "line 1: \"rule\": there is no rule \"integr\""},
            {after("\"rule\": \"integer\"", "\"touch\": \"yes\""),
             "line 1: \"touch\": \"yes\" is not one of hit, miss"},
            {after("[7, 7, 12]", "[7, \"7\", 12]"), "line 4: \"min\": expected a number"},
            {after("[12, 12, 16]", "[12, 12]"), "line 4: \"max\": expected 3 numbers, not 2"},
            {after("\"max\"", "\"maxx\""), "line 4: \"boxes\": a box needs exactly one of"},
            {after("\"max\"", "\"min\""), "line 4: \"min\": this key appears twice"},
            {after("]}]}", "]}],\n\"pair\": [\"player\", \"axe\"]}"),
             "line 5: \"pair\": 0 boxes are named “axe”"},
            {after("]}]}", "]}],\n\"view\": {\"zoom\": 0}}"), "line 5: \"view\": the zoom must be"},
            {after("]}]}", "]}], \"x\": " + QByteArray(63, '[') + QByteArray(63, ']') + '}'), "accepted"},
            {after("]}]}", "]}], \"x\": " + QByteArray(64, '[') + QByteArray(64, ']') + '}'),
             "line 4: nested deeper than the limit of 64"}};
        for (const auto& [message, start] : report) {
            QCOMPARE(message.left(start.size()), start);
        }
    }

    void aFilePastTheLimitIsRefused() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("big"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(maxFileBytes + 1));
        QVERIFY(readFile(file.fileName()).problem().text().contains("256 MiB"));
        QVERIFY(readFile(folder.path()).problem().text().contains("folder"));
    }
};

HITSCOPE_TEST(SceneFileTest, QCoreApplication)
#include "scene_file_test.moc"
