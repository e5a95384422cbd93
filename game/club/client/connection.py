"""Requests to a club. They follow no redirect and use no proxy, so a token goes nowhere else."""

import contextlib
import http.client
import ipaddress
import socket
import ssl
from functools import cache
from typing import TypeVar
from urllib.parse import urlsplit

import certifi
import msgspec

from components.faults import BadInput, MachineFault, printable
from components.words import tr
from game.club.protocol import API, Fault
from game.storage.files import cause_of

Answer = TypeVar("Answer")
_LARGEST_ANSWER = 8 << 20
_CONNECT_WITHIN = 10  # seconds
_REFUSING = (400, 403, 409, 413, 422)
_PRIVATE = tuple(
    map(
        ipaddress.ip_network,
        ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"),
    )
)


class Unreachable(MachineFault):
    """The club did not answer, or cannot just now. Asking again later may work."""


class RefusedByClub(MachineFault):
    """The club has said no, and would say so again."""


class SignedOut(MachineFault):
    """The club no longer knows this device."""


def is_private(address: str) -> bool:
    """Whether an IP address is on loopback or a private network."""
    found = ipaddress.ip_address(address)
    found = getattr(found, "ipv4_mapped", None) or found
    return any(found in network for network in _PRIVATE)


def ask(
    url: str, token: str, path: str, kind: type[Answer], body: object = None, patience: float = 90
) -> Answer:
    """GET a path of the club's interface, or POST `body` to it, and return the answer."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}  # English
    sent = None if body is None else msgspec.json.encode(body)
    headers |= {"Content-Type": "application/json"} if sent else {}
    try:
        with contextlib.closing(_connect(url, min(patience, _CONNECT_WITHIN))) as connection:
            connection.sock.settimeout(patience)
            connection.request("POST" if sent else "GET", API + path, sent, headers)
            response = connection.getresponse()
            data = response.read(_LARGEST_ANSWER)
    except (OSError, http.client.HTTPException, ValueError) as error:
        cause = printable(cause_of(error))[:200].rstrip(".")
        words = tr("The club at {address} cannot be reached: {cause}.", address=url, cause=cause)
        raise Unreachable(words) from None
    try:
        if response.status == http.HTTPStatus.OK:
            return msgspec.json.decode(data, type=kind)
        reason = printable(msgspec.json.decode(data, type=Fault).error)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        words = tr(
            "What answers at {address} is not a club, or the club is down (status {status}).",
            address=url,
            status=response.status,
        )
        raise Unreachable(words) from None
    if response.status == http.HTTPStatus.UNAUTHORIZED:
        raise SignedOut(reason)
    raise (RefusedByClub if response.status in _REFUSING else Unreachable)(reason)


def _connect(url: str, patience: float) -> http.client.HTTPConnection:
    """Connect to a club. Plain HTTP goes only to addresses that were checked to be private."""
    parts = urlsplit(url)
    host, port = parts.hostname or "", parts.port
    if parts.scheme == "https":
        secure = http.client.HTTPSConnection(host, port, timeout=patience, context=_trusting())
        secure.connect()
        return secure
    plain = http.client.HTTPConnection(host, port or 80)
    found = socket.getaddrinfo(host, plain.port, type=socket.SOCK_STREAM)
    addresses = [str(each[4][0]) for each in found if is_private(str(each[4][0]))]
    if not addresses:
        raise BadInput(
            tr(
                "{address} is outside your own network, where plain HTTP would show your "
                "membership to anyone on the way. Ask the organiser for an https address.",
                address=url,
            )
        )
    for address in addresses[:-1]:
        with contextlib.suppress(OSError):
            plain.sock = socket.create_connection((address, plain.port), patience)
            return plain
    plain.sock = socket.create_connection((addresses[-1], plain.port), patience)
    return plain


@cache
def _trusting() -> ssl.SSLContext:
    """A TLS context that also trusts certifi: a packaged Python may not find the system's CAs."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
