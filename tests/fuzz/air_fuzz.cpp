#include "tests/fuzz/fuzzing.h"
#include "tests/fuzz/importing.h"

namespace hitscope::fuzzing {

bool tryInput(const QByteArray& input) {
    static const ImportedFile file("air", "air");
    file.write(input);
    const std::optional<BoxFile> first = file.check();
    if (first && !first->clips.all.empty()) {
        file.check({.clip = first->clips.all.back().name,
                    .versus = Opponent{file.path(), first->clips.all.front().name, {{30, 0, 0}}}});
    }
    return first.has_value();
}

} // namespace hitscope::fuzzing
