#include "core/formats/json_members.h"

#include "core/formats/translation.h"

#include <QSet>

#include <algorithm>

namespace hitscope {

namespace {

auto findMember(auto& members, const char* key) {
    return std::ranges::find_if(
        members, [name = QLatin1String(key)](const JsonValue& each) { return each.key() == name; });
}

} // namespace

bool Members::has(const char* key) const {
    return findMember(m_left, key) != m_left.end();
}

std::optional<JsonValue> Members::take(const char* key) {
    const auto found = findMember(m_left, key);
    if (found == m_left.end()) {
        return std::nullopt;
    }
    JsonValue value = *found;
    m_left.erase(found);
    return value;
}

std::string Members::takeText(const char* key) {
    const auto value = take(key);
    return value ? value->string().toStdString() : std::string();
}

bool Members::takeSwitch(const char* key) {
    const auto value = take(key);
    return value && value->boolean();
}

void Members::replace(const char* key, const std::vector<JsonValue>& members) {
    m_left.insert(m_left.erase(findMember(m_left, key)), members.begin(), members.end());
    QSet<QString> seen;
    for (const JsonValue& member : m_left) {
        if (seen.contains(member.key())) {
            member.refuse(Text::tr("this key appears twice"));
        }
        seen.insert(member.key());
    }
}

RawEntries Members::rest() const {
    RawEntries entries;
    entries.reserve(m_left.size());
    for (const JsonValue& member : m_left) {
        entries.push_back({member.key().toStdString(), member.strictSpelling().toStdString()});
    }
    return entries;
}

Vector readVector(const JsonValue& list, AxisSet axes) {
    const std::vector<JsonValue> items = list.items();
    if (std::ssize(items) != axes.size()) {
        list.refuse(Text::tr("expected %1 numbers, not %2").arg(axes.size()).arg(items.size()));
    }
    Vector vector;
    std::ranges::transform(items, vector.values.begin(), &JsonValue::number);
    return vector;
}

} // namespace hitscope
