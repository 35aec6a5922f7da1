#include "app/arguments.h"

#include "core/formats/translation.h"

namespace hitscope {

Arguments::Arguments(const QStringList& words, const Flags& flags) {
    m_parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const Flag& flag : flags) {
        m_parser.addOption({QString(flag.name), flag.help, flag.value});
        m_known << flag.name;
    }
    if (!m_parser.parse(QStringList{"hitscope"} + words)) {
        throw Problem{Text::tr("%1 See hitscope --help.").arg(m_parser.errorText())};
    }
    for (const Flag& flag : flags) {
        if (!QByteArrayView(flag.value).isEmpty() && m_parser.values(flag.name).size() > 1) {
            refuse(flag.name, Text::tr("given more than once"));
        }
    }
}

} // namespace hitscope
