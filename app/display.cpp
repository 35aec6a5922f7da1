#include "app/display.h"

#include "app/console.h"
#include "core/formats/translation.h"

#include <QApplication>
#include <QLocale>
#include <QLoggingCategory>
#include <QProcessEnvironment>

#include <cstdlib>

#ifdef HITSCOPE_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

namespace hitscope {

namespace {

template <class Application>
std::unique_ptr<Application> makeApplication() {
    // Qt is shown no arguments, or it would take flags such as --title for its own.
    static int count = 1;
    static std::array<char, 9> name{"hitscope"};
    static std::array<char*, 2> words{name.data(), nullptr};
    return std::make_unique<Application>(count, words.data());
}

QStringList& startupMessages() {
    static QStringList messages;
    return messages;
}

void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        startupMessages() << message.trimmed();
        return;
    }
    printNote(Text::tr("cannot open a window: no display is available (%1). Set "
                       "DISPLAY, or use “hitscope check”, which needs none.")
                  .arg(startupMessages().value(0, message.section(u'\n', 0, 0))));
    std::_Exit(static_cast<int>(Status::Trouble));
}

/// Left to itself, Fontconfig also parses every rule that is installed but switched off, which is a tenth
/// of the work for one SVG. If this fails, it still loads in its usual way.
void loadOnlyActiveFontRules() {
#ifdef HITSCOPE_FONTCONFIG
    const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcConfigCreate(), FcConfigDestroy);
    if (config && FcConfigParseAndLoad(config.get(), nullptr, FcTrue) == FcTrue) {
        FcConfigSetCurrent(config.get());
    }
#endif
}

} // namespace

std::unique_ptr<QApplication> startOnDisplay() {
    const QtMessageHandler usual = qInstallMessageHandler(exitInsteadOfAborting);
    auto application = makeApplication<QApplication>();
    qInstallMessageHandler(usual);
    for (const QString& message : std::exchange(startupMessages(), {})) {
        printNote(message);
    }
    return application;
}

std::unique_ptr<QApplication> startWithoutDisplay() {
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
        const bool findsPlugins = name.contains(u"PLUGIN_PATH");
        if ((name.startsWith(u"QT_") && !findsPlugins) || name.startsWith(u"LC_") ||
            name.startsWith(u"LANG") || name.startsWith(u"FREETYPE_")) {
            qunsetenv(qPrintable(name));
        }
    }
#ifndef Q_OS_WIN
    // Windows always has a display, and the offscreen platform finds no fonts there.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qputenv("LANG", "C.UTF-8");
    qputenv("TZ", "UTC");
    // Fontconfig reads a user's own rules from XDG_CONFIG_HOME, and picks among CJK fonts by FC_LANG.
    qputenv("XDG_CONFIG_HOME", "/nonexistent");
    qputenv("FC_LANG", "ja");
    QApplication::setDesktopSettingsAware(false);
    QLocale::setDefault(QLocale::c());
    QHashSeed::setDeterministicGlobalSeed();
    // Qt's warnings are silenced; the code that needs OpenGL reports its absence itself.
    QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
    auto application = startOnDisplay();
    loadOnlyActiveFontRules();
    return application;
}

std::unique_ptr<QCoreApplication> startForProcesses() {
    // In the plain C locale, Qt would warn on standard error.
    qputenv("LC_ALL", "C.UTF-8");
    return makeApplication<QCoreApplication>();
}

} // namespace hitscope
