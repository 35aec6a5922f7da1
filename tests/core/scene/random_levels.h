#pragma once

#include "core/scene/scan.h"

#include <algorithm>
#include <random>

namespace hitscope::testing {

struct LevelPlan {
    unsigned seed = 0;
    const Rule* rule = &exactRule();
    std::uint32_t boxes = 30;
    int frames = 12;
    /// The side of the room, in tiles.
    int room = 6;
    /// How many groups of boxes jump in each frame.
    unsigned crowds = 0;
};

/// Boxes on a grid of quarter tiles, so that ties are common. Some are in every frame and are overridden now
/// and then, some are logged again unmoved, and the rest walk, dart, teleport, vanish or change their filter.
class RandomLevel {
public:
    explicit RandomLevel(const LevelPlan& plan) : m_plan(plan), m_random(plan.seed) {
        recording.setup = {.rule = plan.rule,
                           .touch = oneIn(2) ? Touch::Hit : Touch::Miss,
                           .shape = plan.rule->isExact() && oneIn(12) ? Shape::Sphere : Shape::Box,
                           .filters = static_cast<Filters>(below(3))};
        recording.texts = {"", "red", "blue", "body"};
        std::vector<Actor> actors(plan.boxes);
        for (Actor& actor : actors) {
            actor.row.name =
                oneIn(15) ? 0 : recording.addText("box" + std::to_string(&actor - actors.data()));
            actor.habit = static_cast<Habit>(below(4));
            actor.crowd = below(static_cast<int>(plan.crowds) + 1);
            actor.row.form = static_cast<Form>(below(4));
            reshape(actor);
            refilter(actor);
        }
        // std::shuffle differs between standard libraries.
        for (int left = static_cast<int>(actors.size()); left > 1; --left) {
            std::swap(actors[left - 1], actors[below(left)]);
        }
        for (const Actor& actor : actors) {
            if (actor.habit == Habit::Static) {
                log(actor, Row::everyFrame);
            }
        }
        for (int frame = 0; frame < plan.frames; ++frame) {
            std::vector<int> jumps(plan.crowds + 1);
            std::generate(jumps.begin() + 1, jumps.end(), [this] { return 4 * below(20) - 40; });
            for (Actor& actor : actors) {
                actor.place[Axis::X] += actor.habit == Habit::Static ? 0 : jumps[actor.crowd];
                play(actor, frame);
            }
        }
        recording.index();
    }

    Recording recording;

private:
    enum class Habit { Static, Resting, Walking, Darting };
    struct Actor {
        Row row;
        Habit habit = Habit::Static;
        int crowd = 0;
        PerAxis<int> place;
        PerAxis<int> size;
        bool isRound = false;
        bool isLogged = false;
        Filtering filtering;
    };

    int below(int count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }
    bool oneIn(int count) { return below(count) == 0; }

    void reshape(Actor& actor) {
        for (const Axis axis : allAxes) {
            actor.place[axis] = 4 * below(axis == Axis::Z ? 2 : m_plan.room);
            actor.size[axis] = oneIn(4) ? below(10) - 1 : 4;
        }
        actor.isRound = m_hasShapes && oneIn(5);
    }

    void refilter(Actor& actor) {
        actor.row.group = below(3);
        actor.row.body = oneIn(6) ? 3 : 0;
        actor.filtering = {};
        if (m_hasFilters && oneIn(2)) {
            actor.filtering = {.layer = 1 + below(2), .mask = 1 + below(2), .enabled = !oneIn(4)};
        }
    }

    void play(Actor& actor, int frame) {
        const bool stirs = actor.habit >= Habit::Walking || oneIn(8);
        if (stirs && !oneIn(4)) {
            const int reach = actor.habit == Habit::Darting ? 12 : 2;
            int& place = actor.place[oneIn(2) ? Axis::X : allAxes[below(3)]];
            place += below(2 * reach + 1) - reach;
        }
        if (stirs && oneIn(12)) {
            oneIn(2) ? reshape(actor) : refilter(actor);
        }
        actor.row.teleport = oneIn(20);
        actor.isLogged = actor.habit == Habit::Static ? oneIn(actor.isLogged ? 2 : 10) : !oneIn(25);
        if (actor.isLogged) {
            log(actor, 3 * std::int64_t{frame});
        }
    }

    double numberOf(double quarters) const {
        return m_hasEveryDigit ? quarters * (m_hundredths / 100) : quarters * m_hundredths / 100;
    }

    void log(const Actor& actor, std::int64_t frame) {
        Box box{.form = actor.row.form, .flat = m_isFlat};
        SphereShape ball;
        ball.flat = m_isFlat;
        ball.radius = numberOf(2);
        for (const Axis axis : box.axes().list()) {
            const double low = m_origin + actor.place[axis];
            const auto [place, extent] = numbersOf<double>(box.form, {low, low + actor.size[axis]}).values;
            box.numbers[axis] = {{numberOf(place), numberOf(extent)}};
            ball.center[axis] = numberOf(low + 2);
        }
        Row& row = recording.rows.emplace_back(actor.row);
        row.frame = frame;
        row.setGeometry(actor.isRound ? Geometry(ball) : Geometry(box), actor.filtering);
    }

    LevelPlan m_plan;
    std::mt19937 m_random;
    /// The length of a quarter tile, in hundredths.
    double m_hundredths = m_plan.rule->isWholeNumber() || oneIn(4) ? 400 : oneIn(2) ? 4 : 35;
    double m_origin = oneIn(5) ? 3e6 : 0;
    bool m_hasEveryDigit = oneIn(3);
    bool m_isFlat = m_plan.rule->dimensions == Dimensions::Flat || !oneIn(3);
    bool m_hasShapes = oneIn(4);
    bool m_hasFilters = oneIn(2);
};

/// Everything in a result, in order, as one line for each entry.
inline std::vector<std::string> linesOfScan(const ScanResult& result) {
    std::vector<std::string> lines{std::to_string(result.frames) +
                                   (result.tooManyHits ? " too many" : " frames")};
    for (const auto& [name, list] : {std::pair{"hit", &result.hits}, std::pair{"ignored", &result.ignored},
                                     std::pair{"tunnel", &result.tunnels}}) {
        for (const Encounter& each : *list) {
            lines.emplace_back(name);
            for (const std::uint32_t number :
                 {each.rows[Role::A], each.rows[Role::B], each.frames.lo, each.frames.hi}) {
                lines.back() += ' ' + std::to_string(number);
            }
        }
    }
    for (const OddRow& odd : result.oddRows) {
        lines.push_back("odd " + std::to_string(odd.row));
    }
    return lines;
}

} // namespace hitscope::testing
