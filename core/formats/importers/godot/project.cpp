#include "core/formats/importers/godot/project.h"

#include "core/formats/translation.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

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

} // namespace

const Section& Document::target(const Entry& reference) const {
    const Section* found =
        (reference.constructor() == "ExtResource" ? external : internal).value(reference.resourceId());
    if (!found) {
        throw reference.origin.problem(
            Text::tr("%1 names nothing in this file").arg(excerpt(QString::fromUtf8(reference.value))));
    }
    return *found;
}

Project::Project(const QString& path, Import& import)
    : m_import(import), m_mainFolder(QFileInfo(path).absolutePath()) {
    m_root = folderWith(m_mainFolder, QStringLiteral("project.godot"));
    m_main = load(path, import.read(path));
}

const Document* Project::load(const QString& path, const QByteArray& text) {
    const QString identity = identityOf(path);
    Document& document = *(m_documents[identity] = std::make_unique<Document>());
    document.text = text;
    document.sections = parseSections(document.text, path, m_import);
    for (const Section& section : document.sections) {
        if (section.tag == "ext_resource") {
            document.external.insert(section.text("id"), &section);
        } else if (section.tag == "sub_resource") {
            document.internal.insert(section.text("id"), &section);
        }
    }
    m_open << identity;
    loadInstances(document);
    m_open.removeLast();
    if (document.isScene() && document.nodeCount == 0) {
        throw document.sections.back().origin.problem(Text::tr("the scene ends before its first node"));
    }
    return &document;
}

void Project::loadInstances(Document& document) {
    for (const Section& section : document.sections) {
        if (section.tag != "node") {
            continue;
        }
        const Document* scene = nullptr;
        if (const Entry* instance = section.attribute("instance")) {
            scene = referenced(document.target(*instance));
            document.instances.insert(&section, scene);
        } else if (const Entry* placeholder = section.attribute("instance_placeholder")) {
            m_import.warn(
                section.origin.problem(Text::tr("%1 is only a placeholder here, so its shapes are left out")
                                           .arg(placeholder->text())));
            document.instances.insert(&section, nullptr);
        }
        if (scene && !scene->isScene()) {
            throw section.origin.problem(
                Text::tr("this is an instance of %1, which is no scene").arg(scene->sections[0].origin.path));
        }
        document.nodeCount += 1 + (scene ? scene->nodeCount : 0);
        document.depth = std::max(document.depth, scene ? scene->depth + 1 : 0);
        if (document.depth > maxDepth) {
            throw section.origin.tooDeep();
        }
        if (document.nodeCount > maxNodes) {
            throw section.origin.problem(
                Text::tr("with its instances, the scene has more than the limit of %1 million nodes")
                    .arg(maxNodes / 1'000'000));
        }
    }
}

QString Project::resolve(const QString& reference, const Origin& from) {
    const QLatin1String scheme("res://");
    if (!reference.startsWith(scheme)) {
        return from.resolve(reference);
    }
    const QString relative = reference.mid(scheme.size());
    if (!m_root) {
        m_root = folderWith(m_mainFolder, relative);
        if (m_root) {
            m_import.warn(from.problem(
                Text::tr("there is no project.godot, so res:// is taken to be %1").arg(*m_root)));
        }
    }
    return QDir::cleanPath(m_root.value_or(m_mainFolder) + u'/' + relative);
}

const Document* Project::referenced(const Section& external) {
    if (m_referenced.contains(&external)) {
        return m_referenced.value(&external);
    }
    const Origin& from = external.origin;
    if (external.text("path").isEmpty()) {
        throw from.problem(Text::tr("expected an ext_resource with a path"));
    }
    const QString path = resolve(external.text("path"), from);
    const QString identity = identityOf(path);
    if (const qsizetype first = m_open.indexOf(identity); first >= 0) {
        QStringList cycle;
        for (const QString& each : m_open.mid(first) + QStringList{identity}) {
            cycle << QFileInfo(each).fileName();
        }
        throw from.problem(
            Text::tr("these scenes hold one another in a cycle: %1").arg(cycle.join(QStringLiteral(" → "))));
    }
    if (m_open.size() > maxDepth) {
        throw from.tooDeep();
    }
    const QFileInfo info(path);
    const Document* document = nullptr;
    if (const auto known = m_documents.find(identity); known != m_documents.end()) {
        document = known->second.get();
    } else if (info.isFile() &&
               !QStringList{"tscn", "escn", "tres"}.contains(info.suffix(), Qt::CaseInsensitive)) {
        m_import.addSource(path);
        m_import.warn(
            from.problem(Text::tr("%1 is not a .tscn or .tres file, so its shapes are left out").arg(path)));
    } else if (const auto text = m_import.readReferenced(path, from, Text::tr("its shapes are left out"))) {
        document = load(path, *text);
    }
    m_referenced.insert(&external, document);
    return document;
}

Resource Project::resourceOf(const Document& document) {
    const auto found = std::ranges::find(document.sections, QByteArrayView("resource"), &Section::tag);
    const Section& header = document.sections.front();
    if (document.isScene()) {
        throw header.origin.problem(Text::tr("expected a shape, not a scene"));
    }
    return {header.text("type"), found == document.sections.end() ? &header : &*found};
}

std::optional<Resource> Project::resource(const Document& document, const Entry& reference) {
    const Section& section = document.target(reference);
    if (section.tag == "sub_resource") {
        return Resource{section.text("type"), &section};
    }
    const Document* file = referenced(section);
    return file ? std::optional(resourceOf(*file)) : std::nullopt;
}

} // namespace hitscope::importers::godot
