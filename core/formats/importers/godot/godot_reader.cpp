#include "core/formats/importers/godot/local_transform.h"
#include "core/formats/importers/readers.h"
#include "core/formats/translation.h"

#include <QFileInfo>

#include <algorithm>

namespace hitscope::importers {
namespace {

using namespace godot;

struct BoxType {
    QStringView name;
    Space space;
    int defaultSize;
};

constexpr std::array boxTypes{BoxType{u"RectangleShape2D", Space::Flat, 20},
                              BoxType{u"BoxShape3D", Space::Solid, 1}, BoxType{u"BoxShape", Space::Solid, 2}};

AxisSet axesOf(Space space) {
    return space == Space::Flat ? AxisSet::xy() : AxisSet::xyz();
}

struct BoxShape {
    Space space;
    Triple size{};
};

/// Reads a box shape's space and size. Returns nothing for any other shape.
std::optional<BoxShape> boxOf(const Resource& resource, Import& import) {
    const auto* type = std::ranges::find(boxTypes, QStringView(resource.type), &BoxType::name);
    if (type == boxTypes.end()) {
        return std::nullopt;
    }
    const std::vector<Axis> axes = axesOf(type->space).list();
    std::vector<Decimal> numbers(axes.size(), Decimal(type->defaultSize));
    Decimal factor(1);
    for (const Entry& entry : resource.section->properties) {
        if (entry.key == "size" || entry.key == "extents") {
            numbers = entry.numbers(axes.size());
            factor = Decimal(entry.key == "size" ? 1 : 2);
            if (std::ranges::min(numbers).sign() < 0) {
                import.warn(entry.origin.problem(Text::tr("a negative size is taken as positive")));
            }
        }
    }
    BoxShape box{type->space};
    for (std::size_t index = 0; index < axes.size(); ++index) {
        box.size[axes[index]] = numbers[index] * factor;
    }
    return box;
}

void setSpace(Recording& recording, Space space) {
    recording.setup.rule = findRule(space == Space::Flat ? "godot-rect2" : "godot-aabb");
    recording.up = space == Space::Flat ? Up::MinusY : Up::Y;
}

class SceneReader {
public:
    SceneReader(Project& project, Import& import)
        : m_project(project), m_import(import), m_nodes(unfold(project.main(), import)) {}

    void read() {
        for (const Node& node : m_nodes) {
            m_import.reportProgress();
            if (isShapeNode(node) || (node.knowledge != Node::Knowledge::Full && node.property("shape"))) {
                readShape(node);
            } else if (isOtherCollider(node)) {
                m_import.skip(node.type, node.path());
            }
        }
        const Space space = chooseSpace();
        setSpace(m_import.file.recording, space);
        m_import.expectWork(m_boxes.size());
        for (const auto& [node, row] : m_boxes) {
            if (row.flat == (space == Space::Flat)) {
                add(*node, row);
            } else {
                m_import.skip(row.flat ? Text::tr("2D box") : Text::tr("3D box"), node->path());
            }
        }
    }

private:
    struct Found {
        const Node* node;
        Row row;
    };

    void readShape(const Node& node) {
        const std::optional<Property> shape = node.property("shape");
        if (!shape || shape->entry->value == "null") {
            m_import.skip(Text::tr("node without a shape"), node.path());
            return;
        }
        const std::optional<Resource> resource = m_project.resource(*shape->document, *shape->entry);
        const std::optional<BoxShape> box = resource ? boxOf(*resource, m_import) : std::nullopt;
        if (!box) {
            m_import.skip(resource ? resource->type : Text::tr("shape in an unread file"), node.path());
            return;
        }
        if (spaceOf(node).value_or(box->space) != box->space) {
            throw shape->entry->origin.problem(
                Text::tr("a %1 does not fit this node: one is 2D and the other 3D").arg(resource->type));
        }
        const std::optional<Transform> world = place(node, box->space);
        if (!world) {
            m_import.skip(Text::tr("box in an unknown place"), node.path());
            return;
        }
        Row row = Extent::around(*world, box->size).row(Form::CenterSize, axesOf(box->space));
        const std::optional<Property> disabled = node.property("disabled");
        row.marks.disabled = disabled && disabled->entry->isTrue();
        m_boxes.push_back({&node, row});
    }

    /// The node's world transform. If the files do not determine it, this warns and returns nothing.
    std::optional<Transform> place(const Node& node, Space space) {
        const QString path = QString::fromStdString(node.path());
        const Result<Transform> local =
            node.knowledge == Node::Knowledge::Undeclared
                ? node.origin().problem(Text::tr("it is in no scene that was read"))
                : localTransform(node, space);
        if (!local) {
            const Problem& why = local.problem();
            m_import.warn(
                {Text::tr("the boxes of “%1” are left out: %2").arg(path, why.cause), why.line, why.place});
            return std::nullopt;
        }
        if (node.knowledge == Node::Knowledge::UnreadRoot && !node.property("transform")) {
            m_import.warn(node.origin().problem(
                Text::tr("the boxes of “%1” are placed as if its unread scene did not move, turn or scale it")
                    .arg(path)));
        }
        const std::optional<Property> topLevel = node.property("top_level");
        if (!node.parent || (topLevel && topLevel->entry->isTrue())) {
            return *local;
        }
        const std::optional<Transform>& parent = placeParent(*node.parent, space);
        return parent ? std::optional(composed(*parent, *local)) : std::nullopt;
    }

    /// The world transform that a node passes on to its children in `space`.
    const std::optional<Transform>& placeParent(const Node& node, Space space) {
        const std::pair key(&node, space);
        if (const auto known = m_parents.find(key); known != m_parents.end()) {
            return known->second;
        }
        const bool passesOn = spaceOf(node).value_or(space) == space;
        return m_parents.emplace(key, passesOn ? place(node, space) : Transform()).first->second;
    }

    /// Picks 2D or 3D by majority. No rule judges a 2D box against a 3D one, and in Godot they never meet.
    Space chooseSpace() {
        if (m_boxes.empty()) {
            return spaceOf(m_nodes.front()) == Space::Solid ? Space::Solid : Space::Flat;
        }
        const auto flat = std::ranges::count_if(m_boxes, [](const Found& each) { return each.row.flat; });
        const auto solid = std::ssize(m_boxes) - flat;
        if (flat > 0 && solid > 0) {
            m_import.warn({Text::tr("the scene has 2D boxes (%1) and 3D boxes (%2), which never meet; "
                                    "only the %3 ones are taken")
                               .arg(flat)
                               .arg(solid)
                               .arg(flat > solid ? u"2D" : u"3D"),
                           0, m_nodes.front().origin().path});
        }
        return flat > solid ? Space::Flat : Space::Solid;
    }

    void add(const Node& node, Row row) {
        row.name = m_import.uniqueName(node.path());
        const Node* owner = node.parent;
        // A parent whose type is unknown is most likely a body.
        if (owner && (isBody(*owner) || owner->type.isEmpty())) {
            const auto [body, isNew] = m_bodies.try_emplace(owner);
            if (isNew) {
                body->second = m_import.uniqueName(owner->parent ? owner->path() : ".");
            }
            row.body = body->second;
            row.group = m_import.sharedText(owner->type.toStdString());
        } else if (owner) {
            m_import.warn(node.origin().problem(
                Text::tr("“%1” is not right under an area or a body, so in Godot it may collide with nothing")
                    .arg(QString::fromStdString(node.path()))));
        }
        m_import.add(row);
    }

    Project& m_project;
    Import& m_import;
    std::deque<Node> m_nodes;
    std::deque<Found> m_boxes;
    std::map<std::pair<const Node*, Space>, std::optional<Transform>> m_parents;
    std::unordered_map<const Node*, std::uint32_t> m_bodies;
};

void readShapeFile(const Document& document, Import& import) {
    const Origin& origin = document.sections.front().origin;
    const Resource resource = Project::resourceOf(document);
    if (!resource.type.contains(u"Shape")) {
        throw origin.problem(
            Text::tr("this resource's type is “%1”, which is no shape").arg(excerpt(resource.type)));
    }
    const std::string name = QFileInfo(origin.path).completeBaseName().toStdString();
    setSpace(import.file.recording, resource.type.endsWith(u"2D") ? Space::Flat : Space::Solid);
    if (const std::optional<BoxShape> box = boxOf(resource, import)) {
        Row row = Extent::around({}, box->size).row(Form::CenterSize, axesOf(box->space));
        row.name = import.uniqueName(name);
        import.add(row);
    } else {
        import.skip(resource.type, name);
    }
}

} // namespace

FormatMatch looksLikeGodot(const QByteArray& start) {
    const QByteArray text = start.trimmed();
    return text.startsWith("[gd_scene") || text.startsWith("[gd_resource") ? FormatMatch::Yes
                                                                           : FormatMatch::No;
}

BoxFile readGodot(const QString& path, const LoadOptions& /*options*/, Import& import) {
    Project project(path, import);
    if (project.main().isScene()) {
        SceneReader(project, import).read();
    } else {
        readShapeFile(project.main(), import);
    }
    return import.finish(1);
}

} // namespace hitscope::importers
