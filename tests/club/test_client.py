"""The commands and the app, as members of a real club."""

import datetime
import http.server
import json
import socket
import subprocess
import sys
import threading

import pytest

from components.faults import BadInput
from game.catalog import find_game
from game.club.client import connection, ledger, syncing
from game.club.client.membership import load_membership
from game.codes.pasted.cup_messages import messages_without_codes
from game.codes.pasted.invitations import Invitation, find_invitation
from game.cup import progress
from game.cup.cups import Cup, daily_cup
from game.dailies import daily_start, today
from game.filing import Filing
from game.friends import store
from game.names import OwnNames
from game.storage import scores, seen
from tests.club.runs import CUP, altered, code_in, memory_code, short_cup
from tests.club.served import Served, until
from tests.friends.people import by_hand, code_of
from tests.playing import PROJECT, play
from tests.ui.driver import Driver
from tests.ui.layout import layout_faults


def finish(run, cup=None, number=0):
    filing = Filing()
    if cup:
        progress.finish_round(cup, number, scores.row_of(run))
    else:
        filing.add(run)
        filing.file_all()


def runs_of(visitor, name):
    names = visitor.api("/runs").json["names"]
    return [run for run in visitor.runs() if names[str(run["member"])] == name]


def test_the_commands_join_post_rank_and_leave(command, tmp_path, home):
    with Served(tmp_path / "club") as club:
        assert command("club", "post", memory_code(1))[0] == 1
        assert command("club", "join", club.url, "--name", "Ann")[0] == 2
        status, output, _ = command("club", "join", f"Come! <{club.invite}>.", "--name", "Ann")
        assert status == 0 and "Nothing else leaves this computer" in output
        assert "already" in command("club", "join", club.invite, "--name", "Ann 2")[2]

        (message := tmp_path / "cup.txt").write_text(short_cup("Ann"), "utf-8")
        assert command("club", "post", message)[0] == command("club", "post", message)[0] == 0
        status, _, errors = command("club", "post", altered(memory_code(1), score=1))
        assert status == 1 and "disagrees" in errors
        club.app("Bob").post(code_in(bobs := short_cup("Bob", moves=12)))
        (chat := tmp_path / "chat.txt").write_text(f"{short_cup('Ann')}\n{bobs}", "utf-8")
        for flags in ((), ("--json",)):
            assert command("club", "standings", *flags) == command("standings", chat, *flags)
        assert len(progress.finished_rounds(CUP)) == 5 and seen.is_seen(CUP.start(3))

        assert find_invitation(command("club", "link")[1]).is_for_a_device
    status, _, errors = command("club", "post", memory_code(2))
    assert status == 1 and "cannot be reached" in errors
    assert command("club", "leave")[0] == 0 and not list((home / "club").iterdir())


def test_the_app_joins_by_a_paste_and_results_travel_by_themselves(club):
    finish(by_hand(play("memory", seed=77).start))  # neither a daily nor a round
    window, bob = Driver(size=(360, 640)), club.app("App Bob")
    window.host.clipboard = club.invite
    window.keys("ctrl+v")
    assert window.screen == "JoinScreen" and layout_faults(window) == []
    window.type("app bob")
    window.keys("enter")
    until(window, lambda: window.app.top.fault)
    assert "taken" in window.app.top.fault and layout_faults(window) == []
    window.app.top.name.set("App Ann")
    window.press("join")
    until(window, lambda: window.screen == "MenuScreen")
    assert window.app.settings.name == "App Ann"

    cup = daily_cup(today())
    finish(by_hand(daily_start(find_game("memory"), today())))
    for number in range(5):
        finish(by_hand(cup.start(number), "a", moves=5), cup, number)
    bob.post(code_of(cup.start(1), "Not Bob"), cup=cup.code, number=1)
    window.app.present(cup)
    until(window, lambda: len(window.app.top.board.totals) == 2)
    assert {total.name for total in window.app.top.board.totals} - {""} == {"App Bob"}
    assert window.toast == "New from the club: App Bob."
    until(window, lambda: len(runs_of(bob, "App Ann")) == 6)
    assert not any(run["entry"]["is_practice"] for run in runs_of(bob, "App Ann"))

    window.press("step")
    *lines, link = window.host.clipboard.splitlines()
    assert link == f"{club.url}/cup/{cup.code}" and len(lines) == 7
    assert messages_without_codes(window.host.clipboard) == []
    window.app.go_home()
    window.keys("ctrl+v")
    assert window.screen == "CupScreen"

    organiser, me = club.organiser(), OwnNames("App Ann")
    organiser.form(f"/organiser/member/{bob.id}/rename", name="Robert")
    until(window, lambda: "Robert" in [run.name for run in store.all_runs(me)])
    organiser.form(f"/organiser/member/{bob.id}/remove")
    until(window, lambda: all(run.own for run in store.runs_of_cup(cup.code, me)))

    window.app.go_home()
    for id in ("Friends", "Club", "Add a device"):
        window.press(id)
        assert id == "Friends" or layout_faults(window) == []
    until(window, lambda: window.screen == "DeviceLinkScreen")
    assert layout_faults(window) == []
    window.keys("escape")
    window.press("Leave")
    window.press("Leave")
    until(window, lambda: window.screen == "FriendsScreen")
    assert load_membership() is None and window.app.club is None


def test_results_wait_while_offline_and_are_sent_once(command, tmp_path, monkeypatch, set_date):
    monkeypatch.setattr(syncing, "LONGEST_RETRY", 0.1)
    monkeypatch.setattr(syncing, "FIRST_RETRY", 0.1)
    memory, cup = find_game("memory"), daily_cup(today())
    set_date("2026-12-28T12:00")
    finish(by_hand(daily_start(memory, today())))  # before joining
    set_date("2026-12-29T12:00")
    with Served(tmp_path / "club") as club:
        bob = club.app("Bob")
        command("club", "join", club.invite, "--name", "Ann")
        club.kill()
        finish(by_hand(daily_start(memory, today())))
        finish(by_hand(daily_start(memory, today()), repeat=True, pace=100))
        finish(by_hand(cup.start(0), moves=3), cup, 0)
        set_date("2026-12-30T12:00")
        finish(by_hand(cup.start(1), moves=3), cup, 1)
        window = Driver()
        until(window, lambda: window.app.club and window.app.club.syncer.fault)
        club.start()
        until(window, lambda: len(bob.runs()) == 3)
        window.app.close()
        ledger.clear()
        assert json.loads(command("club", "standings", "--json")[1])["rejected"] == []
        assert [run["entry"]["is_practice"] for run in bob.runs()] == [False, True, False]
        assert len(scores.rows("memory")) == 4


def test_what_one_device_finished_is_played_on_the_other_and_the_first_stands(club, command):
    phone, cup = club.app("Both"), Cup(909, 1)
    daily = daily_start(find_game("memory"), today() - datetime.timedelta(days=3))
    command("club", "join", f"{club.url}/link#{phone.api('/link', {}).json['secret']}")
    phone.post(code_of(daily, "phone"))
    phone.post(code_of(cup.start(0), "phone", moves=4), cup=cup.code)
    finish(by_hand(cup.start(0), "desktop", moves=9), cup, 0)
    window = Driver()
    until(window, lambda: window.screen == "NoticeScreen")
    assert "first stands" in window.app.top.text
    until(window, lambda: seen.is_seen(daily) and scores.rows_on("memory", daily.world_id))
    until(window, lambda: [r.moves for r in store.runs_of_cup(cup.code, OwnNames("Both"))] == [4])
    assert len(progress.finished_rounds(cup)) == 1

    window.keys("escape")
    club.organiser().form(f"/organiser/member/{phone.id}/remove")
    until(window, lambda: window.screen == "NoticeScreen")
    assert "no longer in" in window.app.top.text and load_membership().is_signed_out
    window.app.close()


@pytest.fixture
def false_club():
    """A server on loopback that gives whatever answers a test puts in its list."""
    answers = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, body = answers.pop(0)
            self.send_response(status)
            self.send_header("Location", "/moved")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", answers
        server.shutdown()


def test_the_app_verifies_what_a_club_sends_and_follows_no_redirect(false_club, command):
    url, answers = false_club
    answers += [
        (302, {}),
        (200, {"token": "t" * 30, "member": 1, "name": "Ann", "club": "\x1b[2J"}),
    ]
    assert "not a club" in command("club", "join", f"{url}/join#abc", "--name", "Ann")[2]
    assert "\x1b" not in command("club", "join", f"{url}/join#abc", "--name", "Ann")[1]
    codes = memory_code(1), altered(memory_code(2), score=10**6), "nonsense"
    runs = [
        {"id": str(id), "member": 2, "day": "2026-12-29", "entry": {"code": code}}
        for id, code in enumerate(codes)
    ]
    runs[0]["record"] = {"run": {"score": 10**6}}
    news = {"club": "", "names": {2: "Bob\u202e"}, "cursor": 1, "has_more": False, "version": ""}
    answers.append((200, news | {"runs": runs}))
    standings = json.loads(command("club", "standings", "--json")[1])
    [[run]] = [world["runs"] for world in standings["worlds"]]
    assert run["name"] == "Bob" and run["score"] < 10**6 and len(standings["rejected"]) == 2


def test_plain_http_goes_only_to_private_addresses(monkeypatch):
    private = ("127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.1.9", "::1", "fd12::1")
    outside = ("203.0.113.5", "172.32.0.1", "169.254.0.1", "0.0.0.0", "2001:db8::1", "100.64.0.1")
    assert all(map(connection.is_private, (*private, "::ffff:10.0.0.1")))
    assert not any(map(connection.is_private, (*outside, "::ffff:203.0.113.5")))

    tried, found = [], ["203.0.113.5"]

    def never_connect(address, *_):
        tried.append(address[0])
        raise ConnectionRefusedError("mocked")

    monkeypatch.setattr(
        socket, "getaddrinfo", lambda *_, **__: [(0, 0, 0, "", (a,)) for a in found]
    )
    monkeypatch.setattr(socket, "create_connection", never_connect)
    with pytest.raises(BadInput, match="https"):
        connection.ask("http://club.invalid", "token", "/runs", dict)
    found.append("192.168.1.9")
    with pytest.raises(connection.Unreachable):
        connection.ask("http://club.invalid", "token", "/runs", dict)
    assert tried == ["192.168.1.9"]


def test_an_invitation_is_found_as_chats_and_mail_pass_it_on():
    link, wanted = "https://a.invalid:8/join#0f", Invitation("https://a.invalid:8", "0f", False)
    tracked, escaped = link.replace("#", "?from=chat#"), link.replace("#", "%23")
    for text in (link, f"Join us ({link}).", f"\ufeff {link}\r\n", tracked, escaped):
        assert find_invitation(text) == wanted
    assert find_invitation("https://a.invalid/cup/CUP-1#0f") is None


def test_a_launch_loads_none_of_the_clubs_code():
    program = (
        "import sys, game.cli.main, game.cli.play; from tests.ui.driver import Driver; "
        "Driver().wait(5); print([name for name in sys.modules if 'club' in name or "
        "name in ('aiohttp', 'jinja2', 'segno', 'ssl', 'game.ui.remote')])"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=PROJECT, capture_output=True)
    assert done.stdout.strip() == b"[]", done.stderr
