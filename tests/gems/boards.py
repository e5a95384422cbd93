"""Boards for tests. A drawing gives the top left corner; `.` is a gem that matches nothing."""

from tests.playing import play


def filled(drawing=""):
    """The filler is `e` to `h`, in a pattern that has no swap."""
    cells = {(x, y): token for y, row in enumerate(rows(drawing)) for x, token in enumerate(row)}
    return "\n".join(
        " ".join(cells.get((x, y), ".").replace(".", "efgh"[(x + 2 * y) % 4]) for x in range(8))
        for y in range(8)
    )


def rows(drawing):
    return [line.split() for line in drawing.strip().splitlines()]


def gems(drawing="", moves="", **options):
    return play("gems", moves, board=filled(drawing), **options)


def tokens(scene):
    return [row.split() for row in scene.board]


def clearings(run, move):
    """The scene after each step of the cascade has cleared, before anything falls."""
    result = run.play(move, watch=True)
    assert not result.refusal, result.refusal
    return [beat.scene for beat in result.beats if beat.name == "clear"]


def holes(scene):
    return {(x, y) for y, row in enumerate(tokens(scene)) for x, t in enumerate(row) if t == "."}


def area(xs, ys):
    return {(x, y) for x in xs for y in ys}


def has_line(grid):
    lanes = ["".join(token[0] for token in lane) for lane in (*grid, *zip(*grid, strict=True))]
    return any(colour * 3 in lane for lane in lanes for colour in "abcdefgh")


def brute_force_moves(grid):
    """Makes every swap and looks at the whole board. It shares no code with the game."""
    moves, grid = [], [[token.rstrip("~") for token in row] for row in grid]
    for x, y in sorted(area(range(8), range(8))):
        for direction, (u, v) in (("right", (x + 1, y)), ("down", (x, y + 1))):
            if u < 8 and v < 8 and "#" not in (pair := (grid[y][x], grid[v][u])):
                after = [list(row) for row in grid]
                after[v][u], after[y][x] = pair
                if ("@" in pair and "s" not in pair) or min(map(len, pair)) == 2 or has_line(after):
                    moves.append(f"swap {x} {y} {direction}")
    return moves
