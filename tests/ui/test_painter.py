"""The GL painter, in a process of its own because pyglet keeps one display for good."""

import gc
import json
import os
import subprocess
import sys

import pytest
from PIL import ImageChops, ImageStat

from game.catalog import GAMES
from game.ui.drawing.image_painter import paint_image
from game.ui.platform.launch import open_window
from tests.playing import PROJECT, play


@pytest.mark.parametrize("way", ["usual", "small atlas", "mending"])
def test_a_painter_that_reuses_its_sprites_paints_as_a_new_one_does(desktop, way):
    command = [sys.executable, "-m", "tests.ui.test_painter", way]
    environment = os.environ | {"DISPLAY": desktop.display, "LIBGL_ALWAYS_SOFTWARE": "1"}
    found = json.loads(subprocess.check_output(command, cwd=PROJECT, env=environment, timeout=300))
    assert list(found) == [game.name for game in GAMES]
    for game, (from_new, from_pillow, sprites_a_stamp) in found.items():
        assert from_new <= 2 and from_pillow < 0.5, game
        assert sprites_a_stamp < 3, game


def compare_in_the_window(way):
    """For each game, how far a long run of frames ends from a new painter's, and from Pillow's.

    Then how many sprites are alive, for each stamp of its largest frame.
    """
    window, now, found = open_window(), 0.0, {}
    import arcade

    from game.ui.platform import painter as painting
    from game.ui.platform.painter import Painter

    if way == "small atlas":
        painting.atlas_size = lambda _: (256, 256)
    elif way == "mending":
        painting._CROWDED = 0
    size = window.get_framebuffer_size()
    painter = Painter(window.ctx, size)
    window.app.clock = lambda: now
    window.app.begin(None)
    for game in GAMES:
        window.app.play(play(game.name))
        painter.start_afresh()
        most_stamps = 0
        for frame in range(62):
            now += 0.04 if frame % 6 else 0.2
            if frame % 3 == 0:
                window.app.screens[1].live.play("auto")
            batches = window.app.frame(size)
            most_stamps = max(most_stamps, sum(len(batch.stamps) for batch in batches))
            window.flip()
            painter.begin_next()
            painter.paint(batches)
            if frame % 7 == 0:
                painter.tidy()
        gc.collect()
        sprites = sum(type(each) is arcade.Sprite for each in gc.get_objects())
        reused = arcade.get_image().convert("RGB")
        Painter(window.ctx, size).paint(batches)
        from_new = ImageChops.difference(reused, arcade.get_image().convert("RGB"))
        from_pillow = ImageChops.difference(reused, paint_image(batches, size))
        found[game.name] = (
            max(brightest for _, brightest in from_new.getextrema()),
            max(ImageStat.Stat(from_pillow).mean),
            sprites / most_stamps,
        )
    return found


if __name__ == "__main__":
    print(json.dumps(compare_in_the_window(sys.argv[1])))
