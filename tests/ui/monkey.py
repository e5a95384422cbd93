"""Random keys, clicks and resizes."""

import random

from game.ui.input.keymap import DEFAULT_KEYS

SIZES = [(800, 600), (1280, 720), (1024, 768), (1111, 613)]
_RARE = {"q", "ctrl+q", "n", "ctrl+n", "f11", "f12", "f10", "y", "t", "f1"}
_KEYS = [key for keys in DEFAULT_KEYS.values() for key in keys] + ["backspace", "home"]
KEYS = _KEYS + [key for key in _KEYS if key not in _RARE] * 3 + [*"wasd", "space", "f2"] * 12


def pester(window, count, seed):
    chance = random.Random(seed)
    for _ in range(count):
        area, roll = window.app.canvas.area, chance.random()
        at = chance.uniform(-10, area.w + 10), chance.uniform(-10, area.h + 10)
        if roll < 0.62:
            window.keys(chance.choice(KEYS))
        elif roll < 0.82:
            window.click(*at, chance.choice(["left", "left", "right", "middle"]))
        elif roll < 0.85 and window.app.top.zones:
            window.press(chance.choice(window.app.top.zones).id)
        elif roll < 0.95:
            window.point(chance.choice(["move", "press", "release"]), *at)
        elif roll < 0.957:
            window.size = chance.choice(SIZES)
        else:
            window.wait(chance.choice([0.05, 0.3, 1]))
        if window.screen == "WorkingScreen":
            window.keys("escape")
