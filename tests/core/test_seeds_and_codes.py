import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from components.faults import BadInput
from game.catalog import GAMES, find_game
from game.codes.share_codes import ALPHABET, find_share_code, open_code, share_code
from game.dailies import GENERATORS_SINCE, daily_start, date_of, streaks
from game.start import new_start
from game.start.seeds import LARGEST_SEED, parse_seed
from levels.rng import Rng

START = new_start(find_game("dungeon"), 123)
CODE = share_code(START)


@pytest.mark.parametrize("text", ["1234567", "1,234,567", "1_234_567", " 1 234 567 ", "01234567"])
def test_a_number_is_itself(text):
    assert parse_seed(text) == 1234567


@pytest.mark.parametrize("text", ["-1", str(LARGEST_SEED + 1), "9" * 5000])
def test_a_number_out_of_range_is_refused(text):
    with pytest.raises(BadInput, match="out of range"):
        parse_seed(text)


def test_words_are_hashed_whatever_their_case_and_normal_form():
    assert parse_seed(" CAFE\u0301 ") == parse_seed("caf\u00e9") != parse_seed("cafe")


def test_the_generator_is_splitmix64():
    rng = Rng(0, "")
    rng._state = 1234567
    assert [rng.bits(), rng.bits()] == [6457827717110365317, 3203168211198807973]


@given(st.integers(0, LARGEST_SEED), st.integers(20, 500), st.sampled_from(["room", "off"]))
def test_a_code_holds_the_seed_and_the_options(seed, width, fog):
    start = new_start(find_game("dungeon"), seed, {"width": width, "fog": fog})
    assert open_code(share_code(start)) == start


def test_a_code_survives_being_read_aloud():
    assert open_code(CODE.lower().replace("-", " ").replace("0", "o").replace("1", "l")) == START


def test_every_wrong_or_missing_symbol_is_refused_and_never_taken_for_a_seed():
    for at in [at for at in range(4, len(CODE)) if CODE[at] != "-"]:
        for symbol in {*ALPHABET, ""} - {CODE[at]}:
            mistyped = CODE[:at] + symbol + CODE[at + 1 :]
            assert find_share_code(mistyped)
            with pytest.raises(BadInput, match="mistyped"):
                open_code(mistyped)


@pytest.mark.parametrize(
    "message", ["Try {}!", "({}) is hard", "see dun-geon and `{}`.", "Caf\u00e9 {} 12 moves", "{}"]
)
def test_a_code_is_found_in_a_message_and_over_lines(message):
    for code in (CODE, CODE[:9] + "\n" + CODE[9:], CODE[:11] + "\r\n" + CODE[11:]):
        assert open_code(find_share_code(message.format(code))) == START


@pytest.mark.parametrize("text", ["dungeon crawler", "gemstone garden", "my dun-coloured horse"])
def test_words_are_not_codes(text):
    assert find_share_code(text) is None


def test_a_code_from_a_newer_generator_asks_for_an_update():
    with pytest.raises(BadInput, match="update Seedcade"):
        open_code(share_code(structs.replace(START, generator=99)))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.package)
def test_a_daily_keeps_the_generator_of_its_date(game):
    assert len(GENERATORS_SINCE.get(game.name, ())) == game.rules.generator - 1
    day = datetime.date(2026, 3, 1)
    assert daily_start(game, day).seed == 20260301
    assert date_of(game, daily_start(game, day).world_key) == day
    assert date_of(game, new_start(game, 2026031).world_key) is None


def test_a_streak_lasts_until_a_whole_day_is_missed():
    days = [datetime.date(2026, 3, day) for day in (1, 2, 3, 5, 6)]
    found = [streaks(days, datetime.date(2026, 3, day)) for day in (6, 7, 8)]
    assert found == [(2, 3), (2, 3), (0, 3)]
