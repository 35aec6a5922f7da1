// A tiny game with two hitbox bugs, which logs its boxes for Hitscope. The first swing of the sword passes
// just beside the slime, and the arrow is so fast that it is never inside the fence.
//
//   example-game | hitscope - --pause-on-hit     plays at 30 frames a second
//   example-game --fast > trace.csv              does not wait

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdio>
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
    void update(int frame) {
        pressKeys(frame);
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
        if (m_swing > 0 && sword().hits(m_slime)) {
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
        }
        if (frame == 96) {
            m_arrow = {"arrow",
                       "attack",
                       {m_player.corner[0] + 1, 1.25F, m_player.corner[2] + 0.25F},
                       {0.75F, 0.25F, 0.25F},
                       {2, 0, 0}};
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
    Body m_slime{"slime", "hurt", {5, 0, 0.875F}, {1.5F, 1, 1.5F}};
    Body m_fence{"fence", "solid", {13.25F, 0, -0.5F}, {0.25F, 2.5F, 3}};
    std::optional<Body> m_arrow;
    int m_swing = 0;
};

/// All that a game needs for Hitscope: a header, and a line for each box. Nine digits hold any float.
void logHeader() {
    std::puts("# rule: float32 touch: miss\nframe,name,group,x,y,z,w,h,d");
}

void logBox(int frame, const Body& body) {
    const auto& [x, y, z] = body.corner;
    const auto& [w, h, d] = body.size;
    std::printf("%d,%s,%s,%.9g,%.9g,%.9g,%.9g,%.9g,%.9g\n", frame, body.name, body.group, x, y, z, w, h, d);
}

} // namespace

int main(int argc, char** argv) {
    const bool waits = argc < 2 || std::string_view(argv[1]) != "--fast";
    Game game;
    logHeader();
    for (int frame = 0; frame < 120; ++frame) {
        game.update(frame);
        for (const Body& body : game.bodies()) {
            logBox(frame, body);
        }
        std::fflush(stdout);
        if (waits) {
            std::this_thread::sleep_for(std::chrono::milliseconds(33));
        }
    }
}
