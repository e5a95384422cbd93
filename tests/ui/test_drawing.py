import pytest
from PIL import ImageChops

from game.catalog import GAMES
from game.ui.drawing import baked, sprites
from game.ui.drawing.damage import Damage
from game.ui.drawing.image_painter import ImagePainter
from game.ui.input import Pointer
from game.ui.rehearsal import rehearse_menu
from tests.playing import play
from tests.ui.driver import Driver


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.package)
def test_nothing_changes_outside_the_damaged_areas(game):
    window, painter = Driver(play(game.name), (800, 600)), ImagePainter()
    damage, before, partial = Damage(window.size), None, 0
    for frame in range(12):
        if frame % 6 == 1:
            window.live.play("auto")
        window.now += 0.07
        window.app.point(Pointer("move", 50 + 70 * frame, 578))
        batches = window.frame()
        areas, picture = damage.since_last(batches), painter.paint(batches, window.size)
        if before:
            change = ImageChops.difference(picture, before)
            for x, y, width, height in areas:
                change.paste(0, (x - 1, y - 1, x + width + 1, y + height + 1))  # Pillow rounds
            assert change.getbbox() is None
            partial += areas != [(0, 0, *window.size)]
        before = picture
    assert partial


def test_the_shipped_pictures_are_those_of_todays_menu():
    """If not: python -m game.ui.rehearsal"""
    sprites.symbol_picture.cache_clear()
    with baked.noting() as pictures:
        rehearse_menu()
    assert pictures and all((baked.SHIPPED / name).exists() for name in pictures)


def test_a_cached_picture_is_read_back_and_a_damaged_one_is_made_again(home):
    def red():
        return sprites.rasterise('<rect width="300" height="99" fill="red"/>', 300, 99)

    with baked.noting() as pictures:
        made = red()
    baked.cache(pictures)
    (file,) = home.glob("cache/*.png")
    made.point(lambda _: 7).save(file)
    assert red().getpixel((0, 0)) == (7, 7, 7, 7)
    file.write_bytes(file.read_bytes()[:60])
    assert red().getpixel((0, 0)) == (255, 0, 0, 255)
