#include "core/formats/collider_json.h"
#include "core/formats/json.h"
#include "core/formats/recording/row_builder.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::recording {

namespace {

/// The frame that a line names, even if it is not valid JSON.
std::string frameIn(const QByteArray& line) {
    static const QRegularExpression frame(R"(\x22(?:frame|tick)\x22\s*:\s*(-?\d+)\s*[,}])",
                                          QRegularExpression::CaseInsensitiveOption);
    return frame.match(line).captured(1).toStdString();
}

/// Whether an object that holds no box's columns is the recording's header.
bool statesSettings(const std::vector<JsonValue>& members, const QStringList& keys) {
    const auto has = [&](const char16_t* key) {
        return keys.contains(QStringView(key), Qt::CaseInsensitive);
    };
    if (has(u"hitscope") && !has(u"boxes") && !has(u"size") && !has(u"half") && !has(u"max")) {
        return true;
    }
    return std::ranges::none_of(members, &JsonValue::isArray) &&
           (has(u"rule") || has(u"touch") || (has(u"up") && keys.size() == 1));
}

class JsonLinesReader final : public LineReader {
public:
    explicit JsonLinesReader(RowBuilder& rows) : m_rows(rows) {}

    void read(std::string_view text, std::uint32_t line) override {
        const QByteArray utf8 = decoded(text).trimmed().toUtf8();
        m_rows.line = line;
        std::vector<JsonValue> statement;
        try {
            if (!utf8.isEmpty()) {
                statement = readObject(JsonValue::parse(utf8));
            }
        } catch (const Problem& problem) {
            // In JSON Lines a Problem concerns one line, so it does not refuse the whole file.
            m_rows.report(problem.cause, frameIn(utf8));
        } catch (const BadRow& bad) {
            m_rows.report(bad.cause, frameIn(utf8));
        }
        for (const JsonValue& member : statement) {
            m_rows.applySetting(member.key().toLower(), member.isString()
                                                            ? member.string().trimmed().toLower()
                                                            : QString(member.spelling()));
            // The version says which columns are read.
            m_columns = {};
        }
    }

private:
    /// Adds a row, or returns the members of an object that states the rule.
    std::vector<JsonValue> readObject(const JsonValue& object) {
        std::vector<JsonValue> members = object.members();
        QStringList keys;
        std::vector<std::string> texts;
        for (const JsonValue& member : members) {
            keys << member.key();
            texts.push_back(member.isString()             ? member.string().toStdString()
                            : member.spelling() == "null" ? std::string()
                                                          : member.spelling().toStdString());
        }
        if (keys != m_columns.names) {
            m_columns = Columns::of(keys, m_rows.version());
        }
        const std::vector<std::string_view> fields(texts.begin(), texts.end());
        if (!m_columns.holdsBox() && statesSettings(members, keys)) {
            return members;
        }
        m_rows.noteUnread(m_columns);
        const auto owner = std::ranges::find(members, QStringLiteral("physics"), &JsonValue::key);
        const bool hasOwner = owner != members.end() && m_rows.version() == FormatVersion::Two;
        m_rows.physics = hasOwner ? Shared(readPhysics(*owner)) : Shared<PhysicsObject>();
        if (m_columns.holdsBox()) {
            m_rows.add(m_columns, fields);
        } else {
            m_rows.addShape(readGeometry(object, m_rows.version()), m_columns, fields);
        }
        return {};
    }

    RowBuilder& m_rows;
    /// The columns of the last line, which the next line usually shares.
    Columns m_columns;
};

} // namespace

std::unique_ptr<LineReader> jsonLinesReader(RowBuilder& rows) {
    return std::make_unique<JsonLinesReader>(rows);
}

} // namespace hitscope::recording
