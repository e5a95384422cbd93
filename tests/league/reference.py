"""The rules once more, line by line, with numpy's float32 and none of the project's code."""

from fractions import Fraction
from math import floor
from types import SimpleNamespace

from numpy import float32

NAMES = {"K": "Knight", "P": "Pyromancer", "R": "Rogue", "W": "Wizard"}
HEALTH = {"K": (900, 80), "P": (500, 50), "R": (600, 40), "W": (400, 30)}
HOME = {"K": ("L", 115), "P": ("V", 125), "R": ("W", 115), "W": ("D", 110)}
RACES = {
    "K": {"Execute": (100, 110, 115, 80), "Slam": (120, 90, 80, 105)},
    "P": {"Fireblast": (120, 90, 80, 105), "Ignite": (120, 90, 80, 105)},
    "R": {"Backstab": (90, 125, 120, 125), "Paralysis": (80, 120, 90, 125)},
    "W": {"Drain": (120, 90, 80, 105), "Deflect": (140, 130, 120, 100)},
}
STRATEGIES = {  # the low and the high bound, then the divisor and the shift above and below
    "K": (3, 2, 5, 50, 4, -20),
    "P": (4, 3, 4, 70, 3, -30),
    "R": (7, 5, 7, 40, 2, -10),
    "W": (4, 2, 10, 60, 5, -20),
}
SHIFTS = {
    "DamageAngel": (15, 20, 30, 40),
    "Dracula": (-20, -30, -10, -40),
    "GoodBoy": (40, 50, 40, 30),
    "LevelUpAngel": (10, 20, 15, 25),
    "SmallAngel": (10, 15, 5, 10),
}
HEALS = {
    "DarkAngel": (-40, -30, -10, -20),
    "Dracula": (-60, -40, -35, -20),
    "GoodBoy": (20, 30, 40, 50),
    "LifeGiver": (100, 80, 90, 120),
    "SmallAngel": (10, 15, 20, 25),
}


def pct(n):
    return float32(n) / float32(100)


def whole(x):
    return floor(Fraction(float(x)) + Fraction(1, 2))


def most(hero):
    return HEALTH[hero.kind][0] + HEALTH[hero.kind][1] * hero.level


def shift(hero, n):
    for key in hero.m:
        if key != ("Execute", "K"):
            hero.m[key] += pct(n)


def level_check(hero, log):
    while hero.xp >= 250 + 50 * hero.level:
        hero.level += 1
        hero.hp = most(hero) if hero.hp > 0 else hero.hp
        log.append(f"{hero.name} reached level {hero.level}")


def factor(hero, ground):
    return pct(HOME[hero.kind][1]) if ground == HOME[hero.kind][0] else float32(1)


def raws(hero, ground):
    level, critical = hero.level, 1.5 if ground == "W" and hero.fights % 3 == 1 else 1
    bases = {
        "K": (200 + 30 * level, 100 + 40 * level),
        "P": (350 + 50 * level, 150 + 20 * level, 50 + 30 * level),
        "R": ((200 + 20 * level) * critical, 40 + 10 * level),
    }
    return [whole(float32(base) * factor(hero, ground)) for base in bases[hero.kind]]


def strike(hero, victim, ground):
    """The victim's new HP and lasting effect."""
    first, second = (hero.m[ability, victim.kind] for ability in RACES[hero.kind])
    if hero.kind == "W":
        pool = min(pct(30) * float32(most(victim)), float32(victim.hp))
        damage = whole(pct(20 + 5 * hero.level) * factor(hero, ground) * first * pool)
        if victim.kind != "W":
            share, incoming = pct(min(70, 35 + 2 * hero.level)), sum(raws(victim, ground)[:2])
            damage += whole(share * factor(hero, ground) * second * float32(incoming))
        return victim.hp - damage, victim.effect
    modifiers = first, second, second
    hits = [whole(float32(raw) * m) for raw, m in zip(raws(hero, ground), modifiers, strict=False)]
    hp = victim.hp - hits[0] - hits[1]
    if hero.kind == "K":
        return hp * (100 * victim.hp >= min(40, 20 + hero.level) * most(victim)), [0, 0, 1]
    rounds = 6 if ground == "W" else 3
    return hp, [hits[2], 2, 0] if hero.kind == "P" else [hits[1], rounds, rounds]


def fight(a, b, ground, log):
    a.fights, b.fights = a.fights + 1, b.fights + 1
    (a.hp, a.effect), (b.hp, b.effect) = strike(b, a, ground), strike(a, b, ground)
    for killer, victim in ((a, b), (b, a)):
        if victim.hp <= 0:
            log.append(f"Player {victim.name} was killed by {killer.name}")
            killer.xp += max(0, 200 - 40 * (killer.level - victim.level))
    level_check(a, log)
    level_check(b, log)


def act(hero, move, stage):
    if hero.hp > 0 and hero.effect[1]:
        hero.hp, hero.effect[1] = hero.hp - hero.effect[0], hero.effect[1] - 1
    if hero.hp <= 0:
        return
    if hero.effect[2]:
        hero.effect[2] -= 1
        return
    low, high, lose, up, gain, down = STRATEGIES[hero.kind]
    if stage == 2 and Fraction(most(hero), low) < hero.hp < Fraction(most(hero), high):
        hero.hp -= hero.hp // lose
        shift(hero, up)
    elif stage == 2 and hero.hp < Fraction(most(hero), low):
        hero.hp += hero.hp // gain
        shift(hero, down)
    hero.row += {"U": -1, "D": 1}.get(move, 0)
    hero.col += {"L": -1, "R": 1}.get(move, 0)


def visit(angel, hero, log):
    verb = "hit" if angel in ("DarkAngel", "Dracula", "TheDoomer") else "helped"
    log.append(f"{angel} {verb} {hero.name}")
    column = "KPRW".index(hero.kind)
    if angel in SHIFTS:
        shift(hero, SHIFTS[angel][column])
    if angel in HEALS:
        hero.hp = min(hero.hp + HEALS[angel][column], max(hero.hp, most(hero)))
    if angel == "XPAngel":
        hero.xp += (45, 50, 40, 60)[column]
    elif angel == "LevelUpAngel":
        hero.xp = 250 + 50 * hero.level
    elif angel == "TheDoomer":
        hero.hp = 0
    elif angel == "Spawner":
        hero.hp = (200, 150, 180, 120)[column]
        log.append(f"Player {hero.name} was brought to life by an angel")
    if hero.hp <= 0:
        log.append(f"Player {hero.name} was killed by an angel")
    level_check(hero, log)


def expected_output(scenario):
    heroes, log, terrain = [], [], scenario.terrain
    for id, start in enumerate(scenario.starts):
        kind = start.name
        m = {
            (ability, victim): pct(n)
            for ability, row in RACES[kind].items()
            for victim, n in zip("KPRW", row, strict=True)
        }
        hero = SimpleNamespace(kind=kind, name=f"{NAMES[kind]} {id}", row=start.y, col=start.x, m=m)
        hero.level, hero.xp, hero.fights, hero.hp, hero.effect = 0, 0, 0, HEALTH[kind][0], [0] * 3
        heroes.append(hero)
    for n, (moves, angels) in enumerate(zip(scenario.moves, scenario.angels, strict=True), 1):
        log.append(f"~~ Round {n} ~~")
        for hero, move in zip(heroes, moves, strict=True):
            act(hero, move, scenario.stage)
        living = [hero for hero in heroes if hero.hp > 0]
        for a in living:
            here = [b for b in living if (b.row, b.col) == (a.row, a.col)]
            on_map = a.row in range(len(terrain)) and a.col in range(len(terrain[0]))
            if on_map and len(here) > 1 and here[0] is a:
                fight(a, here[1], terrain[a.row][a.col], log)
        for angel in angels:
            log.append(f"Angel {angel.name} was spawned at {angel.y} {angel.x}")
            for hero in heroes:
                fits = hero.hp <= 0 if angel.name == "Spawner" else hero.hp > 0
                if fits and (hero.row, hero.col) == (angel.y, angel.x):
                    visit(angel.name, hero, log)
        log.append("")
    results = [
        f"{h.kind} {h.level} {h.xp} {h.hp} {h.row} {h.col}" if h.hp > 0 else f"{h.kind} dead"
        for h in heroes
    ]
    lines = [*log, "~~ Results ~~", *results] if scenario.stage == 2 else [*results, ""]
    return "\n".join(lines) + "\n"
