"""Chats as they are really exported."""

import io
import json
import random
import zipfile
from email.message import EmailMessage
from itertools import pairwise
from pathlib import Path

import pytest

from game.catalog import find_game
from game.challenges.work import MOST_WORK
from game.cup.cups import Cup
from game.friends import chat_files, store
from game.friends.chats import read_chat, scan
from game.friends.tables import player_of
from game.names import OwnNames
from game.ui.screens.frame.working import Job
from game.ui.screens.runs.run_actions import copy_message
from tests.friends.people import code_of, cup_runs, message_of
from tests.playing import play
from tests.ui.driver import Driver

CHATS = Path(__file__).with_name("chats")
CODES = [code_of(play("2048", seed=seed).start, "Zo\xeb", moves=90) for seed in range(3)]


@pytest.fixture
def standings(command, tmp_path):
    def run(chat):
        if isinstance(chat, bytes):
            (tmp_path / "chat").write_bytes(chat)
        path = CHATS / chat if isinstance(chat, str) else tmp_path / "chat"
        status, out, errors = command("standings", path, "--json")
        if status:
            return errors
        found = json.loads(out)
        return sum(len(world["runs"]) for world in found["worlds"]), found["rejected"]

    return run


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


@pytest.mark.parametrize(
    ("chat", "runs"),
    [
        ("telegram-split.json", 5),
        ("whatsapp-export.zip", 1),
        ("chat-bad-emoji.txt", 1),
        ("mail-mixed.mbox", 2),
    ],
)
def test_real_exports_are_read_in_the_terminal_and_the_window(standings, chat, runs):
    assert standings(chat) == (runs, [])
    window = Driver()
    window.app.drop(str(CHATS / chat))
    assert window.screen in ("ChatScreen", "ChallengeScreen")
    assert window.screen != "ChatScreen" or window.app.top.job.finish().new_runs == runs


def test_a_name_is_one_player_in_any_unicode_form():
    Job(read_chat(scan((CHATS / "chat-one-name-two-forms.txt").read_text()))).finish()
    runs = store.all_runs(OwnNames(""))
    assert len(runs) == 3 and {player_of(run) for run in runs} == {"zo\xeb"}


def test_a_slow_code_is_set_aside_once_and_the_rest_count(standings):
    runs, (rejected,) = standings("chat-slow-code.txt")
    assert runs == 2 and "too long to check here" in rejected["reason"]
    chat = scan((CHATS / "chat-slow-code.txt").read_text())
    Job(read_chat(chat)).finish()
    assert list(read_chat(chat)) == []


def test_the_limit_is_well_above_the_longest_honest_games():
    longest = {"2048": 20_000, "dungeon": 3_000, "gems": 1_500, "league": 700, "mines": 12_000}
    assert all(2 * moves * find_game(game).move_work < MOST_WORK for game, moves in longest.items())


@pytest.mark.parametrize("seed", range(12))
def test_any_split_and_any_transfer_encoding_reads(standings, seed):
    chance, mails = random.Random(seed), []

    def parts(code):
        cuts = [0, *sorted(chance.sample(range(len(code)), 4)), len(code)]
        pieces = [code[a:b] for a, b in pairwise(cuts)]
        return [chance.choice([p, {"type": "bot_command", "text": p}]) for p in pieces]

    export = json.dumps({"messages": [{"id": 1, "text": parts(code)} for code in CODES]})
    assert standings(export.replace("/", "\\/").encode()) == (3, [])
    slack = zipped({"games/1.json": export, "me.jpg": CODES[0][:60], "users.json": "[]"})
    assert standings(slack) == (3, [])
    for code in CODES:
        mail, how = EmailMessage(), chance.choice(["base64", "quoted-printable", "8bit"])
        charset = chance.choice(["utf-8", "latin-1"])
        mail.set_content(f"Ol\xe9 {code}\nbye", charset=charset, cte=how)
        if chance.random() < 0.5:
            mail.add_alternative(f"<p>{code}</p>", subtype="html")
        mails.append(b"From a@example.org Tue Dec 29 09:00:00 2026\n" + mail.as_bytes())
    assert standings(b"\n".join(mails)) == (3, [])


def test_a_zip_past_its_limits_or_damaged_is_refused(standings, monkeypatch):
    whole = zipped({"chat.txt": CODES[0] + " " * 2000})
    assert "cannot be read" in standings(whole[:-30])
    assert "holds no text" in standings(zipped({"a.jpg": ""}))
    assert "unusual" in standings(zipped({"a.txt": ""}, zipfile.ZIP_BZIP2))
    monkeypatch.setattr(chat_files, "LARGEST_FILE", 1000)
    assert "may unpack to at most" in standings(whole)


def test_a_cup_s_message_without_its_code_says_so(standings, command):
    cup = Cup(7)
    whole = message_of(cup, cup_runs(cup, moves=2), "ann")
    bare = whole.rpartition("\n")[0]
    runs, (rejected,) = standings(f"{bare}\nsorry\n{whole}".encode())
    assert runs == 5 and "code is missing" in rejected["reason"]
    assert "code is missing" in command("text", "dungeon", "--seed", bare)[2]
    window = Driver()
    window.host.clipboard = bare
    window.keys("ctrl+v")
    assert "code is missing" in window.toast and window.screen == "MenuScreen"


def test_a_message_that_leaves_its_run_out_says_so(monkeypatch, home):
    monkeypatch.setattr("game.ranking.results.FITS_A_CHAT", 100)
    window = Driver(play("2048", "auto", seed=20261229))
    window.app.change_settings(name="ann")
    copy_message(window.app, window.live.run)
    assert "too long" in window.toast and "too long" in window.host.clipboard
    assert "RUN1" in next((home / "exports").iterdir()).read_text()


def test_play_from_opens_a_cup(command, monkeypatch):
    opened = []
    monkeypatch.setattr("game.cli.play.launch", opened.append)
    assert command("play", "--from", Cup(7).code)[0] == 0 and opened == [Cup(7)]
    assert Driver(Cup(7)).screen == "CupScreen"
