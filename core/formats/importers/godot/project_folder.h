#pragma once

#include "core/formats/importers/godot/resource_text.h"

#include <map>

namespace hitscope::importers::godot {

/// The folder that res:// stands for, with its project.godot.
class ProjectFolder {
public:
    ProjectFolder(const QString& scenePath, Import& import);

    /// The file that an ext_resource names. As in Godot, its uid is tried before its path.
    QString pathOf(const Section& external);
    /// The names that the project gives to physics layers, by their numbers from 1.
    const std::map<int, std::string>& layerNames(Space space);
    /// The value of a key in the .import file beside an image, or empty text.
    static QString importSetting(const QString& imagePath, const QString& key);

private:
    QString resolve(const QString& reference, const Origin& from);
    void indexUids(const QString& folder, int depth);

    Import& m_import;
    QString m_sceneFolder;
    /// The root is unknown until a project.godot or a referenced file has been found.
    std::optional<QString> m_root;
    bool m_hasSettings = false;
    std::optional<EnumArray<Space, std::map<int, std::string>, 2>> m_layerNames;
    QHash<const Section*, QString> m_paths;
    /// The project's files by their uids. They are listed only once a path has proved wrong.
    std::optional<QHash<QString, QString>> m_uids;
    std::size_t m_filesListed = 0;
};

} // namespace hitscope::importers::godot
