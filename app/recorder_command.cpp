#include "app/commands.h"
#include "core/formats/files.h"
#include "core/formats/translation.h"

namespace hitscope {

namespace {

struct RecorderFile {
    const char* language;
    const char* name;
};

constexpr std::array recorderFiles{RecorderFile{"python", "hitscope.py"},
                                   RecorderFile{"javascript", "hitscope.js"}, RecorderFile{"c", "hitscope.h"},
                                   RecorderFile{"godot", "hitscope.gd"}};

QString recorderLanguages(const QString& separator) {
    QStringList languages;
    std::ranges::transform(recorderFiles, std::back_inserter(languages), &RecorderFile::language);
    return languages.join(separator);
}

Status runRecorder(const Arguments& arguments) {
    const auto recorder = std::ranges::find_if(recorderFiles, [&](const RecorderFile& each) {
        return arguments.files() == QStringList{each.language};
    });
    if (recorder == recorderFiles.end()) {
        throw Problem{Text::tr("give one of %1, as in “hitscope recorder python > hitscope.py”")
                          .arg(recorderLanguages(", "))};
    }
    printResult(
        QString::fromUtf8(readFile(QStringLiteral(":/recorders/") + recorder->name).orThrow()).trimmed());
    return Status::Yes;
}

} // namespace

Command recorderCommand() {
    return {"recorder",
            recorderLanguages("|"),
            Text::tr("Print a small file to drop into a game, which logs its boxes for Hitscope"),
            {},
            runRecorder};
}

} // namespace hitscope
