"""Cues, synthesised from assets/sounds.toml as 16-bit mono samples."""

import cmath
import math
import random
from array import array
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, repeat
from operator import add, attrgetter, mul

import msgspec
from msgspec import Struct

import assets

RATE = 22_050
PEAK = 10 ** (-12 / 20)
HIGHEST_RISE = 10
_MIDDLE_C = 261.63
_PENTATONIC = (0, 2, 4, 7, 9)  # semitones
_RELEASE = 0.02  # seconds over which a cue's end fades, or it would click


class Instrument(Struct):
    partials: list[tuple[float, float, float]] = []
    hiss: tuple[float, float, float] | None = None
    attack: float = 0.002


class Cue(Struct):
    seconds: float
    notes: list[tuple[str, int, float]]
    level: float = 1


class Recipes(Struct):
    instruments: dict[str, Instrument]
    cues: dict[str, Cue]


@cache
def recipes() -> Recipes:
    return msgspec.toml.decode((assets.FOLDER / "sounds.toml").read_bytes(), type=Recipes)


def pitch(step: int) -> float:
    octave, degree = divmod(step, len(_PENTATONIC))
    return _MIDDLE_C * math.pow(2, octave + _PENTATONIC[degree] / 12)


def synthesise(name: str, rise: int = 0) -> bytes:
    cue = recipes().cues[name]
    mix = _silence(int(cue.seconds * RATE))
    for instrument, step, start in cue.notes:
        first = int(start * RATE)
        note = _note(recipes().instruments[instrument], pitch(step + rise), len(mix) - first)
        mix[first:] = array("d", map(add, mix[first:], note))
    for index in range(fading := int(_RELEASE * RATE)):
        mix[-1 - index] *= index / fading
    gain = 32767 * PEAK * cue.level / max(map(abs, mix))
    return array("h", (int(sample * gain) for sample in mix)).tobytes()


def _silence(length: int) -> "array[float]":
    """A buffer of silent samples. An array, because a list would leave holes in the heap."""
    return array("d", [0]) * length


def _note(instrument: Instrument, hertz: float, length: int) -> "array[float]":
    samples = array("d", _hiss(*instrument.hiss, length)) if instrument.hiss else _silence(length)
    for ratio, loudness, fade in instrument.partials:
        if ratio * hertz < RATE / 2:
            # A fading sine is the powers of one complex number, which C can multiply out for us.
            turn = cmath.exp(complex(-1 / fade, math.tau * ratio * hertz) / RATE)
            spiral = accumulate(repeat(turn), mul, initial=complex(loudness))
            samples = array("d", map(add, samples, map(attrgetter("imag"), spiral)))
    for index in range(min(length, rising := int(instrument.attack * RATE))):
        samples[index] *= index / rising
    return samples


def _hiss(loudness: float, fade: float, brightness: float, length: int) -> Iterator[float]:
    noise, decay, smoothed = random.Random(0).random, math.exp(-1 / fade / RATE), 0.0
    for _ in range(length):
        smoothed += brightness * (2 * noise() - 1 - smoothed)
        loudness *= decay
        yield smoothed * loudness
