"""Records a game's hitboxes for Hitscope. Copy this file next to the game.

    trace = hitscope.Recorder("trace.jsonl")
    trace.log("player", player.rect, "hurt", hp=player.hp)   # or trace.log(sprites, group="hurt")
    trace.end_frame()

If the output fails, the recorder says so once and the game plays on. Use a recorder from one thread.
"""

from __future__ import annotations

import atexit
import contextlib
import json
import math
import numbers
import os
import sys
import weakref
from collections import Counter
from typing import Any, Dict, Iterable

Row = Dict[str, Any]


def circle(center: Any, radius: float) -> Row:
    """Returns a circle, or a sphere if the centre has three numbers."""
    return {**dict(zip("xyz", center)), "radius": radius}


def turned(center: Any, size: Any, degrees: float) -> Row:
    """Returns a box turned about its centre as Vector2.rotate turns, and against transform.rotate."""
    return {"center": list(center), "size": list(size), "rotation": degrees}


class Recorder:
    """Writes JSON Lines to a file, or to standard output if the path is "-".

    With "-", whatever else the game prints goes to standard error from then on. Each entry of `watch`, such
    as "attack,hurt", names two groups between which the game calls hit() for every hit.
    """

    def __init__(self, path: str | os.PathLike[str] = "trace.jsonl", *, rule: str = "float64",
                 touch: str = "miss", up: str = "-y", watch: str | Iterable[str] = ()) -> None:
        self.frame = 0
        self._rows: list[Row] = []
        self._hits: list[tuple[Row, Row, str]] = []
        self._statics: set[str] = set()
        self._known: dict[int, tuple[object, Row]] = {}
        self._counts: Counter[str] = Counter()
        self._file: int | None = None
        pairs = [watch] if isinstance(watch, str) else list(watch)
        self._owes_hits = bool(pairs)
        try:
            self._file = _open(path)
        except (OSError, ValueError) as error:
            _warn(error)
        self._write([{"hitscope": 2, "rule": rule, "touch": touch, "up": up,
                      **({"watch": pairs} if pairs else {})}])
        atexit.register(self.close)

    def log(self, what: Any, shape: Any = None, group: str = "", **values: Any) -> None:
        """Logs a name and a shape, a sprite, or each sprite of a group, as it is at this moment.

        A shape is a Rect, an FRect, (x, y, w, h), (x, y, z, w, h, d), or a dict such as circle() returns.
        A sprite's shape is its `rect` unless one is given. The values become further columns.
        """
        self._add(what, shape, group, values, static=False)

    def static(self, what: Any, shape: Any = None, group: str = "", **values: Any) -> None:
        """Is like log(), but puts the box in every frame, earlier ones too. A repeated call does nothing."""
        self._add(what, shape, group, values, static=True)

    def hit(self, a: Any, b: Any, note: str = "") -> None:
        """States that the game found a hit between two names or sprites in this frame."""
        if self._file is not None:
            self._hits.append((self._party(a), self._party(b), note))

    def note(self, text: str) -> None:
        """Puts a note on the timeline at this frame."""
        if self._file is not None:
            self._rows.append({"frame": self.frame, "note": _plain(text)})

    def end_frame(self) -> None:
        """Writes the frame and begins the next."""
        boxes = {row["name"]: row for row in self._rows if "name" in row and "frame" in row}
        if self._owes_hits and boxes:
            # The key tells Hitscope that the game reports hits, even if it never finds one.
            next(iter(boxes.values())).setdefault("hits", [])
            self._owes_hits = False
        for a, b, note in self._hits:
            self._attach(boxes, a, b, note)
        self._write(self._rows)
        self._rows, self._hits = [], []
        self.frame += 1

    def close(self) -> None:
        """Writes what is left. It is called for you when Python exits."""
        self.end_frame()
        self._stop()
        atexit.unregister(self.close)

    def _add(self, what: Any, shape: Any, group: str, values: Row, static: bool) -> None:
        if self._file is None:
            return
        try:
            for each in what if shape is None and _is_group(what) else [what]:
                identity = self._identity(each)
                if group:
                    identity["group"] = str(group)
                if static and identity["name"] in self._statics:
                    continue
                row = {**identity, **_columns(each if shape is None else shape)}
                row.update((key, value) for key, value in values.items() if key not in row and key != "frame")
                self._rows.append(_plain(row if static else {"frame": self.frame, **row}))
                if static:
                    self._statics.add(identity["name"])
        except (AttributeError, TypeError, ValueError, RecursionError) as error:
            self.note(f"{what} could not be logged: {error}")

    def _identity(self, what: Any) -> Row:
        """Returns a name, and for a sprite its last group. Sprites are called Slime, Slime 2 and so on."""
        if isinstance(what, (str, int)):
            return {"name": str(what)}
        known, key = self._known, id(what)
        if key not in known:
            label = str(getattr(what, "name", "") or type(what).__name__)
            self._counts[label] += 1
            count = self._counts[label]
            # The entry must not outlive the object, because Python gives its id to another.
            try:
                holder = weakref.ref(what, lambda _: known.pop(key, None))
            except TypeError:
                holder = what
            known[key] = (holder, {"name": label if count == 1 else f"{label} {count}"})
        return known[key][1]

    def _party(self, what: Any) -> Row:
        """Keeps a sprite's box too, since a sprite that the hit kills may never be logged in this frame."""
        row = dict(self._identity(what))
        with contextlib.suppress(AttributeError, TypeError, ValueError):
            row.update(_plain(_columns(what.rect)))
        return row

    def _attach(self, boxes: dict[str, Row], a: Row, b: Row, note: str) -> None:
        for party in (a, b):
            if "x" in party and party["name"] not in boxes and party["name"] not in self._statics:
                boxes[party["name"]] = {"frame": self.frame, **party}
                self._rows.append(boxes[party["name"]])
        if a["name"] not in boxes:
            a, b = b, a
        if a["name"] not in boxes:
            self.note(f"{b['name']} hit {a['name']}, but neither was logged in this frame. {note}".strip())
            return
        row = boxes[a["name"]]
        stated = row.get("hits") or []
        row["hits"] = [*(stated if isinstance(stated, list) else [stated]), b["name"]]
        if note:
            row["note"] = f"{row['note']}; {note}" if row.get("note") else str(note)

    def _write(self, rows: list[Row]) -> None:
        if self._file is None:
            return
        data = memoryview("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows).encode())
        try:
            while data:
                data = data[os.write(self._file, data):]
        except OSError as error:
            _warn(error)
            self._stop()

    def _stop(self) -> None:
        if self._file is not None:
            with contextlib.suppress(OSError):
                os.close(self._file)
        self._file = None


def _open(path: str | os.PathLike[str]) -> int:
    if path == "-":
        # The game's own print() would spoil the recording, and would raise once the reader has gone.
        file = os.dup(1)
        os.dup2(2, 1)
        return file
    # Without O_NONBLOCK, opening a named pipe that nobody reads would wait for ever.
    no_wait: int = getattr(os, "O_NONBLOCK", 0)
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | no_wait, 0o666)
    if no_wait:
        os.set_blocking(file, True)
    return file


def _warn(error: Exception) -> None:
    with contextlib.suppress(OSError, ValueError):
        print(f"hitscope: recording has stopped: {error}", file=sys.stderr)


def _is_group(what: Any) -> bool:
    return isinstance(what, Iterable) and not isinstance(what, str) and not hasattr(what, "rect")


def _columns(shape: Any) -> Row:
    shape = getattr(shape, "rect", shape)
    if isinstance(shape, dict):
        return shape
    if isinstance(shape, str):
        raise TypeError("it has no shape")
    fields = list(shape)
    if len(fields) == 2:
        fields = [*fields[0], *fields[1]]
    if len(fields) not in (4, 6):
        raise ValueError("a box has four numbers, or six")
    return dict(zip("xywh" if len(fields) == 4 else "xyzwhd", fields))


def _plain(value: Any) -> Any:
    """Returns a copy that JSON can hold. NaN and infinity become text, which Hitscope names as a problem."""
    if value is None or isinstance(value, (str, bool)):
        return value
    if isinstance(value, numbers.Integral):
        return int(value) if int(value).bit_length() < 1000 else "inf"
    if isinstance(value, (float, numbers.Real)):
        return float(value) if math.isfinite(value) else str(value)
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if hasattr(value, "__len__") and hasattr(value, "__getitem__") and getattr(value, "ndim", 1) > 0:
        return [_plain(each) for each in value]
    return str(value)
