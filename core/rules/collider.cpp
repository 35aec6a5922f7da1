#include "core/rules/collider.h"

namespace hitscope {

std::string shortName(const std::string& name, const std::string& body, const Filtering& filtering) {
    const PhysicsObject* owner = filtering.physics.get();
    if (!owner || owner->name.empty()) {
        return name;
    }
    if (owner->hasOneShape) {
        // A shape that came in several parts numbers them, as "Shape #2".
        const std::size_t number = name.rfind(" #");
        return number == std::string::npos || owner->name == name ? owner->name
                                                                  : owner->name + name.substr(number);
    }
    return !body.empty() && name.starts_with(body) ? owner->name + name.substr(body.size()) : name;
}

} // namespace hitscope
