#include "core/rules/collision.h"
#include "core/rules/judge_any.h"
#include "core/rules/paper.h"

#include <cstdio>
#include <cstdlib>

int main() {
    if (hitscope::isFinite(hitscope::Box::cornerSize(std::strtod("nan", nullptr), 0, 0, 1, 1, 1))) {
        std::puts("NaN passed for a number");
    }
    const hitscope::Box wall = hitscope::Box::flatCornerSize(0, 0, 10, 10);
    const hitscope::SphereShape ball{.center = {{10.3, 10.4}}, .radius = 0.5, .flat = true};
    hitscope::Setup setup{.rule = &hitscope::exactRule()};
    hitscope::Collider ghost = hitscope::Collider::of(ball);
    ghost.filtering.enabled = false;
    if (hitscope::judge(setup, hitscope::Collider::of(wall), ghost).answer() != hitscope::Answer::Ignored) {
        std::puts("a ball that touches and is switched off was not ignored");
    }
    setup.touch = hitscope::Touch::Miss;
    if (hitscope::judge(setup, wall, ball).outcome != hitscope::Outcome::Miss) {
        std::puts("a ball did more than touch");
    }
    hitscope::Collision player;
    player.set(5, 5, 5, 5, 5, 5);
    std::puts(player.check(7, 7, 12, 5, 5, 4) ? "hit" : player.reason().c_str());
}
