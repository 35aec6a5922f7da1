#include "core/formats/importers/godot/clips.h"
#include "core/formats/importers/godot/scene_art.h"
#include "core/formats/importers/godot/scene_colliders.h"
#include "core/formats/importers/godot/scene_notes.h"
#include "core/formats/importers/importers.h"
#include "core/formats/importers/readers.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QFileInfo>

#include <algorithm>

namespace hitscope::importers {
namespace godot {
namespace {

constexpr const char* opponentPrefix = "opponent ";

void setSpace(Recording& recording, Space space) {
    recording.setup.rule = findRule(space == Space::Flat ? "godot-physics2d" : "godot-aabb");
    recording.up = space == Space::Flat ? Up::MinusY : Up::Y;
}

/// Picks 2D or 3D, by majority unless one is wanted. In Godot the two never meet.
Space chooseSpace(SceneFile& scene, const std::optional<Space>& wanted) {
    EnumArray<Space, std::size_t, 2> counts{};
    for (const Node& node : scene.tree.nodes()) {
        if (const auto space = isCollider(node) ? colliderSpaceOf(node, scene.project) : std::nullopt) {
            counts[*space] += scene.colliderCountOf(node);
        }
    }
    const auto [flat, solid] = counts.values;
    const Space usual = flat + solid == 0 ? spaceOf(scene.tree.nodes().front()).value_or(Space::Flat)
                        : flat > solid    ? Space::Flat
                                          : Space::Solid;
    const Space space = wanted.value_or(usual);
    scene.import.file.space = space;
    scene.import.file.hasBothSpaces = flat > 0 && solid > 0;
    if (scene.import.file.hasBothSpaces && !wanted) {
        scene.import.warn(
            {Text::tr("the scene has 2D colliders (%1) and 3D colliders (%2), which never meet; "
                      "only the %3 ones are taken. Choose with --space, or above the view")
                 .arg(flat)
                 .arg(solid)
                 .arg(space == Space::Flat ? u"2D" : u"3D"),
             0, scene.tree.nodes().front().origin().path});
    }
    scene.import.expectWork(counts[space]);
    return space;
}

/// A scene in its place, with its clip chosen.
struct Actor {
    Actor(SceneFile& file, const std::optional<QString>& clip, Space space, const Vector& origin,
          const std::string& prefix)
        : scene(file), clips(file), list(clips.choose(clip)), world(space, tripleOf(origin)),
          colliders(file, world, space, prefix), art(file, world) {
        noteMistakes(scene, space);
    }

    SceneFile& scene;
    Clips clips;
    ClipList list;
    World world;
    SceneColliders colliders;
    SceneArt art;
};

/// Adds the rows and the art of every frame, and returns how many frames there are.
std::int64_t play(std::deque<Actor>& actors, Space space, const std::optional<Opponent>& versus,
                  Import& import) {
    // The first file's clip plays once. An opponent's loops or holds, and gives the length if it alone plays.
    const std::int64_t frames =
        (actors.front().list.chosen ? actors.front() : actors.back()).clips.frameCount();
    std::optional<Bounds> everything;
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        Art art{.marksOrigin = versus.has_value()};
        for (Actor& actor : actors) {
            actor.clips.seek(frame);
            actor.world.forgetAnimated();
            actor.colliders.add(frame, frames > 1 ? Row::everyFrame : 0);
            if (const std::optional<Bounds> bounds = actor.colliders.bounds()) {
                everything = hull(everything.value_or(*bounds), *bounds);
            }
            if (space == Space::Flat && import.readsImages()) {
                std::ranges::move(actor.art.layers(static_cast<double>(frame) / Clips::framesPerSecond),
                                  std::back_inserter(art.layers));
            }
        }
        if (versus) {
            art.opponent = {versus->at, actors.back().colliders.bounds()};
        }
        import.file.recording.art.emplace_back(std::move(art));
    }
    for (Actor& actor : actors) {
        actor.colliders.finish(everything.value_or(Bounds()));
    }
    return frames;
}

BoxFile readScene(Project& project, const LoadOptions& options, Import& import) {
    const QString path = project.main().sections.front().origin.path;
    SceneFile scene(project);
    const Space space = chooseSpace(scene, options.space);
    setSpace(import.file.recording, space);
    std::optional<Project> secondProject;
    std::optional<SceneFile> secondScene;
    std::deque<Actor> actors;
    import.file.clips = actors.emplace_back(scene, options.clip, space, Vector(), "").list;
    if (const std::optional<Opponent>& versus = options.versus) {
        if (!secondProject.emplace(versus->path, import).main().isScene()) {
            throw Problem{Text::tr("an opponent must be a scene"), 0, versus->path};
        }
        if (!std::ranges::all_of(versus->at.values, isInRange) ||
            (space == Space::Flat && versus->at[Axis::Z] != 0)) {
            throw Problem{
                Text::tr("the opponent's place must be within ±10^15, and in a 2D scene it has no z")};
        }
        secondScene.emplace(*secondProject);
        import.file.opponentClips =
            actors.emplace_back(*secondScene, versus->clip, space, versus->at, opponentPrefix).list;
    }
    const std::int64_t frames = play(actors, space, options.versus, import);
    if (import.file.clips.chosen) {
        import.file.timing = actors.front().colliders.timing(frames);
    }
    if (import.file.recording.rows.empty()) {
        import.explainEmptiness(whyNoColliders(scene), path);
    } else if (options.versus && !actors.back().colliders.hasRows()) {
        import.warn({Text::tr("the opponent has no collider in %1").arg(space == Space::Flat ? u"2D" : u"3D"),
                     0, options.versus->path});
    }
    import.file.takesOpponent = import.file.isAsSaved = true;
    import.index(frames);

    std::vector<std::uint32_t> rows;
    for (const Actor& actor : actors) {
        std::ranges::copy(actor.colliders.placedRows(), std::back_inserter(rows));
    }
    const PlacedColliders placed(import.file.recording, rows, import);
    noteSilentSignals(placed, path, import);
    suggestPair(import.file, placed, options.versus ? opponentPrefix : "");
    return std::move(import.file);
}

BoxFile readShapeFile(const Document& document, Import& import) {
    const Origin& origin = document.sections.front().origin;
    const Resource resource = Project::resourceOf(document);
    if (!resource.type.contains(u"Shape")) {
        throw origin.problem(
            Text::tr("this resource's type is “%1”, which is no shape").arg(excerpt(resource.type)));
    }
    const std::string name = QFileInfo(origin.path).completeBaseName().toStdString();
    const AxisSet axes = axesOf(spaceOfShape(resource.type));
    setSpace(import.file.recording, spaceOfShape(resource.type));
    Shapes shapes = shapesOf(resource, nullptr, {{}, axes}, Concavity::Ignored, import);
    if (shapes.boundary) {
        shapes.parts = {shapes.boundary->boxCovering({}, axes).asStandIn()};
    }
    for (const WorldShape& part : shapes.parts) {
        import.add(
            {.name = import.uniqueName(name), .body = shapes.parts.size() > 1 ? import.sharedText(name) : 0},
            part);
    }
    if (shapes.parts.empty()) {
        import.skip(shapes.skippedAs, name);
    }
    import.index(1);
    return std::move(import.file);
}

} // namespace
} // namespace godot

FormatMatch looksLikeGodot(const QByteArray& start) {
    const QByteArray text = start.trimmed();
    return text.startsWith("[gd_scene") || text.startsWith("[gd_resource") ||
                   text.startsWith("; Engine configuration file")
               ? FormatMatch::Yes
               : FormatMatch::No;
}

BoxFile readGodot(const QString& path, const LoadOptions& options, Import& import) {
    using namespace godot;
    if (path.endsWith(u".godot")) {
        throw Problem{Text::tr("this is a project's settings. Open one of its scenes, which end in .tscn"), 0,
                      path};
    }
    Project project(path, import);
    if (project.main().isScene()) {
        return readScene(project, options, import);
    }
    if (const Failure failure = refuseClips(path, options)) {
        throw Problem(*failure);
    }
    return readShapeFile(project.main(), import);
}

} // namespace hitscope::importers
