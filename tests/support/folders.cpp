#include "tests/support/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

#include <optional>

namespace hitscope::testing {

void useFreshHome() {
    static const QTemporaryDir parent;
    static int count = 0;
    const QString home = parent.filePath(QString::number(++count));
    qputenv("XDG_CONFIG_HOME", (home + "/config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", (home + "/data").toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home + "/config");
    QCoreApplication::setOrganizationName("hitscope");
    QCoreApplication::setApplicationName("hitscope");
}

void useFreshFolder() {
    static std::optional<QTemporaryDir> folder;
    QDir::setCurrent(folder.emplace().path());
}

} // namespace hitscope::testing
