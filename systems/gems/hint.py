"""A good swap, and what it will do."""

from components.gems import BOMB, PRISM, SEED, SHAPES, SIDE, Board, GemsOptions, Pair
from components.scene import Hint
from levels.gems.lines import cell_name, goes_off, swapped
from systems.gems.cells import board_of, ice_of
from systems.gems.clearing import haul, melted
from systems.gems.forecast import Forecast
from systems.gems.quest import in_words, multiplier, quest_of, still_wanted
from systems.gems.solver import Aim, best_swap
from systems.world import World

_DIRECTIONS = {-SIDE: "up", SIDE: "down", -1: "left", 1: "right"}


def aim_of(world: World) -> Aim:
    options, quest = world.one(GemsOptions), quest_of(world)
    aim = Aim(options.specials == "on", can_run_dry=options.mode == "classic")
    if quest:
        wanted = still_wanted(quest)
        if "score" in wanted:  # the search counts points before the multiplier
            wanted["score"] = -(-wanted["score"] // multiplier(world))
        aim = aim._replace(wanted=wanted, is_last_move=quest.moves_left == 1, ice=ice_of(world))
    return aim


def hint(world: World) -> Hint | None:
    board, aim = board_of(world), aim_of(world)
    if not (best := best_swap(board, aim)):
        return None
    start, end = best.swap
    what = f"the {_name(board[start])} at {cell_name(start)} {_DIRECTIONS[end - start]}"
    why = _why(board, best, aim, multiplier(world))
    return Hint(move_of(best.swap), f"Swap {what}: {why}.", detail=best.swap)


def move_of(swap: Pair) -> str:
    return f"swap {cell_name(swap[0])} {_DIRECTIONS[swap[1] - swap[0]]}"


def _name(token: str) -> str:
    if token == PRISM:
        return "prism"
    shape = SHAPES[token[0]]
    return shape if len(token) == 1 else f"{shape} bomb" if BOMB in token else f"striped {shape}"


def _why(board: Board, best: Forecast, aim: Aim, times: int) -> str:
    first, (moved, other) = best.steps[0], (board[cell] for cell in best.swap)
    made = next((match.special for match in first.matches if match.special), "")
    if moved == PRISM and other in SHAPES:
        deeds = [f"clears every {SHAPES[other]}"]
    elif goes_off(moved, other):
        deeds = ["joins two specials"]
    elif made:
        deeds = [f"makes a {_name(made)}"]
    elif first.blasts:
        deeds = ["sets off a special"]
    else:
        deeds = [f"makes a match of {max(len(match.cells) for match in first.matches)}"]
    after = swapped(board, best.swap)
    holes = set(first.cells) - {match.at for match in first.matches if match.special}
    above = {c for cell in holes for c in range(cell % SIDE, cell, SIDE)}
    if any(after[cell] == SEED for cell in above):
        deeds.append("lowers a seed")
    elif len(best.steps) > 1:
        deeds.append("starts a cascade")
    # Only the first step is certain: what drops in may upset a later one.
    taken = haul(after, first.cells)
    if layers := sum(aim.ice) - sum(melted(aim.ice, after, first.cells)):
        taken["ice"] = layers
    useful = {name: taken[name] for name in aim.wanted or () if name in taken}
    least = in_words(useful or {"score": first.points * times})
    return f"it {' and '.join(deeds)}, for at least {least}"
