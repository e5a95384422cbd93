from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from game.ui.drawing.damage import overlap
from game.ui.drawing.picture import WHITE, Picture
from game.ui.drawing.shelves import Shelves
from game.ui.drawing.smoothing import smoothing_runs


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


def test_only_what_is_scaled_or_slanted_and_its_small_neighbours_are_smoothed():
    gem, white = blank(10, 10), (255,) * 4
    panel, plain = (WHITE, 0, 0, 300, 300, white, 0), (gem, 0, 0, -10, 10, white, 90)
    zoomed, slanted = (gem, 0, 0, 11, 11, white, 0), (gem, 0, 0, 10, 10, white, 45)
    stamps = [panel, plain, zoomed, plain, slanted, panel, zoomed, plain]
    assert smoothing_runs(stamps) == [
        *((0, 2, False), (2, 5, True), (5, 6, False), (6, 7, True), (7, 8, False))
    ]
    assert smoothing_runs([plain, zoomed]) == [(0, 2, True)]
