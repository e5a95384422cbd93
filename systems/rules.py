"""The contract that a game fills in. Each game exports one `RULES` from its `rules.py`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct, structs

from components.events import Said
from components.play import Component, Status
from components.review import Rating
from components.scene import Hint, Scene
from systems.ranking import Outcome, by_score, score_so_far
from systems.real_time import RealTime
from systems.world import System, World

O = TypeVar("O", bound=Component)  # noqa: E741

# Turns any typed line into resolved moves, or `undo`, `redo`, `auto` and `hint`, each played before
# the next is asked for. It may also yield a `Said` that is no move, or raise `Refused`. It
# remembers the conversation, not the world.
Parser = Callable[[World, str], Iterator[str | Said]]
# Rates a legal move before it is played, from what the player can see. It changes nothing. The
# rules are those that the run is played by, so one rating can serve every mode and revision.
Rate = Callable[["Rules[Any]", World, str], Rating]


class Changes(Struct, frozen=True, kw_only=True):
    """The fields of `Rules` that differ in an earlier revision or generator, or in a mode."""

    setup: Callable[[World, Any], None] | None = None
    load: Callable[[World, Any, bytes], None] | None = None
    read: Callable[[World, str], None] | None = None
    systems: tuple[System, ...] | None = None
    step: tuple[System, ...] | None = None
    scene: Callable[[World, bool], Scene] | None = None
    hint: Callable[[World], Hint | None] | None = None
    all_seeing_hint: Callable[[World], Hint | None] | None = None
    rate: Rate | None = None
    parser: Callable[[], Parser] | None = None
    timed: bool | None = None
    real_time: RealTime | None = None
    ending: Callable[[World], str] | None = None
    mode: "Callable[[Any], Changes | None] | None" = None


class Rules(Struct, Generic[O], frozen=True, kw_only=True):
    """A game's options, systems, scene and hint. `as_played` gives those of an older start."""

    revision: int  # rises when a seed and its moves could end differently
    generator: int = 1  # rises when a seed would give another world
    newest_generator: Callable[[O], int] | None = None  # if some options keep an earlier one
    options: type[O]  # share codes number the fields and their choices: only ever append
    setup: Callable[[World, O], None]
    load: Callable[[World, O, bytes], None] | None = None  # `setup` from a board file
    settle_board: Callable[[bytes], bytes] | None = None  # a new file as the bytes to keep
    read: Callable[[World, str], None]  # move text to intent components, or raise `Refused`
    systems: tuple[System, ...]  # one turn, in order; any of them may raise `Refused`
    step: tuple[System, ...] = ()  # what a turn may repeat, with `World.run_tick`
    scene: Callable[[World, bool], Scene]  # what the player may see; True reveals everything
    hint: Callable[[World], Hint | None]
    all_seeing_hint: Callable[[World], Hint | None] | None = None
    rate: Rate | None = None  # with it, the game has reviews and practice
    shown_options: Callable[[World], dict[str, Any]] | None = None  # if a board file overrules them
    settle: Callable[[O, frozenset[str]], O] | None = None  # fit the rest to the options just set
    parser: Callable[[], Parser] | None = None  # for a game played in sentences
    timed: bool = False  # whether any rule reads `World.now`, or the game is in real time
    real_time: RealTime | None = None  # its ticks. `systems` then only take a move
    ending: Callable[[World], str] | None = None  # words for how it ended; else `Ending.cause`
    standing: Callable[[Outcome], tuple[float, str]] = by_score  # higher is better; and as text
    # The status and score to record, where the world's may be those of a computer opponent.
    own_result: Callable[[Outcome], tuple[Status, int]] | None = None
    progress: Callable[[Scene], float] = score_so_far  # in a race. It gives away nothing hidden
    # From the scene, the ms and the clicks: how well a run was played. The scores keep them.
    figures: Callable[[Scene, int, int], dict[str, float]] | None = None
    wasted_by: tuple[str, ...] = ()  # the ids of refusals that count as clicks
    afterword: Callable[[World], Said | None] | None = None  # on an ending; too slow for a frame
    mode: Callable[[O], Changes | None] | None = None  # what these options play differently
    # By number: what each earlier one did differently from the one after it.
    earlier_revisions: Mapping[int, Changes] = {}
    earlier_generators: Mapping[int, Changes] = {}

    def as_played(self, revision: int, generator: int, options: O) -> "Rules[O]":
        rules = self
        for earlier, wanted in (
            (self.earlier_revisions, revision),
            (self.earlier_generators, generator),
        ):
            for number in sorted((n for n in earlier if n >= wanted), reverse=True):
                rules = rules._with(earlier[number])
        if rules.mode and (changes := rules.mode(options)):
            rules = rules._with(changes)
        if (revision, generator) == (self.revision, self.generator):
            return rules
        return structs.replace(rules, revision=revision, generator=generator)

    def empty_world(self) -> World:
        """A world with these rules' systems, ready to be set up or restored from a snapshot."""
        return World(self.systems, self.real_time.systems if self.real_time else self.step)

    def _with(self, changes: Changes) -> "Rules[O]":
        given = {name: v for name, v in structs.asdict(changes).items() if v is not None}
        return structs.replace(self, **given)
