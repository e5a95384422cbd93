from textwrap import dedent

from msgspec.structs import replace

from game.catalog import find_game
from game.playthrough import Playthrough
from game.start import new_start
from tests.playing import play


def dungeon(board, moves="", generator=None, seed=1, **options):
    if not generator:
        return play("dungeon", moves, board=board, seed=seed, **options)
    board = dedent(board).strip("\n").encode() if isinstance(board, str) else board
    start = new_start(find_game("dungeon"), seed, options, board)
    run = Playthrough(replace(start, generator=generator))
    for move in filter(str.strip, moves.split(";")):
        assert not run.play(move).refusal, move
    return run


def facts(run):
    return run.scene().facts


def rows(drawing):
    """`~` stands for a space, which an editor would trim."""
    return tuple(dedent(drawing).strip("\n").replace("~", " ").split("\n"))


def whole(run):
    return run.scene(reveal=True).board


def cells(board, letters):
    return [(x, y) for y, row in enumerate(board) for x, c in enumerate(row) if c in letters]


def steps_from(board, start, barred="# D"):
    """A plain flood, as a second opinion on tcod."""
    found, queue = {start: 0}, [start]
    for x, y in queue:
        for cell in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)):
            inside = 0 <= cell[0] < len(board[0]) and 0 <= cell[1] < len(board)
            if inside and cell not in found and board[cell[1]][cell[0]] not in barred:
                found[cell] = found[x, y] + 1
                queue.append(cell)
    return found
