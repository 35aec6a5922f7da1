"""Usage: game.py TRACE correct|planted|long

The sword meets the slime in frames 3 to 6. The planted game says so a frame late, and logs a NaN.
"""

import sys
from typing import Any

import hitscope
import pygame

path, mode = sys.argv[1:]
trace = hitscope.Recorder(path, watch="attack,hurt")


def sprite(name: str, *numbers: int) -> Any:
    made = pygame.sprite.Sprite()
    made.name, made.rect = name, pygame.Rect(numbers)
    return made


sword = sprite("sword", 0, 0, 4, 2)
slimes = pygame.sprite.Group(sprite("slime", 10, 0, 8, 8), sprite("slime", 10, 50, 8, 8))
arrows = pygame.sprite.Group(sprite("arrow", 0, 52, 3, 1))
touched: list[Any] = []
for frame in range(20000 if mode == "long" else 8):
    print("frame", frame, flush=True)
    trace.static("wall", pygame.Rect(-20, 0, 5, 60), "solid")
    sword.rect.x = 3 * frame - 2
    before, touched = touched, pygame.sprite.spritecollide(sword, slimes, False)
    for slime in touched:
        if mode != "planted" or slime in before:
            trace.hit(sword, slime, note="damage 3")
    for arrow in arrows:
        arrow.rect.x += 4
    # The arrow dies of its hit, before the frame's sprites are logged.
    for arrow, victims in pygame.sprite.groupcollide(arrows, slimes, True, False).items():
        trace.hit(arrow, victims[0])
    trace.log(sword, group="attack")
    trace.log(arrows, group="attack")
    trace.log(slimes, group="hurt", hp=10 - frame)
    if frame == 0:
        trace.log('a "b", c|d\\é☃', (0.1 + 0.2, 100, 1 / 3, 1e-7), "odd")
        trace.log("ball", hitscope.circle(pygame.Vector2(40, 40), 2.5))
        trace.log("blade", hitscope.turned((60, 40), (10, 2), 90))
        trace.log("nothing", None)
        trace.note("level 1")
    if frame == 1 and mode == "planted":
        trace.log("lost", (float("nan"), 0, 1, 1))
    trace.end_frame()
print("game over", file=sys.stderr)
