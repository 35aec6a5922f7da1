#include "core/formats/importers/godot/resource_text.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

[[noreturn]] void refuse(const Entry& entry, const QString& expected) {
    throw entry.origin.problem(
        Text::tr("%1: expected %2, not %3")
            .arg(excerpt(QString::fromUtf8(entry.key)), expected, excerpt(QString::fromUtf8(entry.value))));
}

QString unquoted(QByteArrayView spelling) {
    const QString text = QString::fromUtf8(spelling).trimmed();
    if (text.size() < 2 || !text.startsWith(u'"') || !text.endsWith(u'"')) {
        return text;
    }
    QString plain;
    for (qsizetype at = 1; at < text.size() - 1; ++at) {
        if (text[at] != u'\\') {
            plain += text[at];
        } else if (text[++at] == u'u') {
            plain += QChar(text.mid(at + 1, 4).toUShort(nullptr, 16));
            at += 4;
        } else {
            plain += text[at] == u'n' ? QChar(u'\n') : text[at] == u't' ? QChar(u'\t') : text[at];
        }
    }
    return plain;
}

/// The text between a constructor's brackets, or the whole value if it has no brackets.
QByteArray argumentsOf(const Entry& entry) {
    const qsizetype open = entry.value.indexOf('(');
    return (open < 0 ? entry.value : entry.value.sliced(open + 1).chopped(1)).toByteArray();
}

} // namespace

QString Entry::text() const {
    return unquoted(value);
}

bool Entry::isTrue() const {
    if (value != "true" && value != "false" && value != "1" && value != "0") {
        refuse(*this, Text::tr("true or false"));
    }
    return value == "true" || value == "1";
}

QByteArrayView Entry::constructor() const {
    return value.first(std::max<qsizetype>(value.indexOf('('), 0)).trimmed();
}

QString Entry::resourceId() const {
    if (constructor() != "SubResource" && constructor() != "ExtResource") {
        refuse(*this, Text::tr("a SubResource or an ExtResource"));
    }
    return unquoted(argumentsOf(*this));
}

std::vector<Decimal> Entry::numbers(std::size_t count) const {
    QByteArray arguments = argumentsOf(*this);
    if (arguments.contains(';')) {
        static const QRegularExpression comment(QStringLiteral(";.*"));
        arguments = QString::fromUtf8(arguments).remove(comment).toUtf8();
    }
    const auto refuseCount = [&] {
        refuse(*this, count == 1 ? Text::tr("a finite number") : Text::tr("%1 finite numbers").arg(count));
    };
    if (static_cast<std::size_t>(arguments.count(',')) + 1 != count) {
        refuseCount();
    }
    std::vector<Decimal> numbers;
    for (const QByteArray& field : arguments.split(',')) {
        const std::optional<double> number = readNumber(field.trimmed().toStdString());
        if (!number || !isInRange(*number)) {
            refuseCount();
        }
        numbers.push_back(Decimal::paper(*number));
    }
    return numbers;
}

const Entry* Section::attribute(QByteArrayView key) const {
    const auto found = std::ranges::find(attributes, key, &Entry::key);
    return found == attributes.end() ? nullptr : &*found;
}

QString Section::text(QByteArrayView key) const {
    const Entry* entry = attribute(key);
    return entry ? entry->text() : QString();
}

} // namespace hitscope::importers::godot
