from components.dungeon_expedition import Omen, Purse
from components.health import Health
from systems.dungeon.expedition.effects import give_relic
from systems.dungeon.level import player_of
from systems.world import ROOT
from tests.dungeon.playing import dungeon, facts, whole

SHORT = {"u": "up", "d": "down", "l": "left", "r": "right", ".": "wait"}


def expedition(board, moves="", relics="", omen="", health=None, coins=0, **options):
    """`moves` are words between spaces: `rrd.` steps and waits, and `power:right` is a use."""
    run = dungeon(board, **{"mode": "expedition", "fog": "off", "generator": 1, **options})
    world = run.world
    for name in filter(None, relics.split(", ")):
        give_relic(world, name)
    if omen:
        world.put(ROOT, Omen(omen))
    if health:
        world.put(player_of(world), Health(health, world.get(player_of(world), Health).maximum))
    world.put(ROOT, Purse(coins))
    return go(run, moves)


def expedition2(*arguments, **options):
    """The same, by generator 2."""
    return expedition(*arguments, generator=2, **options)


def go(run, moves):
    for word in moves.split():
        if word.isdigit():
            lines = [f"choose {word}"]
        elif set(word) <= SHORT.keys():
            lines = [SHORT[letter] for letter in word]
        else:
            lines = [f"use {word.replace(':', ' ')}"]
        for line in lines:
            refusal = run.play(line).refusal
            assert not refusal, f"{line}: {refusal}"
    return run


def seen(run):
    """The facts, with the map, each ghost's state and the power's wait as plain values."""
    now = facts(run)
    states = [ghost["state"] for ghost in now["ghosts"]]
    return now | {"map": "/".join(whole(run)), "states": states, "wait": now["power"]["ready_in"]}


def check(run, expected):
    now = seen(run)
    assert {name: now[name] for name in expected} == expected


def drawn(board):
    return board.replace("/", "\n")
