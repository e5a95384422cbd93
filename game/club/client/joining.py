"""Joining a club, adding a device, and leaving."""

import contextlib
from collections.abc import Iterator

from msgspec import structs

from components.faults import BadInput, MachineFault
from components.words import tr
from game.club.client import ledger
from game.club.client.connection import SignedOut, ask
from game.club.client.membership import (
    Membership,
    load_membership,
    make_private_folder,
    store_membership,
)
from game.club.protocol import Joining, Link, Welcome
from game.codes.pasted.invitations import Invitation
from game.dailies import today
from game.names import check_name, plain_name
from game.storage.settings import membership_path

WHAT_IS_SENT = tr(
    "From today on, each daily and each round of a cup that you finish is sent to the club, with "
    "its moves and your name. Nothing else leaves this computer unless you share it."
)


def join(invitation: Invitation, name: str) -> Membership:
    """Join, or with a member's link become one of their devices."""
    earlier = None
    with contextlib.suppress(BadInput):
        earlier = load_membership()
    if earlier and not (earlier.is_signed_out or invitation.is_for_a_device):
        words = tr(
            "You are in {club} already. Leave it before you join another.", club=earlier.club
        )
        raise BadInput(words)
    make_private_folder()
    asking = Joining(invitation.secret, check_name(" ".join(name.split())))
    welcome = ask(invitation.url, "", "/join", Welcome, asking, patience=15)
    names = plain_name(welcome.name), plain_name(welcome.club)
    joined = Membership(invitation.url, welcome.token, welcome.member, *names, str(today()))
    if earlier and earlier.member == joined.member and earlier.club == joined.club:
        joined = structs.replace(joined, since=earlier.since)  # what waits is still to be sent
    ledger.clear()
    store_membership(joined)
    return joined


def device_link(membership: Membership) -> str:
    """A link that admits one more device of this member, within an hour."""
    link = ask(membership.url, membership.token, "/link", Link, {}, patience=15)
    return f"{membership.address}/link#{link.secret}"


def leave(membership: Membership) -> None:
    """Forget the membership, and tell the club if it can be reached. Runs stay on both sides."""
    with contextlib.suppress(MachineFault, BadInput):
        ask(membership.url, membership.token, "/leave", dict, {}, patience=5)
    membership_path().unlink(missing_ok=True)
    ledger.clear()


@contextlib.contextmanager
def noticing_sign_out(membership: Membership) -> Iterator[None]:
    try:
        yield
    except SignedOut:
        if (stored := load_membership()) and stored.token == membership.token:
            store_membership(structs.replace(stored, is_signed_out=True))
        raise
