"""The remote front end: its frames, what it keeps from a player, and the server's care of it."""

import asyncio
import io
import json
import random
from contextlib import closing
from types import SimpleNamespace

import aiohttp
import msgspec
import pytest
from PIL import Image

from game.club.play_messages import Attached, FromBrowser, KeyChange, Painted, Pasted, Size
from game.club.server import players
from game.club.server.club import Club
from game.ui.drawing.picture import WHITE, Batch, Picture
from game.ui.remote import pictures
from game.ui.remote.frames import FrameEncoder
from game.ui.remote.session import Session
from tests.club.served import Served, Visitor
from tests.playing import play


class Recorded(list):
    """Stands in for the channel."""

    def send(self, kind, payload=b"", **fields):
        self.append(SimpleNamespace(kind=kind, payload=payload, **fields))

    def of(self, kind):
        return [each for each in self if each.kind == kind]


@pytest.fixture
def session(home, monkeypatch):
    """A session with a clock of its own, in a data folder that is `.`, as the server makes it."""
    home.mkdir()
    monkeypatch.chdir(home)
    monkeypatch.setenv("SEEDCADE_HOME", ".")
    session = Session(sent := Recorded())
    session.sent, session.now = sent, 0.0
    session.app.clock = lambda: session.now
    session.app.begin(None)
    feed(session, Attached(False), Size(400, 700, 1))
    yield session
    session.app.close()


def feed(session, *messages, seconds=0.05):
    for message in messages:
        session.handle(message)
    session.now += seconds
    session.work()


def tap(session, *names):
    for name in names:
        feed(session, KeyChange(name, True), KeyChange(name, False), Painted(10**9))


def test_frames_rebuild_exactly_however_stamps_and_pictures_change(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS", 12 * 2000)
    chance, sent = random.Random(1), Recorded()
    encoder, held, rebuilt = FrameEncoder(sent.send), {0: (255, 255, 255, 255)}, []

    def image():
        return Image.new("RGBA", (3, 3), (*chance.randbytes(3), 255))

    def stamp():
        return chance.choice(kit), chance.randrange(9) + 0.5, 4, 3, 3, (1, 2, 3, 4), 0

    kit, stamps = [WHITE, *(Picture(image()) for _ in range(30))], []
    for _ in range(300):
        at = chance.randrange(len(stamps) + 1)
        stamps = (stamps[:at] + [stamp() for _ in range(3)] + stamps[at + 2 :])[-8:]
        chance.choice(kit[1:]).repaint(image())
        frame = encoder.changes([Batch(stamps[:4]), Batch(stamps[4:])], (20, 20))
        while sent:
            if (message := sent.pop(0)).kind == "picture":
                file = Image.open(io.BytesIO(message.payload))
                held[message.number] = file.convert("RGBA").getpixel((0, 0))
            else:
                held = {n: colour for n, colour in held.items() if n not in message.numbers}
        steps = frame["steps"] if frame else [[0, len(rebuilt)]]
        rebuilt = [s for p in steps for s in (rebuilt[p[0] :][: p[1]] if len(p) == 2 else [p])]
        wanted = [(s[0].image.getpixel((0, 0)), s[1]) for s in stamps]
        assert [(held[s[0]], s[1]) for s in rebuilt] == wanted and len(held) <= 13


def test_a_browser_that_stops_painting_pauses_the_game_and_gets_no_more_frames(session):
    session.app.play(play("chase"))
    tap(session, "left")
    for _ in range(60):
        feed(session)
    live = session.app.live
    assert live.paused and live.is_veiled and 0 < live.run.stamp < 1500
    assert len(session.sent.of("frame")) < 16
    feed(session, Painted(10**9))
    tap(session, "escape")
    assert not live.paused


def test_no_notice_holds_a_path_of_the_server_and_none_that_is_pasted_is_opened(session, home):
    (secret := home.parent / "secret.txt").write_text("MIN-never read")
    session.app.play(play("mines", "open 1 1"))
    feed(session, Pasted(str(secret)))
    assert "There is no share code" in session.app.toast.text
    tap(session, "x")
    assert len(session.sent.of("download")) == 2 and not list((home / "exports").iterdir())
    assert "Downloads" in session.app.toast.text and home.name not in session.app.toast.text
    session.app.recover(ValueError())
    assert "/" not in session.app.top.text and list((home / "logs").iterdir())


def test_a_paste_button_asks_the_page_and_words_reach_its_live_region(session):
    session.app.send("paste")
    session.app.host.say("Level 2")
    assert session.sent.of("paste") and session.sent.of("say")[0].text == "Level 2"


@pytest.mark.parametrize(
    "message",
    [
        {"type": "attached", "opens_cup": True},
        {"type": "drop", "path": "/"},
        {"type": "size", "width": 10**6, "height": 500, "ratio": 1},
        {"type": "key", "name": "a\n", "down": True},
        {"type": "pointer", "kind": "scroll", "x": 0, "y": 0, "scroll": 1e9},
    ],
)
def test_a_browser_cannot_send_this(message):
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(json.dumps(message), type=FromBrowser)


async def _closing_reason(socket):
    while (message := await socket.receive(30)).type == aiohttp.WSMsgType.BINARY:
        pass
    return message.extra


def test_the_socket_checks_origin_membership_seats_and_rate(tmp_path):
    async def visit(club):
        async with aiohttp.ClientSession() as http:

            def connect(visitor, origin=club.url):
                headers = {"Cookie": visitor.cookie}
                return http.ws_connect(f"{club.url}/play/socket", origin=origin, headers=headers)

            ann, bob = club.browser("Ann"), club.browser("Bob")
            for origin in ("http://elsewhere.invalid", None):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await connect(ann, origin)
            assert await _closing_reason(await connect(Visitor(club.url))) == "signed out"
            seated = await connect(ann)
            assert b"begin" in await seated.receive_bytes(timeout=30)
            assert await _closing_reason(await connect(bob)) == "full"
            for _ in range(30):
                await seated.send_json({"type": "ping", "padding": "x" * 1_000_000})
            assert await _closing_reason(seated) == "too fast"
            assert b"begin" in await (await connect(bob)).receive_bytes(timeout=30)

    with Served(tmp_path, "--players", "1") as club:
        asyncio.run(visit(club))
        assert club.errors == ""


def test_an_idle_process_ends_and_a_full_folder_is_refused(tmp_path, monkeypatch, club):
    monkeypatch.setattr(players, "ABANDONED_SECONDS", 0.1)
    monkeypatch.setattr(players, "_WATCH_EVERY", 0.05)
    monkeypatch.setattr(players, "FOLDER_BYTES", 1 << 20)
    member = club.app("Idle")
    greeting = {"url": club.url, "token": member.token, "member": member.id, "name": "Idle"}
    greeting |= {"club": "", "since": "", "pages": club.url}

    async def leave_idle():
        seats = players.Players(tmp_path, 2, lambda *_: json.dumps(greeting).encode())
        watching = asyncio.create_task(seats.watch())
        await asyncio.sleep(0)
        player = await seats.open(1)
        ending = asyncio.create_task(player.end(""))  # while the next one is being opened
        player = await seats.open(1)
        assert ending.done() and not player.is_ending
        assert seats.member_with_token(player.token) == 1
        await asyncio.wait_for(player.relay, 30)
        assert seats.member_with_token(player.token) is None
        assert not (player.folder / "running").exists()
        (player.folder / "big").write_bytes(bytes(2 << 20))
        with pytest.raises(players.Unplayable, match="disk"):
            await seats.open(1)
        watching.cancel()

    asyncio.run(leave_idle())


def test_the_folder_of_a_removed_member_does_not_stop_the_watch(tmp_path):
    (tmp_path / "members/7").mkdir(parents=True)
    (tmp_path / "members/7/running").touch()

    async def watch_briefly():
        club = Club(tmp_path, "", 2)
        with closing(club.store), pytest.raises(TimeoutError):
            await asyncio.wait_for(club.players.watch(), 0.5)

    asyncio.run(watch_briefly())
