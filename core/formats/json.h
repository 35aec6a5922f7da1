#pragma once

#include "core/formats/number_text.h"
#include "core/formats/result.h"
#include "core/rules/names.h"

#include <QByteArray>

#include <vector>

namespace hitscope {

/// A value in a JSON text that Qt has validated. Unlike QJsonValue it knows its line and its spelling, and
/// keeps keys in order: messages need the first, and exact numbers and unknown keys the others.
/// The accessors throw a Problem that names the key and the line.
class JsonValue {
public:
    static constexpr int maxDepth = 64;

    /// `utf8` as toPlainUtf8 gives it.
    static JsonValue parse(const QByteArray& utf8);

    const QString& key() const { return m_key; }
    QByteArray spelling() const { return m_text.mid(m_start, m_end - m_start); }
    /// The spelling, with what Qt lets pass in quotes but JSON or XML forbids put right.
    QString strictSpelling() const;
    /// Where it begins in the text.
    qsizetype offset() const { return m_start; }
    bool isString() const { return m_text[m_start] == '"'; }
    bool isArray() const { return m_text[m_start] == '['; }
    bool isObject() const { return m_text[m_start] == '{'; }

    /// It survives a trip through UTF-8: half a surrogate pair is “?”, and no byte order mark leads it.
    QString string() const;
    /// As readNumber reads it. Always finite.
    double number() const;
    bool boolean() const;
    std::vector<JsonValue> items() const;
    /// A key that appears twice is refused.
    std::vector<JsonValue> members() const;

    template <class Enum>
    Enum choice() const {
        const auto value = fromId<Enum>(string().toStdString());
        if (!value) {
            refuseChoice(idList<Enum>());
        }
        return *value;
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
