#pragma once

#include "core/formats/json.h"
#include "core/geometry/vector.h"
#include "core/rules/collider.h"

namespace hitscope {

/// An object's members. Those that nobody takes are the unknown ones. The functions throw a Problem.
class Members {
public:
    explicit Members(const JsonValue& object) : m_left(object.members()) {}

    bool has(const char* key) const;
    std::optional<JsonValue> take(const char* key);

    template <class Enum>
    void takeChoice(const char* key, Enum& target) {
        if (const auto value = take(key)) {
            target = value->choice<Enum>();
        }
    }

    std::string takeText(const char* key);
    bool takeSwitch(const char* key);

    /// Puts these in the place of the member `key`, which must be there. Refuses a key that is there already.
    void replace(const char* key, const std::vector<JsonValue>& members);

    const std::vector<JsonValue>& left() const { return m_left; }
    RawEntries rest() const;

private:
    std::vector<JsonValue> m_left;
};

/// Reads a list with one number for each of these axes.
Vector readVector(const JsonValue& list, AxisSet axes);

} // namespace hitscope
