#include "core/rules/collision.h"
#include "core/rules/paper.h"

#include <cstdio>
#include <cstdlib>

int main() {
    if (hitscope::isFinite(hitscope::Box::cornerSize(std::strtod("nan", nullptr), 0, 0, 1, 1, 1))) {
        std::puts("NaN passed for a number");
    }
    hitscope::Collision player;
    player.set(5, 5, 5, 5, 5, 5);
    std::puts(player.check(7, 7, 12, 5, 5, 4) ? "hit" : player.reason().c_str());
}
