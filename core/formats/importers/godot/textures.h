#pragma once

#include "core/formats/importers/godot/project.h"
#include "core/formats/importers/texture.h"

namespace hitscope::importers::godot {

/// Reads a project's textures, each once.
class Textures {
public:
    explicit Textures(Project& project) : m_project(project) {}

    /// The texture that a property names. Returns nothing if there is none, or if it cannot be drawn.
    std::optional<Texture> named(const std::optional<Property>& reference, int depth = 0);

private:
    std::optional<Texture> read(const Property& reference, const Section& section, int depth);

    Project& m_project;
    std::unordered_map<const Section*, std::optional<Texture>> m_read;
};

} // namespace hitscope::importers::godot
