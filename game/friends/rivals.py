"""Choosing the runs that the player races on a world."""

from collections.abc import Iterable

from msgspec import structs

from game.codes.challenge_codes import Claim, find_challenge
from game.friends import store
from game.friends.runs import SharedRun, run_id
from game.friends.tables import YOU, CupTotal, world_tables
from game.names import OwnNames, name_key
from game.ranking.order import rank_key
from game.ranking.race import MOST_RIVALS, YOUR_BEST
from game.start import Start
from game.storage import scores


def own_best(start: Start) -> Claim | None:
    """The player's best unaided run on this world, named "Your best"."""
    played = scores.rows_on(start.game.name, start.world_id)
    best = max(
        (r for r in played if r.challenge and r.moves and not r.assisted),
        key=rank_key,
        default=None,
    )
    claim = find_challenge(best.challenge or "") if best else None
    return structs.replace(claim, name=YOUR_BEST) if claim else None


def with_own_best(claim: Claim) -> list[Claim]:
    """The claim and the player's own best on its world, or one of them if they are the same."""
    best = own_best(claim.start)
    if best and run_id(best) == run_id(structs.replace(claim, name=YOUR_BEST)):
        return [best]
    return [claim, best] if best else [claim]


def whole_field(claim: Claim, me: OwnNames) -> list[Claim]:
    """The rivals for a race: this run, the player's best, and then other friends' bests."""
    field, start = with_own_best(claim), claim.start
    for table in world_tables(store.runs_on(start.game.name, start.world_id, me)):
        for player, run in table.best_of_each().items():
            is_new = player not in (YOU, name_key(claim.name))
            if is_new and len(field) < MOST_RIVALS and (other := store.claim_of_shared(run)):
                field.append(other)
    return field


def round_runs(totals: Iterable[CupTotal], number: int) -> list[SharedRun]:
    """Friends' runs of one round of a cup, the most points first, without any that has no move."""
    runs = (total.rounds.get(number) for total in totals if total.player != YOU)
    return sorted((run for run in runs if run and run.moves), key=lambda run: -run.points)
