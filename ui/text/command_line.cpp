#include "ui/text/command_line.h"

#include "core/formats/box_text.h"
#include "core/formats/shape_fields.h"
#include "core/formats/translation.h"
#include "ui/text/remarks.h"

#include <QRegularExpression>

namespace hitscope {
namespace {

QString shellWord(QString word) {
    static const QRegularExpression harmless(QRegularExpression::anchoredPattern(R"([\w.,+/-][\w.,+/=-]*)"));
    return word.contains(harmless) ? word : u'\'' + word.replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

} // namespace

QStringList sceneArguments(const Scene& scene) {
    QStringList arguments{"--a", colliderText(scene[Role::A]), "--b", colliderText(scene[Role::B])};
    if (const std::string& body = scene[Role::A].body;
        scene.setup.filters == Filters::All && !body.empty() && body == scene[Role::B].body) {
        arguments << "--one-body";
    }
    const bool arePlain =
        isUnturnedBox(scene[Role::A].geometry()) && isUnturnedBox(scene[Role::B].geometry());
    return arguments + setupArguments(scene.setup, {.rule = arePlain ? &integerRule() : &exactRule()});
}

QStringList setupArguments(const Setup& setup, const Setup& usual) {
    QStringList arguments;
    if (setup.rule != usual.rule) {
        arguments << "--rule" << setup.rule->id;
    }
    if (setup.rule->takesTouch() && setup.touch != usual.touch) {
        arguments << "--touch" << idOf(setup.touch);
    }
    if (setup.shape != usual.shape) {
        arguments << "--shape" << idOf(setup.shape);
    } else if (setup.rule->isExact() && setup.method != usual.method) {
        arguments << "--method" << idOf(setup.method);
    }
    if (setup.axes) {
        arguments << "--axes" << QString::fromStdString(axesId(*setup.axes));
    }
    if (setup.filters == Filters::None && usual.filters != Filters::None) {
        arguments << "--no-filters";
    }
    return arguments;
}

QStringList pictureArguments(const Scene& scene) {
    QStringList arguments;
    for (const Role role : bothRoles) {
        if (!scene[role].name.empty()) {
            arguments << QStringLiteral("--name-") + idOf(role) << QString::fromStdString(scene[role].name);
        }
    }
    return scene.up == Up::Y ? arguments : arguments << "--up" << idOf(scene.up);
}

QString commandLine(const QStringList& arguments) {
    QStringList words{"hitscope"};
    std::ranges::transform(arguments, std::back_inserter(words), shellWord);
    return words.join(u' ');
}

QString checkCommandLine(const Scene& scene) {
    const PairReport report = examine(scene);
    if (scene[Role::A].filtering.physics && scene[Role::B].filtering.physics) {
        Scene inFlags = scene;
        inFlags[Role::A].filtering.physics = {};
        if (examine(inFlags).verdict.answer() != report.verdict.answer()) {
            return "# " + Text::tr("This verdict depends on the engine's bodies, which flags cannot give. "
                                   "Run “hitscope check” on the file.");
        }
    }
    const QString beyondFlags = (remarksSentence(report) + u' ' + sweepSentence(report)).trimmed();
    return commandLine(QStringList{"check"} + sceneArguments(scene)) +
           (beyondFlags.isEmpty() ? QString() : " # " + beyondFlags);
}

} // namespace hitscope
