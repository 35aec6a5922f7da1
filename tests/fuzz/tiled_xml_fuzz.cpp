#include "tests/fuzz/fuzzing.h"
#include "tests/fuzz/importing.h"

namespace hitscope::fuzzing {

bool tryInput(const QByteArray& input) {
    static const ImportedFile file("tiled", "tmx");
    file.write(input);
    return file.check().has_value();
}

} // namespace hitscope::fuzzing
