#include "core/formats/importers/godot/project_folder.h"

#include "core/formats/translation.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace hitscope::importers::godot {
namespace {

constexpr std::size_t mostFilesListed = 200'000;

/// The nearest folder, from `start` upward, that has this file.
std::optional<QString> folderWith(const QString& start, const QString& file) {
    QDir folder(start);
    while (!folder.exists(file)) {
        if (folder.isRoot() || !folder.cdUp()) {
            return std::nullopt;
        }
    }
    return folder.path();
}

/// The first bytes of a regular file as text, or else empty text.
QString startOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(plainText(file.read(4096)))
               : QString();
}

/// A text resource states its uid in its header, and an imported file in the .import file beside it.
QString uidOf(const QString& path) {
    static const QRegularExpression header(R"(^\s*\[gd_[^\]\n]*\buid="(uid://\w+))");
    const bool isText = path.endsWith(u".tscn") || path.endsWith(u".tres");
    return isText ? header.match(startOf(path)).captured(1)
                  : ProjectFolder::importSetting(path, QStringLiteral("uid"));
}

} // namespace

ProjectFolder::ProjectFolder(const QString& scenePath, Import& import)
    : m_import(import), m_sceneFolder(QFileInfo(scenePath).absolutePath()),
      m_root(folderWith(m_sceneFolder, QStringLiteral("project.godot"))), m_hasSettings(m_root.has_value()) {}

QString ProjectFolder::importSetting(const QString& imagePath, const QString& key) {
    return startOf(imagePath + ".import").section(u'\n' + key + u'=', 1, 1).section(u'\n', 0, 0).remove(u'"');
}

QString ProjectFolder::resolve(const QString& reference, const Origin& from) {
    const QLatin1String scheme("res://");
    if (!reference.startsWith(scheme)) {
        return from.resolve(reference);
    }
    const QString relative = reference.mid(scheme.size());
    if (!m_root) {
        m_root = folderWith(m_sceneFolder, relative);
        if (m_root) {
            m_import.warn(from.problem(
                Text::tr("there is no project.godot, so res:// is taken to be %1").arg(*m_root)));
        }
    }
    return QDir::cleanPath(m_root.value_or(m_sceneFolder) + u'/' + relative);
}

QString ProjectFolder::pathOf(const Section& external) {
    if (m_paths.contains(&external)) {
        return m_paths.value(&external);
    }
    const QString stated = external.text("path");
    const QString uid = stated.startsWith(u"uid://") ? stated : external.text("uid");
    if (stated.isEmpty() && uid.isEmpty()) {
        throw external.origin.problem(Text::tr("expected an ext_resource with a path"));
    }
    QString path = stated.isEmpty() || stated == uid ? uid : resolve(stated, external.origin);
    if (!uid.isEmpty() && m_hasSettings && uidOf(path) != uid) {
        if (!m_uids) {
            m_uids.emplace();
            indexUids(*m_root, 0);
        }
        path = m_uids->value(uid, path);
    }
    return m_paths[&external] = path;
}

// Godot skips hidden folders, those with a .gdignore, and other projects. Links to folders could form a
// cycle.
void ProjectFolder::indexUids(const QString& folder, int depth) {
    const QDir entries(folder);
    if (depth > maxDepth || entries.exists(".gdignore") || (depth > 0 && entries.exists("project.godot"))) {
        return;
    }
    for (const QFileInfo& each :
         entries.entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::Name)) {
        m_import.reportProgress();
        if (++m_filesListed > mostFilesListed) {
            return m_import.warn(
                {Text::tr("only the first %L1 files were searched for uids").arg(mostFilesListed), 0,
                 *m_root});
        }
        const QString path = each.filePath();
        if (each.isDir() && !each.isSymLink()) {
            indexUids(path, depth + 1);
        } else if (QStringList{"tscn", "tres", "import"}.contains(each.suffix())) {
            const QString owner = each.suffix() == u"import" ? path.section(u'.', 0, -2) : path;
            if (const QString uid = uidOf(owner); !uid.isEmpty() && !m_uids->contains(uid)) {
                m_uids->insert(uid, owner);
            }
        }
    }
}

const std::map<int, std::string>& ProjectFolder::layerNames(Space space) {
    if (!m_layerNames) {
        m_layerNames.emplace();
        static const QRegularExpression line(R"(^([23])d_physics/layer_(\d\d?)\s*=\s*(".+"))",
                                             QRegularExpression::MultilineOption);
        const QString text =
            m_hasSettings ? QString::fromUtf8(m_import.read(*m_root + "/project.godot")) : QString();
        for (const QRegularExpressionMatch& match : line.globalMatch(text)) {
            const QByteArray name = match.captured(3).toUtf8();
            (*m_layerNames)[match.captured(1) == u"2" ? Space::Flat : Space::Solid]
                           [match.captured(2).toInt()] = Entry{{}, name, {}}.text().toStdString();
        }
    }
    return (*m_layerNames)[space];
}

} // namespace hitscope::importers::godot
