"""Plays a whole scenario and returns its log and results, keeping no history."""

from components.league import Scenario
from components.play import Turn
from systems.league.heroes import muster, standings
from systems.league.magician import log_lines, result_line, result_lines
from systems.league.round import ROUND
from systems.world import ROOT, World


def simulate(scenario: Scenario) -> str:
    world = World(ROUND)
    world.put(ROOT, Turn())
    muster(world, scenario)
    lines: list[str] = []
    for _ in scenario.moves:
        world.events = []
        world.run_turn()
        if scenario.stage == 2:
            lines += [*log_lines(world.events, scenario.starts), ""]
    heroes = standings(world)
    lines += result_lines(heroes) if scenario.stage == 2 else [*map(result_line, heroes), ""]
    return "".join(f"{line}\n" for line in lines)
