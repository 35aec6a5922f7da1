// A tiny game with three hitbox bugs, which logs its boxes for Hitscope. The first swing of the sword passes
// just beside the slime, the second does its damage a frame late, and the arrow is so fast that it is never
// inside the fence.
//
//   example-game | hitscope - --pause-on-hit     plays at 30 frames a second
//   example-game --fast > trace.jsonl            does not wait

#include <hitscope.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string_view>
#include <thread>
#include <vector>

namespace {

struct Body {
    const char* name;
    const char* group;
    std::array<float, 3> corner;
    std::array<float, 3> size;
    std::array<float, 3> speed{};
    std::optional<int> hp{};

    void move() {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            corner[axis] += speed[axis];
        }
    }

    bool hits(const Body& other) const {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (corner[axis] >= other.corner[axis] + other.size[axis] ||
                other.corner[axis] >= corner[axis] + size[axis]) {
                return false;
            }
        }
        return true;
    }
};

class Game {
public:
    void update(int frame, Hitscope& trace) {
        pressKeys(frame);
        // This runs before anything has moved, so it acts on the last frame's contact.
        dealDamage(trace);
        m_player.move();
        m_slime.move();
        m_slime.speed[0] *= 0.75F;
        if (m_arrow) {
            m_arrow->move();
        }
        if (m_arrow && (m_arrow->hits(m_fence) || m_arrow->corner[0] > 24)) {
            m_arrow.reset();
        }
        m_swing = m_swing > 0 ? m_swing - 1 : 0;
        m_touchesSlime = m_swing > 0 && sword().hits(m_slime);
        if (m_touchesSlime) {
            m_slime.speed[0] = 0.25F;
        }
    }

    std::vector<Body> bodies() const {
        std::vector<Body> all{m_player, m_slime, m_fence};
        if (m_swing > 0) {
            all.push_back(sword());
        }
        if (m_arrow) {
            all.push_back(*m_arrow);
        }
        return all;
    }

private:
    static constexpr int swingFrames = 16;

    /// Simulates the player's key presses.
    void pressKeys(int frame) {
        m_player.speed = {frame < 24 ? 0.125F : 0, 0, frame >= 44 && frame < 52 ? 0.0625F : 0};
        if (frame == 24 || frame == 60) {
            m_swing = swingFrames + 1;
            m_hasDealtDamage = false;
        }
        if (frame == 96) {
            m_arrow = {"arrow",
                       "attack",
                       {m_player.corner[0] + 1, 1.25F, m_player.corner[2] + 0.25F},
                       {0.75F, 0.25F, 0.25F},
                       {2, 0, 0}};
        }
    }

    void dealDamage(Hitscope& trace) {
        if (m_touchesSlime && !m_hasDealtDamage) {
            m_hasDealtDamage = true;
            *m_slime.hp -= 3;
            hitscope_hit(&trace, "sword", "slime");
            hitscope_note(&trace, "damage 3");
        }
    }

    /// The sword's box, which comes down in front of the player during a swing.
    Body sword() const {
        const auto& [x, y, z] = m_player.corner;
        return {"sword",
                "attack",
                {x + 1.125F, y + 0.125F * static_cast<float>(m_swing), z + 0.25F},
                {1.5F, 0.25F, 0.5F}};
    }

    Body m_player{"player", "hurt", {0, 0, 0}, {1, 2, 1}};
    Body m_slime{"slime", "hurt", {5, 0, 0.875F}, {1.5F, 1, 1.5F}, {}, 10};
    Body m_fence{"fence", "solid", {13.25F, 0, -0.5F}, {0.25F, 2.5F, 3}};
    std::optional<Body> m_arrow;
    int m_swing = 0;
    bool m_touchesSlime = false;
    bool m_hasDealtDamage = false;
};

void logBody(Hitscope& trace, const Body& body) {
    const auto& [x, y, z] = body.corner;
    const auto& [w, h, d] = body.size;
    hitscope_box(&trace, body.name, body.group, x, y, z, w, h, d);
    if (body.hp) {
        hitscope_value(&trace, "hp", *body.hp);
    }
}

} // namespace

int main(int argc, char** argv) {
    const bool waits = argc < 2 || std::string_view(argv[1]) != "--fast";
    Game game;
    Hitscope trace = hitscope_open("-", "float32", "miss");
    hitscope_watch(&trace, "attack,hurt");
    for (int frame = 0; frame < 120; ++frame) {
        game.update(frame, trace);
        for (const Body& body : game.bodies()) {
            logBody(trace, body);
        }
        hitscope_end_frame(&trace);
        if (waits) {
            std::this_thread::sleep_for(std::chrono::milliseconds(33));
        }
    }
    hitscope_close(&trace);
}
