"""Sending results to the club. What waits is read from the scores, so none is missed."""

from collections.abc import Iterator

from components.words import tr
from game.catalog import GAMES
from game.club.client import ledger
from game.club.client.connection import RefusedByClub, ask
from game.club.client.membership import Membership
from game.club.protocol import LONGEST_CODE, Entry, Receipt
from game.cup.cups import open_cup
from game.cup.progress import is_off_its_day
from game.dailies import date_of
from game.storage.database import select

ADOPTED = "club-"  # begins the id of a score that was played on another of the member's devices
_ROUNDS = """
SELECT cup, number, run, date, began FROM cup_rounds JOIN (
    SELECT cup, min(date) AS began FROM cup_rounds GROUP BY cup HAVING max(date) >= ?
) USING (cup) ORDER BY began, number
"""
_DAILIES = """
SELECT game, world, run, date FROM scores
WHERE status != 'playing' AND date >= ? AND world GLOB '2[01][0-9][0-9][01][0-9][0-3][0-9]*'
    AND challenge IS NOT NULL
ORDER BY date, rowid
"""


def round_key(cup: str, number: int) -> str:
    return f"{cup} {number}"


def daily_key(game: str, world: str) -> str:
    return f"{game} {world}"


def post(membership: Membership, entry: Entry) -> int:
    """Send one entry, and return how many of its runs are new to the club."""
    if len(entry.code) > LONGEST_CODE:
        words = tr("A club takes codes of up to {most} characters.", most=LONGEST_CODE)
        raise RefusedByClub(words)
    return ask(membership.url, membership.token, "/runs", Receipt, entry).new_runs


def send_waiting(membership: Membership) -> None:
    """Send each finished round and daily that the club has not yet answered for."""
    for key, entry in waiting(membership.since):
        try:
            if not entry.code:
                raise RefusedByClub(tr("A round that cannot be replayed was not sent."))
            post(membership, entry)
        except RefusedByClub as refusal:
            ledger.note_sent(key, str(refusal))
        else:
            ledger.note_sent(key)


def waiting(since: str) -> Iterator[tuple[str, Entry]]:
    done = {key for (key,) in ledger.select("SELECT key FROM sent")}
    for cup, number, run, ended, began in select(_ROUNDS, since):
        if (key := round_key(cup, number)) not in done and not run.startswith(ADOPTED):
            query = "SELECT challenge FROM cup_rounds WHERE cup = ? AND number = ?"
            for (code,) in select(query, cup, number):
                is_practice = is_off_its_day(open_cup(cup), began, ended)
                yield key, Entry(code or "", cup, number, is_practice, ended)
    games = {game.name: game for game in GAMES}
    for game, world, run, ended in select(_DAILIES, since):
        if (key := daily_key(game, world)) not in done and game in games:
            done.add(key)
            if date_of(games[game], world) and not run.startswith(ADOPTED):
                [(code,)] = select("SELECT challenge FROM scores WHERE run = ?", run)
                yield key, Entry(code or "", ended=ended)
