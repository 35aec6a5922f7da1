#include "tests/support/suite.h"

#include <QFileInfo>

#include <cstdio>
#include <map>

namespace hitscope::testing {
namespace {

std::map<QString, TestMain>& registry() {
    static std::map<QString, TestMain> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourcePath, TestMain main) noexcept {
    return registry().emplace(QFileInfo(sourcePath).baseName(), main).second;
}

} // namespace hitscope::testing

int main(int argc, char** argv) {
    const auto& tests = hitscope::testing::registry();
    const auto test = tests.find(argc > 1 ? argv[1] : "");
    if (test == tests.end()) {
        std::fputs("Name one of these tests:\n", stderr);
        for (const auto& each : tests) {
            std::fprintf(stderr, "  %s\n", qPrintable(each.first));
        }
        return 2;
    }
    argv[1] = argv[0];
    return test->second(argc - 1, argv + 1);
}
