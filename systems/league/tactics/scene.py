"""What is shown of a campaign. Nothing is hidden but what is due in later rounds."""

from typing import Any

from components.league import LeagueOptions
from components.league_tactics import FACINGS, SIDE, Briefing, Campaign, Due, Unit
from components.scene import Piece, Scene
from components.words import joined, tr
from levels.league.tactics.abilities import abilities_of
from levels.league.tactics.cells import CELLS, xy
from levels.league.tactics.model.board import ROCK, Board
from levels.league.tactics.model.foes import damage_of, struck_cells
from levels.league.tactics.model.heroes import destinations
from levels.league.tactics.model.objectives import standing
from systems.league.tactics.offers import heading_of, on_offer
from systems.league.tactics.preview import targets
from systems.league.tactics.situation import in_sight
from systems.league.tactics.words import MISSIONS, title_of
from systems.world import World

_SYMBOLS = {"lantern": "*", "pilgrim": "&", "magician": "M"}


def scene(world: World, reveal: bool) -> Scene:
    battles, campaign = world.one(LeagueOptions).battles, world.one(Campaign)
    briefing = Briefing(in_sight(world), campaign, battles, on_offer(world))
    board = Board.of(briefing.situation)
    round = tr("round {round} of {rounds}", round=board.round, rounds=board.field.rounds)
    doing = heading_of(campaign) if campaign.offer else joined([title_of(board.field), round], ", ")
    tokens = [board.field.ground[cell] + _symbol(board, cell) for cell in CELLS]
    return Scene(
        width=SIDE,
        height=SIDE,
        board=tuple(" ".join(tokens[row : row + SIDE]) for row in CELLS[::SIDE]),
        facts=_facts(briefing, board),
        summary=joined(
            [
                tr(
                    "Tactics, battle {battle} of {battles}", battle=campaign.battle, battles=battles
                ),
                doing,
            ],
            ": ",
        ),
        pieces=tuple(Piece(u.number, *xy(u.cell), u.kind) for u in board.units if u.health),
        detail=briefing,
    )


def _symbol(board: Board, cell: int) -> str:
    if unit := board.unit_at(cell):
        return _SYMBOLS.get(
            unit.kind, unit.kind[0].upper() if unit.side == "hero" else unit.kind[0]
        )
    if board.at.get(cell) == ROCK:
        return "#"
    return "^" if cell in board.fires else "+" if cell in board.field.circle else "."


def _facts(briefing: Briefing, board: Board) -> dict[str, Any]:
    campaign, field = briefing.campaign, board.field
    is_on = not campaign.offer and board.outcome == "playing"
    done, wanted = standing(board) if board.units else (0, 1)
    return {
        "battle": campaign.battle,
        "battles": briefing.battles,
        "victories": campaign.victories,
        "round": board.round,
        "rounds": field.rounds,
        "objective": {
            "name": field.objective,
            "text": str(MISSIONS[field.objective][1]),
            "done": min(done, wanted),
            "wanted": wanted,
        },
        "heroes": [_hero(board, unit, is_on) for unit in board.units if unit.side == "hero"],
        "enemies": [
            _unit(foe)
            | {"facing": FACINGS[foe.facing], "pinned": foe.pinned}
            | ({"shield": board.shield} if foe.kind == "magician" else {})
            for foe in board.living("foe")
        ],
        "wards": [_unit(ward) for ward in board.living("ward")],
        "intents": [
            {
                "enemy": foe.number,
                "kind": foe.kind,
                "position": list(xy(foe.cell)),
                "damage": damage_of(foe),
                "cells": _cells(cells),
            }
            for foe in board.living("foe")
            if is_on and (cells := struck_cells(board, foe))
        ],
        "angels": _due(field.angels),
        "arrivals": _due(field.arrivals),
        "seeds": _cells([seed.cell for seed in field.seeds]),
        "circle": _cells(field.circle),
        "fires": _cells(sorted(board.fires)),
        "upgrades": list(campaign.upgrades),
        "kills": campaign.kills,
        "offer": [
            {"name": str(choice.name), "text": str(choice.text)} for choice in briefing.offer
        ],
    }


def _unit(unit: Unit) -> dict[str, Any]:
    return {
        "id": unit.number,
        "class" if unit.side == "hero" else "kind": unit.kind,
        "health": unit.health,
        "max_health": unit.maximum,
        "position": list(xy(unit.cell)),
    }


def _hero(board: Board, hero: Unit, is_on: bool) -> dict[str, Any]:
    is_ready = is_on and hero.health and not hero.acted
    steps = destinations(board, hero) if is_ready else []
    return _unit(hero) | {
        "alive": hero.health > 0,
        "acted": hero.acted,
        "steps": _cells(sorted(set(steps) - {hero.cell})),
        "abilities": {
            name: _cells(targets(board, hero, name) if is_ready else ())
            for name in abilities_of(hero.kind)
        },
    }


def _due(script: tuple[Due, ...]) -> list[dict[str, Any]]:
    return [{"name": due.name, "position": list(xy(due.cell))} for due in script]


def _cells(cells: list[int] | tuple[int, ...]) -> list[list[int]]:
    return [list(xy(cell)) for cell in cells]
