#include "core/formats/box_parts.h"
#include "core/formats/collider_json.h"
#include "core/formats/json.h"
#include "core/formats/recording/line_reader.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace hitscope::recording {

namespace {

using JsonMembers = std::vector<JsonValue>;

/// The first complete number or string under one of these keys, in a line that need not be valid JSON.
std::string valueIn(const QString& line, const QStringList& keys) {
    static const QRegularExpression member(R"re((?x)
        "([^"]*+)" \s*+ : \s*+             # the key
        (?| "([^"]*+)"                     # a string,
          | ([-+.\w]++) (?= \s*+ [,}] ) )  # or a number that was not cut short
    )re");
    for (const QRegularExpressionMatch& found : member.globalMatch(line)) {
        if (keys.contains(found.capturedView(1), Qt::CaseInsensitive)) {
            return found.captured(2).toStdString();
        }
    }
    return {};
}

bool hasAnyList(const JsonMembers& members, const QStringList& keys) {
    return std::ranges::any_of(
        members, [&](const JsonValue& each) { return each.isArray() && keys.contains(each.key()); });
}

/// A line's values as the fields of a table. Those of nested objects come last, under dotted names.
struct FlatObject {
    QStringList names;
    std::vector<std::string> texts;
    qsizetype firstNested = 0;

    FlatObject(const JsonMembers& members, FormatVersion version) {
        names.reserve(std::ssize(members));
        texts.reserve(members.size());
        add(members, {}, version == FormatVersion::Two);
    }

private:
    void add(const JsonMembers& members, const QString& prefix, bool readsPhysics) {
        std::vector<std::pair<QString, JsonMembers>> nested;
        for (const JsonValue& member : members) {
            const bool opens = member.isObject() && !(readsPhysics && member.key() == u"physics");
            // An object that repeats a key stays whole.
            auto inner = attempt([&] { return opens ? member.members() : JsonMembers(); });
            if (inner && !inner->empty()) {
                nested.emplace_back(prefix + member.key() + u'.', std::move(*inner));
            } else {
                names << (prefix.isEmpty() ? member.key() : prefix + member.key());
                texts.push_back(member.plainText());
            }
        }
        firstNested = prefix.isEmpty() ? names.size() : firstNested;
        for (const auto& [path, inner] : nested) {
            add(inner, path, false);
        }
    }
};

/// The keys from which readGeometry would take the shape, if the object is a collider as a scene file has it.
QStringList sceneKeysOf(const JsonMembers& members, FormatVersion version) {
    static const QStringList places{"position", "min", "center"};
    static const QStringList extents{"max", "size", "half"};
    static const QStringList points{"from", "to", "vertices", "points"};
    static const QStringList ofOldBox = places + extents;
    static const QStringList ofBox =
        ofOldBox + QStringList{"uncertainty", "uncertainty.min", "uncertainty.max"};
    static const QStringList ofShape = ofOldBox + points;
    if (hasAnyList(members, places) && hasAnyList(members, extents)) {
        // Version 2 reads such a box as columns, which know more spellings of a turn but no uncertainty.
        const bool isUncertain =
            std::ranges::count(members, QStringLiteral("uncertainty"), &JsonValue::key) > 0;
        return version == FormatVersion::One ? ofOldBox : isUncertain ? ofBox : QStringList();
    }
    return version == FormatVersion::Two && hasAnyList(members, points) ? ofShape : QStringList();
}

/// One object of a line, with all that is needed to read it as a row.
struct JsonRow {
    JsonValue object;
    JsonMembers members;
    FlatObject flat;
    Shared<Columns> columns{};
    bool hasBox = false;

    std::vector<std::string_view> fields() const { return {flat.texts.begin(), flat.texts.end()}; }

    /// Whether an object that gives no box was meant to give one.
    bool mentionsBox() const {
        static const QStringList keys{"shape", "vertices", "boxes"};
        return columns->name || columns->hits || columns->radius ||
               std::ranges::any_of(members, [](const JsonValue& each) {
                   return keys.contains(each.key()) || partNamed(each.key()) || componentNamed(each.key());
               });
    }

    /// The member that gives the frame or the time, or null.
    const JsonValue* when() const {
        const Columns::Position position = columns->when();
        const auto found = position ? std::ranges::find(members, columns->nameAt(*position), &JsonValue::key)
                                    : members.end();
        return found == members.end() ? nullptr : &*found;
    }
};

/// Whether a key names something that has a place and a size, and yet hits nothing.
bool namesScenery(const QString& key) {
    static const QStringList keys{"camera", "viewport", "view",  "window", "screen",
                                  "canvas", "world",    "level", "map"};
    return keys.contains(key, Qt::CaseInsensitive);
}

class JsonLinesReader final : public LineReader {
public:
    explicit JsonLinesReader(RowBuilder& rows) : m_rows(rows) {}

    void read(std::string_view text, std::uint32_t line) override {
        const QByteArray utf8 = decoded(text).trimmed().toUtf8();
        m_rows.line = line;
        m_statement.clear();
        if (!utf8.isEmpty() && !reporting([&] { readLine(JsonValue::parse(utf8)); })) {
            addFrameOfBroken(QString::fromUtf8(utf8));
        }
        for (const auto& [key, value] : m_statement) {
            m_rows.applySetting(key, value);
        }
    }

    bool isSure() const override { return m_rows.hasRows(); }

private:
    /// Does the work, and returns false if it failed. In JSON Lines a Problem does not refuse the whole file.
    template <class Work>
    bool reporting(Work work) {
        try {
            work();
            return true;
        } catch (const Problem& problem) {
            m_rows.report(m_rows.line, problem.cause);
        } catch (const BadRow& bad) {
            m_rows.report(m_rows.line, bad.cause);
        }
        return false;
    }

    enum class LineKind { Box, Event };

    /// Makes the frame of a line that gave no box exist. An event counts by its frame number alone, since its
    /// time may fall between those of two frames and must not make a third.
    void addFrameOf(LineKind kind, const Columns& columns, Fields fields) {
        kind == LineKind::Box ? m_rows.addFrame(columns, fields)
                              : m_rows.addFrame(fieldAt(fields, columns.frame));
    }

    /// Makes a broken line's frame exist. The line is taken to tell its frame or time as the last box did.
    void addFrameOfBroken(const QString& line) {
        const Columns* columns = m_ofLastBox.get();
        const QString key = columns ? columns->nameAt(*columns->when()) : QString();
        const std::string when = columns ? valueIn(line, {key}) : std::string();
        if (when.empty()) {
            m_rows.addFrame(valueIn(line, frameNames()));
            return;
        }
        // A line with none of a box's keys is an event.
        const auto isInLine = [&](const QString& name) {
            return name != key && line.contains(u'"' + name.section(u'.', 0, 0) + u'"');
        };
        std::vector<std::string_view> fields(*columns->when() + 1);
        fields.back() = when;
        addFrameOf(std::ranges::any_of(columns->names, isInLine) ? LineKind::Box : LineKind::Event, *columns,
                   fields);
    }

    Shared<Columns> columnsOf(const FlatObject& flat, const QStringList& sceneKeys) {
        constexpr qsizetype mostRemembered = 256;
        if (m_known.size() > mostRemembered) {
            m_known.clear();
        }
        const FormatVersion version = m_rows.version();
        Shared<Columns>& known =
            m_known[{flat.names, {static_cast<int>(version), flat.firstNested, sceneKeys.size()}}];
        if (!known) {
            Columns columns = Columns::of(flat.names, version, {flat.firstNested, sceneKeys.empty()});
            columns.markUsed(columns.holdsBox() ? QStringList() : sceneKeys);
            columns.markUsed(version == FormatVersion::Two ? QStringList{"physics"} : QStringList());
            if (!columns.holdsBox() && !sceneKeys.empty()) {
                columns.doubts << doubtsAboutBox(columns);
            }
            known = Shared(std::move(columns));
        }
        return known;
    }

    /// With `when`, the object is one of several in a line, and takes the line's frame or time.
    JsonRow rowOf(const JsonValue& object, const JsonValue* when) {
        JsonMembers members = object.members();
        if (when) {
            // Such an object's own "frame" is more likely that of its sprite.
            std::erase_if(members, [&](const JsonValue& each) {
                return each.key() == when->key() || each.key() == u"frame";
            });
            members.push_back(*when);
        }
        FlatObject flat(members, m_rows.version());
        const QStringList sceneKeys = sceneKeysOf(members, m_rows.version());
        Shared<Columns> columns = columnsOf(flat, sceneKeys);
        const bool hasBox = columns->holdsBox() || !sceneKeys.empty();
        return {object, std::move(members), std::move(flat), std::move(columns), hasBox};
    }

    void readLine(const JsonValue& object) {
        const JsonRow row = rowOf(object, nullptr);
        const Columns& columns = *row.columns;
        // A header may also give the bounds of the world, under names that a box could have.
        const bool isRow =
            (columns.holdsBox() && !columns.isLoose) || (row.hasBox && (columns.name || columns.frame));
        if (!isRow) {
            m_statement = settingsInObject(row.members, m_rows.hasRows());
        }
        if (m_statement.empty()) {
            row.hasBox ? addBox(row) : readBoxless(row);
        }
    }

    /// Adds the row's box, or reports why there is none.
    void addBox(const JsonRow& row) {
        const Columns& columns = *row.columns;
        const std::vector<std::string_view> fields = row.fields();
        const bool isRead = reporting([&] {
            m_rows.noteColumns(columns);
            const auto owner = std::ranges::find(row.members, QStringLiteral("physics"), &JsonValue::key);
            const bool hasOwner = owner != row.members.end() && m_rows.version() == FormatVersion::Two;
            m_rows.physics = hasOwner ? Shared(readPhysics(*owner)) : Shared<PhysicsObject>();
            columns.holdsBox() ? m_rows.add(columns, fields)
                               : m_rows.addShape(readGeometry(row.object, m_rows.version()), columns, fields);
        });
        if (!isRead) {
            addFrameOf(row.hasBox ? LineKind::Box : LineKind::Event, columns, fields);
        } else if (columns.when()) {
            m_ofLastBox = row.columns;
        }
    }

    /// Reads a note, a line with all the boxes of a frame, or a line of the game's own log.
    void readBoxless(const JsonRow& row) {
        const std::vector<std::string_view> fields = row.fields();
        const bool hasNote = isNote(*row.columns, fields);
        if (hasNote) {
            m_rows.addNote(*row.columns, fields);
        }
        const JsonValue* when = row.columns->name ? nullptr : row.when();
        if ((when && readMembers(row.members, *when)) || hasNote) {
            return;
        }
        const auto isEmptyFrame = [&](const JsonValue& each) {
            return &each == when || (each.isArray() && each.items().empty());
        };
        if (when && std::ranges::all_of(row.members, isEmptyFrame)) {
            m_rows.addFrame(*row.columns, fields);
        } else if (row.mentionsBox()) {
            addBox(row);
        } else {
            m_rows.ignoreLine();
            addFrameOf(LineKind::Event, *row.columns, fields);
        }
    }

    /// Reads the boxes that stand under these members, alone or in lists. Returns false if there are none.
    bool readMembers(const JsonMembers& members, const JsonValue& when) {
        QStringList boxless;
        bool hasBoxes = false;
        for (const JsonValue& member : members) {
            if (member.isArray() ? readList(member, when) : member.isObject() && readKeyed(member, when)) {
                hasBoxes = true;
            } else if (member.isObject() || (member.isArray() && !member.items().empty())) {
                boxless << member.key();
            }
        }
        if (hasBoxes) {
            for (const QString& key : std::as_const(boxless)) {
                m_rows.ignoreKey(key);
            }
        }
        return hasBoxes;
    }

    bool readList(const JsonValue& list, const JsonValue& when) {
        std::vector<JsonRow> rows;
        for (const JsonValue& item : list.items()) {
            if (!item.isObject()) {
                return false;
            }
            rows.push_back(rowOf(item, &when));
        }
        if (std::ranges::none_of(rows, &JsonRow::hasBox)) {
            return false;
        }
        std::ranges::for_each(rows, [this](const JsonRow& row) { addBox(row); });
        return true;
    }

    /// Reads a member such as "player": {…}. Its key names a box that has no name of its own.
    bool readKeyed(const JsonValue& object, const JsonValue& when) {
        JsonRow row = rowOf(object, &when);
        if (!row.hasBox) {
            return readMembers(object.members(), when);
        }
        if (namesScenery(object.key())) {
            return false;
        }
        if (!row.columns->name) {
            row.flat.names << "name";
            row.flat.texts.push_back(object.key().toStdString());
            row.columns = columnsOf(row.flat, sceneKeysOf(row.members, m_rows.version()));
        }
        addBox(row);
        return true;
    }

    RowBuilder& m_rows;
    /// The settings of the current line, if it is a header.
    std::vector<Setting> m_statement;
    /// The columns of the last box that had a frame or a time.
    Shared<Columns> m_ofLastBox;
    /// The columns of recent lines, by their names and by all else that the columns depend on.
    QHash<std::pair<QStringList, QList<qsizetype>>, Shared<Columns>> m_known;
};

} // namespace

std::unique_ptr<LineReader> jsonLinesReader(RowBuilder& rows) {
    return std::make_unique<JsonLinesReader>(rows);
}

} // namespace hitscope::recording
