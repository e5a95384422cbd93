"""Starting a club, and stopping it."""

import asyncio
import contextlib
import hashlib
import ipaddress
import logging
import socket
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from filelock import FileLock, Timeout

from components.faults import MachineFault, printable
from game.club.protocol import Fault
from game.club.server import api, joining, organiser, pages, playing
from game.club.server.club import CLUB, Club
from game.club.server.guards import NotAMember, add_headers, guard, is_api, is_organiser, visitor
from game.club.server.limits import LARGEST_REQUEST, Refusal
from game.club.server.rendering import FOLDER, page
from game.processes.leaving import when_told_to_leave
from game.storage.files import cause_of

USUAL_PORT = 8642
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_NO_HOST = ("192.0.2.1", 9)  # reserved for examples


class Options(NamedTuple):
    folder: Path
    host: str
    port: int | None  # None is the last one used, and 0 is any that is free
    name: str
    url: str
    players: int


class Links(NamedTuple):
    url: str
    invite: str
    organiser: str


def serve(options: Options, when_ready: Callable[[str, Links], None]) -> None:
    """Run the club until the process is told to end. `when_ready` gets its name and links."""
    logging.basicConfig(format="seedcade: %(message)s")
    # aiohttp quotes a request that it cannot parse, with any token in it.
    logging.getLogger("aiohttp.server").addFilter(_hide_request)
    with _owning(options.folder):
        asyncio.run(_serve(options, when_ready))


def make_app(club: Club) -> web.Application:
    app = web.Application(middlewares=[guard(_refuse)], client_max_size=LARGEST_REQUEST)
    app[CLUB] = club
    app.on_response_prepare.append(add_headers)
    for module in (api, joining, organiser, pages, playing):
        app.add_routes(module.routes)
    for path in (FOLDER / "static").iterdir():
        app.router.add_get(f"/static/{path.name}", _Static(path).serve)
    return app


def address_for(host: str, port: int) -> str:
    """The address at which others reach a server that listens on this host and port."""
    with contextlib.suppress(ValueError):
        if ipaddress.ip_address(host).is_unspecified:
            host = _own_address()
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


async def _serve(options: Options, when_ready: Callable[[str, Links], None]) -> None:
    club = Club(options.folder.resolve(), options.url, options.players)
    store, loop, stop = club.store, asyncio.get_running_loop(), asyncio.Event()
    outer = _listen(options.host, options.port, int(store.settings["port"]))
    inner = socket.create_server(("127.0.0.1", 0))
    club.inner_url = address_for(*inner.getsockname())
    store.change("port", str(port := outer.getsockname()[1]))
    store.change("name", options.name or club.name)
    runner = web.AppRunner(make_app(club), access_log=None, shutdown_timeout=1)
    await runner.setup()
    outer_site = web.SockSite(runner, outer)
    await outer_site.start()
    await web.SockSite(runner, inner).start()
    watching = asyncio.create_task(club.players.watch())
    tell = loop.call_soon_threadsafe
    with when_told_to_leave(lambda _: tell(stop.set), wake=lambda: tell(bool)):
        try:
            url = options.url or address_for(options.host, port)
            invitation, own = store.settings["invitation"], store.settings["organiser"]
            when_ready(club.name, Links(url, f"{url}/join#{invitation}", f"{url}/organiser#{own}"))
            await stop.wait()
        finally:
            watching.cancel()
            await outer_site.stop()
            await club.players.stop()
            club.announce()
            await runner.cleanup()
            await club.verifiers.stop()
            await loop.shutdown_default_executor()
            store.close()


@contextlib.contextmanager
def _owning(folder: Path) -> Iterator[None]:
    """Make the club's folder, private to this user, and keep a second server out of it."""
    lock = FileLock(folder / ".lock", timeout=2)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "members").mkdir(mode=0o700, exist_ok=True)
        lock.acquire()
        (folder / "club.sqlite").touch(mode=0o600)
    except Timeout:
        raise MachineFault(f"The club in {printable(folder)} is already running.") from None
    except OSError as error:
        raise MachineFault(
            f"Cannot keep a club in {printable(folder)}: {cause_of(error)}."
        ) from None
    try:
        yield
    finally:
        lock.release()


def _listen(host: str, port: int | None, last_port: int) -> socket.socket:
    """A listening socket. Port 0 prefers the last port, at which members' apps will look."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port == 0 and last_port:
        with contextlib.suppress(OSError):
            return socket.create_server((host, last_port), family=family)
    port = (last_port or USUAL_PORT) if port is None else port
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        cause = cause_of(error).partition(" (while")[0]
        raise MachineFault(f"Cannot listen on {printable(host)}, port {port}: {cause}.") from None


def _own_address() -> str:
    """This computer's address on its network. Aiming a datagram socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe, contextlib.suppress(OSError):
        probe.connect(_NO_HOST)
        return str(probe.getsockname()[0])
    return socket.gethostname()


def _refuse(request: web.Request, refusal: Refusal) -> web.Response:
    if is_api(request):
        return api.answer(Fault(str(refusal)), refusal.status)
    is_stranger = not (visitor(request) or is_organiser(request))
    if isinstance(refusal, NotAMember) or (is_stranger and refusal.status == 404):
        return page(request, "join", 401, kind="join")
    return page(request, "refused", refusal.status, reason=refusal.words)


def _hide_request(record: logging.LogRecord) -> bool:
    error = record.exc_info and record.exc_info[1]
    return not type(error).__module__.startswith("aiohttp.http_exceptions")


class _Static:
    """A style sheet, script or picture, which a browser keeps until it changes."""

    def __init__(self, path: Path) -> None:
        self._body, self._type = path.read_bytes(), _TYPES[path.suffix]
        self._tag = f'"{hashlib.sha256(self._body).hexdigest()[:16]}"'

    async def serve(self, request: web.Request) -> web.Response:
        headers = {"ETag": self._tag, "Cache-Control": "no-cache"}
        if self._tag in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=headers)
        response = web.Response(body=self._body, content_type=self._type, headers=headers)
        response.enable_compression()
        return response
