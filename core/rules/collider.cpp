#include "core/rules/collider.h"

namespace hitscope {

std::string shortName(const std::string& name, const std::string& body, const Filtering& filtering) {
    if (!filtering.physics || filtering.physics->name.empty()) {
        return name;
    }
    // A scene's root has the path ".", which the paths of its children leave out.
    const bool isRoot = body.ends_with('.');
    const std::size_t shared = body.size() - (isRoot ? 1 : 0);
    if (body.empty() || name.compare(0, shared, body, 0, shared) != 0) {
        return name;
    }
    const std::string rest = (isRoot ? "/" : "") + name.substr(shared);
    // The editor's default names for a shape tell nothing.
    for (const char* usual : {"/CollisionShape", "/CollisionShape2D", "/CollisionShape3D"}) {
        if (rest == usual) {
            return filtering.physics->name;
        }
    }
    return isRoot ? name : filtering.physics->name + rest;
}

} // namespace hitscope
