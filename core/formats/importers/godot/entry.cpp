#include "core/formats/importers/godot/resource_text.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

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
    const bool hasBrackets = open >= 0 && entry.value.endsWith(')');
    return (hasBrackets ? entry.value.sliced(open + 1).chopped(1) : entry.value).toByteArray();
}

/// Returns nothing if any field is not a number in range.
std::optional<std::vector<double>> numbersIn(const Entry& entry) {
    QByteArray arguments = argumentsOf(entry);
    if (arguments.contains(';')) {
        static const QRegularExpression comment(QStringLiteral(";.*"));
        arguments = QString::fromUtf8(arguments).remove(comment).toUtf8();
    }
    std::vector<double> numbers;
    const QByteArrayView list = QByteArrayView(arguments).trimmed();
    for (qsizetype at = 0; !list.isEmpty() && at <= list.size();) {
        const qsizetype comma = list.indexOf(',', at);
        const qsizetype end = comma < 0 ? list.size() : comma;
        const QByteArrayView field = list.sliced(at, end - at).trimmed();
        const std::optional<double> number =
            readNumber({field.data(), static_cast<std::size_t>(field.size())});
        if (!number || !isInRange(*number)) {
            return std::nullopt;
        }
        numbers.push_back(*number);
        at = end + 1;
    }
    return numbers;
}

} // namespace

void Entry::refuse(const QString& expected) const {
    throw origin.problem(
        Text::tr("%1: expected %2, not %3")
            .arg(excerpt(QString::fromUtf8(key)), expected,
                 excerpt(QString::fromUtf8(value.first(std::min<qsizetype>(value.size(), 1000))))));
}

QString Entry::text() const {
    if (value.startsWith("NodePath")) {
        return unquoted(argumentsOf(*this));
    }
    // Godot 4 marks a StringName with & and may mark a NodePath with ^.
    return unquoted(value.startsWith("&\"") || value.startsWith("^\"") ? value.sliced(1) : value);
}

QString Entry::keyText() const {
    return unquoted('"' + key.toByteArray() + '"');
}

bool Entry::isTrue() const {
    if (value != "true" && value != "false" && value != "1" && value != "0") {
        refuse(Text::tr("true or false"));
    }
    return value == "true" || value == "1";
}

QByteArrayView Entry::constructor() const {
    return value.first(std::max<qsizetype>(value.indexOf('('), 0)).trimmed();
}

QString Entry::resourceId() const {
    if (constructor() != "SubResource" && constructor() != "ExtResource") {
        refuse(Text::tr("a SubResource or an ExtResource"));
    }
    return unquoted(argumentsOf(*this));
}

std::vector<Decimal> Entry::numbers(std::size_t count) const {
    const std::optional<std::vector<double>> list = numbersIn(*this);
    if (!list || list->size() != count) {
        refuse(count == 1 ? Text::tr("a finite number") : Text::tr("%1 finite numbers").arg(count));
    }
    std::vector<Decimal> exact(count);
    std::ranges::transform(*list, exact.begin(), [](double number) { return Decimal::paper(number); });
    return exact;
}

std::vector<double> Entry::numberList(std::size_t group) const {
    std::optional<std::vector<double>> list = numbersIn(*this);
    if (!list || list->size() % group != 0) {
        refuse(group == 1 ? Text::tr("finite numbers")
                          : Text::tr("finite numbers in groups of %1").arg(group));
    }
    return std::move(*list);
}

std::vector<Triple> Entry::points(std::size_t coordinates) const {
    const std::vector<double> list = numberList(coordinates);
    std::vector<Triple> found;
    found.reserve(list.size() / coordinates);
    for (std::size_t at = 0; at < list.size(); at += coordinates) {
        found.push_back(tripleOf({{list[at], list[at + 1], coordinates > 2 ? list[at + 2] : 0}}));
    }
    return found;
}

const Entry* findEntry(const std::vector<Entry>& entries, QByteArrayView key) {
    const auto found =
        std::find_if(entries.rbegin(), entries.rend(), [&](const Entry& each) { return each.key == key; });
    return found == entries.rend() ? nullptr : &*found;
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
