"""The hint: a good swap, with what it will do in words."""

from components.gems import BOMB, PRISM, SEED, SHAPES, SIDE, Board, GemsOptions, Pair
from components.scene import Hint
from components.words import joined, tr
from levels.gems.goals import in_words
from levels.gems.lines import cell_name, goes_off, swapped
from systems.gems.cells import board_of, ice_of
from systems.gems.clearing import haul, melted
from systems.gems.forecast import Forecast, forecast
from systems.gems.quest import multiplier, quest_of, still_wanted
from systems.gems.solver import Aim, best_swap
from systems.world import World

_DIRECTIONS = {-SIDE: "up", SIDE: "down", -1: "left", 1: "right"}
_WAYS = {-SIDE: tr("upwards"), SIDE: tr("downwards"), -1: tr("to the left"), 1: tr("to the right")}
_GEMS = {
    "heart": tr("the heart"),
    "hex": tr("the hex"),
    "star": tr("the star"),
    "bar": tr("the bar"),
    "drop": tr("the drop"),
    "kite": tr("the kite"),
    "triangle": tr("the triangle"),
    "moon": tr("the moon"),
}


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
    what = tr(
        "Swap {gem} at {cell} {way}.",
        gem=_name(board[start]),
        cell=cell_name(start),
        way=_WAYS[end - start],
    )
    why = _why(board, best, aim, multiplier(world))
    return Hint(move_of(best.swap), joined([what, why]), detail=best.swap)


def hint_caption(world: World, swap: Pair) -> str:
    """The hint's reason without the cell's name, for a picture that points at the gem."""
    board, aim = board_of(world), aim_of(world)
    why = _why(board, forecast(board, swap, aim.specials, aim.ice), aim, multiplier(world))
    return joined([tr("Swap this gem {way}.", way=_WAYS[swap[1] - swap[0]]), why])


def move_of(swap: Pair) -> str:
    return f"swap {cell_name(swap[0])} {_DIRECTIONS[swap[1] - swap[0]]}"


def _name(token: str) -> str:
    if token == PRISM:
        return tr("the prism")
    if len(token) == 1:
        return _GEMS[SHAPES[token]]
    return tr("the bomb") if BOMB in token else tr("the striped gem")


def _why(board: Board, best: Forecast, aim: Aim, times: int) -> str:
    first, (moved, other) = best.steps[0], (board[cell] for cell in best.swap)
    made = next((match.special for match in first.matches if match.special), "")
    if moved == PRISM and other in SHAPES:
        deeds = [tr("It clears every gem of that colour.")]
    elif goes_off(moved, other):
        deeds = [tr("It joins two specials.")]
    elif made == PRISM:
        deeds = [tr("It makes a prism.")]
    elif made:
        deeds = [tr("It makes a bomb.") if BOMB in made else tr("It makes a striped gem.")]
    elif first.blasts:
        deeds = [tr("It sets off a special.")]
    else:
        length = max(len(match.cells) for match in first.matches)
        deeds = [tr("It makes a match of {length}.", length=length)]
    after = swapped(board, best.swap)
    holes = set(first.cells) - {match.at for match in first.matches if match.special}
    above = {c for cell in holes for c in range(cell % SIDE, cell, SIDE)}
    if any(after[cell] == SEED for cell in above):
        deeds.append(tr("A seed comes down."))
    elif len(best.steps) > 1:
        deeds.append(tr("A cascade follows."))
    # Only the first step is certain: what drops in may upset a later one.
    taken = haul(after, first.cells)
    if layers := sum(aim.ice) - sum(melted(aim.ice, after, first.cells)):
        taken["ice"] = layers
    useful = {name: taken[name] for name in aim.wanted or () if name in taken}
    least = in_words(useful or {"score": first.points * times})
    return joined([*deeds, tr("You get at least {gains}.", gains=least)])
