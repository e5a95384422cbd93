"""Counting a battle's objective, and deciding whether the battle is won or lost."""

from msgspec.structs import replace

from components.league_tactics import SIDE, Battlefield, Foe, Hero, Place, Progress, Ward
from components.play import Status
from levels.league.tactics.cells import RAYS, RIGHT, xy
from levels.league.tactics.kinds import LANTERNS_TO_KEEP, MOST_A_ROUND
from systems.league.tactics.battle.units import blocked_cells, cell_of, due_now, kind_of, living
from systems.world import ROOT, World


def count_objective(world: World) -> None:
    """Count a held circle or gathered seeds, or walk the Pilgrim."""
    field = world.one(Battlefield)
    heroes = {cell_of(world, hero) for hero in living(world, Hero)}
    if field.objective == "hold":
        foes = {cell_of(world, foe) for foe in living(world, Foe)}
        if foes.isdisjoint(field.circle) and not heroes.isdisjoint(field.circle):
            add_to_count(world, 1)
    elif field.objective == "gather":
        add_to_count(world, sum(seed.cell in heroes for seed in due_now(world, field.seeds)))
    elif field.objective == "escort":
        for pilgrim in living(world, Ward):
            ahead = RAYS[cell_of(world, pilgrim)][RIGHT]
            if ahead and ahead[0] not in blocked_cells(world):
                world.put(pilgrim, Place(ahead[0]))


def judge_battle(world: World) -> None:
    """End the battle if the party is beaten or the objective is complete."""
    if defeat(world):
        _decide(world, "lost")
    elif _is_complete(world):
        _decide(world, "won")


def judge_round(world: World) -> None:
    """Judge the battle as a round ends, when a defence counts the round and time can run out."""
    if world.one(Battlefield).objective == "defend" and not defeat(world):
        add_to_count(world, 1)
    judge_battle(world)
    if is_undecided(world) and _is_out_of_time(world):
        _decide(world, "lost")


def is_undecided(world: World) -> bool:
    return world.one(Progress).outcome == "playing"


def defeat(world: World) -> str:
    """The ending's key if the heroes or their wards have fallen, and otherwise ""."""
    objective, wards = world.one(Battlefield).objective, len(living(world, Ward))
    if not living(world, Hero):
        return "fallen"
    if objective == "defend" and wards < LANTERNS_TO_KEEP:
        return "lanterns"
    return "pilgrim" if objective == "escort" and not wards else ""


def add_to_count(world: World, amount: int) -> None:
    progress = world.one(Progress)
    world.put(ROOT, replace(progress, count=progress.count + amount))


def dead_foes(world: World) -> int:
    return len(world.ids(Foe)) - len(living(world, Foe))


def _is_complete(world: World) -> bool:
    field, count = world.one(Battlefield), world.one(Progress).count
    match field.objective:
        case "defend":
            return count >= field.rounds
        case "escort":
            return any(xy(cell_of(world, ward))[0] == SIDE - 1 for ward in living(world, Ward))
        case "magician":
            return all(kind_of(world, foe) != "magician" for foe in living(world, Foe))
        case "rout":
            return count + dead_foes(world) >= field.goal
        case "hold" | "gather":
            return count >= field.goal


def _is_out_of_time(world: World) -> bool:
    """Whether no round is left, or too few to complete a circle or a harvest."""
    field, progress = world.one(Battlefield), world.one(Progress)
    left, most = field.rounds - progress.round, MOST_A_ROUND.get(field.objective)
    return left <= 0 or (most is not None and progress.count + most * left < field.goal)


def _decide(world: World, outcome: Status) -> None:
    world.put(ROOT, replace(world.one(Progress), outcome=outcome))
