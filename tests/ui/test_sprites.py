import pytest

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.drawing.image_painter import paint_image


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
