"""A running club: what all its requests share."""

import asyncio
from collections import Counter
from pathlib import Path

import msgspec
from aiohttp import web

from game.club.client.membership import Membership
from game.club.server import members
from game.club.server.limits import Rate
from game.club.server.members import Member
from game.club.server.players import Players
from game.club.server.store import Store
from game.club.server.verifiers import Verifiers


class Club:
    def __init__(self, folder: Path, public_url: str, most_players: int) -> None:
        self.store = Store(folder)
        self.public_url = public_url  # "" unless the organiser gave one
        self.inner_url = ""  # on loopback, for its own processes
        self.reached_at: dict[int, str] = {}  # the address that each player's browser used
        self.verifiers = Verifiers()
        self.players = Players(folder / "members", most_players, self._greeting)
        self.requests, self.posts, self.openings = Rate(600, 20), Rate(400, 1), Rate(30, 0.5)
        self.listeners: Counter[int] = Counter()  # each member's requests that wait for news
        self.changed = asyncio.Event()

    @property
    def name(self) -> str:
        return self.store.settings["name"]

    def announce(self) -> None:
        """Wake every request that waits for news."""
        self.changed.set()
        self.changed = asyncio.Event()

    def member_with_token(self, token: str) -> Member | None:
        if id := self.players.member_with_token(token):
            return members.find(self.store, id)
        return members.with_token(self.store, token)

    def _greeting(self, id: int, token: str) -> bytes:
        name, pages = members.find(self.store, id).name, self.reached_at.get(id, self.inner_url)
        return msgspec.json.encode(
            Membership(self.inner_url, token, id, name, self.name, "", pages)
        )


CLUB = web.AppKey("club", Club)
