"""The HTTP interface that the app uses."""

import asyncio
import contextlib
from typing import TypeVar

import msgspec
from aiohttp import web

from components.faults import BadInput, brief
from components.words import tr
from game.club.checking import ending_time
from game.club.protocol import API, LONGEST_WAIT, Entry, Joining, Link, Receipt, Welcome, to_json
from game.club.server import members, results
from game.club.server.club import CLUB
from game.club.server.guards import member_of, token_of
from game.club.server.limits import MOST_DEVICES, Refusal

Body = TypeVar("Body")
routes = web.RouteTableDef()


def answer(body: object, status: int = 200) -> web.Response:
    return web.Response(body=to_json(body), status=status, content_type="application/json")


@routes.post(f"{API}/join")
async def join(request: web.Request) -> web.Response:
    club, asked = request.app[CLUB], await _body(request, Joining)
    member, token = await asyncio.to_thread(members.admit, club.store, asked.secret, asked.name)
    return answer(Welcome(token, *member, club.name))


@routes.post(f"{API}/leave")
async def leave(request: web.Request) -> web.Response:
    member_of(request)
    await asyncio.to_thread(members.sign_out, request.app[CLUB].store, token_of(request))
    return answer({})


@routes.post(f"{API}/link")
async def link(request: web.Request) -> web.Response:
    store, id = request.app[CLUB].store, member_of(request).id
    return answer(
        Link(await asyncio.to_thread(members.new_link, store, id, members.OWN_LINK_SECONDS))
    )


@routes.post(f"{API}/runs")
async def post_run(request: web.Request) -> web.Response:
    club, member = request.app[CLUB], member_of(request)
    club.posts.spend(member.id)
    entry = await _body(request, Entry)
    try:
        runs = await club.verifiers.check(member, entry)
        ended = ending_time(entry)
        new = await asyncio.to_thread(results.keep, club.store, member.id, runs, ended)
    except BadInput as fault:
        if getattr(fault, "status", 422) == 422:
            await asyncio.to_thread(results.note_refusal, club.store, member.id, str(fault))
        raise
    if new:
        club.announce()
    return answer(Receipt(new))


@routes.get(f"{API}/runs")
async def get_news(request: web.Request) -> web.Response:
    """The runs after a cursor. With `wait`, the answer is held until something changes."""
    club, member = request.app[CLUB], member_of(request)
    after, wait = (_number(request, name) for name in ("after", "wait"))
    changed = club.changed
    news = await asyncio.to_thread(results.news, club.store, member.id, after)
    if wait and news.cursor == after:
        if club.listeners[member.id] >= 2 * MOST_DEVICES:
            raise Refusal(tr("Too many of your devices are waiting for news."), 429)
        club.listeners[member.id] += 1
        with contextlib.suppress(TimeoutError):
            try:
                await asyncio.wait_for(changed.wait(), min(wait, LONGEST_WAIT))
            finally:
                club.listeners[member.id] -= 1
        news = await asyncio.to_thread(results.news, club.store, member_of(request).id, after)
    return answer(news)


@routes.route("*", "/api/{rest:.*}")
async def unknown(request: web.Request) -> web.Response:
    raise Refusal(tr("This club runs an older Seedcade. Ask its organiser to update it."), 404)


def _number(request: web.Request, name: str) -> int:
    text = request.query.get(name, "0")
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise Refusal(f"The request's {name} is not a number.", 400)
    return int(text)


async def _body(request: web.Request, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"The club cannot read this request ({brief(error)}).", 400) from None
