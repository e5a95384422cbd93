"""`seedcade standings`: verify the runs in a chat and rank them. It stores nothing."""

import argparse
import json
import sys
from typing import Any

from components.durations import clock_text
from game.catalog import find_game
from game.cli.plurals import counted
from game.cup.cups import open_cup
from game.friends.chat_files import chat_in_file
from game.friends.chats import scan
from game.friends.checking import Checked, check_all, digest_of
from game.friends.runs import SharedRun
from game.friends.seasons import BEST_OF, Season, seasons_of
from game.friends.tables import CupTotal, WorldTable, cup_places, cup_totals, places, world_tables
from game.ranking.race import NO_NAME
from game.ranking.results import OUTCOMES, marks_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a chat; - is standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(chosen: argparse.Namespace) -> int:
    chats = [scan(chat_in_file(file)) for file in chosen.files]
    checked = _check(list(dict.fromkeys(code for chat in chats for code in chat.challenges)))
    runs: dict[str, SharedRun] = {}
    codes: dict[str, str] = {}
    for shared, details in (verified for each in checked for verified in each.runs):
        codes[shared.id] = details.code
        known = runs.get(shared.id)
        if not known or (shared.cup and (known.practice or not known.cup)):
            runs[shared.id] = shared
    problems = [each.problem for each in checked if each.problem]
    problems += [problem for chat in chats for problem in chat.problems]
    show_standings(list(runs.values()), codes, problems, chosen.json)
    return 0


def show_standings(
    runs: list[SharedRun], codes: dict[str, str], problems: list[str], as_json: bool
) -> None:
    """Print the tables of some verified runs. `codes` has each one's world, by the run's id."""
    worlds = world_tables(runs)
    cups: dict[str, list[CupTotal]] = {}
    for total in cup_totals(runs):
        cups.setdefault(total.cup, []).append(total)
    if as_json:
        print(json.dumps(_as_json(worlds, codes, cups, problems)))
    else:
        _print(worlds, codes, cups, problems)


def _check(codes: list[str]) -> list[Checked]:
    """Verify the codes, with a progress bar on a terminal. The results keep the chat's order."""
    done: dict[str, Checked] = {}
    shows = sys.stderr.isatty()
    for checked in filter(None, check_all(codes)):
        done[checked.digest] = checked
        if shows:
            bar = f"[{'#' * (30 * len(done) // len(codes)):30}] {len(done):,} of {len(codes):,}"
            print(f"\r{bar}", end="\n" * (len(done) == len(codes)), file=sys.stderr, flush=True)
    return [done[digest_of(code)] for code in codes]


def _as_json(
    worlds: list[WorldTable], codes: dict[str, str], cups: dict[str, list[CupTotal]], bad: list[str]
) -> dict[str, Any]:
    def runs(world: WorldTable) -> list[dict[str, Any]]:
        return [
            {"rank": rank, "name": run.name, "status": run.status, "score": run.score, "ms": run.ms}
            | {"assisted": run.assisted, "repeat": run.repeat}
            for rank, run in zip(world.ranks(), world.runs, strict=True)
        ]

    def total(each: CupTotal) -> dict[str, Any]:
        practice = {"practice": True} if each.is_practice else {}
        return {"name": each.name, "points": each.points} | practice

    return {
        "worlds": [{"game": w.game, "code": codes[w.runs[0].id], "runs": runs(w)} for w in worlds],
        "rejected": [{"reason": reason} for reason in bad],
        "cups": [
            {"code": code, "totals": list(map(total, totals))} for code, totals in cups.items()
        ],
        "seasons": [
            {
                "month": month,
                "totals": [{"name": t.name, "points": t.points, "cups": t.cups} for t in totals],
            }
            for month, totals in _seasons(cups)
        ],
    }


def _print(
    worlds: list[WorldTable], codes: dict[str, str], cups: dict[str, list[CupTotal]], bad: list[str]
) -> None:
    for month, table in _seasons(cups):
        print(f"Season {month}, by the best {BEST_OF} daily cups")
        for rank, each in zip(places(each.points for each in table), table, strict=True):
            print(
                f"{rank:4}  {each.name or NO_NAME:24}  {each.points}  {counted(each.cups, 'cup')}"
            )
        print()
    for code, totals in cups.items():
        print(f"{open_cup(code).title}  {code}")
        for place, total in zip(cup_places(totals), totals, strict=True):
            line = f"{place or '-':>4}  {total.name or NO_NAME:24}  {total.points}"
            print(line + "  practice" * total.is_practice)
        print()
    for world in worlds:
        code = "from a board file" if world.world.startswith("board") else codes[world.runs[0].id]
        print(f"{find_game(world.game).title}  {code}")
        for rank, run in zip(world.ranks(), world.runs, strict=True):
            result = f"{OUTCOMES[run.status]:10}  {run.result:18}  {clock_text(run.ms):>7}"
            marks = marks_of(run.assisted, run.repeat)
            print(f"{rank:4}  {run.name or NO_NAME:24}  {result}  {marks}".rstrip())
        print()
    for reason in bad:
        print(f"Rejected. {reason}")
    verified = counted(sum(len(world.runs) for world in worlds), "run")
    print(f"{verified} verified on {counted(len(worlds), 'world')}, and {len(bad):,} rejected.")


def _seasons(cups: dict[str, list[CupTotal]]) -> list[Season]:
    return seasons_of(total for totals in cups.values() for total in totals)
