import html
import json
import quopri
import random
import re
import textwrap
import urllib.parse

import pytest

from components.faults import BadInput
from game.catalog import GAMES
from game.challenges import challenge_code
from game.codes.challenge_codes import find_challenge
from game.codes.share_codes import ALPHABET, share_code
from game.opening import find_code, find_codes, open_dropped
from game.start import new_start
from game.start.seeds import parse_seed, seed_note
from tests.playing import play

RUN = play("2048", "left; up; right; down;" * 12)
CHALLENGE, CODE = challenge_code(RUN), share_code(RUN.start)
DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2043\u2e3a\ufe58\ufe63\uff0d\u30fc\u00ad"
SPACES = "\u00a0\u2009\u202f\u3000\u2028\u2800"
INVISIBLE = "\u200b\u200d\u200e\u2060\u2066\ufeff\ufe0f\u034f\u3164\U000e0020"


def wrapped(code, margin, width=7):
    return "".join(f"{margin}{line}\r\n" for line in textwrap.wrap(code, width))


JOURNEYS = {
    **{f"dash {ord(c):x}": lambda code, c=c: code.replace("-", c) for c in DASHES + SPACES},
    **{f"unseen {ord(c):x}": lambda code, c=c: c.join(code) for c in INVISIBLE},
    "spaced dashes": lambda code: code.replace("-", " \u2013 "),
    "wrong encoding": lambda code: code.replace("-", "\u2013").encode().decode("cp1252"),
    "full width": lambda code: "".join(chr(ord(c) + 0xFEE0) for c in code),
    "quotes": lambda code: f"\u201c{code}\u201d",
    "no spaces round it": lambda code: f"\u8a66\u3057\u3066{code}\u3067\u3059",
    "italics": lambda code: f"_{code}_",
    "bold spoiler": lambda code: f"||**{code}**||",
    "fence": lambda code: f"```text\n{code}\n```",
    "escaped Markdown": lambda code: re.sub(r"([-+=])", r"\\\1", code),
    "mail": lambda code: "\n" + wrapped(code, "> > "),
    "bars": lambda code: "\n" + wrapped(code, "| "),
    "JSON": lambda code: json.dumps(wrapped(code, "").replace("-", "\u2011")).replace("/", "\\/"),
    "HTML": lambda code: html.escape(wrapped(code, "> ")).replace("\r\n", "<br>"),
    "link": lambda code: f"x?q={urllib.parse.quote(code, safe='')}",
    "raw mail": lambda code: (
        "Content-Transfer-Encoding: quoted-printable\n\n"
        + quopri.encodestring(code.replace("-", "\u2011").encode()).decode()
    ),
    "long message": lambda code: "a gem of a game, 5 min each. " * 600 + code,
}


@pytest.mark.parametrize("journey", JOURNEYS.values(), ids=JOURNEYS)
def test_a_code_is_found_whatever_happened_to_it(journey):
    for message in ("{}", "Try this: {} good luck"):
        assert find_code(message.format(journey(CODE))) == RUN.start
        assert find_code(message.format(journey(CHALLENGE))) == find_challenge(CHALLENGE)
        with pytest.raises(BadInput, match="mistyped"):
            find_code(message.format(journey(CODE[:6] + CODE[7:])))
        with pytest.raises(BadInput, match="cut"):
            find_code(message.format(journey(CHALLENGE[:40] + CHALLENGE[41:])))


def test_a_mistyped_code_is_never_a_seed():
    chance = random.Random(1)
    for _ in range(1000):
        code = share_code(new_start(chance.choice(GAMES), chance.randrange(10**9)))
        at = chance.choice([at for at in range(4, len(code)) if code[at] != "-"])
        wrong = chance.choice(["", code[at] * 2, *ALPHABET.replace(code[at], "")])
        typed = code[:at] + wrong + code[at + 1 :]
        for text in (f"try {typed.lower()}!", typed.lower().replace("-", " "), typed[:13]):
            with pytest.raises(BadInput, match="mistyped"):
                find_code(text)


@pytest.mark.parametrize(
    "words",
    [
        *("gem of the ocean", "minesweeper2024", "dungeon-level-12", "Memory lane 1999"),
        *("min-max-strategy", "mines 9x9 for mum", "5 min left then stop", "the-run1-test"),
        *("ADVENTURE TIME", "gem-mine-2024", "league of legends", "T48", "leapfrog 2nd try"),
    ],
)
def test_words_that_begin_like_a_code_are_a_seed(words):
    assert find_code(words) is None


def test_every_code_in_a_chat_is_found_with_its_own_fault():
    newer, mistyped = CHALLENGE.replace("RUN1", "RUN99"), CODE[:-1]
    sent = [CHALLENGE[:50], CODE, CHALLENGE, mistyped, CHALLENGE[:50] + "=", newer, CHALLENGE]
    outcomes = []
    for code in find_codes("".join(f"[12:30] Ann: {text}\n" for text in sent)):
        try:
            outcomes.append(type(code.open()).__name__)
        except BadInput as error:
            outcomes.append(re.search("cut short|mistyped|altered|newer", str(error))[0])
    assert outcomes == ["cut short", "Start", "Claim", "mistyped", "altered", "newer", "Claim"]


def test_the_state_that_text_prints_is_opened(tmp_path, command):
    path = tmp_path / "state.json"
    path.write_text(command("text", "2048", "--seed", 5, "--moves", "left; up", "--json")[1])
    assert "after 2 moves" in command("verify", path)[1]
    assert open_dropped(str(path), GAMES[0]).start.seed == 5


def test_a_seed_that_holds_a_code_is_never_hashed(command):
    dashed = f"try {CODE}".replace("-", "\u2013")
    assert command("text", "2048", "--seed", dashed) == command("text", "--from", CODE)
    for game, seed, cause in (("2048", dashed[:-1], "mistyped"), ("gems", CODE, "game of 2048")):
        status, _, complaint = command("text", game, "--seed", seed)
        assert status == 2 and cause in complaint


@pytest.mark.parametrize("text", ["1.000", "1'000", "12,34", "1e6", "0x1F", "#42", "12\u200b3"])
def test_words_that_look_like_a_number_say_so(text, command):
    status, printed, said = command("text", "2048", "--seed", text, "--json")
    assert status == 0 and "taken as words" in said
    assert json.loads(printed)["seed"] == str(parse_seed(text))
    assert not seed_note("1,000") and not seed_note("room 101")
