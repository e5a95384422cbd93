"""Who is asking, from where, and how often. Every request passes through `guard`."""

import logging
from collections.abc import Callable
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from components.faults import BadInput, MachineFault
from components.words import tr
from game.club.server import members
from game.club.server.club import CLUB
from game.club.server.limits import LARGEST_REQUEST, Refusal
from game.club.server.members import Member

Refuse = Callable[[web.Request, Refusal], web.StreamResponse]
_A_YEAR = 366 * 86_400
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # with no-referrer, a form would not say its origin
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "Seedcade",
}


class NotAMember(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("This device is not a member of the club, or is no longer one."), 401)


def is_api(request: web.Request) -> bool:
    return request.path.startswith("/api/")


def token_of(request: web.Request) -> str:
    """The device's token. The API reads it only from a header, and pages only from a cookie."""
    if is_api(request):
        return request.headers.get("Authorization", "").removeprefix("Bearer ")
    return request.cookies.get(_cookie_name(request, "member"), "")


def visitor(request: web.Request) -> Member | None:
    token = token_of(request)
    return request.app[CLUB].member_with_token(token) if token else None


def member_of(request: web.Request) -> Member:
    if member := visitor(request):
        return member
    raise NotAMember


def is_organiser(request: web.Request) -> bool:
    given = request.cookies.get(_cookie_name(request, "organiser"), "")
    return members.is_secret(given, request.app[CLUB].store.settings["organiser"])


def address_of(request: web.Request) -> str:
    """The club's address, as this visitor should pass it on."""
    scheme = "https" if _is_secure(request) else "http"
    return request.app[CLUB].public_url or f"{scheme}://{request.host}"


def set_cookie(request: web.Request, response: web.StreamResponse, kind: str, value: str) -> None:
    """Keep a token in the browser for a year, or with "" take it away."""
    response.set_cookie(
        _cookie_name(request, kind),
        value,
        max_age=_A_YEAR * bool(value),
        httponly=True,
        samesite="Lax",
        secure=_is_secure(request),
    )


def guard(refuse: Refuse) -> Middleware:
    """The middleware that checks each request, and has `refuse` answer for any that fails."""

    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            _check(request)
            return await handler(request)
        except Refusal as refusal:
            return refuse(request, refusal)
        except BadInput as fault:
            return refuse(request, Refusal(fault.words))
        except web.HTTPRequestEntityTooLarge:
            return refuse(request, _too_large())
        except web.HTTPClientError as error:
            return refuse(request, Refusal(tr("The club has no such page."), error.status))
        except (MachineFault, OSError) as fault:
            logging.error("%s", fault)
            return refuse(
                request, Refusal(tr("The club's computer has failed. Try again later."), 503)
            )

    return guarded


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


def _check(request: web.Request) -> None:
    member = visitor(request)
    if not request.path.startswith("/static/"):
        asker = "organiser" if is_organiser(request) else request.remote
        request.app[CLUB].requests.spend(member.id if member else asker)
    if (request.content_length or 0) > LARGEST_REQUEST:
        raise _too_large()
    acts = request.method not in ("GET", "HEAD") or "Upgrade" in request.headers
    origin = request.headers.get("Origin")
    if acts and (origin or not is_api(request)) and not _is_own(request, origin or ""):
        raise Refusal(tr("This came from another site, so the club has ignored it."), 403)


def _is_own(request: web.Request, origin: str) -> bool:
    own = {f"http://{request.host}", f"https://{request.host}", request.app[CLUB].public_url}
    return bool(origin) and origin.lower() in map(str.lower, own)


def _is_secure(request: web.Request) -> bool:
    public = urlsplit(request.app[CLUB].public_url)
    return (
        request.headers.get("X-Forwarded-Proto") == "https"
        or request.headers.get("Origin", "").startswith("https:")
        or (public.scheme == "https" and public.netloc == request.host)
    )


def _cookie_name(request: web.Request, kind: str) -> str:
    """A name with the club's id in it, since two clubs on one host get each other's cookies."""
    return f"seedcade-{request.app[CLUB].store.settings['id']}-{kind}"


def _too_large() -> Refusal:
    return Refusal(
        tr("This is too large: the limit is {most} kB.", most=LARGEST_REQUEST >> 10), 413
    )
