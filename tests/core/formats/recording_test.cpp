#include "core/formats/box_text.h"
#include "core/formats/recording/recording_file.h"
#include "core/scene/frame_scene.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QStringEncoder>
#include <QTest>

using namespace hitscope;

namespace {

QString rowsRead(QByteArray bytes, const QByteArray& encoding = {}) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const Result<Recording> recording = readRecording(buffer, encoding);
    if (!recording) {
        return recording.problem().text();
    }
    QStringList parts{recording->setup.rule->id};
    for (std::size_t frame = 0; frame < recording->frames().size(); ++frame) {
        for (const Collider& each : sceneAt(*recording, recording->setup, frame, {}).boxes) {
            if (each.absent) {
                continue;
            }
            parts << QString("%1 %2 %3")
                         .arg(recording->frames()[frame])
                         .arg(QString::fromStdString(each.name), boxText(each.box));
        }
    }
    for (const RowProblem& problem : recording->problems) {
        parts << QString("line %1: %2").arg(problem.line).arg(QString::fromStdString(problem.message));
    }
    return parts.join("; ");
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filesAsPeopleSaveThemReadTheSame() {
        const QString clean = "frame,name,x,y,w,h\n0,épée,1.5,-2,3,4\n1,épée,1250,-2,3,4\n";
        const QString expected = "exact; 0 épée 1.5,-2,3,4; 1 épée 1250,-2,3,4";
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"}) {
            QCOMPARE(rowsRead(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(
                         QString(clean).replace("\n", "\r\n"))),
                     expected);
        }
        QCOMPARE(rowsRead(clean.toLatin1()), expected);
        for (const QString& text :
             {QString(clean).replace('\n', '\r').trimmed(), QString(clean).replace(',', '\t'),
              QString(clean).replace(",", "   "),
              "sep=;\n" + QString(clean).replace(',', ';').replace('.', ','),
              QString(clean).replace(",", " , ").replace("1250", "\"1,250.0\""),
              "Boxes: x, y of run 7\n,,,\n\n" + clean + ",,,,,\n# done\n" + clean.section('\n', 0, 0),
              QString("\"H\",\"Note\",\"Width (px)\",\"ID\",\"Y\",\"X\",\"Tick\",\n4,\"a, "
                      "\"\"b\"\"\nc\",3,\"épée\",−2,\"1,5\",0,\n4,,3,épée,-2,1.25E+03,1.0,\n"),
              QString("frame,name,x,y,w,h\n1,épée,1250,-2,3,4\n0,épée,1.5,-2,3,4\n"),
              QString("{\"frame\":0,\"name\":\"épée\",\"x\":1.5,\"y\":-2,\"w\":3,\"h\":4}\n\n{\"frame\":1,"
                      "\"name\":\"épée\",\"position\":[1250,-2],\"size\":[3,4]}")}) {
            QCOMPARE(rowsRead(text.toUtf8()), expected);
        }
        QCOMPARE(rowsRead("name,x,y,w,h\n\x8C\x95,1,2,3,4", "Shift-JIS"), "exact; 0 剣 1,2,3,4");
    }

    void headersGiveTheFormAndAFirstLineTheRule() {
        QCOMPARE(
            rowsRead("\"# rule: float32 touch: miss\",,,\nmin_x,min_y,min_z,max_x,max_y,max_z\n1,2,3,4,5,6"),
            "float32; 0 line 3 min=1,2,3 max=4,5,6");
        QCOMPARE(rowsRead("cx,cy,hx,hy\n1,2,3,4"), "exact; 0 line 2 center=1,2 half=3,4");
        QCOMPARE(rowsRead("{\"rule\": \"sdl2-rect\"}\n{\"id\": 7, \"center_x\": 1, \"center_y\": 2, "
                          "\"width\": 4, \"height\": 4}"),
                 "sdl2-rect; 0 7 center=1,2 size=4,4");
    }

    void aHashHidesNeitherARuleNorABadRow() {
        QCOMPARE(
            rowsRead("# trace v1, rule: float32\n# our rule: be "
                     "kind\nname,frame_id,x,y,w,h\n#1,7,nan,0,2,2\n# a note\n#2,7,0,0,2,2"),
            "float32; 7 #2 0,0,2,2; line 4: x is nan, which is not a finite number; the row is left out");
    }

    void aLaterHeaderHoldsForTheRowsBelowIt() {
        QCOMPARE(rowsRead("frame,name,x,y,w,h\n0,a,5,0,1,2\nframe,name,y,x,w,h,group\n1,a,0,5,1,2,g"),
                 "exact; 0 a 5,0,1,2; 1 a 5,0,1,2");
    }

    void anEmptyFramePutsABoxInEveryFrame() {
        QCOMPARE(rowsRead("frame,name,x,y,w,h\n9,a,1,1,1,1\n,wall,0,0,2,2\n5,wall,0,0,3,3"),
                 "exact; 5 wall 0,0,3,3; 9 a 1,1,1,1; 9 wall 0,0,2,2");
    }

    void aBadRowIsListedAndTheRestLoads() {
        const QList<std::pair<QByteArray, QString>> rows{{"0,b,nan,1,1,1", "x is nan"},
                                                         {"0,b,1,1,1", "h is missing"},
                                                         {"0,b,1,5,1,1,1", "it has 7 fields"},
                                                         {"0,b,1,one,1,1", "y: “one” is not"},
                                                         {"0.5,b,1,1,1,1", "the frame “0.5”"},
                                                         {"0,a,2,2,2,2", "the name “a” is repeated"},
                                                         {"0,\"b,1,1,1,1", "a quote is never closed"}};
        for (const auto& [row, message] : rows) {
            const QString read = rowsRead("frame,name,x,y,w,h\n0,a,1,1,1,1\n" + row + "\n0,c,1,1,1,1\n");
            QVERIFY2(read.startsWith("exact; 0 a 1,1,1,1; 0 c 1,1,1,1; line 3: " + message),
                     qPrintable(read));
        }
        QVERIFY(rowsRead("{\"x\":1,\"y\":1,\"w\":1,\"h\":1}\n{\"x\":1,\"y\":")
                    .startsWith("exact; 0 line 1 1,1,1,1; line 2: not valid JSON"));
    }

    void anUnclearFileIsRefusedWithItsLine() {
        const QList<std::pair<QByteArray, QString>> files{
            {"", "line 1: the file is empty"},
            {"\n1,2,3,4\n", "line 2: found no header"},
            {"x,y,w,h\n\"1,234\",1,1,1", "line 2: “1,234” reads two ways"},
            {"x;y;w;h\n1,5;1;1;1\n1.234;1;1;1", "line 3: “1.234” reads two ways"},
            {"x,y,w,h,cx,cy\n", "line 1: the columns “x” and “cx”"},
            {"x,y,w,h,width\n", "line 1: the columns “w” and “width”"},
            {"x,y,z,w,h\n", "line 1: z needs two columns, such as z and d, but there is only “z”"},
            {"# rule: float\n", "line 1: there is no rule"},
            {"x,y,w,h\n1,1,1,1\n# rule: float32\n", "line 3: rule changes"},
            {"x,y,w,h\n" + QByteArray(maxLineBytes + 1, ' '), "line 2: the line is longer"},
            {"x,y,w,h\n" + QByteArray(maxLineBytes, ' '), "exact"}};
        for (const auto& [bytes, start] : files) {
            QCOMPARE(rowsRead(bytes).left(start.size()), start);
        }
    }

    void aCharacterCutBetweenPiecesStaysWhole() {
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            const QByteArray bytes = encode(QString("name,x,y,w,h\n剣🗡,1,2,3,4\n"));
            RecordingStream stream({});
            for (const char& byte : bytes) {
                stream.feed({&byte, 1});
            }
            QCOMPARE(stream.take().texts.at(0).c_str(), "剣🗡");
        }
    }

    void linesAreCountedAcrossPieces() {
        QByteArray bytes = "x,y,w,h\r\n" + QByteArray("1,1,1,1\r\n").repeated(300'000) + "1";
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        const Result<Recording> recording = readRecording(buffer);
        QVERIFY(recording->rowCount() == 300'000 && recording->problems.size() == 1 &&
                recording->problems.front().line == 300'002);
    }
};

HITSCOPE_TEST(RecordingTest, QCoreApplication)
#include "recording_test.moc"
