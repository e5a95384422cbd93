"""The processes in which members play from a browser: one each, in their own data folder."""

import asyncio
import contextlib
import logging
import os
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
from aiohttp import web

import game
from game.club.play_messages import LENGTH, Action, Attached, Detached, ToPlayer
from game.club.server.limits import FOLDER_BYTES, Refusal
from game.club.server.members import is_secret
from game.club.server.store import new_secret
from game.languages import ENGLISH
from game.storage.files import cause_of

IDLE_SECONDS = 600  # with no key or touch, after which a process saves and ends
ABANDONED_SECONDS = 120  # the same, with no browser
_WATCH_EVERY, _TIME_TO_SAVE = 5, 10  # seconds
_MOST_UNREAD = 8 << 20  # bytes of input. A process that leaves more has hung
_DISPOSABLE = ("cache", "exports", "logs")
_RUNNING = "running"  # a file that is left behind if the process could not send its results

Greeting = Callable[[int, str], bytes]  # the first line for a member's process, given its token


class Unplayable(Exception):
    """Raised with the name of the reason, for which the Play page has words."""


class Player:
    def __init__(self, folder: Path, token: str, process: asyncio.subprocess.Process) -> None:
        self.folder, self.token, self._process = folder, token, process
        self.socket: web.WebSocketResponse | None = None
        self.active_at = time.monotonic()
        self.is_ending = False
        self.relay = asyncio.create_task(self._relay())

    def tell(self, message: ToPlayer) -> None:
        if isinstance(message, Action | Attached | Detached):
            self.active_at = time.monotonic()
        self.write(msgspec.json.encode(message))

    def write(self, line: bytes) -> None:
        pipe = self._process.stdin
        if pipe and not pipe.is_closing():
            pipe.write(line + b"\n")
            if pipe.transport.get_write_buffer_size() > _MOST_UNREAD:
                self._kill()

    def attach(self, socket: web.WebSocketResponse, opens_cup: bool) -> None:
        self._dismiss("elsewhere")
        self.socket = socket
        self.tell(Attached(opens_cup))

    def detach(self, socket: web.WebSocketResponse) -> None:
        if self.socket is socket:
            self.socket = None
            self.tell(Detached())

    async def end(self, reason: str) -> None:
        """Send the browser away, and have the process save and end."""
        self.is_ending = True
        self._dismiss(reason)
        if self._process.stdin:
            self._process.stdin.close()
        if not (await asyncio.wait([self.relay], timeout=_TIME_TO_SAVE))[0]:
            self._kill()
            await self.relay

    def _kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            self._process.kill()

    def _dismiss(self, reason: str) -> None:
        socket, self.socket = self.socket, None
        if socket:
            closing = asyncio.create_task(socket.close(message=reason.encode(), drain=False))
            _closings.add(closing)
            closing.add_done_callback(_closings.discard)

    async def _relay(self) -> None:
        output = self._process.stdout
        assert output
        with contextlib.suppress(asyncio.IncompleteReadError):
            while True:
                (length,) = LENGTH.unpack(await output.readexactly(LENGTH.size))
                packet = await output.readexactly(length)
                if socket := self.socket:
                    try:
                        await asyncio.wait_for(socket.send_bytes(packet), _TIME_TO_SAVE)
                    except (ConnectionError, TimeoutError):
                        self._lose(socket)
        self.is_ending = True
        if await self._process.wait() == 0:
            (self.folder / _RUNNING).unlink(missing_ok=True)
        self._dismiss("ended")

    def _lose(self, socket: web.WebSocketResponse) -> None:
        if self.socket is socket:
            self._dismiss("")
            self.tell(Detached())


_closings: set[asyncio.Task[bool]] = set()  # asyncio keeps no reference to a task


class Players:
    def __init__(self, folder: Path, most: int, greeting: Greeting) -> None:
        self._folder, self._most, self._greeting = folder, most, greeting
        self._playing: dict[int, Player] = {}
        self._starting = asyncio.Lock()

    def folder_of(self, member: int) -> Path:
        return self._folder / str(member)

    def member_with_token(self, token: str) -> int | None:
        """Whose process has this token. It lasts as long as the process, and is never stored."""
        alive = ((id, each) for id, each in self._playing.items() if not each.relay.done())
        return next((id for id, each in alive if is_secret(token, each.token)), None)

    async def open(self, member: int, language: str = "") -> Player:
        """The member's process, started if need be. Raises Unplayable."""
        if not await asyncio.to_thread(_has_room, self.folder_of(member)):
            raise Unplayable("disk")
        async with self._starting:
            self._playing = {id: p for id, p in self._playing.items() if not p.relay.done()}
            if member not in self._playing:
                await self._make_room()
                try:
                    self._playing[member] = await self._start(member, language)
                except OSError as error:
                    logging.error("Cannot start a member's process: %s.", cause_of(error))
                    raise Unplayable("full") from None
            if not (player := self._playing[member]).is_ending:
                return player
        await player.end("")
        return await self.open(member, language)

    async def end(self, member: int, reason: str) -> None:
        if player := self._playing.get(member):
            await player.end(reason)

    async def forget(self, member: int) -> None:
        await self.end(member, "signed out")
        await asyncio.to_thread(shutil.rmtree, self.folder_of(member), ignore_errors=True)

    async def stop(self) -> None:
        await asyncio.gather(*(player.end("") for player in self._playing.values()))

    async def watch(self) -> None:
        """Send what a killed server left unsent, and then end idle and overfull processes."""
        for note in list(self._folder.glob(f"*/{_RUNNING}")):
            with contextlib.suppress(Unplayable, Refusal, ValueError):  # it may be no member's
                player = await self.open(int(note.parent.name))
                if not player.socket:
                    await player.end("")
        while True:
            await asyncio.sleep(_WATCH_EVERY)
            for player in [each for each in self._playing.values() if not each.is_ending]:
                idle = time.monotonic() - player.active_at
                if idle > (IDLE_SECONDS if player.socket else ABANDONED_SECONDS):
                    await player.end("idle")
                elif idle < 4 * _WATCH_EVERY and not await asyncio.to_thread(
                    _has_room, player.folder
                ):
                    await player.end("disk")

    async def _make_room(self) -> None:
        if len(self._playing) >= self._most:
            abandoned = [id for id, player in self._playing.items() if not player.socket]
            if not abandoned:
                raise Unplayable("full")
            oldest = min(abandoned, key=lambda id: self._playing[id].active_at)
            await self._playing[oldest].end("")
            del self._playing[oldest]

    async def _start(self, member: int, language: str) -> Player:
        folder, token = self.folder_of(member), new_secret()
        greeting = self._greeting(member, token)  # first, as it refuses one who has been removed
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _RUNNING).touch()
        is_packaged = getattr(sys, "frozen", False)
        environment = os.environ | {"SEEDCADE_HOME": ".", "SEEDCADE_WORKERS": "1"}
        environment["PYTHONPATH"] = str(Path(game.__file__).parents[1])
        environment["LANGUAGE"] = language or ENGLISH
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, *(() if is_packaged else ("-P", "-m", "game")), "serve", "--player"),
            cwd=folder,
            env=environment,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            start_new_session=True,  # Ctrl+C is for the server, which then has it save
        )
        player = Player(folder, token, process)
        player.write(greeting)
        return player


def _has_room(folder: Path) -> bool:
    """Whether a member's folder is within its limit, once what is disposable has gone."""
    if _size_of(folder) > FOLDER_BYTES:
        for name in _DISPOSABLE:
            shutil.rmtree(folder / name, ignore_errors=True)
        return _size_of(folder) <= FOLDER_BYTES
    return True


def _size_of(folder: Path) -> int:
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with contextlib.suppress(OSError):
                size += max(4096, os.stat(os.path.join(parent, name)).st_size)
    return size
