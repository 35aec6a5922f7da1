// Usage: game TRACE correct|planted|long
// The sword meets the slime in frames 3 to 6. The planted game says so a frame late, and logs a NaN.
// This file is compiled both as C and as C++.

#include "hitscope.h"

#include <locale.h>
#include <math.h>

static void log_first_frame(Hitscope* trace) {
    hitscope_rect(trace, "wall", "solid", -20, 0, 5, 60);
    hitscope_static(trace);
    hitscope_rect(trace, "a \"b\", c|d\\é☃", "odd", 0.1 + 0.2, 100, 1.0 / 3, 1e-7);
    hitscope_circle(trace, "ball", NULL, 40, 40, 2.5);
    hitscope_rect(trace, "blade", NULL, 55, 39, 10, 2);
    hitscope_value(trace, "rotation", 90);
    hitscope_note(trace, "level 1");
    hitscope_hit(trace, "nobody", "nothing");
}

int main(int argc, char** argv) {
    if (argc != 3 || !setlocale(LC_ALL, "") || strcmp(localeconv()->decimal_point, ",") != 0) {
        fputs("It needs two arguments, and a locale with a decimal comma.\n", stderr);
        return 2;
    }
    const bool is_planted = strcmp(argv[2], "planted") == 0;
    Hitscope trace = hitscope_open(argv[1], "float64", "miss");
    hitscope_text(&trace, "up", "-y");
    hitscope_watch(&trace, "odd,hurt");
    hitscope_watch(&trace, "attack,hurt");
    bool touches = false;
    for (int frame = 0; frame < (strcmp(argv[2], "long") == 0 ? 20000 : 8); ++frame) {
        const double x = 3 * frame - 2;
        const bool touched = touches;
        touches = x < 18 && 10 < x + 4;
        hitscope_rect(&trace, "sword", "attack", x, 0, 4, 2);
        if (touches && (touched || !is_planted)) {
            hitscope_text(&trace, "note", "damage 3");
            hitscope_hit(&trace, "sword", "slime");
        }
        hitscope_rect(&trace, "slime", "hurt", 10, 0, 8, 8);
        hitscope_value(&trace, "hp", 10 - frame);
        if (frame == 0) {
            log_first_frame(&trace);
        }
        if (frame == 1 && is_planted) {
            hitscope_rect(&trace, "lost", NULL, NAN, 0, 1, 1);
        }
        hitscope_end_frame(&trace);
    }
    hitscope_close(&trace);
    fputs("game over\n", stderr);
    return 0;
}
