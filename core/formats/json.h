#pragma once

#include "core/formats/number_text.h"
#include "core/formats/result.h"
#include "core/rules/names.h"

#include <QByteArray>

#include <vector>

namespace hitscope {

/// A value in a JSON text that Qt has validated. Unlike QJsonValue it knows its line and its spelling, and
/// keeps keys in order: messages need the line, and exact numbers and unknown keys need the rest. The
/// accessors throw a Problem that names the key and the line.
class JsonValue {
public:
    static constexpr int maxDepth = 64;

    /// Parses text that toPlainUtf8 has converted. Throws a Problem if it is not valid JSON.
    static JsonValue parse(const QByteArray& utf8);

    const QString& key() const { return m_key; }
    QByteArray spelling() const { return m_text.mid(m_start, m_end - m_start); }
    /// The spelling, with bad escapes and raw characters mended that Qt accepts but JSON or XML forbids.
    QString strictSpelling() const;
    /// The byte offset at which the value begins in the text.
    qsizetype offset() const { return m_start; }
    bool isString() const { return m_text[m_start] == '"'; }
    bool isArray() const { return m_text[m_start] == '['; }
    bool isObject() const { return m_text[m_start] == '{'; }

    /// The string, made safe for a round trip through UTF-8: half a surrogate pair becomes “?”, and leading
    /// byte order marks are removed.
    QString string() const;
    /// A string's text, nothing for null, or else the spelling. It refuses no value.
    std::string plainText() const;
    /// The number as readNumber reads it. A number that is not finite is refused.
    double number() const;
    bool boolean() const;
    std::vector<JsonValue> items() const;
    /// An object's members, in order. A key that appears twice is refused.
    std::vector<JsonValue> members() const;

    template <class Enum>
    Enum choice() const {
        const auto value = fromId<Enum>(string().toStdString());
        if (!value) {
            refuseChoice(idList<Enum>());
        }
        return *value;
    }

    /// Does the work, and gives any Problem that it throws this value's key and line.
    template <class Work>
    auto blaming(const Work& work) const {
        try {
            return work();
        } catch (const Problem& problem) {
            refuse(problem.cause);
        }
    }

    /// Throws a Problem about this value.
    [[noreturn]] void refuse(const QString& cause) const;
    [[noreturn]] void refuseChoice(const std::string& choices) const;

private:
    JsonValue(QByteArray text, qsizetype start, QString key);
    std::vector<JsonValue> children() const;

    QByteArray m_text;
    qsizetype m_start = 0;
    qsizetype m_end = 0;
    QString m_key;
};

} // namespace hitscope
