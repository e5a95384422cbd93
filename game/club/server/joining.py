"""The pages that let a browser in and out, and the only ones that a stranger sees."""

import asyncio

from aiohttp import web

from components.faults import BadInput
from game.club.server import members
from game.club.server.club import CLUB
from game.club.server.guards import address_of, member_of, set_cookie, token_of
from game.club.server.rendering import form_of, page, see_other

routes = web.RouteTableDef()


def secret_in(text: str) -> str:
    """A link's secret. A browser with no scripts sends the whole link."""
    return text.rpartition("#")[2].strip()


@routes.get("/{kind:join|link}")
async def join_page(request: web.Request) -> web.Response:
    return page(request, "join", kind=request.match_info["kind"])


@routes.post("/{kind:join|link}")
async def join(request: web.Request) -> web.Response:
    link, name = await form_of(request, "secret", "name")
    store, secret = request.app[CLUB].store, secret_in(link)
    try:
        _, token = await asyncio.to_thread(members.admit, store, secret, name)
    except BadInput as fault:
        status, kind = getattr(fault, "status", 422), request.match_info["kind"]
        kept = {"secret": secret * (status != 403), "typed": name, "fault": fault.words}
        return page(request, "join", status, kind=kind, **kept)
    set_cookie(request, response := see_other("/"), "member", token)
    return response


@routes.post("/me/link")
async def add_device(request: web.Request) -> web.Response:
    store, member = request.app[CLUB].store, member_of(request)
    secret = await asyncio.to_thread(members.new_link, store, member.id, members.OWN_LINK_SECONDS)
    return page(request, "link", link=f"{address_of(request)}/link#{secret}", whose=None)


@routes.post("/me/leave")
async def sign_out(request: web.Request) -> web.Response:
    club, member = request.app[CLUB], member_of(request)
    await asyncio.to_thread(members.sign_out, club.store, token_of(request))
    await club.players.end(member.id, "ended")
    set_cookie(request, response := see_other("/join"), "member", "")
    return response
