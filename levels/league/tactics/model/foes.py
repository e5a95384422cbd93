"""Where foes go and aim, and what their attacks hit. None of it takes chance."""

from components.league_tactics import Unit
from levels.league.tactics.cells import APART, DIRECTIONS, RAYS, abreast, opposite, towards
from levels.league.tactics.kinds import GIFTS, KINDS, LURES
from levels.league.tactics.model.board import Board


def struck_cells(board: Board, foe: Unit) -> tuple[int, ...]:
    """The cells that a foe's attack would hit from where the foe stands."""
    if not (foe.reach and foe.health and (ray := RAYS[foe.cell][foe.facing])):
        return ()
    attack = KINDS[foe.kind].attack
    if attack == "shot":
        return (next((cell for cell in ray if cell in board.at), ray[-1]),)
    if attack == "sweep":
        return abreast(ray[0], foe.facing)
    return ray if attack == "beam" else ray[foe.reach - 1 : foe.reach]


def damage_of(foe: Unit) -> int:
    return max(1, KINDS[foe.kind].damage + foe.power) + foe.boost


def snarer_of(board: Board, cell: int) -> Unit | None:
    """The spider that is about to bite this cell. A hero there cannot walk away."""
    spiders = (unit for unit in board.units if unit.kind == "spider")
    return next((spider for spider in spiders if cell in struck_cells(board, spider)), None)


def advance(board: Board) -> None:
    """Each foe in turn walks to the best place from which to attack, and takes aim."""
    prey = board.living("hero") + board.living("ward")
    for foe in board.living("foe"):
        board.change(foe.number, reach=0, boost=0, pinned=max(0, foe.pinned - 1))
    appeal = dict.fromkeys(board.field.circle, LURES.circle)
    appeal |= dict.fromkeys(board.fires, LURES.danger)
    gifts = [angel for angel in board.due(board.field.angels) if GIFTS[angel.name].health >= 0]
    for due in gifts + board.due(board.field.seeds):
        appeal[due.cell] = appeal.get(due.cell, 0) + LURES.gift
    aimed_at: list[int] = []
    for foe in board.living("foe") if prey else ():
        aims = _aims(board, foe, prey, aimed_at)
        goals = board.field.circle or [unit.cell for unit in board.living("ward") or prey]
        worth = {
            cell: (aims[cell][0] if cell in aims else -min(APART[cell][goal] for goal in goals))
            + appeal.get(cell, 0)
            + LURES.danger * (cell in aimed_at)
            for cell in ([foe.cell] if foe.pinned else board.walk(foe, foe.cell))
        }
        board.place(foe.number, cell := max(worth, key=worth.__getitem__))
        _, facing, reach = aims.get(cell) or (0, towards(cell, goals), 0)
        board.change(foe.number, facing=facing, reach=reach)
        aimed_at += struck_cells(board, board.units[foe.number])


def _aims(
    board: Board, foe: Unit, prey: list[Unit], aimed_at: list[int]
) -> dict[int, tuple[int, int, int]]:
    """The foe's best attack from each cell that has one, as its worth, facing and reach."""
    kind, aims = KINDS[foe.kind], dict[int, tuple[int, int, int]]()
    for unit in prey:
        worth = LURES.ward if unit.side == "ward" and kind.attack != "snare" else LURES.hero
        worth += LURES.already_aimed_at * aimed_at.count(unit.cell)
        for direction in DIRECTIONS:
            for reach, cell in enumerate(RAYS[unit.cell][direction][: kind.far], start=1):
                aim = worth + min(reach, 3), opposite(direction), reach
                if reach >= kind.near and aim > aims.get(cell, ()):
                    aims[cell] = aim
                if kind.attack == "shot" and board.at.get(cell, foe.number) != foe.number:
                    break
    return aims
