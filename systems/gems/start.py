"""The first position: a dealt board, a puzzle, a climb's first stage, or a player's file."""

from msgspec import structs

from components.faults import BadInput
from components.gems import BLITZ_COLOURS, Board, Cascade, Collected, GemsOptions, Streak
from components.words import tr
from levels.gems.board import parse_board, parse_puzzle_board
from levels.gems.deal import deal
from levels.gems.puzzles import Level, is_level, level, out_of_reach, parse_level
from levels.text_files import decode, numbered_lines
from systems.gems.cells import lay_ice, lay_out
from systems.gems.climb import begin_stage
from systems.gems.dead_end import judge_board
from systems.gems.quest import caption_of, task_in_words
from systems.world import ROOT, World


def settle(options: GemsOptions, given: frozenset[str]) -> GemsOptions:
    """Make the options agree: choosing a level sets the mode to puzzle."""
    chose_level = "level" in given and "mode" not in given
    return structs.replace(options, mode="puzzle") if chose_level else options


def setup(world: World, options: GemsOptions) -> None:
    if options.mode == "puzzle":
        _begin_puzzle(world, options, level(options.level))
    else:
        _begin(
            world, structs.replace(options, level=1), deal(world.stream("deal"), options.colours)
        )


def load(world: World, options: GemsOptions, data: bytes) -> None:
    """Set up a game from a board file or a level file, which is a puzzle."""
    if is_level(text := decode(data)):
        own = parse_level(text)
        world.put(ROOT, own.caption)
        _begin_puzzle(world, structs.replace(options, mode="puzzle", level=1), own)
    elif options.mode == "puzzle":
        board, ice = parse_puzzle_board(numbered_lines(data))
        chosen = level(options.level)._replace(board=board, ice=ice)
        if cause := out_of_reach(chosen.puzzle.goal, board, chosen.colours, ice):
            raise BadInput(
                tr(
                    "this board does not suit puzzle {level}: {cause}",
                    level=options.level,
                    cause=cause,
                )
            )
        _begin_puzzle(world, options, chosen)
    else:
        board = parse_board(numbered_lines(data), options.specials == "on")
        _begin(world, structs.replace(options, level=1), board)


def setup_climb(world: World, options: GemsOptions) -> None:
    _begin_climb(world, options, None)


def load_climb(world: World, options: GemsOptions, data: bytes) -> None:
    """Set up a climb whose first stage is the board in a file."""
    if is_level(decode(data)):
        raise BadInput(tr("a level file is a puzzle: play it without mode=climb"))
    _begin_climb(world, options, parse_board(numbered_lines(data)))


def setup_blitz(world: World, options: GemsOptions) -> None:
    _begin_blitz(world, options, deal(world.stream("deal"), BLITZ_COLOURS))


def load_blitz(world: World, options: GemsOptions, data: bytes) -> None:
    if is_level(decode(data)):
        raise BadInput(tr("a level file is a puzzle: play it without mode=blitz"))
    _begin_blitz(world, options, parse_board(numbered_lines(data)))


def _begin_blitz(world: World, options: GemsOptions, board: Board) -> None:
    if options.specials == "off" or options.colours not in (GemsOptions().colours, BLITZ_COLOURS):
        own = tr(
            "A blitz is always played with {colours} colours, and specials on.",
            colours=BLITZ_COLOURS,
        )
        world.say("puzzle_options", own)
    world.put(ROOT, Streak())
    _begin(world, GemsOptions(mode="blitz", colours=BLITZ_COLOURS), board)


def _begin_climb(world: World, options: GemsOptions, board: Board | None) -> None:
    dealt, as_played = begin_stage(world, 1), GemsOptions(mode="climb")
    if (options.colours, options.specials) != (as_played.colours, as_played.specials):
        world.say("puzzle_options", tr("A climb sets its own colours, and always has specials on."))
    _begin(world, as_played, board or dealt)


def _begin_puzzle(world: World, options: GemsOptions, chosen: Level) -> None:
    puzzle = chosen.puzzle
    world.put(ROOT, puzzle)
    world.put(ROOT, Collected())
    lay_ice(world, chosen.ice)
    world.say("goal", task_in_words(caption_of(world), puzzle))
    if options.specials == "off" or options.colours not in (GemsOptions().colours, chosen.colours):
        own = tr(
            "This puzzle is always played with {colours} colours, and specials on.",
            colours=chosen.colours,
        )
        world.say("puzzle_options", own)
    _begin(world, structs.replace(options, colours=chosen.colours, specials="on"), chosen.board)


def _begin(world: World, as_played: GemsOptions, board: Board) -> None:
    world.put(ROOT, as_played)
    world.put(ROOT, Cascade())
    lay_out(world, board)
    judge_board(world)
