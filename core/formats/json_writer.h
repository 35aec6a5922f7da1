#pragma once

#include "core/formats/number_text.h"
#include "core/rules/names.h"

#include <QStringList>

#include <concepts>
#include <functional>
#include <string_view>

namespace hitscope {

/// A JSON value, as text. Each C++ type has one spelling, so no text can go out unquoted. QJsonValue does
/// not serve: it sorts keys, and cannot hold every digit of a Decimal.
class Json {
public:
    Json(std::nullptr_t) : m_text(QStringLiteral("null")) {}
    Json(const Decimal& number) : m_text(numberText(number)) {}
    /// `number` must be finite.
    Json(double number) : m_text(numberText(number)) {}
    Json(const QString& text);
    Json(const std::string& utf8) : Json(QString::fromStdString(utf8)) {}
    Json(const char* utf8) : Json(QString::fromUtf8(utf8)) {}

    template <std::integral Whole>
    Json(Whole number) {
        if constexpr (std::same_as<Whole, bool>) {
            m_text = number ? QStringLiteral("true") : QStringLiteral("false");
        } else {
            m_text = QString::number(number);
        }
    }

    /// An enumerator is written as its id.
    template <class Enum>
        requires std::is_enum_v<Enum>
    Json(Enum value) : Json(idOf(value)) {}

    template <class Value>
    Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json(nullptr)) {}

    /// A value that was read from a file, and is written back as the file spelled it.
    static Json verbatim(const std::string& json) { return spelled(QString::fromStdString(json)); }

    /// A list on one line, of what `convert` makes of each item.
    template <class Items, class Convert = std::identity>
    static Json list(const Items& items, Convert convert = {}) {
        return enclosed(u'[', textsOf(items, convert), u']', std::nullopt);
    }

    /// A list with one item on each line, indented for nesting `depth` deep.
    template <class Items, class Convert>
    static Json indentedList(const Items& items, Convert convert, int depth) {
        return enclosed(u'[', textsOf(items, convert), u']', depth);
    }

    const QString& text() const { return m_text; }

private:
    friend class JsonObject;

    template <class Items, class Convert>
    static QStringList textsOf(const Items& items, Convert convert) {
        QStringList texts;
        for (const auto& item : items) {
            texts << Json(std::invoke(convert, item)).text();
        }
        return texts;
    }

    static Json spelled(QString text);
    static Json enclosed(QChar open, const QStringList& parts, QChar close, std::optional<int> depth);

    QString m_text;
};

/// An object, with its keys in the order in which they are added. As a Json it takes one line.
class JsonObject {
public:
    JsonObject& add(std::string_view key, const Json& value);
    JsonObject& addAll(const JsonObject& more);
    bool empty() const { return m_members.empty(); }

    operator Json() const { return Json::enclosed(u'{', m_members, u'}', std::nullopt); }
    /// The object with one member on each line, indented for nesting `depth` deep.
    Json indented(int depth = 0) const { return Json::enclosed(u'{', m_members, u'}', depth); }

private:
    QStringList m_members;
};

/// Writes an object a line at a time, for lists of millions of items that are never all in memory.
class JsonStream {
public:
    using WriteLine = std::function<void(const QString&)>;
    using ItemAt = std::function<Json(std::size_t index)>;

    explicit JsonStream(WriteLine write) : m_write(std::move(write)) {}

    void add(std::string_view key, const Json& value);
    void addList(std::string_view key, std::size_t count, const ItemAt& itemAt);
    /// Closes the object, which must have a member.
    void finish();

    /// Writes a list as the whole output, with no object around it.
    static void writeList(const WriteLine& write, std::size_t count, const ItemAt& itemAt);

private:
    WriteLine m_write;
    /// The last line is kept back until it is known whether a comma follows it.
    std::optional<QString> m_lastLine;
};

} // namespace hitscope
