#include "ui/window/view/world_of.h"

#include "core/geometry/box_bounds.h"
#include "ui/text/game_sentences.h"
#include "ui/text/names.h"

#include <unordered_map>
#include <unordered_set>

namespace hitscope {
namespace {

std::vector<std::uint32_t> groupIndicesOf(const Scene& scene, const std::vector<std::string>& groups) {
    std::unordered_map<std::string_view, std::uint32_t> indices;
    for (const std::string& group : groups) {
        indices.emplace(group, static_cast<std::uint32_t>(indices.size()));
    }
    std::vector<std::uint32_t> found;
    found.reserve(scene.boxes.size());
    for (const Collider& collider : scene.boxes) {
        const auto entry = indices.find(collider.group);
        found.push_back(entry == indices.end() ? World::noGroup : entry->second);
    }
    return found;
}

std::vector<std::size_t> hittingCollidersOf(const Session& session) {
    constexpr std::size_t mostListed = 4000;
    const Recording& recording = session.replay.recording();
    const std::size_t frame = session.replay.frame();
    const PairId shown = pairIdOf(session.replay.pair());
    const auto isStatic = [&](std::uint32_t row) { return recording.rows[row].frame == Row::everyFrame; };
    std::unordered_set<BoxId> boxes;
    for (const Encounter& hit : session.scan.result().hits) {
        if (hit.frames.lo > frame || boxes.size() >= mostListed) {
            break;
        }
        // Hits between two static boxes are left out, since walls and tiles touch in every frame.
        if (hit.frames.hi >= frame && !std::ranges::all_of(hit.rows.values, isStatic)) {
            if (const PairId pair = pairIdOf(recording, hit.rows); pair != shown) {
                boxes.insert({pair.first, pair.second});
            }
        }
    }
    const std::vector<std::uint32_t> rows =
        boxes.empty() ? std::vector<std::uint32_t>() : recording.rowsIn(frame);
    std::vector<std::size_t> hitting;
    for (std::size_t index = 0; index < rows.size() && hitting.size() < boxes.size(); ++index) {
        if (boxes.contains(recording.idOf(rows[index]))) {
            hitting.push_back(index);
        }
    }
    return hitting;
}

/// The notes of this frame that are neither A's nor B's.
QString otherNotesOf(const Session& session) {
    const Recording& recording = session.replay.recording();
    QStringList notes;
    for (const std::uint32_t row : notesIn(recording, session.scan.gameLog(), session.replay.frame())) {
        if (notes.size() < 10 && std::ranges::count(session.replay.pair().values, recording.idOf(row)) == 0) {
            notes << noteText(recording, row);
        }
    }
    return notes.join(QStringLiteral(" · "));
}

/// The trail begins where the box last appeared or teleported, if that was recent.
std::vector<Vector> trailOf(const Replay& replay, Role role) {
    constexpr std::size_t trailFrames = 45;
    const Recording& recording = replay.recording();
    std::vector<Vector> centers;
    for (std::size_t back = 0; back <= std::min(replay.frame(), trailFrames) && replay.frameCount() > 0;
         ++back) {
        const std::optional<std::uint32_t> row = recording.rowOf(replay.pair()[role], replay.frame() - back);
        if (row) {
            centers.push_back(centerOf(boundsOf(recording.rows[*row].box())));
        }
        if (!row || !recording.rows[*row].isSwept()) {
            break;
        }
    }
    std::ranges::reverse(centers);
    return centers;
}

} // namespace

World worldOf(const Session& session, const Theme& theme) {
    const Scene& scene = session.document.scene();
    const bool showsArt = scene.art && !scene.art->layers.empty() && session.view.showsImages();
    World world{.groupStrength = showsArt ? 0.8 : 1.6, .mayLog = session.replay.recording().hasLoggedRows()};
    if (scene.boxes.size() > 2 || session.hasManyBoxes()) {
        for (const std::string& group : session.scan.groups()) {
            world.groups.push_back({oneLine(QString::fromStdString(group)),
                                    theme.groupColor(world.groups.size()), session.scan.isShown(group)});
        }
    }
    if (!world.groups.empty()) {
        world.groupIndices = groupIndicesOf(scene, session.scan.groups());
    }
    world.nameOf = [&scene](std::size_t index) {
        const Collider& box = scene.boxes[index];
        return oneLine(QString::fromStdString(shortName(box.name, box.body, box.filtering)));
    };
    if (!session.replay.isOpen() || &session.scan.recording() != &session.replay.recording()) {
        return world;
    }
    world.hitting = hittingCollidersOf(session);
    world.notes = otherNotesOf(session);
    for (const Role role : bothRoles) {
        world.logged[role] = scene[role].logged ? loggedText(*scene[role].logged) : QString();
        world.trails[role] =
            session.view.showsTrails() ? trailOf(session.replay, role) : std::vector<Vector>();
    }
    return world;
}

QString frameSentence(const Session& session) {
    const Replay& replay = session.replay;
    const QString frame = Text::tr("Frame %1").arg(replay.recording().frames()[replay.frame()]);
    const Disagreement* disagreement = session.scan.disagreementAt(replay.pair(), replay.frame());
    return disagreement ? frame + QStringLiteral("  ▲ ") +
                              disagreementSentence(replay.recording(), session.scan.setup(), *disagreement,
                                                   Digits::Rounded)
                        : frame;
}

std::vector<Bounds> placesOfPair(const Replay& replay) {
    constexpr std::size_t samples = 64;
    std::vector<Bounds> places;
    for (std::size_t sample = 0; sample <= samples && replay.frameCount() > 0; ++sample) {
        for (const BoxId box : replay.pair().values) {
            if (const auto row =
                    replay.recording().rowOf(box, (replay.frameCount() - 1) * sample / samples)) {
                places.push_back(boundsOf(replay.recording().rows[*row].box()));
            }
        }
    }
    return places;
}

} // namespace hitscope
