#include "tests/fuzz/fuzzing.h"
#include "tests/fuzz/importing.h"

namespace hitscope::fuzzing {

bool tryInput(const QByteArray& input) {
    static const ImportedFile file("godot", "tscn");
    file.write(input);
    return file.check().has_value();
}

} // namespace hitscope::fuzzing
