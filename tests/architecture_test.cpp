#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

struct Folder {
    /// The folders that it may include directly, and through them all that those may.
    QStringList below;
    QStringList qtModules;
};

const QHash<QString, Folder>& folders() {
    static const QHash<QString, Folder> table{
        {"core/platform", {}},
        {"core/geometry", {}},
        {"core/rules", {{"core/geometry"}, {}}},
        {"core/scene", {{"core/rules"}, {}}},
        {"core/formats", {{"core/scene"}, {"QtCore"}}},
        {"ui/text", {{"core/formats"}, {"QtCore"}}},
        {"ui/picture", {{"ui/text"}, {"QtCore", "QtGui"}}},
        {"ui/document", {{"ui/text", "core/platform"}, {"QtCore", "QtGui", "QtConcurrent"}}},
        {"ui/view3d", {{"ui/picture"}, {"QtCore", "QtGui", "Qt3DCore", "Qt3DRender"}}},
        {"ui/figure", {{"ui/view3d"}, {"QtCore", "QtGui"}}},
        {"ui/lessons", {{"ui/figure", "core/platform"}, {"QtCore", "QtGui", "QtQml"}}},
        {"ui/window", {{"ui/document", "ui/lessons"}, {"QtCore", "QtGui", "QtWidgets"}}},
        {"app", {{"ui/window"}, {"QtCore", "QtGui", "QtWidgets"}}}};
    return table;
}

QString folderOf(const QString& path) {
    return path.startsWith("app/") ? "app" : path.section('/', 0, 1);
}

bool reaches(const QString& from, const QString& to) {
    return from == to || std::ranges::any_of(folders().value(from).below,
                                             [&](const QString& next) { return reaches(next, to); });
}

/// `header` keeps its opening quote or bracket.
bool mayInclude(const QString& path, const QString& header) {
    const QString name = header.mid(1);
    if (header.startsWith('"')) {
        return name.startsWith("moc_") || reaches(folderOf(path), folderOf(name));
    }
    if (name.startsWith("boost/")) {
        return path == "core/rules/decimal.cpp";
    }
    // The C recorder is a header for games, and cannot use the platform file.
    static const QRegularExpression ofTheSystem(
        R"(^(sys/.*|csignal|(unistd|fcntl|poll|signal|malloc|pthread|dlfcn|dirent|sched|io|windows)\.h)$)");
    if (name.contains(ofTheSystem)) {
        return path == "core/platform/platform.cpp" || path == "app/recorders/hitscope.h";
    }
    return !name.startsWith('Q') ||
           std::ranges::any_of(folders().value(folderOf(path)).qtModules, [&](const QString& module) {
               return name.startsWith(module + '/') ||
                      QFileInfo::exists(QT_HEADERS "/" + module + '/' + name);
           });
}

/// The text of each source file under these folders, by its path from the root.
QMap<QString, QString> sourcesUnder(const QStringList& tops) {
    QMap<QString, QString> sources;
    for (const QString& top : tops) {
        for (QDirIterator each(SOURCE_ROOT "/" + top, {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString path = each.next();
            sources[QDir(SOURCE_ROOT).relativeFilePath(path)] = contentOf(path);
        }
    }
    return sources;
}

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList found;
    for (const auto& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

/// Each include keeps its opening quote or bracket.
QStringList includesIn(const QString& text) {
    return capturesIn(text, R"(#\s*include\s*([<\x22][^>\x22]+))");
}

/// The nodes that lie on a cycle or lead into one.
QStringList tangled(QMap<QString, QSet<QString>> arrows) {
    const auto isLeaf = [&](const QString& node) {
        return std::ranges::none_of(
            arrows[node], [&](const QString& next) { return next != node && arrows.contains(next); });
    };
    for (qsizetype before = -1; std::exchange(before, arrows.size()) != arrows.size();) {
        for (const QString& node : arrows.keys()) {
            if (isLeaf(node)) {
                arrows.remove(node);
            }
        }
    }
    return arrows.keys();
}

} // namespace

class ArchitectureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFileIncludesOnlyWhatItsFolderMay() {
        const QMap<QString, QString> sources = sourcesUnder({"app", "core", "ui"});
        QVERIFY(sources.size() > 100);
        for (const auto& [path, text] : sources.asKeyValueRange()) {
            for (const QString& header : includesIn(text)) {
                QVERIFY2(mayInclude(path, header), qPrintable(path + " includes " + header));
            }
        }
    }

    void theWindowHasNoIncludeCycle_data() {
        QTest::addColumn<QChar>("cutAt");
        QTest::newRow("between a header with its source file, and another") << QChar(u'.');
        QTest::newRow("between folders") << QChar(u'/');
    }

    void theWindowHasNoIncludeCycle() {
        QFETCH(QChar, cutAt);
        const QMap<QString, QString> sources = sourcesUnder({"ui/window"});
        QMap<QString, QSet<QString>> arrows;
        for (const auto& [path, text] : sources.asKeyValueRange()) {
            for (const QString& header : includesIn(text)) {
                arrows[path.section(cutAt, 0, -2)] << header.mid(1).section(cutAt, 0, -2);
            }
        }
        QVERIFY(arrows.size() > 5);
        QCOMPARE(tangled(arrows), QStringList());
    }

    void aCycleIsCaught() {
        QCOMPARE(tangled({{"a", {"b"}}, {"b", {"c", "a"}}, {"c", {"c", "d"}}}), QStringList({"a", "b"}));
    }

    void someThingsStayInTheirPlace_data() {
        QTest::addColumn<QStringList>("places");
        QTest::addColumn<QString>("banned");
        QTest::addColumn<QString>("example");
        QTest::newRow("views read terms, not the fields that repeat them")
            << QStringList{"app", "ui", "core/formats"}
            << R"([.>](axes\[|sphere\b|concealed\b|oneBody\b|trueAxes\b|separating\())"
            << "verdict.axes[axis]";
        QTest::newRow("views judge through the scene, which may hide the answer")
            << QStringList{"ui/document", "ui/figure", "ui/picture", "ui/text", "ui/window"}
            << R"(\b(judge\w*)\()" << "judgeUnderAllRules(setup, a, b)";
        QTest::newRow("pictures hold no wording")
            << QStringList{"ui/picture"} << R"(\b(tr)\()" << "Text::tr(\"gap\")";
        QTest::newRow("there is one translation context")
            << QStringList{"app", "core", "ui"} << R"(((?<!Text::)\b(tr|translate))\(\s*\x22)"
            << "tr(\"gap\")";
    }

    void someThingsStayInTheirPlace() {
        QFETCH(QStringList, places);
        QFETCH(QString, banned);
        QFETCH(QString, example);
        QCOMPARE(capturesIn(example, banned).size(), 1);
        const QMap<QString, QString> sources = sourcesUnder(places);
        QStringList found;
        for (const auto& [path, text] : sources.asKeyValueRange()) {
            for (const QString& use : capturesIn(text, banned)) {
                found << path + ": " + use;
            }
        }
        QCOMPARE(found.join(u'\n'), "");
    }

    /// Files are compiled in groups, where two functions of one name would become overloads without a word.
    void fileLocalFunctionsHaveNamesOfTheirOwn_data() {
        QTest::addColumn<QStringList>("together");
        for (const char* group : {"app", "core/geometry core/rules core/scene", "core/formats", "ui/document",
                                  "ui/figure", "ui/lessons", "ui/picture", "ui/text", "ui/view3d",
                                  "ui/window", "tests/core", "tests/app tests/ui"}) {
            QTest::newRow(group) << QString(group).split(u' ');
        }
    }

    void fileLocalFunctionsHaveNamesOfTheirOwn() {
        QFETCH(QStringList, together);
        const QMap<QString, QString> sources = sourcesUnder(together);
        QHash<QString, QString> fileOf;
        QSet<QString> clashes;
        for (const auto& [path, text] : sources.asKeyValueRange()) {
            const QString scope = capturesIn(text, R"(^namespace (hitscope\S*))").value(0);
            for (const QString& block : capturesIn(text, R"(^namespace \{$([\s\S]*?)^\} // namespace$)")) {
                for (const QString& name : capturesIn(block, R"(^[a-zA-Z][^(=\n]* (\w+)\()")) {
                    if (const QString other = std::exchange(fileOf[scope + "::" + name], path);
                        !other.isEmpty() && other != path) {
                        clashes << QString("%1 in %2 and %3").arg(name, other, path);
                    }
                }
            }
        }
        QVERIFY(!fileOf.empty());
        QCOMPARE(clashes.values().join(u'\n'), "");
    }

    void wrongDirectionsAreCaught() {
        QVERIFY(!mayInclude("core/geometry/box.h", "\"core/rules/rule.h"));
        QVERIFY(!mayInclude("core/rules/judge.cpp", "<QString"));
        QVERIFY(!mayInclude("core/rules/judge.cpp", "<boost/multiprecision/cpp_int.hpp"));
        QVERIFY(!mayInclude("ui/document/live_feed.cpp", "<unistd.h"));
        QVERIFY(!mayInclude("app/console.cpp", "<sys/mman.h"));
        QVERIFY(!mayInclude("core/formats/json.cpp", "<QColor"));
        QVERIFY(!mayInclude("ui/picture/theme.cpp", "<QWidget"));
        QVERIFY(!mayInclude("ui/document/edits.cpp", "\"ui/picture/theme.h"));
        QVERIFY(!mayInclude("ui/picture/theme.cpp", "\"ui/window/widgets/panel.h"));
        QVERIFY(!mayInclude("ui/window/panel.cpp", "<Qt3DCore/QEntity"));
        QVERIFY(!mayInclude("ui/window/panel.cpp", "\"app/input.h"));
        QVERIFY(!mayInclude("ui/window/panel.cpp", "\"../../app/input.h"));
    }
};

HITSCOPE_TEST(ArchitectureTest, QCoreApplication)
#include "architecture_test.moc"
