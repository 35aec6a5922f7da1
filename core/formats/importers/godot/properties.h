#pragma once

#include "core/formats/importers/godot/project.h"
#include "core/formats/importers/texture.h"

#include <cmath>

namespace hitscope::importers::godot {

/// A resource's properties by key, for one with too many to search, such as a tile set.
class PropertyIndex {
public:
    PropertyIndex(const std::vector<Entry>& entries, const Document* document) : m_document(document) {
        for (const Entry& entry : entries) {
            m_entries.insert(entry.key, &entry);
        }
    }
    explicit PropertyIndex(const Resource& resource)
        : PropertyIndex(resource.section->properties, resource.document) {}

    std::optional<Property> property(QByteArrayView key) const {
        const Entry* entry = m_entries.value(key);
        return entry ? std::optional(Property{entry, m_document}) : std::nullopt;
    }

private:
    const Document* m_document;
    QHash<QByteArrayView, const Entry*> m_entries;
};

/// A track may set one component, under a key such as "position:x". This gives "position".
inline QByteArrayView baseKeyOf(const Entry& entry) {
    return entry.key.size() > 2 && entry.key[entry.key.size() - 2] == ':' ? entry.key.chopped(2) : entry.key;
}

inline std::optional<Axis> componentOf(const Entry& entry) {
    return baseKeyOf(entry) == entry.key ? std::nullopt
                                         : fromId<Axis>(entry.key.last(1).toByteArray().toStdString());
}

/// Sets these axes of `target` from a vector, or one of them from a component.
inline void assign(Triple& target, const Entry& entry, AxisSet axes) {
    if (const std::optional<Axis> axis = componentOf(entry)) {
        target[*axis] = axes.contains(*axis) ? entry.numbers(1)[0] : target[*axis];
    } else {
        std::ranges::copy(entry.numbers(axes.list().size()), target.values.begin());
    }
}

// These read a property of a node, a resource or anything else that has `property(key)`. Godot leaves out a
// property that has its default, so each takes that default.

bool flagOf(const auto& holder, QByteArrayView key, bool usual) {
    const std::optional<Property> property = holder.property(key);
    return property ? property->entry->isTrue() : usual;
}

double numberOf(const auto& holder, QByteArrayView key, double usual) {
    const std::optional<Property> property = holder.property(key);
    return property ? property->entry->number() : usual;
}

/// The number, cut toward zero. It is within ±10^15.
std::int64_t wholeOf(const auto& holder, QByteArrayView key, std::int64_t usual) {
    return static_cast<std::int64_t>(numberOf(holder, key, static_cast<double>(usual)));
}

QString textOf(const auto& holder, QByteArrayView key, const QString& usual = {}) {
    const std::optional<Property> property = holder.property(key);
    return property ? property->entry->text() : usual;
}

Triple tripleIn(const auto& holder, QByteArrayView key, const Vector& usual, AxisSet axes = AxisSet::xy()) {
    Triple vector = tripleOf(usual);
    for (const char* component : {"", ":x", ":y", ":z"}) {
        if (const std::optional<Property> property = holder.property(key.toByteArray().append(component))) {
            assign(vector, *property->entry, axes);
        }
    }
    return vector;
}

ImageRegion rectangleOf(const auto& holder, QByteArrayView key) {
    const std::optional<Property> property = holder.property(key);
    const std::vector<Decimal> n = property ? property->entry->numbers(4) : std::vector<Decimal>(4);
    return {n[0].toDouble(), n[1].toDouble(), n[2].toDouble(), n[3].toDouble()};
}

Tint tintOf(const auto& holder, QByteArrayView key) {
    Tint tint;
    if (const std::optional<Property> property = holder.property(key)) {
        std::ranges::transform(property->entry->numbers(4), tint.factors.begin(), &Decimal::toDouble);
    }
    tint.factors[3] = numberOf(holder, key.toByteArray().append(":a"), tint.factors[3]);
    return tint;
}

} // namespace hitscope::importers::godot
