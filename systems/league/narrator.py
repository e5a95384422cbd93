"""Systems that keep a battle's log and describe the arena for the terminal."""

from components.league import PLAYER, Descended, Field, Fought, Recap, Scenario
from components.play import Turn
from systems.league.heroes import standings
from systems.league.magician import log_lines, result_lines, title
from systems.league.outlook import forecasts_of, outlook_of
from systems.world import ROOT, World

KEPT_LINES = 200


def keep_log(world: World) -> None:
    """Add the round's log lines to the recap, and say them. The arena's omit angels' landings."""
    scenario, is_arena = world.one(Scenario), world.has(ROOT, Field)
    fights = tuple(event for event in world.events if isinstance(event, Fought))
    events = [e for e in world.events if not (is_arena and isinstance(e, Descended))]
    lines = list(log_lines(events, scenario.starts))
    if not is_arena and world.one(Turn).number == len(scenario.moves):
        lines += result_lines(standings(world))
    for line in lines:
        world.say("log", line)
    earlier = world.one(Recap).log
    if is_arena and len(lines) == 1:
        lines = []
    world.put(ROOT, Recap(fights, (*earlier, *lines)[-KEPT_LINES:]))


def describe_arena(world: World) -> None:
    """Say where the heroes and announced angels are, and which fights may come."""
    outlook = outlook_of(world)
    for hero in outlook.heroes:
        fighter = hero.fighter
        if fighter.health > 0 or fighter.number == PLAYER:
            name = title(fighter.kind, fighter.number) + " (you)" * (fighter.number == PLAYER)
            state = f"level {fighter.level}, {fighter.health} of {fighter.maximum} health"
            stunned = ", stunned" * bool(fighter.stun_rounds and fighter.health)
            world.say("hero", f"{name} is at {hero.x} {hero.y}: {state}{stunned}.")
    landings: dict[tuple[int, str], list[str]] = {}
    for omen in outlook.omens:
        angel = omen.angel
        landings.setdefault((omen.rounds, angel.name), []).append(f"{angel.x} {angel.y}")
    for (rounds, name), cells in landings.items():
        when = "next round" if rounds == 1 else f"in {rounds} rounds"
        world.say("omen", f"{name} lands {when} at {', '.join(cells)}.")
    field, last = outlook.field, len(outlook.terrain) - 1
    if field != Field(0, 0, last, last):
        corners = f"{field.left} {field.top} to {field.right} {field.bottom}"
        world.say("field", f"TheDoomer takes anyone outside {corners}.")
    for forecast in forecasts_of(outlook):
        rival, (own, theirs) = outlook.heroes[forecast.fight.heroes[1]].fighter, forecast.health
        meeting = f"{title(rival.kind, rival.number)} may meet you {if_you(forecast.move)}"
        world.say("forecast", f"{meeting}, which would leave you {own} health, and it {theirs}.")


def if_you(move: str) -> str:
    return "if you wait" if move == "wait" else f"if you go {move}"
