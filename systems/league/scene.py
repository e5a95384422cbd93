"""What is shown of a battle. Nothing in League is hidden but the rounds still to come."""

from typing import Any

from components.league import (
    CLASSES,
    PLAYER,
    Battle,
    Field,
    Recap,
    Scenario,
    Standing,
)
from components.play import Turn
from components.scene import Piece, Scene
from components.words import joined, tr
from systems.league.heroes import standings
from systems.league.outlook import forecasts_of, outlook_of
from systems.world import ROOT, World


def scene(world: World, reveal: bool) -> Scene:
    scenario, battle = world.one(Scenario), _battle(world)
    facts = {"round": battle.round, "heroes": [_hero_facts(hero) for hero in battle.heroes]}
    return Scene(
        width=len(scenario.terrain[0]),
        height=len(scenario.terrain),
        board=scenario.terrain,
        facts=facts | _further_facts(battle),
        summary=_summary(battle),
        pieces=tuple(Piece(h.fighter.number, h.x, h.y, h.fighter.kind) for h in battle.heroes),
        detail=battle,
    )


def _battle(world: World) -> Battle:
    scenario, round, recap = world.one(Scenario), world.one(Turn).number, world.one(Recap)
    angels = scenario.angels[round - 1] if round else ()
    if not world.has(ROOT, Field):
        return Battle(round, len(scenario.moves), standings(world), angels, recap)
    seen = outlook_of(world)
    return Battle(
        round, None, seen.heroes, angels, recap, seen.field, seen.omens, forecasts_of(seen)
    )


def _summary(battle: Battle) -> str:
    alive = sum(hero.fighter.health > 0 for hero in battle.heroes)
    standing = tr("{alive} of {heroes} standing", alive=alive, heroes=len(battle.heroes))
    if battle.rounds is not None:
        round = tr("round {round} of {rounds}", round=battle.round, rounds=battle.rounds)
        return joined([tr("Scenario"), round, standing], ", ")
    player = battle.heroes[PLAYER].fighter
    hero = tr("Level {level} {name}", level=player.level, name=CLASSES[player.kind])
    return joined([hero, tr("round {round}", round=battle.round), standing], ", ")


def _hero_facts(hero: Standing) -> dict[str, Any]:
    fighter = hero.fighter
    return {
        "id": fighter.number,
        "class": CLASSES[fighter.kind].lower(),
        "alive": fighter.health > 0,
        "level": fighter.level,
        "xp": fighter.xp,
        "health": fighter.health,
        "max_health": fighter.maximum,
        "position": [hero.x, hero.y],
        "stunned": fighter.stun_rounds,
    }


def _further_facts(battle: Battle) -> dict[str, Any]:
    if not (field := battle.field):
        return {"rounds": battle.rounds}
    return {
        "player": PLAYER,
        "field": [field.left, field.top, field.right, field.bottom],
        "angels": [
            {
                "name": omen.angel.name,
                "position": [omen.angel.x, omen.angel.y],
                "round": battle.round + omen.rounds,
            }
            for omen in battle.omens
        ],
        "forecasts": [
            {
                "move": forecast.move,
                "rival": forecast.fight.heroes[1],
                "dealt": forecast.fight.attacks[0].damage,
                "taken": forecast.fight.attacks[1].damage,
                "health": forecast.health[0],
                "rival_health": forecast.health[1],
            }
            for forecast in battle.forecasts
        ],
    }
