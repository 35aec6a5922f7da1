#include "tests/fuzz/fuzzing.h"
#include "tests/fuzz/importing.h"

namespace hitscope::fuzzing {

bool tryInput(const QByteArray& input) {
    static const ImportedFile file("air", "air");
    file.write(input);
    const std::optional<BoxFile> first = file.check();
    if (first && !first->actions.empty()) {
        file.check(
            {.action = first->actions.back(), .versus = Opponent{file.path(), first->actions.front(), 30}});
    }
    return first.has_value();
}

} // namespace hitscope::fuzzing
