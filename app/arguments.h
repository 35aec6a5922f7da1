#pragma once

#include "core/formats/result.h"
#include "core/rules/names.h"

#include <QCommandLineParser>

namespace hitscope {

struct Flag {
    QByteArray name;
    /// What its value is called in the help. Empty for a flag that takes none.
    const char* value;
    /// Empty for a flag that the help leaves out.
    QString help;
};
using Flags = std::vector<Flag>;

/// A command's parsed arguments. Bad usage throws a Problem.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments(const QStringList& words, const Flags& flags);

    bool has(const char* flag) const { return m_known.contains(flag) && m_parser.isSet(flag); }
    QString value(const char* flag) const { return has(flag) ? m_parser.value(flag) : QString(); }
    QStringList files() const { return m_parser.positionalArguments(); }

    /// Leaves `target` alone if the flag is absent.
    template <class Enum>
    void readChoice(const char* flag, Enum& target) const {
        if (has(flag)) {
            const auto choice = fromId<Enum>(value(flag).toStdString());
            if (!choice) {
                refuse(flag, tr("“%1” is not one of %2")
                                 .arg(excerpt(value(flag)), QString::fromStdString(idList<Enum>())));
            }
            target = *choice;
        }
    }

    [[noreturn]] static void refuse(const char* flag, const QString& cause) {
        throw Problem{cause, 0, QStringLiteral("--") + flag};
    }

private:
    QCommandLineParser m_parser;
    QByteArrayList m_known{"help"};
};

} // namespace hitscope
