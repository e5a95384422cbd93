import re

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from game.catalog import GAMES
from game.ui.drawing import baked, fonts, sprites
from game.ui.drawing.damage import Damage
from game.ui.drawing.image_painter import ImagePainter
from game.ui.drawing.picture_cache import forget_pictures
from game.ui.drawing.theme import rgb
from game.ui.input.events import Pointer
from game.ui.prerender import prerender_menu
from game.ui.widgets.topics import topics_of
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


@pytest.mark.parametrize("size", [(1280, 720), (1001, 777), (360, 640)], ids=str)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.package)
def test_a_picture_that_is_not_smoothed_lies_on_whole_pixels(game, size):
    window = Driver(play(game.name), size)
    for _ in range(12):
        window.live.play("auto")
        window.now += 0.07
        for picture, x, y, w, h, _, angle in (s for batch in window.frame() for s in batch.stamps):
            if not angle and (picture.is_flat or picture.size == (abs(w), h)):
                corner = x - w / 2, y - h / 2
                assert corner == pytest.approx(tuple(map(round, corner)), abs=0.01), picture.size


def test_the_shipped_pictures_are_those_of_todays_menu():
    """If not: python -m game.ui.prerender"""
    forget_pictures()
    with baked.noting() as pictures:
        prerender_menu()
    assert pictures and all((baked.HOME / name).exists() for name in pictures)


def test_pictures_that_were_decoded_ahead_are_all_used_by_home():
    forget_pictures()
    baked.decode_home()
    assert len(baked._decoded) == len(list(baked.HOME.iterdir()))
    prerender_menu()
    assert not baked._decoded


def test_a_cached_picture_is_read_back_and_a_damaged_one_is_made_again(home):
    def red():
        return sprites.rasterise('<rect width="300" height="99" fill="red"/>', 300, 99).image

    with baked.noting() as pictures:
        made = red()
    baked.cache(pictures)
    (file,) = home.glob("cache/*.png")
    made.point(lambda _: 7).save(file)
    assert red().getpixel((0, 0)) == (7, 7, 7, 7)
    whole = file.read_bytes()
    for damaged in (b"", whole[:60], whole[:-20], whole[:70] + b"x" + whole[71:]):
        file.write_bytes(damaged)
        assert red().getpixel((0, 0)) == (255, 0, 0, 255)
    baked.cache(pictures)
    assert [file.read_bytes()] == list(pictures.values())


@pytest.mark.parametrize("style", [fonts.BODY, fonts.TAGLINE, fonts.CODE.scaled(1.5)], ids=str)
def test_a_line_of_kept_glyphs_is_the_line_that_freetype_draws(style):
    text, whole = "Jolly gnomes, 1,024 (caf\u00e9)!", Image.new("L", (600, 80))
    font = fonts._font_for("a", style)
    ImageDraw.Draw(whole).text((20, 50), text, fill=255, font=font, anchor="ls")
    whole, ours = whole.crop(whole.getbbox()), fonts.text_picture(text, style).image
    ours = ours.crop((0, 0, *ours.getbbox()[2:]))  # without its padding
    assert ours.size == whole.size
    assert ImageStat.Stat(ImageChops.difference(ours.getchannel("A"), whole)).mean[0] < 0.5


@pytest.mark.parametrize(
    ("game", "family"),
    [
        *(("dungeon", "floor-lit-|wall-lit-"), ("mines", r"mines-\d"), ("2048", "tile-")),
        *(("gems", "gem-.*-(row|column)"), ("memory", "card-"), ("league", "league-ring")),
        ("adventure", "adv-(?!room|light|cat|strongbox)"),
    ],
)
def test_after_the_chores_no_move_waits_for_a_games_pieces(game, family, monkeypatch):
    forget_pictures()
    window, late, definitions = Driver(play(game)), [], sprites.definitions()
    while window.app.canvas.idle_tasks:
        window.app.canvas.idle_tasks.do_one()
    pieces = {name for name in definitions if re.match(family, name)}
    bodies = {definitions[n].partition(">")[2].removesuffix("</symbol>"): n for n in pieces}
    rasterise = sprites.rasterise

    def noted(drawing, width, height):
        late.extend(name for body, name in bodies.items() if f">{body}</svg>" in drawing)
        return rasterise(drawing, width, height)

    monkeypatch.setattr(sprites, "rasterise", noted)
    for _ in range(15):
        window.live.play("auto")
        window.wait(0.5)
    assert pieces and not late


def test_pictures_outlast_a_restart_and_not_a_change_of_game():
    window = Driver(play("gems"))
    picture = sprites.symbol_picture("gem-star", 16, 16)
    window.app.play(play("gems", seed=2))
    assert sprites.symbol_picture("gem-star", 16, 16) is picture
    window.app.play(play("mines"))
    assert sprites.symbol_picture("gem-star", 16, 16) is not picture


def test_the_menus_large_pictures_outlast_a_change_of_game(monkeypatch):
    window, made = Driver(size=(1920, 1080)), []
    for game in ("gems", "mines"):
        window.app.play(play(game))
    window.app.go_home()
    render = sprites.resvg_py.svg_to_bytes

    def noted(svg_string, **options):
        width, height = map(int, re.search(r'width="(\d+)" height="(\d+)"', svg_string).groups())
        made.append(width * height)
        return render(svg_string=svg_string, **options)

    monkeypatch.setattr(sprites.resvg_py, "svg_to_bytes", noted)
    window.frame()
    assert 0 < max(made) < sprites._HUGE


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("package", ["arcade", *(game.package for game in GAMES)])
def test_every_picture_in_the_help_shows_on_its_panel(package, theme):
    for topic in topics_of(package).values():
        pixels = np.array(sprites.symbol_picture(topic.sprite, 40, 40).image, dtype=float)
        contrast = abs(pixels[..., :3] - rgb("panel", theme)).max(axis=2) * pixels[..., 3] / 255
        assert (contrast > 60).sum() >= 120, topic.title
