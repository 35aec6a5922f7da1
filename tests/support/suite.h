#pragma once

#include <QCoreApplication>
#include <QTest>

// Many test classes share one program, since each program costs seconds to compile and link. The program's
// first argument is the name of a test's file, such as judge_test, and the rest go to Qt Test.
namespace hitscope::testing {

using TestMain = int (*)(int argc, char** argv);

bool registerTest(const char* sourcePath, TestMain main) noexcept;

template <class Test, class Application>
int runTest(int argc, char** argv) {
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Test test;
    return QTest::qExec(&test, argc, argv);
}

} // namespace hitscope::testing

/// Takes the place of QTEST_MAIN.
#define HITSCOPE_TEST(Test, Application)                                                                     \
    const bool registered##Test =                                                                            \
        hitscope::testing::registerTest(__FILE__, hitscope::testing::runTest<Test, Application>);
