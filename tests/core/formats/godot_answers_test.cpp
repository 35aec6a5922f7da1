#include "core/scene/scan.h"
#include "tests/support/imports.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

// Godot 3.2.3 saved these scenes and gave these answers. tests/outside/run.sh asks it again.

namespace {

BoxFile sceneAskedOf(const QString& name, const LoadOptions& options = {}) {
    return loadBoxFile(SOURCE_ROOT "/tests/cases/godot_answers/" + name + ".tscn", options).orThrow();
}

QList<QStringList> answersAbout(const QString& name) {
    QList<QStringList> lines;
    for (const QString& line : QString(contentOf(SOURCE_ROOT "/tests/cases/godot_answers/" + name + ".tsv"))
                                   .split(u'\n', Qt::SkipEmptyParts)) {
        lines << line.split(u'\t');
    }
    return lines;
}

/// Says how a collider differs from an answer, which is its name and then its ends unless it is switched off.
QString departureFrom(const QStringList& answer, const Recording& recording, std::size_t frame) {
    // Godot works in float32, and its answers have three decimals.
    constexpr double slack = 0.005;
    const std::optional<std::uint32_t> row =
        recording.rowOf(recording.boxLabelled(answer[0].toStdString()), frame);
    if (!row) {
        return answer[0] + " is missing";
    }
    const Collider collider = recording.colliderAt(*row);
    QStringList ends;
    bool agrees = !collider.marks.approximate;
    for (const Axis axis :
         collider.filtering.enabled == false ? std::vector<Axis>() : collider.box.axes().list()) {
        for (const End end : {End::Low, End::High}) {
            const double value = paperEnds(collider.box, axis)[end].toDouble();
            ends << QString::number(value);
            agrees = agrees && std::abs(value - answer.value(ends.size()).toDouble()) < slack;
        }
    }
    return agrees && ends.size() == answer.size() - 1
               ? QString()
               : QString("frame %1: %2, not %3").arg(frame).arg(answer.join(u' '), ends.join(u' '));
}

} // namespace

class GodotAnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boundsAgree_data() {
        QTest::addColumn<int>("count");
        QTest::newRow("shapes") << 48;
        QTest::newRow("solids") << 24;
        QTest::newRow("tiles") << 400;
    }

    void boundsAgree() {
        QFETCH(int, count);
        const Recording recording = sceneAskedOf(QTest::currentDataTag()).recording;
        QStringList departures;
        for (const QStringList& answer : answersAbout(QTest::currentDataTag())) {
            departures << departureFrom(answer, recording, 0);
        }
        QCOMPARE(departures.size(), count);
        QCOMPARE(std::ssize(recording.rows), count);
        QVERIFY2(departures.removeAll(QString()) == count, qPrintable(departures.join(u'\n')));
    }

    void clipsAgreeFrameByFrame() {
        std::map<QString, BoxFile> clips;
        std::map<QString, std::size_t> frames;
        QStringList departures;
        for (const QStringList& answer : answersAbout("clips")) {
            if (!clips.contains(answer[0])) {
                clips.emplace(answer[0], sceneAskedOf("clips", {.clip = answer[0]}));
            }
            frames[answer[0]] = answer[1].toUInt() + 1;
            QVERIFY(frames[answer[0]] <= clips.at(answer[0]).recording.frames().size());
            if (const QString departure =
                    departureFrom(answer.mid(2), clips.at(answer[0]).recording, answer[1].toUInt());
                !departure.isEmpty()) {
                departures << answer[0] + ' ' + departure;
            }
        }
        QVERIFY2(departures.empty(), qPrintable(departures.join(u'\n')));
        QCOMPARE(clips.size(), 4U);
        for (const auto& [name, file] : clips) {
            QCOMPARE(file.recording.frames().size(), frames[name]);
            QCOMPARE(file.warnings.size(), 0U);
        }
    }

    void areasAndRaysSeeTheSame_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"crowd0", "crowd1", "crowd2", "crowd3"}) {
            QTest::newRow(name) << name;
        }
    }

    void areasAndRaysSeeTheSame() {
        QFETCH(QString, name);
        const Recording recording = sceneAskedOf(name).recording;
        const ScanResult result = scan(recording, {});
        QSet<QString> seen;
        for (const Encounter& hit : result.hits) {
            const PerRole<Filter> filters{
                {recording.rows[hit.rows[Role::A]].filter(), recording.rows[hit.rows[Role::B]].filter()}};
            for (const Role role : bothRoles) {
                const PhysicsObject& watcher = *filters[role].filtering.physics;
                if (whoSees(filters[Role::A], filters[Role::B])[role] &&
                    (watcher.kind == BodyKind::Area || watcher.kind == BodyKind::Cast)) {
                    seen << QString::fromStdString(watcher.name + ' ' +
                                                   filters[other(role)].filtering.physics->name);
                }
            }
        }
        QSet<QString> answered;
        for (const QStringList& answer : answersAbout(name)) {
            answered << answer.join(u' ');
        }
        QCOMPARE((seen - answered).values().join(", "), QString());
        QCOMPARE((answered - seen).values().join(", "), QString());
        QVERIFY(answered.size() > 30 && result.ignored.size() > 30);
    }
};

HITSCOPE_TEST(GodotAnswersTest, QCoreApplication)
#include "godot_answers_test.moc"
