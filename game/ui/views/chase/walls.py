"""The picture of a maze: flagstones, and walls with a lit rim and a brick face."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from components.chase import HEIGHT, WALL, WIDTH
from game.ui.drawing.picture import Picture
from game.ui.drawing.picture_cache import picture_cache
from game.ui.drawing.sprites import rasterise
from levels.chase.generator import HEARTH
from levels.rng import Rng


class Stone(NamedTuple):
    rim: str
    top: str
    joint: str
    face: str
    floor: str
    moss: str


STONES = (  # one for each level in turn
    Stone("#8E9AE6", "#434C92", "#353C78", "#2C2A5E", "#1F1939", "#4FA69A"),
    Stone("#86CC98", "#33705A", "#285A4A", "#1E4038", "#152329", "#A8D868"),
    Stone("#E6A078", "#8A4A3E", "#6E3834", "#52282C", "#281726", "#C8A048"),
    Stone("#D294DC", "#70408A", "#5A3272", "#40224E", "#211532", "#F08CB0"),
    Stone("#7ED4E0", "#2C6884", "#23536C", "#1A3850", "#131E31", "#C8F0FF"),
)
_UNIT = 32  # of the drawing, to a cell
_RISE, _FOOT = -7, 5  # a wall's top and its foot, from the middle of its cells


@picture_cache(2)
def maze_picture(maze: bytes, level: int, cell: int) -> Picture:
    """A picture of the maze's walls and floor, with cells of `cell` physical pixels."""
    stone, width, height = STONES[(level - 1) % len(STONES)], WIDTH * _UNIT, HEIGHT * _UNIT
    whole = f'width="{width}" height="{height}"'

    def walls(down: int, paint: str, thickness: int, opacity: float = 1) -> str:
        look = f'fill="{paint}" stroke="{paint}" stroke-width="{thickness}" opacity="{opacity}"'
        return f'<use href="#walls" y="{down}" {look}/>'

    drawing = (
        f'<defs><path id="walls" d="{"".join(_outline(maze))}"/>{_patterns(stone)}'
        f'<clipPath id="edge"><rect {whole} rx="18"/></clipPath></defs>'
        f'<g transform="scale({cell / _UNIT})"><g clip-path="url(#edge)">'
        f'<rect {whole} fill="url(#flags)"/>{_house_floor()}'
        + walls(_FOOT + 4, "#05030C", 24, 0.4)
        + walls(_FOOT, "#1A1024", 20)
        + walls(_RISE, "#1A1024", 20)
        + walls(_FOOT, "url(#bricks)", 15)
        + walls(_RISE, stone.rim, 15)
        + walls(_RISE + 1, "url(#caps)", 9)
        + "".join(_moss(maze, level, stone))
        + f'{_gate()}</g><rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="17" '
        'fill="none" stroke="#1A1024" stroke-width="3"/></g>'
    )
    return rasterise(drawing, WIDTH * cell, HEIGHT * cell)


def _is_wall(maze: bytes, x: int, y: int) -> bool:
    """Whether a cell is a wall. One beyond the edge counts as the nearest on the edge."""
    return maze[max(0, min(HEIGHT - 1, y)) * WIDTH + max(0, min(WIDTH - 1, x))] == WALL


def _is_solid(maze: bytes, x: int, y: int) -> bool:
    """Whether all four cells of the square with this top left are walls."""
    return all(_is_wall(maze, x + dx, y + dy) for dx in (0, 1) for dy in (0, 1))


def _outline(maze: bytes) -> Iterator[str]:
    """SVG path parts for the walls: lines through their cells, and the areas between them."""
    across, down = range(-1, WIDTH + 1), range(-1, HEIGHT + 1)
    for y in down:
        for x, length in _runs([_is_wall(maze, x, y) for x in across]):
            yield f"M{_middle(x)} {_middle(y)}h{(length - 1) * _UNIT}"
        for x, length in _runs([_is_solid(maze, x, y) for x in across]):
            yield f"M{_middle(x)} {_middle(y)}h{length * _UNIT}v{_UNIT}h{-length * _UNIT}z"
    for x in range(WIDTH):
        for y, length in _runs([_is_wall(maze, x, y) for y in down]):
            yield f"M{_middle(x)} {_middle(y)}v{(length - 1) * _UNIT}"


def _runs(line: list[bool]) -> Iterator[tuple[int, int]]:
    """The first cell and length of each run of True, in a line that begins at cell -1."""
    first = -1
    for is_run, alike in groupby(line):
        length = len(list(alike))
        if is_run:
            yield first, length
        first += length


def _middle(cell: int) -> int:
    return cell * _UNIT + _UNIT // 2


def _patterns(stone: Stone) -> str:
    def courses(name: str, w: int, h: int, fill: str, joint: str) -> str:
        joints = f"M0 1h{w}M0 {h + 1}h{w}M{w // 4} 1v{h}M{w * 3 // 4} {h + 1}v{h}"
        return (
            f'<pattern id="{name}" width="{w}" height="{2 * h}" patternUnits="userSpaceOnUse">'
            f'<rect width="{w}" height="{2 * h}" fill="{fill}"/>'
            f'<path d="{joints}" stroke="{joint}" stroke-width="1.6"/></pattern>'
        )

    return (
        courses("flags", 32, 16, stone.floor, "#0000002E")
        + courses("bricks", 16, 8, stone.face, "#00000055")
        + courses("caps", 32, 16, stone.top, stone.joint)
    )


def _moss(maze: bytes, level: int, stone: Stone) -> Iterator[str]:
    """SVG for tufts of moss on the walls, mirrored left and right."""
    rng = Rng(level, "moss")
    for y in range(HEIGHT - 1):
        for x in range(WIDTH // 2):
            if _is_solid(maze, x, y) and rng.chance(1, 6):
                across, down = _middle(x) + rng.between(8, 24), _middle(y) + rng.between(8, 18)
                for at in (across, WIDTH * _UNIT - across):
                    blades = f'd="M{at} {down}v-7m-4 7-2-5m10 5 2-5"'
                    yield f'<path {blades} stroke="{stone.moss}" stroke-width="2" opacity=".7"/>'


def _house_floor() -> str:
    x, y = _middle(HEARTH % WIDTH), _middle(HEARTH // WIDTH)
    return (
        f'<rect x="{x - 96}" y="{y - 32}" width="192" height="64" fill="#2A1848"/>'
        f'<ellipse cx="{x}" cy="{y}" rx="110" ry="42" fill="url(#chase-ambusher-glow)"/>'
    )


def _gate() -> str:
    x, y = _middle(HEARTH % WIDTH), _middle(HEARTH // WIDTH - 1)
    bars = "".join(f"M{x + dx} {y + 9}v{abs(dx) // 3 - 22}" for dx in range(-18, 19, 9))
    path = f'<path d="{bars}M{x - 22} {y + 3}h44"'
    return f'{path} stroke="#1A1024" stroke-width="6"/>{path} stroke="#E0A0FF" stroke-width="2.4"/>'
