#include "tests/support/cases.h"

#include <QDirIterator>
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
        {"core/geometry", {}},
        {"core/rules", {{"core/geometry"}, {}}},
        {"core/scene", {{"core/rules"}, {}}},
        {"core/formats", {{"core/scene"}, {"QtCore"}}},
        {"ui/picture", {{"core/formats"}, {"QtCore", "QtGui"}}},
        {"ui/document", {{"ui/picture"}, {"QtCore", "QtGui"}}},
        {"ui/view3d", {{"ui/picture"}, {"QtCore", "QtGui", "Qt3DCore", "Qt3DRender"}}},
        {"ui/figure", {{"ui/view3d"}, {"QtCore", "QtGui"}}},
        {"ui/lessons", {{"ui/figure"}, {"QtCore", "QtGui", "QtQml"}}},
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
        return reaches(folderOf(path), folderOf(name));
    }
    if (name.startsWith("boost/")) {
        return path == "core/rules/decimal.cpp";
    }
    return !name.startsWith('Q') ||
           std::ranges::any_of(folders().value(folderOf(path)).qtModules, [&](const QString& module) {
               return name.startsWith(module + '/') ||
                      QFileInfo::exists(QT_HEADERS "/" + module + '/' + name);
           });
}

} // namespace

class IncludesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFileIncludesOnlyWhatItsFolderMay() {
        int files = 0;
        for (const char* top : {"app", "core", "ui"}) {
            for (QDirIterator each(QString(SOURCE_ROOT "/") + top, {"*.h", "*.cpp"}, QDir::Files,
                                   QDirIterator::Subdirectories);
                 each.hasNext(); ++files) {
                const QString path = QDir(SOURCE_ROOT).relativeFilePath(each.next());
                for (const auto& line : QRegularExpression(R"(#\s*include\s*([<\x22][^>\x22]+))")
                                            .globalMatch(contentOf(each.filePath()))) {
                    QVERIFY2(mayInclude(path, line.captured(1)),
                             qPrintable(path + " includes " + line.captured(1)));
                }
            }
        }
        QVERIFY(files > 100);
    }

    void wrongDirectionsAreCaught() {
        QVERIFY(!mayInclude("core/geometry/box.h", "\"core/rules/rule.h"));
        QVERIFY(!mayInclude("core/rules/judge.cpp", "<QString"));
        QVERIFY(!mayInclude("core/rules/judge.cpp", "<boost/multiprecision/cpp_int.hpp"));
        QVERIFY(!mayInclude("core/formats/json.cpp", "<QColor"));
        QVERIFY(!mayInclude("ui/picture/theme.cpp", "<QWidget"));
        QVERIFY(!mayInclude("ui/picture/theme.cpp", "\"ui/window/panel.h"));
        QVERIFY(!mayInclude("ui/window/panel.cpp", "<Qt3DCore/QEntity"));
        QVERIFY(!mayInclude("ui/window/panel.cpp", "\"app/input.h"));
        QVERIFY(!mayInclude("ui/window/panel.cpp", "\"../../app/input.h"));
    }
};

QTEST_GUILESS_MAIN(IncludesTest)
#include "includes_test.moc"
