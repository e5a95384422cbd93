from levels.gems.lines import is_special
from systems.gems.cells import board_of
from tests.playing import follow_hints, play
from tests.ui.driver import Driver


def test_it_is_over_at_ninety_seconds():
    run = play("gems", "@89999 wait", mode="blitz")
    assert run.status == "playing"
    run.play("@90000 wait")
    assert (run.status, run.score, run.scene().facts["ms"]) == ("won", 0, 90_000)
    assert play("gems").play("wait").refusal


def test_quick_swaps_multiply_and_a_slow_one_starts_again():
    quick, slow = play("gems", mode="blitz"), play("gems", mode="blitz")
    for number in range(1, 15):
        quick.play("auto", 1000 * number)
        slow.play("auto", 4000 * number)
    assert quick.scene().board == slow.scene().board and quick.score > 2 * slow.score
    assert [run.scene().facts["multiplier"] for run in (quick, slow)] == [5, 1]
    quick.play("wait", quick.stamp + 3050)
    assert quick.scene().facts["multiplier"] == 1


def test_the_specials_that_are_left_go_off_at_the_end():
    rows = [["abcdefg"[(x + 2 * y) % 7] for x in range(8)] for y in range(8)]
    rows[2][2], rows[5][5], rows[7][0] = rows[2][2] + "-", rows[5][5] + "*", "@"
    run = play("gems", mode="blitz", board="\n".join(map(" ".join, rows)))
    assert "last_blast" in [said.id for said in run.play("@90000 wait").said]
    assert run.score > 500 and not any(map(is_special, board_of(run.world)))


def test_it_never_runs_out_of_swaps():
    dead = "\n".join(" ".join("abcdefg"[(x + 2 * y) % 7] for x in range(8)) for y in range(8))
    run = play("gems", mode="blitz", board=dead)
    while run.status == "playing":
        assert run.scene().facts["legal_moves"]
        follow_hints(run, 1)
    assert run.stamp == 90_000


def test_a_swap_is_taken_while_gems_fall_and_the_end_comes_by_itself():
    window = Driver(play("gems", "@87000 wait", mode="blitz"))
    live = window.live
    window.wait(1.7)
    for made in (2, 3):
        _, x, y, direction = live.run.rules.hint(live.run.world).move.split()
        cell = live.view.grid.rect(int(x), int(y))
        window.click(cell.cx, cell.cy)
        assert live.animator.busy == (made == 3)
        window.app.send(direction)
        window.wait(0.2)
        assert live.run.history.made == made
    window.wait(15)
    assert window.screen == "EndScreen" and live.run.stamp == 90_000
    assert dict(live.view.results())["Moves"] == "3"
