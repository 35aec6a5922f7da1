#include "core/formats/importers/godot/textures.h"

#include "core/formats/importers/godot/properties.h"
#include "core/formats/translation.h"

namespace hitscope::importers::godot {

std::optional<Texture> Textures::named(const std::optional<Property>& reference, int depth) {
    if (!reference || reference->entry->isNull() || !m_project.import().readsImages()) {
        return std::nullopt;
    }
    if (depth > maxDepth) {
        throw reference->entry->origin.tooDeep();
    }
    const Section& section = reference->document->target(*reference->entry);
    const auto known = m_read.find(&section);
    return known != m_read.end() ? known->second : m_read[&section] = read(*reference, section, depth);
}

std::optional<Texture> Textures::read(const Property& reference, const Section& section, int depth) {
    Import& import = m_project.import();
    if (const QString path = section.tag == "ext_resource" ? m_project.folder().pathOf(section) : QString();
        !path.isEmpty() && !path.endsWith(u".tres", Qt::CaseInsensitive)) {
        const double scale = path.endsWith(u".svg")
                                 ? ProjectFolder::importSetting(path, QStringLiteral("svg/scale")).toDouble()
                                 : 1;
        return Texture::of(import.readImage(path, section.origin), scale > 0 && scale < 1000 ? scale : 1);
    }
    const std::optional<Resource> resource = m_project.resource(reference, Project::Need::Art);
    if (!resource) {
        return std::nullopt;
    }
    if (resource->type == u"CanvasTexture" || resource->type == u"AnimatedTexture") {
        return named(
            resource->property(resource->type == u"CanvasTexture" ? "diffuse_texture" : "frame_0/texture"),
            depth + 1);
    }
    if (resource->type != u"AtlasTexture") {
        import.warn({Text::tr("a texture of the type %1 is not drawn").arg(excerpt(resource->type)), 0,
                     section.origin.path});
        return std::nullopt;
    }
    const std::optional<Texture> atlas = named(resource->property("atlas"), depth + 1);
    if (!atlas) {
        return std::nullopt;
    }
    ImageRegion region = rectangleOf(*resource, "region");
    region.width = region.width > 0 ? region.width : atlas->width;
    region.height = region.height > 0 ? region.height : atlas->height;
    const ImageRegion margin = rectangleOf(*resource, "margin");
    return atlas->part(region).part(
        {-margin.x, -margin.y, region.width + margin.width, region.height + margin.height});
}

} // namespace hitscope::importers::godot
