"""`seedcade club`: join a club, send it a run, see its standings, or leave."""

import argparse
import os
import sys

from components.faults import BadInput, quoted
from game.cli.standings import show_standings
from game.club.client import inbox, joining, outbox
from game.club.client.connection import Unreachable
from game.club.client.membership import Membership, load_membership
from game.club.protocol import Entry
from game.codes.challenge_codes import encode
from game.codes.pasted.invitations import find_invitation
from game.cup.finding import text_of_source
from game.opening import find_codes, open_claim
from game.storage.files import read_standard_input
from game.storage.settings import load_settings, store_changes
from levels.text_files import text_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    parsers = {
        name: actions.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        for name, purpose in (
            ("join", "join a club, and keep the membership in the data folder"),
            ("post", "send a challenge or a cup's result"),
            ("standings", "verify and rank the club's runs"),
            ("link", "print a link that adds another device of yours"),
            ("leave", "take this device out of the club"),
        )
    }
    add = parsers["join"].add_argument
    add("invitation", metavar="INVITE", help="the club's invitation, or a link for a device")
    add("--name", default="", help="yours, as the other members will see it")
    add = parsers["post"].add_argument
    add("source", metavar="CODE|FILE", help="a code, a message or a save; - is standard input")
    parsers["standings"].add_argument("--json", action="store_true", help="print one JSON object")


def run(chosen: argparse.Namespace) -> int:
    if chosen.action == "join":
        _join(chosen.invitation, chosen.name)
        return 0
    if not (membership := load_membership()):
        raise Unreachable("You are in no club. Join one: seedcade club join INVITE --name NAME")
    with joining.noticing_sign_out(membership):
        if chosen.action == "post":
            _post(membership, chosen.source)
        elif chosen.action == "standings":
            _standings(membership, chosen.json)
        elif chosen.action == "link":
            print(joining.device_link(membership))
        else:
            joining.leave(membership)
            print(f"This device has left {membership.club}, which keeps your name and results.")
    return 0


def _join(text: str, name: str) -> None:
    if not (invitation := find_invitation(text)):
        shown = quoted(text.partition("#")[0], 80)
        raise BadInput(f"{shown} is not a club's invitation, which ends in /join# and a secret.")
    if not (name.strip() or invitation.is_for_a_device):
        raise BadInput("Give the name that the other members will see: --name NAME")
    joined = joining.join(invitation, name)
    store_changes(load_settings()[0], {"name": joined.name, "name_was_asked": True})
    print(f"You have joined {joined.club} as {joined.name}.\n{joining.WHAT_IS_SENT}")


def _post(membership: Membership, source: str) -> None:
    text = text_of(read_standard_input()) if source == "-" else text_of_source(source)
    is_save = text.lstrip().startswith("{") and '"snapshot"' in text  # which holds rivals' codes
    codes = {code.text for code in find_codes("" if is_save else text) if code.is_challenge}
    if len(codes) > 1:
        raise BadInput(f"There are {len(codes):,} runs here. Send only your own, one at a time.")
    code = codes.pop() if codes else encode(open_claim(text if source == "-" else source))
    is_new = outbox.post(membership, Entry(code))
    print(f"{membership.club} has verified and kept it." if is_new else "The club already has it.")


def _standings(membership: Membership, as_json: bool) -> None:
    outbox.send_waiting(membership)
    inbox.fetch(membership)
    workers = min(os.cpu_count() or 1, 1 + inbox.count_unverified() // 12)
    for _ in inbox.verify_waiting(membership, workers):
        if sys.stderr.isatty():
            left = inbox.count_unverified()
            print(f"\r{left:,} left to verify ", end="\n" * (not left), file=sys.stderr, flush=True)
    show_standings(*inbox.standings(), as_json)
