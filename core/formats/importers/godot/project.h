#pragma once

#include "core/formats/importers/godot/resource_text.h"

#include <map>
#include <memory>

namespace hitscope::importers::godot {

inline constexpr std::size_t maxNodes = 1'000'000;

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

    bool isScene() const { return sections.front().tag == "gd_scene"; }
    /// The ext_resource or sub_resource that a value names.
    const Section& target(const Entry& reference) const;
};

struct Resource {
    QString type;
    const Section* section = nullptr;
};

/// Reads each file once. It refuses cycles and runaway instancing before any node is made.
class Project {
public:
    Project(const QString& path, Import& import);

    const Document& main() const { return *m_main; }
    /// The resource that `reference` names. Returns nothing if it is in a file that could not be read.
    std::optional<Resource> resource(const Document& document, const Entry& reference);
    /// What a .tres file holds.
    static Resource resourceOf(const Document& document);

private:
    const Document* load(const QString& path, const QByteArray& text);
    void loadInstances(Document& document);
    const Document* referenced(const Section& external);
    QString resolve(const QString& reference, const Origin& from);

    Import& m_import;
    /// The folder that res:// stands for, once it is known.
    std::optional<QString> m_root;
    QString m_mainFolder;
    /// The loaded files, keyed by identityOf(path).
    std::map<QString, std::unique_ptr<Document>> m_documents;
    QHash<const Section*, const Document*> m_referenced;
    /// The files that are being loaded, outermost first.
    QStringList m_open;
    const Document* m_main = nullptr;
};

} // namespace hitscope::importers::godot
