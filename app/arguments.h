#pragma once

#include "core/formats/result.h"
#include "core/formats/translation.h"
#include "core/rules/names.h"

#include <QCommandLineParser>

namespace hitscope {

struct Flag {
    QByteArray name;
    /// What the flag's value is called in the help. Empty for a flag that takes none.
    const char* value;
    /// Empty for a flag that the help leaves out.
    QString help;
};
using Flags = std::vector<Flag>;

/// A command's parsed arguments. Bad usage throws a Problem.
class Arguments {
public:
    Arguments(const QStringList& words, const Flags& flags);

    bool has(const char* flag) const { return m_known.contains(flag) && m_parser.isSet(flag); }
    QString value(const char* flag) const { return has(flag) ? m_parser.value(flag) : QString(); }
    QStringList files() const { return m_parser.positionalArguments(); }

    /// The enumerator that the flag's value names, or nothing if the flag is absent. Another value throws.
    template <class Enum>
    std::optional<Enum> choice(const char* flag) const {
        const auto chosen = fromId<Enum>(value(flag).toStdString());
        if (has(flag) && !chosen) {
            refuse(flag, Text::tr("“%1” is not one of %2")
                             .arg(excerpt(value(flag)), QString::fromStdString(idList<Enum>())));
        }
        return chosen;
    }

    [[noreturn]] static void refuse(const char* flag, const QString& cause) {
        throw Problem{cause, 0, QStringLiteral("--") + flag};
    }

private:
    QCommandLineParser m_parser;
    QByteArrayList m_known{"help"};
};

} // namespace hitscope
