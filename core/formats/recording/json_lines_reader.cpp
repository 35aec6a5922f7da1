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
    const auto isData = [](const JsonValue& each) {
        return each.isArray() && each.key().toLower() != u"watch";
    };
    return std::ranges::none_of(members, isData) &&
           (has(u"rule") || has(u"touch") || has(u"watch") || (has(u"up") && keys.size() == 1));
}

/// Turns "a,b", ["a", "b"] or a list of those into one text for each pair.
QStringList watchedIn(const JsonValue& value) {
    if (!value.isArray()) {
        return {QString::fromStdString(value.plainText())};
    }
    QStringList texts;
    for (const JsonValue& item : value.items()) {
        texts += watchedIn(item);
    }
    return texts.size() == 2 && !texts.join(u' ').contains(u',') ? QStringList{texts.join(u',')} : texts;
}

/// A line's values as the fields of a table. Those of nested objects come last, under dotted names.
struct FlatObject {
    QStringList names;
    std::vector<std::string> texts;

    void add(const std::vector<JsonValue>& members, const QString& prefix, bool readsPhysics) {
        std::vector<std::pair<QString, std::vector<JsonValue>>> nested;
        for (const JsonValue& member : members) {
            const bool opens = member.isObject() && !(readsPhysics && member.key() == u"physics");
            // An object that repeats a key stays whole.
            auto inner = attempt([&] { return opens ? member.members() : std::vector<JsonValue>(); });
            if (inner && !inner->empty()) {
                nested.emplace_back(prefix + member.key() + u'.', std::move(*inner));
            } else {
                names << prefix + member.key();
                texts.push_back(member.plainText());
            }
        }
        for (const auto& [path, inner] : nested) {
            add(inner, path, false);
        }
    }
};

/// The keys that readGeometry has used for this shape.
QStringList keysOfShape(const Geometry& geometry, FormatVersion version) {
    QStringList keys{"position", "min", "center", "max", "size", "half"};
    if (version == FormatVersion::Two) {
        keys << "uncertainty" << "uncertainty.min" << "uncertainty.max";
        for (const char* key : {"from", "to", "vertices", "points"}) {
            keys += isNewKey(key, primitiveOf(geometry)) ? QStringList{key} : QStringList();
        }
    }
    return keys;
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
            const QString key = member.key().toLower();
            const QString value = member.isString() ? member.string().trimmed().toLower() : member.spelling();
            for (const QString& each : key == u"watch" ? watchedIn(member) : QStringList{value}) {
                m_rows.applySetting(key, each);
            }
            // The version says which columns are read.
            m_keys.clear();
            m_columns = {};
        }
    }

private:
    /// Adds a row, or returns the members of an object that states the rule.
    std::vector<JsonValue> readObject(const JsonValue& object) {
        std::vector<JsonValue> members = object.members();
        FlatObject flat;
        flat.add(members, {}, m_rows.version() == FormatVersion::Two);
        // Only the outer keys can name a box.
        QStringList keys = flat.names;
        for (QString& key : keys) {
            key = std::ranges::count(members, key, &JsonValue::key) > 0 ? key : u'/' + key;
        }
        if (keys != m_keys) {
            m_columns = Columns::of(keys, m_rows.version());
            m_columns.names = flat.names;
            m_columns.markUsed(m_rows.version() == FormatVersion::Two ? QStringList{"physics"}
                                                                      : QStringList());
            m_keys = keys;
        }
        const std::vector<std::string_view> fields(flat.texts.begin(), flat.texts.end());
        if (!m_columns.holdsBox() && statesSettings(members, keys)) {
            return members;
        }
        m_rows.noteColumns(m_columns);
        const auto owner = std::ranges::find(members, QStringLiteral("physics"), &JsonValue::key);
        const bool hasOwner = owner != members.end() && m_rows.version() == FormatVersion::Two;
        m_rows.physics = hasOwner ? Shared(readPhysics(*owner)) : Shared<PhysicsObject>();
        if (m_columns.holdsBox()) {
            m_rows.add(m_columns, fields);
        } else if (auto geometry = attempt([&] { return readGeometry(object, m_rows.version()); });
                   !geometry && isNote(m_columns, fields)) {
            m_rows.addNote(m_columns, fields);
        } else {
            const Geometry shape = std::move(geometry).orThrow();
            Columns columns = m_columns;
            columns.markUsed(keysOfShape(shape, m_rows.version()));
            m_rows.addShape(shape, columns, fields);
        }
        return {};
    }

    RowBuilder& m_rows;
    /// The columns of the last line, which the next line usually shares.
    Columns m_columns;
    QStringList m_keys;
};

} // namespace

std::unique_ptr<LineReader> jsonLinesReader(RowBuilder& rows) {
    return std::make_unique<JsonLinesReader>(rows);
}

} // namespace hitscope::recording
