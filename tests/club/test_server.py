"""A real server, as members, an organiser and strangers meet it over HTTP."""

import html
import json
import re
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec import structs

from game.club import protocol
from game.club.checking import accept
from game.club.copies import fingerprint, have_same_times
from game.club.server import members, results, serving
from game.club.server.limits import MOST_DEVICES, Rate, Refusal
from game.club.server.store import FORMAT, Store
from game.codes.challenge_codes import claim_of, encode, open_challenge
from game.codes.cup_results.result_codes import cup_result_code
from game.cup.results import open_cup_result
from game.history.positions import Entry
from tests.club.runs import CUP, DAY, altered, code_in, memory_code, short_cup
from tests.club.served import Served, Visitor, secret_of
from tests.friends.people import by_hand, code_of, cup_runs
from tests.playing import complaint

PAGES = ("/", f"/day/{DAY}", f"/cup/{CUP.code}", "/season", "/champions", "/members", "/play")


def in_browser(member):
    """Add a browser to a member's devices."""
    browser = Visitor(member.url)
    assert browser.form("/link", secret=member.api("/link", {}).json["secret"]).status == 303
    return browser


def link_on(reply):
    return html.unescape(re.search(r'id="link"[^>]*value="([^"]*)"', reply.text)[1])


def test_a_stranger_sees_only_the_join_page(club):
    member, stranger = club.app("Private Pat"), Visitor(club.url)
    for path in (*PAGES, f"/member/{member.id}", "/nowhere", "/me/transcripts/a.txt"):
        reply = stranger.get(path)
        assert reply.status == 401 and "Join the club" in reply.text and "Pat" not in reply.text
    assert secret_of(club.invite) not in stranger.get("/organiser").text
    assert stranger.api("/runs").status == stranger.post(memory_code(1)).status == 401
    assert stranger.form("/join", secret="0" * 48, name="Sly").status == 403
    assert stranger.form("/organiser", secret=secret_of(club.invite)).status == 403


def test_forms_from_other_sites_are_ignored_and_a_cookie_is_no_key_to_the_api(club):
    browser = club.browser("Careful Cy")
    for origin in ("http://elsewhere.invalid", f"{club.url}1", "null", ""):
        assert browser.form("/me/link", origin).status == 403
    assert browser.api("/runs").status == 401
    reply = browser.get("/")
    assert (
        "HttpOnly" in reply.headers["Set-Cookie"] and reply.headers["Cache-Control"] == "no-store"
    )
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


def test_a_name_belongs_to_its_member_in_any_case_or_form(club):
    club.app("Zo\u00eb")
    for name, status in (("ZOE\u0308 ", 409), ("", 422), ("\u200b", 422), ("x" * 25, 422)):
        asking = {"secret": secret_of(club.invite), "name": name}
        assert Visitor(club.url).api("/join", asking).status == status


def test_a_link_adds_one_device_and_no_token_is_stored(club):
    member = club.app("Two Devices")
    secret, other = member.api("/link", {}).json["secret"], Visitor(club.url)
    welcome = other.api("/join", {"secret": secret}).json
    assert (welcome["member"], welcome["name"]) == (member.id, "Two Devices")
    assert other.api("/join", {"secret": secret}).status == 403
    stored = b"".join(path.read_bytes() for path in club.folder.glob("club.sqlite*"))
    assert not any(each.encode() in stored for each in (secret, member.token, welcome["token"]))
    assert member.api("/leave", {}).status == 200 and member.api("/runs").status == 401
    other.token = welcome["token"]
    assert other.api("/runs").status == 200


def test_a_run_counts_once_for_its_sender_and_the_first_stands(club, fresh):
    ann, seed = club.app("First Ann"), fresh()
    code = memory_code(seed, "Somebody Else")
    assert [ann.post(code).json["new_runs"] for _ in range(2)] == [1, 0]
    for second in (memory_code(seed, pace=300), altered(code, hints=1)):
        assert "the first stands" in ann.post(second).json["error"]
    [run] = [run for run in ann.runs() if run["member"] == ann.id]
    assert open_challenge(run["entry"]["code"]).name == "First Ann"
    assert "the first stands" in in_browser(ann).get(f"/member/{ann.id}").text
    assert "the first stands" not in club.browser("Nosy").get(f"/member/{ann.id}").text


def test_a_copy_is_refused_in_either_kind_of_code_but_the_same_moves_are_not(club, fresh):
    ann, bob, seed = club.app("Copied Ann"), club.app("Copying Bob"), fresh()
    code = memory_code(seed, "Ann")
    assert ann.post(code).status == 200
    for copy in (code, altered(code, name="Bob", repeat=True)):
        assert "copy of one by Copied Ann" in bob.post(copy).json["error"]
    assert bob.post(memory_code(seed, "Bob")).status == 200
    assert ann.post(code_in(short_cup("Ann"))).json["new_runs"] == 5
    assert "copy" in bob.post(code_of(CUP.start(1), "Ann", moves=40)).json["error"]
    for member in (ann, bob):  # anyone may give a round up without a move
        assert member.post(code_of(CUP._replace(seed=seed).start(2), moves=0)).status == 200


def test_a_copy_is_known_by_its_times_however_few_a_code_kept_and_not_by_its_total():
    claims = [claim_of(run) for run in cup_runs(CUP, "Ann", moves=40)]
    honest = claim_of(by_hand(CUP.start(1), "Bob", moves=40))
    log = [Entry(min(ms, claims[1].ms), move) for ms, move in honest.log]
    honest = structs.replace(honest, log=[*log[:-1], claims[1].log[-1]])
    assert fingerprint(honest) == fingerprint(claims[1])
    assert not have_same_times(encode(honest), encode(claims[1]))
    whole = len(cup_result_code(CUP.code, claims, "", 10**6))
    for room in range(whole - 300, whole + 1, 30):
        thinned = open_cup_result(cup_result_code(CUP.code, claims, "", room)).claims
        for claim, copy in zip(claims, thinned, strict=True):
            assert fingerprint(claim) == fingerprint(copy)
            assert have_same_times(encode(claim), encode(copy))


def test_false_damaged_and_oversized_entries_are_refused_with_the_reason(club, fresh):
    member, code = club.app("Sly"), memory_code(fresh())
    for entry, status, reason in (
        ({"code": altered(code, score=10**6)}, 422, "claims the score"),
        ({"code": code[:-9] + "="}, 422, "cut or altered"),
        ({"code": code, "cup": CUP.code, "number": 1}, 422, "not on the world of round 2"),
        ({"code": code, "number": 7}, 400, "cannot read"),
        ({"code": "A" * 270_000}, 413, "too large"),
        ([], 400, "cannot read"),
    ):
        reply = member.api("/runs", entry)
        assert (reply.status, reason in reply.json["error"]) == (status, True), reply.text
    assert member.api("/runs?after=-1").status == 400
    assert not [run for run in member.runs() if run["member"] == member.id]


def test_a_cup_counts_for_the_season_once_it_is_whole_and_not_if_it_is_practice(club):
    cup = CUP._replace(seed=20261005)
    keen, late = club.app("Keen"), club.app("Late")
    browser = in_browser(keen)
    for number in range(5):
        assert "Keen" not in browser.get("/season/2026-10").text
        for member in (keen, late):
            code = code_of(cup.start(number), str(member.id), moves=40)
            entry = {"cup": cup.code, "number": number, "is_practice": member is late}
            assert member.post(code, **entry).json["new_runs"] == 1
    points = sum(r["record"]["run"]["points"] for r in keen.runs() if r["member"] == keen.id)
    assert points > 50
    season = browser.get("/season/2026-10").text.partition("</table>")[0]
    assert f'"points">{points}<' in season and "Late" not in season
    assert f"{points} points" in browser.get("/champions").text
    assert "practice" in browser.get("/day/2026-10-05").text
    assert "you drew" in browser.get(f"/member/{late.id}").text


def test_names_stay_text_on_every_page(club, fresh):
    name = "<i>\"'&{{7*7}}"
    member, organiser = club.app(name), club.organiser()
    member.post(code_in(short_cup("Marked Up")))
    member.post(memory_code(fresh(), "<script>"))
    browser = in_browser(member)
    browser.cookies |= organiser.cookies
    for path in (*PAGES, "/season/2026-11", f"/member/{member.id}", "/organiser", "/join"):
        reply = browser.get(path)
        assert reply.status == 200 and not re.search("<i>|<b>Club|<script>", reply.text), path
    assert name in html.unescape(browser.get(f"/day/{DAY}").text)
    for path in ("/day/2026-02-31", "/cup/<i>", "/member/999999"):
        reply = browser.get(path)
        assert reply.status in (404, 422) and "<i>" not in reply.text


def test_the_organiser_renames_removes_and_relinks_and_a_member_may_not(club, fresh):
    member, organiser, seed = club.app("Unruly"), club.organiser(), fresh()
    at, browser = f"/organiser/member/{member.id}", in_browser(member)
    for path in (f"{at}/rename", f"{at}/link", f"{at}/remove", f"{at}/remove-runs"):
        assert browser.form(path, name="King").status == 403
    assert browser.form("/organiser/invitation").status == browser.form("/organiser/link").status
    organiser.form(f"{at}/rename", name="Tamed")
    assert member.api("/runs").json["names"][str(member.id)] == "Tamed"

    member.post(code := memory_code(seed))
    [run] = [run["id"] for run in member.runs() if run["member"] == member.id]
    assert f'value="{run}"' in organiser.get(f"/member/{member.id}").text
    organiser.form(f"{at}/remove-runs", run=run)
    assert "has removed this run" in member.post(code).json["error"]
    assert member.post(memory_code(seed, pace=300)).status == 200

    link, found = link_on(organiser.form(f"{at}/link")), Visitor(club.url)
    assert member.api("/runs").status == browser.get("/").status == 401
    assert found.form("/link", secret=link).status == 303 and found.get("/").status == 200

    organiser.form(f"{at}/remove")
    assert found.get("/").status == 401
    assert member.id not in [run["member"] for run in club.app("Tamed").runs()]


def test_twenty_posts_at_once_are_all_kept_and_wake_a_listener(club, fresh):
    crowd, seed = [club.app(f"Crowd {number}") for number in range(20)], fresh()
    codes = [memory_code(seed, str(number)) for number in range(20)]
    cursor = crowd[0].api("/runs").json["cursor"]
    with ThreadPoolExecutor(21) as threads:
        listening = threads.submit(crowd[0].api, f"/runs?after={cursor}&wait=45")
        replies = list(threads.map(Visitor.post, crowd, codes))
        assert listening.result(10).json["runs"]
    assert {reply.status for reply in replies} == {200}
    assert len(crowd[0].api(f"/runs?after={cursor}").json["runs"]) == 20


def test_a_killed_club_comes_back_the_same_and_its_links_can_be_replaced(tmp_path):
    with Served(tmp_path, "--name", "Lasting") as club:
        member, links = club.app("Ann"), club.links
        assert member.post(memory_code(1)).status == 200
        assert "already running" in complaint("serve", "--data", tmp_path, status=1)
        club.kill()
        club.start()
        assert club.links == links and len(member.runs()) == 1
        assert member.api("/runs").json["club"] == "Lasting"
        organiser, other = club.organiser(), club.organiser()
        organiser.form("/organiser/invitation")
        assert Visitor(club.url).form("/join", secret=club.invite, name="Bob").status == 403
        invitation = link_on(organiser.get("/organiser"))
        assert Visitor(club.url).form("/join", secret=invitation, name="Bob").status == 303
        assert link_on(organiser.form("/organiser/link")) != links["organiser"]
        assert [each.form("/organiser/invitation").status for each in (organiser, other)] == [
            303,
            403,
        ]
    if sys.platform != "win32":
        assert (tmp_path / "club.sqlite").stat().st_mode & 0o077 == 0


def test_bad_flags_and_a_newer_folder_are_refused(command, tmp_path):
    for flags in (("--port", "70000"), ("--url", "https://a.invalid/club"), ("--name", "x" * 25)):
        assert command("serve", "--data", tmp_path, *flags)[0] == 2
    with closing(sqlite3.connect(tmp_path / "club.sqlite")) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    status, _, errors = command("serve", "--data", tmp_path, "--port", "0")
    assert status == 1 and "newer version" in errors


def test_the_invitation_names_the_computer_when_it_listens_everywhere(monkeypatch):
    monkeypatch.setattr(serving, "_own_address", lambda: "192.168.1.20")
    hosts = [serving.address_for(host, 80) for host in ("0.0.0.0", "::", "::1", "localhost")]
    assert hosts == [*["http://192.168.1.20:80"] * 2, "http://[::1]:80", "http://localhost:80"]


def test_limits_on_members_devices_links_and_disk(tmp_path, monkeypatch):
    with closing(Store(tmp_path)) as store:
        ann, first = members.admit(store, store.settings["invitation"], "Ann")
        for _ in range(MOST_DEVICES):
            _, last = members.admit(store, members.new_link(store, ann.id, 60), "")
        assert (members.with_token(store, first), members.with_token(store, last)) == (None, ann)
        with pytest.raises(Refusal, match="no longer"):
            members.admit(store, members.new_link(store, ann.id, -1), "")
        monkeypatch.setattr(members, "MOST_MEMBERS", 1)
        with pytest.raises(Refusal, match="full"):
            members.admit(store, store.settings["invitation"], "Bob")
        monkeypatch.setattr(results, "RUN_BYTES", 100)
        with pytest.raises(Refusal, match="may take"):
            results.keep(store, ann.id, accept(protocol.Entry(memory_code(1)), "Ann"), "")
        assert results.news(store, ann.id, 0).runs == []


def test_a_run_that_comes_again_as_a_round_takes_room_once(tmp_path):
    code = code_of(CUP.start(1), "Ann", moves=4)
    with closing(Store(tmp_path)) as store:
        ann, _ = members.admit(store, store.settings["invitation"], "Ann")
        for entry in (protocol.Entry(code), protocol.Entry(code, CUP.code, 1)):
            assert results.keep(store, ann.id, accept(entry, "Ann"), "") == 1
        [run] = results.news(store, ann.id, 0).runs
        results.remove_run(store, run.id)
        assert store.select("SELECT bytes FROM members") == [(0,)]


def test_a_rate_allows_a_burst_for_each_key_and_then_refills(monkeypatch):
    now, rate = [0.0], Rate(3, 2)
    monkeypatch.setattr("game.club.server.limits.time.monotonic", lambda: now[0])
    assert [rate.allows("a") for _ in range(4)] + [rate.allows("b")] == [1, 1, 1, 0, 1]
    now[0] += 0.5
    assert [rate.allows("a") for _ in range(2)] == [1, 0]


def test_a_flood_of_requests_stops_only_its_sender(club):
    flooder, other = club.app("Flooder"), club.app("Bystander")
    assert any(flooder.api("/runs?after=x").status == 429 for _ in range(3000))
    assert json.loads(other.api("/runs").text)["names"]
