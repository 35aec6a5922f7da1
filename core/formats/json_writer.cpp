#include "core/formats/json_writer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hitscope {
namespace {

QString memberStart(std::string_view key) {
    return Json(QString::fromUtf8(QByteArrayView(key))).text() + QStringLiteral(": ");
}

/// Writes all but the last line of a list, and returns that line.
QString writeItems(const JsonStream::WriteLine& write, const QString& indent, const QString& start,
                   std::size_t count, const JsonStream::ItemAt& itemAt) {
    if (count == 0) {
        return indent + start + "[]";
    }
    write(indent + start + u'[');
    for (std::size_t index = 0; index < count; ++index) {
        write(indent + "  " + itemAt(index).text() + (index + 1 < count ? "," : ""));
    }
    return indent + u']';
}

} // namespace

Json::Json(const QString& text) {
    const QByteArray inList = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    m_text = QString::fromUtf8(inList.mid(1, inList.size() - 2));
}

Json Json::spelled(QString text) {
    Json json(nullptr);
    json.m_text = std::move(text);
    return json;
}

Json Json::enclosed(QChar open, const QStringList& parts, QChar close, std::optional<int> depth) {
    if (!depth) {
        return spelled(open + parts.join(QStringLiteral(", ")) + close);
    }
    const QString outer = u'\n' + QString(qsizetype{2} * *depth, u' ');
    const QString inner = outer + QStringLiteral("  ");
    return spelled(open + inner + parts.join(u',' + inner) + outer + close);
}

JsonObject& JsonObject::add(std::string_view key, const Json& value) {
    m_members << memberStart(key) + value.text();
    return *this;
}

JsonObject& JsonObject::addAll(const JsonObject& more) {
    m_members += more.m_members;
    return *this;
}

void JsonStream::add(std::string_view key, const Json& value) {
    m_write(m_lastLine ? *m_lastLine + u',' : QStringLiteral("{"));
    m_lastLine = "  " + memberStart(key) + value.text();
}

void JsonStream::addList(std::string_view key, std::size_t count, const ItemAt& itemAt) {
    m_write(m_lastLine ? *m_lastLine + u',' : QStringLiteral("{"));
    m_lastLine = writeItems(m_write, QStringLiteral("  "), memberStart(key), count, itemAt);
}

void JsonStream::finish() {
    m_write(*m_lastLine);
    m_write(QStringLiteral("}"));
}

void JsonStream::writeList(const WriteLine& write, std::size_t count, const ItemAt& itemAt) {
    write(writeItems(write, {}, {}, count, itemAt));
}

} // namespace hitscope
