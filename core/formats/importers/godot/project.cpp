#include "core/formats/importers/godot/project.h"

#include "core/formats/translation.h"

#include <QFileInfo>

#include <algorithm>

namespace hitscope::importers::godot {

const Section& Document::target(const Entry& reference) const {
    const Section* found =
        (reference.constructor() == "ExtResource" ? external : internal).value(reference.resourceId());
    if (!found) {
        throw reference.origin.problem(
            Text::tr("%1 names nothing in this file").arg(excerpt(QString::fromUtf8(reference.value))));
    }
    return *found;
}

Project::Project(const QString& path, Import& import) : m_import(import), m_folder(path, import) {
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

const Document* Project::referenced(const Section& external, Need need) {
    if (m_referenced.contains(&external)) {
        return m_referenced.value(&external);
    }
    const Origin& from = external.origin;
    const QString path = m_folder.pathOf(external);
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
    const QString loss = need == Need::Shapes ? Text::tr("its shapes are left out")
                         : need == Need::Art  ? Text::tr("it is not drawn")
                                              : Text::tr("its animations are left out");
    const Document* document = nullptr;
    if (const auto known = m_documents.find(identity); known != m_documents.end()) {
        document = known->second.get();
    } else if (info.isFile() &&
               !QStringList{"tscn", "escn", "tres"}.contains(info.suffix(), Qt::CaseInsensitive)) {
        m_import.addSource(path);
        m_import.warn(from.problem(Text::tr("%1 is not a .tscn or .tres file, so %2").arg(path, loss)));
    } else if (const auto text = m_import.readReferenced(path, from, loss)) {
        document = load(path, *text);
    }
    m_referenced.insert(&external, document);
    return document;
}

Resource Project::resourceOf(const Document& document) {
    const auto found = std::ranges::find(document.sections, QByteArrayView("resource"), &Section::tag);
    const Section& header = document.sections.front();
    if (document.isScene()) {
        throw header.origin.problem(Text::tr("expected a resource, not a scene"));
    }
    return {header.text("type"), found == document.sections.end() ? &header : &*found, &document};
}

std::optional<Resource> Project::resource(const std::optional<Property>& reference, Need need) {
    if (!reference || reference->entry->isNull()) {
        return std::nullopt;
    }
    const Section& section = reference->document->target(*reference->entry);
    if (section.tag == "sub_resource") {
        return Resource{section.text("type"), &section, reference->document};
    }
    const Document* file = referenced(section, need);
    return file ? std::optional(resourceOf(*file)) : std::nullopt;
}

const Document* Project::scene(const Property& reference) {
    const Section* section =
        reference.entry->isNull() ? nullptr : &reference.document->target(*reference.entry);
    const Document* file = section && section->tag == "ext_resource" ? referenced(*section) : nullptr;
    return file && file->isScene() ? file : nullptr;
}

} // namespace hitscope::importers::godot
