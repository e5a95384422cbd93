"""The Play page, and the WebSocket between it and the member's process."""

import contextlib

import msgspec
from aiohttp import WSMsgType, web

from game.club.play_messages import LONGEST_PASTE, FromBrowser, Ping, packet
from game.club.server.club import CLUB
from game.club.server.guards import address_of, member_of, visitor
from game.club.server.limits import Rate
from game.club.server.players import Player, Unplayable
from game.club.server.rendering import language_of, page

_SILENT_SECONDS = 20  # a page pings every two
_BYTES_A_MESSAGE = 20_000  # a longer one counts as several against the rate
_DECODER = msgspec.json.Decoder(FromBrowser)
routes = web.RouteTableDef()


@routes.get("/play")
async def play_page(request: web.Request) -> web.Response:
    member_of(request)
    return page(request, "play")


@routes.get("/play/socket")
async def play(request: web.Request) -> web.WebSocketResponse:
    club, member = request.app[CLUB], visitor(request)
    socket = web.WebSocketResponse(
        timeout=2, receive_timeout=_SILENT_SECONDS, max_msg_size=4 * LONGEST_PASTE
    )
    if not socket.can_prepare(request):
        raise web.HTTPNotFound
    await socket.prepare(request)
    try:
        if not member:
            raise Unplayable("signed out")
        if not club.openings.allows(member.id):
            raise Unplayable("too fast")
        club.reached_at[member.id] = address_of(request)
        player = await club.players.open(member.id, language_of(request))
        player.attach(socket, opens_cup="cup" in request.query)
        try:
            await _pass_input(socket, player)
        finally:
            player.detach(socket)
    except Unplayable as reason:
        await socket.close(message=str(reason).encode())
    await socket.close()
    return socket


async def _pass_input(socket: web.WebSocketResponse, player: Player) -> None:
    rate = Rate(1000, 300)
    with contextlib.suppress(TimeoutError, ConnectionError):
        async for message in socket:
            if message.type != WSMsgType.TEXT:
                return
            if player.socket is not socket:
                continue  # it is being closed with a reason, which closing it here would lose
            if not all(rate.allows() for _ in range(1 + len(message.data) // _BYTES_A_MESSAGE)):
                raise Unplayable("too fast")
            with contextlib.suppress(msgspec.DecodeError, RecursionError):  # an odd key, say
                if isinstance(found := _DECODER.decode(message.data), Ping):
                    await socket.send_bytes(packet("pong"))
                else:
                    player.tell(found)
