#pragma once

#include "core/formats/importers/godot/project_folder.h"

#include <map>
#include <memory>

namespace hitscope::importers::godot {

inline constexpr std::size_t maxNodes = 1'000'000;

enum class Version { Three, Four };

/// A .tscn or .tres file.
struct Document {
    QByteArray text;
    std::vector<Section> sections;
    /// The ext_resource and sub_resource sections by id. One id can be in both maps.
    QHash<QString, const Section*> external;
    QHash<QString, const Section*> internal;
    /// For each node that is an instance, its scene. Null if that could not be read.
    QHash<const Section*, const Document*> instances;
    /// The number of nodes, including those of instanced scenes.
    std::size_t nodeCount = 0;
    /// How deep the scene's instances nest.
    int depth = 0;

    Version version() const {
        return sections.front().text("format").toInt() > 2 ? Version::Four : Version::Three;
    }
    bool isScene() const { return sections.front().tag == "gd_scene"; }
    /// The ext_resource or sub_resource that a value names.
    const Section& target(const Entry& reference) const;
};

struct Property {
    const Entry* entry = nullptr;
    /// The file in which the value's resource ids are looked up.
    const Document* document = nullptr;
};

struct Resource {
    QString type;
    const Section* section = nullptr;
    const Document* document = nullptr;

    std::optional<Property> property(QByteArrayView key) const {
        const Entry* entry = findEntry(section->properties, key);
        return entry ? std::optional(Property{entry, document}) : std::nullopt;
    }
};

/// Reads each file once. It refuses cycles and runaway instancing before any node is made.
class Project {
public:
    Project(const QString& path, Import& import);

    const Document& main() const { return *m_main; }
    ProjectFolder& folder() { return m_folder; }
    Import& import() const { return m_import; }

    /// What a file is read for, which says what is lost if it cannot be.
    enum class Need { Shapes, Art, Clips };

    /// The resource that a property names. Returns nothing if the property is absent or null, or if the
    /// resource is in a file that could not be read.
    std::optional<Resource> resource(const std::optional<Property>& reference, Need need = Need::Shapes);
    /// The scene that a property names, or null.
    const Document* scene(const Property& reference);
    /// What a .tres file holds.
    static Resource resourceOf(const Document& document);

private:
    const Document* load(const QString& path, const QByteArray& text);
    void loadInstances(Document& document);
    const Document* referenced(const Section& external, Need need = Need::Shapes);

    Import& m_import;
    ProjectFolder m_folder;
    /// The loaded files, keyed by identityOf(path).
    std::map<QString, std::unique_ptr<Document>> m_documents;
    QHash<const Section*, const Document*> m_referenced;
    /// The files that are being loaded, outermost first.
    QStringList m_open;
    const Document* m_main = nullptr;
};

} // namespace hitscope::importers::godot
