#include "tests/fuzz/fuzzing.h"
#include "tests/fuzz/importing.h"

namespace hitscope::fuzzing {

bool tryInput(const QByteArray& input) {
    static const ImportedFile file("godot", "tscn");
    file.write(input);
    const std::optional<BoxFile> saved = file.check();
    if (saved && !saved->clips.all.empty()) {
        const std::vector<Clip>& clips = saved->clips.all;
        file.check({.clip = clips[static_cast<std::size_t>(input.size()) % clips.size()].name,
                    .versus = Opponent{file.path(), clips.front().name, {{30, 0.5, 0}}}});
    }
    return saved.has_value();
}

} // namespace hitscope::fuzzing
