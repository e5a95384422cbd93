"""The omens that act during a turn. The others only bend the laws, in `omens.toml`."""

from msgspec.structs import replace

from components.dungeon import Explored
from components.dungeon_expedition import Omen, Stay
from components.health import Health
from components.words import tr
from systems.dungeon.expedition.descent import show_landmarks
from systems.dungeon.expedition.effects import harm
from systems.dungeon.expedition.state import deeds_of
from systems.dungeon.level import level_turn, player_of
from systems.world import ROOT, World

HUNGER_EVERY, AMNESIA_EVERY, AVARICE_TURNS = 8, 30, 5


def starve(world: World) -> None:
    if level_turn(world) % HUNGER_EVERY == 0 and world.get(player_of(world), Health).points > 1:
        harm(world, 1, "hunger")


def forget(world: World) -> None:
    if level_turn(world) % AMNESIA_EVERY == 0:
        world.put(ROOT, Explored(bytes(len(world.one(Explored).cells))))
        show_landmarks(world)
        world.say("omen", tr("The way you came slips from your mind."))


def hurry_midnight(world: World) -> None:
    if piles := deeds_of(world).took.count("coins"):
        stay = world.one(Stay)
        world.put(ROOT, replace(stay, hurried=stay.hurried + AVARICE_TURNS * piles))


SYSTEMS = {"hunger": starve, "amnesia": forget, "avarice": hurry_midnight}


def heed_omen(world: World) -> None:
    if system := SYSTEMS.get(world.one(Omen).name):
        system(world)
