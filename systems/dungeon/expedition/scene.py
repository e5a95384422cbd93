"""An expedition's scene: the dungeon's, with what the ghosts will do and all that is carried."""

from msgspec import structs

from components.dungeon import DungeonOptions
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
from components.words import joined, tr
from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.content import EXPLORERS
from levels.dungeon.expedition.spots import (
    cell_of,
    spots_in,
)
from levels.dungeon.expedition2.chase import advance, warden_in
from systems.dungeon.expedition.bearings import COMPASS, bearing, keys_leant_to
from systems.dungeon.expedition.descent import signs_of
from systems.dungeon.expedition.forecast import field_of, item_bits, moment_of, spooks_of
from systems.dungeon.expedition.intents import coming_blow, danger_in, intent_of
from systems.dungeon.expedition.midnight import frost_of, midnight_of
from systems.dungeon.expedition.offers import cards_of
from systems.dungeon.expedition.powers import cooldown_of, feats_now
from systems.dungeon.expedition.sight import noticed
from systems.dungeon.expedition.state import (
    generator_of,
    levels_in,
    place_of,
    relics_of,
    tree_in,
    unknown_bits,
)
from systems.dungeon.level import player_cell, player_of
from systems.dungeon.names import (
    TITLES,
)
from systems.dungeon.scene import scene_with
from systems.play import is_over
from systems.world import ROOT, World


def scene(world: World, reveal: bool) -> Scene:
    spooks, field = spooks_of(world), field_of(world)
    now = moment_of(world, tuple(spooks.values()), item_bits(world))
    shown = list(spooks) if reveal else noticed(world)
    after = now if is_over(world) else advance(now, now.at, field)
    intents = {
        entity: intent_of(now, after, index, field)
        for index, entity in enumerate(spooks)
        if entity in shown
    }
    threats = 0 if is_over(world) else danger_in(now, [spooks[e] for e in shown], field)
    marked = sorted(map(cell_of, spots_in(threats & ~(0 if reveal else unknown_bits(world)))))
    base = scene_with(world, reveal, intents, [list(cell) for cell in marked])

    power, place, offer = world.one(Power), place_of(world), world.find(ROOT, Offer)
    signs, cards, locks = (
        signs_of(world),
        () if is_over(world) else cards_of(world),
        world.one(Stay).locks,
    )
    is_ready = not power.ready_in and not field.laws.powerless
    warden, here = warden_in(now), player_cell(world)
    fighting = warden if warden and warden.dazed != BEATEN else None
    coming, coming_in = (0, 0) if is_over(world) else coming_blow(now, field)
    later = tuple(map(cell_of, spots_in(coming)))
    stages = {level: each.stage for (level, _), each in tree_in(world).items()}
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
        "wardens": [stage.warden for stage in stages.values() if stage.warden],
        "warden_rule": fighting.rule.text if fighting else None,
        "later": {"cells": [list(cell) for cell in later], "turns": coming_in} if later else None,
        "levels": levels_in(world),
        "bearings": [COMPASS[bearing(here, key)] for key in keys_leant_to(world) if key != here],
        "frost": frost_of(world),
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
        "escaping": place.is_last and (not now.locks or bool(place.stage.warden and not warden)),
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
        generator=generator_of(world),
        coils=tuple(map(cell_of, warden.marks)) if warden and warden.kind == "wyrm" else (),
        dark=_dark(now),
        coming=later,
        coming_in=coming_in,
    )
    summary = tr(
        "{explorer} on level {level}, {health} health",
        explorer=TITLES[power.explorer],
        level=place.level,
        health=facts["health"],
    )
    return structs.replace(base, facts=facts, detail=detail, summary=summary)


def _words(card: Card) -> str:
    return str(joined([card.text, card.price, card.cost and tr("Costs {cost}.", cost=card.cost)]))


def _dark(now: Moment) -> int:
    """The way that the King is marching, as 1 for east or -1 for west, or 0 if none is."""
    for king in (ghost for ghost in now.ghosts if ghost.kind == "king"):
        return king.facing * (king.dazed != BEATEN) if warden_in(now) else 1
    return 0
