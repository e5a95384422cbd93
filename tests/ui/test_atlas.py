from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.damage import overlap
from game.ui.drawing.geometry import Rect
from game.ui.drawing.image_painter import paint_image
from game.ui.drawing.picture import WHITE, Picture
from game.ui.drawing.runs import SMOOTHING, TINTING, runs_of
from game.ui.drawing.shelves import Shelves, bordered


def blank(width, height):
    return Picture(Image.new("L", (width, height)))


@given(
    st.lists(st.builds(blank, st.integers(1, 70), st.integers(1, 40)), min_size=30, max_size=30),
    st.lists(st.sets(st.integers(0, 29), max_size=8), min_size=10),
)
def test_pictures_never_overlap_and_never_move_while_they_are_wanted(pictures, frames):
    shelves = Shelves(100, 100)
    for frame in frames:
        wanted, before = {pictures[n] for n in frame}, dict(shelves.corners)
        if (new := shelves.take(wanted)) is None:
            shelves = Shelves(100, 100)
            continue
        assert set(new) == wanted - before.keys() and wanted <= shelves.corners.keys()
        assert all(before[p] == at for p, at in shelves.corners.items() if p not in new)
        areas = [
            (x - 1, y - 1, p.size[0] + 2, p.size[1] + 2) for p, (x, y) in shelves.corners.items()
        ]
        assert all(overlap(area, (0, 0, 100, 100)) == area for area in areas)
        assert not any(all(overlap(a, b)[2:]) for a, b in combinations(areas, 2))


def test_a_stream_of_text_never_fills_the_atlas():
    shelves, staying = Shelves(256, 256), {blank(30, 14) for _ in range(20)}
    for line in range(500):
        assert shelves.take(staying | {blank(20 + line * 37 % 200, 14)}) is not None
    assert shelves.take(staying | {blank(200, 40)}) is not None
    assert shelves.take({blank(255, 10)}) is None


@pytest.mark.parametrize("size", [(1, 1), (2, 19), (7, 3)])
def test_a_border_repeats_the_pixels_beside_it(size):
    pixels = np.arange(size[0] * size[1] * 4, dtype=np.uint8).reshape(*size[::-1], 4)
    repeated = np.pad(pixels, ((1, 1), (1, 1), (0, 0)), "edge")
    assert np.array_equal(bordered(Image.fromarray(pixels)), repeated)


def test_large_runs_are_drawn_apart_and_small_ones_together():
    gem, white, red = blank(10, 10), (255,) * 4, (255, 0, 0, 255)
    panel, fill = (WHITE, 0, 0, 300, 300, white, 0), (WHITE, 0, 0, 300, 300, red, 0)
    plain, tinted = (gem, 0, 0, 10, 10, white, 0), (gem, 0, 0, 10, 10, red, 0)
    zoomed, slanted = (gem, 0, 0, 11, 11, white, 0), (gem, 0, 0, 10, 10, white, 45)
    stamps = [panel, plain, zoomed, plain, tinted, panel, slanted, fill, plain]
    assert runs_of(stamps) == [
        *((0, 2, 0), (2, 5, SMOOTHING | TINTING), (5, 6, 0)),
        *((6, 7, SMOOTHING), (7, 8, TINTING), (8, 9, 0)),
    ]
    assert runs_of([]) == []


@pytest.mark.parametrize("angle", [90, 180, 270, -90])
def test_a_sprite_at_a_right_angle_is_an_upright_quad_that_looks_the_same(angle):
    pictures = []
    for zoom in (1, (1, 1)):  # a pair is never turned beforehand
        canvas = Canvas((64, 64), 1, "dark")
        canvas.sprite("dungeon-edge", Rect(10, 10, 44, 44), angle=angle, zoom=zoom)
        (batch,) = canvas.finish()
        assert batch.stamps[0][-1] == (0 if zoom == 1 else angle)
        pictures.append(paint_image([batch], (64, 64)))
    assert pictures[0].getbbox() and pictures[0] == pictures[1]
