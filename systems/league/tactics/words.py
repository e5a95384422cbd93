"""What things in Tactics are called, and what they do, for the window and the terminal."""

from components.league import CLASSES, TERRAINS
from components.league_tactics import SIDE, Battlefield, Identity, Objective, Order, Unit
from components.words import joined, tr, tr_as, tr_count
from levels.league.tactics.abilities import Ability
from levels.league.tactics.cells import xy
from levels.league.tactics.kinds import KINDS, LANTERNS
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.objectives import standing
from systems.league.names import ABILITY_NAMES

MISSIONS: dict[Objective, tuple[str, str]] = {
    "defend": (
        tr("Guard the lanterns"),
        tr("Keep two of the three lanterns alight to the last round."),
    ),
    "hold": (tr("Hold the circle"), tr("End rounds with a hero in the circle, and no foe.")),
    "gather": (tr("Gather the seeds"), tr("Two fall each round. End it with heroes on them.")),
    "escort": (
        tr("Escort the Pilgrim"),
        tr("He walks right after each round, if the way is clear."),
    ),
    "rout": (tr("Rout the raiders"), tr("Beat every foe in time, those still to come too.")),
    "magician": (
        tr("The Great Magician"),
        tr("Bring him down in time. His shield gives way by 3 health a round."),
    ),
}
UNIT_NAMES = {
    **{name.lower(): name for name in CLASSES.values()},
    "imp": tr("Imp"),
    "spider": tr("Spider"),
    "archer": tr("Archer"),
    "toad": tr("Toad"),
    "ogre": tr("Ogre"),
    "magician": tr("Great Magician"),
    "lantern": tr("Lantern"),
    "pilgrim": tr("Pilgrim"),
}
ABOUT = {
    "imp": tr("Bites the next cell."),
    "spider": tr("Bites the next cell, and a hero there cannot walk away."),
    "archer": tr("Shoots the first thing in its line."),
    "toad": tr("Spits over things, at a fixed distance."),
    "ogre": tr("Sweeps the three cells in front of it."),
    "magician": tr("His beam hits everything in its line. He cannot be stunned or pinned."),
    "lantern": tr("Two must stay alight. It cannot be pushed."),
    "pilgrim": tr("He walks one cell right after each round, and must reach the rim."),
}
ANGELS = {
    "DamageAngel": tr("+1 damage for this battle"),
    "DarkAngel": tr("takes 2 health"),
    "Dracula": tr("takes 1 health, and the taker does 1 less damage for this battle"),
    "GoodBoy": tr("heals 1, and +1 damage for this battle"),
    "LevelUpAngel": tr("+1 maximum health for good, and heals in full"),
    "LifeGiver": tr("heals 3"),
    "SmallAngel": tr("heals 1, and +1 step for this battle"),
    "Spawner": tr("heals 1, and raises one of the fallen on the taker's side"),
    "TheDoomer": tr("kills whoever is there, unless shielded"),
    "XPAngel": tr("+1 maximum health for good, and heals 1"),
}
UPGRADES = {  # each one's name and what it does, the coach's favourites first
    "cleave": (tr_as("upgrade", "Cleave"), tr("Execute also hits the cells on either side.")),
    "venom": (tr_as("upgrade", "Venom"), tr("Paralysis does 1 damage.")),
    "siphon": (tr_as("upgrade", "Siphon"), tr("Drain does 2 damage.")),
    "momentum": (
        tr_as("upgrade", "Momentum"),
        tr("Backstab gives the Rogue another turn when it kills, once a round."),
    ),
    "shrapnel": (
        tr_as("upgrade", "Shrapnel"),
        tr("Fireblast does 1 damage to all that it pushes."),
    ),
    "concussion": (tr_as("upgrade", "Concussion"), tr("Slam always stuns.")),
    "rebuke": (tr_as("upgrade", "Rebuke"), tr("Deflect does 1 damage as it turns a foe.")),
    "flanker": (tr_as("upgrade", "Flanker"), tr("Backstab works from a foe's side too.")),
    "headsman": (
        tr_as("upgrade", "Headsman"),
        tr("Execute does 3 damage, and slays the wounded with 4 health or less."),
    ),
    "long arc": (tr_as("upgrade", "Long arc"), tr("Fireblast reaches 6 cells.")),
    "triumph": (tr_as("upgrade", "Triumph"), tr("Execute heals the Knight by 1.")),
    "net": (tr_as("upgrade", "Net"), tr("Paralysis also pins the foes on either side.")),
    "shared cup": (
        tr_as("upgrade", "Shared cup"),
        tr("Drain heals whichever hero is the most wounded."),
    ),
    "backdraft": (tr_as("upgrade", "Backdraft"), tr("Ignite pushes all that it hits.")),
    "thrown knife": (tr_as("upgrade", "Thrown knife"), tr("Backstab reaches 3 cells.")),
    "shockwave": (
        tr_as("upgrade", "Shockwave"),
        tr("Slam also hits and pushes the cells on either side."),
    ),
    "battering ram": (
        tr_as("upgrade", "Battering ram"),
        tr("Slam pushes until its target crashes."),
    ),
    "far spark": (tr_as("upgrade", "Far spark"), tr("Ignite reaches 4 cells.")),
    "scorched earth": (
        tr_as("upgrade", "Scorched earth"),
        tr("Fireblast leaves fire for 2 rounds."),
    ),
    "undertow": (
        tr_as("upgrade", "Undertow"),
        tr("Drain reaches across the field, and pulls all the way."),
    ),
    "prism": (tr_as("upgrade", "Prism"), tr("Deflect also turns the foes on either side.")),
    "wildfire": (
        tr_as("upgrade", "Wildfire"),
        tr("Ignite also lights the cell behind, and burns for 3 rounds."),
    ),
    "mirror": (
        tr_as("upgrade", "Mirror"),
        tr("Deflect makes the turned attack hit 2 harder still."),
    ),
    "grapple": (tr_as("upgrade", "Grapple"), tr("Paralysis pulls its target 2 cells.")),
}


def name_of(unit: Unit | Identity) -> str:
    is_numbered = unit.kind in ("imp", "spider", "archer", "toad", "ogre", "lantern")
    return joined([UNIT_NAMES[unit.kind], str(unit.number) * is_numbered])


def use_of(hero: Unit, ability: str) -> str:
    return tr("{name} uses {ability}.", name=name_of(hero), ability=ABILITY_NAMES[ability])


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
        return tr_count("{count} cell", "{count} cells", ability.far)
    return tr_count(
        "{near} to {count} cell", "{near} to {count} cells", ability.far, near=ability.near
    )


def about_ability(ability: Ability) -> str:
    """Describe an ability from its numbers, so that the words hold with any upgrades."""
    damage, push, is_all_the_way = ability.damage, abs(ability.push), abs(ability.push) == SIDE - 1
    blow = tr("{damage} damage", damage=damage)
    if ability.from_beside:
        blow = tr(
            "{damage} damage from behind or beside, or to a stunned or pinned foe", damage=damage
        )
    elif ability.from_behind:
        blow = tr("{damage} damage from behind, or to a stunned or pinned foe", damage=damage)
    pushes, pulls = (
        tr("pushes {push}, and a crash hurts and stuns", push=push),
        tr("pulls {push}", push=push),
    )
    if is_all_the_way:
        pushes, pulls = (
            tr("pushes all the way, and a crash hurts and stuns"),
            tr("pulls all the way"),
        )
    heals = tr("heals the most wounded by 1") if ability.shares else tr("heals its user by 1")
    clauses = {
        blow: damage,
        tr("slays a wounded foe with {health} health or less", health=ability.slays): ability.slays,
        pushes: ability.push > 0,
        pulls: ability.push < 0,
        tr("pushes the four cells round it outwards"): ability.blast,
        tr("{damage} damage to those", damage=ability.splash): ability.splash,
        tr_count(
            "leaves fire for {count} round", "leaves fire for {count} rounds", ability.fire
        ): ability.fire,
        tr("stuns"): ability.pins == 1,
        tr("pins: no attack now, and no walk next round"): ability.pins > 1,
        tr(
            "turns a foe to face away, and it hits {boost} harder", boost=ability.boost
        ): ability.turns,
        heals: ability.heals,
        tr("a kill gives another turn, once a round"): ability.again,
        tr("three cells wide"): ability.wide,
        tr("two deep"): ability.deep,
    }
    cells = span(ability)
    reach = (
        tr("Reach: {cells}, over things.", cells=cells)
        if ability.lobbed
        else tr("Reach: {cells}.", cells=cells)
    )
    return joined([sentence([clause for clause, holds in clauses.items() if holds]), reach])


def sentence(clauses: list[str], otherwise: str = "") -> str:
    """Clauses that each stand alone, with semicolons between them."""
    return joined(clauses, "; ").capitalize() + "." if clauses else otherwise


def tally(board: Board) -> str:
    """The objective's progress in words, such as "3 of 5 seeds"."""
    if board.field.objective == "defend":
        return tr("{done} of {wanted} alight", done=len(board.living("ward")), wanted=LANTERNS)
    done, wanted = standing(board)
    done = min(done, wanted)
    return {
        "hold": tr_count(
            "{done} of {count} round held", "{done} of {count} rounds held", wanted, done=done
        ),
        "gather": tr_count("{done} of {count} seed", "{done} of {count} seeds", wanted, done=done),
        "escort": tr_count("{done} of {count} step", "{done} of {count} steps", wanted, done=done),
        "rout": tr_count("{done} of {count} foe", "{done} of {count} foes", wanted, done=done),
        "magician": tr("{done} of {wanted} damage", done=done, wanted=wanted),
    }[board.field.objective]


def title_of(field: Battlefield) -> str:
    return MISSIONS[field.objective][0]
