"""An expedition's scene: the dungeon's, with what the ghosts will do and all that is carried."""

from msgspec import structs

from components.dungeon import Cell, DungeonOptions, Intent
from components.dungeon_expedition import (
    BEATEN,
    Card,
    ExpeditionSight,
    Offer,
    Omen,
    Power,
    Purse,
    Route,
    Stay,
)
from components.health import Health
from components.scene import Scene
from levels.dungeon.expedition import ghosts
from levels.dungeon.expedition.chase import Moment, advance
from levels.dungeon.expedition.content import EXPLORERS
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.ghosts import Spook
from levels.dungeon.expedition.spots import (
    STRIDES,
    Bits,
    beside,
    bits_of,
    cell_of,
    run_from,
    spots_in,
)
from systems.dungeon.expedition.descent import signs_of
from systems.dungeon.expedition.forecast import field_of, item_bits, moment_of, spooks_of
from systems.dungeon.expedition.midnight import midnight_of
from systems.dungeon.expedition.offers import cards_of
from systems.dungeon.expedition.powers import cooldown_of, feats_now
from systems.dungeon.expedition.sight import noticed
from systems.dungeon.expedition.state import place_of, relics_of, unknown_bits
from systems.dungeon.intents import turns_to_rest
from systems.dungeon.level import player_of
from systems.dungeon.scene import scene_with
from systems.play import is_over
from systems.world import ROOT, World

_UNHURRIED = ("asleep", "waking", "lurking", "aiming", "alarmed")  # moods that do not show a rest


def scene(world: World, reveal: bool) -> Scene:
    spooks, field = spooks_of(world), field_of(world)
    now = moment_of(world, tuple(spooks.values()), item_bits(world))
    shown = list(spooks) if reveal else noticed(world)
    after = now if is_over(world) else advance(now, now.at, field)
    intents = {
        entity: _intent(ghost, after.ghosts[index], index in after.touched, now.turn + 1, field)
        for index, (entity, ghost) in enumerate(spooks.items())
        if entity in shown
    }
    threats = 0 if is_over(world) else _danger(now, [spooks[e] for e in shown], field)
    marked = sorted(map(cell_of, spots_in(threats & ~(0 if reveal else unknown_bits(world)))))
    base = scene_with(world, reveal, intents, [list(cell) for cell in marked])

    power, place, offer = world.one(Power), place_of(world), world.find(ROOT, Offer)
    signs, cards, locks = (
        signs_of(world),
        () if is_over(world) else cards_of(world),
        world.one(Stay).locks,
    )
    is_ready = not power.ready_in and not field.laws.powerless
    facts = base.facts | {
        "mode": world.one(DungeonOptions).mode,
        "explorer": power.explorer,
        "power": {
            "name": EXPLORERS[power.explorer].power,
            "ready": is_ready,
            "ready_in": power.ready_in,
        },
        "most_health": world.get(player_of(world), Health).maximum,
        "coins": world.one(Purse).coins,
        "relics": list(relics_of(world)),
        "omen": world.one(Omen).name or None,
        "warden": place.stage.warden or None,
        "offer": [{"name": card.name, "text": _words(card)} for card in cards if card.can_pay],
        "doors": [
            {
                "position": list(sign.cell),
                "region": sign.region,
                "danger": sign.danger,
                "reward": sign.reward,
                "omen": sign.omen or None,
                "warden": sign.warden or None,
            }
            for sign in signs
        ],
        "locks": [locks - now.locks.bit_count(), locks],
        "route": list(world.one(Route).lanes),
        "midnight": midnight_of(world),
        "escaping": place.is_last and (bool(place.stage.warden) or not now.locks),
    }
    feats = feats_now(world) if is_ready else {}
    aims = {way: cell_of(feat.gate or feat.to) for way, feat in feats.items()}
    detail = ExpeditionSight(
        **structs.asdict(base.detail) | {"aims": base.detail.aims | {"power": aims}},
        signs=signs,
        source=offer.source if offer and cards else "",
        cards=cards,
        cooldown=cooldown_of(world),
        set_snare=cell_of(now.set_snare[0]) if now.turn < now.set_snare[1] else None,
    )
    summary = f"{power.explorer.capitalize()} on level {place.level}, {facts['health']} health"
    return structs.replace(base, facts=facts, detail=detail, summary=summary)


def _words(card: Card) -> str:
    return " ".join(filter(None, (card.text, card.price, card.cost and f"Costs {card.cost}.")))


def _intent(ghost: Spook, after: Spook, strikes: bool, turn: int, field: Field) -> Intent:
    period, state = ghosts.rest_period(ghost, field), ghost.mood
    if ghost.dazed:
        state = "beaten" if ghost.dazed > BEATEN // 2 else f"dazed {ghost.dazed}"
    elif ghost.kind == "wailer" and ghost.mood == "brooding":
        turns = turns_to_rest(turn, ghosts.WAIL_EVERY)
        state = "wailing" if turns == 1 else f"wails in {turns}"
    elif ghost.mood not in _UNHURRIED and not ghosts.stirs(ghost, turn, field):
        state = "resting"
    watches: list[Cell] = []
    if ghost.kind == "sentry" and ghost.mood == "patrolling" and not ghost.dazed:
        sight, clear = ghosts.hearing(ghosts.SENTRY_SIGHT, field), field.floor & ~field.shut
        watches = [
            cell_of(s) for by in STRIDES.values() for s in run_from(ghost.at, by, sight, clear)
        ]
    is_counting = period and not ghost.dazed and ghost.mood != "asleep"
    rests_in = turns_to_rest(turn, period) if is_counting else None
    return Intent(state, cell_of(after.at), rests_in, tuple(watches), strikes)


def _danger(now: Moment, shown: list[Spook], field: Field) -> Bits:
    """The spots that the shown ghosts threaten: exact within a step, and estimated beyond."""
    threats = ghosts.threats_of(shown, now.turn + 1, field)
    near = (1 << now.at | beside(1 << now.at)) & field.floor
    exact = bits_of(to for to in spots_in(near) if shown and advance(now, to, field).touched)
    return threats & field.floor & ~near | exact
