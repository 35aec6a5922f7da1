#include "core/formats/json.h"

#include "core/formats/json_writer.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#include <algorithm>

namespace hitscope {

namespace {

int lineAt(const QByteArray& text, qsizetype offset) {
    return static_cast<int>(text.left(offset).count('\n')) + 1;
}

bool isSeparator(char character) {
    return character == ',' || character == ':' || character == ' ' || character == '\n' ||
           character == '\t' || character == '\r';
}

qsizetype skipSeparators(const QByteArray& text, qsizetype at) {
    while (at < text.size() && isSeparator(text[at])) {
        ++at;
    }
    return at;
}

/// Where the value that starts at `at` ends.
qsizetype skipValue(const QByteArray& text, qsizetype at) {
    int depth = 0;
    for (; at < text.size(); ++at) {
        const char character = text[at];
        if (character == '"') {
            for (++at; at < text.size() && text[at] != '"';) {
                at += text[at] == '\\' ? 2 : 1;
            }
        } else if (character == '[' || character == '{') {
            if (++depth > JsonValue::maxDepth) {
                throw Problem{Text::tr("nested deeper than the limit of %1").arg(JsonValue::maxDepth),
                              lineAt(text, at)};
            }
        } else if (depth == 0 && (isSeparator(character) || character == ']' || character == '}')) {
            break;
        } else if (character == ']' || character == '}') {
            --depth;
        }
    }
    return at;
}

[[noreturn]] void refuseSyntax(const QByteArray& text, const QJsonParseError& error) {
    const qsizetype length =
        text.trimmed().isEmpty() ? 0 : text.indexOf(text.trimmed()) + text.trimmed().size();
    if (length == 0) {
        throw Problem{Text::tr("the file is empty"), 1};
    }
    const qsizetype at = std::clamp<qsizetype>(error.offset - 1, 0, length - 1);
    const qsizetype lineStart = text.lastIndexOf('\n', at) + 1;
    const qsizetype from = std::max(lineStart, at - 30);
    const QString around = excerpt(QString::fromUtf8(text.mid(from, 60)).section(u'\n', 0, 0));
    const bool closes = text[at] == ']' || text[at] == '}';
    const QString cause = closes && text.left(at).trimmed().endsWith(',')
                              ? Text::tr("a comma before the closing bracket")
                              : error.errorString();
    throw Problem{Text::tr("not valid JSON: %1, near “%2”").arg(cause, around), lineAt(text, at)};
}

} // namespace

JsonValue::JsonValue(QByteArray text, qsizetype start, QString key)
    : m_text(std::move(text)), m_start(start), m_end(skipValue(m_text, start)), m_key(std::move(key)) {}

JsonValue JsonValue::parse(const QByteArray& utf8) {
    JsonValue root(utf8, skipSeparators(utf8, 0), {});
    QJsonParseError error{};
    if (QJsonDocument::fromJson(utf8, &error).isNull()) {
        refuseSyntax(utf8, error);
    }
    return root;
}

QString JsonValue::string() const {
    if (!isString()) {
        refuse(Text::tr("expected text in quotes, not %1").arg(excerpt(spelling())));
    }
    const QByteArray quoted = spelling();
    QString text = QString::fromUtf8(
        quoted.contains('\\')
            ? QJsonDocument::fromJson('[' + quoted + ']').array().first().toString().toUtf8()
            : quoted.mid(1, quoted.size() - 2));
    while (text.startsWith(QChar::ByteOrderMark)) {
        text.remove(0, 1);
    }
    return text;
}

std::string JsonValue::plainText() const {
    if (isString()) {
        return string().toStdString();
    }
    const std::string_view text(m_text.constData() + m_start, static_cast<std::size_t>(m_end - m_start));
    return std::string(text == "null" ? std::string_view() : text);
}

QString JsonValue::strictSpelling() const {
    QString strict;
    bool quoted = false;
    bool escaped = false;
    for (const QChar character : QString::fromUtf8(spelling())) {
        const char16_t code = character.unicode();
        if (escaped && !QStringView(u"\"\\/bfnrtu").contains(character)) {
            strict.chop(1);
        }
        if (quoted && (code < 0x20 || code >= 0xFFFE)) {
            strict += QString::asprintf("\\u%04x", static_cast<unsigned>(code));
        } else {
            strict += character;
        }
        quoted = quoted != (code == u'"' && !escaped);
        escaped = code == u'\\' && !escaped;
    }
    return strict;
}

double JsonValue::number() const {
    const auto value = readNumber(spelling().toStdString());
    if (!value || !std::isfinite(*value)) {
        refuse(Text::tr("expected a number, not %1").arg(excerpt(spelling())));
    }
    return *value;
}

bool JsonValue::boolean() const {
    if (spelling() != "true" && spelling() != "false") {
        refuse(Text::tr("expected true or false, not %1").arg(excerpt(spelling())));
    }
    return spelling() == "true";
}

std::vector<JsonValue> JsonValue::children() const {
    std::vector<JsonValue> found;
    for (qsizetype at = skipSeparators(m_text, m_start + 1); at < m_end - 1;) {
        JsonValue child(m_text, at, m_key);
        if (isObject()) {
            child = JsonValue(m_text, skipSeparators(m_text, child.m_end), child.string());
        }
        at = skipSeparators(m_text, std::max(child.m_end, at + 1));
        found.push_back(std::move(child));
    }
    return found;
}

std::vector<JsonValue> JsonValue::items() const {
    if (!isArray()) {
        refuse(Text::tr("expected a list in [ ], not %1").arg(excerpt(spelling())));
    }
    return children();
}

std::vector<JsonValue> JsonValue::members() const {
    if (!isObject()) {
        refuse(Text::tr("expected an object in { }, not %1").arg(excerpt(spelling())));
    }
    std::vector<JsonValue> found = children();
    // A recording has an object in every line, and a few keys are compared faster than a set is built.
    constexpr std::size_t fewKeys = 16;
    QSet<QString> seen;
    for (auto member = found.begin(); member != found.end(); ++member) {
        if (found.size() > fewKeys ? seen.contains(member->key())
                                   : std::ranges::find(found, member->key(), &JsonValue::key) != member) {
            member->refuse(Text::tr("this key appears twice"));
        }
        if (found.size() > fewKeys) {
            seen.insert(member->key());
        }
    }
    return found;
}

void JsonValue::refuse(const QString& cause) const {
    throw Problem{m_key.isEmpty() ? cause : Json(excerpt(m_key)).text() + QStringLiteral(": ") + cause,
                  lineAt(m_text, m_start)};
}

void JsonValue::refuseChoice(const std::string& choices) const {
    refuse(Text::tr("%1 is not one of %2").arg(excerpt(spelling()), QString::fromStdString(choices)));
}

} // namespace hitscope
