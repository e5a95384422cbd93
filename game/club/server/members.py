"""Members, their names, and the tokens of their devices, which are stored only as hashes."""

import hashlib
import hmac
import sqlite3
import time
from typing import NamedTuple

from components.faults import quoted
from components.words import tr
from game.club.server.limits import MOST_DEVICES, MOST_MEMBERS, Refusal
from game.club.server.store import Store, new_secret
from game.dailies import timestamp
from game.names import check_name, name_key, plain_name

OWN_LINK_SECONDS, ORGANISERS_LINK_SECONDS = 3600, 7 * 86_400
_OLDEST_DEVICES = """
DELETE FROM devices WHERE rowid IN (
    SELECT rowid FROM devices WHERE member = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?
)
"""


class Member(NamedTuple):
    id: int
    name: str


def hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def is_secret(given: str, wanted: str) -> bool:
    return hmac.compare_digest(hash_of(given), hash_of(wanted))


def admit(store: Store, secret: str, name: str) -> tuple[Member, str]:
    """The member and a new device's token, for the invitation or for a member's link."""
    with store.transaction() as database:
        link = "DELETE FROM links WHERE hash = ? AND until > ? RETURNING member"
        if linked := database.execute(link, (hash_of(secret), time.time())).fetchall():
            member = find(store, linked[0][0])
        elif is_secret(secret, store.settings["invitation"]):
            member = _add(store, database, name)
        else:
            raise Refusal(tr("This link is not, or is no longer, valid. Ask for a new one."), 403)
        token = new_secret()
        database.execute("INSERT INTO devices VALUES (?, ?)", (hash_of(token), member.id))
        database.execute(_OLDEST_DEVICES, (member.id, MOST_DEVICES))
    return member, token


def with_token(store: Store, token: str) -> Member | None:
    query = "SELECT id, name FROM devices JOIN members ON member = id WHERE hash = ?"
    return next(map(Member._make, store.select(query, hash_of(token))), None)


def find(store: Store, id: int) -> Member:
    if found := store.select("SELECT id, name FROM members WHERE id = ?", id):
        return Member(*found[0])
    raise Refusal(tr("The club has no such member."), 404)


def names(store: Store) -> dict[int, str]:
    """Every member's name by their id, in the order of the names."""
    return dict(store.select("SELECT id, name FROM members ORDER BY name_key"))


def new_link(store: Store, id: int, seconds: float) -> str:
    """A secret that admits one more device of this member. It replaces their last."""
    secret = new_secret()
    with store.transaction() as database:
        link = hash_of(secret), find(store, id).id, time.time() + seconds
        database.execute("REPLACE INTO links VALUES (?, ?, ?)", link)
    return secret


def sign_out(store: Store, token: str) -> None:
    with store.transaction() as database:
        database.execute("DELETE FROM devices WHERE hash = ?", (hash_of(token),))


def sign_out_everywhere(store: Store, id: int) -> None:
    with store.transaction() as database:
        for table in ("devices", "links"):
            database.execute(f"DELETE FROM {table} WHERE member = ?", (id,))


def rename(store: Store, id: int, name: str) -> None:
    with store.transaction() as database:
        name = _free_name(store, name, find(store, id).id)
        change = "UPDATE members SET name = ?, name_key = ?, revision = ? WHERE id = ?"
        database.execute(change, (name, name_key(name), store.next_revision(), id))


def _add(store: Store, database: sqlite3.Connection, name: str) -> Member:
    if store.select("SELECT count(*) FROM members")[0][0] >= MOST_MEMBERS:
        raise Refusal(tr("The club is full: it may have {most} members.", most=MOST_MEMBERS), 403)
    name = _free_name(store, name)
    addition = "INSERT INTO members (name, name_key, joined) VALUES (?, ?, ?) RETURNING id"
    [(id,)] = database.execute(addition, (name, name_key(name), timestamp())).fetchall()
    return Member(id, name)


def _free_name(store: Store, typed: str, own_id: int = 0) -> str:
    name = plain_name(check_name(" ".join(typed.split())))
    if not name_key(name).strip():
        raise Refusal(tr("Give a name, which the other members will see."))
    if store.select("SELECT 1 FROM members WHERE name_key = ? AND id != ?", name_key(name), own_id):
        raise Refusal(
            tr(
                "The name {name} is taken. If it is yours, add this device from one that has "
                "joined, or ask the organiser for a new link.",
                name=quoted(name),
            ),
            409,
        )
    return name
