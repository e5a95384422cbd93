from textwrap import dedent

from tests.playing import play


def dungeon(board, moves="", **options):
    return play("dungeon", moves, board=board, **options)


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
