"""What the club's benchmark plays with: a browser that paints nothing, and a slow link."""

import asyncio
import contextlib
import json
import threading
import time
from urllib.parse import urlsplit

from game.catalog import GAMES
from game.club.play_messages import LENGTH
from game.ui.screens.lessons.lesson import lessons_of

LESSONS = [name for game in GAMES for name in lessons_of(game)]


def skip_lessons(club, members):
    for member in range(1, members + 1):
        (folder := club.folder / "members" / str(member)).mkdir(exist_ok=True)
        (folder / "settings.json").write_text(json.dumps({"lessons": LESSONS}))


class Blind:
    """Speaks as a phone's Play page does, and times each key until the frame that follows it."""

    def __init__(self, socket):
        self.socket, self.sent, self.heard = socket, 0, 0
        self.latencies, self.frames_at, self._timed = [], [], {}
        self._frame = asyncio.Event()
        self.reading = asyncio.create_task(self._read())
        self._pinging = asyncio.create_task(self._ping())

    @classmethod
    async def open(cls, http, url, visitor):
        headers = {"Cookie": visitor.cookie}
        address = f"{url}/play/socket"
        blind = cls(await http.ws_connect(address, origin=url, headers=headers, compress=15))
        await blind.socket.send_json({"type": "size", "width": 390, "height": 844, "ratio": 3})
        await asyncio.wait_for(blind._frame.wait(), 120)
        return blind

    async def act(self, **message):
        self.sent += 1
        await self.socket.send_json(message)

    async def paste(self, text):
        await self.act(type="paste", text=text)
        await self.catch_up()

    async def catch_up(self):
        while self.heard < self.sent:
            self._frame.clear()
            await asyncio.wait_for(self._frame.wait(), 120)

    async def key(self, name):
        """Press a key and let it go. One that changes nothing is not timed."""
        self._timed = {self.sent + 1: time.perf_counter()} | self._timed
        await self.act(type="key", name=name, down=True, text=name * (len(name) == 1))
        await self.act(type="key", name=name, down=False)

    async def close(self):
        self._pinging.cancel()
        await self.socket.close()

    async def _ping(self):
        with contextlib.suppress(ConnectionError):
            while True:
                await asyncio.sleep(2)
                await self.socket.send_json({"type": "ping"})

    async def _read(self):
        with contextlib.suppress(ConnectionError):
            async for message in self.socket:
                if isinstance(data := message.data, bytes):
                    heading = json.loads(data[4 : 4 + LENGTH.unpack(data[:4])[0]])
                    if heading["type"] == "frame":
                        self._note_frame(heading["heard"])
                        await self.socket.send_json({"type": "painted", "frame": heading["number"]})

    def _note_frame(self, heard):
        now, self.heard = time.perf_counter(), heard
        self.frames_at.append(now)
        if answered := [number for number in self._timed if number <= heard]:
            self.latencies.append(1000 * (now - self._timed[max(answered)]))
            self._timed = {n: at for n, at in self._timed.items() if n > heard}
        self._frame.set()


@contextlib.contextmanager
def slow_link(url, round_trip):
    """A proxy on loopback that delays every byte by half the round trip. It gives its address."""
    loop, parts = asyncio.new_event_loop(), urlsplit(url)

    async def carry(reader, writer):
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                loop.call_later(round_trip / 2, writer.write, data)
        loop.call_later(round_trip, writer.close)

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(parts.hostname, parts.port)
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    server = loop.run_until_complete(asyncio.start_server(relay, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    loop.call_soon_threadsafe(server.close)
