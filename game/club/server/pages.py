"""The club's pages for members: a day, a season, the champions and each member.

Each is made on a thread, so that a large table holds up nobody's game.
"""

import asyncio
import datetime
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from components.words import tr
from game.catalog import find_game
from game.club.server import members, results, tables
from game.club.server.club import CLUB
from game.club.server.guards import (
    is_organiser,
    member_of,
    set_cookie,
    token_of,
    visitor,
)
from game.club.server.limits import Refusal
from game.club.server.rendering import page
from game.club.server.store import Store
from game.cup.cups import ROUNDS, Cup, daily_cup, open_cup
from game.dailies import today
from game.friends.seasons import BEST_OF, champions, year_table
from game.friends.tables import cup_totals, head_to_head, world_tables
from game.names import name_key

Maker = Callable[[web.Request, Store], web.Response]
_DAY = datetime.timedelta(days=1)
_RECENT_DAYS = 31
routes = web.RouteTableDef()


def for_members(*paths: str) -> Callable[[Maker], Maker]:
    """Serve a page at these paths, to members and to the organiser."""

    def add(make: Maker) -> Maker:
        for path in paths:
            routes.get(path)(_handler(make))
        return make

    return add


def _handler(make: Maker) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        if not is_organiser(request):
            member_of(request)
        response = await asyncio.to_thread(make, request, request.app[CLUB].store)
        if visitor(request):  # a member who keeps coming stays signed in
            set_cookie(request, response, "member", token_of(request))
        return response

    return handle


def _ids(store: Store) -> dict[str, int]:
    return {name: id for id, name in members.names(store).items()}


@for_members("/", r"/day/{day:2[01]\d\d-\d\d-\d\d}")
def day_page(request: web.Request, store: Store) -> web.Response:
    try:
        day = datetime.date.fromisoformat(request.match_info.get("day", str(today())))
    except ValueError:
        raise Refusal(tr("There is no such day."), 404) from None
    return _cup_page(request, store, daily_cup(day))


@for_members("/cup/{code}")
def cup_page(request: web.Request, store: Store) -> web.Response:
    return _cup_page(request, store, open_cup(request.match_info["code"][:40]))


def _cup_page(request: web.Request, store: Store, cup: Cup) -> web.Response:
    """A cup's table and, for a daily cup, the other worlds that were played on its day."""
    day, me = cup.date, visitor(request)
    runs = tables.runs_of_day(store, str(day)) if day else tables.runs_of_cup(store, cup.code)
    rounds = [run for run in runs if run.cup == cup.code]
    games = {run.number: run.game for run in rounds}
    refusals = results.refusals(store, me.id) if me else []
    return page(
        request,
        "day",
        cup=cup,
        day=day,
        is_today=day == today(),
        earlier=day and day - _DAY,
        later=day and day < today() and day + _DAY,
        totals=cup_totals(rounds),
        games=[find_game(games[n]).title if n in games else n + 1 for n in range(ROUNDS)],
        played=sum(run.name == me.name for run in rounds) if me else 0,
        worlds=world_tables(run for run in runs if not run.cup),
        other_cups=[open_cup(code) for code in sorted({r.cup for r in runs} - {"", cup.code})],
        refusals=[reason for date, reason in refusals if date[:10] == str(day)][:3],
        ids=_ids(store),
    )


@for_members("/season", r"/season/{month:2[01]\d\d-(?:0[1-9]|1[0-2])}")
def season_page(request: web.Request, store: Store) -> web.Response:
    this_month = str(today())[:7]
    month, seasons = request.match_info.get("month", this_month), tables.seasons(store)
    months = sorted({season.month for season in seasons} | {this_month})
    return page(
        request,
        "season",
        month=month,
        totals=dict(seasons).get(month, []),
        year=year_table(seasons, int(month[:4])),
        earlier=max((each for each in months if each < month), default=None),
        later=min((each for each in months if each > month), default=None),
        best_of=BEST_OF,
        ids=_ids(store),
    )


@for_members("/champions")
def champions_page(request: web.Request, store: Store) -> web.Response:
    winners = champions(tables.seasons(store), str(today())[:7])
    return page(request, "champions", winners=sorted(winners.items())[::-1], ids=_ids(store))


@for_members("/members")
def members_page(request: web.Request, store: Store) -> web.Response:
    return page(request, "members", ids=_ids(store))


@for_members(r"/member/{id:[0-9]{1,9}}")
def member_page(request: web.Request, store: Store) -> web.Response:
    member, me = members.find(store, int(request.match_info["id"])), visitor(request)
    key, seasons = name_key(member.name), tables.seasons(store)
    recent = tables.runs_of_member(store, member.id, str(today() - _RECENT_DAYS * _DAY))
    records = []
    if me and me != member:
        since = str(today() - 365 * _DAY)
        both = world_tables(
            run for id in (me.id, member.id) for run in tables.runs_of_member(store, id, since)
        )
        records = head_to_head(both, name_key(me.name))
    transcripts = request.app[CLUB].players.folder_of(member.id) / "transcripts"
    return page(
        request,
        "member",
        member=member,
        seasons=[
            (season.month, 1 + sum(other.points > total.points for other in season.totals), total)
            for season in reversed(seasons)
            for total in season.totals
            if total.player == key
        ],
        titles=sum(
            total.player == key
            for winners in champions(seasons, str(today())[:7]).values()
            for total in winners
        ),
        cups=[
            (open_cup(total.cup), total)
            for total in sorted(cup_totals(recent), key=lambda t: min(t.rounds.values()).day)[::-1]
        ],
        runs=tables.runs_of_member(store, member.id)[::-1] if is_organiser(request) else [],
        record=records[0] if records else None,
        refusals=results.refusals(store, member.id) if me == member else [],
        transcripts=sorted(path.name for path in transcripts.glob("*.txt")) * (me == member),
    )


@routes.get("/me/transcripts/{name}")
async def transcript(request: web.Request) -> web.StreamResponse:
    folder = request.app[CLUB].players.folder_of(member_of(request).id) / "transcripts"
    for path in folder.glob("*.txt"):
        if path.name == request.match_info["name"]:
            return web.FileResponse(path, headers={"Content-Disposition": "attachment"})
    raise Refusal(tr("You have no such transcript."), 404)
