"""The organiser's page, and what only the organiser may do."""

import asyncio

from aiohttp import web

from components.words import tr
from game.club.server import members, results
from game.club.server.club import CLUB, Club
from game.club.server.guards import address_of, is_organiser, set_cookie
from game.club.server.joining import secret_in
from game.club.server.limits import Refusal
from game.club.server.rendering import form_of, page, see_other
from game.club.server.store import new_secret

_MEMBER = r"/organiser/member/{id:[0-9]{1,9}}"
routes = web.RouteTableDef()


def _club(request: web.Request) -> Club:
    if not is_organiser(request):
        raise Refusal(tr("Only the club's organiser may do that."), 403)
    return request.app[CLUB]


@routes.get("/organiser")
async def organiser_page(request: web.Request) -> web.Response:
    if not is_organiser(request):
        return page(request, "join", kind="organiser")
    store = request.app[CLUB].store
    invitation = f"{address_of(request)}/join#{store.settings['invitation']}"
    return page(request, "organiser", invitation=invitation, names=members.names(store))


@routes.post("/organiser")
async def sign_in(request: web.Request) -> web.Response:
    secret = secret_in(*await form_of(request, "secret"))
    if not members.is_secret(secret, request.app[CLUB].store.settings["organiser"]):
        fault = tr("This is not the organiser's link. The club prints it each time that it starts.")
        return page(request, "join", 403, kind="organiser", fault=fault)
    set_cookie(request, response := see_other("/organiser"), "organiser", secret)
    return response


@routes.post("/organiser/invitation")
async def replace_invitation(request: web.Request) -> web.Response:
    await asyncio.to_thread(_club(request).store.change, "invitation", new_secret())
    return see_other("/organiser")


@routes.post("/organiser/link")
async def replace_own_link(request: web.Request) -> web.Response:
    await asyncio.to_thread(_club(request).store.change, "organiser", secret := new_secret())
    link = f"{address_of(request)}/organiser#{secret}"
    response = page(request, "link", link=link, whose="organiser", is_organiser=True)
    set_cookie(request, response, "organiser", secret)
    return response


@routes.post(f"{_MEMBER}/rename")
async def rename(request: web.Request) -> web.Response:
    club, id = _club(request), int(request.match_info["id"])
    await asyncio.to_thread(members.rename, club.store, id, *await form_of(request, "name"))
    club.announce()
    return see_other(f"/member/{id}")


@routes.post(f"{_MEMBER}/link")
async def new_link(request: web.Request) -> web.Response:
    """Sign a member out of every device, since one is lost, and give a link for another."""
    club = _club(request)
    member = members.find(club.store, int(request.match_info["id"]))
    await asyncio.to_thread(members.sign_out_everywhere, club.store, member.id)
    await club.players.end(member.id, "signed out")
    seconds = members.ORGANISERS_LINK_SECONDS
    secret = await asyncio.to_thread(members.new_link, club.store, member.id, seconds)
    return page(request, "link", link=f"{address_of(request)}/link#{secret}", whose=member)


@routes.post(f"{_MEMBER}/remove")
async def remove_member(request: web.Request) -> web.Response:
    club, id = _club(request), int(request.match_info["id"])
    await asyncio.to_thread(results.remove_member, club.store, id)
    club.announce()
    await club.players.forget(id)
    return see_other("/organiser")


@routes.post(f"{_MEMBER}/remove-runs")
async def remove_runs(request: web.Request) -> web.Response:
    club = _club(request)
    await form_of(request)
    for id in (await request.post()).getall("run", []):
        await asyncio.to_thread(results.remove_run, club.store, str(id))
    club.announce()
    return see_other(f"/member/{request.match_info['id']}")
