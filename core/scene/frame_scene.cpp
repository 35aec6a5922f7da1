#include "core/scene/frame_scene.h"

#include "core/rules/sweep.h"

#include <algorithm>

namespace hitscope {

Scene sceneAt(const Recording& recording, const Setup& setup, std::size_t frame, const PerRole<BoxId>& pair) {
    Scene scene{.boxes = {}, .setup = setup};
    fillFrame(scene, recording, frame, pair);
    return scene;
}

void fillFrame(Scene& scene, const Recording& recording, std::size_t frame, const PerRole<BoxId>& pair) {
    scene.up = recording.up;
    scene.boxes.clear();
    const std::vector<std::uint32_t> rows =
        frame < recording.frames().size() ? recording.rowsIn(frame) : std::vector<std::uint32_t>();
    scene.art = frame < recording.art.size() ? recording.art[frame] : Shared<Art>();
    scene.boxes.reserve(rows.size() + 2);
    for (const std::uint32_t index : rows) {
        scene.boxes.push_back(recording.colliderAt(index));
    }
    for (const Role role : bothRoles) {
        const auto found =
            std::ranges::find_if(rows, [&](std::uint32_t row) { return recording.idOf(row) == pair[role]; });
        scene.pair[role] =
            found == rows.end() ? scene.boxes.size() : static_cast<std::size_t>(found - rows.begin());
        if (found == rows.end()) {
            scene.boxes.push_back({.name = recording.labelOf(pair[role]),
                                   .box = {.flat = !recording.hasSolidBoxes()},
                                   .absent = true});
        }
    }
    if (scene[Role::A].absent || scene[Role::B].absent) {
        return;
    }
    if (const auto earlier = rowsSweptFrom(recording, scene.setup.filters, frame,
                                           {{rows[scene.pair[Role::A]], rows[scene.pair[Role::B]]}})) {
        const PerRole<Geometry> before{
            {recording.rows[(*earlier)[Role::A]].geometry(), recording.rows[(*earlier)[Role::B]].geometry()}};
        const bool tunnel =
            shapesTunnel(scene.setup, before, {{scene[Role::A].geometry(), scene[Role::B].geometry()}});
        for (const Role role : bothRoles) {
            if (tunnel && before[role] != recording.rows[rows[scene.pair[role]]].geometry()) {
                scene[role].setPreviousGeometry(before[role]);
            }
        }
    }
}

PerRole<BoxId> firstPairIn(const Recording& recording, std::size_t frame) {
    if (frame >= recording.frames().size()) {
        return {};
    }
    const std::vector<std::uint32_t> rows = recording.rowsIn(frame);
    if (rows.size() < 2) {
        return {{rows.empty() ? BoxId::None : recording.idOf(rows.front()), BoxId::None}};
    }
    const Filter first = recording.rows[rows.front()].filter();
    const auto partner = std::find_if(rows.begin() + 1, rows.end(), [&](std::uint32_t row) {
        return !failedFilter(recording.setup.filters, first, recording.rows[row].filter());
    });
    return {{recording.idOf(rows.front()), recording.idOf(partner == rows.end() ? rows[1] : *partner)}};
}

std::optional<PerRole<std::uint32_t>> rowsBefore(const Recording& recording, std::size_t frame,
                                                 const PerRole<std::uint32_t>& rows) {
    PerRole<std::uint32_t> before;
    for (const Role role : bothRoles) {
        const auto earlier = frame > 0 && recording.rows[rows[role]].isSwept()
                                 ? recording.rowOf(recording.idOf(rows[role]), frame - 1)
                                 : std::nullopt;
        if (!earlier) {
            return std::nullopt;
        }
        before[role] = *earlier;
    }
    return before;
}

std::optional<PerRole<std::uint32_t>> rowsSweptFrom(const Recording& recording, Filters filters,
                                                    std::size_t frame, const PerRole<std::uint32_t>& rows) {
    const auto before = rowsBefore(recording, frame, rows);
    const auto filterOf = [&](Role role) { return recording.rows[(*before)[role]].filter(); };
    return before && failsAFilter(filters, filterOf(Role::A), filterOf(Role::B)) ? std::nullopt : before;
}

Recording framesOf(const Scene& scene) {
    Recording recording = Recording::of(scene);
    if (std::ranges::none_of(scene.boxes, [](const Collider& each) { return each.previous.has_value(); })) {
        return recording;
    }
    for (std::uint32_t index = 0; index < scene.boxes.size(); ++index) {
        Row& now = recording.rows[index];
        // Rows of two frames are matched by name, so an unnamed box gets its label as a name.
        if (now.name == 0) {
            now.name = recording.addText(recording.labelOf(index));
        }
        Row before = now;
        before.frame = -1;
        if (const std::optional<Geometry> previous = scene.boxes[index].previousGeometry()) {
            before.setGeometry(*previous, scene.boxes[index].filtering);
        }
        recording.rows.push_back(before);
    }
    recording.index();
    return recording;
}

Fit openingFit(const Recording& recording) {
    return recording.frames().size() == 1 && recording.hasMoreThanTwoBoxes() ? Fit::All : Fit::Pair;
}

Scene pairAlone(Scene scene) {
    scene.boxes = {scene[Role::A], scene[Role::B]};
    scene.pair = {{0, 1}};
    scene.art = {};
    return scene;
}

} // namespace hitscope
