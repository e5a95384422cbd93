"""Small battles for tests."""

from msgspec import structs

from components.health import Health
from components.league import ANGELS, CLASSES, Fighter, Hero, Placed, Scenario
from levels.league.scenario import parse_scenario, write_scenario
from levels.rng import Rng
from systems.league.classes import first_modifiers, full_health, shifted_by
from systems.league.simulator import simulate
from tests.playing import play

EXAMPLE = "1 2\nVL\n2\nK 0 1\nP 0 0\n2\nL_\n__\n1 LifeGiver,0,0\n2 XPAngel,0,0 Spawner,0,0\n"
EXAMPLE_OUTPUT = """\
~~ Round 1 ~~
Angel LifeGiver was spawned at 0 0
LifeGiver helped Knight 0
LifeGiver helped Pyromancer 1

~~ Round 2 ~~
Player Knight 0 was killed by Pyromancer 1
Angel XPAngel was spawned at 0 0
XPAngel helped Pyromancer 1
Pyromancer 1 reached level 1
Angel Spawner was spawned at 0 0
Spawner helped Knight 0
Player Knight 0 was brought to life by an angel

~~ Results ~~
K 0 0 200 0 0
P 1 250 550 0 0
"""


def output(text):
    return simulate(parse_scenario(text.encode()))


def fighter(kind, *shifts, level=0, **state):
    modifiers, full = first_modifiers(kind), full_health(kind, level)
    for shift in shifts:
        modifiers = shifted_by(modifiers, shift)
    return structs.replace(Fighter(0, kind, level, 0, full, full, modifiers), **state)


class Strip:
    """A battle on one row. Heroes are like "K0 P2", and a round like "R_ Dracula1": by column."""

    def __init__(self, row, heroes, *rounds):
        def placed(words):
            return tuple(Placed(word[:-1], int(word[-1]), 0) for word in words)

        moves = tuple(round.split()[0] for round in rounds)
        angels = tuple(placed(round.split()[1:]) for round in rounds)
        scenario = Scenario((row,), placed(heroes.split()), moves, angels)
        self.run = play("league", board=write_scenario(scenario))

    def give(self, number, *components, health=None):
        world = self.run.world
        entity = world.ids(Hero)[number]
        for component in components:
            world.put(entity, component)
        if health is not None:
            world.put(entity, Health(health, world.get(entity, Health).maximum))
        return self

    def play(self, rounds=1):
        for _ in range(rounds):
            result = self.run.play("wait")
            assert not result.refusal
        self.log = [said.text for said in result.said if said.id == "log"][1:]
        if "~~ Results ~~" in self.log:
            end = self.log.index("~~ Results ~~")
            self.log, self.results = self.log[:end], self.log[end + 1 :]
        self.fights = self.run.scene().detail.recap.fights
        return self

    def __getitem__(self, number):
        return self.run.scene().detail.heroes[number].fighter

    @property
    def columns(self):
        return [hero.x for hero in self.run.scene().detail.heroes]


def brawl(seed):
    """A crowded little map, thick with angels, on which every rule comes into play."""
    rng = Rng(seed, "brawl")
    width, height, heroes = rng.between(1, 3), rng.between(1, 2), rng.between(2, 7)
    favoured = [*ANGELS, *["Spawner"] * 4, *[rng.choice(ANGELS)] * 8]

    def somewhere(names):
        return Placed(rng.choice(names), rng.below(width), rng.below(height))

    terrain = tuple("".join(rng.choice("LVDW") for _ in range(width)) for _ in range(height))
    starts = tuple(somewhere(list(CLASSES)) for _ in range(heroes))
    moves = []
    for _ in range(rng.between(1, 20)):
        word = "".join(rng.choice("UDLR______") for _ in range(heroes))
        moves += [word, word.translate(str.maketrans("UDLR", "DURL"))]
    stage = 1 if seed % 8 == 0 else 2
    angels = [[somewhere(favoured) for _ in range(rng.below(6) * (stage - 1))] for _ in moves]
    return Scenario(terrain, starts, tuple(moves), tuple(map(tuple, angels)), stage)
