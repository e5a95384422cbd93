"""`seedcade league`: run a scenario file, or write a played arena as one."""

import argparse
import os
import sys

from components.faults import BadInput, printable
from components.league import Scenario
from game.opening import in_file
from game.storage.files import (
    read_file,
    read_standard_input,
    require_place,
    write_file,
)
from game.storage.save_format import decode_save
from levels.league.scenario import parse_scenario, write_scenario
from systems.league.simulator import simulate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="IN", help="a scenario file; - is standard input")
    add("out", nargs="?", default="-", metavar="OUT", help="the result; - or none prints it")
    add("--export", action="store_true", help="IN is a save of an arena: write it as a scenario")


def run(chosen: argparse.Namespace) -> int:
    source, out = chosen.source, chosen.out
    if out != "-":
        require_place(out)
    data = read_standard_input() if source == "-" else read_file(source)
    if "-" not in (source, out) and os.path.isfile(out) and os.path.samefile(source, out):
        raise BadInput(f"{printable(out)} is both IN and OUT: the result would replace the input.")
    try:
        result = _export(data) if chosen.export else _simulate(data)
    except BadInput as error:
        raise in_file("Standard input" if source == "-" else source, error) from None
    if out == "-":
        sys.stdout.buffer.write(result)
    else:
        write_file(out, result)
    return 0


def _simulate(data: bytes) -> bytes:
    if data.startswith(b'{"format"'):
        raise BadInput("this is a save, not a scenario. --export writes its scenario")
    return simulate(parse_scenario(data)).encode()


def _export(data: bytes) -> bytes:
    run = decode_save(data)
    if run.game.name != "league":
        raise BadInput(f"this is a save of {run.game.name}, not of league")
    return write_scenario(run.world.one(Scenario))
