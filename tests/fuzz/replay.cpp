// Takes libFuzzer's place in the test suite: runs a target on each file named, and on its first half.

#include "core/formats/files.h"
#include "tests/fuzz/fuzzing.h"

#include <cstdio>

using namespace hitscope;
using namespace hitscope::fuzzing;

int main(int argc, char** argv) {
    int read = 0;
    for (int index = 1; index < argc; ++index) {
        std::fprintf(stderr, "%s\n", argv[index]);
        const Result<QByteArray> input = readFile(QString::fromLocal8Bit(argv[index]));
        require(static_cast<bool>(input), "the file can be read");
        read += tryInput(*input) ? 1 : 0;
        tryInput(input->left(input->size() / 2));
    }
    require(read > 0, "some seed gets past the reader");
}
