"""The systems that run a wave to its end, and settle what it leaves."""

from components.health import Health
from components.hedge import Builds, Ended, Garden, Ghost, Marching, Schedule, Stock, WaveHeld
from components.play import Turn
from components.words import tr
from levels.hedge.economy import HEALTH, oil_after
from levels.hedge.ghosts import GHOSTS
from levels.hedge.ways import ways
from systems.hedge.outlook import coming_wave, defence_of, seedling_of, wave_number
from systems.play import add_score, count_turn, end_game
from systems.world import ROOT, World

FOR_A_WAVE, FOR_SAVED_OIL, FOR_HEALTH = 100, 5, 50


def march(world: World) -> None:
    """Have esper run the systems of a step, again and again until no ghost is left."""
    step = 0
    while world.ids(Ghost):
        world.put(ROOT, Marching(step))
        world.run_tick()
        world.beat("step")
        step += 1
    world.drop(ROOT, Marching)


def settle_wave(world: World) -> None:
    """End the game, or pay for the wave that was held and deal the next one's shapes."""
    health, stock = world.get(seedling_of(world), Health).points, world.one(Stock)
    number, wave = wave_number(world), coming_wave(world)
    world.put(ROOT, Builds())
    if not health:
        end_game(world, "lost", "withered", ending)
        return
    _announce_held(world, number, stock.oil)
    add_score(world, FOR_A_WAVE + FOR_SAVED_OIL * stock.oil, "wave")
    count_turn(world)
    if number == len(world.one(Schedule).waves):
        add_score(world, FOR_HEALTH * health, "health")
        end_game(world, "won", "dawn", ending)
    else:
        world.put(ROOT, Stock(oil_after(stock, wave.oil), coming_wave(world).hand))


def ending(world: World) -> str:
    health, waves = world.get(seedling_of(world), Health).points, len(world.one(Schedule).waves)
    if world.one(Turn).number < waves:
        return tr(
            "The seedling withered in wave {wave} of {waves}.", wave=wave_number(world), waves=waves
        )
    if health == HEALTH:
        return tr("Dawn has come, and no ghost ever touched the seedling.")
    return tr(
        "Dawn has come, and the seedling has {health} of its {most} health.",
        health=health,
        most=HEALTH,
    )


def _announce_held(world: World, number: int, saved: int) -> None:
    fates = (event.fate for event in world.events if isinstance(event, Ended))
    damage = sum(GHOSTS[fate.kind].bite for fate in fates if fate.health)
    garden = world.one(Garden)
    paths = zip(garden.gates, ways(garden, defence_of(world).hedges), strict=True)
    longest = max(len(way) - 1 for gate, way in paths if gate.opens <= number)
    world.emit(WaveHeld(number, damage, saved, longest))
    if damage:
        world.say(
            "held",
            tr(
                "Wave {number} is over, and cost the seedling {damage} health.",
                number=number,
                damage=damage,
            ),
        )
    else:
        world.say("held", tr("Wave {number} is over, and no ghost got through.", number=number))
