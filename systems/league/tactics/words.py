"""What things in Tactics are called, and what they do, for the window and the terminal."""

from components.league import TERRAINS
from components.league_tactics import SIDE, Battlefield, Identity, Objective, Order, Unit
from components.plurals import counted
from levels.league.tactics.abilities import Ability
from levels.league.tactics.cells import xy
from levels.league.tactics.kinds import KINDS, LANTERNS
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.objectives import standing

MISSIONS: dict[Objective, tuple[str, str]] = {
    "defend": ("Guard the lanterns", "Keep two of the three lanterns alight to the last round."),
    "hold": ("Hold the circle", "End rounds with a hero in the circle, and no foe."),
    "gather": ("Gather the seeds", "Two fall each round. End it with heroes on them."),
    "escort": ("Escort the Pilgrim", "He walks right after each round, if the way is clear."),
    "rout": ("Rout the raiders", "Beat every foe in time, those still to come too."),
    "magician": (
        "The Great Magician",
        "Bring him down in time. His shield gives way by 3 health a round.",
    ),
}
_COUNTED = {
    "hold": "rounds held",
    "gather": "seeds",
    "escort": "steps",
    "rout": "foes",
    "magician": "damage",
}
ABOUT = {
    "imp": "Bites the next cell.",
    "spider": "Bites the next cell, and a hero there cannot walk away.",
    "archer": "Shoots the first thing in its line.",
    "toad": "Spits over things, at a fixed distance.",
    "ogre": "Sweeps the three cells in front of it.",
    "magician": "His beam hits everything in its line. He cannot be stunned or pinned.",
    "lantern": "Two must stay alight. It cannot be pushed.",
    "pilgrim": "He walks one cell right after each round, and must reach the rim.",
}
ANGELS = {
    "DamageAngel": "+1 damage for this battle",
    "DarkAngel": "takes 2 health",
    "Dracula": "takes 1 health, and the taker does 1 less damage for this battle",
    "GoodBoy": "heals 1, and +1 damage for this battle",
    "LevelUpAngel": "+1 maximum health for good, and heals in full",
    "LifeGiver": "heals 3",
    "SmallAngel": "heals 1, and +1 step for this battle",
    "Spawner": "heals 1, and raises one of the fallen on the taker's side",
    "TheDoomer": "kills whoever is there, unless shielded",
    "XPAngel": "+1 maximum health for good, and heals 1",
}
UPGRADES = {  # the coach's favourites first
    "cleave": "also hits the cells on either side",
    "venom": "does 1 damage",
    "siphon": "does 2 damage",
    "momentum": "gives the Rogue another turn when it kills, once a round",
    "shrapnel": "does 1 damage to all that it pushes",
    "concussion": "always stuns",
    "rebuke": "does 1 damage as it turns a foe",
    "flanker": "works from a foe's side too",
    "headsman": "does 3 damage, and slays the wounded with 4 health or less",
    "long arc": "reaches 6 cells",
    "triumph": "heals the Knight by 1",
    "net": "also pins the foes on either side",
    "shared cup": "heals whichever hero is the most wounded",
    "backdraft": "pushes all that it hits",
    "thrown knife": "reaches 3 cells",
    "shockwave": "also hits and pushes the cells on either side",
    "battering ram": "pushes until its target crashes",
    "far spark": "reaches 4 cells",
    "scorched earth": "leaves fire for 2 rounds",
    "undertow": "reaches across the field, and pulls all the way",
    "prism": "also turns the foes on either side",
    "wildfire": "also lights the cell behind, and burns for 3 rounds",
    "mirror": "makes the turned attack hit 2 harder still",
    "grapple": "pulls its target 2 cells",
}


def name_of(unit: Unit | Identity) -> str:
    if unit.kind == "magician":
        return "Great Magician"
    is_numbered = KINDS[unit.kind].side == "foe" or unit.kind == "lantern"
    return unit.kind.title() + f" {unit.number}" * is_numbered


def place(cell: int) -> str:
    """A cell as "x y"."""
    return "{} {}".format(*xy(cell))


def text_of(board: Board, order: Order) -> str:
    """The move text that gives an order."""
    if order.verb in ("move", "use"):
        words = order.verb, board.units[order.number].kind, order.ability, place(order.cell)
        return " ".join(filter(None, words))
    return f"choose {order.number}" if order.verb == "choose" else order.verb


def home_of(hero: str) -> str:
    return TERRAINS[KINDS[hero].home]


def span(ability: Ability) -> str:
    if ability.near == ability.far:
        return counted(ability.far, "cell")
    return f"{ability.near} to {ability.far} cells"


def about_ability(ability: Ability) -> str:
    """Describe an ability from its numbers, so that the words hold with any upgrades."""
    back = "behind or beside" if ability.from_beside else "behind"
    far = "all the way" if abs(ability.push) == SIDE - 1 else abs(ability.push)
    clauses = {
        f"{ability.damage} damage"
        + f" from {back}, or to a stunned or pinned foe" * ability.from_behind: (ability.damage),
        f"slays a wounded foe with {ability.slays} health or less": ability.slays,
        f"pushes {far}, and a crash hurts and stuns": ability.push > 0,
        f"pulls {far}": ability.push < 0,
        "pushes the four cells round it outwards": ability.blast,
        f"{ability.splash} damage to those": ability.splash,
        f"leaves fire for {ability.fire} rounds": ability.fire,
        "stuns": ability.pins == 1,
        "pins: no attack now, and no walk next round": ability.pins > 1,
        f"turns a foe to face away, and it hits {ability.boost} harder": ability.turns,
        f"heals {'the most wounded' if ability.shares else 'its user'} by 1": ability.heals,
        "a kill gives another turn, once a round": ability.again,
        "three cells wide": ability.wide,
        "two deep": ability.deep,
    }
    text = "; ".join(clause for clause, holds in clauses.items() if holds)
    over = ", over things" * ability.lobbed
    return f"{text[0].upper()}{text[1:]}. Reaches {span(ability)}{over}."


def tally(board: Board) -> str:
    """The objective's progress in words, such as "3 of 5 seeds"."""
    if board.field.objective == "defend":
        return f"{len(board.living('ward'))} of {LANTERNS} alight"
    done, wanted = standing(board)
    return f"{min(done, wanted)} of {wanted} {_COUNTED[board.field.objective]}"


def title_of(field: Battlefield) -> str:
    return MISSIONS[field.objective][0]
